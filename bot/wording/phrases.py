"""Figures and phrases that several replies share."""

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol

from ...analysis.board import HOTEL, Card, Edition, Effect, Group
from ...analysis.position import Agreement, Player, Terms, Trade

LEVEL_TICKS = ("0", "1", "2", "3", "4", "Hotel")
_CARDS = {
    Effect.ADVANCE: "Advance to {square}",
    Effect.BACK_TO: "Go back to {square}",
    Effect.BACK: "Go back {squares}",
    Effect.NEAREST_RAILROAD: "Nearest railroad",
    Effect.NEAREST_UTILITY: "Nearest utility",
    Effect.GO_TO_JAIL: "Go to jail",
    Effect.JAIL_FREE: "Get out of jail free",
    Effect.COLLECT: "Collect {money}",
    Effect.PAY: "Pay {money}",
    Effect.COLLECT_FROM_EACH: "Collect {money} from each player",
    Effect.PAY_EACH: "Pay each player {money}",
    Effect.REPAIRS: "Repairs, {money} a house",
    Effect.NOTHING: "Nothing happens",
}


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


def percent(chance: float) -> str:
    """Whole, but never claiming a certainty that is not one."""
    return "<1%" if 0 < chance < 0.005 else ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def points(change: float) -> str:
    """Its size alone."""
    return counted(whole, "point") if (whole := round(100 * abs(change))) else "under a point"


def signed_points(figure: Figure) -> str:
    return f"{round(100 * figure.value, 1) + 0:+.1f} ±{100 * figure.margin:.1f}"


def set_name(group: Group) -> str:
    return group.label.capitalize()


def the_sets(groups: Iterable[Group]) -> str:
    names = listed(f"{group.label}s" if group.takes_houses else group.label for group in groups)
    return f"the {names}" if names else ""


def at_level(level: int) -> str:
    return {0: "no houses", HOTEL: "hotels"}.get(level) or counted(level, "house")


def level_words(levels: Iterable[int]) -> str:
    """What stands on each of some streets: "3 houses", "3/3/2 houses", or "1 hotel, 4 houses on the others"."""
    levels = list(levels)
    if len(set(levels)) == 1:
        return "a hotel" if levels == [HOTEL] else at_level(levels[0])
    if hotels := levels.count(HOTEL):
        rest = [level for level in levels if level < HOTEL]
        return f"{counted(hotels, 'hotel')}, {level_words(rest)} on the other{'s' if len(rest) > 1 else ''}"
    return f"{(' and ' if len(levels) == 2 else '/').join(map(str, levels))} houses"  # "3/4" would be a fraction.


def buildings(levels: Iterable[int]) -> str:
    """The same for a whole set, where "3 houses" alone could be taken for the total."""
    levels = list(levels)
    return level_words(levels) + (" each" if len(set(levels)) == 1 and 0 < levels[0] < HOTEL else "")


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


def promise(edition: Edition, agreement: Agreement) -> str:
    groups = list(dict.fromkeys(group for deed in sorted(agreement.deeds) if (group := edition[deed].group)))
    are_sets = all(agreement.deeds >= set(edition.sets[group]) for group in groups) and len(groups) < 4
    deeds = deed_names(edition, agreement.deeds) if len(agreement.deeds) < 5 else counted(len(agreement.deeds), "deed")
    terms = {Terms.IMMUNITY: "immunity", Terms.SHARE: f"{agreement.amount}% of the rent"}
    words = terms.get(agreement.terms, counted(agreement.amount, "free landing"))
    return f"{words} on {the_sets(groups) if are_sets else deeds}"


def goods(edition: Edition, trade: Trade, giver: str, receiver: str) -> list[str]:
    transfer, agreements = trade.between(giver, receiver)
    whole = [group for group, members in edition.sets.items() if transfer.squares >= set(members) and len(members) > 2]
    items = [the_sets([group]).removeprefix("the ") for group in whole]
    items += [edition[deed].short for deed in sorted(transfer.squares) if edition[deed].group not in whole]
    if transfer.cash:
        items.append(edition.money(transfer.cash))
    if transfer.jail_cards:
        items.append("a jail card" if transfer.jail_cards == 1 else f"{transfer.jail_cards} jail cards")
    return items + [promise(edition, each) for each in agreements]


def describe_trade(edition: Edition, trade: Trade, me: str) -> str:
    names = {name: "You" if name == me else proper(name) for name in trade.parties}
    return " ".join(f"{names[a]} → {names[b]}: {' + '.join(goods(edition, trade, a, b))}." for a, b in trade.sides)


def offer_words(edition: Edition, trade: Trade, maker: str, called: Callable[[str], str] = proper) -> str:
    """What follows "Sam offered": "Baltic and $50 to Jo, for Reading"."""
    if len(trade.parties) > 2:
        legs = (f"{listed(goods(edition, trade, a, b))} from {called(a)} to {called(b)}" for a, b in trade.sides)
        return f"a deal: {'; '.join(legs)}"
    (other,) = set(trade.parties) - {maker}
    given, got = (listed(goods(edition, trade, *sides)) or "nothing" for sides in ((maker, other), (other, maker)))
    return f"{given} to {called(other)}, for {got}"


def card_words(edition: Edition, card: Card) -> str:
    square = edition[card.target].short
    return _CARDS[card.effect].format(square=square, squares=card.amount, money=edition.money(card.amount))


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
