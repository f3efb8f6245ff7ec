"""What can be said of a trade or of building without playing it out."""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass

from ..board import HOTEL, Edition, Group
from ..markov import Chain, chain_for
from ..position import Player, Position, Trade, Transfer
from ..returns import Investment, holding_income, house_by_house, invest

USUAL_LEVEL = 3


@dataclass(frozen=True)
class Side:
    """One party's list prices and lone incomes, and the `sets` that its new deeds belong to, soonest repaid first."""

    name: str
    price_given: int
    price_got: int
    income_given: float
    income_got: float
    sets: tuple[Investment, ...]


@dataclass(frozen=True)
class Upshot:
    """What a trade does for one party's sets and rent. `houses` are those that its cash could put up at once."""

    gained: tuple[Group, ...]
    broken: tuple[Group, ...]
    income_before: float
    income_after: float
    houses: int
    income_built: float


def side_of(chain: Chain, trade: Trade, name: str, mortgaged: AbstractSet[int] = frozenset()) -> Side:
    edition, got = chain.edition, trade.received_by(name)
    groups = dict.fromkeys(group for deed in sorted(got) if (group := edition[deed].group))
    return Side(
        name,
        _list_price(edition, (each for each in trade.transfers if each.giver == name), mortgaged),
        _list_price(edition, (each for each in trade.transfers if each.receiver == name), mortgaged),
        holding_income(chain, trade.given_by(name) - mortgaged),
        holding_income(chain, got - mortgaged),
        tuple(sorted((invest(chain, group, USUAL_LEVEL) for group in groups), key=lambda each: each.payback)),
    )


def _list_price(edition: Edition, transfers: Iterable[Transfer], mortgaged: AbstractSet[int]) -> int:
    """A mortgaged deed counts for its price less the loan, and a jail card for the fine that it saves."""
    return sum(
        each.cash
        + each.jail_cards * edition.jail_fine
        + sum(edition[deed].price - edition[deed].loan * (deed in mortgaged) for deed in each.squares)
        for each in transfers
    )


def upshot(before: Position, trade: Trade, name: str) -> Upshot:
    after, sets = before.trade(trade), before.edition.sets
    had, has = before.whole_sets(name), after.whole_sets(name)
    gained = tuple(group for group, members in sets.items() if members in has and members not in had)
    broken = tuple(group for group, members in sets.items() if members in had and members not in has)
    added, houses = max((_affordable(after, name, group) for group in gained if group.takes_houses), default=(0.0, 0))
    return Upshot(
        gained, broken, rent_income(before, name), rent_income(after, name), houses, rent_income(after, name) + added
    )


def rent_income(position: Position, name: str) -> float:
    chain = chain_for(position.edition)
    return sum(chain.income(deed, rent) for deed in position[name].deeds if (rent := position.rent(deed)))


def _affordable(position: Position, name: str, group: Group) -> tuple[float, int]:
    """The income that the cash in hand would add on a set, and the houses that it buys."""
    edition, player = position.edition, position[name]
    lifting = sum(edition[deed].cost_to_lift for deed in player.mortgaged & set(edition.sets[group]))
    path = house_by_house(chain_for(edition), group)
    houses = min(max(sum(step.building <= player.cash - lifting for step in path) - 1, 0), position.bank_houses)
    return path[houses].income - path[0].income, houses


@dataclass(frozen=True)
class Bill:
    """What it costs to take some streets from one set of levels to another."""

    before: Mapping[int, int]
    levels: Mapping[int, int]
    houses: int
    cost: int


def bill_for_levels(edition: Edition, before: Mapping[int, int], levels: Mapping[int, int]) -> Bill:
    """Levels that have been reached already are priced from bare."""
    if all(before[street] >= level for street, level in levels.items()):
        before = dict.fromkeys(before, 0)
    added = {street: max(level - before[street], 0) for street, level in levels.items()}
    return Bill(before, levels, sum(added.values()), sum(edition[street].house_cost * n for street, n in added.items()))


def bill_for_more(edition: Edition, before: Mapping[int, int], houses: int) -> Bill:
    levels = Player("", levels=before).levels_after(before, houses)
    return bill_for_levels(edition, before, {street: min(level, HOTEL) for street, level in levels.items()})
