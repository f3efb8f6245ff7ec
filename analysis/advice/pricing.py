"""Finding the price at which a noisy gain crosses zero."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import isotonic_regression

ROUND_TO = 5
GRID = 7


class PriceCurve:
    """Gains measured at some prices from `low` to `high`. `measure` takes a price and a number of games."""

    def __init__(self, measure: Callable[[int, int], Sequence[float]], low: int, high: int, games: int) -> None:
        self._measure, self.low, self.high = measure, low, high
        self._points: dict[int, tuple[int, Sequence[float]]] = {}
        # Most prices are small beside a rich player's cash, so the grid is finer near zero.
        ends = np.arcsinh(np.array([low, high]) / 300)
        for price in 300 * np.sinh(np.linspace(ends[0], ends[1], GRID)):
            self._sample(round(price), games)

    def crossing(self, weights: Sequence[float], refinements: Sequence[int] = ()) -> int:
        """Where the weighted gains, which fall as the price rises, reach zero; or the end of the range nearest to it.

        Each refinement plays that many games at the best estimate so far.
        """
        for games in refinements:
            self._sample(self._estimate(weights), games)
        return self._estimate(weights)

    def _sample(self, price: int, games: int) -> None:
        if games > self._points.get(price, (0,))[0]:
            self._points[price] = (games, self._measure(price, games))

    def _estimate(self, weights: Sequence[float]) -> int:
        prices = sorted(self._points)
        games, gains = zip(*(self._points[price] for price in prices), strict=True)
        falling = isotonic_regression(np.dot(gains, weights), weights=games, increasing=False).x
        if not falling.any():
            return min(max(0, self.low), self.high)  # Cash makes no difference.
        price = np.interp(0, -falling, prices)
        if price in (self.low, self.high):
            return int(price)
        return min(max(ROUND_TO * round(float(price) / ROUND_TO), self.low), self.high)
