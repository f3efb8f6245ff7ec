"""Where the reading of a position has got to: the draft so far, and who is being talked about."""

from dataclasses import dataclass, field

from .draft import Draft
from .nouns import take_money
from .parties import refuse_stranger
from .people import stranger_ahead, take_player
from .reader import Reader
from .vocabulary import Say


@dataclass
class Entry:
    reader: Reader
    draft: Draft
    named: str = ""  # The player last named.
    start: int = 0  # Where their name stood, or where the line began.
    after_name: int = 0
    doing: Say | None = None  # The verb that further deeds follow: "bought baltic and reading".
    landed: str = ""  # The player whose token this text last moved.
    stated_cash: dict[str, int] = field(default_factory=dict)

    @property
    def subject(self) -> str:
        return self.seat(self.named or self.reader.scope.me)

    @property
    def opening(self) -> bool:
        return self.reader.at == self.start

    def seat(self, name: str) -> str:
        """The name, given a seat if it has none. A user who is named claims it."""
        scope, draft = self.reader.scope, self.draft
        if name not in draft.players:
            draft.join(name)
            draft.said += [f"A new seat for {name}."] * bool(scope.sheet)
            self.reader.players += [name] * (name not in self.reader.players)
        for user, seat in {scope.user: scope.me, **scope.mentions}.items():
            if seat == name and user and name not in draft.seats.values():
                draft.seats[user] = name
        return name

    def take_amount(self) -> int:
        if (amount := take_money(self.reader)) is None:
            self.reader.refuse_word("I expected an amount.")
        return amount

    def take_seated_player(self) -> str:
        reader = self.reader
        reader.take("the")
        token = reader.peek()
        name = take_player(reader) or stranger_ahead(reader)[1]
        if not name:
            reader.refuse_word("I expected a player.")
        if name not in self.draft.players:
            refuse_stranger(reader, name, (token.start, token.end))
        return name
