"""A reply's data in the amounts that a box prints, where those are in thousands or millions."""

from collections.abc import Mapping
from typing import Any

MONEY = frozenset(
    "cash cash_after net_worth pot amount cost budget rent expected_rent income_per_roll added_income_per_roll debt "
    "shortfall most max_bid fair_cash opening walk_away both_gain agreements_worth starting_cash jackpot_seed".split()
)
NOT_MONEY = frozenset({"options", "agreements", "figures", "chances"})  # Under these, the same names mean other things.


def in_box_amounts(data: Any, unit: int, *, is_money: bool = False) -> Any:
    if isinstance(data, Mapping):
        money = MONEY | ({"before", "after"} if data.get("what") == "cash" else set())
        return {
            key: value if key in NOT_MONEY else in_box_amounts(value, unit, is_money=key in money)
            for key, value in data.items()
        }
    if isinstance(data, list | tuple):
        return [in_box_amounts(each, unit, is_money=is_money) for each in data]
    return data * unit if is_money and data and not isinstance(data, bool) else data
