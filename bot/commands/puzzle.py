"""/puzzle: a position with one clearly best answer."""

import random
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from functools import partial

from ...analysis.advice.puzzles import Kind, Puzzle, find_puzzle
from ...analysis.board import Edition, load_edition
from ...analysis.engine import Simulator
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.puzzle import Wanted, read_puzzle
from ..reply import Reply
from ..storage import answers_to, save_answer
from ..wording import puzzle as say
from .ask import Ask
from .outcomes import Simulation

MOST_KEPT = 64
_found: dict[tuple[int | None, str | None], Puzzle] = {}  # So that an answer waits for no simulation.


def run(ask: Ask) -> Reply | Simulation:
    wanted, today = read_puzzle(ask.text), datetime.now(UTC).date().toordinal()
    sheet, edition = (channel := ask.channel()).sheet, channel.edition
    if ask.chatty and wanted.is_another and "puz" not in ask.text.lower() and sheet and not sheet.game.winner:
        raise AmbiguousError("Another puzzle?", [Reading("Another puzzle", "another")])  # It may be another house.
    if wanted.number is None:
        wanted = wanted._replace(number=random.randrange(today) if wanted.is_another else today)
    ask.understood.append(f"/puzzle {wanted.kind or ''} {wanted.number}")
    ask.boards.append(board := edition if edition.figures == load_edition().figures else load_edition())
    pose = partial(_pose, ask, wanted, board, wanted.number == today and not wanted.kind)
    if puzzle := _found.get((wanted.number, wanted.kind)):
        return pose(puzzle)
    return Simulation(partial(_find, wanted, pose), ())


def _find(wanted: Wanted, pose: Callable[[Puzzle], Reply], simulator: Simulator) -> Iterator[Reply]:
    key, kind = (wanted.number, wanted.kind), Kind(wanted.kind) if wanted.kind else None
    puzzle = _found[key] = _found.get(key) or find_puzzle(wanted.number or 0, kind, Simulator(simulator.workers))
    if len(_found) > MOST_KEPT:
        del _found[next(iter(_found))]
    yield pose(puzzle)


def _pose(ask: Ask, wanted: Wanted, board: Edition, is_the_days: bool, puzzle: Puzzle) -> Reply:
    posed = say.Posed.of(puzzle, f"{wanted.kind or ''} {wanted.number}".strip(), is_the_days).on(board)
    if wanted.check not in (None, posed.check):
        raise ReadingError("That puzzle is from before an upgrade, and I no longer have it.", examples=["/puzzle"])
    if wanted.answer is not None and not 1 <= wanted.answer <= len(puzzle.chances):
        raise ReadingError(f"That puzzle has {len(puzzle.chances)} answers.")
    with ask.database.transaction(writing=wanted.answer is not None) as db:
        if wanted.answer:
            save_answer(db, ask.request, posed.check, wanted.answer)
        answers = answers_to(db, ask.request.channel, posed.check)
    question = say.question(posed, list(answers.values()))
    return say.verdict(posed, wanted.answer, answers[ask.request.author.id], question) if wanted.answer else question
