"""A game as it is played: events, their effects, and what may happen next."""

from . import events
from .apply import apply
from .code import decode_game, encode_game
from .effects import Change, Effect, changes_between
from .events import Event, Reason
from .game import Due, Game, Wait
from .options import chance_of_total, is_legal, left_unsaid, next_events, where_rolls_lead
from .squares import bill, is_agreed

__all__ = [
    "Change",
    "Due",
    "Effect",
    "Event",
    "Game",
    "Reason",
    "Wait",
    "apply",
    "bill",
    "chance_of_total",
    "changes_between",
    "decode_game",
    "encode_game",
    "events",
    "is_agreed",
    "is_legal",
    "left_unsaid",
    "next_events",
    "where_rolls_lead",
]
