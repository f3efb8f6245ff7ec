"""The exchanges that two players might make, and which of them look best at a glance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from ..board import Group
from ..engine import Scenario
from ..engine.batch import Batch
from ..engine.evaluator import appraise, glance, was_trained_on
from ..engine.layout import mask
from ..position import Position, Trade, Transfer
from .trade import price_range, sets_touched

PRICES = 13
VARIANTS = 2  # Of deals that bring the same sets together, so that the list is not one idea three times.


def exchanges_between(position: Position, one: str, other: str) -> Iterator[Trade]:
    """One side gets the other's part of a set that they share, for nothing, one part or two."""
    seen = set()
    for buyer, seller in ((one, other), (other, one)):
        own, theirs = _parts(position, buyer), _parts(position, seller)
        for group in (group for group in own if group in theirs):
            rest = [deeds for each, deeds in own.items() if each != group]
            for offer in (parts for size in range(3) for parts in combinations(rest, size)):
                given = frozenset[int]().union(*offer)
                if given | theirs[group] not in seen:
                    seen.add(given | theirs[group])
                    yield Trade([Transfer(buyer, seller, given), Transfer(seller, buyer, theirs[group])])


def _parts(position: Position, name: str) -> dict[Group, frozenset[int]]:
    """A player's deeds in each set that has no buildings."""
    player = position[name]
    parts = {group: frozenset(members) & player.deeds for group, members in position.edition.sets.items()}
    return {group: deeds for group, deeds in parts.items() if deeds and not any(map(player.level, deeds))}


def screen(position: Position, trades: Sequence[Trade]) -> list[Trade]:
    """The most promising first, each at the price that looks even."""
    scenario, scored = Scenario(position), []
    judge, tables = glance if was_trained_on(scenario) else appraise, scenario.to_table()
    for trade in trades:
        low, high = price_range(position, trade, trade.parties[0])
        if low > high:
            continue
        prices = np.linspace(low, high, PRICES)
        chances = judge(_with_and_without(Batch.of(tables, 1 + PRICES), position, trade, high - prices, prices - low))
        gains = (chances[1:] - chances[0])[:, [position.seat(name) for name in trade.parties]].T
        finer = np.linspace(low, high, 8 * PRICES)
        least = np.min([np.interp(finer, prices, each) for each in gains], axis=0)
        completed = _completed(position, trade)
        # Between the last two nothing is gained jointly, so sets completed are what ends a stalemate.
        promise = least.max() - 0.002 * len(trade.squares) + 0.05 * len(completed) * (len(position.players) == 2)
        scored.append((promise, (completed, frozenset(trade.parties)), trade, int(finer[least.argmax()])))
    ideas: Counter[object] = Counter()
    shortlist = []
    for _, idea, trade, price in sorted(scored, key=lambda each: -each[0]):
        ideas[idea] += 1
        if ideas[idea] <= VARIANTS:
            shortlist.append(trade.priced(trade.parties[0], price))
    return shortlist


def _with_and_without(batch: Batch, position: Position, trade: Trade, *cash: np.ndarray) -> Batch:
    """The first state refuses the trade and the others make it, as in trade.py, leaving each side this `cash`."""
    refusal, deals = batch.states[:1], batch.states[1:]
    deals["received"] = mask(trade.squares)
    for name, left in zip(trade.parties, cash, strict=True):
        seat = position.seat(name)
        refusal["refused"][:, seat] = mask(sets_touched(position, trade))
        deals["deeds"][:, seat] ^= mask(trade.squares)
        deals["barred"][:, seat], deals["cash"][:, seat] = mask(trade.given_by(name)), left
    return batch


def _completed(position: Position, trade: Trade) -> frozenset[tuple[str, tuple[int, ...]]]:
    return frozenset(
        (name, members)
        for name in trade.parties
        for members in map(position.edition.set_of, trade.received_by(name))
        if position[name].deeds ^ trade.squares >= set(members)
    )
