"""How a race between options is shown, and how a plan is put into words."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from ...analysis.advice.plan import Plan
from ...analysis.advice.race import Ranked
from ...analysis.board import HOTEL
from ...analysis.play import Event
from ...analysis.play import events as e
from ...analysis.position import Action, Position
from ..charts import NEUTRAL, Bar, Bars, player_colour
from ..reply import Button, Reply, Table
from .phrases import chance, counted, listed, slashed
from .view import played_out

Option = TypeVar("Option")
SHOWN = 4


def compared(
    headline: str,
    ranked: Sequence[Ranked[Option]],
    words: Callable[[Option], str],
    data: Mapping[str, Any],
    details: Sequence[str] = (),
    tables: Sequence[Table] = (),
    buttons: Sequence[Button] = (),
) -> Reply:
    """The best option, with what the runners-up would cost. Options too long for a table go by letter."""
    best, shown = ranked[0], ranked[:SHOWN]
    texts = [words(each.option) for each in shown]
    lettered = max(map(len, texts)) > 14
    labels = (
        [f"Plan {letter}" for letter in "ABCD"[: len(shown)]] if lettered else [text.capitalize() for text in texts]
    )
    close = [label for label, each in zip(labels[1:], shown[1:], strict=True) if each.cost.sign <= 0]
    standing = f"Chance to win: {chance(best.score)}." + f" Too close to call against {listed(close)}." * bool(close)
    losses = [max(each.cost.value, 0) for each in shown]
    rows = [
        (label, "best" if each is best else f"{100 * loss:.1f} ±{100 * each.cost.margin:.1f}")
        for label, each, loss in zip(labels, shown, losses, strict=True)
    ]
    # The best's chance less a paired difference is truer than an early loser's own mean.
    bars = tuple(
        Bar(label, win, f"{win:.1%}", player_colour(0) if each is best else NEUTRAL, each is best, each.cost.margin)
        for label, each, loss in zip(labels, shown, losses, strict=True)
        for win in [max(best.score.value - loss, 0)]
    )
    others = [f"{label}: {text}." for label, text in zip(labels[1:], texts[1:], strict=True) if lettered]
    options = [
        {"option": words(each.option), "win": each.score.value, "cost": each.cost.value, "margin": each.cost.margin}
        for each in ranked
    ]
    return Reply(
        headline,
        details=[*details, standing, *others],
        tables=[*tables, *[Table(("Option", "Points lost"), rows)] * (len(shown) > 1)],
        chart=Bars("Chance to win", "Each option, on the same dice", bars) if len(shown) > 1 else None,
        notes=played_out(unfinished=best.unfinished),
        buttons=buttons,
        data={**data, "options": options, "too_close": bool(close)},
    )


def plan_data(plan: Plan, name: str) -> dict[str, Any]:
    steps = [{"action": step.action.value, "square": step.square} for step in plan.steps]
    return {"steps": steps, "cash_after": plan.after[name].cash}


def _changed_sets(before: Position, plan: Plan, name: str) -> list[tuple[str, str, int]]:
    """Each set whose buildings change: its name, its new levels, and by how many."""
    old, new = before[name], plan.after[name]
    return [
        (group.label, slashed(map(new.level, members)), change)
        for group, members in before.edition.sets.items()
        if (change := sum(new.level(street) - old.level(street) for street in members))
    ]


def plan_words(before: Position, plan: Plan, name: str) -> str:
    """Sales come before mortgages, which may need them, and building comes last."""
    sets = _changed_sets(before, plan, name)
    parts = [f"sell {label} down to {levels}" for label, levels, change in sets if change < 0]
    for action in (Action.MORTGAGE, Action.UNMORTGAGE):
        if names := [before.edition[step.square].short for step in plan.steps if step.action is action]:
            parts.append(f"{action} {listed(names) if len(names) < 5 else counted(len(names), 'deed')}")
    return ", then ".join(parts + [f"build {label} up to {levels}" for label, levels, change in sets if change > 0])


def plan_table(before: Position, plan: Plan, name: str, *, every_step: bool) -> list[Table]:
    """The steps in order. Unless `every_step`, a street's buildings are gathered on one row."""
    rows: dict[object, tuple[str, str]] = {}
    position = before
    for number, step in enumerate(plan.steps):
        position = getattr(position, step.action)(step.square)
        level, verb = position[name].level(step.square), step.action.capitalize()
        if step.action in (Action.BUILD, Action.SELL):
            verb += " hotel" if level == HOTEL else f" to {level}"
        key = number if every_step else step
        rows.pop(key, None)
        rows[key] = (verb, before.edition[step.square].short)
    return [Table(("", ""), list(rows.values()), prose=True)] * bool(rows)


def plan_events(before: Position, plan: Plan, name: str) -> list[Event]:
    """What raises cash comes before what spends it."""
    old, new = before[name], plan.after[name]
    sold = {street: new.level(street) for street in old.deeds if new.level(street) < old.level(street)}
    built = {street: new.level(street) for street in old.deeds if new.level(street) > old.level(street)}
    pledged, lifted = frozenset(new.mortgaged - old.mortgaged), frozenset(old.mortgaged - new.mortgaged)
    steps = [
        (sold, e.Sold(name, sold)),
        (pledged, e.Mortgaged(name, pledged)),
        (lifted, e.Lifted(name, lifted)),
        (built, e.Built(name, built)),
    ]
    return [event for any_done, event in steps if any_done]
