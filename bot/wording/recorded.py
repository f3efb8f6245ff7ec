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
    """The first of the `players` is taken to have acted. Of each of the `places`, any square will do."""

    players: Sequence[str]
    places: Sequence[Sequence[int]]
    figures: Sequence[int]
    verbs: Sequence[str] = ()  # Patterns for a receipt's own.

    def patterns(self, edition: Edition) -> Iterator[str]:
        yield from (rf"{re.escape(edition.money(figure))}(?!,?\d)" for figure in self.figures)
        for squares in self.places:
            labels = [label for square in squares for label in (edition[square].name, edition[square].short)]
            yield rf"\b(?:{'|'.join(map(re.escape, labels))})(?!\w)"
        names = [re.escape("you" if name == "me" else name) for name in dict.fromkeys(self.players)]
        yield from (rf"(?:^|\. ){name}\b" for name in names[:1])
        yield from (*self.verbs, *(rf"\b{name}\b" for name in names))


def on_record(sheet: Sheet, live: Live | None, receipts: Sequence[str], sought: Sought) -> Reply:
    """`receipts` has the latest first. Words are matched, not meanings, so it quotes, and says neither yes nor no."""
    patterns = list(sought.patterns(sheet.position.edition))
    fits = [_fit(receipt, patterns) for receipt in receipts]
    best = max(fits, default=())
    found = [back for back, fit in enumerate(fits) if fit == best][: 1 if sought.verbs else SHOWN]
    lines = [f"{f'{back + 1} changes back' if back else 'The last change'}: {receipts[back]}" for back in found]
    if not (lines and all(best)):
        lines.insert(0, f"In the last {counted(len(receipts), 'change')}, this is the nearest that I have.")
    if live and live.game.dues:  # It has no receipt yet.
        lines.insert(0, f"Still open: {prompt(live)}")
    return Reply(
        lines[0],
        lines[1:],
        notes=[INTEREST] if found and "interest" in receipts[found[0]] else [],
        data=game_data(sheet, sheet.position) | {"fact": "recorded", "receipts": [receipts[back] for back in found]},
    )


def _fit(receipt: str, patterns: Sequence[str]) -> tuple[bool, ...]:
    """Which patterns it has, the first mattering most. What a player merely has tells of no play."""
    told = ". ".join(each for each in re.split(r"(?<!\bSt)\. ", receipt) if not re.match(r"\S+ ha(?:s|ve) ", each))
    return tuple(bool(re.search(each, told, re.IGNORECASE)) for each in patterns)
