"""The house rules that a table can turn on."""

from dataclasses import dataclass
from enum import StrEnum

from ..errors import IllegalError
from .squares import MOST_CASH

MOST_ROUNDS = 500


class Trading(StrEnum):
    """How readily a table trades. It binds nobody, and only says how the rest of a game is played out."""

    OFTEN = "often"
    SELDOM = "seldom"
    NEVER = "never"


@dataclass(frozen=True)
class HouseRules:
    jackpot: bool = False
    jackpot_seed: int = 0
    double_go: bool = False
    no_auctions: bool = False
    no_rent_in_jail: bool = False
    unlimited_houses: bool = False
    uneven_building: bool = False
    starting_cash: int = 1500
    first_lap: bool = False  # Nobody buys until they have passed Go.
    round_limit: int = 0  # After so many rounds the highest net worth wins. 0 is no limit.
    trading: Trading = Trading.OFTEN

    def __post_init__(self) -> None:
        object.__setattr__(self, "trading", Trading(self.trading))
        if not all(0 <= amount <= MOST_CASH for amount in (self.jackpot_seed, self.starting_cash)):
            raise IllegalError("cash", f"An amount of cash must be from 0 to {MOST_CASH:,}.")
        if not 0 <= self.round_limit <= MOST_ROUNDS:
            raise IllegalError("rounds", f"A round limit must be from 0 to {MOST_ROUNDS}.")
