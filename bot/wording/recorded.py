"""What the log holds, in its own words, so that a poor match is seen for what it is."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...analysis.board import Edition
from ..reading.scope import Sheet
from ..reply import Reply
from .game import game_data
from .phrases import counted, sentence

SHOWN = 3
INTEREST = "Whoever receives a mortgaged deed pays the bank 10% of its loan."


class Sought(NamedTuple):
    """Of each of the `places`, any square will do."""

    players: Sequence[str]
    places: Sequence[Sequence[int]]
    figures: Sequence[int]

    def patterns(self, edition: Edition) -> list[str]:
        names = [
            [name for square in squares for name in (edition[square].name, edition[square].short)]
            for squares in self.places
        ]
        names += [["you" if name == "me" else name] for name in dict.fromkeys(self.players)]
        names += [[edition.money(figure)] for figure in self.figures]
        return [rf"(?<![\w,])(?:{'|'.join(map(re.escape, each))})(?!\w|,\d)" for each in names]


def on_record(sheet: Sheet, receipts: Sequence[str], sought: Sought) -> Reply:
    """`receipts` has the latest first."""
    patterns = sought.patterns(sheet.position.edition)
    fits = [sum(bool(re.search(each, receipt, re.IGNORECASE)) for each in patterns) for receipt in receipts]
    best = max(fits, default=0)
    found = [back for back, fit in enumerate(fits) if fit == best][:SHOWN]
    lines = [f"{sentence(_when(back))}: {receipts[back]}" for back in found]
    if best < len(patterns) or not lines:
        lines.insert(0, f"I have no record of just that in the last {counted(len(receipts), 'change')}.")
    return Reply(
        lines[0],
        lines[1:],
        notes=[INTEREST] if found and "interest" in receipts[found[0]] else [],
        data=game_data(sheet, sheet.position) | {"fact": "recorded", "receipts": [receipts[back] for back in found]},
    )


def _when(back: int) -> str:
    return f"{back + 1} changes back" if back else "the last change"
