import asyncio
import threading

import pytest

from monopoly_advisor.bot import queue
from monopoly_advisor.bot.advisor import MOST_FROM_ONE_USER, Advisor
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.queue import BusyError, SimulationQueue
from monopoly_advisor.bot.reply import Reply, Request, User


class Jobs:
    """Work that waits until the gate opens, and notes the order in which it ran."""

    def __init__(self):
        self.queue, self.gate, self.ran = SimulationQueue(), threading.Event(), []

    async def submit(self, key, channel):
        def work(on_progress):
            self.gate.wait()
            on_progress(1)
            self.ran.append(key)
            yield Reply(key)

        async def last():
            return [reply async for reply in self.queue.run(key, channel, work)][-1].headline

        task = asyncio.create_task(last())
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        return task


@pytest.fixture
def jobs():
    jobs = Jobs()
    yield jobs
    jobs.gate.set()


async def test_channels_take_turns_and_identical_work_is_done_once(jobs):
    asked = [("a1", "a"), ("a2", "a"), ("a3", "a"), ("b1", "b"), ("a1", "c"), ("c1", "c")]
    tasks = [await jobs.submit(*each) for each in asked]
    jobs.gate.set()
    assert await asyncio.gather(*tasks) == [key for key, _ in asked]
    assert jobs.ran == ["a1", "b1", "c1", "a2", "a3"]


async def test_work_that_nobody_waits_for_is_dropped(jobs):
    running, waiting, kept = [await jobs.submit(key, "a") for key in ("running", "waiting", "kept")]
    running.cancel()
    waiting.cancel()
    await asyncio.wait([running, waiting])
    jobs.gate.set()
    assert (await kept, jobs.ran) == ("kept", ["kept"])


async def test_a_full_queue_says_when_to_retry(jobs, monkeypatch):
    monkeypatch.setattr(queue, "MOST_WAITING", 1)
    first, second = await jobs.submit("one", "a"), await jobs.submit("two", "b")
    with pytest.raises(BusyError, match=r"again in about \d+ seconds"):
        await second
    jobs.gate.set()
    assert await first == "one"


async def test_long_work_shows_progress(jobs, monkeypatch):
    monkeypatch.setattr(queue, "PROGRESS_EVERY", -1)

    def work(on_progress):
        on_progress(2000)
        yield Reply("Done.")

    replies = [reply async for reply in jobs.queue.run("key", "a", work)]
    assert [(reply.working, "2,000" in reply.headline) for reply in replies] == [(True, True), (False, False)]


async def test_a_flood_is_refused_while_tables_and_other_users_go_ahead(tmp_path, monkeypatch):
    advisor, gate = Advisor(Config(data_dir=tmp_path)), threading.Event()
    monkeypatch.setattr(advisor._warm_up, "wait", gate.wait)

    async def last(line, user):
        return [reply async for reply in advisor.answer(Request(line, User(user, user), "channel"))][-1]

    flood = [
        asyncio.create_task(last(f"/winodds {n + 1} games | hat; dog", "ann")) for n in range(MOST_FROM_ONE_USER + 1)
    ]
    try:
        assert "try again in about" in (await flood[-1]).headline
        assert (await last("/bestset", "bob")).status == "ok"
        assert not any(task.done() for task in flood[:-1])
    finally:
        gate.set()
    assert [reply.status for reply in await asyncio.gather(*flood[:-1])] == ["ok"] * MOST_FROM_ONE_USER
    await advisor.close()
