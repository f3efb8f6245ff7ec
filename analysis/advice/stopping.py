"""Why a building plan stops where it does."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ..board import HOTEL, Group
from ..play import funds_of
from ..position import Position
from .plan import Plan
from .race import Ranked


class Limit(Enum):
    CHOICE = auto()  # More could be built, and it does no better.
    FULL = auto()
    SHORTAGE = auto()
    CASH = auto()
    ASKED = auto()  # The reserve or the budget.


@dataclass(frozen=True)
class Stop:
    """`further` is the nearest plan that builds all of this and more, if one was raced."""

    limit: Limit
    further: Ranked[Plan] | None = None


def buildings_of(position: Position, name: str) -> int:
    return sum(position[name].levels.values())


def why_stop(
    ranked: Sequence[Ranked[Plan]], name: str, only: Collection[Group] = (), *, is_limited: bool = False
) -> Stop:
    """`ranked` are the plans that were raced, the chosen one first. `is_limited` is by a reserve or a budget."""
    after = ranked[0].option.after
    player, edition = after[name], after.edition

    def goes_further(other: Position) -> bool:
        return other[name].levels != player.levels and all(other[name].level(s) >= n for s, n in player.levels.items())

    if larger := [each for each in ranked if goes_further(each.option.after)]:
        return Stop(Limit.CHOICE, min(larger, key=lambda each: buildings_of(each.option.after, name)))
    sites = [street for street in after.sites(name) if not only or edition[street].group in only]
    lowest = [street for street in sites if player.level(street) == min(map(player.level, edition.set_of(street)))]
    stocked = [s for s in lowest if (after.bank_hotels if player.level(s) == HOTEL - 1 else after.bank_houses)]
    if not stocked:
        return Stop(Limit.SHORTAGE if sites else Limit.FULL)
    cheapest = min(
        edition[street].house_cost + sum(edition[d].cost_to_lift for d in player.mortgaged & {*edition.set_of(street)})
        for street in stocked
    )
    funds = funds_of(after, name)
    return Stop(Limit.CASH if funds < cheapest else Limit.ASKED if is_limited else Limit.CHOICE)
