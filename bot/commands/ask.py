"""What a command is given: the query, and the channel's board and game to read it against."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property
from sqlite3 import Connection

from ...analysis.board import Edition
from ...analysis.position import LOOKS_LIKE_CODE
from ..reading.errors import ReadingError
from ..reading.nouns.line import find_words
from ..reading.nouns.tokens import tidy
from ..reading.nouns.words import Word
from ..reading.query import Part, Wants
from ..reading.questions import Asked, read_question
from ..reading.scope import Reported, Scope, Sheet
from ..reply import Button, Request
from ..storage import Change, Database, game_id, game_log, last_question, latest, load_settings, undo
from ..wording.receipt import supposing
from .channel import Channel
from .speakers import scope_of
from .subject import subject_of


class OvertakenError(ReadingError):
    """Another program changed the channel while a line was being read."""


@dataclass(frozen=True)
class Ask:
    """`label` is the command, with any topic after a dot. `chatty` says that the line had no slash.

    A follow-up has the question `before` it. An `unsure` line may not be for this command, so it changes nothing
    without a tap. Reading a question leaves its exact line in `understood`, and that with its game in `pinned`.
    Its board goes in `boards`, and any buttons that the position calls for in `offered`.
    """

    request: Request
    query: str
    database: Database
    edition_file: bytes | None = None
    label: str = ""
    chatty: bool = False
    unsure: bool = False
    before: str | None = None
    notes: tuple[str, ...] = ()  # On what was passed over in putting the line into the notation.
    understood: list[str] = field(default_factory=list, init=False)
    pinned: list[str] = field(default_factory=list, init=False)
    boards: list[Edition] = field(default_factory=list, init=False)
    offered: list[Button] = field(default_factory=list, init=False)

    @cached_property
    def text(self) -> str:
        return tidy(self.query)

    @property
    def topic(self) -> str:
        return self.label.partition(".")[2]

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

    def read(self, wants: Wants, channel: Channel | None = None, reported: Reported = ()) -> Asked:
        """The question, about a code, a position after `|`, or else the channel's game."""
        channel = channel or self.channel()
        if self.before is None:
            text, scope, one_off, notes = subject_of(self.text, channel, wants, self.scope, is_chat=self.chatty)
            scope = scope if one_off else replace(scope, reported=reported)
            asked = read_question(text, scope, wants, self.label, one_off=one_off)
        else:
            old = replace(self, query=self.before, before=None, chatty=False).read(wants, channel)
            asked = read_question(self.text, old.scope, wants, self.label, one_off=old.one_off, amending=old)
            notes = ["On your last question's position, not the game's."] if old.one_off and channel.sheet else []
        as_if = [supposing(asked.supposed, asked.scope.me)] if asked.supposed else []
        asked = replace(asked, notes=(*as_if, *notes, *asked.notes))
        return self.understand(asked, wants)

    def understand(self, asked: Asked, wants: Wants) -> Asked:
        """Take this as the question that the line asks."""
        self.boards.append(asked.scope.edition)
        self.understood.append(self.line_for(asked.write()))
        self.pinned.append(self.line_for(replace(asked, one_off=Part.GAME in wants).write()))
        return asked

    @property
    def words(self) -> list[Word]:
        """The question's, without any position or code."""
        channel, text = self.channel(), LOOKS_LIKE_CODE.sub("", self.text.partition("|")[0])
        return find_words(text, self.scope_in(channel))[0]

    def labels(self, command: str = "") -> dict[str, float]:
        """What the line may be asking, the likeliest first: anything, or one of a command's topics."""
        from ..reading.loose.routes import likely_labels  # The notation needs no model.

        in_game = bool(self.channel().sheet or "|" in self.text or LOOKS_LIKE_CODE.search(self.text))
        return likely_labels(self.words, in_game=in_game, command=command)

    def line_for(self, query: str) -> str:
        return f"/{self.label.replace('.', ' ')}{'?' if self.topic else ''} {query}".strip()
