"""What a command has made of a line, and the last touches that make its replies ready to show."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..analysis.board import Edition
from ..analysis.errors import MonopolyError
from .commands import COMMANDS
from .commands.outcomes import Simulation
from .reading.nouns.tokens import tidy
from .reply import LONGEST_QUERY, Button, Press, Reply, Status
from .storage import Unconfirmed
from .wording.box_amounts import in_box_amounts
from .wording.examples import on_board
from .wording.stations import has_stations, with_stations

DETAILS = "details?"
_SLASH = re.compile(r"/\s*(?:monopoly\s+)?(\w*)\s*(?:query:)?(.*)", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True)
class Answer:
    """`line` is the question in the notation, for a follow-up to change, and `pinned` is that with its position.

    A question that was read but is against the rules has no `line`, and is `ruled_out`. It too can be changed.
    An answer `in_full` is to a press of Details. `game` and `revision` are the channel's, and `board` is the one meant.
    """

    command: str
    outcome: Reply | Simulation
    line: str | None = None
    error: MonopolyError | None = None
    pinned: str | None = None
    ruled_out: str | None = None
    in_full: bool = False
    game: int | None = None
    revision: int | None = None
    board: Edition | None = None
    once: str = field(default_factory=lambda: secrets.token_hex(8))

    @property
    def refused(self) -> bool:
        return isinstance(self.outcome, Reply) and self.outcome.status is Status.ERROR

    @property
    def invites_follow_up(self) -> bool:
        """A look at the rules or at the board in between does not take a question's place."""
        is_a_look = self.in_full or (self.command == "game" and "?" not in str(self.line))
        return bool(self.line or self.ruled_out) and COMMANDS[self.command].has_terms and not is_a_look

    def awaiting(self, typed: str, revision: int) -> Unconfirmed | None:
        """What it asks the speaker to choose from, if any choice would change the channel."""
        reply = self.outcome
        choices = {each.label: each.line for each in reply.buttons if each.press is Press.CHOOSE}
        is_an_update = any(each.game is not None for each in reply.buttons)
        is_asking = isinstance(reply, Reply) and (reply.status is Status.AMBIGUOUS or (self.refused and is_an_update))
        if not (is_asking and any(map(_changes, choices.values()))):
            return None
        return Unconfirmed(typed[:60] if is_an_update else "", choices, revision, "" if self.refused else self.once)

    def finished(self, reply: Reply) -> Reply:
        """Details asks again, of the same position, so that nothing need be stored for it."""
        reply = on_board(reply, self.board) if self.board else reply
        unit = self.board.unit if self.board else 1
        data = in_box_amounts(reply.data, unit) if unit > 1 else reply.data
        buttons, once = list(map(self._tied, reply.buttons)), self.once if reply.status is Status.AMBIGUOUS else ""
        reply = replace(reply, command=self.command, data=data, buttons=buttons, once=once)
        reply = with_stations(reply) if self.board and has_stations(self.board) else reply
        if not (reply.more or reply.more_tables):
            return reply
        query = split(self.pinned or self.line or "")[1]
        details = Button("Details", f"/{self.command} {DETAILS} {query}".strip())
        return reply.in_full if self.in_full else replace(reply, buttons=[*reply.buttons, details])

    def _tied(self, button: Button) -> Button:
        """A button that could change a game works only for the one that it was made for. So does one to review it."""
        if split(button.line)[0] == "review":
            return replace(button, revision=button.revision or self.revision)
        return replace(button, game=self.game) if _changes(button.line) and button.game is None else button

    def adding(self, buttons: Sequence[Button] = (), notes: Sequence[str] = ()) -> "Answer":
        outcome = self.outcome
        return replace(
            self, outcome=replace(outcome, buttons=[*outcome.buttons, *buttons], notes=[*outcome.notes, *notes])
        )


def _changes(line: str) -> bool:
    name, query = split(line)
    command = COMMANDS.get(name or "")
    return bool(command and command.changes and query not in ("", *command.forms))


def split(line: str) -> tuple[str | None, str]:
    """The command's name, if the line has a slash, and the query."""
    text = tidy(line[: 4 * LONGEST_QUERY + 4])
    match = _SLASH.fullmatch(text)
    return (match[1].lower(), match[2].strip()) if match else (None, text)
