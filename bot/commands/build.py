"""/build: what to build now, and what cash to keep."""

from collections.abc import Iterator

from ...analysis.advice.build import advise_build, compare_levels
from ...analysis.advice.risk import rent_risk
from ...analysis.board import COLOURS, HOTEL, Group
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reading.meaning import Role
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import build as say
from ..wording.phrases import counted, listed
from ..wording.view import View
from .advice import read_case
from .ask import Ask, Simulation

WANTS = Wants(
    Part.GAME,
    Part.FOR_WHOM,
    Part.DEEDS,
    Unit.BANK_HOUSES,
    small=(Part.BUILDINGS,),
    big=(Role.RESERVE, Role.BUDGET, Role.CASH),
)


def run(ask: Ask) -> Simulation:
    case = read_case(ask, WANTS)
    view, name, query, position = case.view, case.name, case.query, case.view.position
    own = [group for group in COLOURS if position.edition.sets[group] in position.whole_sets(name)]
    named = [group for group in query.groups if group.takes_houses]
    only = tuple(group for group in named if group in own)
    if named and not only and not set(query.all_squares) & position[name].mortgaged:
        lacking = listed(group.label for group in named)
        raise ReadingError(
            f"Building needs a whole set of streets, and {lacking} is not one of {view.your(name)} sets."
        )
    if query.counts.get(Unit.BANK_HOUSES, position.bank_houses) != position.bank_houses:
        raise ReadingError(
            f"The game that I have leaves the bank {counted(position.bank_houses, 'house')}, not "
            f"{query.counts[Unit.BANK_HOUSES]}. Correct the buildings first, since who holds the houses decides this.",
            examples=["/game reds 4 houses"],
        )
    levels = tuple(sorted({each.count for each in query.buildings if 0 < each.count <= HOTEL and not each.total}))
    if len(levels) < 2 or len(only or own) != 1:
        levels = ()
    notes = [*case.notes, *(["Compared all the sensible levels."] if query.buildings and not levels else [])]
    limits = query.amounts.get(Role.RESERVE, 0), query.amounts.get(Role.BUDGET)
    return Simulation(_advise, (view, name, (only or tuple(own)) if levels else only, levels, *limits), notes)


def _advise(
    view: View,
    name: str,
    only: tuple[Group, ...],
    levels: tuple[int, ...],
    reserve: int,
    budget: int | None,
    simulator: Simulator,
) -> Iterator[Reply]:
    if levels:
        ranked, out_of_reach = compare_levels(view.position, name, only[0], levels, simulator, reserve)
    else:
        ranked, out_of_reach = advise_build(view.position, name, only, simulator, reserve=reserve, budget=budget), []
    yield say.plans(view, name, ranked, rent_risk(ranked[0].option.after, name, say.RISK_TURNS), out_of_reach)
