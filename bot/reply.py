"""A line in, and replies out: all that passes between a front end and the commands.

Every string here is plain text. A front end must escape it for wherever it is shown.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Protocol

TABLE_WIDTH = 30  # What a phone shows without wrapping.
LONGEST_QUERY = 2000
MOST_IN_A_ROW, MOST_IN_A_MENU, MOST_ROWS = 5, 25, 5  # A menu takes a row.


@dataclass(frozen=True)
class User:
    id: str
    name: str


@dataclass(frozen=True)
class Request:
    """`speaker` is who "me" means. For a button that is whoever first asked, and `presser` is who pressed it."""

    line: str
    speaker: User
    channel: str
    server: str | None = None
    mentions: tuple[User, ...] = ()
    file: bytes | None = None
    may_manage: bool = True
    presser: User | None = None
    once: str | None = None  # Of the requests that share this, only one may change the game.
    revision: int | None = None  # Change the game only if it is still at this revision.
    game: int | None = None  # Change the game only if it is still this one.
    parent: str | None = None  # Of a thread.
    tapped: bool = False  # On the live table, where each person plays their own seat.
    quoted: User | None = None  # The line is this user's, and the speaker only asks about it. It changes nothing.

    @property
    def author(self) -> User:
        return self.presser or self.speaker

    @property
    def is_pressed(self) -> bool:
        """Whether its line is a button's that changes a game, and so the bot's own."""
        return self.revision is not None or self.game is not None


class Status(StrEnum):
    OK = "ok"
    AMBIGUOUS = "ambiguous"
    ERROR = "error"


class Press(StrEnum):
    """What pressing a button does with its line."""

    ANSWER = "answer"  # In a new message.
    REPLACE = "replace"  # In place.
    CHOOSE = "choose"  # In place. Only one of a reply's choices can change the game, and only once.
    APPLY = "apply"  # In a new message, if the game has not moved on.
    OWN = "own"  # In a new message, as the line of whoever pressed.
    TAP = "tap"  # On the live table or one of its pages, as the line of whoever pressed.
    VOTE = "vote"  # In private, as the line of whoever pressed, while the reply's `tally` takes the place of this one.
    EDIT = "edit"  # Opens it in a form, to be changed and sent.
    POST = "post"  # Shows the channel the reply that it is under.


@dataclass(frozen=True)
class Button:
    """Those that name the same `menu` are its options. Where any number can be `ticked`, a line toggles its own.

    Buttons are listed with the usual one first, and laid out by `row`.
    """

    label: str
    line: str
    press: Press = Press.ANSWER
    revision: int | None = None  # For APPLY: that of the game which the line is meant for.
    game: int | None = None  # For a change that can wait: the game that it is meant for.
    menu: str = ""
    ticked: bool | None = None
    row: int = 0


def toggling(lines: Sequence[str]) -> str:
    """One line for several of a menu's ticks, whose lines are alike as far as the colon."""
    return "; ".join([*lines[:1], *(line.partition(": ")[2] for line in lines[1:])])


@dataclass(frozen=True)
class Table:
    """The first column is text, cut to fit, and the rest are figures. With `prose`, the last is the text instead."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    prose: bool = False

    def lines(self) -> list[str]:
        rows = [self.header, *self.rows] if any(self.header) else self.rows
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        text = len(widths) - 1 if self.prose else 0
        widths[text] = max(min(widths[text], TABLE_WIDTH - sum(widths) + widths[text] - len(widths) + 1), 1)

        def cell(column: int, value: str) -> str:
            width = widths[column]
            if column not in (0, text):
                return value.rjust(width)
            return (value if len(value) <= width else value[: width - 1].rstrip() + "…").ljust(width)

        return [" ".join(cell(*each) for each in enumerate(row)).rstrip() for row in rows]


class Chart(Protocol):
    """A hashable description of a picture, which `charts.render` draws."""

    @property
    def alt(self) -> str: ...


@dataclass(frozen=True)
class Picture:
    extension: str
    content: bytes
    alt: str


@dataclass(frozen=True)
class Reply:
    """`examples` are lines to copy. A `working` reply will be replaced by a better one.

    `more` and `more_tables` wait behind a Details button. A channel has one message that `is_live`, which is edited in
    place, and `live_table` is what it should now show. A `whisper` is for the asker alone.
    """

    headline: str
    details: Sequence[str] = ()
    tables: Sequence[Table] = ()
    chart: Chart | None = None
    notes: Sequence[str] = ()
    examples: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    status: Status = Status.OK
    command: str = ""
    working: bool = False
    more: Sequence[str] = ()
    more_tables: Sequence[Table] = ()
    is_live: bool = False
    live_table: "Reply | None" = None
    whisper: str = ""
    tally: "Reply | None" = None
    is_sample: bool = False  # Its examples are written for the US board, and hold nothing of the user's or the game's.
    once: str = ""  # If set, the `once` of a press of its choices, which an answer in words has too.

    @property
    def in_full(self) -> "Reply":
        """What Details shows."""
        return replace(self, details=self.more, tables=self.more_tables, chart=None, examples=(), buttons=(), notes=())

    @property
    def choices(self) -> list[Button]:
        """For a front end that shows one reply at a time: the live table's buttons, and then the reply's own."""
        first = list(self.live_table.buttons) if self.live_table else []
        return [*first, *(button for button in self.buttons if button.line not in {each.line for each in first})]

    @property
    def text(self) -> str:
        tables = ["\n".join(table.lines()) for table in self.tables]
        parts = [self.headline, "\n".join(self.details), *tables, "\n".join(self.examples), " ".join(self.notes)]
        return "\n\n".join(filter(None, [*parts, self.whisper]))


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    is_chosen: bool = False


@dataclass(frozen=True)
class Field:
    """With `options`, a required field takes one of them. Any other takes several, and gives them parted by spaces."""

    label: str
    hint: str = ""
    value: str = ""
    required: bool = False
    is_long: bool = False
    is_file: bool = False
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Form:
    """`line` makes a line of the answers, in order, but for files."""

    title: str
    fields: Sequence[Field]
    line: Callable[..., str]


@dataclass(frozen=True)
class Opening:
    """What must be settled before any work: whether the answer is private, or a form for the channel's `game`."""

    private: bool = False
    form: Form | None = None
    game: int | None = None
