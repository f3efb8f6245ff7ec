"""How well lines from blind writers are read, and how fast.

The lines in blind/ are model-written and model-labelled, by writers who saw only the three tables below. Give other
files of the same form as arguments, and `--show` to list what was not right.
"""

import argparse
import json
import random
import re
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import Any
from unittest.mock import patch

from monopoly_advisor.analysis import Position
from monopoly_advisor.analysis.board import IN_JAIL
from monopoly_advisor.bot import routing, storage
from monopoly_advisor.bot.commands.ask import Ask
from monopoly_advisor.bot.reading.errors import ReadingError
from monopoly_advisor.bot.reading.loose.model import Model
from monopoly_advisor.bot.reading.nouns.lexicon import lexicon_of
from monopoly_advisor.bot.reading.nouns.tokens import words_of
from monopoly_advisor.bot.reading.questions import Asked
from monopoly_advisor.bot.reply import Reply, Request, Status, User

BLIND = Path(__file__).parent / "blind"
ME = User("me", "me")
TABLES = {
    None: [],
    "A": [
        "/game me 1000 at go, baltic, kentucky, st james, new york, reading, water works (m); sam 1200 at st charles, "
        "light blues 2h, tennessee, penn rr, park place; priya 800 at illinois, indiana, illinois, elec, boardwalk, "
        "goojf; marco 650 in jail, yellows, b&o (m)"
    ],
    "B": [
        "/settings jackpot on",
        "/game me 900 at pacific, oranges 3h, short line, mediterranean, goojf; dog 1100 at virginia, reds 1h, states, "
        "elec, baltic; hat 400 at park place, dark blues, reading (m), st charles; pot 300",
    ],
    "C": [
        "/settings board uk",
        "/game me 750 in jail, pinks 1h, kings cross, strand, mayfair; gemma 1300 at euston, browns 4h, fleet street, "
        "trafalgar, marylebone, bow street; tom 500 at bond street, vine street, marlborough, park lane (m), "
        "water works, fenchurch",
    ],
}
_STEPS = ["/table new me sam priya", "/game me 200 baltic; priya pinks 3h"]
TABLES |= {
    "purchase": [*_STEPS, "/game rolled 3 5"],
    "offer": [*_STEPS, "/game sam offers sam gives $150 to me, me gives baltic to sam"],
    "debt": [*_STEPS, "/game rolled 5 6", "/game me 900"],
    "ruin": [*_STEPS, "/game rolled 5 6"],
    "jail": [*_STEPS, "/game me in jail, goojf"],
}
ANSWERS = {
    "buy": "Bought", "pass": "Passed", "accept": "Traded", "refuse": "Refused", "pay": "Settled", "bust": "WentBust",
    "bail": "PaidBail", "card": "UsedJailCard", "stay": "StayedInJail",
}  # fmt: skip
Case = Mapping[str, Any]


class Table:
    """A channel, set up afresh for each line."""

    def __init__(self) -> None:
        self._folder = tempfile.TemporaryDirectory()
        self.database = storage.Database(Path(self._folder.name))
        with self.database.transaction() as db:
            db.commit()
            db.execute("PRAGMA synchronous = OFF")  # It is the reading that is timed, and not the disk.

    def ask(self, line: str) -> Ask:
        return Ask(Request(line, ME, "table"), self.database)

    def say(self, line: str) -> routing.Answer:
        return routing.route(self.ask(line))

    def lay(self, name: str | None) -> None:
        with self.database.transaction(writing=True) as db:
            storage.forget_channel(db, "table")
        for line in TABLES[name]:
            if self.say(line).outcome.status is not Status.OK:  # type: ignore[union-attr]
                raise RuntimeError(line)

    @property
    def position(self) -> Position | None:
        sheet = self.ask("").channel().sheet
        return sheet.position if sheet else None


def square_of(position_or_edition: Any, name: str | int) -> set[int]:
    edition = getattr(position_or_edition, "edition", position_or_edition)
    if isinstance(name, int):
        return {name}
    key = "".join(words_of(name)).replace("'", "")
    return {IN_JAIL, 10} if key == "jail" else set(lexicon_of(edition).names.get(key, ()))


def is_as_labelled(before: Position, after: Position | None, case: Case) -> bool:
    """Whether the labelled changes, and no others, were made."""
    changes = case["changes"]
    if after is None:
        return False
    for name, change in changes.items():
        if "bust" in change:
            heir = None if change["bust"] == "bank" else change["bust"]
            expected = before.go_bankrupt(name, heir)
            return [(p.name, p.deeds, p.cash) for p in after.players] == [
                (p.name, p.deeds, p.cash) for p in expected.players
            ]
    if after.names != before.names or after.pot - before.pot != case.get("pot", 0):
        return False
    for old, new in zip(before.players, after.players, strict=True):
        change = changes.get(old.name, {})
        deeds = {
            key: {min(square_of(before, each)) for each in change.get(key, ())}
            for key in ("gains", "loses", "mortgaged", "unmortgaged")
        }
        held = (old.deeds | deeds["gains"]) - deeds["loses"]
        pledged = {deed for player in before.players for deed in player.mortgaged} | deeds["mortgaged"]
        levels = {**old.levels, **{min(square_of(before, each)): n for each, n in change.get("levels", {}).items()}}
        built = sum(new.levels.values()) - sum(old.levels.values())
        square = change.get("square", old.square)
        if not (
            (new.cash, new.square, new.deeds) == (old.cash + change.get("cash", 0), square, held)
            and new.mortgaged == (pledged - deeds["unmortgaged"]) & held
            and new.jail_cards == old.jail_cards + change.get("jail_cards", 0)
            and new.jail_turn == change.get("jail_turn", (old.jail_turn or 1) * (square == IN_JAIL))
            and (
                built == change["houses"]
                if "houses" in change
                else new.levels == {s: n for s, n in levels.items() if n}
            )
        ):
            return False
    return True


def score_update(table: Table, case: Case) -> tuple[str, str]:
    line = f"/game {case['line']}"
    table.lay(case["table"])
    before, reply = table.position, table.say(line).outcome
    assert before and isinstance(reply, Reply)
    if table.position != before:
        return "at once" if is_as_labelled(before, table.position, case) else "wrongly", reply.text
    if not case["changes"]:
        return "left alone", reply.text
    for button in reply.buttons if reply.status is Status.AMBIGUOUS else ():
        table.lay(case["table"])
        table.say(button.line)
        if is_as_labelled(before, table.position, case):
            return "with a tap", reply.text
    return "not recorded", reply.text


def score_step(table: Table, case: Case) -> tuple[str, str]:
    """A debtor is given the cash to pay, unless the answer is to go bankrupt."""

    def made(*lines: str) -> tuple[list[str], Any]:
        table.lay("ruin" if case["answer"] == "bust" else case["step"])
        before = table.ask("").channel().revision
        outcome = [table.say(line).outcome for line in lines][-1]
        events = [event for change in table.ask("").log() if change.revision > before for event in change.events]
        return [type(event).__name__ for event in events], outcome

    wanted, (events, outcome) = [ANSWERS.get(case["answer"])], made(case["line"])
    text = getattr(outcome, "text", "")
    if events:
        return "at once" if events == wanted or (events, wanted) == (["Paid"], ["Settled"]) else "wrongly", text
    if case["answer"] == "none":
        return "left alone", text
    taps = outcome.buttons if getattr(outcome, "status", None) is Status.AMBIGUOUS else ()
    return "with a tap" if any(made(button.line)[0] == wanted for button in taps) else "not recorded", text


@contextmanager
def overhearing() -> Iterator[list[tuple[str, Asked]]]:
    """Each question as its command read it."""
    heard, read = list[tuple[str, Asked]](), Ask.read

    def listening(ask: Ask, *arguments: Any) -> Asked:
        heard.append((ask.label, read(ask, *arguments)))
        return heard[-1][1]

    with patch.object(Ask, "read", listening):
        yield heard


def score_question(table: Table, case: Case) -> tuple[str, str]:
    """The answer is the right one if its command, its topic and all that the label pins down agree."""
    table.lay(case["table"])
    before = table.position
    with overhearing() as heard:
        answer = table.say(case["line"])
    outcome = answer.outcome
    data = outcome.data if isinstance(outcome, Reply) else {}
    if isinstance(outcome, Reply) and outcome.status is not Status.OK:
        return "offered or refused", f"{outcome.headline} {[button.line for button in outcome.buttons]}"
    topic = re.match(r"/\w+ (\w+)\?", answer.line or "")
    topic = data.get("topic") or (topic[1] if topic else "show" if answer.command == "game" else "")
    label = f"{answer.command}.{topic}".rstrip(".")
    asked = next((asked for each, asked in heard if each == label), None)
    right = (
        label in case["answers"]
        and table.position == before
        and (asked is None or _is_pinned(asked, label, outcome, case))
    )
    return (
        "answered" if right else "as another question",
        f"{label}: {answer.line} {data.get('amount', data.get('cost', ''))}",
    )


def _is_pinned(asked: Asked, label: str, outcome: Any, case: Case) -> bool:
    query, edition, data = asked.query, asked.scope.edition, getattr(outcome, "data", {})
    if query.proposal and "transfers" in case:
        wanted = {
            (
                t["from"],
                t["to"],
                frozenset(min(square_of(edition, d)) for d in t.get("deeds", ())),
                t.get("cash", 0),
                t.get("jail_cards", 0),
            )
            for t in case["transfers"]
        }
        got = {(t.giver, t.receiver, t.squares, t.cash, t.jail_cards) for t in query.proposal.trade.transfers}
        price = case.get("price") or any(t.get("price") for t in case["transfers"])
        return got == {each for each in wanted if any(each[2:])} and (query.proposal.asks_price or not price)
    amounts, arguments = (
        {role.value: amount for role, amount in query.amounts.items()},
        getattr(outcome, "arguments", ()),
    )
    amounts |= {"debt": arguments[2]} if label == "raise" and arguments else {"debt": data.get("debt")}
    squares = (
        {arguments[2]}
        if label == "bid"
        else set(data.get("focus", ()) if label.startswith("game.") else query.all_squares)
    )
    about_squares = label in ("bid", "property", "odds", "next", "game.owner", "game.rent")
    return (
        all(square_of(edition, name) & (squares | {query.start}) for name in case.get("squares", ()) if about_squares)
        and (
            label != "bestset" or set(case.get("sets", ())) <= {group.value.replace("_", " ") for group in query.groups}
        )
        and (label not in ("bestset", "property") or case.get("level", data.get("level")) == data.get("level"))
        and (label != "raise" or case.get("debt", amounts["debt"]) == amounts["debt"])
        and (label != "build" or case.get("reserve") in (None, amounts.get("reserve")))
        and (
            "amount" not in case
            or label not in ("houses.cost", "game.worth", "game.rent")
            or case["amount"] in (data.get("amount"), data.get("cost"), data.get("can_raise"))
        )
        and (label not in ("build", "raise", "bid", "jail", "risk") or query.players == (case.get("for", "me"),))
    )


def report(path: Path, table: Table, show: bool) -> None:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]
    score = score_update if "changes" in cases[0] else score_step if "step" in cases[0] else score_question
    tallies: dict[str, Counter[str]] = {"all": Counter()}
    for case in cases:
        verdict, text = score(table, case)
        changes = case.get("changes") or case.get("pot") or case.get("answer", "none") != "none"
        for kind in ("all", case.get("kind") or ("changes" if changes else "no change")):
            tallies.setdefault(kind, Counter())[verdict] += 1
        if show and verdict not in ("at once", "left alone", "answered"):
            label = {key: value for key, value in case.items() if key not in ("line", "table", "kind")}
            table_name = case.get("table") or case.get("step")
            print(f"{verdict.upper()} [{table_name}] {case['line']}\n    {' '.join(text.split())[:230]}")
            print(f"    wanted {json.dumps(label)[:200]}") if verdict != "with a tap" else None
    for kind, tally in tallies.items():
        shares = ", ".join(f"{count} {verdict} ({count / tally.total():.1%})" for verdict, count in tally.most_common())
        print(f"{path.name}, {kind}: of {tally.total()}, {shares}")


@contextmanager
def models_off() -> Iterator[None]:
    """The control: every model gives every label the same chance."""
    with patch.object(Model, "chances", lambda model, _: dict.fromkeys(model.labels, 1 / len(model.labels))):
        yield


def seconds(table: Table, line: str) -> float:
    table.lay("A")
    started = time.perf_counter()
    with suppress(ReadingError):  # Past a limit.
        table.say(line)
    return time.perf_counter() - started


def long_lines(updates: list[str]) -> dict[str, str]:
    luck = random.Random(0)
    words = [word for line in updates for word in line.split()]
    makers: dict[str, Callable[[], str]] = {
        "orange squares": lambda: "🟧",
        "one deed": lambda: "penn ",
        "doubtful deeds": lambda: "sam 2 greens, ",
        "entries": lambda: "sam paid me 1; ",
        "exact lines": lambda: "sam paid me 1\n",
        "loose lines": lambda: f"{luck.choice(updates)}\n",
        "short loose lines": lambda: "ugh sam 7\n",
        "loose words": lambda: f"{luck.choice(words)} ",
        "unknown words": lambda: "".join(luck.choices("abcdefghijklmnop", k=7)) + " ",
        "numbers": lambda: f"{luck.randrange(13)} ",
        "houses": lambda: "sam built 1 house on vermont, sold 1 house on vermont, ",
        "stops": lambda: luck.choice(",;:/()+-"),
        "cards": lambda: "add back 2 to chance, ",
    }
    return {name: "".join(make() for _ in range(2000))[:1990] for name, make in makers.items()}


def time_reading(table: Table, updates: list[str]) -> None:
    table.lay("A")
    routing.load_readers()
    usual = sorted(seconds(table, f"/game {line}") for line in updates)
    print(
        f"an update, read and recorded: median {1000 * median(usual):.1f} ms, nine in ten "
        f"{1000 * usual[len(usual) * 9 // 10]:.1f} ms"
    )
    times = {
        f"{opening}{name}": min(seconds(table, opening + text[:size]) for _ in range(2))
        for name, text in long_lines(updates).items()
        for opening in ("", "/game ", "/game new ", "/winodds | ", "/trade ", "/odds ", "/raise ")
        for size in (1990,)
    } | {
        f"{opening}{name}, cut to {size}": seconds(table, opening + text[:size])
        for name, text in long_lines(updates).items()
        for opening in ("", "/game ", "/trade ")
        for size in (150, 300, 595, 1120, 1790)  # Just inside the limits on marks and on lines, for some of them.
    }
    slowest = sorted(times, key=times.__getitem__, reverse=True)[:3]
    print(f"of {len(times)} long lines, the slowest: " + "; ".join(f"{name} {times[name]:.2f} s" for name in slowest))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--show", action="store_true")
    arguments, table = parser.parse_args(), Table()
    for path in arguments.files or sorted(BLIND.glob("*.jsonl")):
        report(path, table, arguments.show)
    if arguments.files:
        return
    print("With the models off:")
    with models_off():
        for path in sorted(BLIND.glob("*.jsonl")):
            report(path, table, show=False)
    cases = map(json.loads, (BLIND / "updates.jsonl").read_text(encoding="utf-8").splitlines())
    time_reading(table, [case["line"] for case in cases if case["table"] == "A"])


if __name__ == "__main__":
    main()
