"""A line about the last thing said: a new figure for a recent change, or word that advice was followed."""

from collections.abc import Sequence
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ..reading.answers import PAID, says_agreed
from ..reading.errors import ReadingError
from ..reading.responses import corrected, may_correct, yes_or_no
from ..reading.scope import Scope
from ..reading.updates import Heard, Update, read_update, write_events
from ..reply import Reply, Status
from ..storage import Change
from ..wording import game as say
from ..wording.refusal import refusal_of
from .ask import Ask
from .books import undo_button
from .channel import Channel
from .outcomes import Referral
from .rewinding import opening_for, rewinds, with_all_since


def about_the_last(ask: Ask) -> Reply | Referral | None:
    """Each takes a tap. A new figure after a question is left to change the question."""
    if not (channel := ask.channel()).head or not channel.head.code:
        return None
    question = ask.open_question(channel)
    command, _, query = question.removeprefix("/").partition(" ")
    is_open = command in ("trade", "raise", "build") and "|" not in query and "?" not in ask.text
    if is_open and yes_or_no(ask.text) is None and says_agreed(ask.words, replace(ask, query=query).words):
        step = ask.as_a_step(channel)
        if command != "trade" and (not step or step.query == PAID):  # A debt is paid only once the cash is raised.
            return Referral(command, query, ["To record that, press its button."])
        if command == "trade" and not (step or (channel.live and channel.live.game.offer)):
            return _agreed(ask, channel, query)
    return _correction(ask, channel) if may_correct(ask.text) and not (question and ask.chatty) else None


def _agreed(ask: Ask, channel: Channel, trade: str) -> Reply:
    if trade.startswith("fair price"):
        raise ReadingError("At what price? Write it like: dog sold baltic to me for 100.")
    scope = ask.scope(channel, channel.edition, channel.sheet)
    heard = replace(read_update(trade, scope), question="On these terms?")
    return say.waiting_for_a_tap(heard, scope, channel.game, "")


def _correction(ask: Ask, channel: Channel) -> Reply | None:
    """Of the latest change that it fits. What has happened since is played again on top of it."""
    reply = None
    for mistaken, before in rewinds(ask, channel):
        scope = ask.scope(before, before.edition, before.sheet)
        if lines := corrected(write_events(mistaken.events, scope), ask.text, scope, is_last=not before.since):
            reply = _replacing(mistaken, before, lines, scope)
            reply = replace(reply, buttons=[replace(each, revision=channel.revision) for each in reply.buttons])
            if reply.status is Status.AMBIGUOUS:
                break
    return reply


def _replacing(mistaken: Change, before: Channel, lines: Sequence[str], scope: Scope) -> Reply:
    updates, refusal = list[Update](), MonopolyError("I cannot tell what that changes.")
    for line in lines:
        try:
            updates += [with_all_since(each, before) for each in read_update(line, scope).updates[:1]]
        except MonopolyError as error:
            refusal = error
    if not updates:
        reply = refusal_of(refusal, "game", players=["me", *scope.players])
        undo = [] if before.since else [undo_button(before)]
        return replace(reply, details=[f"This change stands: {mistaken.summary}"], buttons=undo)
    question = say.in_place_of(mistaken.summary) + (", with all since then played again?" if before.since else "?")
    return say.waiting_for_a_tap(Heard(updates, question), scope, before.game, opening_for(before))
