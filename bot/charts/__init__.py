"""Pictures. Commands describe a chart with a small frozen value, and it is drawn only if someone will see it."""

import json
import zlib
from collections import OrderedDict
from functools import cache

from pydantic import TypeAdapter

from ..reply import Chart, Picture
from .kinds import Bar, Bars, Curve, GameBoard, HeatMap, Line, Lines, Matrix, PriceCurves, Saga, Score, Spread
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
    "Saga",
    "Score",
    "Spread",
    "describe",
    "drawn",
    "player_colour",
    "render",
    "revive",
    "square_colour",
]


MOST_KEPT = 128
_KINDS = {kind.__name__: kind for kind in (Bars, Lines, PriceCurves, Matrix, HeatMap, Spread, Saga)}
_drawn: OrderedDict[Chart, Picture] = OrderedDict()


def drawn(chart: Chart) -> Picture | None:
    """At once, if it has been drawn lately."""
    return _drawn.get(chart)


def render(chart: Chart) -> Picture:
    """Only one thread may draw. A game's board is seldom wanted twice, and would push out what is."""
    picture = drawn(chart) or _draw(chart)
    if not isinstance(chart, GameBoard):
        _drawn[chart] = picture
        if len(_drawn) > MOST_KEPT:
            _drawn.popitem(last=False)
    return picture


def describe(chart: Chart) -> bytes | None:
    """What `revive` needs, which is far smaller than the picture."""
    if (name := type(chart).__name__) not in _KINDS:
        return None
    return zlib.compress(json.dumps([name, _adapter(name).dump_python(chart, mode="json")]).encode())


def revive(described: bytes) -> Chart:
    name, fields = json.loads(zlib.decompress(described))
    return _adapter(name).validate_python(fields)


@cache
def _adapter(name: str) -> TypeAdapter[Chart]:
    return TypeAdapter(_KINDS[name])


def _draw(chart: Chart) -> Picture:
    from . import boards, game_board, graphs, saga  # matplotlib takes half a second to load.

    match chart:
        case Bars():
            content = graphs.draw_bars(chart)
        case Lines():
            content = graphs.draw_lines(chart)
        case PriceCurves():
            content = graphs.draw_price_curves(chart)
        case Saga():
            content = saga.draw_saga(chart)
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
