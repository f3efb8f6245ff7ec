"""Figures and phrases that several replies share."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from ...analysis.board import HOTEL, Edition, Group, HouseRules
from ...analysis.position import Player, Trade, Transfer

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


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]


def proper(name: str) -> str:
    """A name is kept in lower case, and shown with capitals."""
    return " ".join(map(sentence, name.split(" ")))


def chance(figure: Figure) -> str:
    return f"{figure.value:.1%} ±{100 * figure.margin:.1f}"


def points(figure: Figure) -> str:
    return f"{round(100 * figure.value, 1) + 0:+.1f} ±{100 * figure.margin:.1f}"


def set_name(group: Group) -> str:
    return group.label.capitalize()


def at_level(level: int) -> str:
    return {0: "no houses", HOTEL: "hotels"}.get(level) or counted(level, "house")


def slashed(levels: Iterable[int]) -> str:
    return "/".join("H" if level == HOTEL else str(level) for level in levels)


def level_words(levels: Iterable[int]) -> str:
    levels = list(levels)
    if len(set(levels)) > 1:
        return slashed(levels)
    return "a hotel" if levels == [HOTEL] else at_level(levels[0])


def label_of(edition: Edition, place: int) -> str:
    """A short name, with the square's number where several share it."""
    short = edition[place].short
    return f"{short} {place}" if sum(square.short == short for square in edition.squares) > 1 else short


def names_of(edition: Edition, sets: Sequence[Group], squares: Sequence[int], last: str = "and") -> str:
    """Squares by the sets that were named, and then by their own names."""
    own = [edition[square].short for square in squares if edition[square].group not in sets]
    names = list(dict.fromkeys([*(group.label for group in sets), *own]))
    return listed(names if len(names) < 6 else [*names[:4], f"{len(names) - 4} more"], last)


def deed_names(edition: Edition, deeds: Iterable[int]) -> str:
    return listed(edition[deed].short for deed in sorted(deeds))


def goods(edition: Edition, transfer: Transfer) -> list[str]:
    items = [edition[deed].name for deed in sorted(transfer.squares)]
    if transfer.cash:
        items.append(edition.money(transfer.cash))
    if transfer.jail_cards:
        items.append("a jail card" if transfer.jail_cards == 1 else f"{transfer.jail_cards} jail cards")
    return items


def describe_trade(edition: Edition, trade: Trade) -> str:
    return " ".join(f"{each.giver} → {each.receiver}: {' + '.join(goods(edition, each))}." for each in trade.transfers)


def holdings(edition: Edition, player: Player) -> str:
    items = []
    for group, members in edition.sets.items():
        if player.deeds >= set(members) and not player.mortgaged & set(members):
            built = f" ({level_words(map(player.level, members))})" if any(map(player.level, members)) else ""
            items.append(f"all {group.label}{built}")
        else:
            held = [deed for deed in members if deed in player.deeds]
            items += [edition[deed].short + (" (m)" if deed in player.mortgaged else "") for deed in held]
    if player.jail_cards:
        items.append(counted(player.jail_cards, "jail card"))
    return ", ".join(items) or "no deeds"


def marked(name: str, is_marked: bool) -> str:
    return f">{name}" if is_marked else name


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
        "no buying on the first lap": rules.first_lap,
        f"a limit of {counted(rules.round_limit, 'round')}": rules.round_limit > 0,
    }
    return [name for name, on in names.items() if on]
