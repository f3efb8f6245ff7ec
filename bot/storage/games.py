"""A channel's game, as a log of changes. Each holds the whole position after it, so no line is ever read again."""

import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from sqlite3 import Connection

from ..reply import Request
from .channels import know_channel


class ChangeKind(StrEnum):
    START = "start"
    DECISION = "decision"
    CORRECTION = "correction"
    END = "end"


@dataclass(frozen=True)
class Change:
    """`code` is None once the game has ended. `revision` and `by` are filled in by the log."""

    kind: ChangeKind
    summary: str
    code: str | None = None
    seats: Mapping[str, str] = field(default_factory=dict)
    guesses: frozenset[tuple[str, str]] = frozenset()
    revision: int = 0
    by: str = ""


def append(db: Connection, request: Request, change: Change) -> None:
    know_channel(db, request)
    author = request.presser or request.speaker
    db.execute(
        "INSERT INTO changes (channel, made, user, user_name, line, kind, summary, code, seats, guesses, once)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(request.channel, time.time(), author.id, author.name, request.line, change.kind, change.summary),
            *(change.code, json.dumps(dict(change.seats)), json.dumps(sorted(change.guesses)), request.once),
        ),
    )


def _standing(db: Connection, channel: str) -> Iterator[Change]:
    """The changes that have not been undone, the newest first."""
    query = (
        "SELECT kind, summary, code, seats, guesses, id, user_name FROM changes"
        " WHERE channel = ? AND undone_by IS NULL ORDER BY id DESC"
    )
    for kind, summary, code, seats, guesses, revision, by in db.execute(query, (channel,)):
        guessed = frozenset((name, what) for name, what in json.loads(guesses))
        yield Change(ChangeKind(kind), summary, code, json.loads(seats), guessed, revision, by)


def latest(db: Connection, channel: str) -> Change | None:
    return next(_standing(db, channel), None)


def game_log(db: Connection, channel: str) -> list[Change]:
    """The present game, or the one that just ended, from its start."""
    log = []
    for change in _standing(db, channel):
        log += [change] if change.code else []
        if change.kind is ChangeKind.START:
            break
    return log[::-1]


def undo(db: Connection, request: Request, change: Change) -> None:
    author = request.presser or request.speaker
    db.execute("UPDATE changes SET undone_by = ? WHERE id = ?", (author.id, change.revision))


def was_used(db: Connection, request: Request) -> bool:
    """Whether a button that works once has made a change that still stands."""
    query = "SELECT 1 FROM changes WHERE channel = ? AND once = ? AND undone_by IS NULL"
    return db.execute(query, (request.channel, request.once)).fetchone() is not None
