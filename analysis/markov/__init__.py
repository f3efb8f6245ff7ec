"""The exact chain: its long run, and the next few turns."""

from .chain import (
    ALL_STAGES,
    BLANK,
    STARTS_TURN,
    STATES,
    THROWS,
    Chain,
    JailPolicy,
    Odds,
    Stages,
    Transition,
    by_place,
    chain_for,
    state_of,
)
from .horizon import MOST_STEPS, Step, hit_chance, landings_in_a_turn, odds_after, roll_by_place

__all__ = [
    "ALL_STAGES",
    "BLANK",
    "MOST_STEPS",
    "STARTS_TURN",
    "STATES",
    "THROWS",
    "Chain",
    "JailPolicy",
    "Odds",
    "Stages",
    "Step",
    "Transition",
    "by_place",
    "chain_for",
    "hit_chance",
    "landings_in_a_turn",
    "odds_after",
    "roll_by_place",
    "state_of",
]
