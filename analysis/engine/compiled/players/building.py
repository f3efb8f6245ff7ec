"""How a simulated player builds, and lifts mortgages."""

from ....board import HOTEL
from ...layout import GOAL_LEVEL, NOWHERE, Table
from ..jit import count, first, passing_rule, rule, small_rule
from ..rules.ledger import FOUR_HOUSES, build, cost_to_lift, unmortgage
from .cash import borrow, deed_return, reserve


@rule
def _holds_houses(g: Table, seat: int) -> bool:
    """A hotel hands four houses back to the bank, and so to a rival who is waiting for them."""
    if g.houses > g.style.hoard[seat]:
        return False
    rest = g.in_sets & ~g.deeds[seat]
    while rest and g.level[first(rest)] >= FOUR_HOUSES:
        rest &= rest - 1
    return bool(rest)


@small_rule
def _best_site(g: Table, seat: int) -> tuple[int, float]:
    """The street to build on next, and the return on building there."""
    best, best_return, most, rest = NOWHERE, 0.0, 0.0, g.whole_sets[seat]
    while rest:
        street = g.next_site[g.group[first(rest)]]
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
def _lenders(g: Table, seat: int, site: int, bar: float) -> tuple[int, int]:
    """The deeds outside the site's set that return less than `bar`, and what mortgaging them would raise."""
    poor, loans, rest = 0, 0, g.deeds[seat] & ~g.mortgaged & ~g.set_of[site]
    while rest:
        deed = first(rest)
        lends = int(deed_return(g, deed) < bar) & int(g.top_level[g.group[deed]] == 0)
        poor, loans = poor | lends << deed, loans + lends * g.loan[deed]
        rest &= rest - 1
    return poor, loans


@small_rule
def _worth_waiting(g: Table, seat: int, group: int) -> float:
    """The cash to hold beyond the reserve. A house that nobody can land on yet only risks being sold at half price."""
    near = 0.0
    for rival in range(g.seats):
        near += g.nearness[g.square[rival], group] * g.playing[rival] * (rival != seat)
    far = max(1 - near / ((g.alive - 1) * g.style.in_range[seat]), 0.0) * (g.houses > 2 * g.style.hoard[seat])
    for_sale = count(g.all_deeds & ~g.owned) / count(g.all_deeds)
    return float(g.style.waiting[seat] * far + g.style.shopping[seat] * for_sale**0.5)


@rule
def _build_up(g: Table, seat: int) -> bool:
    """Build for as long as the reserve allows. Says whether it ran out of sites rather than of money."""
    keep, group = -1.0, NOWHERE
    while True:
        street, gain = _best_site(g, seat)
        if street == NOWHERE:
            return True
        if g.group[street] != group:
            keep, group = -1.0, g.group[street]
        pledged = g.set_of[street] & g.mortgaged
        cost = cost_to_lift(g, first(pledged)) if pledged else g.house_cost[street]
        if keep < 0 or g.cash[seat] - cost < keep:
            # Deeds that it would mortgage for these houses count towards the reserve while they are not.
            lenders, loans = _lenders(g, seat, street, gain * g.style.leverage[seat])
            left = g.cash[seat] + loans - cost
            if keep < 0 <= left:
                keep = reserve(g, seat) + _worth_waiting(g, seat, group)
            if left < max(keep, 0):
                g.saving_for[seat] = cost - loans + g.style.reserve[seat]  # No use looking again with less.
                return False
            borrow(g, seat, lenders, cost)
        g.saving_for[seat] = 0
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
            gain = g.bare_income[deed, count(g.deeds[seat] & g.set_of[deed])] / cost_to_lift(g, deed)
            if gain > most:
                best, most = deed, gain
            rest &= rest - 1
        if g.cash[seat] - cost_to_lift(g, best) < keep:
            return
        unmortgage(g, seat, best)


@passing_rule
def develop(g: Table, seat: int) -> None:
    """Put spare cash to work."""
    if g.cash[seat] >= g.saving_for[seat] and g.turns >= g.idle_until[seat]:
        all_built = not g.whole_sets[seat] or _build_up(g, seat)
        if all_built and g.deeds[seat] & g.mortgaged and g.cash[seat] > g.salary:
            _lift_mortgages(g, seat)
