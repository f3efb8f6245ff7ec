"""A trade, judged by what it does to everyone's chance of winning.

"Before" means that the deal is refused for good: its parties never make a deal that stays within the sets that this
one touches. That rules out the same swap at any price, the other way round, or in halves. It leaves them other deals,
so a deed's price counts what else it could have been traded for. After the deal, no deed goes back to its giver.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from ..board import CASH_CEILING, Group
from ..engine import SIMULATOR, Estimate, Hold, Scenario, Simulator
from ..position import Position, Trade


@dataclass(frozen=True)
class Verdict:
    before: Mapping[str, Estimate]
    after: Mapping[str, Estimate]
    change: Mapping[str, Estimate]
    games: int
    unfinished: float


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
    """The least and the most that `payer` could pay, with the cash that the parties hold."""
    spare = {name: position[name].cash - position.interest_due(trade, name) for name in trade.parties}
    others, paid = [name for name in trade.parties if name != payer], trade.paid_by(payer)
    left = [spare[name] - trade.paid_by(name) for name in others]
    low, high = paid - len(others) * min(left), paid + len(others) * (CASH_CEILING - max(left))
    return max(low, spare[payer] - CASH_CEILING), min(high, spare[payer])


def completed(position: Position, trade: Trade) -> list[tuple[str, Group]]:
    """The sets that a trade brings together, and for whom."""
    return [
        (name, group)
        for name in trade.parties
        for hand in [position[name].deeds - trade.given_by(name) | trade.received_by(name)]
        for group, members in position.edition.sets.items()
        if hand >= set(members) and not position[name].deeds >= set(members)
    ]
