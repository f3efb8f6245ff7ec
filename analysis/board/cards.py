"""Chance and Community Chest cards."""

from dataclasses import dataclass
from enum import StrEnum

DECK_SIZE = 16
RAILROAD_CARD_FACTOR = 2
UTILITY_CARD_MULTIPLE = 10


class Deck(StrEnum):
    CHANCE = "chance"
    COMMUNITY_CHEST = "community_chest"

    @property
    def label(self) -> str:
        return self.replace("_", " ").title()


class Effect(StrEnum):
    ADVANCE = "advance"
    BACK_TO = "back_to"
    BACK = "back"
    NEAREST_RAILROAD = "nearest_railroad"
    NEAREST_UTILITY = "nearest_utility"
    GO_TO_JAIL = "go_to_jail"
    JAIL_FREE = "jail_free"
    COLLECT = "collect"
    PAY = "pay"
    COLLECT_FROM_EACH = "collect_from_each"
    PAY_EACH = "pay_each"
    REPAIRS = "repairs"
    NOTHING = "nothing"


ADVANCING = frozenset({Effect.ADVANCE, Effect.NEAREST_RAILROAD, Effect.NEAREST_UTILITY})
MOVING = ADVANCING | {Effect.BACK_TO, Effect.BACK, Effect.GO_TO_JAIL}


@dataclass(frozen=True)
class Card:
    """`amount` is money, or squares for `BACK`. Repairs cost `amount` a house and `per_hotel` a hotel."""

    effect: Effect
    target: int = 0
    amount: int = 0
    per_hotel: int = 0

    @property
    def moves(self) -> bool:
        return self.effect in MOVING
