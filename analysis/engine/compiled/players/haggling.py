"""What one exchange of deeds is worth to each side, and the price that they settle on."""

from typing import NamedTuple

from ...layout import Table
from ...style import Dealing
from ..jit import first, rule, small_rule
from .appraisal import Estate, strength

PRICELESS = 1e12
NEAR_EVEN = 0.01  # The win chance that the last two players will give up to end a stalemate.
HALVINGS = 5


class Side(NamedTuple):
    """One party's view of an exchange, before any price."""

    seat: int
    estate: Estate  # After the exchange.
    cash: int  # After the interest on any mortgaged deed.
    bystanders: float  # Their strength in all.
    to_beat: float  # By chances, the chance to improve on. By price, the worth of what is given less what is got.


@rule
def _list_worth(g: Table, deeds: int, whole_sets: int, markup: float) -> float:
    worth = 0.0
    while deeds:
        deed = first(deeds)
        worth += g.price[deed] * (markup if whole_sets >> g.group[deed] & 1 else 1.0)
        worth -= (g.mortgaged >> deed & 1) * (g.loan[deed] + g.interest[deed])
        deeds &= deeds - 1
    return worth


@rule
def worth_given_up(g: Table, seat: int, given: int, got: int, own_sets: int, their_sets: int) -> float:
    """For a seat that goes by price. The sets are those that the exchange completes."""
    dealing = g.style.dealing[seat]
    if dealing == Dealing.SET_FOR_SET.value and not (own_sets and their_sets):
        return PRICELESS
    if dealing == Dealing.GUARDED.value and their_sets and not own_sets:
        return PRICELESS
    lost = _list_worth(g, given, their_sets, g.style.bid_to_block[seat])
    return float(lost - _list_worth(g, got, own_sets, g.style.bid_for_set[seat]) + g.style.edge[seat] * g.salary)


@small_rule
def gain(g: Table, side: Side, other: Side, paid: float) -> float:
    """Above zero where `side` would take the exchange, paying this much."""
    if g.style.dealing[side.seat] != Dealing.BY_CHANCES.value:
        return -paid - side.to_beat
    own = strength(g, side.seat, side.estate, side.cash - paid)
    return own / (own + strength(g, side.seat, other.estate, other.cash + paid) + side.bystanders) - side.to_beat


@rule
def _limit(g: Table, side: Side, other: Side, agreeable: float) -> float:
    """The most that `side` would pay, given one price that it accepts."""
    low, high = agreeable, float(side.cash)
    at_low, at_high = gain(g, side, other, low), gain(g, side, other, high)
    if at_high > 0:
        return high
    for _ in range(HALVINGS // 2):
        middle = (low + high) / 2
        at_middle = gain(g, side, other, middle)
        if at_middle > 0:
            low, at_low = middle, at_middle
        else:
            high, at_high = middle, at_middle
    return low + (high - low) * at_low / (at_low - at_high)


@rule
def haggle(g: Table, buyer: Side, seller: Side) -> tuple[int, float]:
    """The price halfway between their limits, negative if the buyer is paid, and the buyer's gain: 0 for no deal."""
    low, high = -float(seller.cash), float(buyer.cash)
    for _ in range(HALVINGS + 1 if low <= high else 0):
        price = (low + high) / 2
        buys, sells = gain(g, buyer, seller, price) > 0, gain(g, seller, buyer, -price) > 0
        if buys and sells:
            split = round((_limit(g, buyer, seller, price) - _limit(g, seller, buyer, -price)) / 2)
            return split, gain(g, buyer, seller, float(split)) * (gain(g, seller, buyer, -float(split)) > 0)
        if not (buys or sells):
            break
        low, high = (price, high) if buys else (low, price)
    return 0, 0.0
