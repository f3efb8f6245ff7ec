"""Where nothing known settles a point, every option is tried, and those that turn out illegal drop away."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ....analysis.errors import IllegalError, MonopolyError
from ..errors import ReadingError

MOST_BRANCHES = 20  # What fits under a reply as buttons.
Value = TypeVar("Value")


class _UndecidedError(Exception):
    def __init__(self, question: str, options: int) -> None:
        self.question, self.options = question, options


class Choices:
    """Gives the answers that it was told to, and stops the work at the first question past them."""

    def __init__(self, answers: Sequence[int] = ()) -> None:
        self._answers = answers
        self.made: list[tuple[str, str]] = []  # Each question, and the label of its answer.

    def choose(self, question: str, options: Mapping[str, Value]) -> Value:
        """`options` go by label, the likeliest first."""
        if len(options) == 1:
            return next(iter(options.values()))
        if len(self.made) == len(self._answers):
            raise _UndecidedError(question, len(options))
        label = list(options)[self._answers[len(self.made)]]
        self.made.append((question, label))
        return options[label]


@dataclass(frozen=True)
class Branch(Generic[Value]):
    value: Value
    made: Sequence[tuple[str, str]]
    is_forced: bool = False  # Another run of answers failed only for want of cash, so it may be what was meant.


def branches(work: Callable[[Choices], Value], most: int = MOST_BRANCHES) -> list[Branch[Value]]:
    """What the work gives under each run of answers. If none is legal, the first refusal is raised."""
    found, refusals, questions = list[Branch[Value]](), list[MonopolyError](), list[str]()
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        if len(found) + len(waiting) > most or len(refusals) > most:
            raise ReadingError(f"That leaves too much open. {questions[0]}")
        answers = waiting.pop()
        try:
            choices = Choices(answers)
            found.append(Branch(work(choices), choices.made))
        except _UndecidedError as undecided:
            questions.append(undecided.question)
            waiting += [(*answers, option) for option in reversed(range(undecided.options))]
        except MonopolyError as error:
            refusals.append(error)
    if not found:
        raise refusals[0] if refusals else ReadingError(questions[0])
    is_forced = any(map(is_only_unaffordable, refusals))
    return [replace(each, is_forced=is_forced) for each in found]


def is_only_unaffordable(refusal: MonopolyError | None) -> bool:
    """Players do try such things, so that is no reason to think that they meant something else."""
    return isinstance(refusal, IllegalError) and refusal.rule in ("not_enough_cash", "debt")


def told_apart(found: Sequence[Branch[Value]]) -> tuple[str, list[str]]:
    """The first question on which some branches differ, and a label for each branch."""
    common = set(found[0].made).intersection(*(branch.made for branch in found))
    own = [[each for each in branch.made if each not in common] for branch in found]
    labels = [", ".join(label for _, label in made) for made in own]
    return next(question for made in own for question, _ in made), labels
