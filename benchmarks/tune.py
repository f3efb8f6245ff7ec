"""Tune the simulated player, by self-play and against the field, and write analysis/engine/tuned.toml.

Wins are noisy, so a direct search would chase luck. Each round instead plays many random variations of the present
style, fits a quadratic to their win rates, and moves towards the top of that surface, which scipy finds.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.field import FIELD, match
from monopoly_advisor.analysis.engine import Simulator, Style

RESULT = Path(__file__).parent.parent / "analysis" / "engine" / "tuned.toml"
SEED = 1  # The arena confirms the result on another.
SELF_PLAY_WEIGHT = 0.7
# The lowest, the highest, and how far one round looks. Left free, self-play drifts into habits that no table has:
# holding out for ever larger gains in trades, and bidding less for a set's last deed than for any other.
RANGES = {
    "reserve": (0, 400, 50),
    "caution": (0.4, 6, 0.6),
    "dread": (0, 0.6, 0.08),
    "shopping": (0, 800, 100),
    "waiting": (0, 1200, 120),
    "in_range": (0.2, 3, 0.4),
    "bid": (1, 1.5, 0.2),
    "bid_to_block": (1.5, 4, 0.4),
    "bid_for_set": (1.6, 5, 0.5),
    "thrift": (0, 1.5, 0.4),
    "leverage": (0.1, 3, 0.4),
    "past_three": (0.2, 1, 0.3),
    "hoard": (3, 20, 4),
    "jail_fear": (5, 60, 8),
    "edge": (0, 0.04, 0.008),
    "base_income": (3, 80, 5),
    "base_funds": (100, 4000, 300),
    "foresight": (-500, 800, 150),
    "patience": (0, 0.8, 0.1),
    "one_short": (0, 0.8, 0.08),
    "foothold": (0, 0.4, 0.04),
}
LOW, HIGH, REACH = np.array(list(RANGES.values()), dtype=float).T
UNTUNED = np.array([getattr(Style(), name) for name in RANGES], dtype=float)


def style_at(point: np.ndarray) -> Style:
    return replace(Style(), **dict(zip(RANGES, point.tolist(), strict=True)))


def score(style: Style, incumbent: Style, games: int, simulator: Simulator) -> float:
    own = match(style, incumbent, range(games), simulator).mean()
    field = np.mean([match(style, rival, range(games // 12), simulator).mean() for rival in FIELD.values()])
    return float(SELF_PLAY_WEIGHT * own + (1 - SELF_PLAY_WEIGHT) * field)


def terms(offsets: np.ndarray) -> np.ndarray:
    return np.concatenate([np.ones_like(offsets[..., :1]), offsets, offsets**2], axis=-1)


def improve(centre: np.ndarray, number: int, samples: int, games: int, workers: int) -> np.ndarray:
    lowest, highest = np.maximum((LOW - centre) / REACH, -1), np.minimum((HIGH - centre) / REACH, 1)
    offsets = np.random.default_rng([SEED, number]).uniform(lowest, highest, (samples, len(RANGES)))
    scores = [
        score(style_at(centre + offset * REACH), style_at(centre), games, Simulator(workers, seed=seed))
        for seed, offset in enumerate(offsets, SEED * 10**6 + number * samples)
    ]
    surface = np.linalg.lstsq(terms(offsets), scores)[0]
    # The penalties damp each step, and draw a parameter back to its untuned value unless the games hold it elsewhere.
    home = (UNTUNED - centre) / REACH
    top = minimize(
        lambda x: 100 * (0.003 * x @ x + 0.0004 * (x - home) @ (x - home) - terms(x) @ surface),
        np.zeros(len(RANGES)),
        bounds=list(zip(lowest, highest, strict=True)),
    )
    print(f"round {number}: score {surface[0]:.3f}, expected next {terms(top.x) @ surface:.3f}", flush=True)
    return centre + top.x * REACH


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("rounds", 10), ("samples", 320), ("games", 1920), ("workers", 2)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    centre = UNTUNED
    for number in range(options.rounds):
        centre = improve(centre, number, options.samples, options.games, options.workers)
        lines = [f"{name} = {round(value, 4):g}\n" for name, value in zip(RANGES, centre, strict=True)]
        RESULT.write_text("# Written by benchmarks/tune.py. style.py explains each figure.\n" + "".join(lines))


if __name__ == "__main__":
    main()
