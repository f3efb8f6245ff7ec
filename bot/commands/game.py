"""/game: enter, correct or show the channel's game."""

import re
from dataclasses import replace

from ...analysis.board import load_edition
from ...analysis.play import encode_game, left_unsaid
from ..reading.errors import ReadingError
from ..reading.exact.writer import Writer
from ..reading.nouns.line import take_edition
from ..reading.scope import CASH, SQUARE, Scope
from ..reading.steps import as_a_step
from ..reading.table import NEW, verb_in
from ..reading.updates import EXAMPLE, Heard, Update, read_update, write_events
from ..reply import Button, Field, Form, Press, Reply
from ..wording import game as say
from . import books, facts, log, moves, responses
from .ask import Ask, Simulation
from .channel import Channel
from .live import at_the_table
from .rights import Rights, need_a_say
from .setting import pasted_in

_AGAIN = re.compile(r"again: ", re.IGNORECASE)


def form(ask: Ask) -> Form:
    channel = ask.channel()
    scope, writer = ask.scope(channel, channel.edition, channel.sheet), Writer(channel.edition)
    cash = place = deeds = ""
    if scope.sheet and scope.me in scope.players:
        player, guesses = scope.sheet.position[scope.me], scope.sheet.guesses
        cash = "" if (scope.me, CASH) in guesses else channel.edition.figure(player.cash)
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


def run(ask: Ask) -> Reply | Simulation:
    if ask.topic == "show" and (pasted := pasted_in(ask.text, ask.channel())[0]):
        return say.from_a_code(pasted)
    return facts.run(ask) if ask.topic not in ("", "show") else at_the_table(ask, change)


def change(ask: Ask, channel: Channel) -> Reply:
    if order := "show" if ask.topic else log.order_in(ask.text):
        return log.carry_out(order, ask, channel)
    if ask.text.lower().startswith(responses.INSTEAD):
        return _update(replace(ask, query=ask.text[len(responses.INSTEAD) :]), responses.without_the_last(ask, channel))
    if channel.live and (
        step := as_a_step(ask.text, ask.scope(channel, channel.edition, channel.sheet), is_chat=ask.chatty)
    ):
        ask = replace(ask, query=step)
    if (verb := verb_in(ask.text)) and channel.live:
        return moves.make(verb, ask, channel)
    return _update(ask, channel)


def _update(ask: Ask, channel: Channel) -> Reply:
    pasted, text = pasted_in(ask.text, channel)
    new, again = NEW.match(text), _AGAIN.match(text)
    text = text[opening.end() :] if (opening := new or again) else text
    starts = bool(pasted or new or not channel.sheet)
    if pasted:
        scope = ask.scope(channel, pasted.position.edition, pasted)
    elif starts:
        code, text = take_edition(text, channel.own_names, labelled=ask.chatty)
        scope = ask.scope(channel, load_edition(code) if code else channel.edition, None)
    else:
        scope = ask.scope(channel, channel.edition, channel.sheet)
        if not (again or channel.before_undoing) and ask.request.revision is None:
            scope = replace(scope, reported=books.payments_made(ask, channel))
    heard = read_update(text.strip(), scope) if text.strip(" |:,") or not pasted else Heard([Update(pasted)])
    if not heard.updates:
        if heard.not_done:
            raise ReadingError("Nothing is recorded, since that has not happened. Tell me if it does.")
        raise ReadingError(f"I found nothing to record there. {EXAMPLE}")
    update = heard.updates[0]
    if heard.question or ask.unsure:
        prefix = f"{encode_game(pasted.game)} " if pasted else f"new {_board_of(scope)}" if starts else ""
        return say.waiting_for_a_tap(heard, scope, channel.game, prefix)
    if update.managing:
        return log.carry_out(update.managing, ask, channel)
    return _start(ask, channel, update) if starts else _record(ask, channel, scope, update)


def _board_of(scope: Scope) -> str:
    return "" if scope.edition.code in ("us", "custom") else f"{scope.edition.code} board "


def _start(ask: Ask, channel: Channel, update: Update) -> Reply:
    if (sheet := update.sheet) is None:
        raise ReadingError(f"I found no player there. {EXAMPLE}")
    need_a_say(ask, channel, "replace it")
    summary = "The game is entered."
    notes = [*update.notes, *books.start(ask, channel, sheet, summary, update.events)]
    me = ask.scope(channel, sheet.position.edition, sheet).me
    return say.whole_table(sheet, me, summary, None, notes, [books.undo_button(ask.channel())])


def _record(ask: Ask, channel: Channel, scope: Scope, update: Update) -> Reply:
    sheet, live, buttons = update.sheet or scope.sheet, channel.live, []
    assert sheet
    if live:
        rights = Rights.of(ask, channel)
        rights.check_seats(sheet)
        for event in update.events:
            live = rights.play(live, event)
        sheet = sheet.with_game(live.game)
        update = replace(update, sheet=sheet, events=live.events, effects=live.effects)
    changed = sheet != scope.sheet or bool(live and channel.live and live.sitting != channel.live.sitting)
    if changed:
        summary = say.story(update, scope, personal=False) or ("" if live else "Confirmed.")
        buttons.append(
            books.undo_button(books.record(ask, channel, sheet, summary, update.events, live.sitting if live else None))
        )
        update = replace(
            update, notes=(*update.notes, *responses.lapsed(ask, replace(scope, reported=()), update.events))
        )
    after = replace(scope, sheet=sheet, reported=())
    buttons += [say.next_step(event, after, channel.game) for event in left_unsaid(sheet.game, update.effects)]
    if update.repeats:
        line = f"/game again: {write_events(update.repeats, after)}"
        buttons.append(Button("Book it twice", line, Press.APPLY, game=channel.game))
    return say.receipt(update, scope, sheet, buttons, changed=changed)
