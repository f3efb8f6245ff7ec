"""Short answers to what a live table is asking. The step that it waits for says what the words can mean."""

import re
from contextlib import suppress

from ...analysis.errors import MonopolyError
from ...analysis.play import Wait
from .answers import MOST_WORDS, Step, answer_in
from .figures import figures_in
from .nouns.line import find_words
from .responses import yes_or_no
from .scope import Scope
from .updates import is_exact, read_update, write_events

_LAST_CLAUSE = re.compile(r"(.*\w)(?:\s*,|,? (?:and|but|so)\b)\s*(\D+)", re.IGNORECASE)


def as_a_step(text: str, scope: Scope, *, is_chat: bool = False) -> Step | None:
    game = scope.sheet.game if scope.sheet else None
    if not (game and game.waiting_for) or re.search(r"[?;\n]", text) or len(text.split()) > 2 * MOST_WORDS:
        return None
    if game.waiting_for in (Wait.ROLL, Wait.CARD) and (step := _move_and_answer(text, scope, is_chat)):
        return step
    if len(text.split()) > MOST_WORDS:
        return None
    if step := figures_in(text, game, scope, is_chat=is_chat):
        return step
    return None if is_exact(text, scope) else answer_in(find_words(text, scope)[0], game)


def _move_and_answer(text: str, scope: Scope, is_chat: bool) -> Step | None:
    """ "sam 4 and 2, the angel, he'll take it". A bare "yes!" there may only be a cheer."""
    parts = _LAST_CLAUSE.fullmatch(text)
    if not (scope.sheet and parts) or yes_or_no(parts[2]) is not None or is_exact(text, scope):
        return None
    move, told = figures_in(parts[1], scope.sheet.game, scope, is_chat=is_chat) or Step(parts[1]), parts[2]
    with suppress(MonopolyError):
        heard = read_update(move.line, scope)
        for update in heard.updates[:1] if not heard.question else ():
            game = update.sheet.game if update.sheet else None
            if game and game.due(Wait.PURCHASE) and (answer := answer_in(find_words(told, scope)[0], game)):
                return answer._replace(line=f"{write_events(update.events, scope)}; {answer.line}")
    return None
