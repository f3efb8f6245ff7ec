"""Playing on without someone who has left the table."""

import time
from dataclasses import replace

from ...analysis.play import Wait
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.table import read_player
from ..wording.game import has_done
from ..wording.phrases import listed, proper
from ..wording.table import prompt
from . import books
from .ask import Ask
from .channel import Channel
from .rights import Rights

PATIENCE = 45  # Seconds.


def hand_to_a_bot(ask: Ask, channel: Channel) -> None:
    """The seat that is named, or else the user's own."""
    rights = Rights.managing(ask, channel)
    name = read_player(ask.text, ask.scope_in(channel)) or rights.sheet.seats.get(rights.user)
    if not name or name in rights.live.bots:
        raise ReadingError(
            f"Name the player whose seat a bot is to take: {listed(map(proper, rights.sheet.position.names), 'or')}."
        )
    _need_gone(ask, channel, rights, name)
    seats = {user: seat for user, seat in rights.sheet.seats.items() if seat != name}
    live = rights.live.seated(bots=rights.live.sitting.bots | {name})
    books.record_live(ask, channel, live, f"A bot has taken {proper(name)}'s seat.", replace(rights.sheet, seats=seats))


def skip(ask: Ask, channel: Channel) -> None:
    """Moves the game past someone who is away, doing the least for them that the rules allow."""
    rights = Rights.managing(ask, channel)
    live, game = rights.live, rights.live.game
    away = [
        name for name in live.waits_on if name not in live.bots and not (rights.is_refereed and name == rights.name)
    ]
    if named := read_player(ask.text, ask.scope_in(channel)):
        if named not in away:
            raise ReadingError(f"I can skip only someone else whom the table is waiting for. {prompt(live)}")
        away = [named]
    if not away:
        raise ReadingError(f"There is nobody else to skip. {prompt(live)}")
    name, news = away[0], has_done(away[0], "been skipped")
    _need_gone(ask, channel, rights, name)
    if game.offer:
        live = live.do(e.Refused(name))
    elif live.takes_bids:
        live = live.bid(name, 0)
    elif debt := game.due(Wait.DEBT):
        from ...analysis.advice.standing import settling

        live = live.do(*settling(game.position, debt))
    elif game.dues:
        live = live.throw() if game.due(Wait.CARD, Wait.ROLL) else live.do(e.Passed(name))
    else:
        live, news = live.do(e.Skipped(name)), ""
    books.record_live(ask, channel, live, news)


def _need_gone(ask: Ask, channel: Channel, rights: Rights, name: str) -> None:
    """With no board, nobody can see who has left. So someone else's seat must have kept the table waiting."""
    if not rights.is_refereed or ask.request.may_manage or name in (rights.name, *rights.free_seats):
        return
    waited = time.time() - channel.head.made if channel.head and name in rights.live.waits_on else 0
    if waited < PATIENCE:
        raise ReadingError(f"{proper(name)} must first have kept the table waiting for {PATIENCE} seconds.")
