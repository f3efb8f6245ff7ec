"""The replies of /property."""

from collections.abc import Sequence

from ...analysis.board import HOTEL, Kind, Square
from ...analysis.position import Position
from ...analysis.returns import (
    deed_table,
)
from ..charts import Bar, Bars, square_colour
from ..reading.nouns.terms import Term
from ..reading.questions import Asked
from ..reply import Reply, Table
from .board import again, board_notes, level_buttons, policy_button
from .phrases import at_level, counted, marked

MEASURES = {Term.BY_RETURN: "return", Term.BY_INCOME: "income", Term.BY_RENT: "rent", Term.BY_COST: "cost"}
STREET_STAGES = ("Alone", "Set", "1 house", "2 houses", "3 houses", "4 houses", "Hotel")
CHARTED = 12


def one_deed(asked: Asked, deed: Square, level: int | None, position: Position | None = None) -> Reply:
    """With no `level`, a deed that someone owns in the `position` is taken as it stands."""
    variant, money = asked.query.variant, asked.scope.edition.money
    rows = deed_table(variant.chain).loc[[deed.index]].to_dict("records")
    stages = STREET_STAGES if deed.house_cost else [f"{n} owned" for n in range(1, len(rows) + 1)]
    stage = 0 if level is None else level + 1 if deed.house_cost else len(rows) - 1
    if level is None and position and (owner := position.owner(deed.index)):
        members = {*position.edition.set_of(deed.index)}
        held = len(members & owner.deeds)
        stage = (held == len(members)) + owner.level(deed.index) if deed.house_cost else held - 1
    how = {0: "alone", 1: "in its whole set", HOTEL + 1: "with a hotel"}.get(
        stage
    ) or f"with {counted(stage - 1, 'house')}"
    if stage and not deed.house_cost:
        how = "with all of its kind" if stage == len(rows) - 1 else f"with {stage + 1} of its kind"
    times, chosen = "x" * (deed.kind is Kind.UTILITY), rows[stage]
    figure = variant.edition.figure
    table = [
        (marked(name, n == stage), figure(row["rent"]) + times, figure(row["income"], 2), f"{row['payback']:.0f}")
        for n, (name, row) in enumerate(zip(stages, rows, strict=True))
    ]
    bars = tuple(
        Bar(name, row["income"], money(row["income"], 2), square_colour(deed), n == stage)
        for n, (name, row) in enumerate(zip(stages, rows, strict=True))
    )
    rent = "" if times else f"charges {money(chosen['rent'])}, "
    costs = f"It costs {money(deed.price)}" + (
        f", and each house {money(deed.house_cost)}." if deed.house_cost else "."
    )
    return Reply(
        f"{deed.name} {how} {rent}earns {money(chosen['income'], 2)} a roll, and pays back in "
        f"{chosen['payback']:.0f} rolls.",
        details=[f"{costs} {variant.chain.per_roll[deed.index]:.2%} of rolls end there."],
        tables=[Table(("", "Rent", "/roll", "Rolls"), table)],
        chart=Bars(deed.name, "Income for each opponent's roll", bars),
        notes=[*board_notes(asked), "Income counts the cards that raise a rent. Rolls are the opponents'."],
        buttons=[policy_button("property", asked)],
        data={"index": deed.index, "income_per_roll": [row["income"] for row in rows], "level": level},
    )


def ranking(asked: Asked, named: Sequence[int], level: int | None) -> Reply:
    variant, edition, flags = asked.query.variant, asked.scope.edition, asked.query.flags
    measure = next((name for term, name in MEASURES.items() if term in flags), "return")
    stages = [
        (deed, 0 if level is None else level + 1 if edition[deed].house_cost else len(edition[deed].rents) - 1)
        for deed in edition.deeds
    ]
    table = deed_table(variant.chain).loc[stages].reset_index()
    ranked = table.sort_values(measure, ascending=measure == "cost", kind="stable").to_dict("records")
    how = "owned alone" if level is None else f"in whole sets with {at_level(level)}"
    least = Term.LEAST in flags and not named
    top = next((row for row in ranked if row["square"] in named), ranked[-1 if least else 0])
    among = "of those, " if named else ""
    headline = (
        f"By {measure}, {among}{how}, {edition[top['square']].name} comes {'last' if least else 'first'}: "
        f"{edition.money(top['income'], 2)} a roll on {edition.money(top['cost'])}, a return of {top['return']:.2%}."
    )
    middle = measure if measure in ("rent", "cost") else "income"
    rows = [
        (
            marked(edition[row["square"]].short, row["square"] in named),
            edition.figure(row[middle], 2 * (middle == "income")),
            f"{row['return']:.2%}",
        )
        for row in ranked
    ]
    bars = tuple(
        Bar(
            edition[row["square"]].short,
            row[measure],
            f"{row[measure]:.2%}" if measure == "return" else edition.money(row[measure], 2 * (measure == "income")),
            square_colour(edition[row["square"]]),
            row["square"] in named,
        )
        for row in ranked[:CHARTED]
    )
    other = Term.BY_INCOME if measure == "return" else Term.BY_RETURN
    buttons = level_buttons("property", asked, level)
    if level is not None:
        buttons.append(again("Alone", "property", asked, buildings=(), built_on={}, flags=flags - {Term.WHOLE_SET}))
    buttons.append(again(f"By {MEASURES[other]}", "property", asked, flags=flags.difference(MEASURES) | {other}))
    buttons.append(policy_button("property", asked))
    deeds = [
        {
            "index": row["square"],
            "cost": row["cost"],
            "rent": row["rent"],
            "income_per_roll": row["income"],
            "return": row["return"],
        }
        for row in ranked
    ]
    return Reply(
        headline,
        tables=[Table(("Deed", "/roll" if middle == "income" else middle.title(), "Return"), rows)],
        chart=Bars(f"Top {CHARTED} deeds by {measure}", how.capitalize(), bars),
        notes=[
            *board_notes(asked),
            "Return is one opponent's roll's income over the deed's price and buildings.",
        ],
        buttons=buttons,
        data={"deeds": deeds, "level": level, "by": measure, "focus": list(named)},
    )
