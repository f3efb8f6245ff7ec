"""Threads that channels share fairly, so that one channel's work never holds up another's."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Result = TypeVar("Result")


class Lanes:
    """A channel has at most one job running. Of the channels that are waiting, the one that asks least goes next."""

    def __init__(self, name: str, threads: int, load: Callable[[str], int]) -> None:
        self._pool, self._free, self._load = ThreadPoolExecutor(threads, f"monopoly-{name}"), threads, load
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        self._running: set[str] = set()

    async def run(self, channel: str, function: Callable[..., Result], *arguments: object) -> Result:
        loop = asyncio.get_running_loop()
        self._waiting.setdefault(channel, deque()).append(turn := loop.create_future())
        self._admit()
        try:
            await turn
            return await loop.run_in_executor(self._pool, function, *arguments)
        finally:
            if not turn.cancelled():
                self._free += 1
                self._running.discard(channel)
            self._admit()

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def _admit(self) -> None:
        while self._free and (ready := [channel for channel in self._waiting if channel not in self._running]):
            channel = min(ready, key=self._load)
            turns = self._waiting.pop(channel)
            turn = turns.popleft()
            if turns:
                self._waiting[channel] = turns  # At the back, among its equals.
            if not turn.cancelled():
                self._free -= 1
                self._running.add(channel)
                turn.set_result(None)
