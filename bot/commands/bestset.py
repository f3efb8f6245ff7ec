"""/bestset: the sets by payback, or by the income that a budget buys."""

from collections.abc import Sequence
from typing import Any

from ...analysis.board import MOST_PLAYERS, Group
from ...analysis.returns import Investment, best_for_budget, invest
from ..charts import SET_COLOURS, Bar, Bars
from ..reading.errors import ReadingError
from ..reading.nouns import levels_for, one_square
from ..reading.reader import Reader
from ..reading.terms import Term, Terms, ask_for_unit, read_terms
from ..reading.vocabulary import Say
from ..reading.writing import level_words, slashed
from ..reply import Reply, Table
from .ask import Ask
from .wording import at_level, board_notes, counted, level_buttons, listed, marked, ordinal, policy_button, set_name

DEFAULT_LEVEL = 3


def run(ask: Ask) -> Reply:
    reader = ask.board_reader()
    wants = (Term.POLICY, Term.WHAT_IF, Term.SETS, Term.DEEDS, Term.BUILDINGS, Term.MONEY, Say.OPPONENTS, Say.PLAYERS)
    terms = read_terms(reader, *wants, chatty=ask.chatty)
    for named in terms.squares:
        deed = reader.edition[one_square(reader, named)]
        if deed.group and deed.group not in terms.sets:
            terms.sets.append(deed.group)
            reader.notes.append(f"Took {deed.name} as its set, {deed.group.label}.")
    opponents = terms.counts.get(Say.OPPONENTS, terms.counts.get(Say.PLAYERS, 2) - 1)
    if not 1 <= opponents < MOST_PLAYERS:
        raise ReadingError(f"A table has 1 to {MOST_PLAYERS - 1} opponents.")
    if not terms.amounts:
        return _by_payback(reader, terms, opponents)
    if terms.buildings or len(terms.amounts) > 1:
        raise ReadingError(
            "Give one budget or one level, not both.", examples=["/bestset $600", "/bestset orange 3 houses"]
        )
    if (budget := terms.amounts[0][1]) < 20 and not any(token.is_money for token in reader.tokens):
        ask_for_unit(reader, terms, "houses", "opponents")
    return _by_budget(reader, terms, budget, opponents)


def _investments(reader: Reader, terms: Terms) -> tuple[int, list[Investment]]:
    """Each set as the question builds it, and the level of those that it says nothing of."""
    chain, sets = terms.variant.chain, reader.edition.sets
    own = {
        group: levels_for(reader, built, len(sets[group]))
        for group, built in terms.built_on.items()
        if group.takes_houses
    }
    if len(terms.buildings) > max(len(terms.built_on), 1):
        spans = [reader.typed(built.span) for built in terms.buildings]
        raise ReadingError(f"That gives more than one level ({listed(spans)}). /houses compares a set's levels.")
    level = DEFAULT_LEVEL
    if own:
        first = next(iter(own.values()))
        level = round(sum(first) / len(first))
    elif terms.buildings:
        built = terms.buildings[0]
        level = round(sum(levels_for(reader, built, len(built.streets) or 3)) / (len(built.streets) or 3))
        if built.total:
            own = {
                g: levels_for(reader, built, len(sets[g]))
                for g in Group
                if g.takes_houses and built.count <= 5 * len(sets[g])
            }
    return level, sorted(
        (invest(chain, group, own.get(group, level)) for group in Group), key=lambda each: each.payback
    )


def _built(investment: Investment) -> str:
    name = set_name(investment.group)
    return (
        f"{name} with {level_words(investment.levels)}"
        if investment.group.takes_houses
        else f"The set of {investment.group.label}"
    )


def _by_payback(reader: Reader, terms: Terms, opponents: int) -> Reply:
    variant, money = terms.variant, reader.edition.money
    level, ranked = _investments(reader, terms)
    named = [each for each in ranked if each.group in terms.sets]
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
    rows = [
        (marked(set_name(each.group), each in named), f"{each.cost:,}", f"{each.income:.2f}", f"{each.payback:.1f}")
        for each in ranked
    ]
    bars = tuple(
        Bar(set_name(e.group), min(e.payback, 9999), f"{e.payback:.1f}", SET_COLOURS[e.group], e in named)
        for e in ranked
    )
    focus = " vs ".join(group.label for group in terms.sets)
    asked = " vs ".join(_built(each) for each in named) if terms.built_on else f"{focus} {at_level(level)}"
    table_size = counted(opponents, "opponent") if opponents > 1 else ""
    rounds = top.payback / opponents / variant.chain.rolls_per_turn
    return Reply(
        headline,
        details=[f"With {table_size}, that is about {rounds:.0f} rounds."] if table_size else [],
        tables=[Table(("Set", "Cost", "/roll", "Rolls"), rows)],
        chart=Bars(f"Rolls to pay back, {at_level(level)}", "Opponents' rolls; shorter is better", bars),
        notes=[
            *board_notes(reader, variant),
            f"Complete sets with {at_level(level)}; cost counts deeds and buildings.",
        ],
        buttons=[
            *level_buttons("bestset", variant, level, focus, table_size),
            policy_button("bestset", variant, asked, table_size),
        ],
        data=_data(level, terms.sets, ranked),
    )


def _by_budget(reader: Reader, terms: Terms, budget: int, opponents: int) -> Reply:
    variant, money, chain = terms.variant, reader.edition.money, terms.variant.chain
    ranked = best_for_budget(chain, budget)
    added = {each.group: each.income - invest(chain, each.group, 0).income for each in ranked}
    if not (best := ranked[0]).building:
        cheapest = min(square.house_cost for square in reader.edition.squares if square.house_cost)
        raise ReadingError(f"{money(budget)} builds nothing: the cheapest house costs {money(cheapest)}.")
    top = next((each for each in ranked if each.group in terms.sets), best)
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
    rows = [
        (
            marked(set_name(e.group), e.group in terms.sets),
            slashed(e.levels),
            f"{e.building:,}",
            f"{added[e.group]:.2f}",
        )
        for e in ranked
    ]
    bars = tuple(Bar(set_name(g), gain, money(gain, 2), SET_COLOURS[g], g in terms.sets) for g, gain in added.items())
    asked = (" vs ".join(group.label for group in terms.sets), f"${budget}", counted(opponents, "opponent"))
    return Reply(
        headline,
        tables=[Table(("Set", "Build", "Cost", "Adds"), rows)],
        chart=Bars(f"What {money(budget)} of houses adds", "Income for each opponent's roll", bars),
        notes=[
            *board_notes(reader, variant),
            "The deeds are already owned and unbuilt. Railroads and utilities take no houses.",
        ],
        buttons=[policy_button("bestset", variant, *asked)],
        data=_data(None, terms.sets, ranked, added) | {"budget": budget, "opponents": opponents},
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
