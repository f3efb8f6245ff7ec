"""Bars, lines, prices and the matrix."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from matplotlib.colors import PowerNorm
from matplotlib.patches import Rectangle
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike, NDArray

from ...analysis.board import FREE_PARKING, GO, GO_TO_JAIL, IN_JAIL, JAIL, PLACES
from .canvas import LETTER, WIDTH, Canvas
from .fonts import can_draw
from .kinds import Bar, Bars, Curve, Line, Lines, Matrix, PriceCurves, Score
from .palette import FAINT, GRID, INK, PAPER, seat_of

TOP = 42
MARKERS = "osD^vP<X>*"
Mark = TypeVar("Mark", Bar, Curve, Line, Score)


def named(marks: Sequence[Mark]) -> tuple[Mark, ...]:
    """A player whose name no font here can draw goes by their seat."""
    return tuple(
        mark
        if can_draw(mark.label) or (seat := seat_of(mark.colour)) is None
        else replace(mark, label=f"Seat {seat + 1}")
        for mark in marks
    )


def draw_bars(chart: Bars) -> bytes:
    chart = replace(chart, bars=named(chart.bars))
    pitch, top = 24 if len(chart.bars) < 7 else 18, TOP if chart.subtitle else TOP - 14
    canvas = Canvas(top + pitch * len(chart.bars) + 6)
    canvas.heading(chart.title, chart.subtitle)
    left = 12 + min(max(len(bar.label) for bar in chart.bars) * LETTER * 10.6, 90)
    room = WIDTH - left - 12 - max(len(bar.text) for bar in chart.bars) * LETTER * 10.6
    ends = [0, *(bar.value for bar in chart.bars)]
    scale = room / ((max(ends) - min(ends)) or 1)
    zero = left - min(ends) * scale
    for row, bar in enumerate(chart.bars):
        y, weight = top + pitch * (row + 0.5), "bold" if bar.marked else "normal"
        if bar.marked:
            canvas.page.add_patch(Rectangle((3, y - pitch / 2), WIDTH - 6, pitch, color=GRID, linewidth=0))
        canvas.write(left - 5, y, bar.label, ha="right", weight=weight, room=left - 6)
        canvas.page.add_patch(
            Rectangle((zero, y + 3 - pitch / 2), bar.value * scale, pitch - 6, color=bar.colour, linewidth=0)
        )
        canvas.write(zero + max(bar.value, 0) * scale + 4, y, bar.text, weight=weight)
    return canvas.png()


def apart(spots: ArrayLike, gap: float, last: float) -> NDArray[np.float64]:
    """Places for labels, moved apart where they would collide, and none beyond the last."""
    wanted = np.array(spots, float)
    order, steps = np.argsort(wanted, kind="stable"), gap * np.arange(len(wanted))
    wanted[order] = np.minimum(np.maximum.accumulate(wanted[order] - steps), last - steps[-1]) + steps
    return wanted


def draw_price_curves(chart: PriceCurves) -> bytes:
    chart = replace(chart, curves=named(chart.curves))
    canvas, left, top, bottom = Canvas(150), 30, 40, 132
    canvas.write(8, 12, chart.title, 11, weight="bold", room=WIDTH - 8)
    now = f"{chart.curves[0].label[:7]} now" if chart.now is not None else ""
    right = WIDTH - 14 - min(max(len(now), *(len(each.label) for each in chart.curves)) * LETTER * 10, 64)
    chances = np.array([each.chances for each in chart.curves])
    shown = [*chances.flat, *([] if chart.now is None else [chart.now])]
    ticks = MaxNLocator(3, integer=True).tick_values(100 * min(shown), max(100 * max(shown), 100 * min(shown) + 4))
    levels = np.clip(ticks, 0, 100) / 100

    def across(prices: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.interp(np.asarray(prices), [chart.prices[0], chart.prices[-1]], [left, right]))

    def height(values: ArrayLike) -> NDArray[np.float64]:
        return np.asarray(np.interp(np.asarray(values), levels[[0, -1]], [bottom, top]))

    for level in levels[levels == np.divide(ticks, 100)]:
        y = float(height(level))
        canvas.page.plot([left, right], [y, y], color=GRID, linewidth=0.7)
        canvas.write(left - 3, y, f"{level:.0%}", 9, ha="right", color=FAINT)
    prices, names, texts = zip(*chart.marks, strict=True)
    gap = 4 + LETTER * 9 * max(6, *map(len, texts))
    for price, name, text, x, spot in zip(
        prices, names, texts, across(prices), apart(across(prices), gap, WIDTH - 22), strict=True
    ):
        colour, weight = (INK, "bold") if price == prices[0] else (FAINT, "normal")
        line = "-" if price == prices[0] else ":"
        canvas.page.plot(
            [spot, x, x, spot], [top - 6, top, bottom, bottom + 4], color=colour, linewidth=0.9, linestyle=line
        )
        canvas.write(spot, top - 11, name, 9, ha="center", color=colour, weight=weight)
        canvas.write(spot, bottom + 10, text, 9, ha="center", color=colour, weight=weight)
    ends = [(each.label, each.colour, each.chances[-1]) for each in chart.curves]
    if chart.now is not None:
        canvas.page.plot([left, right], height([chart.now] * 2), color=ends[0][1], linewidth=0.9, linestyle="--")
        ends.append((now, ends[0][1], chart.now))
    for each in chart.curves:
        canvas.page.plot(across(chart.prices), height(each.chances), color=each.colour, linewidth=2)
        at_the_mark = height(np.interp(prices[0], chart.prices, each.chances))
        canvas.page.plot(across(prices[0]), at_the_mark, "o", color=each.colour, markersize=5)
    for (label, colour, end), y in zip(ends, apart(height([end for *_, end in ends]), 11, bottom), strict=True):
        canvas.page.plot([right, right + 4], [height(end), y], color=colour, linewidth=0.8)
        canvas.write(right + 6, y, label, 9.5, room=WIDTH - right - 6)
    return canvas.png()


def draw_lines(chart: Lines) -> bytes:
    chart = replace(chart, lines=named(chart.lines))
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
    # Each line is named at its end, so nothing rests on colour.
    ends = height(values[:, -1])
    for index, y in enumerate(apart(ends, 11, bottom)):
        line = chart.lines[index]
        style: dict[str, Any] = {
            "color": line.colour,
            "alpha": 0.45 if line.faint else 1,
            "linewidth": 1 if line.faint else 1.9,
        }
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
