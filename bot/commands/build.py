"""/build: what to build now, and what cash to keep."""

from collections.abc import Iterator, Sequence

from ...analysis.advice.build import Target, advise_build, by_payback, compare_levels, plan_to
from ...analysis.advice.risk import rent_risk
from ...analysis.advice.stopping import why_stop
from ...analysis.board import COLOURS, HOTEL, Group
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reading.meaning import Act, Role
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import build as say
from ..wording.phrases import at_level, counted, listed
from ..wording.view import View
from .advice import Case, read_case
from .ask import Ask
from .outcomes import Simulation

WANTS = Wants(
    Part.GAME,
    Part.SUPPOSING,
    Act.BUILD,
    Act.BUILDTO,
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
    target = () if levels else _target(case, only or by_payback(position, own))
    limits = query.amounts.get(Role.RESERVE, 0), query.amounts.get(Role.BUDGET)
    notes = [
        *case.notes,
        *(["Compared all the sensible levels."] if query.buildings and not (levels or target) else []),
    ]
    return Simulation(_advise, (view, name, (only or tuple(own)) if levels else only, levels, *limits, target), notes)


def _target(case: Case, sets: Sequence[Group]) -> Target:
    """The buildings that were asked for, in all on each set. So many in all go on the set that pays back soonest."""
    query, position, target = case.query, case.view.position, []
    for group in sets if len(query.buildings) == 1 or len(query.built_on) > 1 else ():
        streets, built = position.edition.sets[group], query.built_on.get(group, query.buildings[0])
        standing = sum(map(position[case.name].level, streets))
        if built.hotels:
            wanted = (HOTEL - 1) * len(streets) + built.hotels
        else:
            wanted = sum(built.levels(len(streets))) + (standing if built.more else 0)
        if wanted > standing:
            target.append((group, min(wanted, HOTEL * len(streets))))
            if (built.total or built.hotels) and not query.built_on:
                break
    return tuple(target)


def _advise(
    view: View,
    name: str,
    only: tuple[Group, ...],
    levels: tuple[int, ...],
    reserve: int,
    budget: int | None,
    target: Target,
    simulator: Simulator,
) -> Iterator[Reply]:
    position = view.position
    aimed = [plan_to(position, name, target, reserve, budget)] if target else []
    if levels:
        ranked, short = compare_levels(position, name, only[0], levels, simulator, reserve)
    else:
        ranked, short = advise_build(position, name, only, simulator, reserve=reserve, budget=budget, also=aimed), []
    chosen = next(each for each in ranked if not aimed or each.option.after == aimed[0].after)
    after = chosen.option.after
    missed = any(sum(map(after[name].level, position.edition.sets[group])) < wanted for group, wanted in target)
    stop = None if target else why_stop(ranked, name, only, is_limited=bool(reserve) or budget is not None)
    out_of_reach = [*map(at_level, short), *(["the target"] if missed else [])]
    yield say.plans(view, name, say.Outcome(ranked, chosen, stop, rent_risk(after, name, say.RISK_TURNS), out_of_reach))
