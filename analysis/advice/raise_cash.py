"""The least harmful way to pay a debt."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import permutations

from ..engine import SIMULATOR, Game, Simulator
from ..play import spare_deeds
from ..position import Action, PlanStep, Position, follow
from .plan import Plan, rank_plans
from .race import Ranked

HELD_ROUNDS = 1
MOST_ORDERS = 6


def advise_raise(
    position: Position,
    name: str,
    debt: int,
    creditor: str | None = None,
    simulator: Simulator = SIMULATOR,
    *,
    barred: AbstractSet[PlanStep] = frozenset(),
) -> list[Ranked[Plan]]:
    """Ways to pay, best first, each ending with the debt paid. There are none if it cannot be paid.

    One that takes none of the `barred` steps is among them, if that raises enough.
    """
    if position.can_raise(name) < debt:
        return []
    usual = Game(position).would_raise(name, debt)
    ways = [usual, *(_raise(position, name, debt, order) for order in _orders(position, name))]
    if barred:
        sparing = _raise(position, name, debt, next(_orders(position, name)), barred)
        ways += [sparing] if follow(position, sparing)[name].cash >= debt else []
    plans = []
    for steps in ways:
        steps = _trim(position, name, debt, steps)
        after = follow(position, steps)
        after = after.with_player(name, cash=after[name].cash - debt)
        if creditor:
            after = after.with_player(creditor, cash=after[creditor].cash + debt)
        plans.append(Plan(steps, after))
    return rank_plans(name, plans, HELD_ROUNDS, simulator)


def plain_way_to_raise(position: Position, name: str, debt: int) -> tuple[PlanStep, ...]:
    """With nothing played out: the spare deeds, and then the cheapest sets."""
    return _trim(position, name, debt, _raise(position, name, debt, next(_orders(position, name))))


def _orders(position: Position, name: str) -> Iterator[list[tuple[int, ...]]]:
    """Orders in which to strip things: each spare deed on its own, and each colour set as one."""
    edition, spare = position.edition, spare_deeds(position, name)
    sets = [members for members in position.whole_sets(name) if edition[members[0]].house_cost]
    for order in list(permutations(sets, min(len(sets), 2)))[:MOST_ORDERS]:
        rest = [members for members in sets if members not in order]
        for deeds in (spare, sorted(spare, key=lambda deed: -edition[deed].loan)):
            yield [*((deed,) for deed in deeds), *order, *rest]
        yield [*order[:1], *((deed,) for deed in spare), *order[1:], *rest]


def _raise(
    position: Position,
    name: str,
    debt: int,
    order: Sequence[tuple[int, ...]],
    barred: AbstractSet[PlanStep] = frozenset(),
) -> tuple[PlanStep, ...]:
    plan = Plan((), position)
    for deeds in order:
        while (player := plan.after[name]).cash < debt and (left := [d for d in deeds if d not in player.mortgaged]):
            deed = max(left, key=player.level)
            action = Action.SELL if player.level(deed) else Action.MORTGAGE
            if PlanStep(action, deed) in barred:
                break
            plan = plan.then(action, deed)
    return plan.steps


def _trim(position: Position, name: str, debt: int, steps: tuple[PlanStep, ...]) -> tuple[PlanStep, ...]:
    """Leave out the mortgages that a later, larger step made needless."""
    surplus = follow(position, steps)[name].cash - debt
    kept = list(steps)
    for step in reversed(steps):
        if step.action is Action.MORTGAGE and position.edition[step.square].loan <= surplus:
            surplus -= position.edition[step.square].loan
            kept.remove(step)
    return tuple(kept)
