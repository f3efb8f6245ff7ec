"""How a race between options is shown, and how a plan is put into words."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ...analysis.advice.plan import Plan
from ...analysis.advice.race import Ranked
from ...analysis.board import HOTEL
from ...analysis.position import Action, Position
from ..charts import NEUTRAL, Bar, Bars, player_colour
from ..reply import Reply, Table
from .table import played_out
from .wording import chance, counted, listed

Option = TypeVar("Option")
SHOWN = 4


def compared(headline: str, ranked: Sequence[Ranked[Option]], label: Callable[[Option], str], **rest: Any) -> Reply:
    """The best option, with what the runners-up would cost. `rest` are further fields of the reply."""
    best, shown = ranked[0], ranked[:SHOWN]
    close = [each for each in shown[1:] if each.cost.sign <= 0]
    standing = f"Chance to win: {chance(best.score)}."
    if close:
        standing += f" Too close to call against: {listed(label(each.option).lower() for each in close)}."
    rows = [
        (label(e.option), "best" if e is best else f"{max(100 * e.cost.value, 0):.1f} ±{100 * e.cost.margin:.1f}")
        for e in shown
    ]
    wins = [max(best.score.value - max(each.cost.value, 0), 0) for each in shown]  # Paired, so truer than its own mean.
    bars = tuple(
        Bar(
            label(each.option),
            win,
            f"{win:.1%}",
            player_colour(0) if each is best else NEUTRAL,
            each is best,
            each.cost.margin,
        )
        for each, win in zip(shown, wins, strict=True)
    )
    options = [
        {"option": label(e.option), "win": e.score.value, "cost": e.cost.value, "margin": e.cost.margin} for e in ranked
    ]
    return Reply(
        headline,
        details=[*rest.get("details", ()), standing],
        tables=[*rest.get("tables", ()), *[Table(("Option", "Costs"), rows)] * (len(shown) > 1)],
        chart=Bars("Chance to win", "Each option, on the same dice", bars) if len(shown) > 1 else None,
        notes=played_out(),
        buttons=rest.get("buttons", ()),
        data={**rest["data"], "options": options, "too_close": bool(close)},
    )


def plan_data(plan: Plan, name: str) -> dict[str, Any]:
    steps = [{"action": step.action.value, "square": step.square} for step in plan.steps]
    return {"steps": steps, "cash_after": plan.after[name].cash}


def _changed_sets(before: Position, plan: Plan, name: str) -> list[tuple[str, str, int]]:
    """Each set whose buildings change: its name, its new levels, and by how many."""
    old, new = before[name], plan.after[name]
    return [
        (group.label, "/".join("01234H"[new.level(street)] for street in members), change)
        for group, members in before.edition.sets.items()
        if (change := sum(new.level(street) - old.level(street) for street in members))
    ]


def plan_label(before: Position, plan: Plan, name: str) -> str:
    """Short enough for a table: "Orange 3/3/2 2m" has two mortgages."""
    sets = _changed_sets(before, plan, name)
    parts = [f"{label} {levels}" if len(sets) == 1 else f"{label[:3]}{change:+}" for label, levels, change in sets]
    for action, word, letter in ((Action.MORTGAGE, "flip", "m"), (Action.UNMORTGAGE, "lift", "u")):
        if deeds := [before.edition[step.square].short for step in plan.steps if step.action is action]:
            parts.append(
                f"{len(deeds)}{letter}"
                if parts
                else f"{word} {'+'.join(d[: 12 // len(deeds)] for d in deeds) if len(deeds) < 4 else len(deeds)}"
            )
    label = " ".join(parts).replace("light ", "lt ").replace("dark ", "dk ")
    return label[:1].upper() + label[1:] or "Do nothing"


def plan_words(before: Position, plan: Plan, name: str) -> str:
    def deeds(action: Action) -> str:
        names = [before.edition[step.square].short for step in plan.steps if step.action is action]
        return listed(names) if len(names) < 4 else counted(len(names), "deed")

    parts = [f"{action} {deeds(action)}" for action in (Action.MORTGAGE, Action.UNMORTGAGE) if deeds(action)]
    parts += [
        f"{'build' if n > 0 else 'sell'} {label} {'up' if n > 0 else 'down'} to {levels}"
        for label, levels, n in _changed_sets(before, plan, name)
    ]
    return ", then ".join(parts)


def plan_table(before: Position, plan: Plan, name: str, *, every_step: bool) -> list[Table]:
    """The steps in order. Unless `every_step`, a street's buildings are gathered on one row."""
    rows: dict[object, tuple[str, str]] = {}
    position = before
    for number, step in enumerate(plan.steps):
        position = getattr(position, step.action)(step.square)
        level, verb = position[name].level(step.square), step.action.capitalize()
        if step.action in (Action.BUILD, Action.SELL):
            verb += " to H" if level == HOTEL else f" to {level}"
        key = number if every_step else step
        rows.pop(key, None)
        rows[key] = (verb, before.edition[step.square].short)
    return [Table(("", ""), list(rows.values()), prose=True)] * bool(rows)
