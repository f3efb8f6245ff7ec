"""A whole game in one picture, made to be shared."""

from collections.abc import Sequence

import numpy as np
from matplotlib.patches import Circle, Rectangle

from .canvas import LETTER, WIDTH, Canvas
from .graphs import apart, named
from .kinds import Saga, Score
from .palette import FAINT, GRID, INK

LEFT, TOP, BOTTOM, ROW = 32, 50, 160, 15
NAMES, COLUMN = 72, 96  # Widths, in the scores.


def draw_saga(chart: Saga) -> bytes:
    scores_top = BOTTOM + 32 + ROW * len(chart.flags)
    canvas = Canvas(scores_top + ROW * len(chart.scores) + 8)
    canvas.write(8, 16, chart.title, 16, weight="bold", room=WIDTH - 96)
    canvas.write(WIDTH - 8, 17, "Chance to win", 9.5, ha="right", color=FAINT)
    across = _draw_graph(canvas, chart)
    spots = apart([across[point] for point, _ in chart.flags], 15, WIDTH - 12) if chart.flags else ()
    for number, ((point, label), spot) in enumerate(zip(chart.flags, spots, strict=True), 1):
        canvas.page.plot([spot, *[across[point]] * 2], [TOP - 8, TOP, BOTTOM], color=INK, linewidth=0.7, linestyle=":")
        for x, y in ((spot, TOP - 12), (15, BOTTOM + 2 + ROW * number)):
            canvas.page.add_patch(Circle((x, y), 6.3, color=INK, linewidth=0, zorder=2.5))
            canvas.write(x, y + 0.5, str(number), 9, ha="center", color="white", weight="bold")
        canvas.write(26, BOTTOM + 2.5 + ROW * number, label, 10.5, room=WIDTH - 30)
    _draw_scores(canvas, named(chart.scores), scores_top)
    return canvas.png()


def _draw_graph(canvas: Canvas, chart: Saga) -> np.ndarray:
    """Returns how far across each point is."""
    lines = named(chart.lines)
    right = WIDTH - 12 - min(max(len(line.label) for line in lines) * LETTER * 10, 60)
    heights = np.interp([line.values for line in lines], [0, 100], [BOTTOM, TOP])
    across = np.linspace(LEFT + 2, right, heights.shape[1])
    for level in (0, 50, 100):
        y = float(np.interp(level, [0, 100], [BOTTOM, TOP]))
        canvas.page.plot([LEFT, right], [y, y], color=GRID, linewidth=0.7)
        canvas.write(LEFT - 2, y, f"{level}%", 8.5, ha="right", color=FAINT)
    for line, height, y in zip(lines, heights, apart(heights[:, -1], 11, BOTTOM), strict=True):
        canvas.page.plot(across, height, color=line.colour, linewidth=1.3, solid_joinstyle="round")
        canvas.write(right + 5, y, line.label, 9.5, color=line.colour, weight="bold", room=WIDTH - right - 5)
    return across


def _draw_scores(canvas: Canvas, scores: Sequence[Score], top: float) -> None:
    scale = (COLUMN / 2 - 6) / max(20, *(abs(figure) for each in scores for figure in (each.luck, each.skill)))
    for column, heading in enumerate(("Luck", "Skill")):
        zero = NAMES + COLUMN * (column + 0.5)
        canvas.write(zero, top - 8, heading, 10, ha="center", weight="bold")
        canvas.page.plot([zero, zero], [top, top + ROW * len(scores)], color=FAINT, linewidth=0.7)
        for row, score in enumerate(scores):
            figure, y = round((score.luck, score.skill)[column]), top + ROW * (row + 0.5)
            canvas.page.add_patch(Rectangle((zero, y - 5), figure * scale, 10, color=score.colour, linewidth=0))
            text, side = f"{figure:+}".replace("-", "−") if figure else "0", 1 if figure < 0 else -1
            canvas.write(zero + 4 * side, y + 0.5, text, 10, ha="left" if figure < 0 else "right")
    for row, score in enumerate(scores):
        canvas.write(8, top + ROW * (row + 0.5), score.label, 10.5, color=score.colour, weight="bold", room=NAMES - 6)
