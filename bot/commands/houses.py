"""/houses: what each further house costs and adds."""

from ...analysis.board import COLOURS, HOTEL, Group
from ...analysis.returns import house_by_house, set_table
from ..charts import NEUTRAL, SET_COLOURS, Bar, Bars, Line, Lines
from ..reading.errors import ReadingError
from ..reading.reader import Reader
from ..reading.terms import Term, all_squares, read_terms
from ..reading.variants import Variant
from ..reply import Button, Press, Reply, Table
from .ask import Ask
from .wording import LEVEL_TICKS, at_level, board_notes, line_for, listed, marked, ordinal, policy_button, set_name

ORDINALS = {"1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "hotel": 5, "hotels": 5}


def run(ask: Ask) -> Reply:
    reader = ask.board_reader()
    wants = (Term.POLICY, Term.WHAT_IF, Term.SETS, Term.DEEDS, Term.BUILDINGS)
    terms = read_terms(reader, *wants, idle=f"{' '.join(ORDINALS)} add adds extra sweet", chatty=ask.chatty)
    groups = list(dict.fromkeys(g for deed in all_squares(reader, terms) if (g := reader.edition[deed].group)))
    if bare := [group.label for group in groups if not group.takes_houses]:
        raise ReadingError(f"The {listed(bare)} take no houses.", examples=[f"/property {bare[0]}"])
    if terms.buildings:
        reader.notes.append("Every level is shown.")
    return _one(reader, terms.variant, groups[0]) if len(groups) == 1 else _compared(reader, terms.variant, groups)


def _building(level: int) -> str:
    return "hotel" if level == HOTEL else f"{ordinal(level)} house"


def _one(reader: Reader, variant: Variant, group: Group) -> Reply:
    money, levels = reader.edition.money, set_table(variant.chain).loc[[group.value]].to_dict("records")
    best = max(range(1, HOTEL + 1), key=lambda level: levels[level]["added_income"])
    asked = next((ORDINALS[token.word] for token in reader.tokens if token.word in ORDINALS), best)
    peak = max(range(HOTEL + 1), key=lambda level: levels[level]["return"])
    rows = [("Set", f"{levels[0]['cost']:,}", f"{levels[0]['income']:.2f}", f"{levels[0]['return']:.2%}")] + [
        (
            marked(_building(n).split()[0].capitalize(), n == asked),
            f"+{row['added_cost']:,.0f}",
            f"+{row['added_income']:.2f}",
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
            n == asked,
        )
        for n, row in enumerate(levels)
        if n
    )
    most = " the most of any," if asked == best else ""
    trend = "keeps rising to hotels" if peak == HOTEL else f"peaks at {at_level(peak)} and then falls"
    return Reply(
        f"On {group.label}, the {_building(asked)} on each street adds {money(levels[asked]['added_income'], 2)} a "
        f"roll,{most} "
        f"for {money(levels[asked]['added_cost'])}. The set's return {trend}.",
        tables=[Table(("House", "Cost", "/roll", "Return"), rows)],
        chart=Bars(f"{set_name(group)}: change in return", "Points of return from each further house", bars),
        notes=[
            *board_notes(reader, variant),
            "Each row is one more house on every street; return is the whole set's, each roll.",
        ],
        buttons=[
            Button("Against the rest", line_for("houses", variant), Press.REPLACE),
            policy_button("houses", variant, group.label),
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


def _compared(reader: Reader, variant: Variant, named: list[Group]) -> Reply:
    table = set_table(variant.chain)
    returns = {group: tuple(100 * table.loc[[group.value]]["return"]) for group in COLOURS}
    shown = sorted(named or COLOURS, key=lambda group: -max(returns[group]))
    peak = {group: returns[group].index(max(returns[group])) for group in COLOURS}
    falling = [group.label for group in shown if peak[group] < HOTEL]
    rows = [(set_name(group), *(f"{value:.1f}" for value in returns[group][1:])) for group in shown]
    lines = tuple(Line(set_name(g), returns[g], SET_COLOURS[g], faint=g not in shown) for g in COLOURS)
    return Reply(
        f"{set_name(shown[0])} returns most: {max(returns[shown[0]]):.2f}% a roll with {at_level(peak[shown[0]])}. "
        + (f"Return peaks before hotels on {listed(falling)}." if falling else "Return keeps rising to hotels."),
        tables=[Table(("Return, %", "1", "2", "3", "4", "H"), rows)],
        chart=Lines("Return by level", "% of cost, each opponent's roll", LEVEL_TICKS, "Houses on each street", lines),
        notes=board_notes(reader, variant),
        buttons=[
            *(Button(set_name(group), line_for("houses", variant, group.label), Press.REPLACE) for group in shown),
            policy_button("houses", variant, " vs ".join(group.label for group in named)),
        ],
        data={"returns": {group.value: [value / 100 for value in returns[group]] for group in shown}},
    )
