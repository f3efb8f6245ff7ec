"""Finding the topic of a question to /rule or /tip."""

from collections.abc import Mapping

from ..reading.errors import AmbiguousError, Reading
from ..reading.nouns.line import find_words
from .ask import Ask

LIKELY, WORTH_OFFERING = 0.4, 0.1


def find_topic(ask: Ask, command: str, titles: Mapping[str, str]) -> tuple[str, list[str]]:
    """The topic, and any runners-up. A topic's own name needs no model."""
    topic = ask.topic or "_".join(ask.text.lower().replace("_", " ").strip(" ?.!").split())
    others: list[str] = []
    if topic not in titles:
        from ..reading.loose.routes import likely_topics

        channel = ask.channel()
        chances = likely_topics(command, find_words(ask.text, ask.scope(channel, channel.edition, channel.sheet))[0])
        topic, *rest = list(chances)[:4]
        if chances[topic] < LIKELY:
            readings = [Reading(titles[each], each.replace("_", " ")) for each in (topic, *rest)]
            raise AmbiguousError(f"I am not sure which {command} you mean. Is it one of these?", readings)
        others = [each for each in rest if chances[each] >= WORTH_OFFERING]
    ask.understood.append(f"/{command} {topic.replace('_', ' ')}")
    return topic, others
