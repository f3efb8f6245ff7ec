"""A plan with one's own deeds: in words, as steps in a legal order, and as events."""

from collections.abc import Iterator, Sequence
from typing import Any

from ...analysis.advice.plan import Plan
from ...analysis.advice.race import Ranked
from ...analysis.board import HOTEL
from ...analysis.position import Action, PlanStep, Position, runs_in, runs_of
from ..reply import Table
from .phrases import buildings, counted, listed, ordinal, points, the_sets

Stage = tuple[Action, list[int], Position]  # One kind of step, its squares, and the position after it.


def plan_data(plan: Plan, name: str) -> dict[str, Any]:
    steps = [{"action": step.action.value, "square": step.square} for step in plan.steps]
    return {"steps": steps, "cash_after": plan.after[name].cash}


def _stages(position: Position, steps: Sequence[PlanStep]) -> Iterator[Stage]:
    for run, after in runs_of(position, steps):
        yield run[0].action, [step.square for step in run], after


def plan_words(before: Position, plan: Plan, name: str) -> str:
    edition, player, parts = before.edition, plan.after[name], []
    for run in runs_in(edition, plan.steps):
        action, squares = run[0].action, [step.square for step in run]
        group, levels = edition[squares[0]].group, [player.level(street) for street in edition.set_of(squares[0])]
        if action is Action.BUILD and group:
            parts.append(f"build {the_sets([group])} up to {buildings(levels)}")
        elif action is Action.SELL and group:
            parts.append(f"sell {the_sets([group])} down to {buildings(levels)}")
        else:
            names = [edition[deed].short for deed in squares]
            parts.append(f"{action} {listed(names) if len(names) < 4 else counted(len(names), 'deed')}")
    return ", then ".join(dict.fromkeys(parts))


def instead(wish: str, before: Position, other: Ranked[Plan], name: str) -> str:
    """A plan that someone might prefer to the best, with its price."""
    return f"{wish}, {plan_words(before, other.option, name)}. That {its_price(other)}."


def its_price(other: Ranked[Plan]) -> str:
    return f"would cost {points(other.cost.value)}" if other.cost.sign > 0 else "is nearly as good"


def plan_table(before: Position, plan: Plan, name: str) -> list[Table]:
    """The steps in an order that can be followed. A set's even rounds of building or selling share a row.

    A single step is said in full by `plan_words`.
    """
    rows, edition = list[str](), before.edition
    for action, squares, after in _stages(before, plan.steps):
        if action in (Action.BUILD, Action.SELL):
            rows += _rounds(action, before, after, name, edition.set_of(squares[0]))
        else:
            rows += [f"{action.capitalize()} {edition[deed].short}" for deed in squares]
        before = after
    return [Table(("", ""), [("•", row) for row in rows], prose=True)] if rows[1:] else []


def _rounds(action: Action, before: Position, after: Position, name: str, streets: Sequence[int]) -> Iterator[str]:
    edition, old, new = before.edition, before[name], after[name]
    group, is_building = edition[streets[0]].group, action is Action.BUILD
    even = (min if is_building else max)(map(new.level, streets))
    if any(old.level(street) < even if is_building else old.level(street) > even for street in streets) and group:
        each = "hotels" if even == HOTEL else f"{even} each" if even else "none"
        yield f"{group.label.capitalize()}s {'up' if is_building else 'down'} to {each}"
    for street in streets:
        if (level := new.level(street)) not in (even, old.level(street)):
            building = "Hotel" if level == HOTEL else f"{ordinal(level)} house"
            yield (
                f"{building} on {edition[street].short}" if is_building else f"{edition[street].short} down to {level}"
            )
