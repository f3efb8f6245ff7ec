"""What Python calls. Importing this module compiles the engine, or loads it from the cache."""

from typing import Any

import numba

from ..cache import cache_folder
from ..layout import GROUPS, STATE_WORDS, TABLE, Table
from .jit import entry_point, rule
from .players.appraisal import estate_of, strength
from .players.bidding import most_to_pay
from .players.building import develop
from .players.cash import raise_cash
from .players.jail import choose_in_jail
from .rules.ledger import net_worth, review_set
from .rules.luck import seed_game
from .turn import play_turn

_TABLES, _INT = numba.from_dtype(TABLE)[::1], numba.int64


@rule
def _leader(g: Table) -> int:
    """The last player in or, at the cap or a round limit, the one worth most."""
    best: int = g.mover
    for seat in range(g.seats):
        if g.playing[seat] and net_worth(g, seat) > net_worth(g, best):
            best = seat
    return best


@entry_point(_TABLES)
def work_out_rents(tables: Any) -> None:
    for group in range(GROUPS):
        review_set(tables[0], group)


@entry_point(_TABLES, _INT[::1], _INT[::1], _INT, _INT, _INT, _INT[:, ::1])
def play(tables: Any, words: Any, start: Any, seed: int, first_game: int, until: int, results: Any) -> None:
    """Play games up to turn `until`, filling a row of `results` for each: the winner, turns and players left.

    Each game begins as `start` copied into `words`, a view of `tables`. With an empty `start`, the game in `tables`
    goes on. One entry point serves both, since each would compile the whole engine again.
    """
    g = tables[0]
    for game in range(len(results)):
        if len(start):
            for word in range(STATE_WORDS):
                words[word] = start[word]
            seed_game(g, seed, first_game + game)
        while g.alive > 1 and g.turns < until and not 0 < g.rules.round_limit <= g.rounds:
            play_turn(g)
        left = 1 if 0 < g.rules.round_limit <= g.rounds else g.alive
        results[game, 0], results[game, 1], results[game, 2] = _leader(g), g.turns, left


@entry_point(_TABLES, _INT, _INT)
def shuffle(tables: Any, seed: int, game: int) -> None:
    seed_game(tables[0], seed, game)


@entry_point(_TABLES, _INT, _INT)
def raise_to(tables: Any, seat: int, need: int) -> None:
    raise_cash(tables[0], seat, need)


@entry_point(_TABLES, _INT)
def develop_seat(tables: Any, seat: int) -> None:
    develop(tables[0], seat)


@entry_point(_TABLES, _INT, _INT)
def bid_of(tables: Any, seat: int, deed: int) -> int:
    return most_to_pay(tables[0], seat, deed)


@entry_point(_TABLES, _INT)
def jail_choice_of(tables: Any, seat: int) -> int:
    return choose_in_jail(tables[0], seat)


@entry_point(_TABLES, _INT, _INT[::1], _INT[::1], numba.float64[::1])
def appraise(tables: Any, viewer: int, deeds: Any, cash: Any, strengths: Any) -> None:
    """Each seat's strength, were it to hold these deeds and this cash."""
    g = tables[0]
    for seat in range(len(strengths)):
        strengths[seat] = strength(g, viewer, estate_of(g, deeds[seat]), float(cash[seat]))


if cache_folder().is_dir():
    (cache_folder() / "complete").touch()
