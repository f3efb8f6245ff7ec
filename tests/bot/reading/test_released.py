"""What the first release read rightly keeps its meaning.

Each line of the data holds a channel's state, a line from that release's tests, docs or buttons, and what came of it.
"""

import hashlib
import json
from dataclasses import is_dataclass

import pytest

from monopoly_advisor.analysis import HouseRules, Position, decode, encode
from monopoly_advisor.bot import storage
from monopoly_advisor.bot.commands.ask import Ask
from monopoly_advisor.bot.commands.outcomes import Simulation
from monopoly_advisor.bot.reading.query import Proposal
from monopoly_advisor.bot.reply import Request, User
from monopoly_advisor.bot.routing import route
from monopoly_advisor.bot.wording.raise_cash import Debt
from monopoly_advisor.bot.wording.view import View
from tests import DATA

CASES = [json.loads(line) for line in (DATA / "released-lines.jsonl").read_text(encoding="utf-8").splitlines()]
COMMANDS = sorted({case["released"]["command"] for case in CASES if case["released"]["status"] == "ok"})


def answer_to(case, database):
    speaker = User(*case.get("speaker", ("terminal", "me")))
    request = Request(case["line"], speaker, "t", mentions=tuple(User(*each) for each in case.get("mentions", ())))
    with database.transaction(writing=True) as db:
        storage.forget_channel(db, "t")
        settings = storage.Settings(case.get("board", "us"), None, HouseRules(**case.get("rules", {})))
        storage.save_settings(db, request, settings)
        if "code" in case:
            guesses = frozenset(map(tuple, case.get("guesses", ())))
            start = storage.Change(storage.ChangeKind.START, "", case["code"], case.get("seats", {}), guesses)
            storage.append(db, request, start)
    return route(Ask(request, database))


def plain(value):
    if isinstance(value, View | Position):
        return encode(getattr(value, "position", value))
    if isinstance(value, Proposal):
        transfers = [[t.giver, t.receiver, sorted(t.squares), t.cash, t.jail_cards] for t in value.trade.transfers]
        return {"transfers": sorted(transfers), "asks_price": value.asks_price}
    assert not is_dataclass(value)
    return sorted(value) if isinstance(value, frozenset) else list(value) if isinstance(value, tuple) else value


def rounded(value):
    if isinstance(value, dict):
        return {key: rounded(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return list(map(rounded, value))
    return round(value, 6) + 0 if isinstance(value, float) else value


def meaning(answer, released):
    """The parts of an answer that the release's has."""
    outcome, found = answer.outcome, {"command": answer.command}
    if isinstance(outcome, Simulation):
        asked = [plain(part) for each in outcome.arguments for part in (each if isinstance(each, Debt) else [each])]
        return found | {"status": "ok", "asked": asked[: len(released.get("asked", ()))]}
    data = dict(outcome.data)
    if outcome.status != "ok":
        return found | {"status": outcome.headline, "rule": data.get("rule")}
    kept = rounded({key: data.get(key) for key in released.get("keys", ())})
    rules = released.get("settings", {}).get("house_rules", ())
    found |= {
        "status": "ok",
        "code": data.get("code") and encode(decode(data["code"])),
        "topic": data.get("topic"),
        "transfers": sorted(list(each.values()) for each in data.get("transfers", ())),
        "keys": released.get("keys"),
        "digest": hashlib.sha256(json.dumps(kept, sort_keys=True).encode()).hexdigest()[:10],
        "settings": {key: data.get(key) for key in released.get("settings", ())}
        | {"house_rules": {rule: data.get("house_rules", {}).get(rule) for rule in rules}},
    }
    return {key: found.get(key) for key in released}


@pytest.mark.parametrize("command", COMMANDS)
def test_a_line_that_was_answered_means_the_same(command, tmp_path):
    database = storage.Database(tmp_path)
    cases = [case for case in CASES if (case["released"]["command"], case["released"]["status"]) == (command, "ok")]
    found = [(case, meaning(answer_to(case, database), case["released"])) for case in cases]
    database.close()
    assert [(case["line"], now, case["released"]) for case, now in found if now != case["released"]] == []


def test_an_illegal_move_is_still_refused_by_its_rule(tmp_path):
    database = storage.Database(tmp_path)
    cases = [case for case in CASES if "rule" in case["released"]]
    found = [(case, meaning(answer_to(case, database), case["released"])) for case in cases]
    database.close()
    assert [(case["line"], now) for case, now in found if now.get("rule") != case["released"]["rule"]] == []
