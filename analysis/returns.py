"""What deeds and sets earn for what they cost.

Income is the rent that one opponent's roll pays on average. Return is income over cost, and payback its inverse:
the opponents' rolls that it takes to earn the cost back. The tables are shared, so each caller gets a copy.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from .board import COLOURS, HOTEL, Group
from .markov import Chain

if TYPE_CHECKING:
    import pandas as pd


def spread(streets: int, houses: int) -> tuple[int, ...]:
    """Levels in board order for so many houses in all, built evenly with the last and dearest streets first."""
    return tuple(min((houses + street) // streets, HOTEL) for street in range(streets))


@dataclass(frozen=True)
class Investment:
    """A whole set, built to `levels`. `cost` counts the deeds as well as the `building`."""

    group: Group
    levels: tuple[int, ...]
    cost: int
    building: int
    income: float

    @property
    def payback(self) -> float:
        return self.cost / self.income if self.income else float("inf")


def invest(chain: Chain, group: Group, levels: Sequence[int] | int) -> Investment:
    """A complete set at one level, or at a level for each street."""
    deeds = [chain.edition[index] for index in chain.edition.sets[group]]
    if isinstance(levels, int):
        levels = [levels if group.takes_houses else 0] * len(deeds)
    built = list(zip(deeds, levels, strict=True))
    building = sum(deed.house_cost * level for deed, level in built)
    income = sum(chain.income(deed.index, deed.rent(len(deeds), level, whole_set=True)) for deed, level in built)
    return Investment(group, tuple(levels), sum(deed.price for deed in deeds) + building, building, income)


def rank_sets(chain: Chain, level: int, own: Mapping[Group, Sequence[int]] | None = None) -> list[Investment]:
    """Every set by payback, at one level but for those that have levels of their `own`."""
    return sorted(
        (invest(chain, group, (own or {}).get(group, level)) for group in Group), key=lambda each: each.payback
    )


def added_income(chain: Chain, investment: Investment) -> float:
    """What the buildings alone add."""
    return investment.income - invest(chain, investment.group, 0).income


def building_order(chain: Chain, group: Group, levels: Sequence[int]) -> list[tuple[int, float]]:
    """The streets that may take the next house, each with the income that it would add, the best first."""
    now, streets = invest(chain, group, levels), chain.edition.sets[group]
    options = [
        (street, invest(chain, group, (*levels[:place], level + 1, *levels[place + 1 :])).income - now.income)
        for place, (street, level) in enumerate(zip(streets, levels, strict=True))
        if level == min(levels) < HOTEL
    ]
    return sorted(options, key=lambda each: -each[1])


def house_by_house(chain: Chain, group: Group) -> list[Investment]:
    """The set from no houses to hotels, each next house going evenly where it adds most."""
    path = [invest(chain, group, 0)]
    while group.takes_houses and min(levels := path[-1].levels) < HOTEL:
        site = chain.edition.sets[group].index(building_order(chain, group, levels)[0][0])
        path.append(invest(chain, group, [level + (place == site) for place, level in enumerate(levels)]))
    return path


def best_for_budget(chain: Chain, budget: int) -> list[Investment]:
    """What a budget builds on each colour, already owned and unbuilt, by the income that it adds."""
    paths = [house_by_house(chain, group) for group in COLOURS]
    bought = [([step for step in path if step.building <= budget][-1], path[0]) for path in paths]
    return [built for built, bare in sorted(bought, key=lambda pair: pair[1].income - pair[0].income)]


def holding_income(chain: Chain, deeds: frozenset[int]) -> float:
    """The income of some deeds, unbuilt, for a player who owns nothing else."""
    total = 0.0
    for deed in deeds:
        members = chain.edition.set_of(deed)
        owned = len(deeds.intersection(members))
        total += chain.income(deed, chain.edition[deed].rent(owned, whole_set=owned == len(members)))
    return total


def deed_table(chain: Chain) -> "pd.DataFrame":
    """Every deed at every stage, indexed by (square, stage).

    A street's stages are alone, whole set, 1 to 4 houses and hotel; the others' are the number owned, less one.
    The cost is the deed's own price and buildings.
    """
    return _deed_table(chain).copy()


def set_table(chain: Chain) -> "pd.DataFrame":
    """Every complete set at every level, indexed by (set, level). Railroads and utilities have level 0 alone."""
    return _set_table(chain).copy()


@lru_cache(maxsize=32)
def _deed_table(chain: Chain) -> "pd.DataFrame":
    rows = []
    for index in chain.edition.deeds:
        deed = chain.edition[index]
        stages = [(rent, 0) for rent in deed.rents]
        if deed.house_cost:
            stages = [(deed.rent(), 0)] + [(deed.rent(level=n, whole_set=True), n) for n in range(HOTEL + 1)]
        rows += [
            (index, stage, rent, deed.price + level * deed.house_cost, chain.income(index, rent))
            for stage, (rent, level) in enumerate(stages)
        ]
    return _with_returns(rows, "square", "stage", "rent")


@lru_cache(maxsize=32)
def _set_table(chain: Chain) -> "pd.DataFrame":
    rows = [
        (group.value, level, (built := invest(chain, group, level)).cost, built.income)
        for group in Group
        for level in range(HOTEL + 1 if group.takes_houses else 1)
    ]
    return _with_returns(rows, "set", "level")


def _with_returns(rows: Sequence[tuple[object, ...]], owner: str, stage: str, *more: str) -> "pd.DataFrame":
    import pandas as pd  # It takes half a second to load, and most answers need no table.

    table = pd.DataFrame(rows, columns=[owner, stage, *more, "cost", "income"])
    table["return"] = table["income"] / table["cost"]
    table["payback"] = table["cost"] / table["income"]
    for column in ("cost", "income", "return"):
        table[f"added_{column}"] = table.groupby(owner)[column].diff()
    return table.set_index([owner, stage])
