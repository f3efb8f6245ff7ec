import json
import random
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest
from hypothesis import given, settings

from monopoly_advisor.bot.reply import Request
from monopoly_advisor.bot.storage import Change, ChangeKind, Database, append, database, latest
from tests.board import MID
from tests.events import any_event
from tests.helpers import ME, Channel


@pytest.fixture
def path(tmp_path):
    channel = Channel(tmp_path / "data")
    channel.ok("/game me 500 reds")
    channel.close()
    return tmp_path / "data" / database.FILE_NAME


def newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "word"),
    [
        (newer, "newer"),
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * (path.stat().st_size - 4096)), "damaged"),
    ],
)
def test_a_damaged_or_newer_database_is_refused_and_untouched(path, spoil, word):
    spoil(path)
    before, channel = path.read_bytes(), Channel(path.parent)
    assert word in channel("/game dog 100").headline
    channel.close()
    assert path.read_bytes() == before


def test_a_later_migration_keeps_the_game(path, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, ("ALTER TABLE channels ADD COLUMN extra",)))
    with Database(path.parent).transaction() as db:
        assert db.execute("SELECT extra, user, line FROM channels, changes").fetchall() == [
            (None, "terminal", "/game me 500 reds")
        ]


@settings(max_examples=150)
@given(any_event(MID))
def test_every_event_comes_back_from_the_log(tmp_path, event):
    with closing(Database(tmp_path)) as stored, stored.transaction(writing=True) as db:
        append(db, Request("", ME, "c"), Change(ChangeKind.DECISION, "", events=(event,)))
        assert latest(db, "c").events == (event,)


def test_killing_the_process_loses_no_confirmed_change_and_halves_none(say):
    """Each change moves a dollar from one player to another, so the cash counts the changes, and must add up."""
    say.ok("/game me 0; dog 1000")
    moments, made = random.Random(0), 0
    while made < 200:
        command = [sys.executable, "-m", "monopoly_advisor.bot", "ask", "--json", *["/game dog paid me $1"] * 500]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            lines = [process.stdout.readline() for _ in range(moments.randint(10, 40))]
            time.sleep(moments.random() / 100)
            process.kill()
            lines += [line for line in process.stdout if line.endswith("\n")]
        confirmed, players = json.loads(lines[-1])["data"]["players"][0]["cash"], say.players()
        assert confirmed == made + len(lines)
        made = players["me"]["cash"]
        assert made - confirmed in (0, 1)
        assert made + players["dog"]["cash"] == 1000
