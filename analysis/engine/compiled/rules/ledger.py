"""Every change to cash, deeds and buildings. Callers have checked that the change is legal."""

from ....board import HOTEL, LARGEST_SET
from ...layout import BANK, COLOUR_SETS, LONGEST_LOG, NOBODY, NOWHERE, POT, SQUARE_BITS, Event, Table
from ..jit import count, first, rule, small_rule

FOUR_HOUSES = HOTEL - 1


@small_rule
def log(g: Table, event: Event, seat: int, square: int, amount: int, other: int) -> None:
    if g.recording and g.logged < LONGEST_LOG:
        row = g.logged
        g.log[row, 0], g.log[row, 1], g.log[row, 2] = event.value, seat, square
        g.log[row, 3], g.log[row, 4] = amount, other
        g.logged += 1


@small_rule
def pay(g: Table, payer: int, payee: int, amount: int) -> None:
    if payer >= 0:
        g.cash[payer] -= amount
    elif payer == POT:
        g.pot -= amount
    if payee >= 0:
        g.cash[payee] += amount
    elif payee == POT:
        g.pot += amount
    log(g, Event.PAY, payer, NOWHERE, amount, payee)


@small_rule
def is_mortgaged(g: Table, deed: int) -> bool:
    return bool(g.mortgaged >> deed & 1)


@small_rule
def _rent(g: Table, deed: int) -> int:
    owner, level = g.owner[deed], g.level[deed]
    listed = g.rent_by_level[deed, level] if level else g.rent_by_count[deed, count(g.deeds[owner] & g.set_of[deed])]
    return int(listed * ((g.owned & ~g.mortgaged) >> deed & 1))


@small_rule
def _review_levels(g: Table, group: int) -> None:
    order, top = g.site_order[g.streets[group, 0], HOTEL], 0
    for place in range(LARGEST_SET):
        street = g.streets[group, place]
        order, top = min(order, g.site_order[street, g.level[street]]), max(top, g.level[street])
    g.next_site[group], g.top_level[group] = order & (1 << SQUARE_BITS) - 1, top


@rule
def review_set(g: Table, group: int) -> None:
    """Bring all that is derived from a set's owners and buildings up to date."""
    members, bit = g.members[group], 1 << group
    for place in range(LARGEST_SET):
        g.rent[g.streets[group, place]] = _rent(g, g.streets[group, place])
    g.sold_out = g.sold_out & ~bit | bit * (g.owned & members == members)
    g.in_sets &= ~members
    for seat in range(g.seats):
        held = g.deeds[seat] & members
        whole = members * (held == members) * (group < COLOUR_SETS)
        g.groups_held[seat] = g.groups_held[seat] & ~bit | bit * (held != 0)
        g.whole_sets[seat] = g.whole_sets[seat] & ~members | whole
        g.in_sets |= whole
    g.top_level[group] = 0
    if g.in_sets & members:
        _review_levels(g, group)


@rule
def hand_over(g: Table, deeds: int, receiver: int) -> None:
    for seat in range(g.seats):
        g.deeds[seat] &= ~deeds
    g.agreed &= ~deeds
    if receiver == BANK:
        g.owned &= ~deeds
        g.mortgaged &= ~deeds
        g.received &= ~deeds
    else:
        g.owned |= deeds
        g.deeds[receiver] |= deeds
        g.saving_for[receiver] = 0
    while deeds:
        deed = first(deeds)
        g.owner[deed] = receiver
        deeds &= deeds - 1
        if not deeds & g.set_of[deed]:
            review_set(g, g.group[deed])
            if receiver != BANK and g.deeds[receiver] & g.set_of[deed] != g.set_of[deed]:
                g.news[receiver] |= g.sold_out & 1 << g.group[deed]  # There may be a new deal to make.


@rule
def buy(g: Table, seat: int, deed: int, price: int) -> None:
    g.cash[seat] -= price
    hand_over(g, 1 << deed, seat)
    log(g, Event.BUY, seat, deed, price, NOBODY)


@rule
def mortgage(g: Table, seat: int, deed: int) -> None:
    g.cash[seat] += g.loan[deed]
    g.mortgaged |= 1 << deed
    g.rent[deed] = 0
    log(g, Event.MORTGAGE, seat, deed, g.loan[deed], NOBODY)


@small_rule
def cost_to_lift(g: Table, deed: int) -> int:
    return int(g.loan[deed] + (0 if g.received >> deed & 1 else g.interest[deed]))


@rule
def unmortgage(g: Table, seat: int, deed: int) -> None:
    cost = cost_to_lift(g, deed)
    g.cash[seat] -= cost
    g.mortgaged &= ~(1 << deed)
    g.received &= ~(1 << deed)
    g.rent[deed] = _rent(g, deed)
    log(g, Event.UNMORTGAGE, seat, deed, cost, NOBODY)


@rule
def interest_on(g: Table, deeds: int) -> int:
    total, rest = 0, deeds & g.mortgaged
    while rest:
        total += g.interest[first(rest)]
        rest &= rest - 1
    return total


@rule
def exchange(g: Table, seat: int, rival: int, moved: int, price: int) -> None:
    """The deeds in `moved` change sides, and the seat pays the price."""
    log(g, Event.TRADE, seat, moved, price, rival)
    given = moved & g.deeds[seat]
    g.cash[seat] -= price + interest_on(g, moved & ~given)
    g.cash[rival] += price - interest_on(g, given)
    g.received |= moved & g.mortgaged
    hand_over(g, moved & ~given, seat)
    hand_over(g, given, rival)


@rule
def _set_level(g: Table, street: int, level: int) -> None:
    old = g.level[street]
    g.houses += (0 if old == HOTEL else old) - (0 if level == HOTEL else level)
    g.hotels += int(old == HOTEL) - int(level == HOTEL)
    g.level[street] = level
    g.rent[street] = g.rent_by_level[street, level]
    _review_levels(g, g.group[street])


@rule
def build(g: Table, seat: int, street: int) -> None:
    g.cash[seat] -= g.house_cost[street]
    _set_level(g, street, g.level[street] + 1)
    log(g, Event.BUILD, seat, street, g.house_cost[street], NOBODY)


@rule
def _sell_down(g: Table, seat: int, street: int, level: int) -> None:
    g.cash[seat] += (g.level[street] - level) * (g.house_cost[street] // 2)
    _set_level(g, street, level)


@rule
def sell(g: Table, seat: int, street: int) -> None:
    before = g.cash[seat]
    if g.level[street] < HOTEL or g.houses >= FOUR_HOUSES:
        _sell_down(g, seat, street, g.level[street] - 1)
    else:
        _sell_in_shortage(g, seat, 1 << street if g.rules.uneven_building else g.set_of[street])
    log(g, Event.SELL, seat, street, g.cash[seat] - before, NOBODY)


@rule
def _sell_in_shortage(g: Table, seat: int, streets: int) -> None:
    """The streets share their own houses and the bank's, evenly, the later ones keeping any odd house."""
    houses, rest = g.houses, streets
    while rest:
        houses += g.level[first(rest)] % HOTEL
        rest &= rest - 1
    rest = streets
    for place in range(count(streets)):
        _sell_down(g, seat, first(rest), (houses + place) // count(streets))
        rest &= rest - 1


@rule
def net_worth(g: Table, seat: int) -> int:
    worth, rest = g.cash[seat], g.deeds[seat]
    while rest:
        deed = first(rest)
        worth += g.price[deed] + g.level[deed] * g.house_cost[deed] - (g.loan[deed] if is_mortgaged(g, deed) else 0)
        rest &= rest - 1
    return int(worth)
