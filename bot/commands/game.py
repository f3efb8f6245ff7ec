"""/game: enter, correct or show the channel's game."""

from dataclasses import replace

from ...analysis.errors import IllegalError
from ..reading.table import verb_in
from ..reply import Reply
from ..wording import game as say
from . import confirming, facts, log, moves, my_stuff, recorded
from .ask import Ask
from .catching_up import ways_to_catch_up
from .channel import Channel
from .live import at_the_table
from .outcomes import Simulation
from .rewinding import INSTEAD, rewound
from .subject import pasted_in
from .updating import take_in

form = my_stuff.form


def run(ask: Ask) -> Reply | Simulation:
    if ask.topic == "show" and (pasted := pasted_in(ask.text, ask.channel())[0]):
        return say.from_a_code(pasted)
    if ask.topic == "recorded":
        return recorded.run(ask)
    return facts.run(ask) if ask.topic not in ("", "show") else at_the_table(ask, change)


def change(ask: Ask, channel: Channel) -> Reply:
    order = "show" if ask.topic else log.order_in(ask.text)
    if order == "end" and ask.chatty and channel.sheet:  # "Done" is more often said of a turn.
        return say.ways_to_end(channel.game, is_live=bool(channel.live and channel.live.waits_on))
    if order:
        return log.carry_out(order, ask, channel)
    if instead := INSTEAD.match(ask.text):
        before = rewound(ask, channel, int(instead[1] or 0))
        return take_in(replace(ask, query=ask.text[instead.end() :]), before)
    told = ask if ask.chatty else confirming.as_an_answer(ask, channel) or ask  # Routing has tried a chatty one.
    if (verb := verb_in(told.text)) and channel.live:
        return moves.make(verb, told, channel)
    try:
        return take_in(told, channel)
    except IllegalError as error:
        if error.rule == "card":
            return say.no_such_card(error, channel.edition)
        ask.offered.extend(ways_to_catch_up(ask, channel) if error.rule == "turn" else ())
        raise
