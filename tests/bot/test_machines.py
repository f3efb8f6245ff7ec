"""Busy, full and unusual machines."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from monopoly_advisor.analysis.engine import cache
from monopoly_advisor.bot import charts, storage
from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.charts import fonts
from monopoly_advisor.bot.commands import odds
from monopoly_advisor.bot.config import Config, SetupError, load_config
from monopoly_advisor.bot.lanes import Lanes
from monopoly_advisor.bot.reply import Press, Request
from tests.helpers import ME


async def test_slow_lines_in_one_channel_hold_up_no_other(tmp_path, monkeypatch):
    advisor, gate, run = Advisor(Config(data_dir=tmp_path)), threading.Event(), odds.run
    monkeypatch.setattr(odds, "run", lambda ask: gate.wait() and run(ask))

    async def last(line, channel):
        return [reply async for reply in advisor.answer(Request(line, ME, channel))][-1]

    slow = [asyncio.create_task(last("/odds", "slow")) for _ in range(8)]
    try:
        for line in ("/game me 500", "/bestset"):
            assert await advisor.picture(await last(line, "other"), "other")
        assert not any(task.done() for task in slow)
    finally:
        gate.set()
    assert {reply.status for reply in await asyncio.gather(*slow)} == {"ok"}
    await advisor.close()


async def test_the_channel_that_asks_least_goes_first_and_a_cancelled_job_frees_its_lane():
    lanes, gate, ran = Lanes("test", 1, {"a": 9, "b": 9, "c": 1}.get), threading.Event(), []
    running = asyncio.create_task(lanes.run("a", gate.wait))
    jobs = [asyncio.create_task(lanes.run(job[0], ran.append, job)) for job in ("a1", "a2", "b1", "b2", "c1", "c2")]
    await asyncio.sleep(0)
    jobs.pop().cancel()
    gate.set()
    await asyncio.gather(running, *jobs)
    assert ran == ["c1", "a1", "b1", "a2", "b2"]
    lanes.close()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("/game " + "\ufdfa" * 500, "at most"),
        ("/odds" + "\u200b" * 9000 + " go", "at most"),
        ("/game caf\udce9 5", "UTF-8"),
    ],
    ids=["grows", "hides", "undecodable"],
)
def test_a_line_that_cannot_be_taken_whole_is_refused(say, line, cause):
    assert cause in say(line).headline


def test_forget_says_so_when_a_reader_keeps_the_log(say, tmp_path):
    say.ok("/game zebedee 500")
    with closing(sqlite3.connect(tmp_path / "data" / "advisor.sqlite3", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM changes").fetchall()
        assert "not yet" in say("/settings forget confirm").headline
    assert "is deleted" in say.ok("/settings forget confirm").headline
    assert not any(b"zebedee" in file.read_bytes() for file in (tmp_path / "data").iterdir())


def test_the_file_shrinks(tmp_path):
    button, sizes = storage.SavedButton("x" * 50_000, Press.ANSWER, ME, (), None, None, ""), []
    for action in (
        lambda db: storage.save_buttons(db, Request("", ME, "c"), [button] * 40),
        lambda db: storage.forget_channel(db, "c"),
    ):
        with closing(storage.Database(tmp_path)) as database, database.transaction(writing=True) as db:
            action(db)
        sizes.append(database.path.stat().st_size)
    assert sizes[1] < sizes[0] / 10


@pytest.fixture
def engine_folder(tmp_path, monkeypatch):
    """As a program that had just started would find it."""
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(cache, "cache_folder", cache.cache_folder.__wrapped__)
    return cache.cache_folder


@pytest.mark.parametrize(("damage", "sealed"), [(b"", True), (b"CODE", True), (b"", False)])
def test_a_damaged_engine_is_thrown_away(engine_folder, damage, sealed):
    (file := engine_folder() / "compiled" / "entry.nbc").parent.mkdir()
    file.write_bytes(b"code")
    if sealed:
        cache.seal()
    assert (engine_folder() / "compiled").exists()
    file.write_bytes(damage)
    assert list(engine_folder().iterdir()) == []


def test_an_engine_is_never_shared_with_another_processor_or_left_to_numba(
    engine_folder, tmp_path, monkeypatch, caplog
):
    first = engine_folder()
    monkeypatch.setattr("llvmlite.binding.get_host_cpu_name", lambda: "another")
    assert engine_folder() != first
    (tmp_path / "file").touch()
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "file")
    assert (list(engine_folder().iterdir()), "Cannot write" in caplog.text) == ([], True)


@pytest.mark.parametrize("line", ["/trade my kentucky + 100 for tennessee", "/bid boardwalk", "/raise owe dog 500"])
def test_advice_at_the_most_cash_that_can_be_typed(say, line):
    say.ok(f"{line} | me 1000000 kentucky, st james, new york; dog 1000000 tennessee, indiana, illinois, pinks hotels")


def test_a_windows_path_in_double_quotes_is_named(monkeypatch):
    monkeypatch.delenv("MONOPOLY_DATA_DIR")
    Path(".env").write_text(r'MONOPOLY_DATA_DIR="C:\bots\tables"', encoding="utf-8")
    with pytest.raises(SetupError, match=r"MONOPOLY_DATA_DIR.*single quotes"):
        load_config()
    Path(".env").write_text(r"MONOPOLY_DATA_DIR=C:\bots\tables", encoding="utf-8")
    assert str(load_config().data_dir) == r"C:\bots\tables"


@pytest.mark.filterwarnings("error:Glyph")
@pytest.mark.parametrize("has_fonts", [True, False])
def test_no_name_is_drawn_as_boxes(say, monkeypatch, has_fonts):
    if not has_fonts:
        monkeypatch.setattr(fonts, "_family_with", lambda _: None)
    board = say.ok("/game 李明: 500 reds; 민준: 500; さくら: 400; สมชาย: 300; प्रिया: 200").chart
    bars = say.ok("/winodds").chart
    pictures = [charts._draw(chart).content for chart in (board, bars)]
    if not has_fonts:
        seats = [replace(bar, label=f"Seat {board.position.seat(bar.label) + 1}") for bar in bars.bars]
        assert pictures[1] == charts._draw(replace(bars, bars=tuple(seats))).content
