"""How a simulated player sees danger, keeps a reserve, and raises cash."""

import numpy as np

from ....board import HOTEL
from ...layout import NOWHERE, Table
from ..jit import first, rule, small_rule
from ..rules.ledger import FOUR_HOUSES, mortgage, sell

HORIZON = 30  # The opponents' rolls for which income that is given up stays lost.
MORTGAGE_FEE, SALE_FEE = 0.1, 1.0  # What it costs, for each dollar raised, to put things back.
BROKEN_HOTEL_FEE = 5.0  # In a shortage a hotel takes houses down with it.


@rule
def income(g: Table, deeds: int) -> float:
    total = 0.0
    while deeds:
        total += g.rent[first(deeds)] * g.odds[first(deeds)]
        deeds &= deeds - 1
    return total


@rule
def reserve(g: Table, seat: int) -> float:
    """The danger is the rivals' whole sets. The base covers the small rents elsewhere."""
    expected, worst, here = np.float32(0), 0, g.square[seat]
    rest = g.in_sets & ~g.deeds[seat]
    while rest:
        deed = first(rest)
        expected += np.float32(g.rent[deed]) * g.odds_ahead[here, deed]
        worst = max(worst, g.rent[deed])
        rest &= rest - 1
    return float(g.style.reserve[seat] + g.style.caution[seat] * expected + g.style.dread[seat] * worst)


@small_rule
def spare_deeds(g: Table, seat: int) -> int:
    """Unmortgaged deeds outside the seat's colour sets."""
    return int(g.deeds[seat] & ~g.whole_sets[seat] & ~g.mortgaged)


@rule
def loans_on(g: Table, deeds: int) -> int:
    total = 0
    while deeds:
        total += g.loan[first(deeds)]
        deeds &= deeds - 1
    return total


@small_rule
def deed_return(g: Table, deed: int) -> float:
    """The income that a mortgage would give up, for each dollar lent."""
    return float(g.rent[deed] * g.odds_on_loan[deed])


@small_rule
def borrow(g: Table, seat: int, deeds: int, need: int) -> None:
    """Mortgage the poorest earners among these deeds until the seat has `need` in cash."""
    while g.cash[seat] < need and deeds:
        poorest, least, rest = NOWHERE, np.inf, deeds
        while rest:
            earns = deed_return(g, first(rest))
            poorest, least = (first(rest), earns) if earns < least else (poorest, least)
            rest &= rest - 1
        mortgage(g, seat, poorest)
        deeds &= ~(1 << poorest)


@small_rule
def _loss(g: Table, seat: int, deed: int) -> float:
    """What each dollar raised on this deed costs, or infinity where even building allows none."""
    level = g.level[deed]
    if not g.whole_sets[seat] >> deed & 1:
        return MORTGAGE_FEE + HORIZON * deed_return(g, deed)
    highest = g.top_level[g.group[deed]]
    if highest == 0:
        return 2 * MORTGAGE_FEE + HORIZON * deed_return(g, deed)  # It also holds up building.
    if level == 0 or (level < highest and not g.rules.uneven_building):
        return np.inf
    fee = BROKEN_HOTEL_FEE if level == HOTEL and g.houses < FOUR_HOUSES else SALE_FEE
    return float(fee + HORIZON * g.house_income[deed, level] * 2 / g.house_cost[deed])


@rule
def raise_cash(g: Table, seat: int, need: int) -> None:
    """Sell and mortgage, the least loss first, until the seat has `need` or nothing is left."""
    while g.cash[seat] < need:
        g.saving_for[seat] = 0
        best, least, rest = NOWHERE, np.inf, g.deeds[seat] & ~g.mortgaged
        while rest:
            loss = _loss(g, seat, first(rest))
            best, least = (first(rest), loss) if loss < least else (best, least)
            rest &= rest - 1
        if best == NOWHERE:
            return
        if g.level[best]:
            sell(g, seat, best)
        else:
            mortgage(g, seat, best)
