"""How long advice takes with two workers, from the line to the last reply, with no chart drawn.

Give the Python of another installation, such as an earlier release, to time that too, by turns in the same run.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.commands import COMMANDS
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.reply import Request, User

FOUR = (
    "me 900 at go, kentucky, st james, new york, reading, pinks, baltic; dog 700 at vermont, tennessee, indiana, "
    "illinois, b&o, atlantic; car 700 in jail, light blues 1h, ventnor; hat 800 at pacific, park place, pacific, elec"
)
EIGHT = (
    "me 900 kentucky, st james, new york, virginia; dog 700 tennessee, indiana, b&o; car 700 illinois, oriental, "
    "vermont, ventnor; hat 800 park place, pacific, elec, states; boot 600 connecticut, atlantic, reading; "
    "ship 900 st charles, marvin gardens, baltic; iron 500 boardwalk, north carolina, short line; "
    "cat 800 mediterranean, pennsylvania avenue, water works, penn rr"
)
LINES = {
    **{
        line: f"{line} | {FOUR}"
        for line in ("/winodds", "/trade kentucky for tennessee", "/build", "/bid boardwalk", "/deals", "/coach")
    },
    **{f"{line}, eight players": f"{line} | {EIGHT}" for line in ("/deals", "/coach")},
    "/coach, with an agreement": f"/coach | {FOUR}; dog has 2 free landings on the pinks",
}
RUNS, REPEATS = 3, 3


async def seconds(advisor: Advisor, line: str) -> float:
    started = time.perf_counter()
    replies = [reply async for reply in advisor.answer(Request(line, User("me", "me"), "benchmark"))]
    if replies[-1].status != "ok":
        raise RuntimeError(f"{line}: {replies[-1].headline}")
    return time.perf_counter() - started


async def measure(folder: Path) -> dict[str, list[float]]:
    advisor = Advisor(Config(data_dir=folder, workers=2))
    await seconds(advisor, LINES["/winodds"])
    known = {name: line for name, line in LINES.items() if line.split()[0][1:] in COMMANDS}
    times = {name: [await seconds(advisor, line) for _ in range(REPEATS)] for name, line in known.items()}
    await advisor.close()
    return times


def main() -> None:
    if sys.argv[1:] == ["--once"]:
        with tempfile.TemporaryDirectory() as folder:
            print(json.dumps(asyncio.run(measure(Path(folder)))))
        return
    pythons = [sys.executable, *sys.argv[1:]]
    runs = [
        [json.loads(subprocess.check_output([each, "-P", __file__, "--once"])) for each in pythons] for _ in range(RUNS)
    ]
    for name in LINES:
        ours, *others = (
            median(each for run in runs for each in run[n][name]) for n in range(len(pythons)) if name in runs[0][n]
        )
        print(
            f"{name}: {ours:.3f} s"
            + "".join(f"; the other {each:.3f} s, a share of {ours / each:.2f}" for each in others)
        )


if __name__ == "__main__":
    main()
