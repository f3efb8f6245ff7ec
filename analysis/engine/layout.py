"""The one record that the compiled engine works on: the game's state first, then tables, workings and a log.

One flat record passes between compiled functions as a bare pointer, and a new game is a copy of its first bytes.
Sets of deeds are bit masks over the squares, and enums are stored as their position in their class.
"""

from dataclasses import fields
from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..board import COLOURS, DECK_SIZE, HOTEL, LARGEST_SET, MOST_PLAYERS, PLACES, Deck, Group, HouseRules
from ..position.agreement import MOST_AGREEMENTS
from .style import Style

Table: TypeAlias = Any  # A record of dtype TABLE.

BANK, POT = -1, -2  # Who can be paid, besides the seats.
NOBODY = NOWHERE = -1
GROUPS, DECKS = len(Group), len(Deck)
COLOUR_SETS = len(COLOURS)  # The colours come first among the groups.
RAILROADS = list(Group).index(Group.RAILROAD)
BUDGET_STEPS = 128
LONGEST_SCRIPT = 64
LONGEST_LOG = 1024  # A turn in which seven players sell everything and go bankrupt logs about half of this.
GOAL_LEVEL = 3  # Rents jump most at the third house, so building aims there.
ROUND_CAP = 500
SQUARE_BITS = 6


class Event(IntEnum):
    ROLL = 0
    MOVE = 1
    PAY = 2
    JAIL_CARD = 3
    FOR_SALE = 4
    BUY = 5
    BUILD = 6
    SELL = 7
    MORTGAGE = 8
    UNMORTGAGE = 9
    TRADE = 10
    BANKRUPT = 11
    CARD = 12
    RENT_ROLL = 13


class JailChoice(IntEnum):
    PAY = 1
    CARD = 2
    ROLL = 3


def _fields(kind: type, shape: tuple[int, ...], names: str) -> list[tuple[str, type, tuple[int, ...]]]:
    return [(name, kind, shape) for name in names.split()]


_SEATS, _SQUARES = (MOST_PLAYERS,), (PLACES,)
_STATE = [
    *_fields(np.int64, (), "seats alive mover turns houses hotels pot owned mortgaged received in_sets sold_out"),
    *_fields(np.int64, (), "rounds agreed"),  # `agreed` is every deed that an agreement covers.
    *_fields(np.int64, (MOST_AGREEMENTS,), "pact_terms pact_holder pact_deeds pact_amount"),
    *_fields(np.int64, _SEATS, "first_lap"),
    *_fields(np.int64, _SEATS, "playing cash square jail_turn deeds whole_sets groups_held next_look news saving_for"),
    *_fields(np.int64, (GROUPS,), "next_site top_level"),  # Where a set would be built next, and its highest level.
    *_fields(np.int64, _SEATS, "idle_until jail_choice barred keeps refused held_deed held_bid"),
    *_fields(np.int64, _SQUARES, "owner level rent"),
    *_fields(np.int64, (MOST_PLAYERS, DECKS), "jail_cards"),
    *_fields(np.int64, (DECKS, DECK_SIZE), "pile"),
    *_fields(np.int64, (DECKS,), "pile_top pile_size"),
    *_fields(np.uint64, _SEATS, "dice_stream"),
    *_fields(np.float64, _SEATS, "mood"),  # From 0 to 1, drawn for each game: see `luck.seed_game`.
    *_fields(np.uint64, (), "card_stream"),
]
_BOARD = [
    *_fields(np.int64, (), "salary jail_fine lowest_bid all_deeds"),
    *_fields(np.int64, _SQUARES, "kind group set_of price loan interest house_cost tax tax_percent"),
    *_fields(np.int64, (GROUPS,), "members"),
    *_fields(np.int64, (GROUPS, LARGEST_SET), "streets"),  # A small set repeats its last, so loops need no branch.
    *_fields(np.int64, (PLACES, HOTEL + 1), "rent_by_level"),  # For the owner of the whole set.
    *_fields(np.int64, (PLACES, LARGEST_SET + 1), "rent_by_count"),
    *_fields(np.int64, (DECKS, DECK_SIZE), "effect amount per_hotel"),
    *_fields(np.int64, (DECKS,), "jail_card"),
    *_fields(np.int64, (PLACES, DECK_SIZE), "destination"),
    ("rules", np.dtype([(field.name, np.int64) for field in fields(HouseRules) if field.type in (bool, int)]), ()),
]
_KNOWLEDGE = [  # What the simulated players know, from the chain.
    ("style", np.dtype([(field.name, np.float64, _SEATS) for field in fields(Style)]), ()),
    *_fields(np.float64, _SQUARES, "odds odds_on_loan"),  # Income for each dollar of listed rent, and over the loan.
    *_fields(np.float32, (PLACES, PLACES), "odds_ahead"),  # The same in one turn from a given place.
    *_fields(np.float64, (PLACES, GROUPS), "nearness"),  # A turn's landings on a set from a place, over the usual.
    *_fields(np.float64, (PLACES, HOTEL + 1), "house_income"),  # What the building that reaches a level adds.
    *_fields(np.float64, (COLOUR_SETS, HOTEL), "build_return"),  # The return on building up from a level.
    *_fields(np.int64, (PLACES, HOTEL + 1), "site_order"),  # Lowest for the street to build next; its square is in it.
    *_fields(np.float64, (PLACES, LARGEST_SET + 1), "bare_income one_short foothold"),  # By number owned.
    *_fields(np.float64, (), "steps_per_dollar"),
    *_fields(np.float32, (1 << COLOUR_SETS, BUDGET_STEPS), "built_income"),  # The most that a budget adds to sets.
]
_ESTATE = np.dtype([*_fields(np.float64, (), "funds income one_short footholds"), ("sets", np.int64, ())])
_WORKINGS = [  # While a trade is sought: each seat's estate, and each side's part of a shared set and the two together.
    ("estates", _ESTATE, _SEATS),
    ("part_estates", _ESTATE, (3, GROUPS)),
]
_STOCK = "spare liquid funds worth rent income expects strength before after"
_NAMED_INPUTS = np.dtype(  # compiled/evaluator/ fills them, and the weights go by their order.
    [
        *_fields(np.float32, (), "cash spare liquid worth pledged buildings held_up worth_share"),
        *_fields(np.float32, (), "rent income bare income_soon income_at_most promise rivals_rent rivals_income"),
        *_fields(np.float32, (), "strength top_rent"),
        *_fields(np.float32, (), "rent_ahead hurt_ahead ruin_ahead hurt ruin sets_ahead rivals_near rent_expected"),
        *_fields(np.float32, (), "place square first_lap in_jail jail_turn jail_card set_in_reach deeds_in_reach"),
        *_fields(
            np.float32, (), "purchase purchase_gain sellers_funds sale swap swap_gain partners_gain partners_funds"
        ),
        *_fields(np.float32, (), "swaps barred behind_richest income_lead"),
        *_fields(np.float32, (), "dealers in_deals share_dealt gain_dealt income_dealt funds_dealt near_dealt"),
        *_fields(np.float32, (), "dealt_ahead"),
        *_fields(np.float32, (), "fewness duel for_sale any_for_sale houses_out shortage jackpot pot seed double_go"),
        *_fields(np.float32, (), "no_auctions no_rent_in_jail unlimited_houses uneven_building ends_now ends_soon"),
        *_fields(np.float32, (), "ends_later reluctance"),
        *_fields(np.float32, (GROUPS,), "share"),
        *_fields(np.float32, (COLOUR_SETS,), "whole built open split"),
    ]
)
INPUTS, WIDTH, MIXINGS = _NAMED_INPUTS.itemsize // 4, 128, 2
_INPUTS = np.dtype({**(_NAMED_INPUTS.fields or {}), "vector": (np.dtype((np.float32, INPUTS)), 0)})  # type: ignore[dict-item,call-overload]
_EVALUATION = [
    ("inputs", _INPUTS, _SEATS),
    ("stock", np.dtype([("sets", np.int64, ()), *_fields(np.float64, (), _STOCK)]), _SEATS),
    *_fields(np.float32, (MOST_PLAYERS, WIDTH), "units"),
    ("sums", np.float32, (4, WIDTH)),
    ("common", np.float32, (WIDTH,)),
]
NET = np.dtype(
    [
        ("first", np.float32, (INPUTS, WIDTH)),
        *_fields(np.float32, (MIXINGS, WIDTH, WIDTH), "own table"),
        ("bias", np.float32, (MIXINGS, WIDTH)),
        *_fields(np.float32, (WIDTH,), "first_bias last"),
    ]
)
_LOG = [
    *_fields(np.int64, (), "recording logged scripted"),
    *_fields(np.int64, (LONGEST_SCRIPT, 2), "script"),  # Dice to throw before any random ones, the next one last.
    *_fields(np.int64, (LONGEST_LOG, 5), "log"),
]
TABLE = np.dtype([*_STATE, *_EVALUATION, *_BOARD, *_KNOWLEDGE, *_WORKINGS, *_LOG], align=True)
STATE = np.dtype(_STATE, align=True)
STATE_WORDS = STATE.itemsize // 8


def copy_of(tables: NDArray[np.void]) -> NDArray[np.void]:
    """As words, since numpy copies a record field by field, which is far slower."""
    return tables.view(np.int64).copy().view(tables.dtype)


def mask(squares: Any) -> int:
    return sum(1 << square for square in squares)


def squares_in(deeds: int) -> frozenset[int]:
    return frozenset(square for square in range(PLACES) if deeds >> square & 1)
