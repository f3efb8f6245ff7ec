"""Each user's last line that waits for a tap, so that "yes" can confirm it and it cannot lapse unnoticed."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from ..reply import Request
from .channels import know_channel


class Unconfirmed(NamedTuple):
    """`choices` are the lines, by label, that would record what was `typed`, when the game was at that `revision`."""

    typed: str
    choices: Mapping[str, str]
    revision: int


def save_unconfirmed(db: Connection, request: Request, line: Unconfirmed) -> None:
    know_channel(db, request)
    row = (request.channel, request.author.id, line.typed, json.dumps(line.choices), line.revision)
    db.execute("INSERT OR REPLACE INTO unconfirmed VALUES (?, ?, ?, ?, ?)", row)


def unconfirmed_in(db: Connection, channel: str) -> dict[str, Unconfirmed]:
    """By user."""
    rows = db.execute("SELECT user, typed, choices, revision FROM unconfirmed WHERE channel = ?", (channel,))
    return {user: Unconfirmed(typed, json.loads(choices), revision) for user, typed, choices, revision in rows}


def drop_unconfirmed(db: Connection, channel: str, users: Sequence[str]) -> None:
    db.executemany("DELETE FROM unconfirmed WHERE channel = ? AND user = ?", [(channel, user) for user in users])
