"""The board with a game on it. Colour belongs to the sets, so players are told apart by shape and initial."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from matplotlib.collections import PolyCollection
from matplotlib.path import Path
from numpy.typing import ArrayLike
from PIL import Image

from ...analysis.board import GO, GO_TO_JAIL, HOTEL, IN_JAIL, JAIL, SQUARES, Edition, Kind
from ...analysis.position import Player, Position
from .canvas import WIDTH, Canvas
from .fonts import can_draw
from .kinds import GameBoard
from .palette import INK, SET_COLOURS, square_colour
from .ring import Box, strip, tag

DEPTH, BAND, NAME = 41, 11.5, 27.5  # How far from the ring's inner edge a square ends, its band, and its name.
FELT, CELL, RED, HOUSE, GOLD, FADED = "#cfe6d1", "#e9f3e6", "#d8232a", "#0c8a3e", "#ffd84d", "#8e9290"
LEFT, RIGHT = DEPTH + 8, WIDTH - DEPTH - 8


def _polygon(sides: int, size: float) -> np.ndarray:
    return np.asarray(np.asarray(Path.unit_regular_polygon(sides).vertices)[:-1] * (size, -size))


_SQUARE = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
_MARKS = (
    _polygon(32, 1),
    _SQUARE * 0.88,
    _polygon(4, 1.2),
    np.array([(-0.95, -0.9), (0.95, -0.9), (0.95, 0.35), (0, 1.15), (-0.95, 0.35)]),
    _polygon(6, 1.08)[:, ::-1],
    np.asarray(Path.unit_regular_star(8, 0.72).vertices)[:-1] * 1.18,
    np.array([(-0.6, -0.9), (0.6, -0.9), (1.1, 0.9), (-1.1, 0.9)]),
    np.array([(-0.6, -0.9), (1.15, -0.9), (0.6, 0.9), (-1.15, 0.9)]),
)
_ROOFED = np.array([(-1, 1), (-1, -0.25), (0, -1), (1, -0.25), (1, 1)])
_PIPS = {1: [(0, 0)], 2: [(-1, 1), (1, -1)], 4: _SQUARE.tolist(), 6: [*_SQUARE.tolist(), (-1, 0), (1, 0)]}
_PIPS |= {3: _PIPS[1] + _PIPS[2], 5: _PIPS[1] + _PIPS[4]}


class _Layer:
    """Shapes that are drawn in one go, which is many times quicker than one by one."""

    def __init__(self, canvas: Canvas, height: int) -> None:
        self.canvas, self.height = canvas, height
        self.shapes: list[tuple[np.ndarray, str, str, float]] = []

    def shape(self, outline: ArrayLike, at: tuple[float, float], fill: str, edge: str = INK, line: float = 0.5) -> None:
        self.shapes.append((np.asarray(outline) + at, fill, edge, line))

    def box(self, box: Box, fill: str, edge: str = INK, line: float = 0.5) -> None:
        self.shape(_SQUARE * (box.width / 2, box.height / 2), box.centre, fill, edge, line)

    def write(self, at: tuple[float, float], text: str, size: float, **style: object) -> None:
        self.canvas.write(*at, text, size, **{"ha": "center", "zorder": self.height + 1, **style})  # type: ignore[arg-type]

    def finish(self) -> None:
        if self.shapes:
            outlines, fills, edges, lines = zip(*self.shapes, strict=True)
            shapes = PolyCollection(outlines, facecolors=fills, edgecolors=edges, linewidths=lines, zorder=self.height)
            self.canvas.page.add_collection(shapes, autolim=False)


@lru_cache(maxsize=8)
def _empty_board(edition: Edition) -> Image.Image:
    layer = _Layer(Canvas(WIDTH, paper=FELT), 1)
    for square in edition.squares[:SQUARES]:
        place = square.index
        layer.box(strip(place, DEPTH, 0, DEPTH), CELL)
        if square.group:
            layer.box(strip(place, DEPTH, 0, BAND), square_colour(square))
            layer.write(strip(place, DEPTH, BAND, NAME + 1.5).centre, tag(edition, place), 7.8)
        elif place % 10:
            words = {Kind.CHANCE: ("?", 19, RED), Kind.COMMUNITY_CHEST: ("CC", 9, "#1f5fb8")}.get(square.kind)
            text, size, colour = words or ("Tax", 8.5, INK)
            layer.write(strip(place, DEPTH, 0, DEPTH).centre, text, size, color=colour, weight="bold")
    corners = {GO: ("GO", "←", 16), 20: ("Free", "parking", 10), GO_TO_JAIL: ("Go to", "jail", 10)}
    for place, (first, second, size) in corners.items():
        x, y = strip(place, DEPTH, 0, DEPTH).centre
        layer.write((x, y - 6), first, size, color=RED if place != GO_TO_JAIL else "#1f5fb8", weight="bold")
        layer.write((x, y + 8), second, 18 if place == GO else 8.5, color=RED if place == GO else INK)
    layer.box(cell := Box(DEPTH - 26, WIDTH - DEPTH, 26, 26), "#f7941d")
    for bar in range(1, 5):
        layer.box(Box(cell.x + 5.2 * bar - 0.4, cell.y, 0.8, cell.height), INK, line=0)
    layer.write((DEPTH / 2, WIDTH - 6.5), "visiting", 8)
    layer.finish()
    return layer.canvas.image()


def draw_game(chart: GameBoard) -> bytes:
    canvas, position = Canvas(WIDTH, paper="none"), chart.position
    board, pieces, initials = _Layer(canvas, 1), _Layer(canvas, 5), _initials(position.names)
    for seat, player in enumerate(position.players):
        _draw_deeds(board, player, _MARKS[seat], initials[seat])
    crowds = defaultdict(list)
    for seat, player in enumerate(position.players):
        crowds[player.square].append(seat)
    for place, seats in crowds.items():
        for seat, spot in zip(seats, _spots(place, len(seats)), strict=True):
            _draw_token(pieces, spot, seat, initials[seat], is_lit=_is_lit(chart, seat))
    _draw_players(pieces, chart, initials)
    board.finish()
    pieces.finish()
    return canvas.png(over=_empty_board(position.edition))


def _is_lit(chart: GameBoard, seat: int) -> bool:
    return seat == (
        chart.position.seat(chart.winner)
        if chart.winner in chart.position.names and chart.winner
        else chart.position.turn
    )


def _draw_deeds(layer: _Layer, player: Player, mark: np.ndarray, initial: str) -> None:
    for deed in player.deeds:
        band, at = strip(deed, DEPTH, 0, BAND), strip(deed, DEPTH, NAME + 1, DEPTH).centre
        is_mortgaged, level = deed in player.mortgaged, player.level(deed)
        layer.shape(mark * 5.4, at, FADED if is_mortgaged else INK, line=0)
        layer.write((at[0], at[1] + 0.5), initial, 7.5, color="white", weight="bold")
        if is_mortgaged:
            layer.box(band, "#ffffffa8")
            layer.write((band.centre[0], band.centre[1] + 0.5), "M", 9, weight="bold")
        elif level == HOTEL:
            layer.shape(
                _ROOFED * ((6.5, 4.4) if band.width > band.height else (4.6, 5.6)), band.centre, RED, "white", 1.1
            )
        for house in range(level % HOTEL):
            along = 4.8 * (house - (level - 1) / 2)
            x, y = band.centre
            is_flat = band.width > band.height
            spot, size = ((x + along, y), (2.2, 3.2)) if is_flat else ((x, y + along), (3, 2.2))
            layer.shape(_ROOFED * size, spot, HOUSE, "white", 0.7)


def _spots(place: int, crowd: int) -> list[tuple[float, float]]:
    """On a corner, tokens stand in rows. Elsewhere the first covers the name, and the rest queue inside the ring."""
    if place % 10:
        outs = [(BAND + NAME) / 2 + 0.5, *(-8.5 - 11 * n for n in range(crowd - 1))]
        return [strip(place, DEPTH, out, out).centre for out in outs]
    if place == JAIL:
        round_the_cell = [(8, 8), (8, 22), (22, 8), (8, 33), (33, 8), (8, 44), (44, 8), (15, 15)]
        return [(x, WIDTH - y) for x, y in round_the_cell[:crowd]]
    x, y = (DEPTH - 12, WIDTH - DEPTH + 12) if place == IN_JAIL else strip(place, DEPTH, 0, DEPTH).centre
    across = int(np.ceil(np.sqrt(crowd)))
    pitch, rows = 12 if place == IN_JAIL or across > 2 else 17, -(-crowd // across)
    return [
        (x + pitch * (n % across - (across - 1) / 2), y + pitch * (n // across - (rows - 1) / 2)) for n in range(crowd)
    ]


def _draw_token(layer: _Layer, at: tuple[float, float], seat: int, initial: str, *, is_lit: bool) -> None:
    if is_lit:
        layer.shape(_MARKS[0] * 11, at, GOLD, INK, 0.4)
    layer.shape(_MARKS[seat] * 7.6, (at[0] + 1, at[1] + 1.2), "#00000055", line=0)
    layer.shape(_MARKS[seat] * 7.6, at, "white", INK, 1.4)
    layer.write((at[0], at[1] + 0.6), initial, 9.5, weight="bold")


def _draw_players(layer: _Layer, chart: GameBoard, initials: Sequence[str]) -> None:
    """Each one's name and cash and, where there is room, a chip for each deed."""
    position, count = chart.position, len(chart.position.players)
    has_dice, has_chips = len(chart.dice) == 2 and count < 8, count < 6
    pitch = min(32, (128 if has_dice else 152) / count)
    top = WIDTH / 2 - pitch * (count - 1) / 2 - (11 if has_dice else 0) - (4 if has_chips else 0)
    for seat, player in enumerate(position.players):
        y, is_lit = top + pitch * seat, _is_lit(chart, seat)
        _draw_token(layer, (LEFT + 15, y), seat, initials[seat], is_lit=is_lit)
        name = " ".join(word[:1].upper() + word[1:] for word in player.name.split()) if player.name != "me" else "You"
        name = name if can_draw(name) else f"Seat {seat + 1}"
        name += " ★" if player.name == chart.winner else ""
        layer.write((LEFT + 29, y), name, 11.5, ha="left", weight="bold" if is_lit else "normal", room=76)
        layer.write((RIGHT - 7, y), position.edition.money(player.cash), 11.5, ha="right")
        if has_chips:
            _draw_chips(layer, position, player, y + 8)
    for die, pips in enumerate(chart.dice if has_dice else ()):
        x, y = WIDTH / 2 - 11 + 22 * die, WIDTH - DEPTH - 27
        layer.shape(_SQUARE * 8.5, (x, y), "white", INK, 0.8)
        for across, down in _PIPS[pips]:
            layer.shape(_MARKS[0] * 1.6, (x + 4.4 * across, y + 4.4 * down), INK, line=0)


def _draw_chips(layer: _Layer, position: Position, player: Player, y: float) -> None:
    """A whole set is outlined, and a mortgaged deed is pale."""
    x, width = LEFT + 29.0, min(6, 100 / max(len(player.deeds), 1))
    for group, members in position.edition.sets.items():
        held = [deed for deed in members if deed in player.deeds]
        for place, deed in enumerate(held):
            colour = SET_COLOURS[group] + ("55" if deed in player.mortgaged else "")
            layer.box(Box(x + width * place, y, width, 7), colour, "white", 0.5)
        if len(held) == len(members):
            layer.box(Box(x, y, width * len(held), 7), "none", INK, 0.9)
        x += width * len(held) + (2.4 if held else 0)


def _initials(names: Sequence[str]) -> list[str]:
    """The first letter of each name that no earlier player has taken, or else the seat's number."""
    initials: list[str] = []
    for seat, name in enumerate(names, 1):
        letters = "Y" if name == "me" else name.upper() if can_draw(name) else ""
        initials.append(next((each for each in letters if each.isalpha() and each not in initials), str(seat)))
    return initials
