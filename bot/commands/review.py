"""/review: the night's win chances, and its turning points."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.review import review
from ...analysis.engine import Simulator
from ...analysis.position import Position, decode
from ..charts import Line, Lines, player_colour
from ..reading.errors import ReadingError
from ..reading.terms import Term, read_terms
from ..reply import Reply, Table
from ..storage import ChangeKind, game_log
from . import SAMPLE_GAME
from .ask import Ask, Simulation
from .table import played_out
from .wording import counted, points

MOST_CHANGES, TURNING_POINTS = 120, 3
KIND_WORDS = {"decision": "a decision", "correction": "luck or a correction"}
Entry = tuple[Position, str, bool, str]  # With its summary, whether it was a decision, and who entered it.


def run(ask: Ask) -> Simulation:
    with ask.database.transaction() as db:
        channel, log = ask.channel(db), game_log(db, ask.request.channel)
    reader = ask.channel_reader(channel)
    read_terms(reader, Term.PLAYER, idle="review recap night tonight", chatty=ask.chatty)
    entries: list[Entry] = []
    for change in log:
        position = replace(decode(str(change.code), channel.edition), edition=channel.edition)
        newcomer = entries and not set(position.names) <= set(entries[-1][0].names)
        if newcomer and not any(decided for _, _, decided, _ in entries):
            entries = []  # The table was still being entered, and chances at a smaller one do not compare.
        if not entries or position != entries[-1][0]:
            entries.append((position, change.summary, change.kind is ChangeKind.DECISION, change.by))
    if len(entries) < 2 or len(entries[0][0].players) < 2:
        raise ReadingError(
            "/review needs a game with at least one change since everyone sat down. Enter it with /game, and keep "
            "it up to date.",
            examples=[f"/game {SAMPLE_GAME}", "/game me gave kentucky to dog for tennessee"],
        )
    notes = [
        *reader.all_notes(),
        *[f"Only the last {MOST_CHANGES} changes are shown."] * (len(entries) > MOST_CHANGES + 1),
    ]
    return Simulation(_play, (tuple(entries[-MOST_CHANGES - 1 :]),), notes)


def _play(entries: tuple[Entry, ...], simulator: Simulator) -> Iterator[Reply]:
    moments = review([position for position, *_ in entries], simulator)
    swing = {
        n: moment.change[moment.most_moved] for n, moment in enumerate(moments) if moment.change[moment.most_moved].sign
    }
    turning = sorted(swing, key=lambda n: -abs(swing[n].value))[:TURNING_POINTS]
    kinds = ["decision" if decided else "correction" for _, _, decided, _ in entries]
    details = [
        f"{rank}) Change {n} ({KIND_WORDS[kinds[n]]}): {entries[n][1][:200]} For {moments[n].most_moved}, "
        f"{points(swing[n])} points."
        for rank, n in enumerate(turning, 1)
    ]
    names, changes = list(moments[0].chances), len(entries) - 1
    lines = tuple(
        Line(name, tuple(100 * m.chances[name].value for m in moments), player_colour(seat))
        for seat, name in enumerate(names)
    )
    ticks = tuple(str(n) if n % -(-changes // 6) == 0 else "" for n in range(len(entries)))
    headline = f"None of the {counted(changes, 'change')} clearly moved anyone's chances."
    if turning:
        top = turning[0]
        headline = (
            f"The turning point was change {top} of {changes} ({KIND_WORDS[kinds[top]]}): it moved "
            f"{moments[top].most_moved} by {points(swing[top])} points."
        )
    yield Reply(
        headline,
        details=details,
        tables=[
            Table(
                ("Win", "Start", "End"),
                [(line.label, f"{line.values[0]:.0f}%", f"{line.values[-1]:.0f}%") for line in lines],
            )
        ],
        chart=Lines("The night so far", "Chance to win, %", ticks, "Changes logged", lines, tuple(turning)),
        notes=played_out(unfinished=sum(moment.unfinished for moment in moments) / len(moments)),
        data={
            "changes": [
                {
                    "summary": summary,
                    "kind": kind,
                    "by": by,
                    "players": [{"name": n, "win": e.value, "margin": e.margin} for n, e in moment.chances.items()],
                }
                for (_, summary, _, by), kind, moment in zip(entries, kinds, moments, strict=True)
            ],
            "turning_points": turning,
        },
    )
