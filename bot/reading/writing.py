"""Typed values as text that reads back as the same values."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet

from ...analysis.board import HOTEL, JAIL, Edition
from ...analysis.position import Player, Position, Trade, Transfer


def slashed(levels: Iterable[int]) -> str:
    return "/".join("H" if level == HOTEL else str(level) for level in levels)


def level_words(levels: Iterable[int]) -> str:
    levels = list(levels)
    if len(set(levels)) > 1:
        return slashed(levels)
    hotels = "hotels" if len(levels) > 1 else "hotel"
    return {0: "no houses", 1: "1 house", HOTEL: hotels}.get(levels[0], f"{levels[0]} houses")


def deed_names(edition: Edition, deeds: Iterable[int]) -> str:
    return " + ".join(edition[deed].name for deed in sorted(deeds))


def square_words(edition: Edition, index: int) -> str:
    """A name, unless several squares share it."""
    name = edition[index].name
    return name if index != JAIL and sum(name == square.name for square in edition.squares) <= 1 else f"square {index}"


def write_goods(edition: Edition, transfer: Transfer, currency: str, mortgaged: AbstractSet[int] = frozenset()) -> str:
    goods = [edition[deed].name + " (m)" * (deed in mortgaged) for deed in sorted(transfer.squares)]
    goods += [f"{currency}{transfer.cash:,}"] if transfer.cash else []
    goods += {0: [], 1: ["a jail card"]}.get(transfer.jail_cards, [f"{transfer.jail_cards} jail cards"])
    return " + ".join(goods)


def write_trade(edition: Edition, trade: Trade, mortgaged: AbstractSet[int] = frozenset()) -> str:
    currency = edition.currency if edition.currency in "$£€" else "$"
    return ", ".join(
        f"{t.giver} gives {write_goods(edition, t, currency, mortgaged)} to {t.receiver}" for t in trade.transfers
    )


def describe_trade(edition: Edition, trade: Trade) -> str:
    return " ".join(f"{t.giver} → {t.receiver}: {write_goods(edition, t, edition.currency)}." for t in trade.transfers)


def write_deeds(edition: Edition, player: Player) -> list[str]:
    items = []
    for group, members in edition.sets.items():
        if any(map(player.level, members)):
            items.append(f"{group.label}s {level_words(map(player.level, members))}")
        else:
            items += [
                edition[deed].name + " (m)" * (deed in player.mortgaged) for deed in members if deed in player.deeds
            ]
    return items + [f"{player.jail_cards} goojf"] * bool(player.jail_cards)


def write_place(edition: Edition, player: Player) -> str:
    if player.in_jail:
        return f"in jail, turn {player.jail_turn}"
    return "just visiting" if player.square == JAIL else f"at {square_words(edition, player.square)}"


def write_position(position: Position) -> str:
    entries = [
        ", ".join(
            [
                f"{player.name}: ${player.cash}",
                write_place(position.edition, player),
                *write_deeds(position.edition, player),
            ]
        )
        for player in position.players
    ]
    entries += [f"{position.names[position.turn]} to move"] * bool(position.turn)
    return "; ".join(entries + [f"pot {position.pot}"] * bool(position.pot))


def write_changes(before: Position, after: Position, name: str) -> str:
    """One player's sales, mortgages and building, as an update. What raises cash comes before what spends it."""
    old, new, edition = before[name], after[name], before.edition
    change = {deed: new.level(deed) - old.level(deed) for deed in sorted(old.deeds)}
    parts = [f"sold {-n} h on {edition[deed].name}" for deed, n in change.items() if n < 0]
    parts += [f"mortgaged {edition[deed].name}" for deed in sorted(new.mortgaged - old.mortgaged)]
    parts += [f"unmortgaged {edition[deed].name}" for deed in sorted(old.mortgaged - new.mortgaged)]
    parts += [f"built {n} h on {edition[deed].name}" for deed, n in change.items() if n > 0]
    return f"{name} " + ", ".join(parts)
