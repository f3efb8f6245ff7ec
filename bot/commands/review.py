"""/review: a whole game's luck and skill, and its highlights."""

from collections.abc import Iterator, Sequence
from functools import partial

from ...analysis.advice.review import review
from ...analysis.advice.story import Entry
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reading.exact.writer import writer_for
from ..reading.review import Wanted, read_review
from ..reading.scope import Sheet
from ..reply import Reply
from ..storage import Change
from ..wording import review as say
from . import SAMPLE_GAME
from .ask import Ask
from .history import history
from .outcomes import Simulation


def run(ask: Ask) -> Simulation:
    channel = ask.channel()
    told = history(ask.log(until=ask.request.revision), channel.edition)
    if len(told) < 2 or len(told[0][1].game.position.players) < 2:
        raise ReadingError(
            "/review needs a game with at least one change since everyone sat down. Play one at /table, or enter it "
            "with /game and keep it up to date.",
            examples=["/table new me, 3 bots", f"/game {SAMPLE_GAME}"],
        )
    start = told[0][1].game
    seats = {user: name for change, _ in told for user, name in change.seats.items()}  # A bankrupt's too.
    scope = ask.scope(channel, start.position.edition, Sheet(start, seats))
    wanted = read_review(ask.text, scope)
    named = wanted.player and writer_for(scope.edition, scope.players).name(wanted.player)
    ask.understood.append(
        f"/review {ask.text}"
        if wanted.squares or wanted.pair
        else " ".join(filter(None, ["/review", named, wanted.focus]))
    )
    return Simulation(partial(_review, told, wanted), ())


def _review(told: Sequence[tuple[Change, Entry]], wanted: Wanted, simulator: Simulator) -> Iterator[Reply]:
    changes, entries = zip(*told, strict=True)
    yield say.the_game(changes, entries, review(entries, simulator, wanted.player), wanted)
