"""The exchanges of deeds that players might make, before any price."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from ..board import Group
from ..position import Position, Transfer

MOST_LOTS = 4

Exchange = tuple[Transfer, ...]


def parts(position: Position, name: str) -> dict[Group, frozenset[int]]:
    """A player's deeds in each set that has no buildings."""
    player = position[name]
    held = {group: frozenset(members) & player.deeds for group, members in position.edition.sets.items()}
    return {group: deeds for group, deeds in held.items() if deeds and not any(map(player.level, deeds))}


def lots(position: Position, giver: str, receiver: str) -> list[Transfer]:
    """What one player might hand another: all their part of a set, or one of several railroads."""
    held = parts(position, giver)
    railroads = held.get(Group.RAILROAD, frozenset())
    deeds = dict.fromkeys([*held.values(), *(frozenset({deed}) for deed in sorted(railroads)[-1:])])
    return [Transfer(giver, receiver, each) for each in deeds]


def between_two(position: Position, pairs: Sequence[tuple[str, ...]]) -> Iterator[Exchange]:
    """Any few lots, the fewest first, if one of them joins others of its set or is a whole set."""
    edition, offered = position.edition, []
    for one, other in pairs:
        both = [*lots(position, one, other), *lots(position, other, one)]
        sets = [frozenset(edition.set_of(min(lot.squares))) for lot in both]
        useful = [bool(position[lot.receiver].deeds & s) or lot.squares == s for lot, s in zip(both, sets, strict=True)]
        offered.append(list(zip(both, sets, useful, strict=True)))
    for size, pair in product(range(1, MOST_LOTS + 1), offered):
        for chosen in combinations(pair, size):
            exchange, touched, of_use = zip(*chosen, strict=True)
            if any(of_use) and len(set(touched)) == size:
                yield exchange


def among_three(position: Position, trio: Sequence[str]) -> Iterator[Exchange]:
    """Up to one set for each of three players, gathered from the other two."""
    held, sets = {name: parts(position, name) for name in trio}, position.edition.sets
    gathered = [
        group
        for group, members in sets.items()
        if sum(len(each.get(group, ())) for each in held.values()) >= min(len(members), 3)
        and group is not Group.UTILITY
    ]
    for size in range(1, len(trio) + 1):
        for takers, groups in product(combinations(trio, size), permutations(gathered, size)):
            if all(group in held[taker] for taker, group in zip(takers, groups, strict=True)):
                exchange = tuple(
                    Transfer(giver, taker, held[giver][group])
                    for taker, group in zip(takers, groups, strict=True)
                    for giver in trio
                    if giver != taker and group in held[giver]
                )
                if len({name for each in exchange for name in (each.giver, each.receiver)}) == len(trio):
                    yield exchange
