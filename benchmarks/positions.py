"""Positions to teach and to test the evaluator on: moments of played games, and odd ones made from those."""

from dataclasses import replace
from itertools import combinations

import numba
import numpy as np
from numpy.random import Generator

from benchmarks.field import FIELD
from benchmarks.swaps import exchanges_between
from monopoly_advisor.analysis import HouseRules, Player, Position, Trade, load_edition
from monopoly_advisor.analysis.advice.trade import price_range
from monopoly_advisor.analysis.board import BANK_HOTELS, BANK_HOUSES, HOTEL, Trading
from monopoly_advisor.analysis.engine import TUNED, Game, Scenario
from monopoly_advisor.analysis.engine.batch import Batch
from monopoly_advisor.analysis.engine.evaluator import MOST_CASH, MOST_POT, MOST_SEED, was_trained_on
from monopoly_advisor.analysis.engine.layout import COLOUR_SETS, GROUPS, STATE, STATE_WORDS

NAMES = ("hat", "dog", "car", "boot", "ship", "iron", "cat", "duck")
PLAYERS = {2: 0.12, 3: 0.17, 4: 0.3, 5: 0.14, 6: 0.11, 7: 0.07, 8: 0.09}
EDITIONS = ("us", "us", "us", "us", "us-classic", "uk-classic")  # The others that ship differ only in their names.
STOPS = 25  # Different moments at which one table's games are stopped.


def random_table(luck: Generator, players: int = 0) -> Position:
    """A fresh game, half the time with some house rules, and now and then at a table that seldom trades."""
    rules = HouseRules()
    if luck.random() < 0.5:
        jackpot, *switches = (luck.random(7) < [0.5, 0.3, 0.3, 0.2, 0.2, 0.2, 0.15]).tolist()
        seed = int(luck.choice([0, 0, 100, 500, luck.integers(MOST_SEED)])) if jackpot else 0
        cash = int(luck.choice([1500, 1500, 1500, luck.integers(500, 4000)]))
        limit = int(luck.choice([luck.integers(5, 40), luck.integers(40, 150)])) if luck.random() < 0.2 else 0
        rules = HouseRules(jackpot, seed, *switches[:5], cash, switches[5], limit)
    rules = replace(rules, trading=Trading.SELDOM if luck.random() < 0.2 else Trading.OFTEN)
    names = NAMES[: players or luck.choice(list(PLAYERS), p=list(PLAYERS.values()))]
    seats = [Player(name, rules.starting_cash, first_lap=rules.first_lap) for name in names]
    return Position(load_edition(str(luck.choice(EDITIONS))), seats, rules)


def moments(start: Position, games: int, luck: Generator) -> np.ndarray:
    """The states of those of so many games that are still going when they are stopped."""
    styles, states = [TUNED, TUNED, *FIELD.values()], []
    mixed = {name: styles[luck.integers(len(styles))] for name in start.names if luck.random() < 0.7}
    batches = [Batch.of(Scenario(start, styles=each).to_table()) for each in ({}, mixed)]
    for stop in range(min(STOPS, games)):
        finals = np.zeros((-(-games // STOPS), STATE_WORDS), np.int64)
        rounds = luck.exponential(70 if luck.random() < 0.1 else 22) % (start.rules.round_limit or 400)
        until = int(rounds * len(start.players))
        _, ends = batches[stop % 2].play(range(len(finals)), until, int(luck.integers(2**62)), finals=finals)
        states.append(finals[ends[:, 1] > 1])
    found = np.concatenate(states).ravel().view(STATE)
    found["turns"] = found["news"] = found["idle_until"] = found["saving_for"] = found["received"] = 0
    return found


def played_position(luck: Generator, start: Position | None = None) -> Position:
    """A moment of a game between mixed styles, on a random table unless one is given."""
    styles = [TUNED, TUNED, *FIELD.values()]
    while True:
        table = start or random_table(luck)
        seated = Scenario(table, styles={name: styles[luck.integers(len(styles))] for name in table.names})
        game, until = Game(seated, seed=int(luck.integers(2**62))), luck.integers(2, 45) * len(table.players)
        while not game.over and game.turns < until:
            game.play_turn()
        if not game.over and was_trained_on(Scenario(game.position)):
            return game.position


def random_trade(position: Position, luck: Generator) -> Trade | None:
    """An exchange that brings parts of a set together, at any price that can be paid."""
    trades = [trade for pair in combinations(position.names, 2) for trade in exchanges_between(position, *pair)]
    for index in luck.permutation(len(trades)):
        trade, payer = trades[index], trades[index].parties[0]
        low, high = price_range(position, trade, payer)
        if low <= high:
            return trade.priced(payer, int(np.clip(luck.normal(100, 300), low, high)))
    return None


def disturb(batch: Batch, luck: Generator) -> None:
    """Change each state in a few ways that play would seldom or never bring about. It needs opening afterwards."""
    _disturb(batch.states, batch.tables["members"][0], batch.tables["streets"][0], int(luck.integers(2**31)))


@numba.njit(nogil=True)
def _disturb(states, sets, streets, seed):
    np.random.seed(seed)
    for g in states:
        seats = np.flatnonzero(g.playing)
        np.random.shuffle(seats)
        one, other, kind = seats[0], seats[1], np.random.random()
        if kind < 0.3:
            _set_out(g, sets, streets, seats)
        if kind > 0.2:
            _deal(g, sets, one, other)
        if np.random.random() < 0.3:
            scale = np.exp(np.random.normal(0, 0.8))
            for seat in seats:
                g.cash[seat] = (g.cash[seat] + 200 * np.random.random()) * scale * np.exp(np.random.normal(0, 0.5))
        for seat in seats:
            g.cash[seat] = min(g.cash[seat], MOST_CASH)
        g.pot = min(g.pot, MOST_POT)


@numba.njit
def _move(g, deeds, seat):
    """To the bank, if the seat is -1."""
    for each in range(g.seats):
        g.deeds[each] = g.deeds[each] | deeds if each == seat else g.deeds[each] & ~deeds
    g.mortgaged &= ~deeds if seat < 0 else -1


@numba.njit
def _deal(g, sets, one, other):
    """Parts of sets change hands at any price, or the two refuse for good to deal in those sets."""
    got = given = touched = 0
    for _ in range(np.random.randint(1, 4)):
        for group in np.random.permutation(GROUPS):
            members, taking = sets[group], not got or (given and np.random.random() < 0.5)
            giver, taker = (other, one) if taking else (one, other)
            apt = (g.deeds[taker] & members and g.sold_out >> group & 1) or np.random.random() < 0.12
            if g.deeds[giver] & members and apt and not g.top_level[group] and not touched & members:
                part = g.deeds[giver] & members
                part &= part - 1 if part & part - 1 and np.random.random() < 0.15 else -1
                got, given, touched = got | part * bool(taking), given | part * (not taking), touched | members
                break
    if np.random.random() < 0.25:
        g.refused[one] = g.refused[other] = touched
        return
    _move(g, got, one)
    _move(g, given, other)
    price = int(g.cash[one] * np.random.random() ** 1.5)
    price = -int(g.cash[other] * np.random.random() ** 1.5) if np.random.random() < (0.5 if given else 0.1) else price
    g.cash[one], g.cash[other] = g.cash[one] - price, g.cash[other] + price
    if np.random.random() < 0.5:
        g.barred[one], g.barred[other] = given, got


@numba.njit
def _set_out(g, sets, all_streets, seats):
    """As a position is typed: sets whole, split or left with the bank, round sums, and often every token on Go."""
    unsold, changed, on_go = np.random.random(), np.random.random() < 0.6, np.random.random() < 0.5
    for group in np.random.permutation(GROUPS):
        if not changed and np.random.random() < 0.7:
            continue
        streets, holder, kind = np.unique(all_streets[group]), np.random.choice(seats), np.random.random()
        for street in streets:
            g.houses, g.hotels = g.houses + g.level[street] % HOTEL, g.hotels + g.level[street] // HOTEL
            g.level[street] = 0
        g.top_level[group] = 0
        _move(g, sets[group], -1)
        if np.random.random() < unsold:
            continue
        for street in streets:
            stray = kind > 0.35 and np.random.random() < 0.45
            _move(g, 1 << street, (np.random.choice(seats) if np.random.random() < 0.7 else -1) if stray else holder)
        if group < COLOUR_SETS and kind < 0.25:
            buildings = np.random.randint(1, HOTEL + 1) * len(streets) - np.random.randint(0, 2) * np.random.randint(3)
            levels = (max(buildings, 0) + np.arange(len(streets))) // len(streets)
            houses, hotels = (levels % HOTEL).sum(), (levels // HOTEL).sum()
            if houses <= min(g.houses, BANK_HOUSES) and hotels <= min(g.hotels, BANK_HOTELS):
                g.houses, g.hotels, g.top_level[group] = g.houses - houses, g.hotels - hotels, levels.max()
                for place in range(len(streets)):
                    g.level[streets[place]] = levels[place]
        g.sold_out |= 1 << group
    for seat in seats:
        g.cash[seat], g.first_lap[seat] = np.random.random() * np.random.choice(np.array([600, 1500, 1500, 3000])), 0
        if not g.jail_turn[seat]:
            g.square[seat] = 0 if on_go else g.square[seat]
