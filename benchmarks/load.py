"""A thousand commands at once from a hundred channels, through the Discord front end with only the network left out.

A third change a game, a tenth are simulations, and the rest are tables. Meanwhile, other channels ask for a table that
is cached, once a second. In the control, channels are served in the order in which they came, whatever each is asking.
"""

import argparse
import asyncio
import random
import resource
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import discord

from benchmarks.advice import FOUR
from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.discord_ui.conversation import Conversations
from monopoly_advisor.bot.discord_ui.embeds import COLOURS
from monopoly_advisor.bot.reply import Status

CHANNELS, EACH, LATENCY = 100, 10, 0.05
CACHED = "/bestset orange 3 houses"
SETS = ("orange", "red", "green", "pink", "yellow", "light blue")
TABLES = (
    *(f"/bestset {group} {houses} houses" for group in SETS for houses in (1, 2, 4)),
    *(f"/{command} {group}" for group in SETS for command in ("odds", "houses")),
    *(f"/property {deed}" for deed in ("boardwalk", "illinois", "b&o", "baltic", "ventnor")),
)
SIMULATIONS = ("/winodds", "/trade my kentucky + 150 for tennessee", "/build", "/bid boardwalk", "/jail")


def rush() -> Iterator[tuple[int, str]]:
    """Each line with its channel, in a random order."""
    luck = random.Random(0)
    for number in luck.sample(range(CHANNELS * EACH), CHANNELS * EACH):
        change = f"/game {luck.choice(['dog paid car', 'car paid hat', 'hat paid dog'])} {13 + number // CHANNELS}"
        is_simulation, is_change = number < CHANNELS, number >= CHANNELS * EACH * 2 // 3
        yield (
            number % CHANNELS + 1,
            luck.choice(SIMULATIONS) if is_simulation else change if is_change else luck.choice(TABLES),
        )


class Interaction(SimpleNamespace):
    """As much of one as a slash command needs. It notes when it was acknowledged and answered, and how."""

    def __init__(self, channel: int) -> None:
        user = SimpleNamespace(id=channel, display_name="me")
        super().__init__(user=user, channel_id=channel, guild_id=None, guild=None, channel=None, data={}, response=self)
        self.followup, self.type, self.made = self, discord.InteractionType.application_command, time.perf_counter()

    async def defer(self, **_: Any) -> None:
        await asyncio.sleep(LATENCY)
        self.acknowledged = time.perf_counter() - self.made

    async def edit_original_response(self, embed: discord.Embed, **_: Any) -> None:
        await asyncio.sleep(LATENCY)
        self.answered, self.is_ok = time.perf_counter() - self.made, embed.colour.value == COLOURS[Status.OK]

    send = edit_original_response


async def measure(folder: Path, *, control: bool) -> None:
    advisor = Advisor(Config(data_dir=folder, workers=2))
    conversations = Conversations(advisor, SimpleNamespace(client=None))
    for lanes in advisor._lanes.values() if control else ():
        lanes._load = lambda _: 0

    async def ask(channel: int, line: str) -> Interaction:
        await conversations.on_line(interaction := Interaction(channel), line)
        return interaction

    await advisor.start()
    await asyncio.gather(*(ask(n, f"/game {FOUR.replace('900', str(900 + n), 1)}") for n in range(1, CHANNELS + 1)))
    for line in ("/winodds", CACHED):
        await ask(1, line)
    everyone, probes = asyncio.gather(*(ask(channel, line) for channel, line in rush())), []
    while not everyone.done():
        probes.append(asyncio.create_task(ask(CHANNELS + 1 + len(probes), CACHED)))
        await asyncio.sleep(1)
    asked, probed = everyone.result(), await asyncio.gather(*probes)
    print(f"{len(asked)} commands: {sum(not each.is_ok for each in asked)} refused")
    print(f"slowest acknowledgement {max(each.acknowledged for each in asked):.1f} s")
    print(f"last answer {max(each.answered for each in asked):.0f} s")
    print(f"a cached table meanwhile: slowest of {len(probed)}, {max(each.answered for each in probed):.1f} s")
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    await advisor.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--control", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), control=parser.parse_args().control))


if __name__ == "__main__":
    main()
