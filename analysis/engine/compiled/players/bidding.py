"""What a simulated player will pay the bank for a deed."""

from ...layout import Table
from ..jit import first, rule, small_rule
from .cash import loans_on, reserve, spare_deeds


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
