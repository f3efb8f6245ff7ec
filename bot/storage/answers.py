"""Each user's first answer to a puzzle in a channel."""

import time
from sqlite3 import Connection

from ..reply import Request
from .buttons import LIFETIME
from .channels import know_channel


def save_answer(db: Connection, request: Request, puzzle: str, answer: int) -> None:
    know_channel(db, request)
    db.execute("DELETE FROM answers WHERE made < ?", (time.time() - LIFETIME,))
    row = (request.channel, puzzle, request.author.id, answer, time.time())
    db.execute("INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?)", row)


def answers_to(db: Connection, channel: str, puzzle: str) -> dict[str, int]:
    return dict(db.execute("SELECT user, answer FROM answers WHERE channel = ? AND puzzle = ?", (channel, puzzle)))
