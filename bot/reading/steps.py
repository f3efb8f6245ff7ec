"""Short answers to what a live table is asking. The step that it waits for says what the words can mean."""

import re
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import Wait
from ...analysis.play.events import Drew, Rolled
from .answers import MOST_WORDS, Step, answer_in
from .figures import figures_in
from .nouns.line import find_words
from .responses import yes_or_no
from .scope import Scope
from .updates import Update, is_exact, read_update, write_events

MOST_BREAKS = 3
_BREAK = re.compile(
    r"(?<=\w)(?:\s*[,.!]\s*|\s+(?=(?:and|but|so|ya|ye[sp]|yeah)\b)|(?:(?<=chance)|(?<=chest))\s+)"
    r"(?:(?:and|but|so)\s+)?(?=[^\W\d])",
    re.IGNORECASE,
)


def as_a_step(text: str, scope: Scope, *, is_chat: bool = False) -> Step | None:
    game = scope.sheet.game if scope.sheet else None
    if not (game and game.waiting_for) or re.search(r"[?;\n]", text) or len(text.split()) > 2 * MOST_WORDS:
        return None
    if game.waiting_for in (Wait.ROLL, Wait.CARD) and (step := _move_and_more(text, scope, is_chat)):
        return step
    if len(text.split()) > MOST_WORDS:
        return None
    if step := figures_in(text, game, scope, is_chat=is_chat):
        return step
    return None if is_exact(text, scope) else answer_in(find_words(text, scope)[0], game)


def _move_and_more(text: str, scope: Scope, is_chat: bool) -> Step | None:
    """ "sam 6, chance says nearest railroad, he buys it": each part answers what the part before has led to."""
    breaks = list(_BREAK.finditer(text))[:MOST_BREAKS]
    for found in breaks if breaks and not is_exact(text, scope) else ():
        if not (moved := _move(text[: found.start()], scope, is_chat)) or not moved.sheet:
            continue
        game, told = moved.sheet.game, text[found.end() :]
        if game.waiting_for in (Wait.CARD, Wait.PURCHASE):
            told = f"card {told}" if game.waiting_for is Wait.CARD else told
            is_bare = yes_or_no(told) is not None  # It may only be a cheer, and with a "!" it is.
            step = (
                None if is_bare and "!" in told else as_a_step(told, replace(scope, sheet=moved.sheet), is_chat=is_chat)
            )
            if step:
                return Step(f"{write_events(moved.events, scope)}; {step.line}", step.is_sure and not is_bare)
    return None


def _move(text: str, scope: Scope, is_chat: bool) -> Update | None:
    """The roll or the card that some words surely tell of."""
    step = figures_in(text, scope.sheet.game, scope, is_chat=is_chat) if scope.sheet else None
    with suppress(MonopolyError):
        heard = read_update(step.line if step else text, scope)
        for update in heard.updates[:1] if not heard.question else ():
            return update if any(isinstance(event, Rolled | Drew) for event in update.events) else None
    return None
