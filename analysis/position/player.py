"""One player's side of the table."""

from collections.abc import Mapping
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
