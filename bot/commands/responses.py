"""What a line does when it responds to the last thing said, rather than telling of something new."""

from collections.abc import Sequence
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import Event
from ..reading.errors import ReadingError
from ..reading.responses import chosen_from, corrected, may_correct, says_agreed, yes_or_no
from ..reading.scope import Scope
from ..reading.updates import Heard, Update, read_update, write_events
from ..reply import Reply
from ..storage import Change, drop_unconfirmed, last_question, latest_by_a_person, unconfirmed_in
from ..wording import game as say
from ..wording.phrases import listed
from ..wording.refusal import refusal_of
from .ask import Ask
from .books import undo_button
from .channel import Channel
from .rights import need_a_say

INSTEAD = "instead: "


def confirmed(ask: Ask) -> str | None:
    """The line behind the choice that is named, while the speaker's last one waits for a tap. A "no" drops that."""
    request = ask.request
    with ask.database.transaction() as db:
        waiting = unconfirmed_in(db, request.channel).get(request.author.id)
    if not waiting or waiting.revision != ask.channel().revision:
        return None
    lines, says_yes = list(waiting.choices.values()), yes_or_no(ask.text)
    if says_yes is None:
        return None if (place := chosen_from(list(waiting.choices), ask.text)) is None else lines[place]
    if not says_yes:
        with ask.database.transaction(writing=True) as db:
            drop_unconfirmed(db, request.channel, [request.author.id])
        raise ReadingError("Then I have not recorded it. Tell me again in other words.")
    if len(lines) > 1:
        raise ReadingError(f"Which: {listed((f'“{label}”' for label in waiting.choices), 'or')}?")
    return lines[0]


def lapsed(ask: Ask, scope: Scope, events: Sequence[Event]) -> list[str]:
    """Once these events are in, a word on each line that they have overtaken."""
    with ask.database.transaction() as db:
        waiting = unconfirmed_in(db, ask.request.channel)
    if not waiting:
        return []
    with ask.database.transaction(writing=True) as db:
        drop_unconfirmed(db, ask.request.channel, list(waiting))
    made = {ask.request.line, f"/game {write_events(events, scope)}"}
    return [say.never_confirmed(each.typed) for each in waiting.values() if not made & set(each.choices.values())]


def to_the_last(ask: Ask, channel: Channel) -> Reply | None:
    """For a line about the last change or, if one has been asked since, the last question."""
    is_agreed = says_agreed(ask.text)
    if not (channel.sheet and channel.head and (is_agreed or may_correct(ask.text))):
        return None
    with ask.database.transaction() as db:
        question = last_question(db, ask.request, since=channel.head.made) or ""
    if is_agreed and question.startswith("/trade ") and "|" not in question and not channel.sheet.game.offer:
        return _agreed(ask, channel, question.removeprefix("/trade "))
    return None if is_agreed or (question and ask.chatty) else _correction(ask, channel)


def _agreed(ask: Ask, channel: Channel, trade: str) -> Reply:
    if trade.startswith("fair price"):
        raise ReadingError("At what price? Write it like: dog sold baltic to me for 100.")
    scope = ask.scope(channel, channel.edition, channel.sheet)
    return say.waiting_for_a_tap(
        replace(read_update(trade, scope), question="On these terms?"), scope, channel.game, ""
    )


def _correction(ask: Ask, channel: Channel) -> Reply | None:
    if not (found := _last_change(ask, channel)):
        return None
    last, before = found
    scope = ask.scope(before, before.edition, before.sheet)
    if (lines := corrected(write_events(last.events, scope), ask.text, scope)) is None:
        return None
    updates, refusal = list[Update](), MonopolyError("I cannot tell what that changes.")
    for line in lines:
        try:
            updates += read_update(line, scope).updates[:1]
        except MonopolyError as error:
            refusal = error
    if not updates:
        reply = refusal_of(refusal, "game", players=["me", *scope.players])
        return replace(reply, details=[f"The last change stands: {last.summary}"], buttons=[undo_button(channel)])
    heard = Heard(updates, f"In place of “{last.summary.rstrip('.')}”?")
    reply = say.waiting_for_a_tap(heard, scope, channel.game, INSTEAD)
    return replace(reply, buttons=[replace(each, revision=channel.revision) for each in reply.buttons])


def without_the_last(ask: Ask, channel: Channel) -> Channel:
    """The channel as it was before its last change, for another to take the place of that."""
    if not (found := _last_change(ask, channel)):
        raise ReadingError("There is no change for that to take the place of.")
    if found[0].user != ask.request.author.id:
        need_a_say(ask, channel, "take back someone else's change")
    return found[1]


def _last_change(ask: Ask, channel: Channel) -> tuple[Change, Channel] | None:
    """A person's last, if it told of events in a game under way, and the channel as it was until then."""
    with ask.database.transaction() as db:
        last = latest_by_a_person(db, ask.request.channel)
    if not (last and last.events and last.revision > channel.game > 0):
        return None
    return last, replace(channel, head=ask.log(1, last.revision - 1)[0], before_undoing=(channel, last))
