"""What the log holds, in its own words, so that a poor match is seen for what it is."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...analysis.board import Edition
from ...analysis.play import Live
from ..reading.scope import Sheet
from ..reply import Reply
from .game import game_data
from .phrases import counted
from .table import prompt

SHOWN = 3
INTEREST = "Whoever receives a mortgaged deed pays the bank 10% of its loan."


class Sought(NamedTuple):
    """The first of the `players` did it, or was paid. Of each of the `places`, any square will do."""

    players: Sequence[str]
    places: Sequence[Sequence[int]]
    figures: Sequence[int]
    verbs: Sequence[str] = ()  # As a receipt has them.
    is_granted: bool = False  # The asker knows that it happened, and wants to know why.

    def patterns(self, edition: Edition) -> Iterator[str]:
        names = [re.escape("you" if name == "me" else name) for name in dict.fromkeys(self.players)]
        sums = [rf"{re.escape(edition.money(figure))}(?!,?\d)" for figure in self.figures]
        yield from (*sums, *self.verbs)
        yield from ("|".join([rf"^{name}\b", *(rf"\b{name} {each}" for each in sums)]) for name in names[:1])
        yield from (rf"\b{name}\b" for name in names[1:])
        for squares in self.places:
            labels = [label for square in squares for label in (edition[square].name, edition[square].short)]
            yield rf"\b(?:{'|'.join(map(re.escape, labels))})(?!\w)"


def on_record(sheet: Sheet, live: Live | None, receipts: Sequence[str], sought: Sought) -> Reply:
    """`receipts` has the latest first. A step that is open has no receipt yet, so it comes before them."""
    patterns = list(sought.patterns(sheet.position.edition))
    fits = {back: _fit(receipt, patterns) for back, receipt in enumerate(receipts)}
    top = max(fits.values(), default=())
    best, found = sum(top), [back for back, fit in fits.items() if fit == top][:SHOWN]
    lines = [f"{f'{back + 1} changes back' if back else 'The last change'}: {receipts[back]}" for back in found]
    if not lines or (best < len(patterns) and not (sought.is_granted and best)):
        lines.insert(0, f"I have no record of just that in the last {counted(len(receipts), 'change')}.")
    elif sought.verbs and not sought.is_granted:
        lines = [f"That is on record. {lines[0]}"]
    if live and live.game.dues:
        lines.insert(0, f"Still open: {prompt(live)}")
    return Reply(
        lines[0],
        lines[1:],
        notes=[INTEREST] if found and "interest" in receipts[found[0]] else [],
        data=game_data(sheet, sheet.position) | {"fact": "recorded", "receipts": [receipts[back] for back in found]},
    )


def _fit(receipt: str, patterns: Sequence[str]) -> tuple[bool, ...]:
    """Which patterns its best sentence has, since each is one player's. The first matter most."""
    told = [each for each in re.split(r"(?<!\bSt)\. ", receipt) if not re.match(r"\S+ ha(?:s|ve) ", each)]
    return max(tuple(bool(re.search(each, part, re.IGNORECASE)) for each in patterns) for part in told or [""])
