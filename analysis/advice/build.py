"""What to build now, and what cash to keep."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from ..board import COLOURS, HOTEL, Group
from ..engine import SIMULATOR, TUNED, Game, Scenario, Simulator
from ..errors import IllegalError
from ..markov import chain_for
from ..play import spare_deeds
from ..position import Action, Position, follow
from ..returns import invest
from .plan import Plan, rank_plans
from .race import Ranked

HELD_ROUNDS = 2
RESERVES = (0, 0.75, 1.5, 3)  # In salaries.
MOST_OPTIONS = 24

Goal = tuple[Group, int]  # A level for each street.
Target = tuple[tuple[Group, int], ...]  # So many buildings in all on each set, a hotel counting as five.


def advise_build(
    position: Position,
    name: str,
    only: Collection[Group] = (),
    simulator: Simulator = SIMULATOR,
    *,
    reserve: int = 0,
    budget: int | None = None,
    also: Sequence[Plan] = (),
) -> list[Ranked[Plan]]:
    """The sensible plans, best first, doing nothing among them. `only` limits the building to some sets.

    No plan leaves less cash than the `reserve`, or spends more than the `budget` on houses and lifting. The
    plans in `also` are ranked too.
    """
    return rank_plans(name, [*sensible_plans(position, name, only, reserve, budget), *also], HELD_ROUNDS, simulator)


def sensible_plans(
    position: Position, name: str, only: Collection[Group] = (), reserve: int = 0, budget: int | None = None
) -> list[Plan]:
    """The one to beat comes first."""

    def allowed(plan: Plan) -> bool:
        return not plan.steps or (plan.after[name].cash >= reserve and (budget is None or _outlay(plan) <= budget))

    sets = by_payback(position, [g for g in only or COLOURS if position.edition.sets[g] in position.whole_sets(name)])
    # A plan is held for longer than the simulated player would wait, so the plan to beat is the one it has for now.
    eager = Game(Scenario(position, styles={name: replace(TUNED, waiting=0)}))
    usual, nothing = eager.would_build(name), Plan((), position)
    plans = [nothing]
    if all(position.edition[step.square].group in sets for step in usual if only and step.action is Action.BUILD):
        plans.insert(0, Plan(usual, follow(position, usual)))
    lifts = [] if only else list(_lifting(nothing, name))
    plans += lifts[:1] + lifts[-1:]
    # The larger plans of every order come before the smaller ones of any.
    paths = [list(_building(nothing, name, goals, reserve)) for goals in _orders(sets)]
    stops = [_stops(list(filter(allowed, path)), name) for path in paths]
    plans += [path[depth] for depth in range(max(map(len, stops), default=0)) for path in stops if depth < len(path)]
    distinct = list(dict.fromkeys(plan.after for plan in plans if allowed(plan)))[:MOST_OPTIONS]
    return [plan for plan in plans if plan.after in distinct]


def by_payback(position: Position, sets: Collection[Group]) -> list[Group]:
    return sorted(sets, key=lambda group: invest(chain_for(position.edition), group, 3).payback)


def plan_to(position: Position, name: str, target: Target, reserve: int = 0, budget: int | None = None) -> Plan:
    """As near as cash and spare mortgages go, within the limits."""
    plan = Plan((), position)
    for group, buildings in target:
        for further in _building(plan, name, [(group, HOTEL)], reserve):
            player, is_over = further.after[name], budget is not None and _outlay(further) > budget
            if sum(map(player.level, position.edition.sets[group])) > buildings or player.cash < reserve or is_over:
                break
            plan = further
    return plan


def compare_levels(
    position: Position,
    name: str,
    group: Group,
    levels: Collection[int],
    simulator: Simulator = SIMULATOR,
    reserve: int = 0,
) -> tuple[list[Ranked[Plan]], list[int]]:
    """Building one set to each of some levels, or not at all, best first; and the levels that are out of reach."""
    nothing, streets = Plan((), position), position.edition.sets[group]
    reached = {level: [nothing, *_building(nothing, name, [(group, level)], reserve)] for level in sorted(levels)}
    plans = {
        level: [plan for plan in path if not plan.steps or plan.after[name].cash >= reserve][-1]
        for level, path in reached.items()
    }
    short = [level for level, plan in plans.items() if min(map(plan.after[name].level, streets)) < level]
    return rank_plans(name, [*plans.values(), nothing], HELD_ROUNDS, simulator), short


def _outlay(plan: Plan) -> int:
    squares = [(step.action, plan.after.edition[step.square]) for step in plan.steps]
    return sum(
        {Action.BUILD: each.house_cost, Action.UNMORTGAGE: each.cost_to_lift}.get(action, 0) for action, each in squares
    )


def _orders(sets: Sequence[Group]) -> Iterator[list[Goal]]:
    for first in sets:
        order = [first, *(group for group in sets if group != first)]
        yield [(group, level) for level in (3, HOTEL - 1, HOTEL) for group in order]
        if len(sets) > 1:
            yield [(group, HOTEL) for group in order]
    if len(sets) > 1:
        yield [(group, level) for level in range(1, HOTEL + 1) for group in sets]


def _building(plan: Plan, name: str, goals: Sequence[Goal], reserve: int) -> Iterator[Plan]:
    """The plan after each further building, until the money runs out."""
    edition = plan.after.edition
    for group, goal in goals:
        streets = sorted(edition.sets[group], key=lambda street: -edition[street].rents[HOTEL])
        while plan.after[name].level(street := min(streets, key=plan.after[name].level)) < goal:
            try:
                for deed in sorted(plan.after[name].mortgaged & set(streets)):
                    cost = edition[deed].cost_to_lift
                    plan = _borrow(plan, name, cost + reserve).then(Action.UNMORTGAGE, deed)
                plan = _borrow(plan, name, edition[street].house_cost + reserve).then(Action.BUILD, street)
            except IllegalError as error:
                if error.rule != "shortage":
                    return
                break
            yield plan


def _borrow(plan: Plan, name: str, need: int) -> Plan:
    while plan.after[name].cash < need and (spare := spare_deeds(plan.after, name)):
        plan = plan.then(Action.MORTGAGE, spare[0])
    return plan


def _stops(path: Sequence[Plan], name: str) -> list[Plan]:
    """Where a player might stop: at each size of reserve, all in, and wherever a set is level."""
    if not path:
        return []
    edition = path[0].after.edition
    unborrowed = [plan for plan in path if all(step.action is not Action.MORTGAGE for step in plan.steps)]
    stops = [path[-1]]
    for reserve in RESERVES:
        stops += [plan for plan in unborrowed if plan.after[name].cash >= reserve * edition.salary][-1:]
    level = [plan for plan in path if len(set(map(plan.after[name].level, edition.set_of(plan.steps[-1].square)))) == 1]
    return stops + level[::-1]


def _lifting(plan: Plan, name: str) -> Iterator[Plan]:
    edition, chain = plan.after.edition, chain_for(plan.after.edition)
    player = plan.after[name]

    def earns(deed: int) -> float:
        owned = len(player.deeds & set(edition.set_of(deed)))
        return chain.income(deed, edition[deed].rent(owned)) / edition[deed].loan

    for deed in sorted(sorted(player.mortgaged), key=earns, reverse=True):
        if plan.after[name].cash >= edition[deed].cost_to_lift:
            plan = plan.then(Action.UNMORTGAGE, deed)
            yield plan
