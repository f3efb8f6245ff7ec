"""Finds a line's command, schedules its work, and turns refusals into replies. Front ends talk only to this."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, aclosing
from dataclasses import replace
from sqlite3 import Connection
from typing import TypeVar
from weakref import WeakValueDictionary

from ..analysis.board import MOST_BYTES, read_edition
from ..analysis.errors import MonopolyError
from . import charts, storage
from .answer import split
from .commands import COMMANDS
from .commands.ask import Ask
from .commands.outcomes import Simulation
from .commands.suggest import suggestions
from .config import Config, SetupError
from .lanes import Lanes
from .queue import BusyError, SimulationQueue
from .reading.puzzle import is_an_answer
from .reading.table import is_private
from .reply import Chart, Opening, Picture, Reply, Request, Status
from .routing import route
from .warm_up import WarmUp
from .wording.refusal import refusal_of

log = logging.getLogger(__name__)
Result = TypeVar("Result")
Key = TypeVar("Key")

MOST_FROM_ONE_USER = 12  # Unanswered at once, in one channel.
MOST_UNANSWERED = 2000
LARGEST_UPLOAD = MOST_BYTES
THREADS = {"lines": 3, "bots": 4, "pictures": 1, "writes": 1, "openings": 1}  # No kind of work waits behind another.
A_DAY = 24 * 3600
COMPILING = "Setting up the game engine. This happens once, and takes about a minute…"
APOLOGY = "Sorry, something went wrong on my side. It has been logged."


class Advisor:
    def __init__(self, config: Config) -> None:
        self._config, self._edition_file = config, _read_edition_file(config)
        self._database = storage.Database(config.data_dir)
        self._queue, self._warm_up = SimulationQueue(), WarmUp()
        self._in_hand: Counter[str] = Counter()
        self._lanes = {name: Lanes(name, threads, self._in_hand.__getitem__) for name, threads in THREADS.items()}
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._expiring: asyncio.Task[None] | None = None
        self._for_reading = storage.Database(config.data_dir)
        self._unanswered: Counter[tuple[str, str]] = Counter()

    async def start(self) -> None:
        """For a program that will stay up: check the database, then precompute and compile in the background."""
        try:
            await self._reading("", lambda db: None)
        except storage.StorageError as error:
            raise SetupError(f"{error} {error.advice}") from None
        await self._lanes["writes"].run("", self._warm_up.start)
        if days := self._config.idle_days:
            await self._forget_idle(days)

    async def close(self) -> None:
        if self._expiring:
            self._expiring.cancel()
        self._queue.close()
        self._warm_up.stop()
        for lane, database in (("openings", self._for_reading), ("writes", self._database)):
            await self._lanes[lane].run("", database.close)
        for lanes in self._lanes.values():
            lanes.close()

    async def opening(self, request: Request) -> Opening:
        name, query = split(request.line)
        command, channel = COMMANDS.get(name or ""), request.channel
        try:
            if command and (asked := " ".join(query.lower().split())) in command.forms and request.file is None:
                ask = self._glance(request, asked)
                return await self._lanes["openings"].run(
                    channel, lambda: Opening(form=command.module.form(ask), game=ask.channel().game)
                )
            if command and command.advice:
                settings = await self._reading(channel, lambda db: storage.load_settings(db, channel, request.parent))
                return Opening(private=settings.private_advice)
        except (storage.StorageError, MonopolyError):
            return Opening(private=True)  # The answer will meet the same error, and explain it.
        if name == "puzzle":
            return Opening(private=is_an_answer(query))
        return Opening(private=bool(command and command.changes and is_private(query)))

    async def answer(self, request: Request) -> AsyncGenerator[Reply, None]:
        """Replies that replace each other. The last is the answer, whatever went wrong.

        A line that may change its channel keeps the channel's turn until it has been shown, so that changes are made,
        and a live table is edited, in order.
        """
        asker = (request.author.id, request.channel)
        command = split(request.line)[0] or ""
        self._unanswered[asker] += 1
        self._in_hand[request.channel] += 1
        try:
            if self._unanswered[asker] > MOST_FROM_ONE_USER:
                raise BusyError("I am still working on your other questions.", self._queue.wait)
            if self._in_hand.total() > MOST_UNANSWERED:
                raise BusyError("I have too many questions just now.", 30)
            async with AsyncExitStack() as turn:
                if command not in COMMANDS or COMMANDS[command].changes:
                    await turn.enter_async_context(self._turns.setdefault(request.channel, asyncio.Lock()))
                blank = Ask(request, self._database, self._edition_file)
                answer = await self._lanes["lines"].run(request.channel, route, blank)
                command = answer.command
                if command not in COMMANDS or not COMMANDS[command].changes:
                    await turn.aclose()
                async with aclosing(self._replies(request, answer.outcome)) as replies:
                    async for reply in replies:
                        yield answer.finished(reply)
        except Exception as error:
            yield _refusal(error, command)
        finally:
            _count_down(self._unanswered, asker)
            _count_down(self._in_hand, request.channel)

    async def picture(self, reply: Reply, channel: str = "") -> Picture | None:
        return await self.draw(reply.chart, channel) if reply.chart else None

    async def draw(self, chart: Chart, channel: str) -> Picture:
        return charts.drawn(chart) or await self._lanes["pictures"].run(channel, charts.render, chart)

    async def suggest(self, request: Request, command: str) -> list[str]:
        try:
            ask = self._glance(request, request.line)
            return await self._lanes["openings"].run(request.channel, suggestions, ask, COMMANDS[command])
        except (storage.StorageError, MonopolyError):
            return []

    async def save_buttons(self, request: Request, buttons: Sequence[storage.SavedButton]) -> list[str]:
        return await self._writing(request.channel, lambda db: storage.save_buttons(db, request, buttons))

    async def load_button(self, key: str, channel: str) -> storage.SavedButton | None:
        return await self._reading(channel, lambda db: storage.load_button(db, key, channel))

    async def live_message(self, channel: str) -> str | None:
        return await self._reading(channel, lambda db: storage.live_message(db, channel))

    async def save_live_message(self, request: Request, message: str) -> None:
        await self._writing(request.channel, lambda db: storage.save_live_message(db, request, message))

    async def forget_server(self, server: str) -> None:
        await self._forgetting(lambda db: storage.forget_server(db, server))

    async def forget_channel(self, channel: str) -> None:
        await self._forgetting(lambda db: storage.forget_with_threads(db, channel))

    async def _forget_idle(self, days: float, after: float = 0) -> None:
        """Now, and then daily."""
        await asyncio.sleep(after)
        try:
            await self._forgetting(lambda db: storage.forget_idle(db, days))
        except storage.StorageError as error:
            log.error("%s %s", error, error.advice)
        self._expiring = asyncio.create_task(self._forget_idle(days, A_DAY))

    async def _forgetting(self, action: Callable[[Connection], None]) -> None:
        def deletes(db: Connection) -> bool:
            before = db.total_changes
            action(db)
            return db.total_changes > before

        if await self._writing("", deletes):
            await self._lanes["writes"].run("", self._database.flush)

    async def _reading(self, channel: str, action: Callable[[Connection], Result]) -> Result:
        return await self._lanes["openings"].run(channel, _in_transaction, self._for_reading, action, False)

    async def _writing(self, channel: str, action: Callable[[Connection], Result]) -> Result:
        return await self._lanes["writes"].run(channel, _in_transaction, self._database, action, True)

    def _glance(self, request: Request, query: str) -> Ask:
        return Ask(request, self._for_reading, self._edition_file, query)

    async def _replies(self, request: Request, outcome: Reply | Simulation) -> AsyncGenerator[Reply, None]:
        if isinstance(outcome, Reply):
            yield outcome
            return
        if outcome.meanwhile:
            steps = self._table_work(outcome, replace(outcome.meanwhile, working=True, whisper=""))
            while step := await self._lanes["bots"].run(request.channel, next, steps, None):
                yield step
            return

        def work(on_progress: Callable[[int], None]) -> Iterator[Reply]:
            from ..analysis.engine import Simulator

            if self._warm_up.compiling:
                yield Reply(COMPILING, working=True)
            self._warm_up.wait()
            yield from outcome.work(*outcome.arguments, Simulator(self._config.workers, on_progress=on_progress))

        async with aclosing(self._queue.run((outcome.work, outcome.arguments), request.channel, work)) as replies:
            async for reply in replies:
                buttons = [] if reply.working else [*reply.buttons, *outcome.buttons]
                yield replace(reply, notes=[*outcome.notes, *reply.notes], buttons=buttons)

    def _table_work(self, outcome: Simulation, meanwhile: Reply) -> Iterator[Reply]:
        from ..analysis.engine import Simulator

        yield replace(meanwhile, notes=[COMPILING]) if self._warm_up.compiling else meanwhile
        self._warm_up.wait()
        yield from outcome.work(*outcome.arguments, Simulator(workers=1))


def _read_edition_file(config: Config) -> bytes | None:
    if config.edition_file is None:
        return None
    try:
        with config.edition_file.expanduser().open("rb") as file:
            saved = file.read(MOST_BYTES + 1)
        read_edition(saved)
    except (OSError, MonopolyError) as error:
        raise SetupError(f"{config.edition_file}: {getattr(error, 'strerror', error)}") from None
    return saved


def _in_transaction(database: storage.Database, action: Callable[[Connection], Result], writing: bool) -> Result:
    with database.transaction(writing=writing) as db:
        return action(db)


def _count_down(counts: Counter[Key], key: Key) -> None:
    counts[key] -= 1
    if not counts[key]:
        del counts[key]


def _refusal(error: Exception, command: str) -> Reply:
    refusal = Reply(str(error), status=Status.ERROR, command=command if command in COMMANDS else "")
    if isinstance(error, MonopolyError):
        return refusal_of(error, refusal.command)
    if isinstance(error, storage.StorageError):
        log.error("%s %s", error, error.advice)
    elif not isinstance(error, BusyError):
        log.error("/%s failed", command, exc_info=error)
        return replace(refusal, headline=APOLOGY)
    return refusal
