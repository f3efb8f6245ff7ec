"""Trades that both sides should want: screened at a glance, raced, priced, and confirmed on fresh dice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from ..engine import SIMULATOR, Outcomes, Simulator
from ..position import Position, Trade
from .race import race
from .screen import exchanges_between, screen
from .trade import Verdict, accepted, gain_curve, judge_trade, refused

RACED, PRICED, SHOWN = 12, 4, 3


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
    exchanges = [trade for pair in pairs for trade in exchanges_between(position, *pair)]
    if wanted:
        exchanges = [t for t in exchanges if (t.received_by(parties[0]) if parties else t.squares) & set(wanted)]
    trades = screen(position, exchanges)[:RACED]
    duel = len(position.players) == 2
    if trades and not duel:
        options = {trade: [refused(position, trade), accepted(position, trade)] for trade in trades}
        raced = race(options, _joint_gain, simulator, keep=PRICED)
        trades = [ranked.option for ranked in raced if ranked.score.sign > 0]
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
