"""The public Python API. Each name is imported on first use, so that asking for odds never loads the engine."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .advice.bid import advise_bid
    from .advice.build import advise_build
    from .advice.coach import coach
    from .advice.deals import find_deals
    from .advice.haggle import fair_price
    from .advice.jail import advise_jail
    from .advice.offer import advise_trade
    from .advice.raise_cash import advise_raise
    from .advice.risk import rent_risk
    from .advice.trade import judge_trade
    from .board import Edition, Group, HouseRules, Trading, load_edition, read_edition
    from .engine import Estimate, Simulator, evaluate, win_odds
    from .errors import EditionError, IllegalError, InvalidCodeError, MonopolyError
    from .markov import Chain, JailPolicy, Stages, Step, chain_for, hit_chance, odds_after
    from .position import Agreement, Player, Position, Terms, Trade, Transfer, decode, encode
    from .returns import deed_table, set_table

__all__ = [
    "Agreement",
    "Chain",
    "Edition",
    "EditionError",
    "Estimate",
    "Group",
    "HouseRules",
    "IllegalError",
    "InvalidCodeError",
    "JailPolicy",
    "MonopolyError",
    "Player",
    "Position",
    "Simulator",
    "Stages",
    "Step",
    "Terms",
    "Trade",
    "Trading",
    "Transfer",
    "advise_bid",
    "advise_build",
    "advise_jail",
    "advise_raise",
    "advise_trade",
    "chain_for",
    "coach",
    "decode",
    "deed_table",
    "encode",
    "evaluate",
    "fair_price",
    "find_deals",
    "hit_chance",
    "judge_trade",
    "load_edition",
    "odds_after",
    "read_edition",
    "rent_risk",
    "set_table",
    "win_odds",
]

_HOMES = (  # The lightest first.
    *("errors", "board", "position", "markov", "returns", "advice.risk", "engine"),
    *("advice.trade", "advice.haggle", "advice.deals", "advice.offer"),
    *("advice.build", "advice.raise_cash", "advice.bid", "advice.jail", "advice.coach"),
)


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f".{home}", __name__), name):
            return getattr(module, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
