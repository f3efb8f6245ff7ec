"""How a simulated player plays, apart from the rules."""

import tomllib
from dataclasses import dataclass
from enum import IntEnum
from importlib.resources import files


class Dealing(IntEnum):
    """How a player judges a trade."""

    BY_CHANCES = 0  # By what it does to their chance of winning.
    BY_PRICE = 1  # By list prices, marked up as for bidding.
    GUARDED = 2  # By price, and never gives a set without getting one.
    SET_FOR_SET = 3  # By price, and only where both complete a set.
    NEVER = 4


@dataclass(frozen=True)
class Style:
    """Money is on the scale of a $200 salary, and income is rent per opponent's roll. The defaults are untuned."""

    # The cash kept back is a base, a multiple of the next turn's expected rent, and a share of the worst rent.
    reserve: float = 30
    caution: float = 1.5
    dread: float = 0.05
    # Building waits for more cash while deeds are still for sale, and while no rival is near the set.
    shopping: float = 150  # With every deed for sale.
    waiting: float = 200  # With no rival in range.
    in_range: float = 1.0  # The rivals' odds of landing on the set next turn, over the usual, at which waiting ends.

    # What a deed is worth, in list prices: any deed, one that blocks a rival's set, one that completes a set.
    bid: float = 1.2
    bid_to_block: float = 1.8
    bid_for_set: float = 2.2
    thrift: float = 0.5  # The share of the reserve that is kept back when buying.

    leverage: float = 0.8  # Mortgages a spare deed that earns less than this share of what the houses would.
    past_three: float = 0.7  # The weight of a fourth house or a hotel, against getting another set to three.
    cheapest_first: bool = False
    hoard: float = 6  # Stays at four houses when the bank has no more than this many and a rival wants them.
    jail_fear: float = 15  # Stays in jail when the rivals' income is above this.

    dealing: Dealing = Dealing.BY_CHANCES
    edge: float = 0.03  # The gain that a trade must show: in win chance, or in salaries when judged by price.

    # A seat's strength is ((income + base_income) * (funds + base_funds)) squared: see compiled/players/appraisal.py.
    base_income: float = 15
    base_funds: float = 900
    foresight: float = 0  # Cash expected to come in, or to be kept back if negative, before the building is done.
    patience: float = 0.25  # The weight of a set's income with hotels, against that with the houses affordable now.
    one_short: float = 0.2  # What a set that lacks one deed is worth, as a share of the whole.
    foothold: float = 0.06  # The same for any smaller holding.


TUNED = Style(**tomllib.loads(files(__package__).joinpath("tuned.toml").read_text(encoding="utf-8")))
