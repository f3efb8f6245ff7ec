"""Every seat's chance at once, from a small net that `benchmarks/train_evaluator.py` teaches from whole games."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from ..board import EDITIONS, Edition, Trading, load_edition
from ..position import Position
from .batch import Batch
from .layout import NET
from .loading import compiled
from .scenario import Scenario

# The most that it was trained on.
MOST_CASH, MOST_POT, MOST_SEED = 10_000, 3000, 1000
CACHE_LINE = 64


@cache
def net() -> NDArray[np.void]:
    """Stored at half precision. In memory it starts on a cache line, where vector instructions read it faster."""
    room = np.empty(NET.itemsize + CACHE_LINE, np.uint8)
    weights = room[-room.ctypes.data % CACHE_LINE :][: NET.itemsize]
    with files(__package__).joinpath("weights.npy").open("rb") as file:
        weights.view(np.float32)[:] = np.load(file)
    return weights.view(NET)


def was_trained_on(scenario: Scenario) -> bool:
    """Tuned players who trade, with no agreements and ordinary sums, on a shipped board under any names."""
    position = scenario.position
    return (
        not (scenario.styles or position.agreements)
        and position.rules.trading is not Trading.NEVER
        and sum(sorted(player.cash for player in position.players)[-2:]) <= MOST_CASH  # So too after any deal.
        and position.jackpot <= MOST_POT
        and position.rules.jackpot_seed <= MOST_SEED
        and _has_shipped_figures(position.edition)
    )


def glance(batch: Batch, workers: int = 1) -> NDArray[np.float64]:
    """The net's chances: a row for each state, and a column for each seat."""
    if workers == 1:
        return batch.open().play(range(len(batch.states)), 0, net=net())[0]
    with ThreadPoolExecutor(workers, "monopoly-glances") as pool:
        shares = [replace(batch, states=states) for states in np.array_split(batch.states, workers)]
        return np.concatenate(list(pool.map(glance, shares)))


def glance_at(position: Position) -> dict[str, float]:
    """The net's chances on any position. It knows nothing of agreements, or of tables that never trade."""
    return dict(zip(position.names, glance(Batch.of(Scenario(position).to_table()))[0].tolist(), strict=True))


def appraise(batch: Batch) -> NDArray[np.float64]:
    """The same by the simulated players' own estimate, which is rougher, but holds on any board."""
    seats = batch.tables[0]["seats"]
    deeds, cash = (batch.states[field][:, :seats].flatten() for field in ("deeds", "cash"))
    strengths = np.empty(len(cash))
    compiled().appraise(batch.tables, 0, deeds, cash, strengths)
    rows = strengths.reshape(-1, seats)
    return np.asarray(rows / rows.sum(axis=1, keepdims=True))


@lru_cache(maxsize=64)
def _has_shipped_figures(edition: Edition) -> bool:
    return any(edition.figures == load_edition(code).figures for code in EDITIONS)
