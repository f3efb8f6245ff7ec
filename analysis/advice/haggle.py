"""One exchange at every price. All that is said of it is read from this one curve, so no two statements disagree."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..engine import SIMULATOR, Estimate, Scenario, Simulator, WinOdds, win_odds
from ..errors import MonopolyError
from ..position import Position, Trade
from .pricing import falling, ladder
from .trade import Verdict, accepted, price_range, refused

FULL = 10, 1500  # A curve's size: the prices to play, and the rollouts of each.
OPENING_SHARE = 2  # An opening offer gains its maker this many times what it gains each of the others.
ONE_POINT, WORTH_HAVING = 0.01, 0.02

Mask = NDArray[np.bool_]


class Call(StrEnum):
    TAKE = "take"
    COUNTER = "counter"
    REFUSE = "refuse"
    TOO_CLOSE = "too_close"


@dataclass(frozen=True, eq=False)
class Haggle:
    """A price is what `name` pays in all, negative to be paid.

    `chances` and `margins` have a figure for each of the `prices`. A gain is over `never`, the deal refused for good,
    and an edge is over `now` as well.
    """

    trade: Trade
    name: str
    now: Mapping[str, Estimate]
    never: Mapping[str, Estimate]
    prices: NDArray[np.int64]
    chances: Mapping[str, NDArray[np.float64]]
    margins: Mapping[str, NDArray[np.float64]]
    games: int
    unfinished: float = 0

    @property
    def others(self) -> list[str]:
        return [name for name in self.trade.parties if name != self.name]

    @property
    def is_duel(self) -> bool:
        """Between the last two, one's gain is the other's loss, so the best that a deal can be is even."""
        return len(self.now) == 2

    def to_beat(self, name: str | None = None) -> float:
        """The better of how things stand and never dealing."""
        return max(self.now[name or self.name].value, self.never[name or self.name].value)

    def chance(self, price: int, name: str | None = None) -> float:
        return float(np.interp(price, self.prices, self.chances[name or self.name]))

    def margin(self, price: int, name: str | None = None) -> float:
        return float(np.interp(price, self.prices, self.margins[name or self.name]))

    def gains(self, name: str) -> NDArray[np.float64]:
        return self.chances[name] - self.never[name].value

    def edges(self, name: str) -> NDArray[np.float64]:
        return self.chances[name] - self.to_beat(name)

    def at(self, price: int) -> Trade:
        return self.trade.priced(self.name, price)

    def verdict(self, price: int) -> Verdict:
        after = {name: Estimate(self.chance(price, name), self.margin(price, name)) for name in self.now}
        change = {name: replace(each, value=each.value - self.never[name].value) for name, each in after.items()}
        return Verdict(self.never, after, change, self.games, self.unfinished)

    def call(self, price: int) -> Call:
        if self.chance(price) > self.to_beat():
            return Call.TAKE
        if self.opening is None and self.is_a_toss_up(price):
            return Call.TOO_CLOSE
        return Call.COUNTER if self.is_ever_good else Call.REFUSE

    @property
    def is_ever_good(self) -> bool:
        """Whether any price that can be paid makes it clearly better than never dealing."""
        return not self.trade.is_cash_alone and bool((self.gains(self.name) > self.margins[self.name]).any())

    def is_a_toss_up(self, price: int) -> bool:
        """Whether it is within a point of not dealing, and within the margin."""
        return abs(self.chance(price) - self.to_beat()) <= min(self.margin(price), ONE_POINT)

    def could_do_better(self, price: int) -> bool:
        """Whether holding out for the opening offer would clearly pay."""
        return self.opening is not None and self.chance(self.opening) - self.chance(price) > WORTH_HAVING

    @cached_property
    def fair(self) -> int:
        """Where all gain alike, or the price nearest to that which can be paid."""
        return self._nearest(self._lead(self.gains), self._sensible)

    @property
    def out_of_reach(self) -> bool:
        """Whether evening the gains takes more cash than there is."""
        lead = float(np.interp(self.fair, self.prices, self._lead(self.gains)))
        return self.fair in self.prices[[0, -1]] and abs(lead) > 2 * self.margin(self.fair)

    @cached_property
    def opening(self) -> int | None:
        """A price to take, from which the others clearly gain over never dealing.

        If it can be, it is no more than fair, is one for them to take too, and is well worth having.
        """
        edge = self.edges(self.name)
        possible = self.agreeable & (edge > 0) & self.is_ever_good
        tempting = possible & (self.prices <= self.fair) & np.all([self.edges(n) > 0 for n in self.others], axis=0)
        for suits in (tempting & (edge > WORTH_HAVING), tempting):
            if suits.any():
                return self._nearest(self._lead(self.edges, OPENING_SHARE), suits)
        return self._nearest(self._lead(self.gains), possible) if possible.any() else None

    @property
    def most_to_take(self) -> int | None:
        return self._highest(self.edges(self.name) > 0)

    @property
    def walk_away(self) -> int | None:
        """Beyond it, never dealing is better."""
        return self._highest(self.gains(self.name) > 0) if self.is_ever_good else None

    @cached_property
    def agreeable(self) -> Mask:
        """The prices from which the others clearly gain or, in a duel, do not clearly lose."""
        sign = -1 if self.is_duel else 1
        return np.asarray(np.all([self.gains(name) > sign * self.margins[name] for name in self.others], axis=0))

    @property
    def all_gain(self) -> tuple[int, int] | None:
        """The range of prices at which every party gains, if somewhere one clearly does."""
        gaining = np.all([self.gains(name) > 0 for name in self.trade.parties], axis=0)
        clearly = np.any([self.gains(name) > self.margins[name] for name in self.trade.parties], axis=0)
        is_so = self.is_ever_good and (gaining & clearly).any()
        return (int(self.prices[gaining][0]), int(self.prices[gaining][-1])) if is_so else None

    def price_for(self, chance: float) -> int:
        """The price that leaves `name` with this chance, or the nearest that can be paid."""
        return int(self.prices[np.argmin(abs(self.chances[self.name] - chance))])

    def _lead(self, measure: Callable[[str], NDArray[np.float64]], share: float = 1) -> NDArray[np.float64]:
        return np.asarray(measure(self.name) - share * np.mean([measure(name) for name in self.others], axis=0))

    def _nearest(self, lead: NDArray[np.float64], among: Mask) -> int:
        """To where there is no lead. Where cash makes no difference, the least of it."""
        prices = self.prices[among]
        return int(prices[np.lexsort([abs(prices), abs(lead[among])])[0]])

    def _highest(self, among: Mask) -> int | None:
        return int(max(self.prices[among & self._sensible])) if (among & self._sensible).any() else None

    @cached_property
    def _sensible(self) -> Mask:
        """A jail card moves the chances so little that luck could otherwise have its seller pay."""
        sellers = {each.giver for each in self.trade.transfers if each.jail_cards}
        if len(sellers) != 1 or self.trade.squares or self.trade.agreements:
            return np.ones(len(self.prices), bool)
        return np.asarray(self.prices <= 0 if self.name in sellers else self.prices >= 0)


def haggle(
    position: Position,
    trade: Trade,
    name: str,
    simulator: Simulator,
    odds: WinOdds | None = None,
    size: tuple[int, int] = FULL,
) -> Haggle:
    """The curve is the same whatever cash the trade names.

    Each chance is that of `odds`, which are `win_odds`'s, moved by a difference that was measured on the same dice.
    """
    odds, names, edition = odds or win_odds(position, simulator=simulator), position.names, position.edition
    low, high = price_range(position, trade, name)
    position.trade(trade.priced(name, high))  # Refuses a trade that no price makes legal.
    rungs = ladder(edition, low, high, size[0])
    deals = [accepted(position, trade.priced(name, price)) for price in rungs.tolist()]
    scenarios = [Scenario(position), refused(position, trade), *deals]
    simulator = simulator.suited_to(*scenarios)
    now, never, *dealt = simulator.look_ahead(scenarios, range(simulator.in_the_time_of(size[1])))
    shift = [odds.chances[each].value - now.wins(each).mean() for each in names]
    rows = np.clip([[played.wins(each).mean() for each in names] for played in (never, *dealt)] + np.array(shift), 0, 1)
    rows /= rows.sum(axis=1, keepdims=True)
    margins = np.array([[gain.margin for gain in played.gains_over(never).values()] for played in dealt])
    prices = ladder(edition, low, high)

    def by_price(figures: NDArray[np.float64]) -> dict[str, NDArray[np.float64]]:
        return {each: np.interp(prices, rungs, column) for each, column in zip(names, figures.T, strict=True)}

    without = {each: replace(never.chances[each], value=float(rows[0, seat])) for seat, each in enumerate(names)}
    chances = by_price(falling(rows[1:], position.seat(name)))
    return Haggle(trade, name, odds.chances, without, prices, chances, by_price(margins), len(now), odds.unfinished)


@dataclass(frozen=True)
class FairPrice:
    """What the payer should pay in all, negative to be paid.

    `both_gain` is the range of prices at which both do, if there is one. `out_of_reach` means that evening the
    gains takes more cash than the side that must pay has, and `cash` is then all that they can pay.
    """

    cash: int
    both_gain: tuple[int, int] | None
    out_of_reach: bool
    verdict: Verdict  # At that price.


def fair_price(position: Position, trade: Trade, payer: str, simulator: Simulator = SIMULATOR) -> FairPrice:
    """The cash at which both sides gain equally. With two players left, that is where neither gains or loses."""
    if len(trade.parties) != 2 or payer not in trade.parties:
        raise MonopolyError("A fair price is for a trade between two players.")
    curve = haggle(position, trade, payer, simulator)
    return FairPrice(curve.fair, curve.all_gain, curve.out_of_reach, curve.verdict(curve.fair))
