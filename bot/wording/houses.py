"""The replies of /houses."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...analysis.advice.paper import Bill
from ...analysis.board import COLOURS, HOTEL, Edition, Group
from ...analysis.returns import (
    house_by_house,
    set_table,
)
from ..charts import NEUTRAL, SET_COLOURS, Bar, Bars, Line, Lines
from ..reading.questions import Asked
from ..reply import Reply, Table
from .board import again, board_notes, policy_button
from .phrases import LEVEL_TICKS, at_level, counted, deed_names, level_words, listed, marked, ordinal, set_name


def _building(level: int) -> str:
    return "hotel" if level == HOTEL else f"{ordinal(level)} house"


def one_set(asked: Asked, group: Group) -> Reply:
    variant = asked.query.variant
    money, levels = variant.edition.money, set_table(variant.chain).loc[[group.value]].to_dict("records")
    best = max(range(1, HOTEL + 1), key=lambda level: levels[level]["added_income"])
    nth = next((each.count for each in asked.query.buildings if each.nth or each.hotels is not None), best)
    peak = max(range(HOTEL + 1), key=lambda level: levels[level]["return"])
    figure = variant.edition.figure
    rows = [("Set", figure(levels[0]["cost"]), figure(levels[0]["income"], 2), f"{levels[0]['return']:.2%}")] + [
        (
            marked(_building(n).split()[0].capitalize(), n == nth),
            f"+{figure(row['added_cost'])}",
            f"+{figure(row['added_income'], 2)}",
            f"{row['return']:.2%}",
        )
        for n, row in enumerate(levels)
        if n
    ]
    bars = tuple(
        Bar(
            _building(n).capitalize(),
            row["added_return"],
            f"{100 * row['added_return']:+.2f}",
            SET_COLOURS[group] if row["added_return"] > 0 else NEUTRAL,
            n == nth,
        )
        for n, row in enumerate(levels)
        if n
    )
    most = " the most of any," if nth == best else ""
    trend = "keeps rising to hotels" if peak == HOTEL else f"peaks at {at_level(peak)} and then falls"
    return Reply(
        f"On {group.label}, the {_building(nth)} on each street adds {money(levels[nth]['added_income'], 2)} a "
        f"roll,{most} "
        f"for {money(levels[nth]['added_cost'])}. The set's return {trend}.",
        details=[
            f"It pays for itself in {levels[nth]['added_cost'] / levels[nth]['added_income']:.0f} rolls by opponents."
        ]
        if levels[nth]["added_income"]
        else [],
        tables=[Table(("House", "Cost", "/roll", "Return"), rows)],
        chart=Bars(f"{set_name(group)}: change in return", "Points of return from each further house", bars),
        notes=[
            *board_notes(asked),
            "Each row is one more house on every street; return is the whole set's, each roll.",
        ],
        buttons=[
            again("Against the rest", "houses", asked, **_only()),
            policy_button("houses", asked),
        ],
        data={
            "set": group.value,
            "levels": [
                {"level": n, "cost": row["cost"], "income_per_roll": row["income"], "return": row["return"]}
                for n, row in enumerate(levels)
            ],
            "house_by_house": [
                {"levels": list(s.levels), "income_per_roll": s.income} for s in house_by_house(variant.chain, group)
            ],
        },
    )


def compared(asked: Asked, named: list[Group]) -> Reply:
    table = set_table(asked.query.variant.chain)
    returns = {group: tuple(100 * table.loc[[group.value]]["return"]) for group in COLOURS}
    shown = sorted(named or COLOURS, key=lambda group: -max(returns[group]))
    peak = {group: returns[group].index(max(returns[group])) for group in COLOURS}
    falling = [group.label for group in shown if peak[group] < HOTEL]
    rows = [(set_name(group), *(f"{value:.1f}" for value in returns[group][1:])) for group in shown]
    paybacks = sorted(
        (row["added_cost"] / max(row["added_income"], 1e-9), level, group)
        for group in shown
        for level, row in enumerate(table.loc[[group.value]].to_dict("records"))
        if level
    )
    (soonest, level, group), latest = paybacks[0], paybacks[-1][0]
    lines = tuple(Line(set_name(g), returns[g], SET_COLOURS[g], faint=g not in shown) for g in COLOURS)
    return Reply(
        f"{set_name(shown[0])} returns most: {max(returns[shown[0]]):.2f}% a roll with {at_level(peak[shown[0]])}. "
        + (f"Return peaks before hotels on {listed(falling)}." if falling else "Return keeps rising to hotels."),
        details=[
            f"A house pays for itself in {soonest:.0f} rolls by opponents at best (the {_building(level)} on "
            f"{group.label}), "
            f"and in {latest:.0f} at worst."
        ],
        tables=[Table(("Return, %", "1", "2", "3", "4", "Htl"), rows)],
        chart=Lines("Return by level", "% of cost, each opponent's roll", LEVEL_TICKS, "Houses on each street", lines),
        notes=board_notes(asked),
        buttons=[
            *(again(set_name(each), "houses", asked, **_only(each)) for each in shown),
            policy_button("houses", asked),
        ],
        data={"returns": {group.value: [value / 100 for value in returns[group]] for group in shown}},
    )


def _only(*sets: Group) -> dict[str, Any]:
    return {"sets": sets, "squares": (), "buildings": (), "built_on": {}}


def cost(asked: Asked, bills: Sequence[Bill], cash: int | None) -> Reply:
    """`cash` is the speaker's, if the streets are theirs."""
    edition, money = asked.scope.edition, asked.scope.edition.money
    if not bills:
        rows = [(set_name(group), money(edition[edition.sets[group][0]].house_cost)) for group in COLOURS]
        headline = (
            f"A house costs {rows[0][1]} to {rows[-1][1]}, by its set. A hotel costs the same again, on top of four."
        )
        return Reply(headline, tables=[Table(("Set", "A house"), rows)], notes=asked.notes, data={"cost": None})
    total = sum(each.cost for each in bills)
    parts = [f"{_streets(edition, each.levels)} from {_from(each.before)}" for each in bills]
    return Reply(
        f"{money(total)}, for {listed(parts)}."
        + (f" You are {money(total - cash)} short of that." if cash is not None and cash < total else ""),
        details=[
            f"That is {counted(each.houses, 'building')} at {money(edition[min(each.levels)].house_cost)}."
            for each in bills
        ],
        notes=asked.notes,
        data={"cost": total, "levels": {str(street): n for each in bills for street, n in each.levels.items()}},
    )


def _streets(edition: Edition, levels: Mapping[int, int]) -> str:
    first, words = edition[min(levels)], level_words(levels[street] for street in sorted(levels))
    if len(levels) == 1 or not first.group:
        return f"{words} on {deed_names(edition, levels)}"
    return f"{words} on {'each ' if len(set(levels.values())) == 1 and words != 'hotels' else ''}{first.group.label}"


def _from(levels: Mapping[int, int]) -> str:
    return (
        f"the {level_words(levels[street] for street in sorted(levels))} there now" if any(levels.values()) else "bare"
    )


def odd_house(asked: Asked, orders: Mapping[Group, Sequence[tuple[int, float]]]) -> Reply:
    edition, money = asked.scope.edition, asked.scope.edition.money
    data = {"odd_house": {group.value: [street for street, _ in order] for group, order in orders.items()}}
    if len(orders) > 1:
        rows = [(set_name(group), edition[order[0][0]].short) for group, order in orders.items()]
        headline = "Put the odd house on the street where it adds most rent for its odds."
        return Reply(headline, tables=[Table(("Set", "Street"), rows, prose=True)], notes=board_notes(asked), data=data)
    (((best, gain), *rest),) = orders.values()
    others = [f"{money(each, 2)} on {edition[street].short}" for street, each in rest]
    return Reply(
        f"Put the next house on {edition[best].name}.",
        details=[
            f"It adds {money(gain, 2)} a roll there"
            + (f", against {listed(others)}." if rest else ", and building must be even.")
        ],
        notes=board_notes(asked),
        data=data,
    )
