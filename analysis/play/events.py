"""All that can change a game: things that players do, and corrections to the record.

A player is a name, and `None` is the bank. An amount that is `None` is left to the rules.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from ..board import Card
from ..position import Agreement, Trade


class Reason(StrEnum):
    """What a payment is for. Under the jackpot rule, a tax or a fine goes to the pot."""

    RENT = "rent"
    TAX = "tax"
    FINE = "fine"
    SALARY = "salary"
    POT = "pot"
    SHARE = "share"


@dataclass(frozen=True)
class Event:
    pass


@dataclass(frozen=True)
class Rolled(Event):
    """Both dice, or their total alone, which is taken as no double."""

    player: str
    dice: tuple[int, ...]

    @property
    def is_double(self) -> bool:
        return len(self.dice) == 2 and self.dice[0] == self.dice[1]


@dataclass(frozen=True)
class Moved(Event):
    player: str
    square: int


@dataclass(frozen=True)
class Drew(Event):
    player: str
    card: Card


@dataclass(frozen=True)
class Paid(Event):
    """`collected` says that the payee is the one who told of it."""

    payer: str | None
    payee: str | None
    amount: int
    reason: Reason | None = None
    collected: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Settled(Event):
    """Paid the open debt or, with none, the rent or tax where the token stands. A utility needs the `roll`."""

    player: str
    roll: int | None = None


@dataclass(frozen=True)
class Waived(Event):
    """The creditor forgave the open debt."""

    player: str


@dataclass(frozen=True)
class PassedGo(Event):
    player: str
    landed: bool = False


@dataclass(frozen=True)
class WonPot(Event):
    player: str
    amount: int | None = None


@dataclass(frozen=True)
class PaidBail(Event):
    player: str
    amount: int | None = None


@dataclass(frozen=True)
class UsedJailCard(Event):
    player: str


@dataclass(frozen=True)
class StayedInJail(Event):
    player: str


@dataclass(frozen=True)
class Bought(Event):
    """From the bank, at list price unless an auction set another."""

    player: str
    deeds: frozenset[int]
    price: int | None = None


@dataclass(frozen=True)
class Passed(Event):
    """Declined the deed landed on or, in an auction, found no bidder."""

    player: str


@dataclass(frozen=True)
class Built(Event):
    """`levels` are those reached, by street."""

    player: str
    levels: Mapping[int, int] = field(hash=False)


@dataclass(frozen=True)
class Sold(Event):
    """`levels` are those left, by street."""

    player: str
    levels: Mapping[int, int] = field(hash=False)


@dataclass(frozen=True)
class Mortgaged(Event):
    player: str
    deeds: frozenset[int]


@dataclass(frozen=True)
class Lifted(Event):
    player: str
    deeds: frozenset[int]


@dataclass(frozen=True)
class Offered(Event):
    player: str
    trade: Trade


@dataclass(frozen=True)
class Refused(Event):
    player: str


@dataclass(frozen=True)
class Traded(Event):
    """With `waives`, it is in place of the open debt between two of its parties."""

    trade: Trade
    waives: bool = False


@dataclass(frozen=True)
class WentBust(Event):
    player: str
    creditor: str | None = None


@dataclass(frozen=True)
class Conceded(Event):
    """Gave up, without being bankrupt. With no `heir`, what is left goes to the bank."""

    player: str
    heir: str | None = None


@dataclass(frozen=True)
class Skipped(Event):
    """Missed a turn, being away from the table."""

    player: str


@dataclass(frozen=True)
class Stopped(Event):
    """The table stopped playing, and the highest net worth won."""


@dataclass(frozen=True)
class Correction(Event):
    """Sets what it states, and moves no money."""


@dataclass(frozen=True)
class Joined(Correction):
    player: str


@dataclass(frozen=True)
class Left(Correction):
    player: str


@dataclass(frozen=True)
class HasCash(Correction):
    player: str
    cash: int


@dataclass(frozen=True)
class StandsOn(Correction):
    player: str
    square: int
    jail_turn: int = 0


@dataclass(frozen=True)
class Owns(Correction):
    player: str | None
    deeds: frozenset[int]


@dataclass(frozen=True)
class HasBuildings(Correction):
    levels: Mapping[int, int] = field(hash=False)


@dataclass(frozen=True)
class HasMortgages(Correction):
    deeds: frozenset[int]
    mortgaged: bool = True


@dataclass(frozen=True)
class HasJailCards(Correction):
    player: str
    cards: int


@dataclass(frozen=True)
class HasAgreement(Correction):
    agreement: Agreement


@dataclass(frozen=True)
class LacksAgreements(Correction):
    """Ends all that the player has been promised."""

    player: str


@dataclass(frozen=True)
class ToMove(Correction):
    player: str


@dataclass(frozen=True)
class Ordered(Correction):
    names: tuple[str, ...]


@dataclass(frozen=True)
class PotHolds(Correction):
    amount: int


@dataclass(frozen=True)
class HasBanker(Correction):
    """Either way, what was waiting is dropped, and a turn that has had its roll is over."""

    on: bool


@dataclass(frozen=True)
class Lapsed(Event):
    """Only ever an effect: this player's offer could no longer be carried out."""

    player: str


@dataclass(frozen=True)
class Unsold(Event):
    """Only ever an effect: an auction found no bidder."""

    deed: int


@dataclass(frozen=True)
class RanShort(Event):
    """Only ever an effect: rough cash was topped up to what the table says was spent."""

    player: str


@dataclass(frozen=True)
class SetOff(Event):
    """Only ever an effect: a creditor paid for a trade by taking this much off the debt."""

    player: str
    amount: int


@dataclass(frozen=True)
class LandedFree(Event):
    """Only ever an effect: an agreement excused the rent."""

    player: str
