"""Whole games under the full rules. numba is not loaded until the first game is played."""

from .estimate import Estimate
from .game import Game
from .layout import ROUND_CAP, Event, JailChoice
from .moves import Move
from .rollouts import MOST_GAMES, SIMULATOR, Outcomes, Simulator, WinOdds, evaluate, win_odds
from .scenario import Hold, Scenario
from .style import TUNED, Dealing, Style

__all__ = [
    "MOST_GAMES",
    "ROUND_CAP",
    "SIMULATOR",
    "TUNED",
    "Dealing",
    "Estimate",
    "Event",
    "Game",
    "Hold",
    "JailChoice",
    "Move",
    "Outcomes",
    "Scenario",
    "Simulator",
    "Style",
    "WinOdds",
    "evaluate",
    "win_odds",
]
