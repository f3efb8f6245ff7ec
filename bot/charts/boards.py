"""The board itself: as a heat map, as a moving heat map, and with a game on it."""

import io
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.collections import PatchCollection
from matplotlib.patches import Circle, Rectangle

from ...analysis.board import GO_TO_JAIL, HOTEL, IN_JAIL, JAIL, PLACES, Edition, Kind
from .canvas import WIDTH, Canvas
from .kinds import GameBoard, HeatMap, Spread
from .palette import FAINT, INK, PAPER, player_colour, square_colour

DEPTH, BAND = 34, 5
STEP = (WIDTH - 2 * DEPTH) / 9
MIDDLE, INNER = WIDTH / 2, WIDTH - 2 * DEPTH - 12
_TAGS = {Kind.CHANCE: "?", Kind.COMMUNITY_CHEST: "CC", Kind.TAX: "Tax", Kind.FREE_PARKING: "Free", Kind.GO: "GO"}


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def turned(self, quarters: int) -> "Box":
        """Turned clockwise about the middle of the board."""
        return (
            Box(WIDTH - self.y - self.height, self.x, self.height, self.width).turned(quarters - 1)
            if quarters
            else self
        )

    def patch(self) -> Rectangle:
        return Rectangle((self.x, self.y), self.width, self.height)


def _cell(place: int) -> tuple[Box, Box | None]:
    """A place's face, and its colour band. Go is at the bottom right, and the prisoners sit just inside the ring."""
    if place == IN_JAIL:
        return Box(DEPTH, WIDTH - DEPTH - 24, 36, 24), None
    side, along = divmod(place, 10)
    if not along:
        return Box(WIDTH - DEPTH, WIDTH - DEPTH, DEPTH, DEPTH).turned(side), None
    x, y = WIDTH - DEPTH - along * STEP, WIDTH - DEPTH
    return Box(x, y + BAND, STEP, DEPTH - BAND).turned(side), Box(x, y, STEP, BAND).turned(side)


FACES, BANDS = zip(*map(_cell, range(PLACES)), strict=True)


def _tag(edition: Edition, place: int) -> str:
    """Three letters or so: all that a square has room for."""
    square = edition[place]
    if not square.group:
        return {JAIL: "Visit", GO_TO_JAIL: "To jail", IN_JAIL: "In jail"}.get(place) or _TAGS[square.kind]
    words = square.short.replace(".", " ").replace("-", " ").split() or [square.short]
    if square.kind is Kind.RAILROAD and "&" not in square.short:
        return "RR"
    skip = len(words) > 1 and words[0].lower() in ("st", "n", "la", "pl", "r", "m", "the")
    return "NY" if words == ["New", "York"] else words[skip][:3]


def _ring(canvas: Canvas, edition: Edition, marked: Collection[int] = ()) -> PatchCollection:
    faces = PatchCollection([face.patch() for face in FACES], facecolor=PAPER, edgecolor=FAINT, linewidth=0.4)
    colours = [square_colour(edition[p]) if edition[p].group else PAPER for p, band in enumerate(BANDS) if band]
    canvas.page.add_collection(faces, autolim=False)
    bands = PatchCollection([band.patch() for band in BANDS if band], facecolor=colours, edgecolor=FAINT, linewidth=0.4)
    canvas.page.add_collection(bands, autolim=False)
    outlines = PatchCollection([FACES[place].patch() for place in marked], facecolor="none", edgecolor=INK, linewidth=2)
    canvas.page.add_collection(outlines, autolim=False)
    return faces


def _heat(values: Sequence[float], signed: bool = False) -> np.ndarray:
    """Pale enough for dark figures. The top value, usually jail's, would flatten the rest, so it is capped."""
    sizes = np.sort(np.abs(values))
    top = max(sizes[-2], sizes[-1] / 4, 1e-9)
    if signed:
        return np.asarray(colormaps["PuOr_r"](0.5 + 0.28 * np.clip(np.divide(values, top), -1, 1)))
    floor = 0.9 * sizes[5] if sizes[5] < 0.95 * top else 0
    return np.asarray(colormaps["YlOrRd"](0.6 * np.clip((np.asarray(values) - floor) / (top - floor), 0, 1)))


def _percent(value: float, signed: bool) -> str:
    if abs(value) < 0.0005:
        return "0" if signed or value else "·"
    return f"{100 * value:{'+' if signed else ''}.{0 if abs(value) >= 0.0995 else 1}f}"


def draw_heat_map(chart: HeatMap) -> bytes:
    canvas, edition = Canvas(WIDTH), chart.edition
    _ring(canvas, edition, chart.marked).set_facecolor(_heat(chart.values, chart.signed).tolist())
    for place, value in enumerate(chart.values):
        x, y = FACES[place].centre
        canvas.write(x, y - 5, _tag(edition, place), 8.5, ha="center")
        canvas.write(
            x,
            y + 5.5,
            _percent(value, chart.signed),
            8 if chart.signed else 9,
            ha="center",
            weight="bold" if not chart.signed else "normal",
        )
    canvas.write(MIDDLE, 54, chart.title, 12, ha="center", weight="bold", room=INNER)
    canvas.write(MIDDLE, 70, chart.subtitle, 9.5, ha="center", color=FAINT, room=INNER)
    for row, place in enumerate(place for place in chart.leaders if abs(chart.values[place]) > 1e-9):
        y = 96 + 18 * row
        canvas.page.add_patch(Rectangle((58, y - 5), 9, 9, color=square_colour(edition[place]), linewidth=0))
        canvas.write(72, y, edition[place].short, 10.5, room=100)
        canvas.write(
            214, y, f"{100 * chart.values[place]:{'+' * chart.signed}.2f}" + "%" * (not chart.signed), 10.5, ha="right"
        )
    return canvas.png()


def draw_spread(chart: Spread) -> bytes:
    canvas, edition = Canvas(WIDTH, sharpness=2), chart.edition
    faces = _ring(canvas, edition, chart.marked)
    for place in range(PLACES):
        x, y = FACES[place].centre
        canvas.write(x, y, _tag(edition, place), 9, ha="center")
    canvas.write(MIDDLE, 96, chart.title, 11, ha="center", room=INNER)
    caption = canvas.write(MIDDLE, 124, "", 17, ha="center", weight="bold")
    leader = canvas.write(MIDDLE, 152, "", 10, ha="center", color=FAINT)
    frames = []
    for words, values in chart.frames:
        faces.set_facecolor(_heat(values).tolist())
        caption.set_text(words)
        leader.set_text(f"{edition[int(np.argmax(values))].short[:18]} {max(values):.1%}")
        frames.append(canvas.image().quantize(128, method=2))
    file = io.BytesIO()
    frames[0].save(
        file, "GIF", save_all=True, append_images=frames[1:], duration=[650] * (len(frames) - 1) + [2500], loop=0
    )
    return file.getvalue()


def draw_game(chart: GameBoard) -> bytes:
    canvas, position, edition = Canvas(WIDTH), chart.position, chart.position.edition
    faces, colours = _ring(canvas, edition), [PAPER] * PLACES
    initials = _initials(position.names)
    for place in range(PLACES):
        x, y = FACES[place].centre
        if not (owner := position.owner(place)):
            canvas.write(x, y, _tag(edition, place), 8.5, ha="center", color=FAINT)
            continue
        seat, level, mortgaged = position.seat(owner.name), owner.level(place), place in owner.mortgaged
        colours[place] = player_colour(seat) + ("44" if mortgaged else "")
        ink = INK if mortgaged else "white"
        state = "m" if mortgaged else "★" if level == HOTEL else str(level or "")
        canvas.write(x, y - 5, _tag(edition, place), 8.5, ha="center", color=ink)
        canvas.write(x, y + 5.5, initials[seat] + state, 9, ha="center", color=ink, weight="bold")
    faces.set_facecolor(colours)
    crowd: dict[int, int] = defaultdict(int)
    pitch = min(20, 112 / len(position.players))
    for seat, player in enumerate(position.players):
        _token(canvas, *_token_spot(player.square, crowd[player.square]), seat, initials[seat])
        crowd[player.square] += 1
        y = 126 + pitch * (seat - (len(position.players) - 1) / 2)
        _token(canvas, 74, y, seat, initials[seat])
        canvas.write(85, y, player.name, 11, weight="bold" if seat == position.turn else "normal", room=72)
        canvas.write(204, y, edition.money(player.cash), 11, ha="right")
    canvas.write(MIDDLE, 192, "1–4 houses, ★ hotel, m mortgaged", 8.5, ha="center", color=FAINT)
    return canvas.png()


def _initials(names: Sequence[str]) -> list[str]:
    """The first letter of each name that no earlier player has taken."""
    initials: list[str] = []
    for name in names:
        initials.append(next(c for c in f"{name.upper()}ABCDEFGI" if c.isalpha() and c not in initials))
    return initials


def _token_spot(place: int, others: int) -> tuple[float, float]:
    """Just inside the ring from the square, and further in for each token that is there already."""
    if place == IN_JAIL:
        return DEPTH + 44 + 13 * others, WIDTH - DEPTH - 22
    side, along = divmod(place, 10)
    if not along:
        row, column = divmod(others, 3)
        return Box(WIDTH - DEPTH + 7 + 10 * column, WIDTH - DEPTH + 6 + 21 * row, 0, 0).turned(side).centre
    return Box(WIDTH - DEPTH - (along - 0.5) * STEP, WIDTH - DEPTH - 7 - 11 * others, 0, 0).turned(side).centre


def _token(canvas: Canvas, x: float, y: float, seat: int, initial: str) -> None:
    canvas.page.add_patch(
        Circle((x, y), 6.8, facecolor=player_colour(seat), edgecolor="white", linewidth=0.8, zorder=4)
    )
    canvas.write(x, y + 0.4, initial, 8.5, ha="center", color="white", weight="bold", zorder=4)
