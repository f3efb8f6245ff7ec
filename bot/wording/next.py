"""The replies of /next."""

import numpy as np

from ...analysis.board import PLACES
from ...analysis.markov import MOST_STEPS, Odds, Step
from ..charts import HeatMap, Spread
from ..reading.nouns.words import Unit
from ..reading.questions import Asked
from ..reply import Chart, Reply, Table
from .board import again, board_notes, policy_button, squares_data
from .phrases import counted, label_of, listed, marked, names_of, percent

SHOWN, FRAMES = 8, 10


def whereabouts(asked: Asked, start: int, step: Step, history: Odds, hit: float | None) -> Reply:
    edition, targets, steps = asked.scope.edition, asked.query.all_squares, len(history) - 1
    odds, origin, horizon = history[-1], edition[start].short, counted(steps, step)
    ranked = [place for place in sorted(range(PLACES), key=lambda place: -round(odds[place], 12)) if odds[place]]
    data: dict[str, object] = {
        "squares": squares_data(edition, odds),
        "from": start,
        "steps": steps,
        "unit": step.value,
    }
    headline = (
        f"After {horizon} from {origin}, the likeliest place is {edition[ranked[0]].name}: {percent(odds[ranked[0]])}."
    )
    if hit is not None:
        data["hit"] = hit
        goal = names_of(edition, asked.query.sets, targets, "or")
        headline = f"From {origin}, the chance of resting on {goal} within {horizon} is {percent(hit)}."
    rows = [
        (marked(edition[p].short, p in targets), f"{odds[p]:.2%}")
        for p in ranked
        if p in ranked[:SHOWN] or p in targets
    ]
    chart: Chart = HeatMap(f"After {horizon}, %", f"From {origin}", edition, tuple(odds), frozenset(targets))
    if steps > 1:
        moments = sorted(
            {*range(1, min(steps, 5) + 1), *np.geomspace(min(steps, 5), steps, FRAMES - 4).round().astype(int).tolist()}
        )
        chart = Spread(
            f"From {origin}", edition, tuple((counted(n, step), tuple(history[n])) for n in moments), frozenset(targets)
        )
    kept = {unit: n for unit, n in asked.query.counts.items() if unit is Unit.JAIL_TURN}
    others = [(steps + 1, step)] if steps < MOST_STEPS else []
    others.append((steps, Step.ROLL if step is Step.TURN else Step.TURN))
    likeliest = listed(f"{label_of(edition, place)} {percent(odds[place])}" for place in ranked[:3])
    return Reply(
        headline,
        details=[f"Likeliest at the end: {likeliest}."],
        more_tables=[Table((f"After {horizon}", "Chance"), rows)],
        chart=chart,
        notes=board_notes(asked),
        buttons=[
            *(again(counted(n, each), "next", asked, counts=kept | {Unit(f"{each}s"): n}) for n, each in others),
            policy_button("next", asked),
        ],
        data=data,
    )
