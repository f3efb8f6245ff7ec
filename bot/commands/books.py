"""Writing a change in the channel's log. It is committed before it is confirmed."""

from collections.abc import Sequence
from dataclasses import replace
from sqlite3 import Connection

from ...analysis.board import CUSTOM
from ...analysis.play import Event, Live, Luck, Sitting, apply_all, encode_game
from ...analysis.play import events as e
from ...analysis.position import Position
from ..reading.nouns.vocabulary import PIECES
from ..reading.scope import Sheet, still_guessed
from ..reply import Button, Press, User
from ..storage import (
    Change,
    ChangeKind,
    Result,
    append,
    drop_unconfirmed,
    game_log,
    save_result,
    save_settings,
    unconfirmed_in,
)
from ..wording.receipt import Receipt
from .ask import Ask
from .channel import Channel

_DECISIONS = (e.Bought, e.Built, e.Sold, e.Mortgaged, e.Lifted, e.Traded)


def start(
    ask: Ask, channel: Channel, sheet: Sheet, summary: str, events: Sequence[Event], sitting: Sitting | None = None
) -> list[str]:
    """A new game, and any note on the board that it brings."""
    with ask.changing(channel) as db:
        append(db, ask.request, _change(ask, ChangeKind.START, sheet, summary, events, sitting))
        drop_unconfirmed(db, ask.request.channel, list(unconfirmed_in(db, ask.request.channel)))
        return adopt_board(ask, db, channel, sheet.position)


def record(
    ask: Ask, channel: Channel, sheet: Sheet, summary: str, events: Sequence[Event] = (), sitting: Sitting | None = None
) -> Channel:
    kind = ChangeKind.DECISION if any(isinstance(each, _DECISIONS) for each in events) else ChangeKind.CORRECTION
    sitting = sitting or (channel.head.sitting if channel.head else None)  # It waits while the table is closed.
    with ask.changing(channel) as db:
        now, game = _enter(ask, db, channel, _change(ask, kind, sheet, summary, events, sitting)), sheet.game
        for change in channel.since:  # Each stays its author's, to be undone by itself.
            author, (game, effects) = User(change.user, change.by), apply_all(game, change.events)
            again = replace(change, code=encode_game(game), summary=Receipt(effects, "me", turns=False).story)
            now = _enter(replace(ask, request=replace(ask.request, presser=author, once=None)), db, now, again)
        return now


def _enter(ask: Ask, db: Connection, was: Channel, change: Change) -> Channel:
    append(db, ask.request, change)
    now = ask.channel(db)
    if now.sheet and (winner := now.sheet.game.winner) and not (was.sheet and was.sheet.game.winner):
        _note_result(ask, db, now, winner)
    return now


def _note_result(ask: Ask, db: Connection, channel: Channel, winner: str) -> None:
    """A player who was taken off the table by a correction never played."""
    log = game_log(db, ask.request.channel)
    out = [event.player for change in log for event in change.events if isinstance(event, e.WentBust | e.Conceded)]
    users = {name: user for change in log for user, name in change.seats.items()}
    names = [*out, *(channel.sheet.position.names if channel.sheet else ())]
    bots = frozenset(name for change in log if change.sitting for name in change.sitting.bots)
    if len(names) > 1:
        players, called = {name: users.get(name, "") for name in names}, {each.user: each.by for each in log}
        aliases = {
            name: called[user].lower() for name, user in players.items() if name in PIECES and user and user in called
        }
        save_result(db, channel.game, Result(winner, players, bots, aliases, ask.request.channel, channel.revision))


def record_live(ask: Ask, channel: Channel, live: Live, news: str = "", sheet: Sheet | None = None) -> Channel:
    """`news` is what the effects do not tell, and `sheet` has the seats and guesses if those have changed."""
    sheet = sheet or channel.sheet
    assert sheet
    guesses = sheet.guesses
    for event in live.events:
        guesses = still_guessed(guesses, event, live.game)
    summary = f"{news} {Receipt(live.effects, 'me', turns=False).story}".strip()
    return record(
        ask, channel, replace(sheet, guesses=guesses).with_game(live.game), summary, live.events, live.sitting
    )


def new_sitting(ask: Ask) -> Sitting:
    return Sitting(Luck.shuffled(), people=frozenset({ask.request.author.id}))


def _change(
    ask: Ask, kind: ChangeKind, sheet: Sheet, summary: str, events: Sequence[Event], sitting: Sitting | None
) -> Change:
    sitting = (sitting or new_sitting(ask)) if sheet.game.banker else sitting
    if sitting:
        sitting = replace(sitting, people=sitting.people | {*sheet.seats}, bots=sitting.bots - {*sheet.seats.values()})
    return Change(kind, summary, encode_game(sheet.game), sheet.seats, sheet.guesses, tuple(events), sitting)


def undo_button(channel: Channel) -> Button:
    return Button("Undo", "/game undo", Press.APPLY, channel.revision)


def adopt_board(ask: Ask, db: Connection, channel: Channel, position: Position) -> list[str]:
    """A code, or an edition's name, brings its board and house rules to the channel."""
    settings = replace(channel.settings, rules=position.rules)
    if position.edition.code != channel.edition.code and (position.edition.code != CUSTOM or settings.edition_file):
        settings = replace(settings, edition=position.edition.code)
    if settings == channel.settings:
        return []
    save_settings(db, ask.request, settings)
    return [f"This channel now uses the {position.edition.title} board, with that game's house rules."]
