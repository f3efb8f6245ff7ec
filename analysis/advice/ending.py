"""A game that must end: the highest net worth wins."""

from dataclasses import replace

from ..board import MOST_ROUNDS
from ..engine import SIMULATOR, Estimate, Simulator, WinOdds, win_odds
from ..errors import MonopolyError
from ..position import Position


def odds_now(position: Position) -> WinOdds:
    """Players who tie share the win."""
    most = max(map(position.net_worth, position.names))
    richest = [name for name in position.names if position.net_worth(name) == most]
    return WinOdds({name: Estimate((name in richest) / len(richest), 0) for name in position.names}, 0, 0, (0, 0, 0), 0)


def odds_in(position: Position, rounds: int, games: int | None = None, simulator: Simulator = SIMULATOR) -> WinOdds:
    """After everyone has had so many more turns, whatever limit the table had set."""
    if not 1 <= rounds <= MOST_ROUNDS:
        raise MonopolyError(f"I can stop a game in 1 to {MOST_ROUNDS} rounds.")
    players = [*position.players[position.turn :], *position.players[: position.turn]]  # A round starts at the first.
    limited = replace(position, players=players, turn=0, rounds=0, rules=replace(position.rules, round_limit=rounds))
    return win_odds(limited, games, replace(simulator, rounds=None))
