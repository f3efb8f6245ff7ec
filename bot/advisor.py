"""Finds a line's command, schedules its work, and turns refusals into replies. Front ends talk only to this."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, aclosing, suppress
from dataclasses import replace
from typing import TypeVar
from weakref import WeakValueDictionary

from ..analysis.board import MOST_BYTES, read_edition
from ..analysis.errors import MonopolyError
from . import charts, storage
from .commands import COMMANDS
from .commands.ask import Ask, Simulation
from .commands.suggest import suggestions
from .config import Config, SetupError
from .queue import BusyError, SimulationQueue
from .reading.table import is_private
from .reply import Opening, Picture, Reply, Request, Status
from .routing import Answer, route, split
from .warm_up import WarmUp
from .wording.refusal import refusal_of

log = logging.getLogger(__name__)
Result = TypeVar("Result")

MOST_FROM_ONE_USER = 6  # Unanswered at once, in one channel.
MOST_UNANSWERED = 600
LARGEST_UPLOAD = MOST_BYTES
THREADS = 4  # For reading lines, and as many again for live tables' bots.
COMPILING = "Setting up the game engine. This happens once, and takes about a minute…"
APOLOGY = "Sorry, something went wrong on my side. It has been logged."


class Advisor:
    def __init__(self, config: Config) -> None:
        self._config, self._edition_file = config, _read_edition_file(config)
        self._database = storage.Database(config.data_dir)
        self._queue, self._warm_up = SimulationQueue(), WarmUp()
        # No kind of work waits behind another: above all, nothing waits for a simulation.
        self._lines, self._bots = (ThreadPoolExecutor(THREADS, f"monopoly-{job}") for job in ("lines", "bots"))
        self._pictures, self._writes, self._openings = (
            ThreadPoolExecutor(1, f"monopoly-{job}") for job in ("pictures", "writes", "openings")
        )
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._for_reading = storage.Database(config.data_dir)
        self._unanswered: Counter[tuple[str, str]] = Counter()

    async def start(self) -> None:
        """For a program that will stay up: check the database, then precompute and compile in the background."""
        try:
            await self._with_database(lambda db: None)
        except storage.StorageError as error:
            raise SetupError(f"{error} {error.advice}") from None
        await _on(self._writes, self._warm_up.start)

    async def close(self) -> None:
        self._queue.close()
        self._warm_up.stop()
        for pool in (self._lines, self._bots, self._pictures):
            pool.shutdown(wait=False, cancel_futures=True)
        for thread, database in ((self._openings, self._for_reading), (self._writes, self._database)):
            await _on(thread, database.close)
            thread.shutdown(wait=False)

    async def opening(self, request: Request) -> Opening:
        name, query = split(request.line)
        command = COMMANDS.get(name or "")
        try:
            if command and (asked := " ".join(query.lower().split())) in command.forms and request.file is None:
                return Opening(
                    form=await _on(self._openings, lambda: command.module.form(self._glance(request, asked)))
                )
            if command and command.advice:
                settings = await self._with_database(lambda db: storage.load_settings(db, request.channel))
                return Opening(private=settings.private_advice)
        except (storage.StorageError, MonopolyError):
            return Opening(private=True)  # The answer will meet the same error, and explain it.
        return Opening(private=bool(command and command.changes and is_private(query)))

    async def answer(self, request: Request) -> AsyncGenerator[Reply, None]:
        """Replies that replace each other. The last is the answer, whatever went wrong.

        A line that may change its channel keeps the channel's turn until it has been shown, so that changes are made,
        and a live table is edited, in order.
        """
        asker = (request.author.id, request.channel)
        command = split(request.line)[0] or ""
        self._unanswered[asker] += 1
        try:
            if self._unanswered[asker] > MOST_FROM_ONE_USER:
                raise BusyError("I am still working on your other questions.", self._queue.wait)
            if self._unanswered.total() > MOST_UNANSWERED:
                raise BusyError("I have too many questions just now.", 30)
            async with AsyncExitStack() as turn:
                if command not in COMMANDS or COMMANDS[command].changes:
                    await turn.enter_async_context(self._turns.setdefault(request.channel, asyncio.Lock()))
                answer = await _on(self._lines, self._route, request)
                command = answer.command
                if command not in COMMANDS or not COMMANDS[command].changes:
                    await turn.aclose()
                async with aclosing(self._replies(request, answer.outcome)) as replies:
                    async for reply in replies:
                        yield answer.finished(reply)
        except Exception as error:
            yield _refusal(error, command)
        finally:
            self._unanswered -= Counter([asker])

    async def picture(self, reply: Reply) -> Picture | None:
        return await _on(self._pictures, charts.render, reply.chart) if reply.chart else None

    async def suggest(self, request: Request, command: str) -> list[str]:
        try:
            return await _on(self._openings, suggestions, self._glance(request, request.line), COMMANDS[command])
        except (storage.StorageError, MonopolyError):
            return []

    async def save_buttons(self, request: Request, buttons: Sequence[storage.SavedButton]) -> list[str]:
        return await self._with_database(lambda db: storage.save_buttons(db, request, buttons), writing=True)

    async def load_button(self, key: str, channel: str) -> storage.SavedButton | None:
        return await self._with_database(lambda db: storage.load_button(db, key, channel))

    async def live_message(self, channel: str) -> str | None:
        return await self._with_database(lambda db: storage.live_message(db, channel))

    async def save_live_message(self, request: Request, message: str) -> None:
        await self._with_database(lambda db: storage.save_live_message(db, request, message), writing=True)

    async def forget_server(self, server: str) -> None:
        await self._with_database(lambda db: storage.forget_server(db, server), writing=True)
        await _on(self._writes, self._database.flush)

    async def _with_database(self, action: Callable[..., Result], *, writing: bool = False) -> Result:
        def in_transaction() -> Result:
            with (self._database if writing else self._for_reading).transaction(writing=writing) as db:
                return action(db)

        return await _on(self._writes if writing else self._openings, in_transaction)

    def _glance(self, request: Request, query: str) -> Ask:
        return Ask(request, query, self._for_reading, self._edition_file)

    def _route(self, request: Request) -> Answer:
        answer = route(Ask(request, "", self._database, self._edition_file))
        if answer.line and answer.invites_follow_up:
            with suppress(storage.StorageError), self._database.transaction(writing=True) as db:
                storage.save_question(db, request, answer.line, private=COMMANDS[answer.command].advice)
        return answer

    async def _replies(self, request: Request, outcome: Reply | Simulation) -> AsyncGenerator[Reply, None]:
        if isinstance(outcome, Reply):
            yield outcome
            return
        if outcome.meanwhile:
            steps = self._table_work(outcome, replace(outcome.meanwhile, working=True, whisper=""))
            while step := await _on(self._bots, next, steps, None):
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


async def _on(thread: ThreadPoolExecutor, function: Callable[..., Result], *arguments: object) -> Result:
    return await asyncio.get_running_loop().run_in_executor(thread, function, *arguments)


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
