"""The rent that a player may owe in the next few turns, exactly, with the board left as it stands.

The chain is run with a second coordinate, the rent paid so far. A walk whose total passes the cash in hand drops out.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ..board import DOUBLES_TO_JAIL, JAIL, SQUARES, UTILITY_CARD_MULTIPLE, Effect
from ..errors import MonopolyError
from ..markov import STARTS_TURN, STATES, THROWS, Chain, JailPolicy, Odds, Transition, chain_for, state_of
from ..position import Position, Terms

MOST_TURNS = 10
MOST_WORK = 200_000

Bills = list[dict[tuple[int, int], float]]  # From each state: the chance of each (next state, rent).


@dataclass(frozen=True)
class NextRoll:
    """One total of the dice. `square` is where it leads before any card, and `rent` the mean after cards."""

    roll: int
    chance: float
    square: int
    rent: float


@dataclass(frozen=True)
class Risk:
    owes: float  # The chance of owing any rent.
    short: float  # The chance that the rent adds up to more than the cash now in hand.
    expected_rent: float
    next_rolls: tuple[NextRoll, ...]


def rent_risk(position: Position, name: str, turns: int = 1, policy: JailPolicy = JailPolicy.LEAVE) -> Risk:
    if not 1 <= turns <= MOST_TURNS:
        raise MonopolyError(f"I can add up the rent for 1 to {MOST_TURNS} turns.")
    player, chain = position[name], chain_for(position.edition, policy)
    immune = [each.deeds for each in position.agreements if each.holder == name and each.terms is Terms.IMMUNITY]
    rents = {deed: position.rent(deed) for deed in set(position.edition.deeds).difference(player.deeds, *immune)}
    start = state_of(player.square, player.jail_turn)
    bills: Bills = [defaultdict(float) for _ in range(STATES)]
    by_roll: dict[int, list[float]] = defaultdict(lambda: [0.0, 0.0])
    for step in chain.transitions:
        for rent, chance in _rents(chain, step, rents.get(step.place, 0)):
            bills[step.start][step.end, rent] += step.chance * chance
            if step.start == start:
                by_roll[step.roll][0] += step.chance * chance
                by_roll[step.roll][1] += step.chance * chance * rent
    next_rolls = tuple(
        NextRoll(roll, chance, ((JAIL if player.in_jail else player.square) + roll) % SQUARES, rent / chance)
        for roll, (chance, rent) in sorted(by_roll.items())
    )
    owes, short = (_chance_over(bills, start, turns, limit) for limit in (0, player.cash))
    return Risk(owes, short, _expected(chain.matrix, bills, start, turns), next_rolls)


def _rents(chain: Chain, step: Transition, listed: int) -> list[tuple[int, float]]:
    if listed and step.card is Effect.NEAREST_UTILITY:
        return [(UTILITY_CARD_MULTIPLE * roll, ways / 36) for (roll, _), ways in THROWS.items()]
    return [(listed * chain.rent_factor(step), 1.0)]


def _chance_over(bills: Bills, start: int, turns: int, limit: int) -> float:
    dearest = max(rent for options in bills for _, rent in options)
    if limit >= DOUBLES_TO_JAIL * turns * dearest:
        return 0.0
    if limit * turns > MOST_WORK:
        raise MonopolyError(f"That is too much to add up exactly: cash times turns can be at most {MOST_WORK:,}.")
    width = limit + 1
    waiting, over = {start: np.eye(1, width)[0]}, 0.0
    for _ in range(turns):
        rolling, waiting = waiting, defaultdict(lambda: np.zeros(width))
        while rolling:
            again: dict[int, Odds] = defaultdict(lambda: np.zeros(width))
            for state, totals in rolling.items():
                for (end, rent), chance in bills[state].items():
                    room = max(width - rent, 0)
                    (waiting if STARTS_TURN[end] else again)[end][width - room :] += chance * totals[:room]
                    over += chance * float(totals[room:].sum()) if rent else 0
            rolling = again
    return min(over, 1.0)


def _expected(matrix: Odds, bills: Bills, start: int, turns: int) -> float:
    """Backwards from the last roll: the rent still to come from each state.

    A linear solve would do, but it leaves numpy's threads spinning on the cores that the next rollouts need.
    """
    next_roll = np.array([sum(chance * rent for (_, rent), chance in options.items()) for options in bills])
    to_come = np.zeros(STATES)
    for _ in range(turns):
        later = to_come
        for _ in range(DOUBLES_TO_JAIL):
            to_come = next_roll + (matrix * np.where(STARTS_TURN, later, to_come)).sum(axis=1)
    return float(to_come[start])
