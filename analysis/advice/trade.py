"""A trade, judged by what it does to everyone's chance of winning.

"Before" means that the deal is refused for good: its parties never make a deal that stays within the sets that this
one touches. That rules out the same swap at any price, the other way round, or in halves. It leaves them other deals,
so a deed's price counts what else it could have been traded for. After the deal, no deed goes back to its giver.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ..engine import SIMULATOR, Estimate, Hold, Scenario, Simulator
from ..errors import MonopolyError
from ..position import Position, Trade
from .pricing import PriceCurve


@dataclass(frozen=True)
class Verdict:
    before: Mapping[str, Estimate]
    after: Mapping[str, Estimate]
    change: Mapping[str, Estimate]
    games: int
    unfinished: float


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


def sets_touched(position: Position, trade: Trade) -> frozenset[int]:
    return frozenset(member for deed in trade.squares for member in position.edition.set_of(deed))


def refused(position: Position, trade: Trade) -> Scenario:
    return Scenario(position, dict.fromkeys(trade.parties, Hold(refused=sets_touched(position, trade))))


def accepted(position: Position, trade: Trade) -> Scenario:
    holds = {name: Hold(barred=trade.given_by(name), received=trade.received_by(name)) for name in trade.parties}
    return Scenario(position.trade(trade), holds)


def judge_trade(position: Position, trade: Trade, simulator: Simulator = SIMULATOR) -> Verdict:
    """Every player's chance before and after, on the same dice, until luck moves no change by much over a point."""
    scenarios = [refused(position, trade), accepted(position, trade)]
    before, after = played = simulator.play_to_a_point(
        scenarios, lambda before, after: max(change.margin for change in after.gains_over(before).values())
    )
    unfinished = max(map(simulator.never_ending, scenarios, played))
    return Verdict(before.chances, after.chances, after.gains_over(before), len(before), unfinished)


def price_range(position: Position, trade: Trade, payer: str) -> tuple[int, int]:
    """The least and the most that `payer` could pay, with the cash that the two sides hold."""
    if len(trade.parties) != 2 or payer not in trade.parties:
        raise MonopolyError("A fair price is for a trade between two players.")
    (other,) = set(trade.parties) - {payer}
    spare = {name: position[name].cash - position.interest_due(trade, name) for name in trade.parties}
    return -spare[other], spare[payer]


def gain_curve(position: Position, trade: Trade, payer: str, simulator: Simulator, most_games: int) -> PriceCurve:
    """The payer's gain and the other side's, by price."""
    low, high = price_range(position, trade, payer)
    position.trade(trade.priced(payer, high))  # Refuses a trade that no price makes legal.
    names = sorted(trade.parties, key=lambda name: name != payer)
    simulator = simulator.suited_to(refusal := refused(position, trade))
    (before,) = simulator.look_ahead([refusal], range(simulator.as_sure_as(most_games)))

    def gains(price: int, games: int) -> list[float]:
        deal = accepted(position, trade.priced(payer, price))
        (after,) = simulator.look_ahead([deal], range(simulator.as_sure_as(games)))
        return [float(after.wins(name).mean() - before.wins(name)[: len(after)].mean()) for name in names]

    return PriceCurve(gains, low, high, most_games // 8)


def fair_price(position: Position, trade: Trade, payer: str, simulator: Simulator = SIMULATOR) -> FairPrice:
    """The cash at which both sides gain equally. With two players left, that is where neither gains or loses."""
    curve = gain_curve(position, trade, payer, simulator, 12_000)
    cash = curve.crossing((1, -1), (4000, 12_000, 12_000))
    verdict = judge_trade(position, trade.priced(payer, cash), simulator)
    own, other = (verdict.change[name] for name in sorted(trade.parties, key=lambda name: name != payer))
    both_gain = None
    if own.value > 0 and other.value > 0 and max(own.sign, other.sign) > 0:
        least, most = curve.crossing((0, -1), (4000, 8000)), curve.crossing((1, 0), (4000, 8000))
        both_gain = (min(least, cash), max(most, cash))
    uneven = abs(own.value - other.value) > own.margin + other.margin
    return FairPrice(cash, both_gain, uneven and cash in (curve.low, curve.high), verdict)
