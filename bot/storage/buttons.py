"""The lines behind buttons. A button's id is too short to hold one, so it holds a key to this table."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from pydantic import TypeAdapter

from ..reply import Button, Press, Request, User
from .channels import know_channel

LIFETIME = 14 * 24 * 3600
MOST_LIVE = 150  # In a channel. A live table has new buttons at every step, and only its last few sets are of use.


@dataclass(frozen=True)
class SavedButton:
    """For POST, `line` is the front end's own record of the reply as it was shown, and `picture` of its chart.

    A menu has `options` instead of a line.
    """

    line: str
    press: Press
    speaker: User
    mentions: tuple[User, ...]
    private_to: str | None  # The only user who may press it.
    revision: int | None
    reply: str  # Shared by the buttons of one reply.
    picture: bytes | None = None
    game: int | None = None
    options: tuple[Button, ...] = ()


_JSON = TypeAdapter(SavedButton)


def save_buttons(db: Connection, request: Request, buttons: Sequence[SavedButton]) -> list[str]:
    know_channel(db, request)
    db.execute("DELETE FROM buttons WHERE expires < ?", (time.time(),))
    keys = [secrets.token_hex(12) for _ in buttons]
    rows = [
        (
            key,
            request.channel,
            time.time() + LIFETIME,
            _JSON.dump_json(button, exclude={"picture"}, exclude_defaults=True).decode(),
            button.picture,
            button.press is Press.TAP,
        )
        for key, button in zip(keys, buttons, strict=True)
    ]
    db.executemany("INSERT INTO buttons VALUES (?, ?, ?, ?, ?, ?)", rows)
    db.execute(
        "DELETE FROM buttons WHERE rowid IN"
        " (SELECT rowid FROM buttons WHERE channel = ? AND live ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
        (request.channel, MOST_LIVE),
    )
    return keys


def load_button(db: Connection, key: str, channel: str) -> SavedButton | None:
    query = "SELECT button, picture FROM buttons WHERE key = ? AND channel = ? AND expires >= ?"
    row = db.execute(query, (key, channel, time.time())).fetchone()
    return replace(_JSON.validate_json(row[0]), picture=row[1]) if row else None
