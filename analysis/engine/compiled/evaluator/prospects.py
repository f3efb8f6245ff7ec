"""The deals that the simulated players are about to make, which move the chances more than anything else."""

import numpy as np

from ...layout import NOBODY, Table
from ..jit import first, rule
from ..players.appraisal import built_income, estate_of, strength
from ..players.trading import noted, seek_trade

KEEN = 0.25  # A mood, so that a deal which is only nearly good enough is seen too.


@rule
def _note_side(g: Table, seat: int, moved: int, paid: int) -> float:
    """What a deal would leave one side with. It returns that side's strength."""
    estate, cash, x = estate_of(g, g.deeds[seat] ^ moved), float(g.cash[seat] - paid), g.inputs[seat]
    income, new = built_income(g, estate.sets, estate.funds + cash), estate.sets & ~g.stock[seat].sets
    x.in_deals += 1
    x.income_dealt += np.sqrt(max(income, 0.0) / 30)
    x.funds_dealt += np.sqrt(max(estate.funds + cash, 0.0) / 1000)
    for rival in range(g.seats if new else 0):
        if g.playing[rival] and rival != seat:
            near = g.nearness[g.square[rival], first(new)] * income / 100
            x.near_dealt += near / (g.alive - 1)
            g.inputs[rival].dealt_ahead += near
    return strength(g, seat, estate, cash)


@rule
def foresee(g: Table) -> None:
    """Each seat looks for its best deal. Any might look first, so the inputs are the means over those that find one."""
    deals = 0
    for seat in range(g.seats):
        g.mood[seat], g.next_look[seat] = KEEN, 0
    for seat in range(g.seats):
        partner, moved, price = seek_trade(g, seat) if g.playing[seat] else (NOBODY, 0, 0)
        if partner == NOBODY:
            continue
        before = after = 0.0
        for each in range(g.seats):
            stock = g.stock[each]
            stock.before = strength(g, seat, noted(g.estates[each]), float(g.cash[each])) * g.playing[each]
            is_party, paid = each == seat or each == partner, price if each == seat else -price
            stock.after = _note_side(g, each, moved, paid) if is_party else stock.before
            before, after = before + stock.before, after + stock.after
        for each in range(g.seats):
            g.inputs[each].share_dealt += np.sqrt(g.alive * g.stock[each].after / after)
            g.inputs[each].gain_dealt += 5 * (g.stock[each].after / after - g.stock[each].before / before)
        deals += 1
    for seat in range(g.seats if deals else 0):
        x = g.inputs[seat]
        x.dealers, x.in_deals = deals / g.alive, x.in_deals / deals
        x.share_dealt, x.gain_dealt = x.share_dealt / deals, x.gain_dealt / deals
        x.income_dealt, x.funds_dealt = x.income_dealt / deals, x.funds_dealt / deals
        x.near_dealt, x.dealt_ahead = x.near_dealt / deals, x.dealt_ahead / deals
