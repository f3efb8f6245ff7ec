"""The sample phrases, each through the whole advisor."""

import json

import pytest

from monopoly_advisor.analysis import Group, load_edition
from tests import DATA
from tests.board import US

PHRASES = [json.loads(line) for line in (DATA / "phrases.jsonl").read_text(encoding="utf-8").splitlines()]
COMMANDS = {"trade": "/trade ", "bestset": "/bestset ", "property": "/property ", "position": "/game ", "question": ""}
QUESTION_GAME = (
    "/game me 2000 in jail, light blues 4h, boardwalk, reading, pacific, ventnor, atlantic, penn ave; "
    "dog 500 reds 3h, pinks 3/3/2, marvin, park place; car 900 north carolina"
)


def set_up(say, phrase):
    context = phrase.get("context", {})
    say.ok(f"/settings board {context.get('board', 'us')}")
    if owners := context.get("owners"):
        edition, levels = load_edition(context.get("board", "us")), context.get("levels", {})
        for name, deeds in {"car": [], **owners}.items() if len(owners) == 1 else owners.items():
            say.ok(f"/game {name} 1500, " + ", ".join(edition[deed].name for deed in deeds))
        for street, level in levels.items():
            say.ok(f"/game {edition[int(street)].name} {level} houses")
    elif "update" in phrase["expect"]:
        say.ok("/game me 500; dog 500; hat 500 baltic")
    elif phrase["kind"] == "question":
        say.ok(QUESTION_GAME)


def check(reply, expect):
    data = reply.data
    assert reply.status == ("error" if "error" in expect else "ok"), reply.headline
    if "error" in expect:
        assert (data["rule"], data["squares"]) == (expect["error"], expect["props"])
        assert ("offer" in expect) == any("uneven building on" in button.line for button in reply.buttons)
    elif "transfers" in expect:
        wanted = [{"squares": t.get("props", []), "cash": 0, "jail_cards": 0} | t for t in expect["transfers"]]
        assert len(data["transfers"]) == len(wanted)
        assert all({key: t[key] for key in data["transfers"][0]} in data["transfers"] for t in wanted)
        assert (data["mortgaged"], data["warnings"]) == (
            expect.get("mortgaged", []),
            [expect["warn"]] if "warn" in expect else [],
        )
    elif "sets" in expect:
        assert ([list(US.sets[Group(name)]) for name in data["focus"]], data["level"]) == (
            expect["sets"],
            expect["level"],
        )
    elif "players" in expect:
        assert [player["name"] for player in data["players"]] == list(expect["players"])
        for got, wanted in zip(data["players"], expect["players"].values(), strict=True):
            assert (got["cash"], got["deeds"], got["square"]) == (wanted["cash"], wanted["props"], wanted.get("at", 0))
            assert (got["levels"], got["mortgaged"], got["jail_cards"]) == (
                wanted.get("levels", {}),
                wanted.get("mortgaged", []),
                wanted.get("jail_cards", 0),
            )
    elif "update" in expect:
        deeds = {player["name"]: player["deeds"] for player in data["players"]}
        assert deeds == (
            {"me": [], "dog": [21], "hat": [3]} if expect["update"]["type"] == "buy" else {"me": [3], "dog": []}
        )
    elif "ask" in expect:
        command = {"raise_cash": "raise", "hotel_or_hold": "build", "suggest_trade": "deals"}.get(
            expect["ask"], expect["ask"]
        )
        assert reply.command == command
        assert all(data[key] == expect[key] for key in ("jail_turn", "debt", "topic") if key in expect)
        assert "cash" not in expect or f"cash as ${expect['cash']}" in reply.text
        assert "levels" not in expect or "red as having hotels" in reply.text
        assert command != "build" or {step["square"] for step in data["steps"] if step["action"] == "build"} <= set(
            expect["props"]
        )
    else:
        assert ([data["index"]], data["level"]) == (expect["props"], expect.get("level"))


@pytest.mark.parametrize("phrase", PHRASES, ids=[phrase["text"][:40] for phrase in PHRASES])
def test_phrase(say, phrase):
    set_up(say, phrase)
    reply = say(COMMANDS[phrase["kind"]] + phrase["text"])
    if "ambiguous" not in phrase["expect"]:
        check(reply, phrase["expect"])
        return
    assert reply.status == "ambiguous"
    for button, expect in zip(reply.buttons, phrase["expect"]["ambiguous"], strict=True):
        check(say(button.line), expect)
        if phrase["kind"] == "position":
            say.ok("/game undo")
