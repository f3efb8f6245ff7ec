"""A game's state and its legal changes."""

from .agreement import Agreement, Terms
from .code import LOOKS_LIKE_CODE, decode, encode
from .player import LONGEST_NAME, Player
from .position import Position
from .steps import Action, PlanStep, follow, runs_in, runs_of
from .trade import Trade, Transfer

__all__ = [
    "LONGEST_NAME",
    "LOOKS_LIKE_CODE",
    "Action",
    "Agreement",
    "PlanStep",
    "Player",
    "Position",
    "Terms",
    "Trade",
    "Transfer",
    "decode",
    "encode",
    "follow",
    "runs_in",
    "runs_of",
]
