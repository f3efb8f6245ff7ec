"""A game as it is played: events, their effects, and what may happen next."""

from . import events
from .apply import after_all, apply, apply_all
from .code import decode_game, encode_game
from .effects import Change, Effect, changes_between
from .events import Event, Reason
from .funds import bare_deeds, buying, funds_of, spare_deeds, step_events
from .game import Due, Game, Wait
from .live import Live, Sitting, winning_bid
from .luck import Luck
from .options import chance_of_total, is_legal, left_unsaid, next_events, where_rolls_lead
from .squares import bill, is_agreed

__all__ = [
    "Change",
    "Due",
    "Effect",
    "Event",
    "Game",
    "Live",
    "Luck",
    "Reason",
    "Sitting",
    "Wait",
    "after_all",
    "apply",
    "apply_all",
    "bare_deeds",
    "bill",
    "buying",
    "chance_of_total",
    "changes_between",
    "decode_game",
    "encode_game",
    "events",
    "funds_of",
    "is_agreed",
    "is_legal",
    "left_unsaid",
    "next_events",
    "spare_deeds",
    "step_events",
    "where_rolls_lead",
    "winning_bid",
]
