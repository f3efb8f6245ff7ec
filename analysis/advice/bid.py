"""The most worth paying the bank for a deed: the price at which my paying it and my rival's are equally good."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ..board import Edition
from ..engine import SIMULATOR, Estimate, Game, Scenario, Simulator
from ..play import funds_of
from ..position import Position, follow
from .pricing import falling, ladder

RUNGS, MOST_TRIES = 8, 3
FINDING, CLOSING_IN = 900, 12_000  # Games at each price.

Outcomes = tuple[tuple[int, float, float], ...]


class Trial(NamedTuple):
    """One price: the gain from winning at it rather than losing, and the chance on losing."""

    gain: Estimate
    losing: float
    games: int


@dataclass(frozen=True)
class Bid:
    """`rival` is who would otherwise get the deed, if anyone. `at_list` is the gain from buying at list price.

    `funds` is cash with spare deeds mortgaged. Where it is under the list price, `at_list` is None. `outcomes` are
    some prices, each with the chance on winning at it and on losing.
    """

    max_bid: int
    funds: int
    rival: str | None
    rivals_limit: int
    at_list: Estimate | None
    unfinished: float
    outcomes: Outcomes = ()


class Auction:
    """Losing means that the keenest rival pays that same price, or all that they could raise if it is less."""

    def __init__(self, position: Position, name: str, deed: int) -> None:
        position.buy(name, deed, 0)  # Refuses a deed that is not for sale.
        self.position, self.name, self.deed, self._game = position, name, deed, Game(position)
        self.bids = {other: self._game.would_bid(other, deed) for other in position.names if other != name}
        contested = any(self.bids.values()) and not position.rules.no_auctions
        self.rival = max(self.bids, key=self.bids.__getitem__) if contested else None

    def won_by(self, buyer: str, price: int) -> Scenario:
        price = min(price, self.position.can_raise(buyer))
        return Scenario(follow(self.position, self._game.would_raise(buyer, price)).buy(buyer, self.deed, price))

    def play(self, prices: Iterable[int], games: int, simulator: Simulator) -> dict[int, Trial]:
        prices, games = sorted(set(prices)), simulator.as_sure_as(games)
        won = [self.won_by(self.name, price) for price in prices]
        lost = [self.won_by(self.rival, price) if self.rival else Scenario(self.position) for price in prices]
        played = simulator.look_ahead([*won, *lost], range(games))
        return {
            price: Trial(winning.gains_over(losing)[self.name], float(losing.wins(self.name).mean()), games)
            for price, winning, losing in zip(prices, played, played[len(prices) :], strict=False)
        }


def advise_bid(position: Position, name: str, deed: int, simulator: Simulator = SIMULATOR) -> Bid:
    auction, edition, square = Auction(position, name, deed), position.edition, position.edition[deed]
    simulator = simulator.suited_to(Scenario(position))
    funds = funds_of(position, name)
    listed, reach = [square.price] if funds >= square.price else [], max(edition.salary // 2, funds // 15)
    trials = auction.play(ladder(edition, 0, funds, RUNGS).tolist(), FINDING, simulator)
    trials |= auction.play(listed, CLOSING_IN // 2, simulator)
    (max_bid, outcomes), guess = _break_even(edition, trials), None
    for _ in range(MOST_TRIES):
        if guess is None or abs(max_bid - guess) > reach:
            guess = max_bid
            trials = {price: each for price, each in trials.items() if abs(price - guess) > reach or price in listed}
            near = np.clip([guess - reach, guess, guess + reach], 0, funds).tolist()
            trials |= auction.play(near, CLOSING_IN, simulator)
            max_bid, outcomes = _break_even(edition, trials)
    max_bid = max(max_bid, min(square.loan, funds))  # Mortgaging it at once would give that much back.
    at_list = next((replace(trials[p].gain, value=won - lost) for p, won, lost in outcomes if p in listed), None)
    unfinished = simulator.sample(auction.won_by(name, max_bid)).unfinished
    return Bid(max_bid, funds, auction.rival, max(auction.bids.values()), at_list, unfinished, outcomes)


def _break_even(edition: Edition, trials: Mapping[int, Trial]) -> tuple[int, Outcomes]:
    """The highest round price at which winning is the better, and the outcomes that say so."""
    rungs = sorted(trials)
    rows = np.array([(trials[price].gain.value, trials[price].losing) for price in rungs])
    gains, losing = falling(rows, games=[trials[price].games for price in rungs])[:, 0], rows[:, 1]
    prices = ladder(edition, rungs[0], rungs[-1])
    worth_paying = prices[np.interp(prices, rungs, gains) > 0]
    return int(worth_paying.max(initial=0)), tuple(zip(rungs, (losing + gains).tolist(), losing.tolist(), strict=True))
