"""Whole games under the full rules. numba is not loaded until the first game is played."""

from .estimate import Estimate
from .game import Game
from .layout import ROUND_CAP, Event, JailChoice
from .moves import Move
from .rollouts import MOST_GAMES, SIMULATOR, Outcomes, Simulator, WinOdds, win_odds
from .scenario import Hold, Scenario
from .style import TUNED, Dealing, Style

__all__ = ["Estimate", "Game", "ROUND_CAP", "Event", "JailChoice", "Move", "MOST_GAMES", "SIMULATOR", "Outcomes", "Simulator", "WinOdds", "win_odds", "Hold", "Scenario", "TUNED", "Dealing", "Style"]
