"""The steps that a player takes with their own deeds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

from ..board import Edition
from .position import Position


class Action(StrEnum):
    BUILD = "build"
    SELL = "sell"
    MORTGAGE = "mortgage"
    UNMORTGAGE = "unmortgage"


@dataclass(frozen=True)
class PlanStep:
    action: Action
    square: int


def follow(position: Position, steps: Iterable[PlanStep]) -> Position:
    for step in steps:
        position = getattr(position, step.action)(step.square)
    return position


def runs_in(edition: Edition, steps: Iterable[PlanStep]) -> list[list[PlanStep]]:
    """Runs of like steps. Each set's buildings are a run of their own.

    What raises cash comes first, and sets keep their order, since hotels give houses back.
    """
    order = (Action.SELL, Action.MORTGAGE, Action.UNMORTGAGE, Action.BUILD)

    def kind(step: PlanStep) -> tuple[Action, object]:
        return step.action, edition[step.square].group if step.action in (Action.BUILD, Action.SELL) else None

    return [list(alike) for _, alike in groupby(sorted(steps, key=lambda step: order.index(step.action)), kind)]


def runs_of(position: Position, steps: Iterable[PlanStep]) -> Iterator[tuple[list[PlanStep], Position]]:
    """Each of those runs, with the position after it."""
    for run in runs_in(position.edition, steps):
        position = follow(position, run)
        yield run, position
