"""Everyone's chances through a series of positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ..engine import SIMULATOR, Estimate, Scenario, Simulator
from ..position import Position

GAMES_EACH = 8000
GAMES_IN_ALL = 320_000


@dataclass(frozen=True)
class Moment:
    """`change` is from the position before, on the same dice. A player who is not at the table has no chance."""

    chances: Mapping[str, Estimate]
    change: Mapping[str, Estimate]
    unfinished: float

    @property
    def most_moved(self) -> str:
        return max(self.change, key=lambda name: abs(self.change[name].value))


def review(positions: Sequence[Position], simulator: Simulator = SIMULATOR) -> list[Moment]:
    names = list(dict.fromkeys(name for position in positions for name in position.names))
    games = simulator.scaled(min(GAMES_EACH, GAMES_IN_ALL // len(positions)))
    moments, previous = [], None
    for position in positions:
        wins = {name: np.full(games, float(position.names == (name,))) for name in names}
        unfinished = 0.0
        if len(position.players) > 1:
            (outcomes,) = simulator.play([Scenario(position)], range(games))
            unfinished = outcomes.unfinished
            wins |= {name: outcomes.wins(name) for name in position.names}
        change = {name: Estimate.of(wins[name] - (previous or wins)[name]) for name in names}
        moments.append(Moment({name: Estimate.of(wins[name]) for name in names}, change, unfinished))
        previous = wins
    return moments
