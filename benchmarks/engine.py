"""The engine's speed beside a dice-only walk, its start-up times, and its memory."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from statistics import median

import numba
import numpy as np

from benchmarks.field import FRESH
from monopoly_advisor.analysis import Simulator, win_odds

GAMES = 40_000
WALK = 50_000_000


@numba.njit
def dice_only_walk(turns: int) -> int:
    """The least that a turn could cost: two dice from a quick generator, and a count of where they lead."""
    visits, square, state = np.zeros(40, np.int64), 0, np.uint64(1)
    for _ in range(turns):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        bits = np.int64(state >> np.uint64(33))
        square = (square + 2 + bits % 6 + bits // 6 % 6) % 40
        visits[square] += 1
    return visits.argmax()


def seconds(work: Callable[[], object], repeats: int = 5) -> float:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return median(times)


def start_up(cache: str) -> float:
    command = [sys.executable, "-m", "monopoly_advisor.bot", "ask", "/winodds 100 games | hat; dog"]
    env = os.environ | {"XDG_CACHE_HOME": cache, "MONOPOLY_DATA_DIR": cache}
    return seconds(lambda: subprocess.run(command, env=env, check=True, capture_output=True), 1)


def main() -> None:
    turns = win_odds(FRESH, GAMES).turns
    one, two = (turns / seconds(lambda n=n: win_odds(FRESH, GAMES, Simulator(n))) for n in (1, 2))
    print(f"fresh four-player games, one core: {one / 1e6:.2f} million player-turns a second")
    print(f"two cores: {two / 1e6:.2f} million, {two / one:.2f} times as many")
    win_odds(FRESH, 200_000)
    print(f"peak memory after 200,000 games: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    print(f"dice-only walk: {WALK / seconds(lambda: dice_only_walk(WALK)) / 1e6:.0f} million turns a second")
    with tempfile.TemporaryDirectory() as cache:
        print(f"first start, with compiling: {start_up(cache):.1f} s; later starts: {start_up(cache):.1f} s")
    print(f"peak memory while compiling: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
