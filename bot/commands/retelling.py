"""A correction that tells of a roll or a card afresh: "oops she rolled 9, to connecticut", "my card was go to jail"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import after_all
from ...analysis.play.events import Drew, Moved, Rolled
from ..reading.nouns.words import Named, Person, Phrase
from ..reading.turns import as_a_step
from ..reading.updates import read_update, write_events
from ..storage import Change
from .ask import Ask
from .channel import Channel

_WHAT_IT_WAS = re.compile(r".*\b(?:was|actually|so|said)\b ", re.IGNORECASE)


def told_again(ask: Ask, mistaken: Change, before: Channel) -> list[str]:
    """The lines that could take a change's place."""
    with suppress(MonopolyError):
        return [*(_card if Phrase(ask.words).first("card |CARD |drew ") else _roll)(ask, mistaken, before)]
    return []


def _roll(ask: Ask, mistaken: Change, before: Channel) -> Iterator[str]:
    """Only the last roll, and only by the same player."""
    old, since = mistaken.events[0], [event for change in before.since for event in change.events]
    if not isinstance(old, Rolled) or any(isinstance(event, Rolled) for event in since):
        return
    scope = ask.scope_in(before)
    is_theirs = all(word.name == old.player for word in ask.words if isinstance(word, Person) and word.text == "WHO")
    step = as_a_step(_WHAT_IT_WAS.sub("", ask.text), scope, is_chat=True)
    for update in read_update(step.line if step and is_theirs else ask.text, scope).updates:
        new, moves = next(iter(update.events), old), [each.event for each in update.effects]
        reached = {move.square for move in moves if isinstance(move, Moved)}
        fits = all(reached & {*word.squares} for word in ask.words if isinstance(word, Named))
        if isinstance(new, Rolled) and new.player == old.player and new != old and fits and not update.doubts:
            yield write_events(update.events, scope)


def _card(ask: Ask, mistaken: Change, before: Channel) -> Iterator[str]:
    """The last card of whoever is named, or else anyone's."""
    *earlier, old = mistaken.events
    scope, lead = ask.scope_in(before), _WHAT_IT_WAS.match(ask.text)
    told = [word for word in ask.words if not lead or word.start < lead.end()]
    named = {word.name for word in told if isinstance(word, Person) and word.name}
    if not (isinstance(old, Drew) and scope.sheet and named <= {old.player}):
        return
    drawing = replace(scope, sheet=scope.sheet.with_game(after_all(scope.sheet.game, earlier)))
    if step := as_a_step(f"card {ask.text[lead.end() if lead else 0 :]}", drawing, is_chat=True):
        for update in read_update(step.line, drawing).updates[:1]:
            if update.events and isinstance(update.events[0], Drew) and update.events[0] != old:
                yield write_events([*earlier, *update.events], scope)
