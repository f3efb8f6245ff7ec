"""The replies of /bestset."""

from collections.abc import Sequence
from typing import Any

from ...analysis.board import HOTEL, Group
from ...analysis.returns import (
    Investment,
)
from ..charts import SET_COLOURS, Bar, Bars
from ..reading.questions import Asked
from ..reply import Reply, Table
from .board import board_notes, level_buttons, policy_button
from .phrases import at_level, counted, level_words, listed, marked, ordinal, set_name


def _built(investment: Investment) -> str:
    name = set_name(investment.group)
    return (
        f"{name} with {level_words(investment.levels)}"
        if investment.group.takes_houses
        else f"The set of {investment.group.label}"
    )


def _briefly(levels: Sequence[int]) -> str:
    hotels = list(levels).count(HOTEL)
    return "hotels" if hotels == len(levels) else counted(hotels, "hotel") if hotels else "/".join(map(str, levels))


def by_payback(asked: Asked, level: int, ranked: Sequence[Investment], opponents: int) -> Reply:
    variant, money, focus = asked.query.variant, asked.scope.edition.money, asked.query.groups
    named = [each for each in ranked if each.group in focus]
    top = (named or ranked)[0]
    figures = f"{money(top.cost)} earns {money(top.income, 2)} a roll, and pays back in {top.payback:.1f} rolls"
    if len(named) > 1:
        rest = listed(f"{_built(each).lower()} ({each.payback:.1f})" for each in named[1:])
        headline = f"{_built(top)} pays back in {top.payback:.1f} rolls, sooner than {rest}."
    elif top is ranked[0]:
        headline = f"{_built(top)} is the best set: {figures}."
    else:
        headline = (
            f"{_built(top)} is {ordinal(ranked.index(top) + 1)} of 10: {figures}. First place goes to "
            f"{ranked[0].group.label}."
        )
    figure = asked.scope.edition.figure
    rows = [
        (marked(set_name(each.group), each in named), figure(each.cost), figure(each.income, 2), f"{each.payback:.1f}")
        for each in ranked
    ]
    bars = tuple(
        Bar(set_name(e.group), min(e.payback, 9999), f"{e.payback:.1f}", SET_COLOURS[e.group], e in named)
        for e in ranked
    )
    table_size = counted(opponents, "opponent") if opponents > 1 else ""
    rounds = top.payback / opponents / variant.chain.rolls_per_turn
    return Reply(
        headline,
        details=[f"With {table_size}, that is about {rounds:.0f} rounds."] if table_size else [],
        tables=[Table(("Set", "Cost", "/roll", "Rolls"), rows)],
        chart=Bars(f"Rolls to pay back, {at_level(level)}", "Opponents' rolls; shorter is better", bars),
        notes=[
            *board_notes(asked),
            f"Complete sets with {at_level(level)}; cost counts deeds and buildings.",
        ],
        buttons=[*level_buttons("bestset", asked, level), policy_button("bestset", asked)],
        data=_data(level, focus, ranked),
    )


def by_budget(
    asked: Asked, budget: int, ranked: Sequence[Investment], added: dict[Group, float], opponents: int
) -> Reply:
    chain, money, focus = asked.query.variant.chain, asked.scope.edition.money, asked.query.groups
    best = ranked[0]
    top = next((each for each in ranked if each.group in focus), best)
    a_round = added[top.group] * opponents * chain.rolls_per_turn
    buys = (
        f"adds {money(added[top.group], 2)} a roll, or {money(a_round)} a round from {counted(opponents, 'opponent')}"
    )
    if top is best:
        headline = f"Spend {money(top.building)} on {_built(top).lower()}: it {buys}."
    else:
        headline = (
            f"{money(budget)} on {_built(top).lower()} {buys}. {set_name(best.group)} would add "
            f"{money(added[best.group], 2)}."
        )
    figure = asked.scope.edition.figure
    rows = [
        (
            marked(set_name(e.group), e.group in focus),
            _briefly(e.levels),
            figure(e.building),
            figure(added[e.group], 2),
        )
        for e in ranked
    ]
    bars = tuple(Bar(set_name(g), gain, money(gain, 2), SET_COLOURS[g], g in focus) for g, gain in added.items())
    return Reply(
        headline,
        tables=[Table(("Set", "Build", "Cost", "Adds"), rows)],
        chart=Bars(f"What {money(budget)} of houses adds", "Income for each opponent's roll", bars),
        notes=[
            *board_notes(asked),
            "The deeds are already owned and unbuilt. Railroads and utilities take no houses.",
        ],
        buttons=[policy_button("bestset", asked)],
        data=_data(None, focus, ranked, added) | {"budget": budget, "opponents": opponents},
    )


def _data(
    level: int | None, focus: Sequence[Group], ranked: Sequence[Investment], added: dict[Group, float] | None = None
) -> dict[str, Any]:
    """With a budget the deeds are sunk, so the cost is the building's, and payback is from the income that it adds."""
    sets = []
    for each in ranked:
        cost, gain = (each.building, added[each.group]) if added else (each.cost, each.income)
        figures = {"cost": cost, "income_per_roll": each.income, "payback_rolls": cost / gain if gain else None}
        sets.append(
            {"set": each.group.value, "levels": list(each.levels), **figures}
            | ({"added_income_per_roll": gain} if added else {})
        )
    return {"level": level, "focus": [group.value for group in focus], "sets": sets}
