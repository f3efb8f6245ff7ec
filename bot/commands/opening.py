"""Opening, closing and stopping a live table."""

from dataclasses import replace

from ...analysis.board import load_edition
from ...analysis.errors import IllegalError
from ...analysis.play import Game, Live, Sitting, Wait, decode_game
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.nouns.line import take_edition
from ..reading.scope import Scope, Sheet
from ..reading.table import read_party, read_player
from ..wording.table import prompt
from . import books
from .ask import Ask
from .channel import Channel
from .rights import Rights, need_a_say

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
    names = (*names, *tokens(names, party.seats - len(names) - party.bots))
    bots = tokens(names, party.bots)
    seats = {user: name for user, name in scope.mentions.items() if name in names}
    game = Game.begin(scope.edition, replace(scope.rules, **party.rules), *names, *bots, banker=True)
    _start(ask, channel, Sheet(game, seats), bots, bool(bots) if party.throws is None else party.throws)


def play_again(ask: Ask, channel: Channel) -> None:
    """With everyone who began the last game, starting from any who is named."""
    scope, sitting = last_party(ask, channel)
    first = scope.players.index(read_player(ask.text, scope) or scope.players[0])
    names = (*scope.players[first:], *scope.players[:first])
    fresh = Sheet(
        Game.begin(channel.edition, channel.settings.rules, *names, banker=True),
        scope.sheet.seats if scope.sheet else {},
    )
    _start(ask, channel, fresh, [name for name in names if name in sitting.bots], sitting.throws)


def last_party(ask: Ask, channel: Channel) -> tuple[Scope, Sitting]:
    """The table before anyone left it."""
    log = [(decode_game(str(change.code), channel.edition), change) for change in ask.log()]
    if not log:
        raise ReadingError("There has been no game here yet.", examples=["/table new me sam jo"])
    game, fullest = max(reversed(log), key=lambda each: len(each[0].position.players))
    return ask.scope(channel, channel.edition, Sheet(game, fullest.seats)), fullest.sitting or books.new_sitting(ask)


def _start(ask: Ask, channel: Channel, sheet: Sheet, bots: list[str], throws: bool) -> None:
    need_a_say(ask, channel, "replace it")
    sitting = replace(books.new_sitting(ask), bots=frozenset(bots), throws=throws)
    joined = [e.Joined(name) for name in sheet.position.names]
    books.start(ask, channel, sheet, "A new game has begun.", joined, sitting)


def tokens(taken: tuple[str, ...], count: int) -> list[str]:
    return [name for name in TOKENS if name not in taken][: max(count, 0)]


def stop(ask: Ask, channel: Channel) -> None:
    live = Rights.managing(ask, channel).live
    if debt := live.game.due(Wait.DEBT):
        owed = channel.edition.money(debt.amount)
        raise IllegalError("debt", f"The debt of {owed} counts towards who is worth most. Settle it, and then stop.")
    books.record_live(ask, channel, live.do(e.Stopped()))
