"""Playing a position out many times.

Game number n under a seed always has the same dice and decks. So alternatives can be compared game by game on the
same luck, and no answer depends on how many threads shared the work.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..errors import MonopolyError
from ..position import Position
from .estimate import Estimate
from .layout import ROUND_CAP, STATE_WORDS
from .loading import compiled
from .scenario import Scenario, open_game

MOST_GAMES = 200_000
ONE_POINT = 0.01
BATCH = 2000
CHUNK = 500  # Games in one call of the engine: a few milliseconds, so that threads finish together.


@dataclass(frozen=True)
class Outcomes:
    """A row for each game: the winner's seat, the turns played, and the players left at the end."""

    names: tuple[str, ...]
    rows: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.rows)

    def __add__(self, more: "Outcomes") -> "Outcomes":
        return Outcomes(self.names, np.concatenate([self.rows, more.rows]))

    def wins(self, name: str) -> NDArray[np.float64]:
        return np.asarray(self.rows[:, 0] == self.names.index(name), dtype=np.float64)

    @property
    def chances(self) -> dict[str, Estimate]:
        return {name: Estimate.of(self.wins(name)) for name in self.names}

    @property
    def turns(self) -> NDArray[np.int64]:
        return self.rows[:, 1]

    @property
    def unfinished(self) -> float:
        return float(np.mean(self.rows[:, 2] > 1))


@dataclass(frozen=True)
class Simulator:
    """How to run rollouts.

    `effort` scales the number of games that advice plays. `on_progress` is told of each batch of games as it ends,
    and may raise to stop the work.
    """

    workers: int = os.cpu_count() or 1
    effort: float = 1.0
    seed: int = 0
    on_progress: Callable[[int], None] | None = None

    def scaled(self, games: int) -> int:
        return max(round(games * self.effort), 20)

    def play(self, scenarios: Sequence[Scenario], games: range) -> list[Outcomes]:
        """Each scenario, on the luck of these game numbers."""
        results = np.empty((len(scenarios), len(games), 3), np.int64)
        openings = [_opening(scenario) for scenario in scenarios]

        def play_chunk(which: int, offset: int) -> int:
            tables, rows = openings[which].copy(), results[which, offset : offset + CHUNK]
            words = tables.view(np.int64)
            cap = ROUND_CAP * len(scenarios[which].position.players)
            compiled().play(tables, words, words[:STATE_WORDS].copy(), self.seed, games.start + offset, cap, rows)
            return len(rows)

        pool = ThreadPoolExecutor(self.workers, "monopoly-rollouts")
        try:
            offsets = range(0, len(games), CHUNK)
            for chunk in [pool.submit(play_chunk, n, offset) for n in range(len(scenarios)) for offset in offsets]:
                played = chunk.result()
                if self.on_progress:
                    self.on_progress(played)
        finally:
            pool.shutdown(cancel_futures=True)
        return [Outcomes(scenario.position.names, rows) for scenario, rows in zip(scenarios, results, strict=True)]

    def play_to_a_point(self, scenarios: Sequence[Scenario], margin: Callable[..., float]) -> list[Outcomes]:
        """Play until `margin`, a function of each scenario's outcomes, is within a point, or more at low effort."""
        batch = self.scaled(BATCH)
        outcomes = self.play(scenarios, range(batch))
        while margin(*outcomes) > ONE_POINT / self.effort**0.5:
            more = self.play(scenarios, range(len(outcomes[0]), len(outcomes[0]) + batch))
            outcomes = [old + new for old, new in zip(outcomes, more, strict=True)]
        return outcomes


SIMULATOR = Simulator()


def _opening(scenario: Scenario) -> NDArray[Any]:
    tables = scenario.to_table()
    open_game(tables)
    return tables


@dataclass(frozen=True)
class WinOdds:
    chances: Mapping[str, Estimate]
    games: int
    turns: int  # Played in all.
    length: tuple[int, int, int]  # The quartiles of a game's length, in player-turns.
    unfinished: float  # The share of games that reached the cap, and went to the player worth most.


def win_odds(position: Position, games: int | None = None, simulator: Simulator = SIMULATOR) -> WinOdds:
    """Each player's chance to win: to within a point, or from as many games as are asked for."""
    if games is None:
        (outcomes,) = simulator.play_to_a_point(
            [Scenario(position)], lambda played: max(chance.margin for chance in played.chances.values())
        )
    elif 1 <= games <= MOST_GAMES:
        (outcomes,) = simulator.play([Scenario(position)], range(games))
    else:
        raise MonopolyError(f"I can play from 1 to {MOST_GAMES:,} games.")
    short, middle, long = map(int, np.percentile(outcomes.turns, [25, 50, 75]))
    return WinOdds(
        outcomes.chances, len(outcomes), int(outcomes.turns.sum()), (short, middle, long), outcomes.unfinished
    )
