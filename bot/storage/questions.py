"""Each user's last question in a channel, in the notation, for a follow-up to change."""

import time
from sqlite3 import Connection

from ..reply import Request
from .channels import know_channel

LIFETIME = 6 * 3600


def save_question(db: Connection, request: Request, line: str, *, private: bool) -> None:
    know_channel(db, request)
    db.execute("DELETE FROM questions WHERE made < ?", (time.time() - LIFETIME,))
    row = (request.channel, request.author.id, time.time(), line, private)
    db.execute("INSERT OR REPLACE INTO questions VALUES (?, ?, ?, ?, ?)", row)


def last_question(db: Connection, request: Request, since: float = 0) -> str | None:
    """The asker's own or, if they have none, the channel's last that was not advice."""
    query = (
        "SELECT line FROM questions WHERE channel = :channel AND made >= :since AND (user = :user OR NOT private)"
        " ORDER BY user = :user DESC, made DESC"
    )
    names = {"channel": request.channel, "since": max(since, time.time() - LIFETIME), "user": request.author.id}
    return next((line for (line,) in db.execute(query, names)), None)
