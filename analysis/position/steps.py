"""The steps that a player takes with their own deeds."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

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
