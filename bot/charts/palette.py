"""Colours. Every chart has its own opaque background, so it looks the same on dark and light themes."""

from ...analysis.board import Group, Square

PAPER, INK, FAINT, GRID, NEUTRAL = "#fbfaf6", "#1c1c1e", "#5d5f66", "#dedbd2", "#b9bcc4"
SET_COLOURS = {
    Group.BROWN: "#8b5a36",
    Group.LIGHT_BLUE: "#74c3e8",
    Group.PINK: "#d93a96",
    Group.ORANGE: "#f7941d",
    Group.RED: "#e0252c",
    Group.YELLOW: "#e8c800",
    Group.GREEN: "#1fa05a",
    Group.DARK_BLUE: "#1f5fb8",
    Group.RAILROAD: "#3a3a3e",
    Group.UTILITY: "#9aa0a8",
}
# Dark enough to carry a white initial.
_PLAYERS = ("#0b6fb8", "#c8500a", "#0a7f5c", "#9c3d9a", "#6b5b12", "#c2264b", "#474f9c", "#4b4f55")


def player_colour(seat: int) -> str:
    return _PLAYERS[seat % len(_PLAYERS)]


def seat_of(colour: str) -> int | None:
    return _PLAYERS.index(colour) if colour in _PLAYERS else None


def square_colour(square: Square) -> str:
    return SET_COLOURS[square.group] if square.group else NEUTRAL
