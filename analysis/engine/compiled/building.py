"""How a simulated player builds, and lifts mortgages."""

from ...board import HOTEL
from ..layout import NOWHERE, Table
from .cash import borrow, deed_return, loans_on, reserve, spare_deeds
from .jit import count, first, rule, small_rule
from .ledger import FOUR_HOUSES, build, cost_to_lift, level_range, unmortgage

GOAL_LEVEL = 3


@rule
def _holds_houses(g: Table, seat: int) -> bool:
    """A hotel hands four houses back to the bank, and so to a rival who is waiting for them."""
    if g.houses > g.style.hoard[seat]:
        return False
    wanted = 0
    for rival in range(g.seats):
        if rival != seat:
            wanted |= g.whole_sets[rival]
    return level_range(g, wanted)[0] < FOUR_HOUSES


@small_rule
def _next_street(g: Table, members: int) -> int:
    """Among a set's least built streets, the one whose next building adds most."""
    best, rest = first(members), members & (members - 1)
    while rest:
        street, level = first(rest), g.level[best]
        if g.level[street] < level or (
            g.level[street] == level < HOTEL and g.house_income[street, level + 1] > g.house_income[best, level + 1]
        ):
            best = street
        rest &= rest - 1
    return best


@rule
def _best_site(g: Table, seat: int) -> tuple[int, float]:
    """The street to build on next, and the return on building there."""
    best, best_return, most, rest = NOWHERE, 0.0, 0.0, g.whole_sets[seat]
    while rest:
        street = _next_street(g, g.set_of[first(rest)])
        rest &= ~g.set_of[street]
        level = g.level[street]
        if level == HOTEL or (g.houses == 0 if level < FOUR_HOUSES else g.hotels == 0 or _holds_houses(g, seat)):
            continue
        gain = g.build_return[g.group[street], level] * (1.0 if level < GOAL_LEVEL else g.style.past_three[seat])
        merit = 1 / g.house_cost[street] if g.style.cheapest_first[seat] else gain
        if merit > most:
            best, best_return, most = street, gain, merit
    return best, best_return


@small_rule
def _earning_less(g: Table, deeds: int, bar: float) -> int:
    poor = 0
    while deeds:
        poor |= int(deed_return(g, first(deeds)) < bar) << first(deeds)
        deeds &= deeds - 1
    return poor


@rule
def _build_up(g: Table, seat: int) -> bool:
    """Build for as long as the reserve allows. Says whether it ran out of sites rather than of money."""
    keep = -1.0
    while True:
        street, gain = _best_site(g, seat)
        if street == NOWHERE:
            return True
        pledged = g.set_of[street] & g.mortgaged
        cost = cost_to_lift(g, first(pledged)) if pledged else g.house_cost[street]
        lenders = _earning_less(g, spare_deeds(g, seat), gain * g.style.leverage[seat])
        left = g.cash[seat] + loans_on(g, lenders) - cost
        if left < 0:
            return False
        if keep < 0:
            keep = reserve(g, seat)
        if left < keep:
            return False
        borrow(g, seat, lenders, cost)
        if pledged:
            unmortgage(g, seat, first(pledged))
        else:
            build(g, seat, street)


@rule
def _lift_mortgages(g: Table, seat: int) -> None:
    """The best earners first, keeping a salary in hand on top of the reserve."""
    keep = g.salary + reserve(g, seat)
    while g.deeds[seat] & g.mortgaged:
        best, most, rest = NOWHERE, -1.0, g.deeds[seat] & g.mortgaged
        while rest:
            deed = first(rest)
            gain = g.rent_by_count[deed, count(g.deeds[seat] & g.set_of[deed])] * g.odds[deed] / cost_to_lift(g, deed)
            if gain > most:
                best, most = deed, gain
            rest &= rest - 1
        if g.cash[seat] - cost_to_lift(g, best) < keep:
            return
        unmortgage(g, seat, best)


@small_rule
def develop(g: Table, seat: int) -> None:
    """Put spare cash to work. The chance to lift a received mortgage with no more interest ends here."""
    if g.turns >= g.idle_until[seat]:
        all_built = not g.whole_sets[seat] or _build_up(g, seat)
        if all_built and g.deeds[seat] & g.mortgaged and g.cash[seat] > g.salary:
            _lift_mortgages(g, seat)
    g.received &= ~g.deeds[seat]
