"""What each kind of chart shows, and its alt text."""

from dataclasses import dataclass

from ...analysis.board import Edition
from ...analysis.position import Position


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    colour: str
    marked: bool = False


@dataclass(frozen=True)
class Bars:
    title: str
    subtitle: str
    bars: tuple[Bar, ...]

    @property
    def alt(self) -> str:
        return f"Bar chart. {', '.join(filter(None, [self.title, self.subtitle]))}: " + ", ".join(
            f"{b.label} {b.text}" for b in self.bars
        )


@dataclass(frozen=True)
class Line:
    label: str
    values: tuple[float, ...]
    colour: str
    faint: bool = False


@dataclass(frozen=True)
class Lines:
    """`ticks` label the points along the bottom."""

    title: str
    subtitle: str
    ticks: tuple[str, ...]
    axis: str
    lines: tuple[Line, ...]

    @property
    def alt(self) -> str:
        ends = ", ".join(f"{line.label} from {line.values[0]:.1f} to {line.values[-1]:.1f}" for line in self.lines)
        return f"Line chart. {self.title}, {self.subtitle}: {ends}"


@dataclass(frozen=True)
class Curve:
    label: str
    chances: tuple[float, ...]
    colour: str


@dataclass(frozen=True)
class PriceCurves:
    """Each curve has a chance for each price. A mark is a price, its name and its text. The first is in question.

    `now` is the first curve's chance as things stand.
    """

    title: str
    prices: tuple[int, ...]
    curves: tuple[Curve, ...]
    marks: tuple[tuple[int, str, str], ...]
    now: float | None = None

    @property
    def alt(self) -> str:
        ends = ", ".join(f"{each.label} from {each.chances[0]:.0%} to {each.chances[-1]:.0%}" for each in self.curves)
        marks = ", ".join(f"{name} {text}" for _, name, text in self.marks)
        return f"Line chart. {self.title}, from the lowest price to the highest: {ends}. Marked: {marks}."


@dataclass(frozen=True)
class HeatMap:
    """A value for each of the 41 places, shown as a percentage. `signed` values are gains and losses."""

    title: str
    subtitle: str
    edition: Edition
    values: tuple[float, ...]
    marked: frozenset[int] = frozenset()
    signed: bool = False

    @property
    def leaders(self) -> list[int]:
        return sorted(range(len(self.values)), key=lambda place: -round(abs(self.values[place]), 12))[:6]

    @property
    def alt(self) -> str:
        top = ", ".join(f"{self.edition[place].name} {self.values[place]:.1%}" for place in self.leaders)
        return f"The board as a heat map. {self.title}, {self.subtitle}. Largest: {top}"


@dataclass(frozen=True)
class Spread:
    """The odds spreading round the board: a caption and 41 values for each frame."""

    title: str
    edition: Edition
    frames: tuple[tuple[str, tuple[float, ...]], ...]
    marked: frozenset[int] = frozenset()

    @property
    def alt(self) -> str:
        return f"Animated heat map of the board. {self.title}, from {self.frames[0][0]} to {self.frames[-1][0]}."


@dataclass(frozen=True)
class Matrix:
    title: str
    rows: tuple[tuple[float, ...], ...]

    @property
    def alt(self) -> str:
        return f"{self.title}: a grid of the chance of going from each square to each other in one roll."


@dataclass(frozen=True)
class GameBoard:
    """`dice` are the last thrown, or their total alone."""

    position: Position
    dice: tuple[int, ...] = ()
    winner: str | None = None

    @property
    def alt(self) -> str:
        edition = self.position.edition
        return "The board. " + " ".join(
            f"{player.name}: {edition.money(player.cash)}, {len(player.deeds)} deeds, at {edition[player.square].name}."
            for player in self.position.players
        )


@dataclass(frozen=True)
class Score:
    label: str
    luck: float
    skill: float
    colour: str


@dataclass(frozen=True)
class Saga:
    """A game: each player's chance through it, its turning points with their labels, and the scores, in points."""

    title: str
    lines: tuple[Line, ...]
    flags: tuple[tuple[int, str], ...]
    scores: tuple[Score, ...]

    @property
    def alt(self) -> str:
        scores = "; ".join(f"{each.label} luck {each.luck:+.0f}, skill {each.skill:+.0f}" for each in self.scores)
        return ". ".join([self.title, "A graph of everyone's chance to win", *(text for _, text in self.flags), scores])
