"""The steps that a player takes with their own deeds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby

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


def runs_of(position: Position, steps: Iterable[PlanStep]) -> Iterator[tuple[list[PlanStep], Position]]:
    """Runs of like steps, each with the position after it. Each set's buildings are a run of their own.

    What raises cash comes first, and sets keep their order, since hotels give houses back.
    """
    edition, order = position.edition, (Action.SELL, Action.MORTGAGE, Action.UNMORTGAGE, Action.BUILD)
    steps = sorted(steps, key=lambda step: order.index(step.action))

    def kind(step: PlanStep) -> tuple[Action, object]:
        return step.action, edition[step.square].group if step.action in (Action.BUILD, Action.SELL) else None

    for _, alike in groupby(steps, kind):
        position = follow(position, run := list(alike))
        yield run, position
