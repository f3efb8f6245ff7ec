"""Deeds as players refer to them, and settling which are meant from who owns what."""

from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from itertools import combinations

from ...analysis.board import LARGEST_SET
from .errors import ReadingError
from .nouns import one_square, set_ahead, take_set, take_square
from .reader import Reader, Span
from .vocabulary import Say
from .writing import deed_names

Deeds = frozenset[int]


@dataclass(frozen=True)
class Pick:
    """`count` deeds, or all, from one of the `pools`: "penn" is two pools of one, and "2 oranges" a pool of three."""

    pools: tuple[tuple[int, ...], ...]
    span: Span
    count: int | None = None
    last: bool = False  # The one that the receiver lacks.
    loose: bool = False  # "my reds" may be just those that I have.
    singular: bool = False  # "my red" may be one of them, or the set.

    def readings(
        self, available: AbstractSet[int] | None = None, receiver_has: AbstractSet[int] = frozenset()
    ) -> list[Deeds]:
        """What it could mean, among the `available` deeds if those are known."""
        found: list[Deeds] = []
        for pool in self.pools:
            there = [deed for deed in pool if available is None or deed in available]
            if self.last:
                found += [frozenset({deed}) for deed in there if deed not in receiver_has]
            elif self.count:
                found += map(frozenset, combinations(there, self.count))
            elif there and (self.loose or len(there) == len(pool)):
                found += [frozenset({deed}) for deed in there if self.singular and len(there) > 1]
                found += [frozenset(there)] if not self.singular or len(there) in (1, len(pool)) else []
        return found


def take_pick(reader: Reader, *, possessed: bool = False) -> Pick | None:
    """`possessed` says that "my" or "dog's" came before."""
    start = reader.at
    if named := take_square(reader, deeds_only=True):
        return Pick(tuple((square,) for square in named.squares), named.span)
    whole = reader.take(Say.ALL)
    both = reader.take("both")
    reader.skip("of", "the", *((Say.MY, Say.THEIR) if whole or both else ()))
    last = reader.take(Say.LAST)
    count = 1 if reader.take("a", "an", "any", "another") else 2 if both else None
    if count is None and 0 < (reader.peek().number or 0) <= LARGEST_SET and not reader.peek().is_money:
        count = reader.next().number
        reader.skip("x", "of", "the", Say.MY, Say.THEIR)
    whole |= reader.take(Say.ALL)
    name = take_set(reader)
    if name is None:
        reader.at = start
        return None
    whole |= reader.take("set", "monopoly", "group")
    plural = name.plural | reader.take(Say.SET)
    one = not plural and reader.take(Say.ONE_DEED)
    pools = [reader.edition.sets[group] for group in name.groups]
    if whole and count == 1 and reader.tokens[start].number is None:
        count = None
    if count and not (pools := [pool for pool in pools if len(pool) >= count]):
        raise ReadingError(f"There are not that many: “{reader.typed(reader.span_from(start))}”.")
    if listed := _take_list(reader, pools, count):
        return Pick((listed,), reader.span_from(start))
    last |= reader.take(Say.LACKING)
    pools = _take_exceptions(reader, pools)
    single = not (plural or whole or count)
    if single and (one or not name.groups[0].takes_houses):
        count = 1
    loose = not whole or reader.sees(Say.MY, Say.THEIR, ahead=start + 1 - reader.at) > 0
    span = reader.span_from(start)
    if last and (plural or (count or 1) > 1):
        return Pick(tuple(pools), span, count or (None if plural else 1), loose=True)
    return Pick(tuple(pools), span, count, last, loose, single and possessed)


def _take_list(reader: Reader, pools: list[tuple[int, ...]], count: int | None) -> tuple[int, ...]:
    """The deeds of "railroads (reading, b&o)", or of "2 railroads, reading and b&o"."""
    start, members, listed = reader.at, {deed for pool in pools for deed in pool}, list[int]()
    bracket = reader.take("(")
    reader.skip(":", ",", "-")
    end = reader.at
    while (named := take_square(reader, deeds_only=True)) and len(inside := members & set(named.squares)) == 1:
        listed, end = [*listed, *inside], reader.at
        reader.skip(",", "and", "+", "/")
    reader.at = end
    if listed and (reader.take(")") if bracket else len(listed) == count):
        return tuple(sorted(listed))
    reader.at = start
    return ()


def _take_exceptions(reader: Reader, pools: list[tuple[int, ...]]) -> list[tuple[int, ...]]:
    members, left_out = {deed for pool in pools for deed in pool}, set[int]()
    while True:
        start = reader.at
        if reader.take("and", "or") if left_out else reader.take(Say.EXCEPT):
            reader.take("the")
            named = take_square(reader, deeds_only=True)
            if named and (inside := tuple(members.intersection(named.squares))):
                left_out.add(one_square(reader, named._replace(squares=inside)))
                continue
        reader.at = start
        return [tuple(deed for deed in pool if deed not in left_out) for pool in pools]


def pick_ahead(reader: Reader, ahead: int = 0) -> bool:
    start = reader.at
    reader.at += ahead
    found = set_ahead(reader)[0] > 0 or take_pick(reader) is not None
    reader.at = start
    return found


def settle(
    reader: Reader, pick: Pick, available: AbstractSet[int] | None = None, receiver_has: AbstractSet[int] = frozenset()
) -> Deeds:
    """The one reading that fits, or a question. Deeds named outright are returned even if they are not available."""
    anywhere = pick.readings(None, receiver_has)
    readings = pick.readings(available, receiver_has) or anywhere or pick.readings()
    typed, edition = reader.typed(pick.span), reader.edition
    if not readings:
        raise ReadingError(f"“{typed}” leaves no deed.")
    if len(readings) > 1:
        options = [
            (
                " + ".join(edition[deed].short for deed in sorted(deeds)),
                deed_names(edition, deeds),
            )
            for deeds in readings
        ]
        reader.ask(f"Which do you mean by “{typed}”?", pick.span, options)
    if readings != pick.readings():
        reader.notes.append(f"Took “{typed}” as {deed_names(edition, readings[0])}.")
    return readings[0]
