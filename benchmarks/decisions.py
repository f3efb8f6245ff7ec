"""How much the advice's choices lose against the best, as judged by long runs of whole games on other dice.

The controls make the same choices by the evaluator alone, and on a fiftieth of the games.
"""

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.random import Generator

from benchmarks.positions import played_position, random_trade
from monopoly_advisor.analysis import (
    Position,
    Trade,
    advise_bid,
    advise_build,
    advise_jail,
    advise_raise,
    find_deals,
    judge_trade,
    win_odds,
)
from monopoly_advisor.analysis.advice.bid import Auction
from monopoly_advisor.analysis.advice.haggle import Call, haggle
from monopoly_advisor.analysis.advice.race import Ranked
from monopoly_advisor.analysis.advice.trade import price_range
from monopoly_advisor.analysis.engine import Simulator

SEED = 12
ADVISERS = {
    "the advice": Simulator(1),
    "evaluator alone": Simulator(1, rounds=0),
    "a fiftieth of the games": Simulator(1, effort=0.02),
}
JUDGE = Simulator(1, effort=2, seed=50, rounds=None)

Losses = list[float] | None  # For each adviser, or None where the position poses no such decision.


def trade(position: Position, name: str, luck: Generator) -> Losses:
    """To take an offer or not, priced within a few hundred dollars of fair so that the choice is a real one."""
    if not (swap := random_trade(position, luck)):
        return None
    name = swap.parties[luck.integers(2)]
    fair = haggle(position, swap, name, Simulator(1, effort=0.1, seed=60)).fair
    price = int(np.clip(fair + luck.normal(0, 200), *price_range(position, swap, name)))
    truth = true_edge(position, swap.priced(name, price), name)
    takes = [haggle(position, swap, name, each).call(price) is Call.TAKE for each in ADVISERS.values()]
    return [abs(truth) * (each != (truth > 0)) for each in takes]


def true_edge(position: Position, trade: Trade, name: str) -> float:
    """What a trade gains over the better of how things stand and never making it."""
    verdict, now = judge_trade(position, trade, JUDGE), win_odds(position, simulator=JUDGE).chances[name]
    return verdict.after[name].value - max(verdict.before[name].value, now.value)


def bid(position: Position, name: str, luck: Generator) -> Losses:
    """To bid on or drop out, at a price from half the list price to three times it."""
    if not (unsold := [deed for deed in position.edition.deeds if not position.owner(deed)]):
        return None
    deed = int(luck.choice(unsold))
    price = int(position.edition[deed].price * luck.uniform(0.5, 3))
    if price > position[name].cash:
        return None
    truth = Auction(position, name, deed).play([price], 10_000, JUDGE)[price].gain.value
    return [
        abs(truth) * ((advise_bid(position, name, deed, each).max_bid >= price) != (truth > 0))
        for each in ADVISERS.values()
    ]


def deals(position: Position, name: str, luck: Generator) -> Losses:
    """The deal put first, by what it gains the asker, against the best that any of the searches puts first."""
    if len(position.players) == 2 or not (
        best := find_deals(position, [name], simulator=replace(JUDGE, effort=3), three_way=True)
    ):
        return None
    firsts = [best, *(find_deals(position, [name], simulator=each, three_way=True) for each in ADVISERS.values())]
    edges = {trade: true_edge(position, trade, name) for trade in {found[0].trade for found in firsts if found}}
    for trade in edges:  # An offer that the other side loses by is worth nothing.
        if any(judge_trade(position, trade, JUDGE).change[other].value < 0 for other in trade.parties[1:]):
            edges[trade] = min(edges[trade], 0)
    gains = [edges[found[0].trade] if found else 0.0 for found in firsts]
    return [max(*gains, 0) - gain for gain in gains[1:]]


def raced(advise: Callable[..., Sequence[Ranked]]) -> Losses:
    answers = [advise(simulator=each) for each in ADVISERS.values()]
    if len(answers[0]) < 2:
        return None
    costs = {ranked.option: ranked.cost.value for ranked in advise(simulator=JUDGE)}
    return [costs[ranked[0].option] - min(costs.values()) for ranked in answers]


def build(position: Position, name: str, luck: Generator) -> Losses:
    """With a windfall, since the simulated players have spent what they meant to."""
    if not position.sites(name):
        return None
    return raced(
        partial(advise_build, position.with_player(name, cash=position[name].cash + int(luck.integers(600))), name)
    )


def raise_cash(position: Position, name: str, luck: Generator) -> Losses:
    debt = int(luck.integers(position[name].cash, position.can_raise(name) + 1))
    return raced(partial(advise_raise, position, name, debt))


def jail(position: Position, name: str, luck: Generator) -> Losses:
    return raced(partial(advise_jail, position, name)) if position[name].in_jail else None


KINDS = {trade: 50, deals: 25, build: 50, bid: 35, raise_cash: 20, jail: 20}


def decide(kind: Callable[[Position, str, Generator], Losses], seed: int, number: int) -> list[float]:
    luck, losses = np.random.default_rng([seed, list(KINDS).index(kind), number]), None
    while losses is None:
        position = played_position(luck)
        losses = kind(position, position.names[luck.integers(len(position.players))], luck)
    return losses


def report(name: str, losses: np.ndarray) -> None:
    figures = (
        f"{adviser} {each.mean():.2f} (worst {each.max():.1f})"
        for adviser, each in zip(ADVISERS, 100 * losses.T, strict=True)
    )
    print(f"{name}, {len(losses)}: {'; '.join(figures)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    seed, losses = parser.parse_args().seed, []
    with ProcessPoolExecutor() as pool:
        for kind, size in KINDS.items():
            losses.append(np.array(list(pool.map(partial(decide, kind, seed), range(size)))))
            report(kind.__name__, losses[-1])
    report("all", np.concatenate(losses))


if __name__ == "__main__":
    main()
