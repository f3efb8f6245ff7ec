"""Readings that come to the same thing pool their chances, and the game discounts those that it doubts or rules out."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, Protocol, TypeVar

from ....analysis.errors import MonopolyError
from ..meaning import Meaning
from .choices import MOST_BRANCHES, Branch, Choices, branches

DOUBTED, ILLEGAL = 0.3, 0.15  # What is left of such a reading's chance.
WORDS_TO_TRY = 2500  # In all, over every reading and every choice, so that no line takes long.


class Outcome(Protocol):
    @property
    def key(self) -> Hashable: ...
    @property
    def sense(self) -> float: ...
    @property
    def doubts(self) -> Sequence[str]: ...


Result = TypeVar("Result", bound=Outcome)


@dataclass
class Pool(Generic[Result]):
    """`found` has several outcomes where a point is left open, and none where there is a `refusal`."""

    meaning: Meaning
    found: list[Branch[Result]]
    refusal: MonopolyError | None = None
    chance: float = 0.0


def pool_readings(meanings: Sequence[Meaning], work: Callable[[Meaning, Choices], Result]) -> list[Pool[Result]]:
    """The likeliest first. Their chances add up to 1."""
    pools: dict[Hashable, Pool[Result]] = {}
    size = sum(len(each.words) + 1 for each in meanings[0].statements) + 1
    tries = WORDS_TO_TRY // size
    for meaning in meanings:
        if pools and tries <= 0:
            break
        try:
            found = branches(partial(work, meaning), max(min(tries // 2, MOST_BRANCHES), 3))
        except MonopolyError as error:
            pools.setdefault(str(error), Pool(meaning, [], error)).chance += meaning.chance * ILLEGAL
            tries -= 4
            continue
        tries -= 2 * len(found)
        distinct: dict[Hashable, Branch[Result]] = {}
        for each in found:
            distinct.setdefault(each.value.key, each)
        first = found[0].value
        pool = pools.setdefault(tuple(distinct), Pool(meaning, list(distinct.values())))
        pool.chance += meaning.chance * first.sense * (DOUBTED if first.doubts or len(distinct) > 1 else 1)
    total = sum(pool.chance for pool in pools.values())
    for pool in pools.values():
        pool.chance /= total
    return sorted(pools.values(), key=lambda pool: -pool.chance)
