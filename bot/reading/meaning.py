"""What a line says, before any game is consulted. The exact and the loose reader both give this."""

from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Any, TypeVar

from .nouns.terms import Term
from .nouns.words import Noun, Phrase, Word

Kind = TypeVar("Kind", bound=Noun)


class Act(StrEnum):
    """loose/examples/README.md explains those that are learned. The last few belong to the notation alone."""

    ROLL = auto()
    AT = auto()
    PAY = auto()
    COLLECT = auto()
    WAIVE = auto()
    SALARY = auto()
    JACKPOT = auto()
    POT = auto()
    BUY = auto()
    PASS = auto()
    SELL = auto()
    GIVE = auto()
    GET = auto()
    BUILD = auto()
    BUILDTO = auto()
    DEMOLISH = auto()
    DEMOLISHTO = auto()
    MORTGAGE = auto()
    LIFT = auto()
    JAILED = auto()
    STAY = auto()
    FREED = auto()
    BAIL = auto()
    USECARD = auto()
    GETCARD = auto()
    BUST = auto()
    CASH = auto()
    HAS = auto()
    LACKS = auto()
    TURN = auto()
    JOIN = auto()
    LEAVE = auto()
    CLAIM = auto()
    UNDO = auto()
    REDO = auto()
    END = auto()
    CHAT = auto()
    ASK = auto()
    NAME = auto()
    ONLY = auto()
    ORDER = auto()
    DRAW = auto()
    CONCEDE = auto()
    OFFER = auto()
    REFUSE = auto()
    ENTRY_END = auto()
    LINE_END = auto()


SUPPOSABLE = (Act.BUY, Act.BUILD, Act.BUILDTO, Act.DEMOLISH, Act.DEMOLISHTO, Act.MORTGAGE, Act.LIFT)  # In a question.


class Role(StrEnum):
    PLAIN = auto()
    X = auto()
    WHO = auto()
    FROM = auto()
    TO = auto()
    WITH = auto()
    BACK = auto()
    CASH = auto()
    RESERVE = auto()
    BUDGET = auto()
    DEBT = auto()
    BID = auto()
    GAMES = auto()


@dataclass(frozen=True)
class Statement:
    """One clause. `roles` has one for each word, and X marks a noun that plays no part."""

    act: Act
    words: tuple[Word, ...] = ()
    roles: tuple[Role, ...] = ()
    happened: bool = True

    def nouns(self, kind: type[Kind], *roles: Role) -> list[Kind]:
        """Those of one kind in these roles or, with none given, in any that counts."""
        return [word for word, role in self._by_kind[kind] if (role in roles if roles else role is not Role.X)]

    @cached_property
    def _by_kind(self) -> dict[type, list[tuple[Any, Role]]]:
        """So that asking for a kind, once for each word of a long list, does not go through the list each time."""
        found = defaultdict(list)
        for word, role in zip(self.words, self.roles, strict=True):
            for kind in type(word).__mro__:
                found[kind].append((word, role))
        return found

    @cached_property
    def phrase(self) -> Phrase:
        return Phrase(self.words)

    def says(self, term: Term) -> bool:
        return term.is_in(self.phrase)


@dataclass(frozen=True)
class Meaning:
    """One way to take a line. `chance` is 1 for the exact notation."""

    statements: tuple[Statement, ...]
    chance: float = 1.0
    exact: bool = True
