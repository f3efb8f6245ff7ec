"""A question as typed values, and what a command can be told."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ...analysis.board import Edition, Group
from ...analysis.markov import ALL_STAGES, Chain, JailPolicy, Stages, chain_for
from ...analysis.position import Trade
from .meaning import Act, Role
from .nouns.terms import Term
from .nouns.words import Buildings, Unit


class Part(Enum):
    POLICY = auto()  # Staying in jail, or leaving it.
    WHAT_IF = auto()
    DEEDS = auto()  # And sets.
    FOR_SALE = auto()
    ANY_DEED = auto()  # With none asked about, one named in passing will do.
    EVERY_DEED = auto()  # Even one that seems to be named in passing.
    PLACES = auto()
    START = auto()
    BUILDINGS = auto()
    IN_ALL = auto()  # More houses than one street holds are surely a total.
    JAIL_CARD = auto()
    PLAYERS = auto()
    FOR_WHOM = auto()  # One seated player, the speaker unless another is named.
    PRISONER = auto()  # Or else, for a speaker with no seat, the one player in jail.
    GAME = auto()
    SUPPOSING = auto()  # Something done to the game first.
    TRADE = auto()


class Wants:
    """All that a command can be told. A bare number is one of `small` or, if it looks like money, one of `big`."""

    def __init__(
        self,
        *parts: Part | Role | Unit | Term | Act,
        small: tuple[Part | Role | Unit, ...] = (),
        big: tuple[Role | Unit, ...] = (),
    ) -> None:
        self.parts, self.small, self.big = (*parts, *small, *big), small, big

    def __contains__(self, part: object) -> bool:
        return any(part is each for each in self.parts)


@dataclass(frozen=True)
class Variant:
    """The board that a question is about. `changes` are the what-ifs, in the notation."""

    edition: Edition
    policy: JailPolicy = JailPolicy.LEAVE
    stages: Stages = ALL_STAGES
    changes: tuple[str, ...] = ()

    @property
    def chain(self) -> Chain:
        return chain_for(self.edition, self.policy, self.stages)

    def changed(self, words: str, edition: Edition | None = None, **stages: bool) -> "Variant":
        return Variant(edition or self.edition, self.policy, replace(self.stages, **stages), (*self.changes, words))


@dataclass(frozen=True)
class Proposal:
    trade: Trade
    mortgaged: frozenset[int] = frozenset()  # Said to be.
    side_deals: tuple[str, ...] = ()  # Immunity and free landings, as typed.
    asks_price: bool = False
    left_out: tuple[str, ...] = ()  # The side deals that are not among the trade's agreements.
    waives: bool = False  # It is in place of the open debt.


@dataclass(frozen=True)
class Query:
    """`players` are those whom it is for, and `other` is a creditor or the other side of a deal."""

    variant: Variant
    sets: tuple[Group, ...] = ()
    squares: tuple[int, ...] = ()
    start: int | None = None
    buildings: tuple[Buildings, ...] = ()
    built_on: Mapping[Group, Buildings] = field(default_factory=dict)
    amounts: Mapping[Role, int] = field(default_factory=dict)
    counts: Mapping[Unit, int] = field(default_factory=dict)
    flags: frozenset[Term] = frozenset()
    jail_card: bool = False
    players: tuple[str, ...] = ()
    other: str | None = None
    proposal: Proposal | None = None

    @property
    def all_squares(self) -> list[int]:
        sets = self.variant.edition.sets
        return list(dict.fromkeys([*(deed for group in self.sets for deed in sets[group]), *self.squares]))

    @property
    def groups(self) -> list[Group]:
        """The sets named, and those of the deeds named."""
        return list(dict.fromkeys(group for deed in self.all_squares if (group := self.variant.edition[deed].group)))
