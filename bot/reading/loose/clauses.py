"""The likeliest ways to part a line into clauses, with what each does and the part that each noun plays."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import prod
from typing import NamedTuple, TypeVar

from ..meaning import Act, Meaning, Role, Statement
from ..nouns.words import Word
from .features import Line
from .model import model

BROKEN = "broken"  # The act of words that are not one whole clause.
BEAM = 10
UNLIKELY = 0.01
MOST_SPANNED = 4  # Of the places where a clause might end.
Option = TypeVar("Option", bound=Hashable)


class _Clause(NamedTuple):
    start: int
    end: int
    act: Act
    happened: bool = True


def read_clauses(words: Sequence[Word], mode: str, label: str = "", beam: int = BEAM) -> list[Meaning]:
    """`mode` is `update`, `trade`, `followup` or `question`, and `label` is what a question asks."""
    line = Line(words, mode)
    casts: dict[_Clause, list[tuple[Statement, float]]] = {}
    meanings = []
    for clauses, chance in _partings(line, beam):
        ways: list[tuple[tuple[Statement, ...], float]] = [((), chance)]
        for clause in clauses:
            if clause not in casts:
                casts[clause] = _cast(line, clause, label)
            ways = _best((((*done, each), p * q) for done, p in ways for each, q in casts[clause]), beam)
        meanings += ways
    total = sum(chance for _, chance in meanings)
    return [Meaning(statements, chance / total, exact=False) for statements, chance in _best(meanings, 2 * beam)]


def _best(options: Iterable[tuple[Option, float]], most: int) -> list[tuple[Option, float]]:
    ranked = sorted(options, key=lambda each: -each[1])[:most]
    return [each for each in ranked if each[1] >= ranked[0][1] * UNLIKELY / 4]


def _partings(line: Line, beam: int) -> list[tuple[tuple[_Clause, ...], float]]:
    """A beam search from left to right. Partings that differ only in idle words count as one."""
    size = len(line.words)
    cuts = {
        gap: 1.0 if line.fine[gap - 1] == ";" else model("cut").chances(line.cut(gap))["yes"] for gap in range(1, size)
    }
    edges = [0, *(gap for gap, chance in cuts.items() if chance > 2 * UNLIKELY), size]
    reaching: dict[int, list[tuple[tuple[_Clause, ...], float]]] = {0: [((), 1.0)]}
    for place, end in enumerate(edges[1:], 1):
        merged: dict[Hashable, tuple[tuple[_Clause, ...], float]] = {}
        ways = []
        for first in range(place - 1, max(place - MOST_SPANNED - 2, -1), -1):
            unbroken = prod(1 - cuts[gap] for gap in edges[first + 1 : place])
            if unbroken < UNLIKELY / 2:
                break
            for clause, chance in _acts(line, edges[first], end):
                weight = chance * unbroken * cuts.get(end, 1.0)
                ways += [((*done, clause), so_far * weight) for done, so_far in reaching[edges[first]]]
        for clauses, chance in _best(ways, 3 * beam):
            key = tuple(_gist(line, clause) for clause in clauses if clause.happened and clause.act is not Act.CHAT)
            kept, more = merged.get(key, (clauses, 0.0))
            merged[key] = (kept, more + chance)
        top = max(chance for _, chance in merged.values())
        reaching[end] = _best(merged.values(), beam) if top > 1e-200 else [(next(iter(merged.values()))[0], 1.0)]
    return reaching[size]


def _gist(line: Line, clause: _Clause) -> Hashable:
    return clause.act, tuple(index for index in range(clause.start, clause.end) if line.is_noun[index])


def _acts(line: Line, start: int, end: int) -> Iterator[tuple[_Clause, float]]:
    chances = model("act").chances(line.act(start, end))
    del chances[BROKEN]
    chat = chances.pop(Act.CHAT)
    yield _Clause(start, end, Act.CHAT), chat
    undone = 0.0
    if line.mode == "update" and sum(chances.values()) > UNLIKELY:
        undone = model("mood").chances(line.mood(start, end))["not done"]
        yield _Clause(start, end, Act(next(iter(chances))), happened=False), undone * sum(chances.values())
    for act, chance in list(chances.items())[:4]:
        if chance > UNLIKELY / 2:
            yield _Clause(start, end, Act(act)), chance * (1 - undone)


def _cast(line: Line, clause: _Clause, label: str) -> list[tuple[Statement, float]]:
    start, end, act, happened = clause
    casts: list[tuple[tuple[Role, ...], float]] = [((), 1.0)]
    for index in range(start, end):
        chances = {"plain": 1.0}
        if line.is_noun[index] and happened and act is not Act.CHAT:
            chances = model("role").chances(line.role(label if act is Act.ASK else act, start, end, index))
        likely = [(Role(role), chance) for role, chance in chances.items() if chance > 3 * UNLIKELY]
        casts = _best((((*done, role), p * q) for done, p in casts for role, q in likely), 4)
    return [(Statement(act, tuple(line.words[start:end]), roles, happened), chance) for roles, chance in casts]
