"""The plain exchanges that the arena's players offer, and that test positions are given."""

from collections.abc import Iterator
from itertools import combinations

from monopoly_advisor.analysis import Position, Trade, Transfer
from monopoly_advisor.analysis.advice.exchanges import parts


def exchanges_between(position: Position, one: str, other: str) -> Iterator[Trade]:
    """One side gets the other's part of a set that they share, for nothing, one part or two."""
    seen = set()
    for buyer, seller in ((one, other), (other, one)):
        own, theirs = parts(position, buyer), parts(position, seller)
        for group in (group for group in own if group in theirs):
            rest = [deeds for each, deeds in own.items() if each != group]
            for offer in (chosen for size in range(3) for chosen in combinations(rest, size)):
                given = frozenset[int]().union(*offer)
                if given | theirs[group] not in seen:
                    seen.add(given | theirs[group])
                    yield Trade([Transfer(buyer, seller, given), Transfer(seller, buyer, theirs[group])])
