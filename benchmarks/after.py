"""After the game: how long a review and a puzzle take, and whether the puzzles' answers hold up.

The control for the puzzles is the other answers, judged by the same long runs of whole games.
"""

import asyncio
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.replies import timeline
from monopoly_advisor.analysis import Simulator
from monopoly_advisor.analysis.advice import puzzles
from monopoly_advisor.analysis.play import Luck
from monopoly_advisor.bot import storage
from monopoly_advisor.bot.advisor import Advisor
from monopoly_advisor.bot.config import Config
from monopoly_advisor.bot.reply import Request, User

LONG_GAME = 450  # Steps, each by its first choice.
GAMES, PUZZLES, WHOLE_GAMES = 6, 15, range(50_000, 70_000)


async def time_the_review(advisor: Advisor, folder: Path) -> None:
    with closing(storage.Database(folder)) as database, database.transaction() as db:
        events = sum(len(change.events) for change in storage.game_log(db, "benchmark"))
    print(f"/review of {events} events: {(await timeline(advisor, '/review'))[-1]:.1f} s")


async def measure(folder: Path) -> None:
    advisor = Advisor(Config(data_dir=folder, workers=2))
    for seed in range(GAMES):
        with patch.object(Luck, "shuffled", return_value=Luck.shuffled(str(seed))):
            await timeline(advisor, "/table new me, 5 bots" if seed % 2 else "/table new me, 3 bots")
        await timeline(advisor, "/table leave")
        await time_the_review(advisor, folder)
    with patch.object(Luck, "shuffled", return_value=Luck.shuffled("long")):
        line = "/table new me sam jo pia"
        for _ in range(LONG_GAME):
            replies = [each async for each in advisor.answer(Request(line, User("me", "me"), "benchmark"))]
            line = replies[-1].choices[0].line
    await time_the_review(advisor, folder)
    for kind in puzzles.Kind:
        times = [(await timeline(advisor, f"/puzzle {kind} {seed}"))[-1] for seed in range(100, 100 + PUZZLES)]
        print(f"/puzzle {kind}: median {np.median(times):.1f} s, slowest of {PUZZLES} {max(times):.1f} s")
    await advisor.close()


def judge_puzzles() -> None:
    simulator, leads = Simulator(2), []
    for kind in puzzles.Kind:
        for seed in range(100, 100 + PUZZLES):
            puzzle = puzzles.find_puzzle(seed, kind, simulator)
            played = simulator.play(list(puzzle.outcomes.values()), WHOLE_GAMES)
            wins = {answer: each.wins(puzzles.ME).mean() for answer, each in zip(puzzle.outcomes, played, strict=True)}
            leads.append(100 * (wins.pop(puzzle.best) - max(wins.values())))
    ahead = [sum(lead > least for lead in leads) for least in (0, 2)]
    print(f"of {len(leads)} puzzles, the answer was best in {ahead[0]}, and by over 2 points in {ahead[1]}")
    print(f"its lead: median {np.median(leads):.1f} points, least {min(leads):.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(measure(Path(name)))
    judge_puzzles()
