"""A database that the first release wrote opens whole: its settings, its log and its buttons."""

import json
import sqlite3
from contextlib import closing

import pytest

from monopoly_advisor.analysis import decode
from monopoly_advisor.bot import storage
from monopoly_advisor.bot.reply import Press, User
from tests import DATA
from tests.helpers import Channel


@pytest.fixture
def night(tmp_path):
    folder = tmp_path / "old"
    folder.mkdir()
    with closing(sqlite3.connect(folder / storage.database.FILE_NAME)) as db:
        db.executescript((DATA / "database-1.sql").read_text(encoding="utf-8"))
        db.execute("UPDATE buttons SET expires = 1e12")
        db.commit()
        channel = Channel(folder, db.execute("SELECT channel FROM channels").fetchone()[0])
        channel.log = db.execute("SELECT code, user, user_name FROM changes WHERE undone_by IS NULL").fetchall()
        channel.keys = [key for (key,) in db.execute("SELECT key FROM buttons")]
    channel.database = storage.Database(folder)
    yield channel
    channel.database.close()
    channel.close()


def test_the_settings_and_every_change_are_there(night):
    rules = night.ok("/settings").data["house_rules"]
    assert (rules["jackpot"], rules["jackpot_seed"], rules["double_go"]) == (True, 100, True)
    assert night.ok("/review").data["changes"] >= 2
    for code, *author in reversed(night.log):
        assert decode(night.ok("/game").data["code"]) == decode(code)
        night.ok("/game undo", User(*author))
    for code, *author in night.log:
        assert night.ok("/game redo", User(*author)).data["code"] == code
    assert night("/game redo").status == "error"


def test_every_stored_button_still_works(night):
    with night.database.transaction() as db:
        buttons = [storage.load_button(db, key, night.name) for key in night.keys]
    posts = [json.loads(each.line) for each in buttons if each.press is Press.POST]
    assert (len(buttons), len(posts)) > (50, 5)
    assert all(post["embed"]["description"] for post in posts)
    before = night.ok("/game").data["code"]
    for button in {each.line: each for each in buttons if each.press is not Press.POST}.values():
        if button.line.strip() in ("/game undo", "/settings upload"):
            continue
        night.ok(button.line, button.speaker, mentions=button.mentions)
        if night.ok("/game").data["code"] != before:
            night.ok("/game undo", button.speaker)
