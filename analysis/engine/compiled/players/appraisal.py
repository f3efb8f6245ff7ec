"""A simulated player's quick estimate of who is winning.

A seat's strength is ((income + base_income) * (funds + base_funds))², and its chance is its share of all the
strength at the table. Income counts the houses that its funds could put up, so a set is worth little without cash,
and cash little without a set. The constants are those of the seat that is looking.
"""

from typing import NamedTuple

from ...layout import BUDGET_STEPS, COLOUR_SETS, Table
from ..jit import count, first, small_rule


class Estate(NamedTuple):
    """What a hand of deeds comes to. Every field is a sum over the sets, so one set can be swapped out."""

    funds: float  # What could be borrowed, and the buildings at cost, less the mortgages that hold up building.
    income: float  # Unbuilt.
    one_short: float  # The promise of the sets that lack one deed.
    footholds: float  # The promise of the other sets begun.
    sets: int  # A bit for each whole colour set.


@small_rule
def combine(one: Estate, other: Estate, sign: int) -> Estate:
    return Estate(
        one.funds + sign * other.funds,
        one.income + sign * other.income,
        one.one_short + sign * other.one_short,
        one.footholds + sign * other.footholds,
        one.sets + sign * other.sets,
    )


@small_rule
def estate_of(g: Table, deeds: int) -> Estate:
    funds, income, one_short, footholds, sets, rest = 0, 0.0, 0.0, 0.0, 0, deeds
    while rest:
        deed = first(rest)
        owned, pledged = count(deeds & g.set_of[deed]), g.mortgaged >> deed & 1
        whole = int(deeds & g.set_of[deed] == g.set_of[deed]) & int(g.group[deed] < COLOUR_SETS)
        funds += g.level[deed] * g.house_cost[deed] + (1 - whole - pledged) * g.loan[deed]
        income += g.bare_income[deed, owned]
        one_short += g.one_short[deed, owned]
        footholds += g.foothold[deed, owned]
        sets |= whole << g.group[deed]
        rest &= rest - 1
    return Estate(float(funds), income, one_short, footholds, sets)


@small_rule
def built_income(g: Table, sets: int, budget: float) -> float:
    steps = min(max(budget * g.steps_per_dollar, 0.0), BUDGET_STEPS - 1.001)
    below = g.built_income[sets, int(steps)]
    return float(below + (steps - int(steps)) * (g.built_income[sets, int(steps) + 1] - below))


@small_rule
def strength(g: Table, viewer: int, estate: Estate, cash: float) -> float:
    style, funds = g.style, max(estate.funds + cash, 0.0)
    income = estate.income + style.one_short[viewer] * estate.one_short + style.foothold[viewer] * estate.footholds
    if estate.sets:
        income += (1 - style.patience[viewer]) * built_income(g, estate.sets, funds + style.foresight[viewer])
        income += style.patience[viewer] * g.built_income[estate.sets, BUDGET_STEPS - 1]
    root: float = (income + style.base_income[viewer]) * (funds + style.base_funds[viewer])
    return root * root
