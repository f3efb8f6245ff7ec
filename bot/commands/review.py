"""/review: the night's win chances, and its turning points."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.review import review
from ...analysis.engine import Simulator
from ...analysis.position import decode
from ..reading.errors import ReadingError
from ..reply import Reply
from ..storage import ChangeKind, game_log
from ..wording import review as say
from . import SAMPLE_GAME
from .ask import Ask, Simulation

MOST_CHANGES = 120


def run(ask: Ask) -> Simulation:
    with ask.database.transaction() as db:
        channel, log = ask.channel(db), game_log(db, ask.request.channel)
    ask.understood.append("/review")
    entries: list[say.Entry] = []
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
    notes = [f"Only the last {MOST_CHANGES} changes are shown."] if len(entries) > MOST_CHANGES + 1 else []
    me = ask.scope(channel, channel.edition, channel.sheet).me
    return Simulation(_play, (tuple(entries[-MOST_CHANGES - 1 :]), me), notes)


def _play(entries: tuple[say.Entry, ...], me: str, simulator: Simulator) -> Iterator[Reply]:
    yield say.the_night(entries, review([position for position, *_ in entries], simulator), me)
