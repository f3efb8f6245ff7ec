"""How near the evaluator and short rollouts come to whole games, on positions that training never saw.

The control is the share of net worth, which is what a player would go by with no evaluator.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from unittest.mock import patch

import numpy as np

from benchmarks.engine import seconds
from benchmarks.positions import played_position, random_trade
from monopoly_advisor.analysis import Position, evaluate
from monopoly_advisor.analysis.engine import Outcomes, Scenario, Simulator, rollouts
from monopoly_advisor.analysis.engine.batch import Batch
from monopoly_advisor.analysis.engine.evaluator import glance
from monopoly_advisor.analysis.engine.rollouts import ROUNDS

POSITIONS, GAMES, ROLLOUTS, SEED = 1000, 4000, 1000, 7
LENGTHS = (2, 4, 6, 8, 12)


@dataclass(frozen=True)
class Case:
    """A position, the same after a trade, and the chances in each by whole games."""

    positions: tuple[Position, Position]
    parties: list[int]
    truth: np.ndarray
    doubt: np.ndarray  # The truth's own margins: for each chance before, and for each change.


def chances_in(*outcomes: Outcomes) -> np.ndarray:
    return np.array([[chance.value for chance in each.chances.values()] for each in outcomes])


def case(number: int, seed: int) -> Case:
    luck, trade = np.random.default_rng([seed, number]), None
    while trade is None:
        position = played_position(luck)
        trade = random_trade(position, luck)
    positions = (position, position.trade(trade))
    before, after = Simulator(seed=seed).play([Scenario(each) for each in positions], range(GAMES))
    doubt = [[each.margin for each in row.values()] for row in (before.chances, after.gains_over(before))]
    truth = chances_in(before, after)
    return Case(positions, [position.seat(name) for name in trade.parties], truth, np.array(doubt))


def errors(cases: Sequence[Case], guesses: Sequence[np.ndarray]) -> str:
    """In points: of each player's chance, and of the change for each side of the trade."""
    off = [guess - each.truth for each, guess in zip(cases, guesses, strict=True)]
    chances = 100 * np.abs(np.concatenate([rows[0] for rows in off]))
    changes = 100 * np.abs([(rows[1] - rows[0])[each.parties] for each, rows in zip(cases, off, strict=True)])
    return ", ".join(
        f"{name} {figures.mean():.2f} (one in ten over {np.quantile(figures, 0.9):.1f}, worst {figures.max():.1f})"
        for name, figures in (("chances", chances), ("changes", changes))
    )


def judged_by(judge: Callable[[Position], Sequence[float]], cases: Sequence[Case]) -> list[np.ndarray]:
    shares = [np.array([judge(position) for position in each.positions], float) for each in cases]
    return [rows / rows.sum(axis=1, keepdims=True) for rows in shares]


def report_rollouts(cases: Sequence[Case], rounds: int) -> None:
    simulator, guesses, inside = Simulator(seed=1, rounds=rounds), [], ([], [])
    for each in cases:
        before, after = simulator.look_ahead([Scenario(position) for position in each.positions], range(ROLLOUTS))
        guesses.append(chances_in(before, after))
        said, true = (before.chances, after.gains_over(before)), (each.truth[0], each.truth[1] - each.truth[0])
        for held, estimates, values, doubts in zip(inside, said, true, each.doubt, strict=True):
            held += [
                abs(estimate.value - value) <= np.hypot(estimate.margin, doubt)
                for estimate, value, doubt in zip(estimates.values(), values, doubts, strict=True)
            ]
    margins = f"; inside the margin: {np.mean(inside[0]):.1%}, {np.mean(inside[1]):.1%}" * (rounds in (0, ROUNDS))
    print(f"{rounds} rounds: {errors(cases, guesses)}{margins}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    cases = [case(number, parser.parse_args().seed) for number in range(POSITIONS)]
    guesses = judged_by(lambda position: list(evaluate(position).values()), cases)
    print(f"evaluate: {errors(cases, guesses)}")
    for players in range(2, 9):
        own = [number for number, each in enumerate(cases) if len(each.positions[0].players) == players]
        batch = Batch.of(Scenario(cases[own[0]].positions[0]).to_table(), 20_000)
        took = seconds(lambda batch=batch: glance(batch)) / len(batch.states)
        figures = errors([cases[number] for number in own], [guesses[number] for number in own])
        print(f"  {players} players, {len(own)} positions: {figures}; {1e6 * took:.1f} µs in a batch")
    worth = judged_by(lambda position: [position.net_worth(name) + 1 for name in position.names], cases)
    print(f"share of net worth: {errors(cases, worth)}")
    for rounds in (0, *LENGTHS):
        report_rollouts(cases, rounds)
    print("With games that are adrift stopped like the rest:")
    with patch.object(rollouts, "ROUND_CAP", ROUNDS):
        report_rollouts(cases, ROUNDS)


if __name__ == "__main__":
    main()
