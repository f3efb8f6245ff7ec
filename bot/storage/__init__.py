"""What is remembered, in SQLite: each channel's settings, its game's log, and the lines behind buttons."""

from .buttons import SavedButton, load_button, save_buttons
from .channels import Settings, forget_channel, forget_server, load_settings, save_settings
from .database import Database, StorageError
from .games import Change, ChangeKind, append, game_log, latest, undo, was_used

__all__ = [
    "Change",
    "ChangeKind",
    "Database",
    "SavedButton",
    "Settings",
    "StorageError",
    "append",
    "forget_channel",
    "forget_server",
    "game_log",
    "latest",
    "load_button",
    "load_settings",
    "save_buttons",
    "save_settings",
    "undo",
    "was_used",
]
