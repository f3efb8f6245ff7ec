"""The next few rolls or turns.

Split the roll matrix P into C, the rolls that earn another, and E, those that end the turn. A whole turn is then
(I - C)⁻¹ E. Dropping the columns of some squares from P leaves the walks that never rest on them.
"""

from collections.abc import Collection
from enum import StrEnum

import numpy as np

from ..board import PLACES
from ..errors import MonopolyError
from .chain import PLACE_OF, STARTS_TURN, STATES, Chain, Odds, by_place, state_of

MOST_STEPS = 200


class Step(StrEnum):
    ROLL = "roll"
    TURN = "turn"


def odds_after(chain: Chain, start: int, steps: int, step: Step = Step.ROLL, jail_turn: int = 1) -> Odds:
    """Where a token is after each step: row n has the 41 places after n steps, and row 0 the start."""
    return np.array([by_place(odds) for odds in _walk(chain.matrix, start, jail_turn, steps, step)])


def hit_chance(
    chain: Chain, start: int, targets: Collection[int], steps: int, step: Step = Step.ROLL, jail_turn: int = 1
) -> float:
    """The chance that at least one roll ends on any of the targets."""
    missing = chain.matrix * ~np.isin(PLACE_OF, list(targets))
    return float(np.clip(1 - _walk(missing, start, jail_turn, steps, step)[-1].sum(), 0, 1))


def landings_in_a_turn(chain: Chain) -> Odds:
    """The expected landings on each place (columns) in one turn from each place (rows)."""
    landings = np.linalg.solve(np.eye(STATES) - chain.matrix * ~STARTS_TURN, chain.matrix)
    return np.array([by_place(landings[state_of(place)]) for place in range(PLACES)])


def roll_by_place(chain: Chain) -> Odds:
    """The matrix folded to 41 places, with each place's states weighted as they are in the long run."""
    weights = chain.long_run + 1e-12 * STARTS_TURN  # A place never rested on still gets its row.
    fold = np.eye(PLACES)[PLACE_OF]
    flows = fold.T @ (weights[:, None] * chain.matrix) @ fold
    return np.asarray(flows / flows.sum(axis=1, keepdims=True))


def _walk(rolls: Odds, start: int, jail_turn: int, steps: int, step: Step) -> list[Odds]:
    if not 0 <= steps <= MOST_STEPS:
        raise MonopolyError(f"I can look ahead at most {MOST_STEPS} {step}s.")
    matrix = rolls
    if step == Step.TURN:
        matrix = np.linalg.solve(np.eye(STATES) - rolls * ~STARTS_TURN, rolls * STARTS_TURN).astype(np.float64)
    walk = [np.eye(STATES)[state_of(start, jail_turn)]]
    for _ in range(steps):
        walk.append(np.maximum(walk[-1] @ matrix, 0))
    return walk
