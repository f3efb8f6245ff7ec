"""A channel's game, as a log of changes. Each holds its events and the whole game after them, so none is replayed."""

import json
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from itertools import islice, takewhile
from sqlite3 import Connection

from pydantic import TypeAdapter

from ...analysis.play import Event, Sitting
from ...analysis.play import events as event_types
from ..reply import Request, User
from .channels import know_channel

_COLUMNS = "kind, summary, code, seats, guesses, events, sitting, id, user_name, user, made"
_SITTING = TypeAdapter(Sitting)
BOTS = User("", "the bots")  # The author of their moves.


class ChangeKind(StrEnum):
    START = "start"
    DECISION = "decision"
    CORRECTION = "correction"
    END = "end"


@dataclass(frozen=True)
class Change:
    """`code` is None once the game has ended. The log fills in the last four: `by` is a name, and `user` an id."""

    kind: ChangeKind
    summary: str
    code: str | None = None
    seats: Mapping[str, str] = field(default_factory=dict)
    guesses: frozenset[tuple[str, str]] = frozenset()
    events: tuple[Event, ...] = ()
    sitting: Sitting | None = None
    revision: int = 0
    by: str = ""
    user: str = ""
    made: float = 0


@cache
def _adapter(name: str) -> TypeAdapter[Event]:
    """An event is stored as its class's name and its fields, so those are part of the format."""
    return TypeAdapter(getattr(event_types, name))


def append(db: Connection, request: Request, change: Change) -> None:
    know_channel(db, request)
    names = [type(event).__name__ for event in change.events]
    events = [
        [name, _adapter(name).dump_python(event, mode="json")] for name, event in zip(names, change.events, strict=True)
    ]
    db.execute("UPDATE changes SET redoable = 0 WHERE channel = ? AND redoable", (request.channel,))
    db.execute(
        "INSERT INTO changes"
        " (channel, made, user, user_name, line, kind, summary, code, seats, guesses, events, once, sitting)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *(request.channel, time.time(), request.author.id, request.author.name, request.line),
            *(change.kind, change.summary, change.code, json.dumps(dict(change.seats))),
            *(json.dumps(sorted(change.guesses)), json.dumps(events), request.once),
            change.sitting and _SITTING.dump_json(change.sitting, exclude_defaults=True).decode(),
        ),
    )


def _changes(db: Connection, channel: str, which: str) -> Iterator[Change]:
    query = f"SELECT {_COLUMNS} FROM changes WHERE channel = ? AND {which}"
    for kind, summary, code, seats, guesses, events, sitting, *filled_in in db.execute(query, (channel,)):
        guessed = frozenset((name, what) for name, what in json.loads(guesses))
        happened = tuple(_adapter(name).validate_python(fields) for name, fields in json.loads(events or "[]"))
        kept = _SITTING.validate_json(sitting) if sitting else None
        yield Change(ChangeKind(kind), summary, code, json.loads(seats), guessed, happened, kept, *filled_in)


def _standing(db: Connection, channel: str, until: int | None = None) -> Iterator[Change]:
    """The changes that have not been undone, the newest first."""
    return _changes(db, channel, f"undone_by IS NULL AND id <= {until or 'id'} ORDER BY id DESC")


def latest(db: Connection, channel: str) -> Change | None:
    return next(_standing(db, channel), None)


def latest_by_a_person(db: Connection, channel: str) -> Change | None:
    return next(_changes(db, channel, "undone_by IS NULL AND user != '' ORDER BY id DESC"), None)


def game_id(db: Connection, channel: str) -> int:
    """The revision at which the latest game began, or 0."""
    query = "SELECT max(id) FROM changes WHERE channel = ? AND kind = 'start' AND undone_by IS NULL"
    return int(db.execute(query, (channel,)).fetchone()[0] or 0)


def game_log(db: Connection, channel: str, most: int | None = None, until: int | None = None) -> list[Change]:
    """The present game, the one that just ended, or that at a revision: from its start, or the last so many changes."""
    log = []
    for change in islice(_standing(db, channel, until), most):
        log += [change] if change.code else []
        if change.kind is ChangeKind.START:
            break
    return log[::-1]


def undo(db: Connection, request: Request, change: Change) -> None:
    """The bots' moves since go with it."""
    query = "UPDATE changes SET undone_by = ?, redoable = 1 WHERE channel = ? AND id >= ? AND undone_by IS NULL"
    db.execute(query, (request.author.id, request.channel, change.revision))


def redo(db: Connection, channel: str) -> Change | None:
    """Put back the change last undone, and the bots' moves after it, unless another has been made since."""
    undone = _changes(db, channel, "redoable ORDER BY id")
    if change := next(undone, None):
        for each in [change, *takewhile(lambda each: each.user == BOTS.id, undone)]:
            db.execute("UPDATE changes SET undone_by = NULL, redoable = 0 WHERE id = ?", (each.revision,))
    return change


def was_used(db: Connection, request: Request) -> bool:
    """Whether a button that works once has made a change that still stands."""
    query = "SELECT 1 FROM changes WHERE channel = ? AND once = ? AND undone_by IS NULL"
    return db.execute(query, (request.channel, request.once)).fetchone() is not None
