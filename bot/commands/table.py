"""/table: the live table. A line that is not one of its own is an update, as for /game."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...analysis.play import Wait
from ..reading.errors import ReadingError
from ..reading.roll_call import roll_call
from ..reading.table import NEW, as_a_bid, first_to_go, is_a_position, read_page, verb_in
from ..reply import Form, Reply, Status
from ..wording import table_forms
from ..wording.table import once_more, table_for, ways_to_begin
from . import absence, books, game, opening, pages, seating
from .ask import Ask
from .bot_turns import play_on
from .channel import Channel
from .live import Act, at_the_table
from .outcomes import Simulation
from .rights import Rights
from .subject import pasted_in

if TYPE_CHECKING:
    from ...analysis.engine import Simulator

_THE_SAME = re.compile(r"\b(?:rematch|same)\b", re.IGNORECASE)
_ORDERS: dict[str, Act] = {
    "$|(?:on|open|show|start|start a game)$": opening.open_up,
    "(?:off|close|end)$": opening.close,
    "(?:again|play again|rematch)(?:$|,? from)": opening.play_again,
    "stop$": opening.stop,
    "skip": absence.skip,
    "(?:join|sit)(?: as)?": seating.join,
    "add|(?=no board$|own dice$)": seating.add,
    "bot|replace|leave|quit|resign": absence.hand_to_a_bot,
}


def form(ask: Ask) -> Form:
    channel = ask.channel()
    if ask.text == "cash" and channel.sheet:  # Advice offers this one, whether the table is open or not.
        return table_forms.cash_form(channel.sheet)
    return table_forms.form(ask.text, pages.scene_of(ask, channel))


def run(ask: Ask) -> Reply | Simulation:
    if ask.chatty:
        ask.understood.append("/table")
        channel = ask.channel()
        scope = ask.scope_in(channel)
        is_a_rematch = channel.live and _THE_SAME.search(ask.text)
        if not is_a_rematch and (called := roll_call(ask.text, scope)):
            return table_for(*called, scope.me, channel.game)
        if channel.live and channel.live.game.winner:
            party = opening.last_party(ask, channel)[0]
            return once_more(party, first_to_go(ask.text, party), channel.game)
        return ways_to_begin(bool(channel.live))
    ask = replace(ask, query=as_a_bid(text := ask.text))
    if typed := table_forms.TYPED.get(text.lower()):
        form(replace(ask, query=text.lower()))  # Refuses one that does not fit the game.
        raise ReadingError("Add it to the line, since there are no forms here.", examples=[typed])
    if text.lower() == "raise":
        return _raise(ask)
    if page := read_page(text):
        return at_the_table(ask, partial(pages.act_on, page), partial(pages.shown, page))
    for pattern, order in _ORDERS.items():
        if found := re.match(rf"(?:{pattern})(?:(?<!\w)|(?!\w))", text.rstrip(".!"), re.IGNORECASE):
            return at_the_table(replace(ask, query=text[found.end() :].strip(" .!")), order)
    return at_the_table(ask, _other)


def _other(ask: Ask, channel: Channel) -> Reply | None:
    """A new table, or an update that opens one on the game that it leaves."""
    new = NEW.match(ask.text)
    rest = ask.text[new.end() :] if new else ask.text
    begins = new or not channel.sheet or ask.text.lower().startswith(("start ", "play "))
    if begins and not (
        is_a_position(rest, ask.scope(channel, channel.edition, None))
        or verb_in(rest)
        or pasted_in(ask.text, channel)[0]
    ):
        opening.begin(replace(ask, query=rest), channel)
        return None
    reply = game.change(replace(ask, query=f"new {rest}" if new else rest), channel)
    if reply.status is not Status.OK or (channel.live and not new) or not (now := ask.channel()).sheet:
        return reply
    opening.open_up(ask, now)
    return None


def _raise(ask: Ask) -> Reply | Simulation:
    """Pays the open debt by the plan that /raise gives."""
    shown = at_the_table(ask, _need_a_debt)
    if isinstance(shown, Simulation) or shown.status is not Status.OK:
        return shown
    return Simulation(partial(_pay, ask, ask.channel()), (), meanwhile=shown)


def _need_a_debt(ask: Ask, channel: Channel) -> None:
    rights = Rights.of(ask, channel)
    if not (debt := rights.live.game.due(Wait.DEBT)):
        raise ReadingError("Nobody has a debt to pay.")
    if rights.sheet.position.can_raise(rights.one_of([debt.player])) < debt.amount:
        raise ReadingError("Selling and mortgaging everything would not cover it. Only a trade could.")


def _pay(ask: Ask, channel: Channel, simulator: "Simulator") -> Iterator[Reply]:
    from ...analysis.advice.advised import Advised
    from ...analysis.advice.bots import play_for

    assert channel.live
    books.record_live(ask, channel, play_for(channel.live, Advised(channel.live.game.to_act, simulator)))
    yield from play_on(ask, channel, None, None, simulator)
