"""Prices to try, and the noisy chances that were measured at them."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import isotonic_regression

from ..board import Edition

EVERY_PRICE = 800  # Rungs enough to miss no round price that a table would name.


def round_sum(edition: Edition) -> int:
    """What prices are rounded to: $10 on the usual board."""
    return max(edition.salary // 20, 1)


def ladder(edition: Edition, low: int, high: int, rungs: int = EVERY_PRICE) -> NDArray[np.int64]:
    """Both ends, and round prices between. Most are small beside a rich player's cash, so they are closer near 0."""
    scale, unit = 3 * max(edition.salary, 1), round_sum(edition)
    prices = scale * np.sinh(np.linspace(np.arcsinh(low / scale), np.arcsinh(high / scale), rungs)[1:-1])
    return np.unique(np.clip([low, *(unit * np.round(prices / unit)), high], low, high)).astype(np.int64)


def falling(rows: NDArray[np.float64], column: int = 0, games: Sequence[int] = ()) -> NDArray[np.float64]:
    """Rows by rising price, averaged wherever luck made one column rise, since paying more never helps."""
    weights = np.array(games or [1] * len(rows), float)
    blocks = isotonic_regression(rows[:, column], weights=weights, increasing=False).blocks
    means = [np.average(rows[start:stop], axis=0, weights=weights[start:stop]) for start, stop in pairwise(blocks)]
    return np.repeat(means, np.diff(blocks), axis=0)
