"""/bestset: the sets by payback, or by the income that a budget buys."""

from dataclasses import replace
from statistics import mean

from ...analysis.advice.paper import USUAL_LEVEL
from ...analysis.board import COLOURS, HOTEL, MOST_PLAYERS, Group
from ...analysis.returns import (
    added_income,
    best_for_budget,
    rank_sets,
)
from ..reading.errors import ReadingError
from ..reading.meaning import Role
from ..reading.nouns.words import Unit
from ..reading.query import Part, Query, Wants
from ..reply import Reply
from ..wording import bestset as say
from ..wording.phrases import listed
from .advice import for_this_game
from .ask import Ask

WANTS = Wants(
    Part.POLICY, Part.WHAT_IF, Part.DEEDS, Unit.PLAYERS, small=(Part.BUILDINGS, Unit.OPPONENTS), big=(Role.BUDGET,)
)


def run(ask: Ask) -> Reply:
    asked = ask.read(WANTS)
    query, edition, chain = asked.query, asked.scope.edition, asked.query.variant.chain
    taken = [
        f"Took {edition[deed].name} as its set, {group.label}."
        for deed in query.squares
        if (group := edition[deed].group)
    ]
    asked = replace(asked, notes=(*asked.notes, *taken))
    opponents = query.counts.get(Unit.OPPONENTS, query.counts.get(Unit.PLAYERS, 2) - 1)
    if not 1 <= opponents < MOST_PLAYERS:
        raise ReadingError(f"A table has 1 to {MOST_PLAYERS - 1} opponents.")
    if (budget := query.amounts.get(Role.BUDGET)) is None:
        level, own = _levels(query)
        reply = say.by_payback(asked, level, rank_sets(chain, level, own), opponents)
    elif query.buildings:
        raise ReadingError(
            "Give one budget or one level, not both.", examples=["/bestset $600", "/bestset orange 3 houses"]
        )
    elif not (ranked := best_for_budget(chain, budget))[0].building:
        cheapest = min(square.house_cost for square in edition.squares if square.house_cost)
        raise ReadingError(
            f"{edition.money(budget)} builds nothing: the cheapest house costs {edition.money(cheapest)}."
        )
    else:
        reply = say.by_budget(
            asked, budget, ranked, {each.group: added_income(chain, each) for each in ranked}, opponents
        )
    return replace(reply, buttons=[*reply.buttons, *for_this_game(ask, "deals" if ask.chatty else "")])


def _levels(query: Query) -> tuple[int, dict[Group, tuple[int, ...]]]:
    """The level of the sets that the question says nothing of, and the levels of the rest."""
    sets = query.variant.edition.sets
    own = {group: built.levels(len(sets[group])) for group, built in query.built_on.items() if group.takes_houses}
    if len(query.buildings) > max(len(query.built_on), 1):
        typed = listed(built.typed for built in query.buildings)
        raise ReadingError(f"That gives more than one level ({typed}). /houses compares a set's levels.")
    if not query.buildings:
        return USUAL_LEVEL, own
    built = query.buildings[0]
    first = next(iter(own.values())) if own else built.levels(len(built.streets) or 3)
    if built.total and not own:
        own = {group: built.levels(len(sets[group])) for group in COLOURS if built.count <= HOTEL * len(sets[group])}
    return round(mean(first)), own
