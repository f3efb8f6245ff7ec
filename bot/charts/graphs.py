"""Bars, lines and the matrix."""

import numpy as np
from matplotlib.colors import PowerNorm
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator

from ...analysis.board import FREE_PARKING, GO, GO_TO_JAIL, IN_JAIL, JAIL, PLACES
from .canvas import LETTER, WIDTH, Canvas
from .kinds import Bars, Lines, Matrix
from .palette import FAINT, GRID, INK, NEUTRAL, PAPER

TOP = 42
MARKERS = "osD^vP<X>*"


def draw_bars(chart: Bars) -> bytes:
    paired = any(bar.before is not None for bar in chart.bars)
    pitch = 30 if paired else 24 if len(chart.bars) < 7 else 18
    canvas = Canvas(TOP + pitch * len(chart.bars) + 6)
    canvas.heading(chart.title, chart.subtitle)
    left = 12 + min(max(len(bar.label) for bar in chart.bars) * LETTER * 10.6, 90)
    room = WIDTH - left - 12 - max(len(bar.text) for bar in chart.bars) * LETTER * 10.6
    ends = [0, *(end for bar in chart.bars for end in (bar.value, bar.value + bar.margin, bar.before or 0))]
    scale = room / ((max(ends) - min(ends)) or 1)
    zero = left - min(ends) * scale
    for row, bar in enumerate(chart.bars):
        y, weight = TOP + pitch * (row + 0.5), "bold" if bar.marked else "normal"
        if bar.marked:
            canvas.page.add_patch(Rectangle((3, y - pitch / 2), WIDTH - 6, pitch, color=GRID, linewidth=0))
        canvas.write(left - 5, y, bar.label, ha="right", weight=weight, room=left - 6)
        middle, thick = (y + 4, 13) if paired else (y, pitch - 6)
        if bar.before is not None:
            canvas.page.add_patch(Rectangle((zero, y - 11), bar.before * scale, 7, color=NEUTRAL, linewidth=0))
        canvas.page.add_patch(
            Rectangle((zero, middle - thick / 2), bar.value * scale, thick, color=bar.colour, linewidth=0)
        )
        if bar.margin:
            span = zero + scale * np.array([max(bar.value - bar.margin, 0), bar.value + bar.margin])
            canvas.page.plot(span, [middle, middle], color=INK, linewidth=1.2)
        canvas.write(zero + max(bar.value + bar.margin, 0) * scale + 4, middle, bar.text, weight=weight)
    return canvas.png()


def draw_lines(chart: Lines) -> bytes:
    canvas, left, bottom = Canvas(250), 32, 216
    canvas.heading(chart.title, chart.subtitle)
    right = WIDTH - 12 - min(max(len(line.label) for line in chart.lines) * LETTER * 10, 76)
    values = np.array([line.values for line in chart.lines])
    levels = np.asarray(MaxNLocator(5).tick_values(min(values.min(), 0), max(values.max(), 0.1)))
    xs = np.linspace(left + 4, right, len(chart.ticks))

    def height(value: np.ndarray) -> np.ndarray:
        return np.asarray(np.interp(value, levels[[0, -1]], [bottom, TOP + 10]))

    for level, y in zip(levels, height(levels), strict=True):
        canvas.page.plot([left, right], [y, y], color=GRID if level else FAINT, linewidth=0.7)
        canvas.write(left - 3, y, f"{level:g}", 9, ha="right", color=FAINT)
    for x, tick in zip(xs, chart.ticks, strict=True):
        if tick:
            canvas.write(x, bottom + 9, tick, 9, ha="center", color=FAINT)
    canvas.write((left + right) / 2, bottom + 23, chart.axis, 9.5, ha="center", color=FAINT)
    for number, point in enumerate(chart.flags, 1):
        canvas.page.plot([xs[point]] * 2, [TOP + 8, bottom], color=FAINT, linewidth=0.7, linestyle=":")
        canvas.write(xs[point], TOP + 2, str(number), 9, ha="center", weight="bold")
    # Each line is named at its end, so nothing rests on colour. Names that would collide are moved apart.
    ends = height(values[:, -1])
    order = np.argsort(ends)
    steps = 11 * np.arange(len(order))
    spots = np.minimum(np.maximum.accumulate(ends[order] - steps), bottom - steps[-1]) + steps
    for index, y in zip(order, spots, strict=True):
        line = chart.lines[index]
        style = {"color": line.colour, "alpha": 0.45 if line.faint else 1, "linewidth": 1 if line.faint else 1.9}
        canvas.page.plot(
            xs,
            height(values[index]),
            marker=MARKERS[index % len(MARKERS)] if len(xs) < 17 else "",
            markersize=3.2,
            **style,
        )
        canvas.page.plot([right, right + 6], [ends[index], y], color=line.colour, linewidth=0.8)
        canvas.write(right + 8, y, line.label, 9.5, color=FAINT if line.faint else INK, room=WIDTH - right - 8)
    return canvas.png()


def draw_matrix(chart: Matrix) -> bytes:
    canvas, left, top, side = Canvas(282), 48, 56, 214
    canvas.heading(chart.title, "From (down) to (across); darker is likelier")
    box = (left, left + side, top + side, top)
    canvas.page.imshow(
        chart.rows, cmap="magma_r", norm=PowerNorm(0.6, 0, 0.2), extent=box, aspect="auto", interpolation="nearest"
    )
    canvas.page.add_patch(
        Rectangle((left, top), side, side, fill=False, edgecolor=FAINT, facecolor=PAPER, linewidth=0.6)
    )
    for place, name in {
        GO: "Go",
        JAIL: "Visit",
        FREE_PARKING: "Parking",
        GO_TO_JAIL: "To jail",
        IN_JAIL: "In jail",
    }.items():
        along = (place + 0.5) * side / PLACES
        canvas.write(left - 3, top + along, name, 9, ha="right")
        canvas.write(
            left + along + 4 * (place == IN_JAIL), top - 7, name, 9, ha="right" if place == IN_JAIL else "center"
        )
    return canvas.png()
