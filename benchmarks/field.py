"""The arena's opponents, and matches between styles."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from monopoly_advisor.analysis.board import load_edition
from monopoly_advisor.analysis.engine import Dealing, Scenario, Simulator, Style
from monopoly_advisor.analysis.position import Player, Position

SEATS = ("hat", "dog", "car", "boot")
FRESH = Position(load_edition(), [Player(name) for name in SEATS])
NEVER = 1e9

# All three raise cash as sensibly as the tuned player does.
FIELD = {
    # Buys everything, keeps $200, builds the cheapest house first, and swaps set for set within $50 of list price.
    "casual": Style(
        reserve=200, caution=0, dread=0, bid=1, bid_to_block=1, bid_for_set=1, thrift=0, leverage=0,
        cheapest_first=True, shopping=0, waiting=0, hoard=-1, jail_fear=NEVER, dealing=Dealing.SET_FOR_SET, edge=-0.25,
    ),
    # Values a deed at list price, twice that to block and 2.5 times to complete, and keeps no reserve.
    "set hunter": Style(
        reserve=0, caution=0, dread=0, bid=1, bid_to_block=2, bid_for_set=2.5, thrift=0, leverage=1,
        shopping=0, waiting=0, hoard=-1, jail_fear=NEVER, dealing=Dealing.BY_PRICE, edge=0,
    ),
    # Keeps a reserve that grows with the worst rent, bids a little over list, and gives no set without getting one.
    "careful": Style(
        reserve=100, caution=0, dread=0.4, bid=1.1, bid_to_block=1.2, bid_for_set=1.3, thrift=0.5, leverage=0,
        shopping=0, waiting=0, hoard=-1, jail_fear=15, dealing=Dealing.GUARDED, edge=0,
    ),
}  # fmt: skip


def seated(styles: Sequence[Style], rotation: int = 0) -> Scenario:
    """A fresh game with the first style in seat number `rotation`, and the others following it."""
    return Scenario(FRESH, styles={SEATS[(rotation + n) % len(SEATS)]: style for n, style in enumerate(styles)})


def match(style: Style, rival: Style, games: range, simulator: Simulator) -> NDArray[np.float64]:
    """A 1 for each game that `style` wins against three of `rival`, taking each seat for a quarter of them."""
    share = len(games) // len(SEATS)
    wins = []
    for rotation, name in enumerate(SEATS):
        (outcomes,) = simulator.play(
            [seated([style, rival, rival, rival], rotation)], games[rotation * share :][:share]
        )
        wins.append(outcomes.wins(name))
    return np.concatenate(wins)
