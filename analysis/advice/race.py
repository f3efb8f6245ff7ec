"""The shape of every decision: play each option out on the same dice, and drop the clear losers early."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..engine import Estimate, Outcomes, Scenario, Simulator
from ..engine.rollouts import MOST_COST

Option = TypeVar("Option")

FIRST_HEAT = 1000
MOST_GAMES_EACH = 48_000
CLEARLY = 1.3  # In margins. An option is looked at several times, so dropping it takes more than one.


@dataclass(frozen=True)
class Ranked(Generic[Option]):
    """`cost` is how far the option falls short of the best, on the same dice. `unfinished` is of the best's games."""

    option: Option
    score: Estimate
    cost: Estimate
    unfinished: float


def race(
    options: Mapping[Option, Sequence[Scenario]],
    score: Callable[[Option, Sequence[Outcomes]], NDArray[np.float64]],
    simulator: Simulator,
    keep: int = 1,
) -> list[Ranked[Option]]:
    """The options, best first, racing until `keep` are left or the budget is spent.

    List the usual choice first: it wins unless the leader is clearly better.
    """
    simulator = simulator.suited_to(*(scenario for each in options.values() for scenario in each))
    scores, last = {option: np.empty(0) for option in options}, dict[Option, list[Outcomes]]()
    running, games, turns = list(options), range(simulator.as_sure_as(FIRST_HEAT)), 0
    budget = simulator.scaled(MOST_COST)

    def behind(option: Option, leader: Option, worth: float = inf) -> Estimate:
        shared = len(scores[option])
        return Estimate.of(scores[leader][:shared] - scores[option], worth)

    while games:
        played = iter(simulator.look_ahead([scenario for option in running for scenario in options[option]], games))
        heat = 0
        for option in running:
            last[option] = outcomes = [next(played) for _ in options[option]]
            scores[option] = np.concatenate([scores[option], score(option, outcomes)])
            heat += sum(each.cost for each in outcomes)
        standings = sorted(running, key=lambda option: -scores[option].mean())
        gaps = {option: behind(option, standings[:keep][-1]) for option in running}
        turns, turns_each = turns + heat, max(heat / len(games) / len(running), 1)
        running = [option for option, gap in gaps.items() if gap.value <= CLEARLY * gap.margin]
        affordable = int((budget - turns) / turns_each / len(running))
        more = min(games.stop, affordable, simulator.as_sure_as(MOST_GAMES_EACH) - games.stop)
        settled = len(running) <= keep and games.stop >= simulator.as_sure_as(8 * FIRST_HEAT)
        settled |= simulator.rounds == 0  # With nothing played, another heat would say the same.
        games = range(games.stop, games.stop + (0 if settled or more < games.stop // 8 else more))

    usual = next(iter(options))
    best = usual if usual in running and behind(usual, standings[0]).sign <= 0 else standings[0]
    worth, unfinished = last[best][0].worth, simulator.never_ending(options[best][-1], last[best][-1])
    ranked = [
        Ranked(option, Estimate.of(scores[option], worth), behind(option, best, worth), unfinished)
        for option in options
    ]
    return sorted(ranked, key=lambda each: (each.option != best, each.option not in running, each.cost.value))


def best_for(name: str, options: Mapping[Option, Scenario], simulator: Simulator) -> list[Ranked[Option]]:
    """The options by one player's chance to win."""
    if len(options) == 1:
        simulator = replace(simulator, effort=simulator.effort / 4)  # Nothing to tell apart.
    return race(
        {option: [scenario] for option, scenario in options.items()}, lambda _, played: played[0].wins(name), simulator
    )
