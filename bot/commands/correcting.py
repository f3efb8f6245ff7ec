"""A line about the last thing said: a new figure for a recent change, or word that the trade just judged was made."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import after_all
from ..reading.errors import ReadingError
from ..reading.responses import corrected, may_correct, says_agreed
from ..reading.scope import Scope
from ..reading.updates import Heard, Update, read_update, write_events
from ..reply import Reply, Status
from ..storage import Change, last_question
from ..wording import game as say
from ..wording.refusal import refusal_of
from .ask import Ask
from .books import undo_button
from .channel import Channel
from .rewinding import Rewound, rewinds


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


def _agreed(ask: Ask, channel: Channel, trade: str) -> Reply:
    if trade.startswith("fair price"):
        raise ReadingError("At what price? Write it like: dog sold baltic to me for 100.")
    scope = ask.scope(channel, channel.edition, channel.sheet)
    heard = replace(read_update(trade, scope), question="On these terms?")
    return say.waiting_for_a_tap(heard, scope, channel.game, "")


def _correction(ask: Ask, channel: Channel) -> Reply | None:
    """Of the latest change that it fits. What has happened since is played again on top of it."""
    reply = None
    for rewound in rewinds(ask, channel):
        before, (mistaken, *since) = rewound
        scope = ask.scope(before, before.edition, before.sheet)
        if lines := corrected(write_events(mistaken.events, scope), ask.text, scope, is_last=not since):
            reply = _replacing(rewound, lines, scope, channel)
            if reply.status is Status.AMBIGUOUS:
                break
    return reply


def _replacing(rewound: Rewound, lines: Sequence[str], scope: Scope, channel: Channel) -> Reply:
    mistaken, *since = rewound.changes
    updates, refusal = list[Update](), MonopolyError("I cannot tell what that changes.")
    for line in lines:
        try:
            updates += [_followed_by(each, since, scope) for each in read_update(line, scope).updates[:1]]
        except MonopolyError as error:
            refusal = error
    if not updates:
        reply = refusal_of(refusal, "game", players=["me", *scope.players])
        return replace(reply, details=[f"This change stands: {mistaken.summary}"], buttons=[undo_button(channel)])
    question = say.in_place_of(mistaken.summary) + (", with all since then played again?" if since else "?")
    reply = say.waiting_for_a_tap(Heard(updates, question), scope, channel.game, rewound.opening)
    return replace(reply, buttons=[replace(each, revision=channel.revision) for each in reply.buttons])


def _followed_by(update: Update, changes: Sequence[Change], scope: Scope) -> Update:
    if not (later := [event for change in changes for event in change.events]) or not update.sheet:
        return update
    with suppress(MonopolyError):
        game = after_all(update.sheet.game, later)
        (whole,) = read_update(write_events([*update.events, *later], scope), scope).updates[:1] or [update]
        if whole.sheet and whole.sheet.game == game:
            return whole
    raise ReadingError(
        "What has happened since does not follow from that. Undo back to it, or tell me how things stand now.",
        examples=["/game dog 640 at illinois"],
    )
