"""Trades that both sides should want: screened at a glance, raced, priced, and confirmed on fresh dice."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..board import Group
from ..engine import SIMULATOR, Game, Outcomes, Simulator
from ..position import Position, Trade, Transfer
from .race import race
from .trade import Verdict, accepted, gain_curve, judge_trade, price_range, refused

RACED, PRICED, SHOWN = 12, 4, 3
VARIANTS = 2  # Of deals that bring the same sets together, so that the list is not one idea three times.


@dataclass(frozen=True)
class Deal:
    trade: Trade
    verdict: Verdict

    @property
    def least_gain(self) -> float:
        return min(self.verdict.change[name].value for name in self.trade.parties)


def find_deals(
    position: Position, parties: Sequence[str] = (), wanted: Collection[int] = (), simulator: Simulator = SIMULATOR
) -> list[Deal]:
    """The best three in which both sides gain or, with two players left, the nearest to even.

    Each involves all of `parties`, so with none they are anyone's. With `wanted`, a deal must bring one of those
    deeds to the first of them.
    """
    pairs = [pair for pair in combinations(position.names, 2) if set(parties) <= set(pair)]
    exchanges = [trade for pair in pairs for trade in _exchanges(position, *pair)]
    if wanted:
        exchanges = [t for t in exchanges if (t.received_by(parties[0]) if parties else t.squares) & set(wanted)]
    trades = _screen(position, exchanges)
    duel = len(position.players) == 2
    if len(trades) > PRICED and not duel:
        options = {trade: [refused(position, trade), accepted(position, trade)] for trade in trades}
        trades = [ranked.option for ranked in race(options, _joint_gain, simulator, keep=PRICED)]
    fresh_dice = replace(simulator, seed=simulator.seed + 1)
    deals = []
    for trade in trades[:PRICED]:
        payer = trade.parties[0]
        priced = trade.priced(
            payer, gain_curve(position, trade, payer, simulator, 8000).crossing((1, -1), (3000, 8000))
        )
        deal = Deal(priced, judge_trade(position, priced, fresh_dice))
        if duel or all(deal.verdict.change[party].sign > 0 for party in priced.parties):
            deals.append(deal)
    return sorted(deals, key=lambda deal: -deal.least_gain)[:SHOWN]


def _joint_gain(trade: Trade, played: Sequence[Outcomes]) -> NDArray[np.float64]:
    """What there is to share out, which depends little on the price."""
    before, after = played
    return np.asarray(np.sum([after.wins(name) - before.wins(name) for name in trade.parties], axis=0))


def _exchanges(position: Position, one: str, other: str) -> Iterator[Trade]:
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


def _screen(position: Position, trades: Sequence[Trade]) -> list[Trade]:
    """The most promising by the simulated players' quick appraisal, each at the price that looks even."""
    game, viewer = Game(position), position.names[0]
    now = {player.name: game.strengths(viewer, player.deeds, player.cash)[0] for player in position.players}
    scored = []
    for trade in trades:
        payer, other = trade.parties
        low, high = price_range(position, trade, payer)
        if low > high:
            continue
        prices = np.linspace(low, high, 33).astype(int)
        hands = [position[name].deeds ^ trade.squares for name in trade.parties]
        after = np.array(
            [
                game.strengths(viewer, hands[0], high - prices),
                game.strengths(viewer, hands[1], prices - low),
            ]
        )
        bystanders = sum(now.values()) - now[payer] - now[other]
        gains = after / (after.sum(axis=0) + bystanders) - np.array([[now[payer]], [now[other]]]) / sum(now.values())
        best = int(gains.min(axis=0).argmax())
        completed = frozenset(
            (name, members)
            for name, hand in zip(trade.parties, hands, strict=True)
            for members in map(position.edition.set_of, trade.received_by(name))
            if hand >= set(members)
        )
        # Between the last two nothing is gained jointly, so sets completed are what ends a stalemate.
        promise = gains[:, best].min() - 0.002 * len(trade.squares) + (0 if bystanders else 0.05 * len(completed))
        scored.append((promise, (completed, frozenset(trade.parties)), trade.priced(payer, int(prices[best]))))
    ideas: Counter[object] = Counter()
    shortlist = []
    for _, idea, trade in sorted(scored, key=lambda each: -each[0]):
        ideas[idea] += 1
        if ideas[idea] <= VARIANTS:
            shortlist.append(trade)
    return shortlist[:RACED]
