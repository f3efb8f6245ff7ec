"""The board as a heat map, still or moving."""

import io
from collections.abc import Collection, Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.collections import PatchCollection
from matplotlib.patches import Rectangle

from ...analysis.board import IN_JAIL, PLACES, Edition
from .canvas import WIDTH, Canvas
from .kinds import HeatMap, Spread
from .palette import FAINT, INK, PAPER, square_colour
from .ring import Box, strip, tag

DEPTH, BAND = 34, 5
MIDDLE, INNER = WIDTH / 2, WIDTH - 2 * DEPTH - 12


def _cell(place: int) -> tuple[Box, Box | None]:
    """A place's face, and its colour band. The prisoners sit just inside the ring."""
    if place == IN_JAIL:
        return Box(DEPTH, WIDTH - DEPTH - 24, 36, 24), None
    if place % 10:
        return strip(place, DEPTH, BAND, DEPTH), strip(place, DEPTH, 0, BAND)
    return strip(place, DEPTH, 0, DEPTH), None


FACES, BANDS = zip(*map(_cell, range(PLACES)), strict=True)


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
        canvas.write(x, y - 5, tag(edition, place), 8.5, ha="center")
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
        canvas.write(x, y, tag(edition, place), 9, ha="center")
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
