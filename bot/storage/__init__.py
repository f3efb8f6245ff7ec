"""What is remembered, in SQLite: each channel's settings, game and last questions, and the lines behind buttons."""

from .answers import answers_to, save_answer
from .buttons import SavedButton, load_button, save_buttons
from .channels import (
    Settings,
    forget_channel,
    forget_idle,
    forget_server,
    forget_with_threads,
    live_message,
    load_settings,
    save_live_message,
    save_settings,
)
from .database import Database, StorageError
from .games import BOTS, Change, ChangeKind, append, game_id, game_log, latest, latest_by_a_person, redo, undo, was_used
from .questions import last_question, save_question
from .refusals import refusals_at, save_refusal
from .results import Result, results_for, save_result, update_result
from .unconfirmed import Unconfirmed, drop_unconfirmed, save_unconfirmed, unconfirmed_in

__all__ = [
    "BOTS",
    "Change",
    "ChangeKind",
    "Database",
    "Result",
    "SavedButton",
    "Settings",
    "StorageError",
    "Unconfirmed",
    "answers_to",
    "append",
    "drop_unconfirmed",
    "forget_channel",
    "forget_idle",
    "forget_server",
    "forget_with_threads",
    "game_id",
    "game_log",
    "last_question",
    "latest",
    "latest_by_a_person",
    "live_message",
    "load_button",
    "load_settings",
    "redo",
    "refusals_at",
    "results_for",
    "save_answer",
    "save_buttons",
    "save_live_message",
    "save_question",
    "save_refusal",
    "save_result",
    "save_settings",
    "save_unconfirmed",
    "unconfirmed_in",
    "undo",
    "update_result",
    "was_used",
]
