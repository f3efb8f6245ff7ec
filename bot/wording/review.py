"""The replies of /review."""

from collections.abc import Sequence

from ...analysis.advice.review import Moment
from ...analysis.position import Position
from ..charts import Line, Lines, player_colour
from ..reply import Reply, Table
from .phrases import (
    counted,
    points,
)
from .view import View, played_out

TURNING_POINTS = 3
KIND_WORDS = {"decision": "a decision", "correction": "luck or a correction"}
Entry = tuple[Position, str, bool, str]  # With its summary, whether it was a decision, and who entered it.


def _by(change: float) -> str:
    return f"{'up' if change > 0 else 'down'} {points(change)}"


def the_night(entries: Sequence[Entry], moments: Sequence[Moment], me: str) -> Reply:
    view = View(entries[0][0], me)
    swing = {
        n: moment.change[moment.most_moved] for n, moment in enumerate(moments) if moment.change[moment.most_moved].sign
    }
    turning = sorted(swing, key=lambda n: -abs(swing[n].value))[:TURNING_POINTS]
    kinds = ["decision" if decided else "correction" for _, _, decided, _ in entries]
    details = [
        f"{rank}) Change {n} ({KIND_WORDS[kinds[n]]}): {entries[n][1][:200]} That moved "
        f"{view.you(moments[n].most_moved)} {_by(swing[n].value)}."
        for rank, n in enumerate(turning, 1)
    ]
    names, changes = list(moments[0].chances), len(entries) - 1
    lines = tuple(
        Line(view.short(name), tuple(100 * m.chances[name].value for m in moments), player_colour(seat))
        for seat, name in enumerate(names)
    )
    ticks = tuple(str(n) if n % -(-changes // 6) == 0 else "" for n in range(len(entries)))
    headline = f"None of the {counted(changes, 'change')} clearly moved anyone's chances."
    if turning:
        top = turning[0]
        headline = (
            f"The turning point was change {top} of {changes} ({KIND_WORDS[kinds[top]]}): it moved "
            f"{view.you(moments[top].most_moved)} {_by(swing[top].value)}."
        )
    return Reply(
        headline,
        details=details,
        more_tables=[
            Table(
                ("Win", "Start", "End"),
                [(line.label, f"{line.values[0]:.0f}%", f"{line.values[-1]:.0f}%") for line in lines],
            )
        ],
        chart=Lines("The night so far", "Chance to win, %", ticks, "Changes logged", lines, tuple(turning)),
        more=played_out(unfinished=sum(moment.unfinished for moment in moments) / len(moments)),
        data={
            "changes": [
                {
                    "summary": summary,
                    "kind": kind,
                    "by": by,
                    "players": [
                        {"name": n, "win": each.value, "margin": each.margin} for n, each in moment.chances.items()
                    ],
                }
                for (_, summary, _, by), kind, moment in zip(entries, kinds, moments, strict=True)
            ],
            "turning_points": turning,
        },
    )
