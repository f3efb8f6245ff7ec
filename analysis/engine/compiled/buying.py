"""Deeds from the bank: what a simulated player will pay, and the auction."""

from ..layout import NOBODY, Event, Table
from .cash import loans_on, raise_cash, reserve, spare_deeds
from .jit import first, passing_rule, rule, small_rule
from .ledger import buy, log


@small_rule
def _markup(g: Table, seat: int, deed: int) -> float:
    others = g.set_of[deed] & ~(1 << deed)
    if g.house_cost[deed] and not others & ~g.owned:
        holder = g.owner[first(others)]
        if not others & ~g.deeds[holder]:
            return float(g.style.bid_for_set[seat] if holder == seat else g.style.bid_to_block[seat])
    return float(g.style.bid[seat])


@rule
def most_to_pay(g: Table, seat: int, deed: int) -> int:
    if g.held_deed[seat] == deed:
        return int(min(g.held_bid[seat], g.cash[seat] + loans_on(g, spare_deeds(g, seat))))
    value = g.price[deed] * _markup(g, seat, deed)
    cash = g.cash[seat] - g.style.thrift[seat] * reserve(g, seat)
    if cash < value and g.style.leverage[seat] > 0:
        cash += loans_on(g, spare_deeds(g, seat))
    return int(min(value, cash))


@passing_rule
def _sell_to(g: Table, seat: int, deed: int, price: int) -> None:
    raise_cash(g, seat, price)
    buy(g, seat, deed, price)


@rule
def auction(g: Table, opener: int, deed: int) -> None:
    """The keenest bidder pays a dollar more than the next would. A tie goes to the first in turn from `opener`."""
    if g.rules.no_auctions:
        return
    winner, highest, second = NOBODY, g.lowest_bid - 1, g.lowest_bid - 1
    for turn in range(g.seats):
        seat = (opener + turn) % g.seats
        if g.playing[seat] and not g.first_lap[seat]:
            bid = most_to_pay(g, seat, deed)
            if bid > highest:
                winner, highest, second = seat, bid, highest
            else:
                second = max(second, bid)
    if winner != NOBODY:
        _sell_to(g, winner, deed, min(second + 1, highest))


@rule
def offer_deed(g: Table, seat: int, deed: int) -> None:
    if g.first_lap[seat]:
        return
    log(g, Event.FOR_SALE, seat, deed, g.price[deed], NOBODY)
    if most_to_pay(g, seat, deed) >= g.price[deed]:
        _sell_to(g, seat, deed, g.price[deed])
    else:
        auction(g, seat, deed)
