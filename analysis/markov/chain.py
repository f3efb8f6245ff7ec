"""A token's walk round the board as a Markov chain, one roll a step.

A state is a square with the doubles rolled so far this turn (0 to 2), or the jail with the rolls missed there
(0 to 2): 123 in all. `matrix[i, j]` is the chance that one roll, with any cards that follow it, leads from i to j.
Odds are row vectors, so n rolls from x give x Pⁿ, and the long run is the π with π P = π that sums to 1.
Each draw is taken as independent, 1 in 16.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import product

import numpy as np
import scipy.linalg
from numpy.typing import NDArray

from ..board import (
    DECK_SIZE,
    DOUBLES_TO_JAIL,
    GO_TO_JAIL,
    IN_JAIL,
    JAIL,
    JAIL_TURNS,
    MEAN_ROLL,
    PLACES,
    RAILROAD_CARD_FACTOR,
    SQUARES,
    UTILITY_CARD_MULTIPLE,
    Edition,
    Effect,
    Kind,
)

Odds = NDArray[np.float64]

FIRST_JAIL_STATE = SQUARES * DOUBLES_TO_JAIL
STATES = FIRST_JAIL_STATE + JAIL_TURNS
PLACE_OF = np.array([*range(SQUARES)] * DOUBLES_TO_JAIL + [IN_JAIL] * JAIL_TURNS)
STARTS_TURN = (np.arange(STATES) < SQUARES) | (PLACE_OF == IN_JAIL)
THROWS = Counter((a + b, a == b) for a, b in product(range(1, 7), repeat=2))  # (roll, doubles): ways in 36


class JailPolicy(StrEnum):
    LEAVE = "leave"
    STAY = "stay"


@dataclass(frozen=True)
class Stages:
    """The rules that move a token, besides the dice. With doubles off they still free a prisoner."""

    go_to_jail: bool = True
    doubles: bool = True
    cards: bool = True


ALL_STAGES = Stages()
BLANK = Stages(go_to_jail=False, doubles=False, cards=False)


@dataclass(frozen=True, slots=True)
class Transition:
    """One way that a roll can go. Rent depends on the roll, and on the card that brought the token."""

    start: int
    end: int
    place: int
    chance: float
    roll: int
    card: Effect | None


def state_of(place: int, jail_turn: int = 1) -> int:
    """The state of a token that is about to start its turn."""
    return FIRST_JAIL_STATE + jail_turn - 1 if place == IN_JAIL else place


def by_place(states: Odds) -> Odds:
    return np.bincount(PLACE_OF, states, PLACES).astype(np.float64)


@dataclass(frozen=True)
class Chain:
    edition: Edition
    policy: JailPolicy = JailPolicy.LEAVE
    stages: Stages = ALL_STAGES

    @cached_property
    def transitions(self) -> tuple[Transition, ...]:
        rests = [self._rests(square) for square in range(SQUARES)]
        return tuple(step for state in range(STATES) for step in self._rolls(state, rests))

    def _rolls(self, state: int, rests: list[dict[tuple[int, Effect | None], float]]) -> Iterator[Transition]:
        jailed = state >= FIRST_JAIL_STATE
        streak, square = (0, JAIL) if jailed else divmod(state, SQUARES)
        tries_for_doubles = jailed and self.policy == JailPolicy.STAY
        for (roll, doubles), ways in THROWS.items():
            again = doubles and self.stages.doubles and not tries_for_doubles
            if tries_for_doubles and not doubles and state < STATES - 1:
                yield Transition(state, state + 1, IN_JAIL, ways / 36, roll, None)
            elif again and streak + 1 == DOUBLES_TO_JAIL:
                yield Transition(state, FIRST_JAIL_STATE, IN_JAIL, ways / 36, roll, None)
            else:
                for (place, card), chance in rests[(square + roll) % SQUARES].items():
                    end = place + SQUARES * (streak + 1) if again and place != IN_JAIL else state_of(place)
                    yield Transition(state, end, place, chance * ways / 36, roll, card)

    def _rests(self, square: int, card: Effect | None = None) -> dict[tuple[int, Effect | None], float]:
        """Where a token that reaches a square comes to rest, and by which card."""
        if square == GO_TO_JAIL and self.stages.go_to_jail:
            return {(IN_JAIL, None): 1.0}
        if not (self.stages.cards and self.edition.cards_at(square)):
            return {(square, card): 1.0}
        rests: dict[tuple[int, Effect | None], float] = {}
        for drawn, copies in Counter(self.edition.cards_at(square)).items():
            sent = self.edition.destination(drawn, square)
            for rest, chance in (self._rests(sent, drawn.effect) if drawn.moves else {(square, None): 1.0}).items():
                rests[rest] = rests.get(rest, 0.0) + chance * copies / DECK_SIZE
        return rests

    @cached_property
    def matrix(self) -> Odds:
        matrix = np.zeros((STATES, STATES))
        for step in self.transitions:
            matrix[step.start, step.end] += step.chance
        return _frozen(matrix)

    @cached_property
    def long_run(self) -> Odds:
        """π over the states, by a direct solve: the balance equations, with one swapped for the sum."""
        equations = self.matrix.T - np.eye(STATES)
        equations[0] = 1
        solved = scipy.linalg.solve(equations, np.eye(STATES)[0])
        return _frozen(np.where(solved > 1e-15, solved, 0.0))  # States that cannot be reached get a true zero.

    def long_run_by_eigenvector(self) -> Odds:
        values, vectors = np.linalg.eig(self.matrix.T)
        vector = vectors[:, np.argmin(abs(values - 1))].real
        return np.asarray(vector / vector.sum())

    def long_run_by_power(self, tolerance: float = 1e-14) -> Odds:
        odds = np.full(STATES, 1 / STATES)
        while np.abs((following := odds @ self.matrix) - odds).sum() > tolerance:
            odds = following
        return np.asarray(following)

    @cached_property
    def per_roll(self) -> Odds:
        """The chance that a roll ends on each of the 41 places."""
        return _frozen(by_place(self.long_run))

    @property
    def rolls_per_turn(self) -> float:
        return float(1 / self.long_run[STARTS_TURN].sum())

    @property
    def per_turn(self) -> Odds:
        """Landings per turn, which add up to more than 1."""
        return self.per_roll * self.rolls_per_turn

    def income(self, deed: int, rent: float) -> float:
        """What one opponent's roll pays on average, cards included. A utility's `rent` is its multiple."""
        per_rent, fixed = self._rent_weights[deed]
        return float(rent * per_rent + fixed)

    @cached_property
    def _rent_weights(self) -> Odds:
        weights = np.zeros((PLACES, 2))
        for step in self.transitions:
            if step.card is Effect.NEAREST_UTILITY:
                share = (0, UTILITY_CARD_MULTIPLE * MEAN_ROLL)
            else:
                share = (self.rent_factor(step), 0)
            flow = self.long_run[step.start] * step.chance
            weights[step.place, 0] += flow * share[0]
            weights[step.place, 1] += flow * share[1]
        return weights

    def rent_factor(self, step: Transition) -> int:
        """What the listed rent is multiplied by. The nearest-utility card has its own rule instead."""
        if step.card is Effect.NEAREST_RAILROAD:
            return RAILROAD_CARD_FACTOR
        return step.roll if self.edition[step.place].kind is Kind.UTILITY else 1


def _frozen(odds: Odds) -> Odds:
    odds.flags.writeable = False
    return odds


def chain_for(edition: Edition, policy: JailPolicy = JailPolicy.LEAVE, stages: Stages = ALL_STAGES) -> Chain:
    """The chain, shared with whoever asked for the same one before."""
    return _shared(Chain(edition, JailPolicy(policy), stages))


@lru_cache(maxsize=48)
def _shared(chain: Chain) -> Chain:
    return chain
