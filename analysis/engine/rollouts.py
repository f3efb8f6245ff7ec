"""Playing a position many times: to the end, or for a few rounds and then to the evaluator.

Game number n under a seed always has the same dice and decks. So alternatives can be compared game by game on the
same luck, and no answer depends on how many threads shared the work.
"""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import repeat
from math import ceil, inf
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..errors import MonopolyError
from ..position import Position
from .batch import NO_NET
from .estimate import Estimate
from .evaluator import glance_at, net, was_trained_on
from .layout import ROUND_CAP
from .scenario import Scenario

MOST_GAMES = 200_000
ONE_POINT = 0.01
NEAR_ENOUGH = 0.013  # For short rollouts, where less luck would be lost in the evaluator's own error.
BATCH = 1000
CHUNK = 500  # The most in one call of the engine: a few milliseconds, so that threads finish together.
ROUNDS = 8  # In a short rollout. benchmarks/evaluator.py measures the error that each length leaves.
WORTH = 550  # The evaluator errs about as much as playing the rest of the game so many times would.
SAVING = 6  # About so many whole games tell as much as one short rollout.
JUDGING = 100  # The turns that could be played while the evaluator looks at one seat.
MOST_COST = 8_000_000  # One answer's budget, in turns, so that it takes about as long from any position.
SAMPLE = 200  # Whole games, to tell how long the game may last.

Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Outcomes:
    """A row for each game: the winner's seat, the turns played, and the players left at the end.

    Short rollouts have every seat's `shares` of each win, and their winner is the favourite. They are `worth` so many
    games at most in a margin.
    """

    names: tuple[str, ...]
    rows: NDArray[np.int64]
    shares: NDArray[np.float64] | None = None
    worth: float = inf

    def __len__(self) -> int:
        return len(self.rows)

    def __add__(self, more: "Outcomes") -> "Outcomes":
        return _joined([self, more])

    def repeated(self, times: int) -> "Outcomes":
        shares = None if self.shares is None else self.shares.repeat(times, axis=0)
        return replace(self, rows=self.rows.repeat(times, axis=0), shares=shares)

    def wins(self, name: str) -> NDArray[np.float64]:
        seat = self.names.index(name)
        return np.asarray(self.rows[:, 0] == seat if self.shares is None else self.shares[:, seat], np.float64)

    @property
    def chances(self) -> dict[str, Estimate]:
        return {name: Estimate.of(self.wins(name), self.worth) for name in self.names}

    def gains_over(self, before: "Outcomes") -> dict[str, Estimate]:
        """Game by game, on the same luck."""
        return {name: Estimate.of(self.wins(name) - before.wins(name)[: len(self)], self.worth) for name in self.names}

    @property
    def turns(self) -> NDArray[np.int64]:
        return self.rows[:, 1]

    @property
    def cost(self) -> int:
        """The time that they took, in turns."""
        return int(self.turns.sum()) + (0 if self.shares is None else JUDGING * self.shares.size)

    @property
    def unfinished(self) -> float:
        return float(np.mean(self.rows[:, 2] > 1))


@dataclass(frozen=True)
class Simulator:
    """How to run rollouts.

    `effort` scales the number of games that advice plays. `on_progress` is told of each batch of games as it ends,
    in any thread, and may raise to stop the work. Advice stops a game after so many `rounds` and takes the evaluator's
    chances. With None it plays whole games. With 0 it plays nothing, and its margins are too narrow.
    """

    workers: int = os.cpu_count() or 1
    effort: float = 1.0
    seed: int = 0
    on_progress: Callable[[int], None] | None = None
    rounds: int | None = ROUNDS
    memory: dict[Hashable, Outcomes] | None = field(default=None, compare=False, repr=False)

    def remembering(self) -> "Simulator":
        """One that plays no scenario twice on the same luck. It is for a single answer, since it forgets nothing."""
        return self if self.memory is not None else replace(self, memory={})

    def scaled(self, games: int) -> int:
        return max(round(games * self.effort), 20)

    def suited_to(self, *scenarios: Scenario) -> "Simulator":
        """Itself if the evaluator was trained on them all, and otherwise one that plays whole games."""
        return self if all(map(was_trained_on, scenarios)) else replace(self, rounds=None)

    def as_sure_as(self, games: int) -> int:
        """How many rollouts stand in for so many whole games, at this effort."""
        return self.scaled(games if self.rounds is None else games // SAVING)

    def in_the_time_of(self, rollouts: int) -> int:
        """How many to play for so many short ones, where whole games that were as sure would take too long."""
        return self.scaled(rollouts * (2 if self.rounds is None else 1))

    def play(self, scenarios: Sequence[Scenario], games: range) -> list[Outcomes]:
        """Whole games of each scenario, on the luck of these game numbers."""
        return self._run(scenarios, games, ROUND_CAP, NO_NET)

    def look_ahead(self, scenarios: Sequence[Scenario], games: range) -> list[Outcomes]:
        """The same, stopped after `rounds` unless adrift. The simulator must be `suited_to` the scenarios."""
        if self.rounds is None:
            return self.play(scenarios, games)
        if self.rounds:
            return self._run(scenarios, games, self.rounds, net())
        return [each.repeated(len(games)) for each in self._run(scenarios, range(1), 0, net())]

    def play_to_a_point(self, scenarios: Sequence[Scenario], margin: Callable[..., float]) -> list[Outcomes]:
        """Look ahead until `margin`, a function of each scenario's outcomes, has about a point from the luck alone."""
        suited = self.suited_to(*scenarios)
        batch = suited.as_sure_as(BATCH)
        goal = (ONE_POINT if suited.rounds is None else NEAR_ENOUGH) / self.effort**0.5
        outcomes = suited.look_ahead(scenarios, range(batch))
        while (over := margin(*(replace(each, worth=inf) for each in outcomes)) / goal) > 1:
            done = len(outcomes[0])
            affordable = done * self.scaled(MOST_COST) / sum(each.cost for each in outcomes) if suited.rounds else inf
            if affordable < done + batch // 4:
                break
            wanted = min(max(round(done * over**2), done + batch // 4), affordable)
            more = suited.look_ahead(scenarios, range(done, int(wanted)))
            outcomes = [old + new for old, new in zip(outcomes, more, strict=True)]
        return outcomes

    def never_ending(self, scenario: Scenario, played: Outcomes) -> float:
        """The share of whole games that reach the cap, which short rollouts do not show."""
        return (played if played.shares is None else self.sample(scenario)).unfinished

    def sample(self, scenario: Scenario) -> Outcomes:
        """A few whole games, for how long they last and how many never end."""
        return self.play([scenario], range(self.scaled(SAMPLE)))[0]

    def side_by_side(self, work: Callable[[Item, "Simulator"], Result], items: Iterable[Item]) -> list[Result]:
        """Small jobs, each on one worker, so that one is set up while another's games are played."""
        with self._mapping() as each:
            return list(each(work, items, repeat(replace(self, workers=1))))

    @contextmanager
    def _mapping(self) -> Iterator[Callable[..., Iterator[Any]]]:
        pool = ThreadPoolExecutor(self.workers, "monopoly-rollouts")
        try:
            yield pool.map if self.workers > 1 else map
        finally:
            pool.shutdown(cancel_futures=True)

    def _run(
        self, scenarios: Sequence[Scenario], games: range, rounds: int, weights: NDArray[np.void]
    ) -> list[Outcomes]:
        memory, luck = {} if self.memory is None else self.memory, (self.seed, games, rounds, len(weights))
        fresh = [each for each in dict.fromkeys(scenarios) if (each, luck) not in memory]
        for scenario, played in zip(fresh, self._share_out(fresh, games, rounds, weights), strict=True):
            memory[scenario, luck] = played
        return [memory[each, luck] for each in scenarios]

    def _share_out(
        self, scenarios: Sequence[Scenario], games: range, rounds: int, weights: NDArray[np.void]
    ) -> list[Outcomes]:
        count = max(len(games), 1)  # No games are one empty chunk.
        threads = 1 if len(scenarios) > 2 * self.workers else self.workers  # For each scenario.
        size = ceil(count / threads / ceil(count / threads / CHUNK))

        def play_chunk(job: tuple[Scenario, int]) -> Outcomes:
            scenario, offset = job
            names, chunk = scenario.position.names, games[offset : offset + size]
            shares, ends = scenario.opening.play(
                chunk, rounds * len(names), self.seed, weights, last=ROUND_CAP * len(names)
            )
            rows = np.column_stack([shares.argmax(axis=1), ends])
            return Outcomes(names, rows, shares, WORTH) if len(weights) else Outcomes(names, rows)

        offsets, played = range(0, count, size), []
        with self._mapping() as each:
            for chunk in each(play_chunk, [(scenario, offset) for scenario in scenarios for offset in offsets]):
                played.append(chunk)
                if self.on_progress:
                    self.on_progress(len(chunk))
        return [_joined(played[first : first + len(offsets)]) for first in range(0, len(played), len(offsets))]


SIMULATOR = Simulator()


def _joined(chunks: Sequence[Outcomes]) -> Outcomes:
    rows, shares = [each.rows for each in chunks], [each.shares for each in chunks if each.shares is not None]
    return replace(chunks[0], rows=np.concatenate(rows), shares=np.concatenate(shares) if shares else None)


@dataclass(frozen=True)
class WinOdds:
    chances: Mapping[str, Estimate]
    games: int
    turns: int  # Played in all.
    length: tuple[int, int, int]  # The quartiles of a game's length, in player-turns.
    unfinished: float  # The share of games that reached the cap, and went to the player worth most.
    whole_games: bool = True  # Or else the chances are from short rollouts.


def win_odds(position: Position, games: int | None = None, simulator: Simulator = SIMULATOR) -> WinOdds:
    """Each player's chance to win: from short rollouts, or from as many whole games as are asked for."""
    scenario = Scenario(position)
    if games is None:
        (outcomes,) = simulator.play_to_a_point(
            [scenario], lambda played: max(chance.margin for chance in played.chances.values())
        )
    elif 1 <= games <= MOST_GAMES:
        (outcomes,) = simulator.play([scenario], range(games))
    else:
        raise MonopolyError(f"I can play from 1 to {MOST_GAMES:,} games.")
    whole = outcomes if outcomes.shares is None else simulator.sample(scenario)
    short, middle, long = map(int, np.percentile(whole.turns, [25, 50, 75]))
    return WinOdds(
        outcomes.chances,
        len(outcomes),
        int(outcomes.turns.sum()),
        (short, middle, long),
        whole.unfinished,
        whole is outcomes,
    )


def evaluate(position: Position) -> dict[str, float]:
    """Each player's chance at once, with no rollouts. Where the evaluator was not trained, it takes whole games."""
    scenario = Scenario(position)
    if len(position.players) == 1:
        return dict.fromkeys(position.names, 1.0)
    if not was_trained_on(scenario):
        return {name: chance.value for name, chance in win_odds(position).chances.items()}
    return glance_at(position)
