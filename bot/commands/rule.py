"""/rule: the official rule, and this table's house rule."""

from dataclasses import replace

from ..reply import Reply
from ..wording import rule as say
from .advice import for_this_game
from .ask import Ask
from .topics import find_topic

OFTEN_ASKED = ("rent_in_jail", "free_parking", "auctions", "house_shortage", "even_building")


def run(ask: Ask) -> Reply:
    channel = ask.channel()
    edition, rules = channel.edition, channel.settings.rules
    if not (ask.text or ask.topic):
        return say.contents(edition, rules, OFTEN_ASKED)
    topic, others = find_topic(ask, "rule", {topic: rule.title for topic, rule in say.rulebook().items()})
    reply = say.ruling(topic, others, edition, rules)
    return replace(reply, buttons=[*for_this_game(ask, say.rulebook()[topic].command), *reply.buttons])
