"""/game: enter, correct or show the channel's game. A change is committed before it is confirmed."""

import re
from dataclasses import replace
from sqlite3 import Connection

from ...analysis.board import load_edition
from ...analysis.play import encode_game, left_unsaid
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.exact.writer import Writer
from ..reading.nouns.line import take_edition
from ..reading.scope import CASH, SQUARE, Scope
from ..reading.updates import EXAMPLE, Heard, Update, read_update, write_events
from ..reply import Button, Field, Form, Press, Reply
from ..storage import Change, ChangeKind, append, game_id, recent, was_used
from ..wording import game as say
from . import facts, log
from .ask import Ask, Channel

REPEATS_WITHIN = 3, 300  # Changes, and seconds.
_NEW = re.compile(r"(?:new game|new(?! ?york)|start over|restart|reset)\b[\s|:,.!]*", re.IGNORECASE)
_AGAIN = re.compile(r"again: ", re.IGNORECASE)
_DECISIONS = (e.Bought, e.Built, e.Sold, e.Mortgaged, e.Lifted, e.Traded)


def form(ask: Ask) -> Form:
    channel = ask.channel()
    scope, writer = ask.scope(channel, channel.edition, channel.sheet), Writer(channel.edition)
    cash = place = deeds = ""
    if scope.sheet and scope.me in scope.players:
        player, guesses = scope.sheet.position[scope.me], scope.sheet.guesses
        cash = "" if (scope.me, CASH) in guesses else str(player.cash)
        turn = f", turn {player.jail_turn}" if player.in_jail else ""
        place = "" if (scope.me, SQUARE) in guesses else writer.square(player.square) + turn
        deeds = ", ".join(writer.holdings(player))

    def line(new_cash: str, new_deeds: str, new_place: str) -> str:
        """Only what was edited is stated, so that nothing that changed while the form was open is put back."""
        parts = ["me"]
        if new_cash not in ("", cash):
            parts.append(f"cash {new_cash}")
        if new_place not in ("", place):
            parts.append(re.sub(r"^(?:at |on |(?!in |just ))", "at ", new_place, count=1, flags=re.IGNORECASE))
        if new_deeds != deeds:
            parts.append(f"only: {', '.join(new_deeds.splitlines())}")
        return f"/game {', '.join(parts)}"

    fields = [
        Field("Cash", "720", cash),
        Field("Deeds and houses", "pinks 2h, penn rr (m), goojf", deeds, is_long=True),
        Field("Token", "illinois, or in jail", place),
    ]
    return Form("My stuff", fields, line)


def run(ask: Ask) -> Reply:
    if ask.topic not in ("", "show"):
        return facts.run(ask)
    with ask.database.transaction(writing=True) as db:
        channel = ask.channel(db)
        _check_button(ask, db, channel)
        if order := "show" if ask.topic else log.order_in(ask.text):
            return log.carry_out(order, ask, db, channel)
        return _update(ask, db, channel)


def _check_button(ask: Ask, db: Connection, channel: Channel) -> None:
    request = ask.request
    if request.once and was_used(db, request):
        raise ReadingError("That is in the game already, so I have not recorded it again.")
    if request.revision not in (None, channel.revision) or request.game not in (None, _game(ask, db, channel)):
        raise ReadingError(
            "The game has moved on since then, so nothing was changed. Ask again, or tell /game what happened."
        )


def _game(ask: Ask, db: Connection, channel: Channel) -> int:
    return game_id(db, ask.request.channel) if channel.sheet else 0


def _update(ask: Ask, db: Connection, channel: Channel) -> Reply:
    pasted, text = ask.pasted(channel)
    new, again = _NEW.match(text), _AGAIN.match(text)
    text = text[opening.end() :] if (opening := new or again) else text
    starts = bool(pasted or new or not channel.sheet)
    if pasted:
        scope = ask.scope(channel, pasted.position.edition, pasted)
    elif starts:
        code, text = take_edition(text, labelled=ask.chatty)
        scope = ask.scope(channel, load_edition(code) if code else channel.edition, None)
    else:
        scope = ask.scope(channel, channel.edition, channel.sheet)
        if not again and ask.request.revision is None:
            changes = recent(db, ask.request.channel, *REPEATS_WITHIN)
            payments = [(event, each.user) for each in changes for event in each.events if isinstance(event, e.Paid)]
            scope = replace(scope, reported=tuple((event, user == ask.request.author.id) for event, user in payments))
    heard = read_update(text.strip(), scope) if text.strip(" |:,") or not pasted else Heard([Update(pasted)])
    if not heard.updates:
        if heard.not_done:
            raise ReadingError("Nothing is recorded, since that has not happened. Tell me if it does.")
        raise ReadingError(f"I found nothing to record there. {EXAMPLE}")
    update = heard.updates[0]
    if heard.question or ask.unsure:
        prefix = f"{encode_game(pasted.game)} " if pasted else f"new {_board_of(scope)}" if starts else ""
        return say.waiting_for_a_tap(heard, scope, _game(ask, db, channel), prefix)
    if update.managing:
        return log.carry_out(update.managing, ask, db, channel)
    return _start(ask, db, channel, update) if starts else _record(ask, db, scope, update)


def _board_of(scope: Scope) -> str:
    return "" if scope.edition.code in ("us", "custom") else f"{scope.edition.code} board "


def _start(ask: Ask, db: Connection, channel: Channel, update: Update) -> Reply:
    if (sheet := update.sheet) is None:
        raise ReadingError(f"I found no player there. {EXAMPLE}")
    notes = [*update.notes, *log.adopt_board(ask, db, channel, sheet.position)]
    summary = "The game is entered."
    append(
        db,
        ask.request,
        Change(ChangeKind.START, summary, encode_game(sheet.game), sheet.seats, sheet.guesses, update.events),
    )
    return say.whole_table(
        sheet, ask.scope(channel, sheet.position.edition, sheet).me, summary, None, notes, [log.undo_button(ask, db)]
    )


def _record(ask: Ask, db: Connection, scope: Scope, update: Update) -> Reply:
    sheet, game, buttons = update.sheet or scope.sheet, game_id(db, ask.request.channel), []
    assert sheet
    if sheet != scope.sheet:
        kind = (
            ChangeKind.DECISION
            if any(isinstance(each, _DECISIONS) for each in update.events)
            else ChangeKind.CORRECTION
        )
        summary = say.story(update, scope, personal=False) or "Confirmed."
        append(
            db, ask.request, Change(kind, summary, encode_game(sheet.game), sheet.seats, sheet.guesses, update.events)
        )
        buttons.append(log.undo_button(ask, db))
    after = replace(scope, sheet=sheet, reported=())
    buttons += [say.next_step(event, after, game) for event in left_unsaid(sheet.game, update.effects)]
    if update.repeats:
        buttons.append(
            Button("Book it twice", f"/game again: {write_events(update.repeats, after)}", Press.APPLY, game=game)
        )
    return say.receipt(update, scope, sheet, buttons)
