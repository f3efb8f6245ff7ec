"""Sales and debts, in which the rules wait on the players: for bids, and for cash to be raised."""

from ..layout import BANK, NOBODY, POT, Event, Table
from .jit import first, passing_rule, rule
from .players.bidding import most_to_pay
from .players.building import develop
from .players.cash import raise_cash
from .rules.bankruptcy import leave_all_to, leave_all_to_the_bank
from .rules.ledger import buy, interest_on, log, pay


@passing_rule
def _sell_to(g: Table, seat: int, deed: int, price: int) -> None:
    raise_cash(g, seat, price)
    buy(g, seat, deed, price)


@rule
def _auction(g: Table, opener: int, deed: int) -> None:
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
        _auction(g, seat, deed)


@passing_rule
def charge(g: Table, seat: int, creditor: int, amount: int) -> None:
    if g.cash[seat] >= amount:
        pay(g, seat, creditor, amount)
    else:
        _find_the_money(g, seat, creditor, amount)


@passing_rule
def fine(g: Table, seat: int, amount: int) -> None:
    charge(g, seat, POT if g.rules.jackpot else BANK, amount)


@rule
def _find_the_money(g: Table, seat: int, creditor: int, amount: int) -> None:
    raise_cash(g, seat, amount)
    if g.cash[seat] >= amount:
        pay(g, seat, creditor, amount)
        return
    deeds, g.playing[seat] = g.deeds[seat], False
    g.alive -= 1
    if creditor >= 0:
        raise_cash(g, creditor, interest_on(g, deeds) - g.cash[seat])
        leave_all_to(g, seat, creditor)
        if g.alive > 1:
            develop(g, creditor)
        return
    pay(g, seat, creditor, g.cash[seat])
    leave_all_to_the_bank(g, seat)
    while deeds and g.alive > 1:
        _auction(g, seat, first(deeds))
        deeds &= deeds - 1
