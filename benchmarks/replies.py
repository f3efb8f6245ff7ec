"""How long answers take, from the line to the reply with its chart drawn, with two workers."""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.advice import FOUR
from benchmarks.engine import seconds
from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.reply import Request, User

CHARTS = (
    "/bestset red 2 houses", "/bestset $900", "/odds boardwalk", "/property b&o", "/property hotels", "/houses green",
    "/houses", "/next from go 1 roll", "/whatif no doubles", "/explain cards", "/trade baltic for reading",
)  # fmt: skip
DECISIONS = ("/raise 1300", "/jail car", "/risk 3 turns")


async def timeline(advisor: Advisor, line: str) -> list[float]:
    """When each reply with a chart, or the last, was ready."""
    started, times = time.perf_counter(), []
    async for reply in advisor.answer(Request(line, User("me", "me"), "benchmark")):
        if await advisor.picture(reply) or not reply.working:
            times.append(time.perf_counter() - started)
    if reply.status != "ok":
        raise RuntimeError(f"{line}: {reply.headline}")
    return times


async def measure(advisor: Advisor) -> None:
    await timeline(advisor, "/winodds 100 games | hat; dog")
    new = [(await timeline(advisor, line))[0] for line in CHARTS]
    again = [(await timeline(advisor, line))[0] for line in CHARTS]
    for name, times in (("a new chart", new), ("a repeated question", again)):
        print(f"{name}: median {1000 * median(times):.0f} ms, slowest {1000 * max(times):.0f} ms")
    print(f"a new GIF: {(await timeline(advisor, '/next from go 40 rolls'))[0]:.2f} s")
    await timeline(advisor, f"/game {FOUR}")
    for line in DECISIONS:
        print(f"{line}: " + ", then ".join(f"{each:.2f} s" for each in await timeline(advisor, line)))
    await advisor.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Advisor(Config(data_dir=Path(folder), workers=2))))
        command = [sys.executable, "-m", "monopoly_advisor.bot", "ask", "/bestset orange 3 houses"]
        env = os.environ | {"MONOPOLY_DATA_DIR": folder}
        whole = seconds(lambda: subprocess.run(command, env=env, check=True, capture_output=True))
        print(f"ask with no chart, as a whole process: {whole:.2f} s")


if __name__ == "__main__":
    main()
