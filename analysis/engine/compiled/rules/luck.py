"""Dice and decks. Each seat has its own stream of dice, so two alternatives give a seat the same rolls."""

import numpy as np

from ....board import DECK_SIZE
from ...layout import DECKS, NOBODY, Event, Table
from ..jit import rule, small_rule
from .ledger import log

FIRST_LOOK = 3  # Rounds within which each seat first looks for a trade.
# SplitMix64 (Steele, Lea and Flood): a counter, and a function that scrambles it.
_STRIDE = np.uint64(0x9E3779B97F4A7C15)


@small_rule
def _scramble(x: np.uint64) -> np.uint64:
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return x ^ (x >> np.uint64(31))


@small_rule
def _below(bits: np.uint64, limit: int) -> int:
    return int(np.int64(((bits & np.uint64(0xFFFFFFFF)) * np.uint64(limit)) >> np.uint64(32)))


@small_rule
def _throw(g: Table, bits: np.uint64) -> tuple[int, int]:
    if g.scripted:
        g.scripted -= 1
        return g.script[g.scripted, 0], g.script[g.scripted, 1]
    return 1 + _below(bits, 6), 1 + _below(bits >> np.uint64(32), 6)


@small_rule
def throw_dice(g: Table, seat: int) -> tuple[int, int]:
    g.dice_stream[seat] += _STRIDE
    return _throw(g, _scramble(g.dice_stream[seat]))


@rule
def throw_for_rent(g: Table, seat: int) -> int:
    """The utility card's fresh roll. It leaves the seats' streams alone, as it happens only if the deed is owned."""
    g.card_stream += _STRIDE
    one, other = _throw(g, _scramble(g.card_stream))
    log(g, Event.RENT_ROLL, seat, one, one + other, NOBODY)
    return one + other


@rule
def seed_game(g: Table, seed: int, game: int) -> None:
    stream = _scramble(_scramble(np.uint64(seed) + _STRIDE) + np.uint64(game) * _STRIDE)
    for seat in range(g.seats):
        stream += _STRIDE
        g.dice_stream[seat] = _scramble(stream)
        # Were a seat as keen in every game, one dollar could decide a deal in all of them, and the odds would jump.
        g.mood[seat] = _below(_scramble(~stream), 1000) / 1000
        g.next_look[seat] = _below(_scramble(~stream) >> np.uint64(32), FIRST_LOOK * g.seats)
    for deck in range(DECKS):
        shuffle = _scramble(stream ^ np.uint64(deck + 1))
        for card in range(1, g.pile_size[deck]):
            shuffle += _STRIDE
            other = _below(_scramble(shuffle), card + 1)
            g.pile[deck, card], g.pile[deck, other] = g.pile[deck, other], g.pile[deck, card]
    g.card_stream = _scramble(stream + _STRIDE)


@small_rule
def take_top_card(g: Table, deck: int) -> int:
    card: int = g.pile[deck, g.pile_top[deck]]
    g.pile_top[deck] = (g.pile_top[deck] + 1) % DECK_SIZE
    g.pile_size[deck] -= 1
    return card


@small_rule
def put_at_bottom(g: Table, deck: int, card: int) -> None:
    g.pile[deck, (g.pile_top[deck] + g.pile_size[deck]) % DECK_SIZE] = card
    g.pile_size[deck] += 1
