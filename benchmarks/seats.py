"""The arena's players. Each is shown the position and the offers made to it, and nothing of another's mind."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from benchmarks.swaps import exchanges_between
from monopoly_advisor.analysis import (
    Position,
    Trade,
)
from monopoly_advisor.analysis.advice.advised import Advised
from monopoly_advisor.analysis.advice.trade import price_range
from monopoly_advisor.analysis.engine import TUNED, Dealing, Game, JailChoice, Scenario, Style
from monopoly_advisor.analysis.position import PlanStep

Refused = Collection[Trade]  # Offers that were turned down lately, and may not be offered again yet.


class View(NamedTuple):
    """A position as one seat sees it, with every player's strength."""

    position: Position
    mind: Game
    strengths: dict[str, float]


@dataclass(frozen=True)
class Simulated:
    """The engine's player. It prices a deal by supposing that the other side thinks as it does.

    `greed` is its share of the gap between the two limits, so over 1 it asks more than it thinks will be given.
    """

    name: str
    style: Style = TUNED
    greed: float = 0.5

    def _mind(self, position: Position) -> Game:
        return Game(Scenario(position, styles={self.name: self.style}))

    def in_jail(self, position: Position) -> JailChoice:
        return self._mind(position).would_do_in_jail(self.name)

    def most_to_pay(self, position: Position, deed: int) -> int:
        return self._mind(position).would_bid(self.name, deed)

    def raise_cash(self, position: Position, need: int, creditor: str | None = None) -> tuple[PlanStep, ...]:
        return self._mind(position).would_raise(self.name, need)

    def build(self, position: Position) -> tuple[PlanStep, ...]:
        return self._mind(position).would_build(self.name)

    def offer(self, position: Position, refused: Refused) -> Trade | None:
        view, sold = self._view(position), {deed for player in position.players for deed in player.deeds}
        spurned = {trade.squares for trade in refused}
        priced = [
            self._priced(view, trade)
            for pair in combinations(position.names, 2)
            if self.name in pair and self.style.dealing is not Dealing.NEVER
            for trade in exchanges_between(position, *pair)
            if trade.squares not in spurned and all(sold.issuperset(position.edition.set_of(d)) for d in trade.squares)
        ]
        return max(filter(None, priced), key=lambda each: each[0], default=(0, None))[1]

    def counter(self, position: Position, trade: Trade) -> Trade | None:
        priced = self._priced(self._view(position), trade)
        return priced[1] if priced else None

    def accepts(self, position: Position, trade: Trade, *, is_final: bool) -> bool:
        price = np.array([trade.paid_by(self.name)])
        gains = self._gains(self._view(position), trade, price, *price_range(position, trade, self.name))
        return self.style.dealing is not Dealing.NEVER and gains[0, 0] > self.style.edge

    def _view(self, position: Position) -> View:
        mind = self._mind(position)
        return View(position, mind, {p.name: mind.strengths(self.name, p.deeds, p.cash)[0] for p in position.players})

    def _priced(self, view: View, trade: Trade) -> tuple[float, Trade] | None:
        low, high = price_range(view.position, trade, self.name)
        if low > high or self.style.dealing is Dealing.NEVER:
            return None
        prices = np.linspace(low, high, 101).round()
        own, theirs = self._gains(view, trade, prices, low, high)
        agreeable = prices[(own > self.style.edge) & (theirs > TUNED.edge)]
        if not len(agreeable):
            return None
        price = max(round(agreeable[-1] - self.greed * np.ptp(agreeable)), low)
        return float(np.interp(price, prices, own)), trade.priced(self.name, price)

    def _gains(self, view: View, trade: Trade, prices: np.ndarray, low: int, high: int) -> np.ndarray:
        """What each price does to its own chance and to the other side's, by its own appraisal."""
        (position, mind, now), names = view, sorted(trade.parties, key=self.name.__ne__)
        after = np.array(
            [
                mind.strengths(self.name, position[name].deeds ^ trade.squares, cash)
                for name, cash in zip(names, (high - prices, prices - low), strict=True)
            ]
        )
        before, whole = np.array([[now[name]] for name in names]), sum(now.values())
        return after / (after.sum(axis=0) + whole - before.sum()) - before / whole


Seat = Simulated | Advised


def tuned(name: str, mood: float) -> Simulated:
    """As in the engine, the gain that it wants from a deal varies from game to game."""
    return Simulated(name, replace(TUNED, edge=TUNED.edge * (0.5 + mood)))


def never_trades(name: str, mood: float) -> Simulated:
    return Simulated(name, replace(TUNED, dealing=Dealing.NEVER))


def lowballs(name: str, mood: float) -> Simulated:
    return Simulated(name, replace(TUNED, edge=TUNED.edge * (1.5 + mood), bid=0.9, reserve=120), greed=1.25)
