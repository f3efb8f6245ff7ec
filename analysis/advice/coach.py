"""What one player should do now, what they should fear, and why they stand where they do."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

from ..board import Trading
from ..engine import SIMULATOR, JailChoice, Scenario, Simulator, WinOdds, win_odds
from ..position import Position, Trade, Transfer
from .bid import advise_bid
from .build import advise_build
from .deals import Deal, find_deals
from .exchanges import Exchange
from .haggle import haggle
from .jail import advise_jail
from .plan import Plan, gain_over_waiting
from .reasons import Cause, Reason, reasons, shared_sets
from .screen import screen
from .trade import completed

MOST_FEARED = 4
ROUGH_CURVE = 4, 250


@dataclass(frozen=True)
class Purchase:
    deed: int


@dataclass(frozen=True)
class Move:
    """A deal's `gain` is over how things stand, and any other move's is over the alternative: waiting, or passing."""

    action: Deal | Plan | JailChoice | Purchase
    gain: float


@dataclass(frozen=True)
class Threat:
    """A trade between rivals, or buildings just ahead. `change` is what it does to the player's chance."""

    danger: Trade | Reason
    change: float


@dataclass(frozen=True)
class Coaching:
    odds: WinOdds
    moves: Sequence[Move]
    threats: Sequence[Threat]
    reasons: Sequence[Reason]


def coach(
    position: Position, name: str, simulator: Simulator = SIMULATOR, *, refused: Collection[Trade] = ()
) -> Coaching:
    """The best moves and the worst threats come first. No deal like one that was `refused` is a move."""
    position.seat(name)
    odds, found = win_odds(position, simulator=simulator), reasons(Scenario(position), name, simulator)
    deals, feared = list[Deal](), list[Threat]()
    if position.rules.trading is not Trading.NEVER:
        deals = find_deals(position, [name], simulator=simulator, refused=refused, three_way=True)
        feared = list(_rivals_deals(position, name, simulator, odds))
    moves = [Move(deal, deal.verdict.after[name].value - deal.now[name].value) for deal in deals]
    moves += _own_moves(position, name, simulator)
    ahead = [Threat(each, each.worth.value) for each in found if each.factor.cause is Cause.AHEAD]
    threats = [each for each in (*feared, *ahead) if each.change < 0]
    return Coaching(odds, sorted(moves, key=lambda m: -m.gain), sorted(threats, key=lambda t: t.change), found)


def _own_moves(position: Position, name: str, simulator: Simulator) -> Iterator[Move]:
    player = position[name]
    if player.in_jail and len(ways := advise_jail(position, name, simulator)) > 1:
        yield Move(ways[0].option, ways[1].cost.value * (ways[1].cost.sign > 0))
    if position.sites(name) or player.mortgaged:
        plans = advise_build(position, name, simulator=simulator)
        if plans[0].option.steps:
            yield Move(plans[0].option, max(gain_over_waiting(plans).value, 0))
    if position.edition[player.square].group and not (position.owner(player.square) or player.first_lap):
        bid = advise_bid(position, name, player.square, simulator)
        if bid.at_list and bid.at_list.value > 0:
            yield Move(Purchase(player.square), bid.at_list.value)


def _rivals_deals(position: Position, name: str, simulator: Simulator, odds: WinOdds) -> Iterator[Threat]:
    """A set for a set or for cash, at the fair price, where both rivals gain by it."""

    def part(giver: str, receiver: str, deeds: Sequence[int]) -> Transfer:
        return Transfer(giver, receiver, position[giver].deeds & set(deeds))

    exchanges: list[Exchange] = []
    for pair in combinations([each for each in position.names if each != name], 2):
        sets = [position.edition.sets[group] for group in shared_sets(position, *pair)]
        exchanges += [(part(*way, deeds),) for deeds in sets for way in (pair, pair[::-1])]
        exchanges += [(part(*pair, one), part(*pair[::-1], other)) for one in sets for other in sets if one != other]
    likeliest: dict[frozenset[str], Trade] = {}
    for trade in screen(position, exchanges):
        likeliest.setdefault(frozenset(trade.parties), trade)
    for trade in sorted(likeliest.values(), key=lambda each: -len(completed(position, each)))[:MOST_FEARED]:
        curve = haggle(position, trade, trade.parties[0], simulator, odds, ROUGH_CURVE)
        change = curve.verdict(curve.fair).change
        if all(change[party].value > 0 for party in trade.parties):
            yield Threat(curve.at(curve.fair), change[name].value)
