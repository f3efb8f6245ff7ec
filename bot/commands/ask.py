"""What a command is given: the query, and the channel's board and game to read it against."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from sqlite3 import Connection

from ...analysis.board import CUSTOM, Edition, load_edition, read_edition
from ...analysis.position import LOOKS_LIKE_CODE, decode
from ..reading.errors import ReadingError
from ..reading.lexicon import lexicon_of
from ..reading.people import seat_name
from ..reading.positions import read_update
from ..reading.reader import Reader
from ..reading.scope import Scope, Sheet
from ..reading.tokens import Token, tidy, tokenize
from ..reading.variants import take_edition
from ..reply import Reply, Request, User
from ..storage import Change, Database, Settings, latest, load_settings


@dataclass(frozen=True)
class Simulation:
    """Work for the queue: `work(*arguments, simulator)` yields replies. Equal ones in flight are worked once."""

    work: Callable[..., Iterator[Reply]]
    arguments: tuple[Hashable, ...]
    notes: Sequence[str] = ()


@dataclass(frozen=True)
class Channel:
    """A channel as it stands. `edition_file` is one given at start-up, which outranks the channel's own."""

    settings: Settings
    head: Change | None
    edition_file: bytes | None = None

    @property
    def edition(self) -> Edition:
        saved = self.edition_file or (self.settings.edition_file if self.settings.edition == CUSTOM else None)
        return read_edition(saved) if saved else load_edition(self.settings.edition)

    @property
    def revision(self) -> int:
        return self.head.revision if self.head else 0

    @property
    def sheet(self) -> Sheet | None:
        """The game, on the board and under the house rules that the channel has now."""
        if not (self.head and self.head.code):
            return None
        position = replace(decode(self.head.code, self.edition), edition=self.edition, rules=self.settings.rules)
        return Sheet(position, self.head.seats, self.head.guesses)


@dataclass(frozen=True)
class Ask:
    """`chatty` says that the query was a plain question, with no slash."""

    request: Request
    query: str
    database: Database
    edition_file: bytes | None = None
    chatty: bool = False

    @property
    def text(self) -> str:
        return tidy(self.query)

    def channel(self, db: Connection | None = None) -> Channel:
        if db is None:
            with self.database.transaction() as db:
                return self.channel(db)
        name = self.request.channel
        return Channel(load_settings(db, name), latest(db, name), self.edition_file)

    def tokens(self, channel: Channel, players: Sequence[str] = ()) -> tuple[Edition, list[Token]]:
        """The edition that the query is about, and its other tokens."""
        text = LOOKS_LIKE_CODE.sub(lambda code: " " * len(code[0]), self.text)  # Spaces keep the tokens in place.
        code, tokens = take_edition(tokenize(text), players)
        return load_edition(code) if code else channel.edition, tokens

    def scope(self, channel: Channel, edition: Edition, sheet: Sheet | None) -> Scope:
        seats, names = (sheet.seats, sheet.position.names) if sheet else ({}, ())

        def name_of(user: User) -> str:
            name = seats.get(user.id) or seat_name(user.name, lexicon_of(edition))
            while user.id not in seats and name in seats.values():
                name = next(each for n in range(2, 11) if (each := f"{name}{n}") not in names)  # Someone's namesake.
            return name

        speaker, mentions = self.request.speaker, {user.id: name_of(user) for user in self.request.mentions}
        rules = sheet.position.rules if sheet else channel.settings.rules
        return Scope(edition, rules, sheet, name_of(speaker), speaker.id, mentions | {speaker.id: name_of(speaker)})

    def board_reader(self, spared: Sequence[str] = ()) -> Reader:
        """For a question that is about the board, and no game."""
        channel = self.channel()
        edition, tokens = self.tokens(channel)
        return Reader(self.text, tokens, self.scope(channel, edition, None), spared)

    def channel_reader(self, channel: Channel) -> Reader:
        sheet = channel.sheet
        edition, tokens = self.tokens(channel, sheet.position.names if sheet else ())
        if sheet and edition != channel.edition:
            sheet = replace(sheet, position=replace(sheet.position, edition=edition))
        return Reader(self.text, tokens, self.scope(channel, edition, sheet))

    def pasted_sheet(self, channel: Channel) -> Sheet | None:
        """The game behind a code in the query. Users keep the seats that they have in the channel's."""
        codes = LOOKS_LIKE_CODE.findall(self.text)
        if len(codes) > 1:
            raise ReadingError("That has two position codes. Give one.")
        if not codes:
            return None
        position = decode(codes[0], channel.edition if channel.edition.code == CUSTOM else None)
        seats = channel.head.seats if channel.head else {}
        return Sheet(position, {user: name for user, name in seats.items() if name in position.names})

    def reader_for(self, channel: Channel, sheet: Sheet) -> Reader:
        return Reader(self.text, self.tokens(channel)[1], self.scope(channel, sheet.position.edition, sheet))

    def game_reader(self, channel: Channel) -> tuple[Reader, bool]:
        """For a question about a code, a position after `|`, or else the channel's game. Says if it is one-off."""
        pasted = self.pasted_sheet(channel)
        if not pasted and "|" not in self.text:
            return self.channel_reader(channel), False
        edition, tokens = self.tokens(channel)
        bar = next((at for at, token in enumerate(tokens) if token.word == "|"), len(tokens))
        scope, notes = self.scope(channel, pasted.position.edition if pasted else edition, pasted), []
        if tokens[bar + 1 :] or not pasted:
            inner = Reader(self.text, tokens[bar + 1 :], scope)
            sheet, notes = read_update(inner).sheet, inner.all_notes()
            scope = replace(inner.scope, sheet=sheet)
        reader = Reader(self.text, tokens[:bar], scope)
        reader.notes += notes
        return reader, True
