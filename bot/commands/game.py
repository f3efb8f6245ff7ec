"""/game: enter, correct or show the channel's game."""

import re
from dataclasses import replace

from ...analysis.board import load_edition
from ...analysis.errors import IllegalError
from ...analysis.play import encode_game, left_unsaid
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.meaning import Act
from ..reading.nouns.line import take_edition
from ..reading.responses import may_correct
from ..reading.scope import Scope
from ..reading.table import NEW, verb_in
from ..reading.updates import EXAMPLE, Heard, Update, is_exact, read_update, write_events
from ..reply import Button, Press, Reply
from ..wording import game as say
from . import books, confirming, facts, log, moves, my_stuff
from .ask import Ask
from .catching_up import ways_to_catch_up
from .channel import Channel
from .live import at_the_table
from .outcomes import Simulation
from .payments import payments_made
from .refereeing import check_seats, play_as
from .rewinding import INSTEAD, rewound, with_all_since
from .rights import Rights, need_a_say
from .subject import pasted_in

_AGAIN = re.compile(r"again: ", re.IGNORECASE)

form = my_stuff.form


def run(ask: Ask) -> Reply | Simulation:
    if ask.topic == "show" and (pasted := pasted_in(ask.text, ask.channel())[0]):
        return say.from_a_code(pasted)
    return facts.run(ask) if ask.topic not in ("", "show") else at_the_table(ask, change)


def change(ask: Ask, channel: Channel) -> Reply:
    if order := "show" if ask.topic else log.order_in(ask.text):
        return log.carry_out(order, ask, channel)
    if instead := INSTEAD.match(ask.text):
        before = rewound(ask, channel, int(instead[1] or 0))
        return _update(replace(ask, query=ask.text[instead.end() :]), before)
    told = ask if ask.chatty else ask.as_a_step(channel) or ask  # Routing has tried a line with no slash.
    if (verb := verb_in(told.text)) and channel.live:
        return moves.make(verb, told, channel)
    try:
        return _update(told, channel)
    except IllegalError as error:
        ask.offered.extend(ways_to_catch_up(ask, channel) if error.rule == "turn" else ())
        raise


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
            scope = replace(scope, reported=payments_made(ask, channel))
    heard = read_update(text.strip(), scope) if text.strip(" |:,") or not pasted else Heard([Update(pasted)])
    if not heard.updates:
        if heard.not_done:
            raise ReadingError("Nothing is recorded, since that has not happened. Tell me if it does.")
        raise ReadingError(f"I found nothing to record there. {EXAMPLE}")
    heard = replace(heard, updates=[replace(each, notes=(*each.notes, *ask.notes)) for each in heard.updates])
    update = heard.updates[0]
    if channel.before_undoing and (starts or update.managing or heard.question):
        raise ReadingError("That is not clear enough to take the last change's place. Undo it, and tell me again.")
    if update.managing is Act.END and channel.live and channel.live.waits_on:
        return say.ways_to_end(channel.game)
    if heard.question or ask.unsure or (may_correct(text) and not is_exact(text, scope)):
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
    now, players = ask.channel(), sheet.position.players
    is_fresh = len(players) > 1 and all(isinstance(each, e.Joined) for each in update.events) and update.events
    by_taps = [Button("Keep it by taps", "/table again", Press.APPLY, now.revision)] if is_fresh else []
    return say.whole_table(sheet, me, summary, None, notes, [*by_taps, books.undo_button(now)])


def _record(ask: Ask, channel: Channel, scope: Scope, update: Update) -> Reply:
    sheet, live, buttons = update.sheet or scope.sheet, channel.live, []
    assert sheet
    if live:
        rights = Rights.of(ask, channel)
        check_seats(rights, sheet)
        for event in update.events:
            live = play_as(rights, live, event)
        sheet = sheet.with_game(live.game)
        update = replace(update, sheet=sheet, events=live.events, effects=live.effects)
    is_reseated = live and channel.live and live.sitting != channel.live.sitting
    if changed := sheet != scope.sheet or bool(is_reseated or channel.before_undoing):
        summary = say.story(update, scope, personal=False) or ("" if live else "Confirmed.")
        whole = with_all_since(update, channel)
        now = books.record(ask, channel, sheet, summary, update.events, live.sitting if live else None)
        buttons += [] if channel.since else [books.undo_button(now)]  # It would take back the last of those.
        update, sheet = whole, whole.sheet or sheet
        replaced = [f"{say.in_place_of(channel.before_undoing[1].summary)}."] if channel.before_undoing else []
        update = replace(update, notes=(*replaced, *update.notes, *confirming.lapsed(ask, scope, update.events)))
    after = replace(scope, sheet=sheet, reported=())
    buttons += [say.next_step(event, after, channel.game) for event in left_unsaid(sheet.game, update.effects)]
    if update.repeats:
        line = f"/game again: {write_events(update.repeats, after)}"
        buttons.append(Button("Book it twice", line, Press.APPLY, game=channel.game))
    return say.receipt(update, scope, sheet, buttons, changed=changed)
