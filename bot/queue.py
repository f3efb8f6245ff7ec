"""The queue that simulations wait in: bounded, fair between channels, and working identical questions once."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncGenerator, Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from .reply import Reply

MOST_WAITING = 300
PROGRESS_EVERY = 1.5  # Seconds. Discord limits how often a message can be edited.

Work = Callable[[Callable[[int], None]], Iterator[Reply]]  # Given a function to tell of games played.


class BusyError(Exception):
    """Try again in `seconds`."""

    def __init__(self, reason: str, seconds: float) -> None:
        super().__init__(f"{reason} Please try again in about {max(round(seconds), 2)} seconds.")


class _AbandonedError(Exception):
    """Everyone who was waiting for this work has gone."""


@dataclass(eq=False)
class _Job:
    key: Hashable
    work: Work
    listeners: list["asyncio.Queue[Reply | Exception | None]"] = field(default_factory=list)
    latest: Reply | None = None

    def tell(self, news: Reply | Exception | None) -> None:
        self.latest = news if isinstance(news, Reply) else self.latest
        for listener in self.listeners:
            listener.put_nowait(news)


class SimulationQueue:
    """One job runs at a time, since each already uses every worker. Channels take turns."""

    def __init__(self) -> None:
        self._jobs: dict[Hashable, _Job] = {}
        self._waiting: dict[str, deque[_Job]] = {}
        self._runner: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, "monopoly-simulations")
        self._seconds_each = 2.0

    @property
    def wait(self) -> float:
        """About how long the work in hand will take."""
        return self._seconds_each * len(self._jobs)

    async def run(self, key: Hashable, channel: str, work: Work) -> AsyncGenerator[Reply, None]:
        """The work's replies. Work is dropped, or stopped, once nobody is iterating over them."""
        if key not in self._jobs:
            if len(self._jobs) >= MOST_WAITING:
                raise BusyError("I have too many games to play out just now.", self.wait / 4)
            self._jobs[key] = _Job(key, work)
            if len(self._jobs) > 2:
                self._jobs[key].latest = Reply(f"Waiting for a turn: about {self.wait:.0f} seconds.", working=True)
            self._waiting.setdefault(channel, deque()).append(self._jobs[key])
        job, news = self._jobs[key], asyncio.Queue[Reply | Exception | None]()
        job.listeners.append(news)
        if job.latest:
            news.put_nowait(job.latest)
        if self._runner is None or self._runner.done():
            self._runner = asyncio.create_task(self._work_through())
        try:
            while (item := await news.get()) is not None:
                if isinstance(item, Exception):
                    raise item
                yield item
        finally:
            job.listeners = [listener for listener in job.listeners if listener is not news]
            if not job.listeners and self._jobs.get(key) is job:
                del self._jobs[key]

    def close(self) -> None:
        for job in self._jobs.values():
            job.tell(BusyError("I am restarting.", 30))
            job.listeners = []
        self._waiting.clear()
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _work_through(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            channel = next(iter(self._waiting))
            job, started = self._waiting[channel].popleft(), time.monotonic()
            if job.listeners:
                try:
                    await loop.run_in_executor(self._thread, _work, job, loop)
                    job.tell(None)
                except Exception as error:
                    job.tell(error)
                self._seconds_each += (min(time.monotonic() - started, 10) - self._seconds_each) / 5
                if self._jobs.get(job.key) is job:
                    del self._jobs[job.key]
            # Only now does the channel go to the back, behind any that arrived meanwhile.
            if rest := self._waiting.pop(channel, None):
                self._waiting[channel] = rest


def _work(job: _Job, loop: asyncio.AbstractEventLoop) -> None:
    played, shown, answered = 0, time.monotonic(), False

    def on_progress(games: int) -> None:
        nonlocal played, shown
        if not job.listeners:
            raise _AbandonedError
        played += games
        if not answered and time.monotonic() - shown > PROGRESS_EVERY:
            shown = time.monotonic()
            loop.call_soon_threadsafe(job.tell, Reply(f"Playing it out: {played:,} games so far…", working=True))

    for reply in job.work(on_progress):
        answered = reply.chart is not None  # Progress must not take the place of a first result.
        loop.call_soon_threadsafe(job.tell, reply)
