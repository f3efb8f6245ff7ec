"""Debts, and bankruptcy for those who cannot pay them."""

from ..layout import BANK, DECKS, NOWHERE, POT, Event, Table
from .building import develop
from .buying import auction
from .cash import raise_cash
from .jit import first, passing_rule, rule
from .ledger import hand_over, interest_on, log, pay
from .luck import put_at_bottom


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
    g.playing[seat] = False
    g.alive -= 1
    if creditor >= 0:
        _leave_all_to(g, seat, creditor)
    else:
        pay(g, seat, creditor, g.cash[seat])
        _leave_all_to_the_bank(g, seat)


@passing_rule
def _leave_all_to(g: Table, seat: int, heir: int) -> None:
    """An heir who cannot raise all the interest pays what they can, rather than being ruined by a win."""
    interest = interest_on(g, g.deeds[seat])
    raise_cash(g, heir, interest - g.cash[seat])
    g.cash[heir], g.cash[seat] = max(g.cash[heir] + g.cash[seat] - interest, 0), 0
    g.received |= g.deeds[seat] & g.mortgaged
    hand_over(g, g.deeds[seat], heir)
    for deck in range(DECKS):
        g.jail_cards[heir, deck] += g.jail_cards[seat, deck]
        g.jail_cards[seat, deck] = 0
    log(g, Event.BANKRUPT, seat, NOWHERE, 0, heir)
    if g.alive > 1:
        develop(g, heir)


@passing_rule
def _leave_all_to_the_bank(g: Table, seat: int) -> None:
    deeds = g.deeds[seat]
    hand_over(g, deeds, BANK)
    for deck in range(DECKS):
        for _ in range(g.jail_cards[seat, deck]):
            put_at_bottom(g, deck, g.jail_card[deck])
        g.jail_cards[seat, deck] = 0
    log(g, Event.BANKRUPT, seat, NOWHERE, 0, BANK)
    while deeds and g.alive > 1:
        auction(g, seat, first(deeds))
        deeds &= deeds - 1
