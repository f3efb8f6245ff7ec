"""/review: a whole game's luck and skill, and its highlights."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...analysis.advice.review import review
from ...analysis.advice.story import Entry
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reply import Reply
from ..storage import Change
from ..wording import review as say
from . import SAMPLE_GAME
from .ask import Ask
from .history import history
from .outcomes import Simulation


def run(ask: Ask) -> Simulation:
    channel = ask.channel()
    ask.understood.append("/review")
    told = history(ask.log(until=ask.request.revision), channel.edition)
    if len(told) < 2 or len(told[0][1].game.position.players) < 2:
        raise ReadingError(
            "/review needs a game with at least one change since everyone sat down. Play one at /table, or enter it "
            "with /game and keep it up to date.",
            examples=["/table new me, 3 bots", f"/game {SAMPLE_GAME}"],
        )
    return Simulation(partial(_review, told), ())


def _review(told: Sequence[tuple[Change, Entry]], simulator: Simulator) -> Iterator[Reply]:
    changes, entries = zip(*told, strict=True)
    yield say.the_game(changes, entries, review(entries, simulator))
