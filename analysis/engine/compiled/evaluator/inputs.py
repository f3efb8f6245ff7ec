"""What the evaluator is told about each seat. A change here needs new weights: `make evaluator`."""

import numpy as np

from ....board import BANK_HOUSES, HOTEL, JAIL_TURNS, SQUARES
from ...layout import BUDGET_STEPS, COLOUR_SETS, GROUPS, INPUTS, Table
from ..jit import count, first, rule, small_rule
from ..players.appraisal import built_income
from ..rules.moving import deck_of_jail_card

BASE_INCOME = 15.0  # What a seat with no set is taken to draw in a roll, so that ratios stay finite.
BASE_FUNDS = 900.0


@small_rule
def _rooted(amount: float, usual: float) -> float:
    """Money and income matter less the more there is."""
    return float(np.sqrt(max(amount, 0.0) / usual))


@rule
def _take_stock(g: Table, seat: int) -> None:
    """A seat's funds and income, which its rivals' inputs need too."""
    spare = in_sets = buildings = pledged = held_up = worth = top_rent = 0
    rent = bare = promise = 0.0
    rest = g.deeds[seat]
    while rest:
        deed = first(rest)
        rest &= rest - 1
        owned, whole, flipped = count(g.deeds[seat] & g.set_of[deed]), g.in_sets >> deed & 1, g.mortgaged >> deed & 1
        spare += g.loan[deed] * (1 - whole) * (1 - flipped)
        in_sets += g.loan[deed] * whole * (1 - flipped)
        pledged, held_up = pledged + g.loan[deed] * flipped, held_up + g.loan[deed] * flipped * whole
        buildings, worth = buildings + g.level[deed] * g.house_cost[deed], worth + g.price[deed]
        rent, bare = rent + g.rent[deed] * g.odds[deed], bare + g.bare_income[deed, owned]
        promise, top_rent = promise + g.one_short[deed, owned], max(top_rent, g.rent[deed])
    sets = 0
    for group in range(COLOUR_SETS):
        sets |= int(g.whole_sets[seat] & g.members[group] != 0) << group
    cash, stock, x = g.cash[seat], g.stock[seat], g.inputs[seat]
    stock.sets, stock.spare, stock.liquid = sets, cash + spare, cash + spare + in_sets + buildings / 2
    stock.funds, stock.worth = cash + spare + buildings - held_up, cash + worth + buildings - pledged
    stock.rent, stock.income, stock.expects = rent, bare + built_income(g, sets, stock.funds), 0.0
    x.cash, x.spare, x.liquid = _rooted(cash, 500), min(stock.spare, 2000) / 1000, _rooted(stock.liquid, 1000)
    x.worth, x.pledged, x.buildings = _rooted(stock.worth, 2000), pledged / 500, _rooted(buildings, 1000)
    x.held_up, x.top_rent = held_up / 300, _rooted(top_rent, 500)
    x.rent, x.income, x.bare = _rooted(rent, 30), _rooted(stock.income, 30), bare / 10
    x.income_soon = _rooted(built_income(g, sets, stock.funds + 500), 30)
    x.income_at_most, x.promise = _rooted(g.built_income[sets, BUDGET_STEPS - 1], 60), _rooted(promise, 30)


@rule
def _danger(g: Table, seat: int) -> None:
    """The rent just ahead and in the long run, against what the seat could pay."""
    stock, x, here = g.stock[seat], g.inputs[seat], g.square[seat]
    expected = hurt = ruin = often_hurt = often_ruin = 0.0
    rest = g.owned & ~g.mortgaged & ~g.deeds[seat]
    while rest:
        deed = first(rest)
        rest &= rest - 1
        rent, ahead = g.rent[deed], g.odds_ahead[here, deed]
        expected += ahead * rent
        g.stock[g.owner[deed]].expects += ahead * min(rent, stock.liquid)
        hurt, ruin = hurt + ahead * max(rent - stock.spare, 0.0), ruin + ahead * (rent > stock.liquid)
        often_hurt += g.odds[deed] * max(rent - stock.spare, 0.0)
        often_ruin += g.odds[deed] * (rent > stock.liquid)
    x.rent_ahead, x.hurt_ahead, x.ruin_ahead = _rooted(expected, 50), _rooted(hurt, 30), 5 * ruin
    x.hurt, x.ruin = _rooted(often_hurt, 30), 8 * often_ruin
    looming = 0.0
    for rival in range(g.seats):
        sets = g.stock[rival].sets if rival != seat and g.playing[rival] else 0
        while sets:
            near = g.nearness[here, first(sets)] / count(g.stock[rival].sets)
            looming += near * g.stock[rival].income
            g.inputs[rival].rivals_near += near / (g.alive - 1)
            sets &= sets - 1
    x.sets_ahead = _rooted(looming, 60)


@rule
def _holdings(g: Table, seat: int) -> None:
    x, own, here = g.inputs[seat], g.deeds[seat], g.square[seat]
    for group in range(GROUPS):
        x.share[group] = count(own & g.members[group]) / count(g.members[group])
    for group in range(COLOUR_SETS):
        members = g.members[group]
        lacking = members & ~own
        if not lacking:
            x.whole[group], x.built[group] = 1.0, (g.top_level[group] + g.level[g.next_site[group]]) / (2 * HOTEL)
        elif lacking != members and not lacking & g.owned:
            x.open[group] = 1 / count(lacking) ** 2
            x.set_in_reach += 10 * g.odds_ahead[here, first(lacking)] * (count(lacking) == 1)
        elif lacking != members and not lacking & ~g.owned and not lacking & ~g.deeds[g.owner[first(lacking)]]:
            x.split[group] = 1.0
    rest = g.all_deeds & ~g.owned
    while rest:
        x.deeds_in_reach += min(g.odds_ahead[here, first(rest)], 0.2)
        rest &= rest - 1


@small_rule
def _may_deal(g: Table, seat: int, rival: int, got: int, given: int) -> bool:
    barred = got & (g.barred[seat] | g.keeps[rival]) or given & (g.barred[rival] | g.keeps[seat])
    return bool(not barred and (got | given) & ~(g.refused[seat] & g.refused[rival]))


@small_rule
def _with_set(g: Table, seat: int, group: int, funds: float) -> float:
    """The income that a seat's funds would add, given one more set."""
    sets = g.stock[seat].sets
    return built_income(g, sets | 1 << group, funds) - built_income(g, sets, funds)


@rule
def _deals(g: Table, seat: int, rival: int) -> None:
    """The best swap of set for set between two seats, and the best purchase of a set by the first."""
    split, own, theirs, x = 0, g.stock[seat], g.stock[rival], g.inputs[seat]
    for group in range(COLOUR_SETS):
        split |= int(not g.members[group] & ~(g.deeds[seat] | g.deeds[rival])) << group
    split &= g.groups_held[seat] & g.groups_held[rival]
    wants = split
    while wants:
        wanted = first(wants)
        wants &= wants - 1
        got, gain = g.members[wanted] & g.deeds[rival], _with_set(g, seat, wanted, own.funds)
        growth = gain / (own.income + BASE_INCOME)
        if not _may_deal(g, seat, rival, got, 0):
            x.barred += _rooted(gain, 30)
        elif _rooted(growth, 1) > x.purchase:
            x.purchase, x.purchase_gain, x.sellers_funds = (
                _rooted(growth, 1),
                _rooted(gain, 30),
                _rooted(theirs.funds, 1000),
            )
            g.inputs[rival].sale = max(g.inputs[rival].sale, _rooted(growth * own.spare, 1000))
        offers = split & ~(1 << wanted)
        while offers:
            offered = first(offers)
            offers &= offers - 1
            if _may_deal(g, seat, rival, got, g.members[offered] & g.deeds[seat]):
                their_gain = _with_set(g, rival, offered, theirs.funds)
                joint = _rooted((1 + growth) * (1 + their_gain / (theirs.income + BASE_INCOME)) - 1, 4)
                x.swaps = min(x.swaps + 0.25, 2.0)
                if joint > x.swap:
                    x.swap, x.swap_gain, x.partners_gain = joint, _rooted(gain, 30), _rooted(their_gain, 30)
                    x.partners_funds = _rooted(theirs.funds, 1000)


@rule
def _table(g: Table, seat: int) -> None:
    x, rules, for_sale = g.inputs[seat], g.rules, count(g.all_deeds & ~g.owned) / count(g.all_deeds)
    x.fewness, x.duel, x.for_sale, x.any_for_sale = 4 / g.alive - 1, g.alive == 2, for_sale, np.sqrt(for_sale)
    x.houses_out, x.shortage = 1 - min(g.houses / BANK_HOUSES, 1.0), g.houses < HOTEL - 1
    x.jackpot, x.pot, x.seed = rules.jackpot, _rooted(g.pot, 500), rules.jackpot * rules.jackpot_seed / 500
    x.double_go, x.no_auctions, x.no_rent_in_jail = rules.double_go, rules.no_auctions, rules.no_rent_in_jail
    x.unlimited_houses, x.uneven_building = rules.unlimited_houses, rules.uneven_building
    x.reluctance = 20 * g.style.edge[seat]  # To trade.
    if rules.round_limit:
        left = max(rules.round_limit - g.rounds, 0)
        x.ends_now, x.ends_soon, x.ends_later = 2 / (2 + left), 10 / (10 + left), 50 / (50 + left)


@rule
def describe(g: Table) -> None:
    """Fill `g.inputs` for the seats that are playing."""
    worth = rent = income = strength = richest = 0.0
    for seat in range(g.seats):
        for each in range(INPUTS):
            g.inputs[seat].vector[each] = 0.0
        if g.playing[seat]:
            _take_stock(g, seat)
            stock = g.stock[seat]
            stock.strength = ((stock.income + BASE_INCOME) * (max(stock.funds, 0.0) + BASE_FUNDS)) ** 2
            worth, rent, income = worth + stock.worth, rent + stock.rent, income + stock.income
            strength, richest = strength + stock.strength, max(richest, stock.worth)
    place = 0
    for turn in range(g.seats):
        seat = (g.mover + turn) % g.seats
        if not g.playing[seat]:
            continue
        _danger(g, seat)
        _holdings(g, seat)
        _table(g, seat)
        for rival in range(g.seats):
            if rival != seat and g.groups_held[seat] & g.groups_held[rival] & g.sold_out:
                _deals(g, seat, rival)
        x, stock = g.inputs[seat], g.stock[seat]
        x.worth_share = g.alive * stock.worth / max(worth, 1.0)
        x.rivals_rent, x.rivals_income = _rooted(rent - stock.rent, 60), _rooted(income - stock.income, 60)
        x.strength = _rooted(stock.strength, strength / g.alive)
        x.behind_richest = _rooted(richest - stock.worth, 1000)
        x.income_lead = (g.alive * stock.income - income) / (income + 2 * BASE_INCOME)
        x.place, x.square, x.first_lap = place / (g.alive - 1), g.square[seat] % SQUARES / SQUARES, g.first_lap[seat]
        x.in_jail, x.jail_turn = g.jail_turn[seat] > 0, g.jail_turn[seat] / JAIL_TURNS
        x.jail_card = deck_of_jail_card(g, seat) >= 0
        place += 1
    for seat in range(g.seats):
        g.inputs[seat].rent_expected = _rooted(g.stock[seat].expects, 100) * g.playing[seat]
