"""/property: one deed at every level, or all of them ranked."""

from collections.abc import Sequence

from ...analysis.board import HOTEL, Kind, Square
from ...analysis.returns import deed_table
from ..charts import Bar, Bars, square_colour
from ..reading.errors import ReadingError
from ..reading.nouns import levels_for
from ..reading.reader import Reader
from ..reading.terms import Term, Terms, all_squares, read_terms
from ..reading.vocabulary import Say
from ..reply import Button, Press, Reply, Table
from .ask import Ask
from .wording import at_level, board_notes, counted, level_buttons, line_for, marked, policy_button

MEASURES = {Say.BY_RETURN: "return", Say.BY_INCOME: "income", Say.BY_RENT: "rent", Say.BY_COST: "cost"}
STREET_STAGES = ("Alone", "Set", "1 house", "2 houses", "3 houses", "4 houses", "Hotel")
CHARTED = 12


def run(ask: Ask) -> Reply:
    reader = ask.board_reader()
    wants = (Term.POLICY, Term.WHAT_IF, Term.SETS, Term.DEEDS, Term.BUILDINGS, Say.ALONE, Say.WHOLE_SET, Say.LEAST)
    terms = read_terms(reader, *wants, *MEASURES, chatty=ask.chatty)
    levels = {levels_for(reader, built, 1)[0] for built in terms.buildings}
    named = all_squares(reader, terms)
    if len(levels) > 1 and len(named) != 1:
        raise ReadingError("Give one level to rank the deeds at.")
    level = max(levels) if levels else 0 if Say.WHOLE_SET in terms.flags else None
    return (
        _one(reader, terms, reader.edition[named[0]], level)
        if len(named) == 1
        else _ranking(reader, terms, named, level)
    )


def _one(reader: Reader, terms: Terms, deed: Square, level: int | None) -> Reply:
    variant, money = terms.variant, reader.edition.money
    if level and not deed.house_cost:
        raise ReadingError(f"Only streets take houses, and {deed.name} is not one.")
    rows = deed_table(variant.chain).loc[[deed.index]].to_dict("records")
    stages = STREET_STAGES if deed.house_cost else [f"{n} owned" for n in range(1, len(rows) + 1)]
    stage = 0 if level is None else level + 1 if deed.house_cost else len(rows) - 1
    how = {0: "alone", 1: "in its whole set", HOTEL + 1: "with a hotel"}.get(
        stage
    ) or f"with {counted(stage - 1, 'house')}"
    how = how if deed.house_cost or not stage else "with all of its kind"
    times, chosen = "x" * (deed.kind is Kind.UTILITY), rows[stage]
    table = [
        (marked(name, n == stage), f"{row['rent']:,}{times}", f"{row['income']:.2f}", f"{row['payback']:.0f}")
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
        notes=[*board_notes(reader, variant), "Income counts the cards that raise a rent. Rolls are the opponents'."],
        buttons=[policy_button("property", variant, deed.name, "" if level is None else at_level(level))],
        data={"index": deed.index, "income_per_roll": [row["income"] for row in rows], "level": level},
    )


def _ranking(reader: Reader, terms: Terms, named: Sequence[int], level: int | None) -> Reply:
    variant, edition = terms.variant, reader.edition
    measure = next((name for say, name in MEASURES.items() if say in terms.flags), "return")
    stages = [
        (deed, 0 if level is None else level + 1 if edition[deed].house_cost else len(edition[deed].rents) - 1)
        for deed in edition.deeds
    ]
    table = deed_table(variant.chain).loc[stages].reset_index()
    ranked = table.sort_values(measure, ascending=measure == "cost", kind="stable").to_dict("records")
    how = "owned alone" if level is None else f"in whole sets with {at_level(level)}"
    least = Say.LEAST in terms.flags and not named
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
            f"{row[middle]:,.{2 * (middle == 'income')}f}",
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
    focus, stage = ", ".join(edition[deed].name for deed in named), "alone" if level is None else at_level(level)
    other = "income" if measure == "return" else "return"
    buttons = [
        *level_buttons("property", variant, level, focus, f"by {measure}"),
        *[Button("Alone", line_for("property", variant, focus, f"by {measure}"), Press.REPLACE)] * (level is not None),
        Button(f"By {other}", line_for("property", variant, focus, stage, f"by {other}"), Press.REPLACE),
        policy_button("property", variant, focus, stage, f"by {measure}"),
    ]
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
            *board_notes(reader, variant),
            "Return is one opponent's roll's income over the deed's price and buildings.",
        ],
        buttons=buttons,
        data={"deeds": deeds, "level": level, "by": measure, "focus": list(named)},
    )
