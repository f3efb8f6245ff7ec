"""Pictures. Commands describe a chart with a small frozen value, and it is drawn only if someone will see it."""

from functools import lru_cache

from ..reply import Chart, Picture
from .kinds import Bar, Bars, Curve, GameBoard, HeatMap, Line, Lines, Matrix, PriceCurves, Spread
from .palette import NEUTRAL, SET_COLOURS, player_colour, square_colour

__all__ = [
    "NEUTRAL",
    "SET_COLOURS",
    "Bar",
    "Bars",
    "Curve",
    "GameBoard",
    "HeatMap",
    "Line",
    "Lines",
    "Matrix",
    "PriceCurves",
    "Spread",
    "player_colour",
    "render",
    "square_colour",
]


@lru_cache(maxsize=128)
def render(chart: Chart) -> Picture:
    from . import boards, game_board, graphs  # matplotlib takes half a second to load.

    match chart:
        case Bars():
            content = graphs.draw_bars(chart)
        case Lines():
            content = graphs.draw_lines(chart)
        case PriceCurves():
            content = graphs.draw_price_curves(chart)
        case Matrix():
            content = graphs.draw_matrix(chart)
        case HeatMap():
            content = boards.draw_heat_map(chart)
        case GameBoard():
            content = game_board.draw_game(chart)
        case Spread():
            return Picture("gif", boards.draw_spread(chart), chart.alt)
        case _:
            raise TypeError(f"There is no drawing for {type(chart).__name__}.")
    return Picture("png", content, chart.alt)
