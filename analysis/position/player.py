"""One player's side of the table."""

from collections.abc import Collection, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from types import MappingProxyType

from ..board import GO, IN_JAIL

LONGEST_NAME = 24


@dataclass(frozen=True)
class Player:
    """`levels` is keyed by square, and 5 is a hotel. `jail_turn` is the turn in jail that comes next, or 0."""

    name: str
    cash: int = 1500
    square: int = GO
    deeds: AbstractSet[int] = frozenset()
    levels: Mapping[int, int] = field(default_factory=dict, hash=False)
    mortgaged: AbstractSet[int] = frozenset()
    jail_turn: int = 0
    jail_cards: int = 0
    first_lap: bool = False  # Under that house rule: has yet to pass Go.

    def __post_init__(self) -> None:
        built = {square: level for square, level in sorted(self.levels.items()) if level}
        object.__setattr__(self, "levels", MappingProxyType(built))
        object.__setattr__(self, "deeds", frozenset(self.deeds))
        object.__setattr__(self, "mortgaged", frozenset(self.mortgaged))
        object.__setattr__(self, "jail_turn", (self.jail_turn or 1) if self.in_jail else 0)

    @property
    def in_jail(self) -> bool:
        return self.square == IN_JAIL

    def level(self, square: int) -> int:
        return self.levels.get(square, 0)

    def levels_after(self, streets: Collection[int], houses: int) -> dict[int, int]:
        """These streets with so many houses more, or fewer if negative, evenly and keeping the dearest highest."""
        levels = {street: self.level(street) for street in sorted(streets, reverse=houses > 0)}
        for _ in range(abs(houses)):
            street = (min if houses > 0 else max)(levels, key=levels.__getitem__)
            levels[street] += 1 if houses > 0 else -1
        return levels
