"""A position, and where its turn has got to."""

from dataclasses import dataclass, replace
from enum import StrEnum

from ..board import Edition, HouseRules
from ..position import Player, Position
from .events import Offered, Reason


class Wait(StrEnum):
    """The order is part of the position code's format."""

    ROLL = "roll"  # As a due, the fresh roll for a utility's rent.
    CARD = "card"
    PURCHASE = "purchase"
    AUCTION = "auction"
    DEBT = "debt"
    OFFER = "offer"
    BILL = "bill"  # Paid in its turn if the cash is there, and otherwise a debt.
    MOVE = "move"  # Made in its turn, once a prisoner's fine is paid.


@dataclass(frozen=True)
class Due:
    """Something to be settled before the next roll. `amount` is money, or for a card or a move the roll."""

    kind: Wait
    player: str
    square: int = 0
    amount: int = 0
    creditor: str | None = None
    reason: Reason | None = None


@dataclass(frozen=True)
class Game:
    """With the `banker` off, an event changes only what it states, and cash is rough. With it on, every rule follows.

    `rolled` says that the mover has no roll left, so the turn passes once the `dues` are settled. `received` are the
    mortgaged deeds that have changed hands since the last roll, and can be lifted with no more interest.
    """

    position: Position
    banker: bool = False
    doubles: int = 0
    rolled: bool = False
    dues: tuple[Due, ...] = ()
    received: frozenset[int] = frozenset()
    offer: Offered | None = None
    winner: str | None = None

    @classmethod
    def begin(cls, edition: Edition, rules: HouseRules, *names: str, banker: bool = False) -> "Game":
        return cls(Position(edition, [new_player(name, rules) for name in names], rules), banker)

    @property
    def mover(self) -> str:
        return self.position.players[self.position.turn].name

    @property
    def to_act(self) -> str:
        return self.dues[0].player if self.dues else self.mover

    @property
    def outlook(self) -> Position:
        """The position to play on from: once the mover has rolled, it is the next player who moves."""
        position = self.position
        return replace(position, turn=(position.turn + 1) % len(position.players)) if self.rolled else position

    @property
    def waiting_for(self) -> Wait | None:
        if not self.banker or self.winner:
            return None
        if self.dues:
            return self.dues[0].kind
        return Wait.OFFER if self.offer else Wait.ROLL

    def cost_to_lift(self, deed: int) -> int:
        """The interest on a deed that has just been received is paid already."""
        square = self.position.edition[deed]
        return square.loan if deed in self.received else square.cost_to_lift

    def due(self, *kinds: Wait) -> Due | None:
        """What the table is waiting for, if it is of one of these kinds."""
        return self.dues[0] if self.dues and self.dues[0].kind in kinds else None


def new_player(name: str, rules: HouseRules) -> Player:
    return Player(name, rules.starting_cash, first_lap=rules.first_lap)
