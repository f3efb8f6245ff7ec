"""A line about the last thing said: more of a change, a new figure for one, or word that advice was followed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play.events import Bought, Event, Moved, Paid, Rolled, Traded
from ..reading.additions import added_to
from ..reading.answers import PAID, price_agreed, says_agreed
from ..reading.errors import ReadingError
from ..reading.nouns.words import Named, Number, Phrase
from ..reading.responses import corrected, may_correct, yes_or_no
from ..reading.scope import Scope
from ..reading.updates import Heard, Update, is_exact, read_update, write_events
from ..reply import Reply, Status
from ..storage import Change
from ..wording import game as say
from ..wording.refusal import refusal_of
from . import trade
from .ask import Ask
from .books import undo_button
from .channel import Channel
from .outcomes import Referral
from .rewinding import opening_for, rewinds, with_all_since


def about_the_last(ask: Ask) -> Reply | Referral | None:
    """After a question, a new figure or another deed is left to change the question, unless it denies an old one."""
    if not (channel := ask.channel()).head or not channel.head.code:
        return None
    is_pressed = ask.request.revision is not None or ask.request.game is not None
    if is_pressed or (not ask.chatty and is_exact(ask.text, ask.scope(channel, channel.edition, channel.sheet))):
        return None
    question = ask.open_question(channel)
    if "|" not in question and "?" not in ask.text and (response := _followed(ask, channel, question)):
        return response
    if question and ask.chatty and not Phrase(ask.words).first(r"not (?:an? )?\$?\d+ "):
        return None
    if may_correct(ask.text):
        return _correction(ask, channel)
    if not (channel.sheet and channel.head.events and channel.head.user == ask.request.author.id):
        return None
    line = added_to(channel.head.events[-1], ask.words, channel.sheet.position)
    return Referral("game", line) if line else None


def _followed(ask: Ask, channel: Channel, question: str) -> Reply | Referral | None:
    """Each takes a tap."""
    command, _, query = question.removeprefix("/").partition(" ")
    if command not in ("trade", "raise", "build") or yes_or_no(ask.text) is not None:
        return None
    asked, step = replace(ask, query=query).words, ask.as_a_step(channel)
    is_agreed = says_agreed(ask.words, asked)
    if command != "trade":  # A debt is paid only once the cash is raised.
        is_done = is_agreed and (not step or step.query == PAID)
        return Referral(command, query, ["To record that, press its button."]) if is_done else None
    if step or (channel.live and channel.live.game.offer):
        return None
    if not is_agreed and (price := price_agreed(ask.words, asked)):
        return _at_a_price(ask, channel, query, price)
    return _agreed(ask, channel, query) if is_agreed else None


def _at_a_price(ask: Ask, channel: Channel, query: str, price: Number) -> Reply | None:
    """Unless the line tells of something else, or has the money go the other way."""
    scope, asking = (
        ask.scope(channel, channel.edition, channel.sheet),
        replace(ask, label="trade", query=query, chatty=False),
    )
    deal = asking.read(trade.WANTS, channel)
    if not (proposal := deal.query.proposal) or len(parties := proposal.trade.parties) != 2:
        return None
    payers = [name for name in parties if proposal.trade.paid_by(name) > 0 or name not in dict(proposal.trade.sides)]
    told = list[Event]()
    with suppress(MonopolyError):
        told += [event for update in read_update(ask.text, scope).updates[:1] for event in update.events]
    is_other_news = any(not isinstance(each, Paid | Traded | Bought) for each in told)
    if len(payers) != 1 or is_other_news or any(isinstance(each, Paid) and each.payee in payers for each in told):
        return None
    priced = replace(proposal, trade=proposal.trade.priced(payers[0], price.amount), asks_price=False)
    return _agreed(ask, channel, deal.write(proposal=priced))


def _agreed(ask: Ask, channel: Channel, terms: str) -> Reply:
    if terms.startswith("fair price"):
        raise ReadingError("At what price? Write it like: dog sold baltic to me for 100.")
    scope = ask.scope(channel, channel.edition, channel.sheet)
    heard = replace(read_update(terms, scope), question="On these terms?")
    return say.waiting_for_a_tap(heard, scope, channel.game, "")


def _correction(ask: Ask, channel: Channel) -> Reply | None:
    """Of the latest change that it fits. What has happened since is played again on top of it."""
    waiting = ask.unconfirmed()
    is_at_hand, reply = not waiting or may_correct(waiting), None  # Or else it may be about a line that never went in.
    for mistaken, before in rewinds(ask, channel):
        scope = ask.scope(before, before.edition, before.sheet)
        lines = corrected(
            write_events(mistaken.events, scope), ask.text, scope, is_last=is_at_hand and not before.since
        )
        if lines := lines or ([*_told_again(ask, mistaken, before, scope)] if is_at_hand else []):
            reply = _replacing(mistaken, before, lines, scope)
            reply = replace(reply, buttons=[replace(each, revision=channel.revision) for each in reply.buttons])
            if reply.status is Status.AMBIGUOUS:
                break
    return reply


def _told_again(ask: Ask, mistaken: Change, before: Channel, scope: Scope) -> Iterator[str]:
    """The last roll, if the line tells of the same player's with other dice: "oops she rolled 9, to connecticut"."""
    old, since = mistaken.events[0], [event for change in before.since for event in change.events]
    if not isinstance(old, Rolled) or any(isinstance(event, Rolled) for event in since):
        return
    with suppress(MonopolyError):
        for update in read_update(ask.text, scope).updates:
            new, moves = next(iter(update.events), old), [each.event for each in update.effects]
            reached = {move.square for move in moves if isinstance(move, Moved)}
            fits = all(reached & {*word.squares} for word in ask.words if isinstance(word, Named))
            if isinstance(new, Rolled) and new.player == old.player and new != old and fits and not update.doubts:
                yield write_events(update.events, scope)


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
