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


def advise_bid(position: Position, name: str, deed: int, simulator: Simulator = SIMULATOR) -> Bid:
    """Losing means that the keenest rival pays that same price, or all that they would bid if it is less."""
    position.buy(name, deed, 0)  # Refuses a deed that is not for sale.
    game, square = Game(position), position.edition[deed]
    funds = position[name].cash + sum(position.edition[spare].loan for spare in spare_deeds(position, name))
    bids = {other: game.would_bid(other, deed) for other in position.names if other != name}
    rival: str | None = max(bids, key=bids.__getitem__)
    if position.rules.no_auctions or not any(bids.values()):
        rival = None

    simulator = simulator.suited_to(Scenario(position))

    def bought(buyer: str, price: int) -> Scenario:
        return Scenario(follow(position, game.would_raise(buyer, price)).buy(buyer, deed, price))

    def gain(price: int, games: int) -> Estimate:
        lost = bought(rival, min(price, bids[rival])) if rival else Scenario(position)
        winning, losing = simulator.look_ahead([bought(name, price), lost], range(simulator.as_sure_as(games)))
        return winning.gains_over(losing)[name]

    curve = PriceCurve(lambda price, games: [gain(price, games).value], 0, funds, 1200)
    at_list = gain(square.price, 10_000) if funds >= square.price else None
    max_bid = curve.crossing((1,), (3000, 6000, 10_000))
    max_bid = max(max_bid, min(square.loan, funds))  # Mortgaging it at once would give that much back.
    if at_list and at_list.sign:  # The direct comparison is surer than the curve.
        max_bid = max(max_bid, square.price) if at_list.sign > 0 else min(max_bid, square.price - 1)
    return Bid(max_bid, funds, rival, max(bids.values()), at_list, simulator.sample(bought(name, max_bid)).unfinished)
