"""Short answers to what a live table is asking. The step that it waits for says what the words can mean."""

import re
from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play import Wait
from ...analysis.play.events import Correction, Paid
from .answers import MOST_WORDS, Step, answer_in
from .auction import result_in
from .figures import breaks_in, figures_in
from .nouns.line import find_words
from .responses import yes_or_no
from .scope import Scope
from .updates import Update, is_exact, read_update, write_events

MOST_BREAKS = 4


def as_a_step(text: str, scope: Scope, *, is_chat: bool = False) -> Step | None:
    game = scope.sheet.game if scope.sheet else None
    if not (game and game.waiting_for) or re.search(r"[?;\n]", text) or len(text.split()) > 2 * MOST_WORDS:
        return None
    if game.waiting_for in (Wait.ROLL, Wait.CARD):  # What follows a move is seldom idle.
        return _several(text, scope, is_chat) or _one(text, scope, is_chat)
    return _one(text, scope, is_chat) or _several(text, scope, is_chat)


def _one(text: str, scope: Scope, is_chat: bool) -> Step | None:
    if not scope.sheet or len(text.split()) > MOST_WORDS:
        return None
    game, words = scope.sheet.game, find_words(text, scope)[0]
    if step := figures_in(text, game, scope, is_chat=is_chat):
        return step
    if game.waiting_for is Wait.AUCTION:
        return result_in(words, game.dues[0].square) if is_chat or not is_exact(text, scope) else None
    return None if is_exact(text, scope) else answer_in(words, game)


def _several(text: str, scope: Scope, is_chat: bool) -> Step | None:
    """ "sam 6, chance says nearest railroad, he buys it": each part answers what the part before has led to."""
    breaks = breaks_in(find_words(text, scope)[0])[:MOST_BREAKS]
    for place in breaks if breaks and not is_exact(text, scope) else ():
        first, rest = text[:place].strip(" ,.!"), re.sub(r"^(?:and|but|so) ", "", text[place:], flags=re.IGNORECASE)
        step = _one(first, scope, is_chat)
        if not (done := _surely(step.line if step else first, scope)) or not done.sheet:
            continue
        paid = [(each.event, False) for each in done.effects if isinstance(each.event, Paid)]
        after, line = (
            replace(scope, sheet=done.sheet, reported=(*paid, *scope.reported)),
            write_events(done.events, scope),
        )
        is_sure = not step or (step.is_sure and yes_or_no(first) is None)
        if more := _following(rest, after, is_chat):
            return Step(f"{line}; {more.line}", is_sure and more.is_sure)
        if (echo := _read(rest, after)) and echo.repeats and not echo.events:  # "…, got my 200"
            return Step(line, is_sure)
    return None


def _following(text: str, scope: Scope, is_chat: bool) -> Step | None:
    """What finishes a turn. A bare yes may only be a cheer, and with a "!" it is."""
    game, is_bare = scope.sheet and scope.sheet.game, yes_or_no(text) is not None
    if not (game and game.due(Wait.CARD, Wait.PURCHASE, Wait.AUCTION)) or (is_bare and "!" in text):
        return None
    step = as_a_step(f"card {text}" if game.due(Wait.CARD) else text, scope, is_chat=is_chat)
    return step and Step(step.line, step.is_sure and not is_bare)


def _read(line: str, scope: Scope) -> Update | None:
    with suppress(MonopolyError):
        heard = read_update(line, scope)
        return heard.updates[0] if heard.updates and not heard.question else None
    return None


def _surely(line: str, scope: Scope) -> Update | None:
    """The play that some words tell of."""
    update = _read(line, scope)
    return update if update and update.events and not isinstance(update.events[0], Correction) else None
