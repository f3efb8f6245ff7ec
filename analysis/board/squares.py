"""The squares of a board, and the numbers that every edition shares."""

from dataclasses import dataclass
from enum import StrEnum

SQUARES = 40
GO = 0
JAIL = 10
FREE_PARKING = 20
GO_TO_JAIL = 30
IN_JAIL = 40  # Where a prisoner is, as opposed to a visitor.
PLACES = 41

HOTEL = 5  # The level above four houses.
BANK_HOUSES = 32
BANK_HOTELS = 12
JAIL_TURNS = 3
DOUBLES_TO_JAIL = 3
LARGEST_SET = 4
LOWEST_BID = 10
MEAN_ROLL = 7
MOST_PLAYERS = 8
MOST_CASH = 1_000_000  # That can be stated.
CASH_CEILING = 100 * MOST_CASH  # That play can reach from there.


class Kind(StrEnum):
    GO = "go"
    STREET = "street"
    RAILROAD = "railroad"
    UTILITY = "utility"
    CHANCE = "chance"
    COMMUNITY_CHEST = "community_chest"
    TAX = "tax"
    JAIL = "jail"
    FREE_PARKING = "free_parking"
    GO_TO_JAIL = "go_to_jail"


class Group(StrEnum):
    """A set of deeds."""

    BROWN = "brown"
    LIGHT_BLUE = "light_blue"
    PINK = "pink"
    ORANGE = "orange"
    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    DARK_BLUE = "dark_blue"
    RAILROAD = "railroad"
    UTILITY = "utility"

    @property
    def takes_houses(self) -> bool:
        return self not in (Group.RAILROAD, Group.UTILITY)

    @property
    def label(self) -> str:
        return {Group.RAILROAD: "railroads", Group.UTILITY: "utilities"}.get(self, self.replace("_", " "))


COLOURS = tuple(group for group in Group if group.takes_houses)


@dataclass(frozen=True)
class Square:
    """`rents` goes by level for a street, and by number owned otherwise. A utility's are multiples of the roll."""

    index: int
    name: str
    short: str
    kind: Kind
    aliases: tuple[str, ...] = ()
    group: Group | None = None
    price: int = 0
    house_cost: int = 0
    rents: tuple[int, ...] = ()
    tax: int = 0
    tax_percent: int = 0  # Where set, a player may pay this share of their worth instead.

    @property
    def loan(self) -> int:
        return self.price // 2

    @property
    def interest(self) -> int:
        return -(-self.loan // 10)

    @property
    def cost_to_lift(self) -> int:
        return self.loan + self.interest

    def rent(self, owned: int = 1, level: int = 0, *, whole_set: bool = False) -> int:
        if self.kind is not Kind.STREET:
            return self.rents[owned - 1]
        return self.rents[level] * (2 if whole_set and not level else 1)
