"""A live game at one moment, and the buttons that change it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from ...analysis.board import HOTEL
from ...analysis.play import Event, Live, is_legal, next_events
from ...analysis.play import events as e
from ...analysis.position import Position
from ..reading.exact.writer import Writer, writer_for
from ..reading.scope import Sheet
from ..reply import Button, Press
from .phrases import buildings, set_name
from .view import View


@dataclass(frozen=True)
class Scene:
    """`revision` is the log's, and `began` that at which this game did."""

    sheet: Sheet
    live: Live
    revision: int
    began: int

    @property
    def position(self) -> Position:
        return self.sheet.position

    @property
    def view(self) -> View:
        """Everyone reads the same message, so only the terminal's player is "you"."""
        return View(self.position, "me")

    @property
    def writer(self) -> Writer:
        return writer_for(self.position.edition, self.position.names)

    @property
    def free_seats(self) -> list[str]:
        return self.sheet.free_seats(self.live.bots)

    @cached_property
    def open_to(self) -> list[Event]:
        """What the rules allow next."""
        return next_events(self.live.game)

    def step(self, label: str, line: str, *, menu: str = "", row: int = 1) -> Button:
        """A button for this moment alone, so that a second press changes nothing."""
        return Button(label, line, Press.TAP, self.revision, self.began, menu, row=row)

    def anytime(self, label: str, line: str, *, menu: str = "", row: int = 1, ticked: bool | None = None) -> Button:
        """One that still works after someone else has moved."""
        return Button(label, line, Press.TAP, None, self.began, menu, ticked, row)

    def written(self, *events: Event) -> str:
        return "; ".join(map(self.writer.event, events))

    def line(self, plain: str, event: Event) -> str:
        """The plain line, unless a name at this table could be mistaken for one of its words."""
        return f"/game {self.written(event) if self.writer.escaped else plain}"

    def works(self, name: str, *, selling: bool = False) -> Iterator[tuple[str, e.Built | e.Sold]]:
        """What a player could build or sell now, each with its label: one building, and then whole rounds."""
        player, edition = self.position[name], self.position.edition
        for streets in self.position.whole_sets(name):
            group, cost = edition[streets[0]].group, edition[streets[0]].house_cost
            if not (group and cost):
                continue
            options, step = {}, -1 if selling else 1
            for street in streets if selling else reversed(streets):
                what = "Hotel" if player.level(street) + (not selling) == HOTEL else "House"
                options[f"{what} on {edition[street].short}"] = {street: player.level(street) + step}
            for level in range(HOTEL + 1)[::step]:
                levels = {each: level for each in streets if (level - player.level(each)) * step > 0}
                if len(levels) > 1 or any(abs(level - player.level(each)) > 1 for each in levels):
                    options[f"{set_name(group)} to {buildings([level] * len(streets))}"] = levels
            for label, levels in options.items():
                event = e.Sold(name, levels) if selling else e.Built(name, levels)
                if min(levels.values()) >= 0 and is_legal(self.live.game, event):
                    count = sum(abs(level - player.level(street)) for street, level in levels.items())
                    price = f"+{edition.money(count * cost // 2)}" if selling else edition.money(count * cost)
                    yield f"{label}, {price}", event
