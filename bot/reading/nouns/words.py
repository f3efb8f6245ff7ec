"""A line as words and nouns, and patterns over them."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import accumulate, combinations, pairwise
from typing import Any, TypeVar

from ....analysis.board import HOTEL
from ....analysis.position import Terms
from ....analysis.returns import spread
from ..errors import ReadingError


@dataclass(frozen=True, eq=False, kw_only=True)
class Word:
    """`text` is what patterns see: a folded word, a number's digits, or a noun's kind in capitals.

    `start` and `end` are its place in the line, and `guess` is the spelling that it was mended to, if any.
    """

    text: str
    start: int
    end: int
    typed: str
    guess: str = ""

    @property
    def is_mended(self) -> bool:
        """Whether a reply should say how it was read. A name that is only cut short is plain from the reply itself."""
        is_cut_short = isinstance(self, Person) and self.guess.startswith(self.typed.lower().removesuffix("s"))
        return bool(self.guess) and not (is_cut_short and len(self.typed) > 2) and self.text != "'s"

    @property
    def symbol(self) -> str:
        """What the models see."""
        return self.text


class Noun(Word):
    pass


@dataclass(frozen=True, eq=False, kw_only=True)
class Person(Noun):
    """A pronoun other than the speaker's has no `name`, and nor have ALL and BANK."""

    name: str | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Named(Noun):
    """Words for part of the board. Each of the `pools` is one thing that they could mean."""

    pools: tuple[tuple[int, ...], ...]

    @property
    def squares(self) -> tuple[int, ...]:
        return tuple(square for pool in self.pools for square in pool)


class Place(Named):
    """A square that cannot be owned."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Deeds(Named):
    """`count` deeds, or all, from one of the `pools`: "penn" is two pools of one, and "2 oranges" a pool of three."""

    count: int | None = None
    last: bool = False  # The one that the receiver lacks.
    whole: bool = False  # Otherwise "my reds" may be just those that I have.
    singular: bool = False  # "my red" may be one of them, or the set.
    foreign: str = ""  # The edition whose name this is, if it is not this one's.

    def readings(
        self, available: AbstractSet[int] | None = None, receiver_has: AbstractSet[int] = frozenset()
    ) -> list[frozenset[int]]:
        """What it could mean, among the `available` deeds if those are known."""
        found: list[frozenset[int]] = []
        for pool in self.pools:
            there = [deed for deed in pool if available is None or deed in available]
            if self.last:
                there = [deed for deed in there if deed not in receiver_has]
            if self.count:
                found += map(frozenset, combinations(there, self.count))
            elif there and (len(there) == len(pool) or not self.whole):
                if self.singular and len(there) > 1:
                    found += [frozenset({deed}) for deed in there]
                if not self.singular or len(there) in (1, len(pool)):
                    found.append(frozenset(there))
        return found


@dataclass(frozen=True, eq=False, kw_only=True)
class Number(Noun):
    """In a box priced in thousands or millions, `value` is in the box's units, and `printed` is what was typed."""

    value: int
    printed: int | None = None
    is_money: bool = False
    negative: bool = False
    fault: str = ""

    @property
    def symbol(self) -> str:
        if self.is_money or self.value > 12:
            return "CASH"
        return f"N{self.value}" if self.value in (2, 4) else "N"  # Those two also stand for "to" and "for".

    @property
    def amount(self) -> int:
        if self.fault:
            raise ReadingError(self.fault)
        if self.negative:
            raise ReadingError(f"An amount cannot be less than nothing, so I cannot take -{self.typed[:20]}.")
        return self.value

    @property
    def count(self) -> int:
        """Of something other than money."""
        return self.amount if self.printed is None else self.printed


@dataclass(frozen=True, eq=False, kw_only=True)
class Dice(Noun):
    dice: tuple[int, ...]


@dataclass(frozen=True, eq=False, kw_only=True)
class Buildings(Noun):
    """So many on each street, or `total` in all, or a level for each of the `streets`."""

    count: int
    total: bool = False
    each: bool = False  # Said outright.
    more: bool = False  # On top of what is there.
    nth: bool = False  # "the third house"
    hotels: int | None = None  # Where hotels were named: how many, or 0 for one on each street.
    streets: tuple[int, ...] = ()

    @classmethod
    def of(cls, level: int) -> "Buildings":
        """So many on each street."""
        return cls(text="HOUSES", start=0, end=0, typed=f"{level} houses", count=level, each=True)

    def levels(self, streets: int) -> tuple[int, ...]:
        """The level of each of so many streets, in board order."""
        hotels = self.hotels or 0
        if self.streets and len(self.streets) != streets:
            raise ReadingError(f"“{self.typed}” gives {len(self.streets)} streets, and there are {streets} here.")
        if hotels > streets or self.count > HOTEL * (streets if self.total else 1):
            raise ReadingError(f"“{self.typed}” is too many: a street holds at most four houses or one hotel.")
        if 1 < hotels < streets or (hotels and self.total):
            return (HOTEL - 1,) * (streets - hotels) + (HOTEL,) * hotels
        return spread(streets, self.count) if self.total else self.streets or (self.count,) * streets


@dataclass(frozen=True, eq=False, kw_only=True)
class JailCards(Noun):
    count: int


@dataclass(frozen=True, eq=False, kw_only=True)
class SideDeal(Noun):
    """Immunity, free landings or a share of rent, on the deeds that it `covers` if it names any."""

    terms: Terms
    amount: int = 0
    covers: tuple[Deeds, ...] = ()
    covers_all: bool = False  # "on everything"
    is_timed: bool = False  # "for 3 laps"


class Unit(StrEnum):
    ROLLS = "rolls"
    TURNS = "turns"
    GAMES = "games"
    OPPONENTS = "opponents"
    PLAYERS = "players"
    BANK_HOUSES = "houses left"
    JAIL_TURN = "turn"
    PIPS = "on the dice"


@dataclass(frozen=True, eq=False, kw_only=True)
class Count(Noun):
    value: int
    unit: Unit


Kind = TypeVar("Kind", bound=Word)


@dataclass(frozen=True)
class Found:
    """A pattern's match, as words."""

    match: re.Match[str]
    phrase: "Phrase"

    def __getitem__(self, group: str) -> str:
        return (self.match[group] or "").strip()

    def span(self, group: str | int = 0) -> slice:
        return slice(*(bisect_left(self.phrase.starts, edge) for edge in self.match.span(group)))

    def of(self, kind: type[Kind], group: str | int = 0) -> list[Kind]:
        return [word for word in self.phrase.words[self.span(group)] if isinstance(word, kind)]

    def number(self, group: str | int) -> int | None:
        return next((each.value for each in self.of(Number, group)), None)

    def amount(self, group: str) -> int:
        return self.of(Number, group)[0].amount

    @property
    def typed(self) -> str:
        words = list({word.start: word for word in self.of(Word)}.values())  # "hes" is two words in one place.
        words = [word for word in words if not any(other.start < word.start < other.end for other in words)]
        gaps = [" " if word.start > before.end else "" for before, word in pairwise(words)]
        return "".join(gap + word.typed for gap, word in zip(["", *gaps], words, strict=True))

    def make(self, kind: type[Kind], text: str, **fields: Any) -> Kind:
        """One word in place of all those matched."""
        words = self.of(Word)
        guess = next((word.guess for word in words if word.guess), "")
        return kind(text=text, start=words[0].start, end=words[-1].end, typed=self.typed, guess=guess, **fields)


class Phrase:
    """Words to match patterns against. In a pattern, every word is followed by one space."""

    def __init__(self, words: Sequence[Word]) -> None:
        self.words = words
        self.text = " " + "".join(f"{word.text} " for word in words)
        self.starts = list(accumulate((len(word.text) + 1 for word in words), initial=1))

    def find(self, pattern: str) -> Iterator[Found]:
        return (Found(match, self) for match in _compiled(pattern).finditer(self.text) if match[0])

    def first(self, pattern: str) -> Found | None:
        return next(self.find(pattern), None)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?<= )(?:{pattern})")


@cache
def any_of(listed: str) -> str:
    """A pattern for any of some phrases, parted by commas, the longest first."""
    phrases = sorted(listed.split(", "), key=len, reverse=True)
    return f"(?:(?:{'|'.join(phrases)}) )"
