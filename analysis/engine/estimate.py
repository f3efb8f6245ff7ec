"""A simulated figure, which never comes without its margin."""

from dataclasses import dataclass
from math import inf, sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

Z = 1.96


@dataclass(frozen=True)
class Estimate:
    """`value`, give or take `margin`, 95 times in 100."""

    value: float
    margin: float

    @classmethod
    def of(cls, games: NDArray[Any], worth: float = inf) -> "Estimate":
        """The mean over games. As in Wilson's interval, games that all agree still leave some doubt.

        A score between 0 and 1 is the evaluator's guess at the rest of a game. Its guesses are `worth` so many games at
        most, however many are played.
        """
        scores = np.asarray(games, dtype=np.float64)
        luck = (scores.var() + Z**2 / (4 * len(scores))) / len(scores)
        unplayed = np.mean(abs(scores) * abs(1 - abs(scores)))  # The variance that playing on would have added.
        return cls(float(scores.mean()), Z * sqrt(luck + unplayed / worth))

    @property
    def sign(self) -> int:
        """1 or -1 when clear of zero, and 0 when it is too close to call."""
        return (self.value > self.margin) - (self.value < -self.margin)
