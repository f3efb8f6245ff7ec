"""Figures and phrases that several replies share."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from ...analysis.board import HOTEL, PLACES, Edition, Group, HouseRules
from ...analysis.markov import JailPolicy, Odds
from ..reading.reader import Reader
from ..reading.variants import Variant
from ..reply import Button, Press

LEVEL_TICKS = ("0", "1", "2", "3", "4", "Hotel")


class Figure(Protocol):
    @property
    def value(self) -> float: ...
    @property
    def margin(self) -> float: ...


def listed(items: Iterable[str], last: str = "and") -> str:
    items = list(items)
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number % 100 < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def chance(figure: Figure) -> str:
    return f"{figure.value:.1%} ±{100 * figure.margin:.1f}"


def points(figure: Figure) -> str:
    return f"{round(100 * figure.value, 1) + 0:+.1f} ±{100 * figure.margin:.1f}"


def set_name(group: Group) -> str:
    return group.label.capitalize()


def at_level(level: int) -> str:
    return {0: "no houses", HOTEL: "hotels"}.get(level) or counted(level, "house")


def label_of(edition: Edition, place: int) -> str:
    """A short name, with the square's number where several share it."""
    short = edition[place].short
    return f"{short} {place}" if sum(square.short == short for square in edition.squares) > 1 else short


def names_of(edition: Edition, sets: Sequence[Group], squares: Sequence[int], last: str = "and") -> str:
    """Squares by the sets that were named, and then by their own names."""
    own = [edition[square].short for square in squares if edition[square].group not in sets]
    names = list(dict.fromkeys([*(group.label for group in sets), *own]))
    return listed(names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"], last)


def marked(name: str, is_marked: bool) -> str:
    return f">{name}" if is_marked else name


def squares_data(edition: Edition, odds: Odds) -> list[dict[str, Any]]:
    return [{"index": place, "name": edition[place].name, "probability": float(odds[place])} for place in range(PLACES)]


def board_notes(reader: Reader, variant: Variant) -> list[str]:
    policy = "staying in jail" if variant.policy is JailPolicy.STAY else "leaving jail at once"
    return [
        *reader.all_notes(),
        f"Exact, on the {', '.join([f'{variant.edition.title} board', policy, *variant.changes])}.",
    ]


def line_for(command: str, variant: Variant, *parts: str, policy: JailPolicy | None = None) -> str:
    """A line that asks about the same board, whatever the channel's has become."""
    edition = [] if variant.edition.code == "custom" else [f"{variant.edition.code} board"]
    jail = "stay in jail" if (policy or variant.policy) is JailPolicy.STAY else "leave jail"
    return f"/{command} " + ", ".join(filter(None, [*parts, *variant.changes, jail, *edition]))


def policy_button(command: str, variant: Variant, *parts: str) -> Button:
    stays = variant.policy is JailPolicy.STAY
    line = line_for(command, variant, *parts, policy=JailPolicy.LEAVE if stays else JailPolicy.STAY)
    return Button("Leave jail" if stays else "Stay in jail", line, Press.REPLACE)


def level_buttons(command: str, variant: Variant, level: int | None, *parts: str) -> list[Button]:
    return [
        Button(at_level(each).capitalize(), line_for(command, variant, *parts, at_level(each)), Press.REPLACE)
        for each in range(HOTEL + 1)
        if each != level
    ]


def house_rules(edition: Edition, rules: HouseRules) -> Sequence[str]:
    seed = f" from {edition.money(rules.jackpot_seed)}" if rules.jackpot_seed else ""
    names = {
        f"Free Parking jackpot{seed}": rules.jackpot,
        "double Go": rules.double_go,
        "no auctions": rules.no_auctions,
        "no rent in jail": rules.no_rent_in_jail,
        "unlimited houses": rules.unlimited_houses,
        "uneven building": rules.uneven_building,
        f"starting cash {edition.money(rules.starting_cash)}": rules.starting_cash != HouseRules().starting_cash,
    }
    return [name for name, on in names.items() if on]
