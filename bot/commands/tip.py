"""/tip: general strategy, each point resting on a figure that the project computes."""

from dataclasses import replace

from ..reply import Reply
from ..wording import tip as say
from .advice import for_this_game
from .ask import Ask
from .topics import find_topic

OFTEN_ASKED = ("how_to_win", "which_set", "when_to_trade", "cash_reserve", "jail")


def run(ask: Ask) -> Reply:
    if not (ask.text or ask.topic):
        return say.contents(OFTEN_ASKED)
    topic, others = find_topic(ask, "tip", {topic: tip.title for topic, tip in say.tips().items()})
    reply = say.tip_on(topic, others)
    return replace(reply, buttons=[*for_this_game(ask, say.tips()[topic].command), *reply.buttons])
