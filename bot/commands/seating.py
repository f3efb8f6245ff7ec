"""Taking seats at a live table."""

from dataclasses import replace

from ...analysis.play import events as e
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.exact.writer import writer_for
from ..reading.scope import CASH, SQUARE, TURN
from ..reading.table import read_party, read_player
from ..wording.phrases import proper
from . import books
from .ask import Ask
from .channel import Channel
from .opening import tokens
from .rights import Rights


def join(ask: Ask, channel: Channel) -> None:
    """Bare, or `as` a player, or in a `new` seat."""
    rights, scope = Rights.of(ask, channel), ask.scope_in(channel)
    live, names, wants_new = rights.live, rights.sheet.position.names, ask.text.lower() == "new"
    if rights.user in rights.sheet.seats:
        raise ReadingError(f"You are at the table already, as {proper(rights.name)}.")
    has_room = live.has_room and rights.name not in names
    seats = rights.free_seats + (live.bots if live.is_under_way or not has_room else [])
    name = None if wants_new else read_player(ask.text, scope) or (rights.name if rights.name in seats else None)
    if not (name or wants_new) and seats:
        writer = writer_for(channel.edition, names)
        readings = [Reading(proper(each), f"join as {writer.name(each)}") for each in seats]
        raise AmbiguousError(
            "Which seat is yours?", readings + ([Reading("A new seat", "join new")] if has_room else [])
        )
    if name not in (*rights.free_seats, *live.bots) and (name or not has_room):
        raise ReadingError("That seat is taken." if name else "No seat is free. A bot can take one that is left.")
    news = (
        f"{proper(rights.name)} has sat down" + (f" as {proper(name)}." if name != rights.name else ".") if name else ""
    )
    sheet = replace(rights.sheet, seats={**rights.sheet.seats, rights.user: name or rights.name})
    books.record_live(ask, channel, live if name else live.do(e.Joined(rights.name)), news, sheet)


def add(ask: Ask, channel: Channel) -> None:
    """Players and bots, or whose dice."""
    rights, scope = Rights.managing(ask, channel), ask.scope_in(channel)
    live, party = rights.live, read_party(ask.text, scope)
    if party.rules or party.seats or not (party.names or party.bots or party.throws is not None):
        raise ReadingError("Who is to sit down?", examples=["/table add sam jo", "/table add 2 bots"])
    if (party.names or party.bots) and rights.is_refereed and not live.has_room:
        raise ReadingError("It is too late for a new seat. A bot's seat, or one that is left, can be taken.")
    bots = tokens((*scope.players, *party.names, *live.sitting.bots), party.bots)
    is_alone = bool(bots) and len(scope.players) + len(party.names) == 1
    throws = (live.sitting.throws or is_alone) if party.throws is None else party.throws
    news = (
        "" if throws == live.sitting.throws else "The advisor throws." if throws else "The table throws its own dice."
    )
    live = live.do(*map(e.Joined, [*party.names, *bots])).seated(bots=live.sitting.bots | {*bots}, throws=throws)
    claimed = {user: name for user, name in scope.mentions.items() if name in party.names}
    if live.events or news:
        books.record_live(ask, channel, live, news, replace(rights.sheet, seats={**rights.sheet.seats, **claimed}))


def set_up(ask: Ask, channel: Channel, players: int) -> None:
    """A game that has only just begun is made one in progress, of which nothing is known yet."""
    rights = Rights.managing(ask, channel)
    live, position = rights.live, rights.sheet.position
    live = live.do(*map(e.Joined, tokens(position.names, players - len(position.players))))
    is_fresh = not (live.sitting.luck.rolls or rights.sheet.guesses or any(each.deeds for each in position.players))
    unknown = [name for name in live.game.position.names if is_fresh or name not in position.names]
    if unknown:
        guesses = rights.sheet.guesses | {("", TURN), *((name, what) for name in unknown for what in (CASH, SQUARE))}
        books.record_live(ask, channel, live, sheet=replace(rights.sheet, guesses=guesses))
