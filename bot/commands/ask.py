"""What a command is given: a query, and the ways to read it against the channel."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ...analysis.board import Edition
from ...analysis.errors import MonopolyError
from ...analysis.position import LOOKS_LIKE_CODE
from ..reading.errors import ReadingError
from ..reading.nouns.line import find_words
from ..reading.nouns.tokens import tidy
from ..reading.nouns.words import Word
from ..reading.query import Part, Wants
from ..reading.questions import Asked, read_question
from ..reading.scope import Reported
from ..reply import Button
from ..wording.receipt import supposing
from .channel import Channel
from .subject import subject_of
from .visit import Visit


@dataclass(frozen=True)
class Ask(Visit):
    """`label` is the command, with any topic after a dot. `chatty` says that the line had no slash.

    A follow-up has the question `before` it. An `unsure` line may not be for this command, so it changes nothing
    without a tap. Reading a question leaves its exact line in `understood`, and that with its game in `pinned`.
    Its board goes in `boards`, and any buttons that the position calls for in `offered`.
    """

    query: str = ""
    label: str = ""
    chatty: bool = False
    unsure: bool = False
    before: str | None = None
    typed: str = ""  # The player's own words, where the query puts them into the notation.
    notes: tuple[str, ...] = ()  # On what was passed over in doing so.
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

    def read(self, wants: Wants, channel: Channel | None = None, reported: Reported = ()) -> Asked:
        """The question, about a code, a position after `|`, or else the channel's game."""
        channel = channel or self.channel()
        if self.before is None:
            text, scope, one_off, notes = subject_of(self.text, channel, wants, self.scope, is_chat=self.chatty)
            scope = scope if one_off else replace(scope, reported=reported)
            asked = read_question(text, scope, wants, self.label, one_off=one_off)
        else:
            try:
                old = replace(self, query=self.before, before=None, chatty=False).read(wants, channel)
            except MonopolyError:
                raise ReadingError("Your last question no longer fits the game, so ask this one in full.") from None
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

    @cached_property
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
