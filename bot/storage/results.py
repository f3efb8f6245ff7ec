"""Finished games. Each hangs from the change that won it, and counts only while that has not been undone."""

from collections.abc import Mapping
from dataclasses import dataclass
from sqlite3 import Connection

from pydantic import TypeAdapter

from ..reply import Request


@dataclass(frozen=True)
class Result:
    """`users` has each player's, or "". `losses` has the number of each one's decisions, and what those lost."""

    winner: str
    users: Mapping[str, str]
    bots: frozenset[str]
    aliases: Mapping[str, str]  # The people who played as tokens, such as the dog.
    channel: str
    revision: int
    losses: Mapping[str, tuple[int, float]] | None = None


_JSON = TypeAdapter(Result)


def save_result(db: Connection, game: int, result: Result) -> None:
    db.execute("INSERT INTO results VALUES (?, ?, ?)", (result.revision, game, _JSON.dump_json(result).decode()))


def update_result(db: Connection, result: Result) -> None:
    db.execute("UPDATE results SET result = ? WHERE change = ?", (_JSON.dump_json(result).decode(), result.revision))


def results_for(db: Connection, request: Request) -> list[Result]:
    """The server's or, outside one, the channel's, the oldest first."""
    query = (
        "SELECT result, max(change) FROM results JOIN changes ON id = change JOIN channels USING (channel)"
        " WHERE undone_by IS NULL AND (server = ? OR channel = ?) GROUP BY game ORDER BY game"
    )
    rows = db.execute(query, (request.server, request.channel))
    return [_JSON.validate_json(result) for result, _ in rows]
