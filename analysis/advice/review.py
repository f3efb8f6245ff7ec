"""Everyone's chances through a series of positions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf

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
    simulator = simulator.suited_to(*map(Scenario, positions))
    games = simulator.as_sure_as(min(GAMES_EACH, GAMES_IN_ALL // len(positions)))
    moments, previous, worth = [], None, inf
    for position in positions:
        wins = {name: np.full(games, float(position.names == (name,))) for name in names}
        unfinished = 0.0
        if len(position.players) > 1:
            (outcomes,) = simulator.look_ahead([scenario := Scenario(position)], range(games))
            unfinished, worth = simulator.never_ending(scenario, outcomes), outcomes.worth
            wins |= {name: outcomes.wins(name) for name in position.names}
        change = {name: Estimate.of(wins[name] - (previous or wins)[name], worth) for name in names}
        moments.append(Moment({name: Estimate.of(wins[name], worth) for name in names}, change, unfinished))
        previous = wins
    return moments
