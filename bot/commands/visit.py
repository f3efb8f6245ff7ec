"""A request's way to its channel: the game as it stands, its log, and a safe way to change it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from sqlite3 import Connection

from ...analysis.board import Edition
from ..reading.errors import ReadingError
from ..reading.scope import Scope, Sheet
from ..reply import Request
from ..storage import Change, Database, game_id, game_log, last_question, latest, load_settings, undo
from .channel import Channel
from .speakers import scope_of


class OvertakenError(ReadingError):
    """Another program changed the channel while a line was being read."""


@dataclass(frozen=True)
class Visit:
    request: Request
    database: Database
    edition_file: bytes | None = None

    def channel(self, db: Connection | None = None) -> Channel:
        if db is None:
            with self.database.transaction() as db:
                return self.channel(db)
        name = self.request.channel
        head = latest(db, name)
        return Channel(
            load_settings(db, name, self.request.parent),
            head,
            self.edition_file,
            game_id(db, name) if head and head.code else 0,
        )

    @contextmanager
    def changing(self, channel: Channel) -> Iterator[Connection]:
        """Lines are read outside any transaction, since one would hold up every other channel's changes."""
        standing, undone = channel.before_undoing or (channel, None)
        with self.database.transaction(writing=True) as db:
            if self.channel(db) != standing:
                raise OvertakenError("The game moved on just then, so nothing was changed.")
            if undone:
                undo(db, self.request, undone)
            yield db

    def log(self, most: int | None = None, until: int | None = None) -> list[Change]:
        with self.database.transaction() as db:
            return game_log(db, self.request.channel, most, until)

    def open_question(self, channel: Channel) -> str:
        """The last question, if it was asked since the game last changed."""
        with self.database.transaction() as db:
            return last_question(db, self.request, since=channel.head.made if channel.head else 0) or ""

    def scope(self, channel: Channel, edition: Edition, sheet: Sheet | None) -> Scope:
        return scope_of(self.request, channel, edition, sheet)

    def scope_in(self, channel: Channel) -> Scope:
        return self.scope(channel, channel.edition, channel.sheet)
