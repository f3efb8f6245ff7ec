"""What Python calls. Importing this module compiles the engine, or loads it from the cache."""

from typing import Any

import numba

from ...board import PLACES
from ..cache import seal
from ..layout import BANK, GROUPS, NET, ROUND_CAP, STATE_WORDS, TABLE, Table
from .evaluator.drift import is_adrift
from .evaluator.net import share_out
from .jit import entry_point, first, rule, small_rule
from .players.appraisal import estate_of, strength
from .players.bidding import most_to_pay
from .players.building import develop
from .players.cash import raise_cash
from .players.jail import choose_in_jail
from .rules.ledger import net_worth, review_set
from .rules.luck import seed_game
from .turn import play_turn

_TABLES, _INT = numba.from_dtype(TABLE)[::1], numba.int64
_NETS, _WORDS, _STATES = numba.from_dtype(NET)[::1], _INT[::1], _INT[:, ::1]


@small_rule
def _copy(source: Any, target: Any, words: int) -> None:
    for word in range(words):
        target[word] = source[word]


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


@entry_point(_TABLES, _WORDS, _STATES)
def open_games(tables: Any, words: Any, states: Any) -> None:
    """Make each state a game about to start, whatever was done to its deeds. All may build before the first roll."""
    g = tables[0]
    for state in states:
        _copy(state, words, STATE_WORDS)
        g.owned = 0
        for square in range(PLACES):
            g.owner[square] = BANK
        for seat in range(g.seats):
            g.owned, g.saving_for[seat], rest = g.owned | g.deeds[seat], 0, g.deeds[seat]
            while rest:
                g.owner[first(rest)] = seat
                rest &= rest - 1
        for group in range(GROUPS):
            review_set(g, group)
        for turn in range(g.seats):
            if g.playing[(g.mover + turn) % g.seats]:
                develop(g, (g.mover + turn) % g.seats)
        _copy(words, state, STATE_WORDS)


@entry_point(_TABLES, _WORDS, _STATES, _INT, _INT, _INT, _INT, _NETS, numba.float64[:, ::1], _STATES, _STATES)
def play(
    tables: Any,
    words: Any,
    starts: Any,
    seed: int,
    first_game: int,
    until: int,
    last: int,
    nets: Any,
    shares: Any,
    ends: Any,
    finals: Any,
) -> None:
    """Play games up to turn `until`, filling a row of `shares` and of `ends` (turns, and players left) for each.

    The games are shared evenly among the `starts`, each copied into `words`, a view of `tables`. With no start, the
    game in `tables` goes on. A game that is adrift gets as many turns again and again, up to turn `last`. One that has
    not ended goes to the net or, with none or at the cap, to the player worth most.
    `finals` gets as much of each game's last record as it has room for. One entry point does all this, since each
    would compile the whole engine again.
    """
    g = tables[0]
    for game in range(len(shares)):
        if len(starts):
            _copy(starts[game * len(starts) // len(shares)], words, STATE_WORDS)
            seed_game(g, seed, first_game + game)
        stop = until
        while g.alive > 1 and g.turns < stop and not 0 < g.rules.round_limit <= g.rounds:
            play_turn(g)
            if g.turns == stop < last and is_adrift(g):
                stop = min(stop + until, last)
        left = 1 if 0 < g.rules.round_limit <= g.rounds else g.alive
        ends[game, 0], ends[game, 1] = g.turns, left
        if left > 1 and len(nets) and g.turns < ROUND_CAP * g.seats:
            share_out(g, nets[0], shares[game])
        else:
            shares[game, _leader(g)] = 1
        if len(finals):
            _copy(words, finals[game], finals.shape[1])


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


seal()
