"""A line about the last thing said: more of a change, a new figure for one, or word that advice was followed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ..reading.nouns.words import Phrase
from ..reading.responses import corrected, disputes, may_correct, on_second_thought
from ..reading.scope import Scope
from ..reading.updates import Heard, Update, is_exact, read_update, write_events
from ..reply import Reply, Status
from ..storage import Change
from ..wording import game as say
from ..wording.refusal import refusal_of
from . import waiting
from .adding import more_of_it
from .ask import Ask
from .books import undo_button
from .channel import Channel
from .following import followed
from .outcomes import Referral
from .retelling import told_again
from .rewinding import opening_for, rewinds, with_all_since


def about_the_last(ask: Ask, channel: Channel) -> Reply | Referral | None:
    """After a question, a new figure or another deed is left to change the question, unless it denies an old one."""
    if not (channel.head and channel.head.code):
        return None
    if ask.request.is_pressed or (not ask.chatty and is_exact(ask.text, ask.scope_in(channel))):
        return None
    question = ask.open_question(channel)
    if "|" not in question and "?" not in ask.text and (response := followed(ask, channel, question)):
        return response
    if question and ask.chatty and not Phrase(ask.words).first(r"not (?:an? )?\$?\d+ "):
        return None
    if may_correct(ask.text):
        return _correction(ask, channel) or (_disputed(ask, channel) if disputes(ask.text) else None)
    return more_of_it(ask, channel)


def as_it_was_meant(ask: Ask, channel: Channel) -> Ask:
    """A line that corrects itself is read with the correction made, and takes a tap."""
    meant = None if ask.request.is_pressed else on_second_thought(ask.text, ask.scope_in(channel))
    return replace(ask, query=meant, unsure=True) if meant else ask


def _correction(ask: Ask, channel: Channel) -> Reply | None:
    """Of the latest change that it fits. What has happened since is played again on top of it."""
    typed = waiting.own_update(ask)
    is_at_hand, reply = not typed or may_correct(typed), None  # Or else it may be about a line that never went in.
    phrase = Phrase(ask.words)
    is_of_my_roll = phrase.first("MY (?:roll|throw|turn) ") and not phrase.first("earlier |before ")
    for mistaken, before in rewinds(ask, channel):
        scope = ask.scope_in(before)
        if is_of_my_roll and vars(mistaken.events[0]).get("player") != scope.me:
            break
        lines = corrected(
            write_events(mistaken.events, scope), ask.text, scope, is_last=is_at_hand and not before.since
        )
        if lines := lines or (told_again(ask, mistaken, before) if is_at_hand else []):
            reply = _replacing(mistaken, before, lines, scope)
            reply = replace(reply, buttons=[replace(each, revision=channel.revision) for each in reply.buttons])
            if reply.status is Status.AMBIGUOUS:
                break
    return reply


def _disputed(ask: Ask, channel: Channel) -> Reply | None:
    """After "that's wrong", anything but a legal update is about the last change."""
    with suppress(MonopolyError):
        if any(each.events for each in read_update(ask.text, ask.scope_in(channel)).updates):
            return None
    return say.cannot_correct(channel.head.summary, undo_button(channel)) if channel.head else None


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
        return replace(reply, details=[say.still_stands(mistaken.summary)], buttons=undo)
    question = say.in_place_of(mistaken.summary) + (", with all since then played again?" if before.since else "?")
    return say.waiting_for_a_tap(Heard(updates, question), scope, before.game, opening_for(before))
