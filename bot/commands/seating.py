"""Opening and closing a live table, and who sits at it."""

import time
from dataclasses import replace

from ...analysis.board import load_edition
from ...analysis.play import Game, Live, Wait, decode_game
from ...analysis.play import events as e
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.exact.writer import writer_for
from ..reading.nouns.line import take_edition
from ..reading.scope import CASH, SQUARE, TURN, Sheet
from ..reading.table import read_party, read_player
from ..wording.game import has_done
from ..wording.phrases import listed, proper
from ..wording.table import prompt
from . import books
from .ask import Ask, Channel
from .rights import Rights, need_a_say

PATIENCE = 45  # Seconds.
TOKENS = ("dog", "car", "hat", "boot", "ship", "cat", "thimble", "iron", "duck", "horse", "penguin", "cannon")


def open_up(ask: Ask, channel: Channel) -> None:
    """On the channel's game or, with none, on a new one."""
    if not channel.sheet:
        begin(replace(ask, query=""), channel)
    elif not channel.live:
        need_a_say(ask, channel, "turn the banker on")
        sitting = (channel.head and channel.head.sitting) or books.new_sitting(ask)
        sitting = replace(sitting, people=sitting.people | {ask.request.author.id})
        books.record_live(ask, channel, Live(channel.sheet.game, sitting).do(e.HasBanker(on=True)))


def close(ask: Ask, channel: Channel) -> None:
    if channel.live:
        need_a_say(ask, channel, "close the table")
        dropped = f"Left open: {prompt(channel.live)}" if channel.live.game.dues else ""
        books.record_live(ask, channel, channel.live.do(e.HasBanker(on=False)), dropped)


def begin(ask: Ask, channel: Channel) -> None:
    code, text = take_edition(ask.text, labelled=True)
    scope = ask.scope(channel, load_edition(code) if code else channel.edition, None)
    party = read_party(text, scope)
    names = party.names or (scope.me,)
    names = (*names, *_tokens(names, party.seats - len(names) - party.bots))
    bots = _tokens(names, party.bots)
    seats = {user: name for user, name in scope.mentions.items() if name in names}
    game = Game.begin(scope.edition, replace(scope.rules, **party.rules), *names, *bots, banker=True)
    _start(ask, channel, Sheet(game, seats), bots, bool(bots) if party.throws is None else party.throws)


def play_again(ask: Ask, channel: Channel) -> None:
    """With everyone who began the last game."""
    log = [(decode_game(str(change.code), channel.edition), change) for change in ask.log()]
    if not log:
        raise ReadingError("There has been no game here yet.", examples=["/table new me sam jo"])
    game, fullest = max(reversed(log), key=lambda each: len(each[0].position.players))
    names, sitting = game.position.names, fullest.sitting or books.new_sitting(ask)
    fresh = Game.begin(channel.edition, channel.settings.rules, *names, banker=True)
    _start(ask, channel, Sheet(fresh, fullest.seats), [name for name in names if name in sitting.bots], sitting.throws)


def _start(ask: Ask, channel: Channel, sheet: Sheet, bots: list[str], throws: bool) -> None:
    need_a_say(ask, channel, "replace it")
    sitting = replace(books.new_sitting(ask), bots=frozenset(bots), throws=throws)
    joined = [e.Joined(name) for name in sheet.position.names]
    books.start(ask, channel, sheet, "A new game has begun.", joined, sitting)


def _tokens(taken: tuple[str, ...], count: int) -> list[str]:
    return [name for name in TOKENS if name not in taken][: max(count, 0)]


def join(ask: Ask, channel: Channel) -> None:
    """Bare, or `as` a player, or in a `new` seat."""
    rights, scope = Rights.of(ask, channel), ask.scope(channel, channel.edition, channel.sheet)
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
    rights, scope = _managing(ask, channel), ask.scope(channel, channel.edition, channel.sheet)
    live, party = rights.live, read_party(ask.text, scope)
    if party.rules or party.seats or not (party.names or party.bots or party.throws is not None):
        raise ReadingError("Who is to sit down?", examples=["/table add sam jo", "/table add 2 bots"])
    if (party.names or party.bots) and rights.is_refereed and not live.has_room:
        raise ReadingError("It is too late for a new seat. A bot's seat, or one that is left, can be taken.")
    bots = _tokens((*scope.players, *party.names, *live.sitting.bots), party.bots)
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
    rights = _managing(ask, channel)
    live, position = rights.live, rights.sheet.position
    live = live.do(*map(e.Joined, _tokens(position.names, players - len(position.players))))
    is_fresh = not (live.sitting.luck.rolls or rights.sheet.guesses or any(each.deeds for each in position.players))
    unknown = [name for name in live.game.position.names if is_fresh or name not in position.names]
    if unknown:
        guesses = rights.sheet.guesses | {("", TURN), *((name, what) for name in unknown for what in (CASH, SQUARE))}
        books.record_live(ask, channel, live, "Setting up a game in progress.", replace(rights.sheet, guesses=guesses))


def hand_to_a_bot(ask: Ask, channel: Channel) -> None:
    """The seat that is named, or else the user's own."""
    rights = _managing(ask, channel)
    name = read_player(ask.text, ask.scope(channel, channel.edition, channel.sheet)) or rights.sheet.seats.get(
        rights.user
    )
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
    rights = _managing(ask, channel)
    live, game = rights.live, rights.live.game
    away = [
        name for name in live.waits_on if name not in live.bots and not (rights.is_refereed and name == rights.name)
    ]
    if named := read_player(ask.text, ask.scope(channel, channel.edition, channel.sheet)):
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


def stop(ask: Ask, channel: Channel) -> None:
    books.record_live(ask, channel, _managing(ask, channel).live.do(e.Stopped()))


def _need_gone(ask: Ask, channel: Channel, rights: Rights, name: str) -> None:
    """With no board, nobody can see who has left. So someone else's seat must have kept the table waiting."""
    if not rights.is_refereed or ask.request.may_manage or name in (rights.name, *rights.free_seats):
        return
    waited = time.time() - channel.head.made if channel.head and name in rights.live.waits_on else 0
    if waited < PATIENCE:
        raise ReadingError(f"{proper(name)} must first have kept the table waiting for {PATIENCE} seconds.")


def _managing(ask: Ask, channel: Channel) -> Rights:
    rights = Rights.of(ask, channel)
    if not ask.request.may_manage:
        replace(rights, strict=True).need_a_place()
    return rights
