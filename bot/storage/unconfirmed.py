"""Each user's last line that waits for a tap, so that "yes" can confirm it and it cannot lapse unnoticed."""

import json
from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from ..reply import Request
from .channels import know_channel


class Unconfirmed(NamedTuple):
    """`choices` are lines, by label. `typed` is the update that they would record, if they would record one.

    `revision` is the game's when they were offered, or None once the user has gone on to something else. `once` is
    what their buttons share. A line that was refused has none, since no word should press the ways round that.
    """

    typed: str
    choices: Mapping[str, str]
    revision: int | None
    once: str


def save_unconfirmed(db: Connection, request: Request, line: Unconfirmed) -> None:
    know_channel(db, request)
    row = (request.channel, request.author.id, line.typed, json.dumps(line.choices), line.revision, line.once)
    db.execute("INSERT OR REPLACE INTO unconfirmed VALUES (?, ?, ?, ?, ?, ?)", row)


def unconfirmed_in(db: Connection, channel: str) -> dict[str, Unconfirmed]:
    """By user."""
    rows = db.execute("SELECT user, typed, choices, revision, once FROM unconfirmed WHERE channel = ?", (channel,))
    return {user: Unconfirmed(typed, json.loads(choices), *rest) for user, typed, choices, *rest in rows}


def drop_unconfirmed(db: Connection, channel: str, users: Sequence[str]) -> None:
    db.executemany("DELETE FROM unconfirmed WHERE channel = ? AND user = ?", [(channel, user) for user in users])
