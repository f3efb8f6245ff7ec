"""The most worth paying the bank for a deed: the price at which winning it and losing it are equally good."""

from dataclasses import dataclass

from ..engine import SIMULATOR, Estimate, Game, Scenario, Simulator
from ..position import Position, follow
from .plan import spare_deeds
from .pricing import PriceCurve


@dataclass(frozen=True)
class Bid:
    """`rival` is who would otherwise get the deed, if anyone. `at_list` is the gain from buying at list price.

    `funds` is cash with spare deeds mortgaged. Where it is under the list price, `at_list` is None.
    """

    max_bid: int
    funds: int
    rival: str | None
    rivals_limit: int
    at_list: Estimate | None
    unfinished: float


class Auction:
    """Losing means that the keenest rival pays that same price, or all that they would bid if it is less."""

    def __init__(self, position: Position, name: str, deed: int) -> None:
        position.buy(name, deed, 0)  # Refuses a deed that is not for sale.
        self.position, self.name, self.deed, self._game = position, name, deed, Game(position)
        self.bids = {other: self._game.would_bid(other, deed) for other in position.names if other != name}
        contested = any(self.bids.values()) and not position.rules.no_auctions
        self.rival = max(self.bids, key=self.bids.__getitem__) if contested else None

    def won_by(self, buyer: str, price: int) -> Scenario:
        return Scenario(follow(self.position, self._game.would_raise(buyer, price)).buy(buyer, self.deed, price))

    def gain(self, price: int, games: int, simulator: Simulator) -> Estimate:
        """From winning at a price, rather than losing."""
        lost = self.won_by(self.rival, min(price, self.bids[self.rival])) if self.rival else Scenario(self.position)
        winning, losing = simulator.look_ahead(
            [self.won_by(self.name, price), lost], range(simulator.as_sure_as(games))
        )
        return winning.gains_over(losing)[self.name]


def advise_bid(position: Position, name: str, deed: int, simulator: Simulator = SIMULATOR) -> Bid:
    auction, square, simulator = (
        Auction(position, name, deed),
        position.edition[deed],
        simulator.suited_to(Scenario(position)),
    )
    funds = position[name].cash + sum(position.edition[spare].loan for spare in spare_deeds(position, name))
    curve = PriceCurve(lambda price, games: [auction.gain(price, games, simulator).value], 0, funds, 1200)
    at_list = auction.gain(square.price, 10_000, simulator) if funds >= square.price else None
    max_bid = curve.crossing((1,), (3000, 6000, 10_000))
    max_bid = max(max_bid, min(square.loan, funds))  # Mortgaging it at once would give that much back.
    if at_list and at_list.sign:  # The direct comparison is surer than the curve.
        max_bid = max(max_bid, square.price) if at_list.sign > 0 else min(max_bid, square.price - 1)
    unfinished = simulator.sample(auction.won_by(name, max_bid)).unfinished
    return Bid(max_bid, funds, auction.rival, max(auction.bids.values()), at_list, unfinished)
