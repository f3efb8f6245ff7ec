"""/puzzle: a position with one clearly best answer."""

import random
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import lru_cache, partial

from ...analysis.advice.puzzles import Kind, Puzzle, find_puzzle
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reading.puzzle import Wanted, read_puzzle
from ..reply import Reply
from ..storage import answers_to, save_answer
from ..wording import puzzle as say
from .ask import Ask, Simulation


def run(ask: Ask) -> Simulation:
    wanted, today = read_puzzle(ask.text), datetime.now(UTC).date().toordinal()
    number = wanted.number if wanted.number is not None else random.randrange(today) if wanted.is_another else today
    ask.understood.append(f"/puzzle {wanted.kind or ''} {number}")
    return Simulation(partial(_pose, ask, wanted._replace(number=number), number == today and not wanted.kind), ())


@lru_cache(maxsize=64)
def _puzzle(number: int, kind: str | None, workers: int) -> Puzzle:
    return find_puzzle(number, Kind(kind) if kind else None, Simulator(workers))


def _pose(ask: Ask, wanted: Wanted, is_the_days: bool, simulator: Simulator) -> Iterator[Reply]:
    puzzle = _puzzle(wanted.number or 0, wanted.kind, simulator.workers)
    posed = say.Posed(puzzle, f"{wanted.kind or ''} {wanted.number}".strip(), is_the_days)
    if wanted.check not in (None, posed.check):
        raise ReadingError("That puzzle is from before an upgrade, and I no longer have it.", examples=["/puzzle"])
    if wanted.answer is not None and not 1 <= wanted.answer <= len(puzzle.chances):
        raise ReadingError(f"That puzzle has {len(puzzle.chances)} answers.")
    with ask.database.transaction(writing=wanted.answer is not None) as db:
        if wanted.answer:
            save_answer(db, ask.request, posed.check, wanted.answer)
        answers = answers_to(db, ask.request.channel, posed.check)
    question = say.question(posed, list(answers.values()))
    yield say.verdict(posed, wanted.answer, answers[ask.request.author.id], question) if wanted.answer else question
