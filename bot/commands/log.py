"""What /game does with the log itself: show the game, undo, redo and end."""

import re
from dataclasses import replace
from sqlite3 import Connection

from ...analysis.board import read_edition
from ...analysis.position import decode
from ..reading.errors import ReadingError
from ..reply import Button, Press, Reply, Status
from ..storage import Change, ChangeKind, append, latest_by_a_person, redo, undo
from ..wording import game as say
from . import SAMPLE_GAME, waiting
from .ask import Ask
from .books import adopt_board, undo_button
from .channel import Channel
from .rights import Rights, need_a_say

_ORDERS = {
    "show": "|show|status|board|game|view|my stuff",
    "undo": "undo( that| it| last)?( again| too)?|undo (another|one more)|oops|revert",
    "undo anyway": "undo anyway",
    "redo": "redo",
    "end": "end|end( the)? game|game over|finish|stop|done",
    "new": "new|new game|start over|restart|reset",
}


def order_in(text: str) -> str | None:
    words = " ".join(text.lower().strip(" .!?").split())
    return next((order for order, pattern in _ORDERS.items() if re.fullmatch(pattern, words)), None)


def carry_out(order: str, ask: Ask, channel: Channel) -> Reply:
    if order == "show" or (order == "new" and not channel.sheet):
        ask.understood.append("/game")
        return _show(ask, channel)
    if order in ("end", "new"):
        return _end(ask, channel)
    if channel.live:
        Rights.of(ask, channel).need_a_place()
    if channel.head and channel.head.user != ask.request.author.id:
        need_a_say(ask, channel, "take back someone else's change")
    waiting.drop(ask, [ask.request.author.id])  # Whatever they were asked, this is their answer.
    with ask.changing(channel) as db:
        return _redo(ask, db, channel) if order == "redo" else _undo(ask, db, channel, order != "undo")


def _show(ask: Ask, channel: Channel) -> Reply:
    if sheet := channel.sheet:
        return say.whole_table(
            sheet, ask.scope(channel, channel.edition, sheet).me, "The game as I have it.", sheet.position
        )
    return say.no_game(
        "There is no game here yet. Enter the whole table, or let each player send their own line.",
        [f"/game {each}" for each in (SAMPLE_GAME, "me 720 at go, pinks 2h, penn rr")],
    )


def _undo(ask: Ask, db: Connection, channel: Channel, confirmed: bool) -> Reply:
    if not (change := latest_by_a_person(db, ask.request.channel)):
        raise ReadingError("There is nothing to undo.")
    if change.user != ask.request.author.id and not confirmed:
        button = Button("Undo it anyway", "/game undo anyway", Press.CHOOSE, channel.revision)
        question = f"The last change is {change.by}'s. Take it back?"
        return Reply(question, [change.summary], buttons=[button], status=Status.AMBIGUOUS)
    undo(db, ask.request, change)
    while (
        change.events
        and _has_bids(ask.channel(db))
        and (bid := latest_by_a_person(db, ask.request.channel))
        and not bid.events
    ):
        undo(db, ask.request, bid)  # An auction's result gives its bids away, so they all go with it.
    return _moved("Took back", change, ask, db, channel)


def _has_bids(channel: Channel) -> bool:
    return bool(channel.live and channel.live.sitting.bids.keys() - channel.live.sitting.bots)


def _redo(ask: Ask, db: Connection, channel: Channel) -> Reply:
    if not (change := redo(db, ask.request.channel)):
        raise ReadingError("There is nothing to redo.")
    return _moved("Put back", change, ask, db, channel)


def _moved(verb: str, change: Change, ask: Ask, db: Connection, was: Channel) -> Reply:
    """The reply once the log has moved one change back or on."""
    now, notes = ask.channel(db), []
    if change.kind is ChangeKind.START and now.head and now.head.code:
        # The game that comes back brings its own board and house rules.
        uploaded = read_edition(now.settings.edition_file) if now.settings.edition_file else now.edition
        notes, now = adopt_board(ask, db, now, decode(now.head.code, uploaded)), ask.channel(db)
    whose = "your" if change.user == ask.request.author.id else f"{change.by}'s"
    headline = f"{verb} {whose} change: {change.summary}" if change.summary else f"{verb} {whose} last step."
    opposite = "redo" if verb == "Took back" else "undo"
    button = Button(opposite.capitalize(), f"/game {opposite}", Press.APPLY, now.revision)
    sheet, before = now.sheet, was.sheet.position if was.sheet else None
    if sheet is None:
        return say.no_game(f"{headline} There is no game now.", buttons=[button])
    me = ask.scope(now, now.edition, sheet).me
    if before is None or change.kind is ChangeKind.START:
        return say.whole_table(sheet, me, headline, before, notes, [button])
    another = [replace(undo_button(now), label="Undo another")] if opposite == "redo" else []
    return say.restored(headline, sheet, before, me, [button, *another])


def _end(ask: Ask, channel: Channel) -> Reply:
    if not channel.sheet:
        raise ReadingError("There is no game to end.")
    need_a_say(ask, channel, "end it")
    with ask.changing(channel) as db:
        append(db, ask.request, Change(ChangeKind.END, "The game has ended."))
        return say.no_game("The game has ended.", buttons=[say.REVIEW, undo_button(ask.channel(db))])
