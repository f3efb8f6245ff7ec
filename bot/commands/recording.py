"""An update that has been read goes into the channel's books, and gets its receipt."""

from dataclasses import replace

from ...analysis.play import events as e
from ...analysis.play import left_unsaid
from ..reading.errors import ReadingError
from ..reading.scope import Scope
from ..reading.updates import EXAMPLE, Update, write_events
from ..reply import Button, Press, Reply
from ..wording import game as say
from . import books, waiting
from .ask import Ask
from .channel import Channel
from .refereeing import check_seats, play_as
from .rewinding import with_all_since
from .rights import Rights, need_a_say


def start(ask: Ask, channel: Channel, update: Update) -> Reply:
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


def record(ask: Ask, channel: Channel, scope: Scope, update: Update) -> Reply:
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
        update = replace(update, notes=(*replaced, *update.notes, *waiting.lapsed(ask, scope, update.events)))
    after = replace(scope, sheet=sheet, reported=())
    buttons += [say.next_step(event, after, channel.game) for event in left_unsaid(sheet.game, update.effects)]
    if update.repeats:
        line = f"/game again: {write_events(update.repeats, after)}"
        buttons.append(Button("Book it twice", line, Press.APPLY, game=channel.game))
    return say.receipt(update, scope, sheet, buttons, changed=changed)
