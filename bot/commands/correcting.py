"""A line about the last thing said: a new figure for the last change, or word that the trade just judged was made."""

from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.responses import corrected, may_correct, says_agreed
from ..reading.updates import Heard, Update, read_update, write_events
from ..reply import Reply
from ..storage import Change, last_question, latest_by_a_person
from ..wording import game as say
from ..wording.refusal import refusal_of
from .ask import Ask
from .books import undo_button
from .channel import Channel
from .rights import Rights, need_a_say

INSTEAD = "instead: "
_NOT_TYPED = (e.Skipped, e.Stopped, e.HasBanker)


def about_the_last(ask: Ask) -> Reply | None:
    """Each takes a tap. A new figure after a question is left to change the question."""
    is_agreed = says_agreed(ask.text)
    if not ((is_agreed or may_correct(ask.text)) and (channel := ask.channel()).sheet and channel.head):
        return None
    with ask.database.transaction() as db:
        question = last_question(db, ask.request, since=channel.head.made) or ""
    if is_agreed and question.startswith("/trade ") and "|" not in question and not channel.sheet.game.offer:
        return _agreed(ask, channel, question.removeprefix("/trade "))
    return None if is_agreed or (question and ask.chatty) else _correction(ask, channel)


def without_the_last(ask: Ask, channel: Channel) -> Channel:
    """The channel as it was before its last change, for another to take the place of that."""
    if not (found := _last_change(ask, channel)):
        raise ReadingError("The last step cannot be replaced. Undo it instead.")
    if (last := found[0]).user != ask.request.author.id:
        need_a_say(ask, channel, "take back someone else's change")
        if ask.request.revision is None:  # It was typed, so nobody has been shown what it would replace.
            raise ReadingError(
                f"The last change is {last.by}'s. Give just the new figure, as in “sorry 9”, or undo it."
            )
    return found[1]


def _agreed(ask: Ask, channel: Channel, trade: str) -> Reply:
    if trade.startswith("fair price"):
        raise ReadingError("At what price? Write it like: dog sold baltic to me for 100.")
    scope = ask.scope(channel, channel.edition, channel.sheet)
    heard = replace(read_update(trade, scope), question="On these terms?")
    return say.waiting_for_a_tap(heard, scope, channel.game, "")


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
    reply = say.waiting_for_a_tap(Heard(updates, f"{say.in_place_of(last.summary)}?"), scope, channel.game, INSTEAD)
    return replace(reply, buttons=[replace(each, revision=channel.revision) for each in reply.buttons])


def _last_change(ask: Ask, channel: Channel) -> tuple[Change, Channel] | None:
    """A person's last, and the channel until then. What was refereed, or gave sealed bids away, can only be undone."""
    with ask.database.transaction() as db:
        last = latest_by_a_person(db, ask.request.channel)
    if not (last and last.events and last.revision > channel.game > 0) or any(
        isinstance(each, _NOT_TYPED) for each in last.events
    ):
        return None
    before = replace(channel, head=ask.log(1, last.revision - 1)[0], before_undoing=(channel, last))
    is_final = before.live and (before.live.sitting.bids or Rights.of(ask, before).is_refereed)
    return None if is_final else (last, before)
