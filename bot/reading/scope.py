"""What is known before a line is read."""

from collections.abc import Collection, Mapping
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field, replace

from ...analysis.board import Edition, HouseRules
from ...analysis.play import Event, Game
from ...analysis.play import events as e
from ...analysis.position import Position

CASH, SQUARE, TURN = "cash", "square", "turn"
Reported = tuple[tuple[e.Paid, bool], ...]


@dataclass(frozen=True)
class Sheet:
    """A game as it was entered.

    `seats` gives the player that each user has claimed. `guesses` holds (player, CASH or SQUARE) for what nobody has
    stated yet, and ("", TURN) while nobody has said whose turn it is.
    """

    game: Game
    seats: Mapping[str, str] = field(default_factory=dict)
    guesses: frozenset[tuple[str, str]] = frozenset()

    @property
    def position(self) -> Position:
        return self.game.position

    def free_seats(self, bots: Collection[str] = ()) -> list[str]:
        return [name for name in self.position.names if name not in {*self.seats.values(), *bots}]

    def with_game(self, game: Game) -> "Sheet":
        """Users keep the seats that are still at the table."""
        return replace(
            self, game=game, seats={user: name for user, name in self.seats.items() if name in game.position.names}
        )

    def with_position(self, position: Position) -> "Sheet":
        return replace(self, game=replace(self.game, position=position))


def still_guessed(guesses: AbstractSet[tuple[str, str]], event: Event, game: Game) -> frozenset[tuple[str, str]]:
    """After an event. Under the banker, a roll also shows whose turn it is."""
    stated: set[tuple[str, str]] = set()
    match event:
        case e.HasCash(name):
            stated = {(name, CASH)}
        case e.Rolled(name) if game.banker:
            stated = {(name, SQUARE), ("", TURN)}
        case e.Rolled(name) | e.Moved(name) | e.StandsOn(name) | e.PaidBail(name) | e.StayedInJail(name):
            stated = {(name, SQUARE)}
        case e.ToMove():
            stated = {("", TURN)}
    return frozenset(each for each in guesses if each not in stated and each[0] in ("", *game.position.names))


@dataclass(frozen=True)
class Scope:
    """`me` is the speaker's name at the table, seated or not. `mentions` gives the same for the users mentioned.

    `reported` are the payments just recorded, each with whether it was this user who told of it.
    """

    edition: Edition
    rules: HouseRules = field(default_factory=HouseRules)
    sheet: Sheet | None = None
    me: str = "me"
    user: str = ""
    mentions: Mapping[str, str] = field(default_factory=dict)
    writer: str | None = None  # Of a line that is only asked about: "i" is the writer, and "you" the speaker.
    last_to_act: str | None = None  # In the change before this line.
    reported: Reported = ()

    @property
    def position(self) -> Position | None:
        return self.sheet.position if self.sheet else None

    @property
    def players(self) -> tuple[str, ...]:
        return self.sheet.position.names if self.sheet else ()
