"""An edition, and what the chain knows about it, laid out for the compiled engine."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..board import (
    COLOURS,
    HOTEL,
    LARGEST_SET,
    LOWEST_BID,
    MEAN_ROLL,
    PLACES,
    Deck,
    Edition,
    Effect,
    Group,
    Kind,
    Square,
)
from ..markov import Chain, chain_for, landings_in_a_turn
from ..returns import house_by_house, invest
from .layout import BUDGET_STEPS, COLOUR_SETS, GOAL_LEVEL, NOWHERE, SQUARE_BITS, TABLE, Table, mask

STANDARD_SALARY = 200
MIDDLING_BUDGET = 4.5  # In salaries.


@lru_cache(maxsize=16)
def blank_table(edition: Edition) -> NDArray[np.void]:
    """A one-record array with no players yet. Copy it before use."""
    tables = np.zeros(1, TABLE)
    table, chain = tables[0], chain_for(edition)
    table["salary"], table["jail_fine"] = edition.salary, edition.jail_fine
    table["lowest_bid"], table["all_deeds"] = LOWEST_BID, mask(edition.deeds)
    table["members"] = [mask(members) for members in edition.sets.values()]
    table["streets"] = [(members + members[-1:] * LARGEST_SET)[:LARGEST_SET] for members in edition.sets.values()]
    for square in edition.squares:
        _lay_square(table, edition, square)
    for number, deck in enumerate(Deck):
        cards = edition.deck(deck)
        table["effect"][number] = [list(Effect).index(card.effect) for card in cards]
        table["amount"][number] = [card.amount for card in cards]
        table["per_hotel"][number] = [card.per_hotel for card in cards]
        table["jail_card"][number] = next((n for n, c in enumerate(cards) if c.effect is Effect.JAIL_FREE), NOWHERE)
    _lay_odds(table, chain)
    _lay_building(table, chain)
    return tables


def _lay_square(table: Table, edition: Edition, square: Square) -> None:
    index, members = square.index, edition.set_of(square.index)
    table["kind"][index] = list(Kind).index(square.kind)
    table["group"][index] = list(Group).index(square.group) if square.group else NOWHERE
    table["set_of"][index] = mask(members)
    for figure in ("price", "loan", "interest", "house_cost", "tax", "tax_percent"):
        table[figure][index] = getattr(square, figure)
    for owned in range(1, len(members) + 1):
        table["rent_by_count"][index, owned] = square.rent(owned, whole_set=owned == len(members))
    if square.house_cost:
        table["rent_by_level"][index] = [square.rent(level=level, whole_set=True) for level in range(HOTEL + 1)]
    for number, card in enumerate(edition.cards_at(index)):
        table["destination"][index, number] = edition.destination(card, index) if card.moves else NOWHERE


def _lay_odds(table: Table, chain: Chain) -> None:
    ahead = landings_in_a_turn(chain)
    for deed in chain.edition.deeds:
        table["odds"][deed] = chain.income(deed, 1) - chain.income(deed, 0)
        table["odds_ahead"][:, deed] = ahead[:, deed] * (MEAN_ROLL if chain.edition[deed].kind is Kind.UTILITY else 1)
    for number, members in enumerate(map(list, chain.edition.sets.values())):
        table["nearness"][:, number] = ahead[:, members].sum(axis=1) / chain.per_turn[members].sum()
    table["house_income"][:, 1:] = np.diff(table["rent_by_level"]) * table["odds"][:, None]
    table["bare_income"] = table["rent_by_count"] * table["odds"][:, None]
    table["odds_on_loan"] = table["odds"] / np.maximum(table["loan"], 1)
    for level in range(HOTEL + 1):
        rank = np.argsort(np.argsort(-table["house_income"][:, min(level + 1, HOTEL)]))
        table["site_order"][:, level] = (level * PLACES + rank) << SQUARE_BITS | np.arange(PLACES)


def _lay_building(table: Table, chain: Chain) -> None:
    table["steps_per_dollar"] = 4 / chain.edition.salary
    budgets = np.arange(BUDGET_STEPS) / table["steps_per_dollar"]
    alone = []
    for number, group in enumerate(COLOURS):
        levels = [invest(chain, group, level) for level in range(HOTEL + 1)]
        for level, now in enumerate(levels[:-1]):
            goal = levels[max(level + 1, GOAL_LEVEL)]
            table["build_return"][number, level] = (goal.income - now.income) / (goal.cost - now.cost)
        path = house_by_house(chain, group)
        alone.append(np.interp(budgets, [s.building for s in path], [s.income - path[0].income for s in path]))
        promise = np.interp(MIDDLING_BUDGET * chain.edition.salary, budgets, alone[-1])
        streets = list(chain.edition.sets[group])
        for owned in range(1, len(streets)):
            table["one_short" if owned == len(streets) - 1 else "foothold"][streets, owned] = promise / owned
    # A knapsack over the sets: the best split of each budget between one set and the rest.
    rest_of_budget = np.subtract.outer(np.arange(BUDGET_STEPS), np.arange(BUDGET_STEPS))
    for sets in range(1, 1 << COLOUR_SETS):
        last = sets.bit_length() - 1
        splits = table["built_income"][sets ^ (1 << last)][rest_of_budget] + alone[last]
        table["built_income"][sets] = np.where(rest_of_budget >= 0, splits, 0).max(axis=1)
