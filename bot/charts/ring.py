"""The ring of squares that every picture of the board shares."""

from typing import NamedTuple

from matplotlib.patches import Rectangle

from ...analysis.board import GO_TO_JAIL, IN_JAIL, JAIL, Edition, Kind
from .canvas import WIDTH
from .fonts import can_draw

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


def strip(square: int, depth: float, start: float, end: float) -> Box:
    """Part of a square, from so far out from the ring's inner edge to so far. Go is at the bottom right."""
    side, along = divmod(square, 10)
    inner, step = WIDTH - depth, (WIDTH - 2 * depth) / 9
    return Box(inner - along * step, inner + start, step if along else depth, end - start).turned(side)


def tag(edition: Edition, place: int) -> str:
    """Three letters or so: all that a square has room for."""
    square = edition[place]
    if not square.group:
        return {JAIL: "Visit", GO_TO_JAIL: "To jail", IN_JAIL: "In jail"}.get(place) or _TAGS[square.kind]
    if not can_draw(square.short):
        return "RR" if square.kind is Kind.RAILROAD else str(place)
    words = square.short.replace(".", " ").replace("-", " ").split() or [square.short]
    if square.kind is Kind.RAILROAD and "&" not in square.short:
        return "RR"
    skip = len(words) > 1 and words[0].lower() in ("st", "n", "la", "pl", "r", "m", "the")
    return "NY" if words == ["New", "York"] else words[skip][:3]
