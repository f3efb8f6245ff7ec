"""The live table: how long a tap takes up to the edit that Discord would be sent, and what a game adds to the database.

The players buy what they can, build while they have cash to spare, and refuse every offer.
"""

import asyncio
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.advice import FOUR
from monopoly_advisor.analysis.play import Luck
from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.discord_ui.delivery import Delivery
from monopoly_advisor.bot.discord_ui.live import LiveMessages
from monopoly_advisor.bot.discord_ui.spelling import Spelling
from monopoly_advisor.bot.reply import Button, Press, Reply, Request, User

GAMES, TABLES, TAPS_EACH = 5, 20, 10
SPARE_CASH = 400
ME = User("1", "me")


class Table(Delivery):
    """Sends nothing, and keeps the table as it was last shown."""

    latest: Reply

    async def _show_table(self, table: Reply, *, here: bool) -> None:
        self.latest = table
        await super()._show_table(table, here=here)


async def sent(**_: object) -> Any:
    return SimpleNamespace(id=1)


async def press(advisor: Advisor, channel: str, button: Button) -> tuple[Reply, float]:
    request = Request(button.line, ME, channel, revision=button.revision, game=button.game, tapped=True)
    delivery = Table(advisor, LiveMessages(advisor, None), Spelling(), request, sent, sent, pressed=Press.TAP)
    started = time.perf_counter()
    await delivery.run()
    return delivery.latest, time.perf_counter() - started


def next_tap(table: Reply, luck: random.Random) -> Button:
    labelled, data = {each.label: each for each in table.buttons}, table.data
    first, second = luck.randint(1, 6), luck.randint(1, 6)
    rich = [each["name"] for each in data["players"] if each["cash"] > SPARE_CASH]
    builds = [each for each in table.buttons if "built" in each.line and each.line.split()[1] in rich]
    cards = [each for each in table.buttons if each.menu == "Which card?"]
    if data["waiting_for"] == "roll" and "Stop: richest wins" not in labelled:
        roll = labelled.get(f"{first}+{second}" if first == second else str(first + second))
        return next(iter(builds), roll or table.buttons[0])
    return luck.choice(cards) if cards else labelled.get("Refuse", table.buttons[0])


async def play(folder: Path, line: str, seed: int) -> tuple[list[tuple[Button, Reply, float]], float]:
    """Each tap of a whole game with the table after it and its time, and the megabytes stored."""
    advisor, luck, taps = Advisor(Config(data_dir=folder)), random.Random(seed), []
    with patch.object(Luck, "shuffled", return_value=Luck.shuffled(str(seed))):
        table, _ = await press(advisor, "1", Button("", line))
    while not table.data["winner"]:
        table, seconds = await press(advisor, "1", button := next_tap(table, luck))
        taps.append((button, table, seconds))
    await advisor.close()
    return taps, megabytes(folder)


def megabytes(folder: Path) -> float:
    return sum(file.stat().st_size for file in folder.iterdir()) / 1e6


def spread(times: list[float]) -> str:
    median, high, slowest = np.percentile(times, [50, 95, 100])
    return f"median {median:.2f} s, 19 in 20 under {high:.2f} s, slowest {slowest:.2f} s, of {len(times)}"


def bots_rounds(taps: list[tuple[Button, Reply, float]]) -> Iterator[float]:
    """The taps after which all three bots took a turn, and the person was still in."""
    for _, table, seconds in taps:
        names = [each["name"] for each in table.data["players"]]
        if len(names) == 4 and all(f"{name.title()} rolled" in " ".join(table.details) for name in names[1:]):
            moved = {each["player"] for each in table.data["effects"] if each["what"] in ("square", "jail_turn")}
            yield from [seconds] if moved >= set(names[1:]) else []


async def crowd(folder: Path) -> None:
    """The control is a question that does wait in the simulations' queue."""
    advisor = Advisor(Config(data_dir=folder, workers=2))

    async def ask(line: str, channel: str) -> float:
        started = time.perf_counter()
        async for _ in advisor.answer(Request(line, ME, channel)):
            pass
        return time.perf_counter() - started

    async def taps(channel: str) -> list[float]:
        (table, _), luck, times = (
            await press(advisor, channel, Button("", "/table new me sam jo pia")),
            random.Random(channel),
            [],
        )
        for _ in range(TAPS_EACH):
            await asyncio.sleep(luck.uniform(0, 10))
            table, seconds = await press(advisor, channel, next_tap(table, luck))
            times.append(seconds)
        return times

    async def all_tables() -> str:
        return spread(
            [each for times in await asyncio.gather(*(taps(str(n + 1)) for n in range(TABLES))) for each in times]
        )

    print(f"{TABLES} tables, a tap every 5 s each: {await all_tables()}")
    long = [asyncio.create_task(ask(f"/winodds {200_000 - n} games | {FOUR}", f"long {n}")) for n in range(60)]
    control = asyncio.create_task(ask(f"/winodds | {FOUR}", "control"))
    print(f"the same beside a queue of simulations: {await all_tables()}")
    print(f"{sum(not each.done() for each in long)} simulations were still queued at the end")
    print(f"the control, a plain /winodds, took {await control:.0f} s")
    await advisor.close()


async def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        await press(warm := Advisor(Config(data_dir=Path(name, "warm"))), "1", Button("", "/table new 3 bots"))
        await warm.close()
        for kind, line in (("own dice", "/table new me sam jo pia"), ("three bots", "/table new me, 3 bots")):
            games = [await play(Path(name, f"{kind} {seed}"), line, seed) for seed in range(GAMES)]
            taps = [tap for game, _ in games for tap in game]
            if kind == "own dice":
                rolls = sum("rolled" in button.line for button, *_ in taps)
                print(f"a tap: {spread([seconds for *_, seconds in taps])}; {len(taps) / rolls:.2f} taps a roll")
            else:
                print(f"a tap and three bots' turns: {spread(list(bots_rounds(taps)))}")
                print(f"the last tap, with the bots playing on: {spread([game[-1][2] for game, _ in games])}")
            print(f"{kind}: taps and megabytes of each game: {[(len(game), round(size, 2)) for game, size in games]}")
        await crowd(Path(name, "crowd"))


if __name__ == "__main__":
    asyncio.run(main())
