"""/standings: the server's finished games."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...analysis.advice.story import tell
from ...analysis.engine import Simulator
from ...analysis.errors import MonopolyError
from ..reply import Reply
from ..storage import Result, StorageError, game_log, results_for, update_result
from ..wording import standings as say
from .ask import Ask
from .history import history
from .outcomes import Simulation

MOST_SCORED = 10  # Games at a time. Each is scored once, when it is first asked about.


def run(ask: Ask) -> Reply | Simulation:
    ask.understood.append("/standings")
    with ask.database.transaction() as db:
        results = results_for(db, ask.request)
    if all(result.losses is not None for result in results):
        return say.standings(results)
    return Simulation(partial(_scoring, ask, results), ())


def _scoring(ask: Ask, results: Sequence[Result], _: Simulator) -> Iterator[Reply]:
    due = [result for result in results if result.losses is None][-MOST_SCORED:]
    yield say.standings([_scored(ask, result) if result in due else result for result in results])


def _scored(ask: Ask, result: Result) -> Result:
    there = replace(ask, request=replace(ask.request, channel=result.channel, parent=None))
    with ask.database.transaction() as db:
        log, edition = game_log(db, result.channel, until=result.revision), there.channel(db).edition
    result = replace(result, losses={})
    with suppress(MonopolyError):  # Its own box has been replaced since.
        story = tell([entry for _, entry in history(log, edition)])
        own = {name: story.own(name) for name in story.names}
        result = replace(result, losses={n: (len(each), -sum(min(x, 0) for x in each)) for n, each in own.items()})
    with suppress(StorageError), ask.database.transaction(writing=True) as db:
        update_result(db, result)
    return result
