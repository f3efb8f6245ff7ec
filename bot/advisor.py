"""Finds a line's command, schedules its work, and turns refusals into replies. Front ends talk only to this."""

import asyncio
import logging
import re
from collections import Counter
from collections.abc import AsyncGenerator, Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from dataclasses import replace
from typing import TypeVar

from ..analysis.board import MOST_BYTES, read_edition
from ..analysis.errors import IllegalError, MonopolyError
from . import charts, storage
from .commands import COMMANDS, Command
from .commands.ask import Ask, Simulation
from .commands.suggest import suggestions
from .config import Config, SetupError
from .queue import BusyError, SimulationQueue
from .reading.errors import AmbiguousError, Reading, ReadingError
from .reading.plain import likely_commands
from .reading.spelling import nearest
from .reading.tokens import tidy
from .reply import LONGEST_QUERY, Button, Opening, Picture, Press, Reply, Request, Status
from .warm_up import WarmUp

log = logging.getLogger(__name__)
Result = TypeVar("Result")

MOST_FROM_ONE_USER = 6  # Unanswered at once, in one channel.
MOST_UNANSWERED = 600
MOST_CHOICES = 20
LARGEST_UPLOAD = MOST_BYTES
APOLOGY = "Sorry, something went wrong on my side. It has been logged."
_SLASH = re.compile(r"/\s*(?:monopoly\s+)?(\w*)\s*(?:query:)?(.*)", re.DOTALL | re.IGNORECASE)


class Advisor:
    def __init__(self, config: Config) -> None:
        self._config, self._edition_file = config, _read_edition_file(config)
        self._database = storage.Database(config.data_dir)
        self._queue, self._warm_up = SimulationQueue(), WarmUp()
        # Tables never wait behind simulations, nor an acknowledgement behind a table or a write.
        self._tables, self._writes, self._openings = (
            ThreadPoolExecutor(1, f"monopoly-{job}") for job in ("tables", "writes", "openings")
        )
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
        self._tables.shutdown(wait=False, cancel_futures=True)
        for thread, database in ((self._openings, self._for_reading), (self._writes, self._database)):
            await _on(thread, database.close)
            thread.shutdown(wait=False)

    async def opening(self, request: Request) -> Opening:
        name, query = _split(request.line)
        command = COMMANDS.get(name or "")
        try:
            if command and " ".join(query.lower().split()) == command.form_for and request.file is None:
                return Opening(form=await _on(self._openings, lambda: command.module.form(self._glance(request, ""))))
            if command and command.advice:
                settings = await self._with_database(lambda db: storage.load_settings(db, request.channel))
                return Opening(private=settings.private_advice)
        except (storage.StorageError, MonopolyError):
            return Opening(private=True)  # The answer will meet the same error, and explain it.
        return Opening()

    async def answer(self, request: Request) -> AsyncGenerator[Reply, None]:
        """Replies that replace each other. The last is the answer, whatever went wrong."""
        asker = ((request.presser or request.speaker).id, request.channel)
        command = _split(request.line)[0] or ""
        self._unanswered[asker] += 1
        try:
            if self._unanswered[asker] > MOST_FROM_ONE_USER:
                raise BusyError("I am still working on your other questions.", self._queue.wait)
            if self._unanswered.total() > MOST_UNANSWERED:
                raise BusyError("I have too many questions just now.", 30)
            ask, command = await _on(self._tables, self._route, request)
            async with aclosing(self._replies(ask, COMMANDS[command])) as replies:
                async for reply in replies:
                    yield replace(reply, command=command)
        except Exception as error:
            yield _refusal(error, command)
        finally:
            self._unanswered -= Counter([asker])

    async def picture(self, reply: Reply) -> Picture | None:
        return await _on(self._tables, charts.render, reply.chart) if reply.chart else None

    async def suggest(self, request: Request, command: str) -> list[str]:
        try:
            return await _on(self._openings, suggestions, self._glance(request, request.line), COMMANDS[command])
        except (storage.StorageError, MonopolyError):
            return []

    async def save_buttons(self, request: Request, buttons: Sequence[storage.SavedButton]) -> list[str]:
        return await self._with_database(lambda db: storage.save_buttons(db, request, buttons), writing=True)

    async def load_button(self, key: str, channel: str) -> storage.SavedButton | None:
        return await self._with_database(lambda db: storage.load_button(db, key, channel))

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

    def _route(self, request: Request) -> tuple[Ask, str]:
        name, query = _split(request.line)
        if len(query) > LONGEST_QUERY:
            raise ReadingError(f"A query can be at most {LONGEST_QUERY:,} characters.")
        ask = Ask(request, query, self._database, self._edition_file)
        if name in COMMANDS:
            return ask, name
        if name is not None:
            match = nearest(name, COMMANDS) or "help"
            raise ReadingError(
                f"There is no command /{name[:30]}.",
                [Reading(f"/{match}", f"/{match} {query if match != 'help' else ''}")],
            )
        channel = ask.channel()
        question = replace(ask, query=query.partition("|")[0])
        likely = (
            likely_commands(lambda: question.channel_reader(channel))
            if question.text
            else ["winodds" if ask.text else "help"]
        )
        if len(likely) > 1:
            readings = [
                Reading(COMMANDS[each].summary, f"/{each} {'' if each == 'help' else ask.text}") for each in likely
            ]
            raise AmbiguousError("I am not sure what you are asking. Is it one of these?", readings)
        return replace(ask, chatty=True), likely[0]

    async def _replies(self, ask: Ask, command: Command) -> AsyncGenerator[Reply, None]:
        outcome: Reply | Simulation = await _on(self._tables, lambda: command.module.run(ask))
        if isinstance(outcome, Reply):
            yield outcome
            return

        def work(on_progress: Callable[[int], None]) -> Iterator[Reply]:
            from ..analysis.engine import Simulator

            if self._warm_up.compiling:
                yield Reply("Setting up the game engine. This happens once, and takes about a minute…", working=True)
            self._warm_up.wait()
            yield from outcome.work(*outcome.arguments, Simulator(self._config.workers, on_progress=on_progress))

        async with aclosing(self._queue.run((outcome.work, outcome.arguments), ask.request.channel, work)) as replies:
            async for reply in replies:
                yield replace(reply, notes=[*outcome.notes, *reply.notes])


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


def _split(line: str) -> tuple[str | None, str]:
    """The command's name, if the line has a slash, and the query."""
    match = _SLASH.fullmatch(tidy(line[: 4 * LONGEST_QUERY]))
    return (match[1].lower(), match[2].strip()) if match else (None, line.strip())


def _refusal(error: Exception, command: str) -> Reply:
    refusal = Reply(str(error), status=Status.ERROR, command=command if command in COMMANDS else "")
    if isinstance(error, ReadingError):
        prefix = f"/{command} " if command in COMMANDS else ""
        buttons = [
            Button(each.label, (prefix + each.query).strip(), Press.CHOOSE) for each in error.readings[:MOST_CHOICES]
        ]
        status = Status.AMBIGUOUS if isinstance(error, AmbiguousError) else Status.ERROR
        return replace(refusal, status=status, buttons=buttons, examples=error.examples)
    if isinstance(error, IllegalError):
        offer = [Button("Allow uneven building", "/settings uneven building on")] * (error.rule == "uneven_build")
        return replace(refusal, buttons=offer, data={"rule": error.rule, "squares": sorted(error.squares)})
    if isinstance(error, storage.StorageError):
        log.error("%s %s", error, error.advice)
    elif not isinstance(error, MonopolyError | BusyError):
        log.error("/%s failed", command, exc_info=error)
        return replace(refusal, headline=APOLOGY)
    return refusal
