"""Finding the topic of a question to /rule or /tip."""

from collections.abc import Mapping

from ..reading.errors import AmbiguousError, Reading
from .ask import Ask

LIKELY, WORTH_OFFERING = 0.4, 0.1


def find_topic(ask: Ask, command: str, titles: Mapping[str, str]) -> tuple[str, list[str]]:
    """The topic, and any runners-up. A topic's own name needs no model."""
    topic = ask.topic or "_".join(ask.text.lower().replace("_", " ").strip(" ?.!").split())
    others: list[str] = []
    if topic not in titles:
        chances = {label.partition(".")[2]: chance for label, chance in ask.labels(command).items()}
        topic, *rest = list(chances)[:4]
        if chances[topic] < LIKELY:
            readings = [Reading(titles[each], each.replace("_", " ")) for each in (topic, *rest)]
            raise AmbiguousError(f"I am not sure which {command} you mean. Is it one of these?", readings)
        others = [each for each in rest if chances[each] >= WORTH_OFFERING]
    ask.understood.append(f"/{command} {topic.replace('_', ' ')}")
    return topic, others
