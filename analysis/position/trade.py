"""A deal between two or more players."""

from collections.abc import Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

from ..errors import IllegalError
from .agreement import Agreement


@dataclass(frozen=True)
class Transfer:
    giver: str
    receiver: str
    squares: AbstractSet[int] = frozenset()
    cash: int = 0
    jail_cards: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "squares", frozenset(self.squares))
        if self.giver == self.receiver:
            raise IllegalError("trade_with_self", f"{self.giver} cannot be on both sides of a trade.")
        if self.cash < 0 or self.jail_cards < 0:
            raise IllegalError("cash", "Nobody can hand over less than nothing.")

    def __bool__(self) -> bool:
        return bool(self.squares or self.cash or self.jail_cards)


@dataclass(frozen=True)
class Trade:
    """Transfers that happen at once. Those between the same giver and receiver are merged.

    The `agreements` begin once the deeds have moved.
    """

    transfers: Sequence[Transfer]
    agreements: Sequence[Agreement] = ()

    def __post_init__(self) -> None:
        if sum(len(transfer.squares) for transfer in self.transfers) != len(self.squares):
            raise IllegalError("deed_twice", "A deed can change hands only once in a trade.")
        merged: dict[tuple[str, str], Transfer] = {}
        for new in filter(None, self.transfers):
            sides = (new.giver, new.receiver)
            old = merged.get(sides, Transfer(*sides))
            merged[sides] = Transfer(
                *sides, old.squares | new.squares, old.cash + new.cash, old.jail_cards + new.jail_cards
            )
        object.__setattr__(self, "transfers", tuple(merged.values()))
        object.__setattr__(self, "agreements", tuple(self.agreements))

    @cached_property
    def parties(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for sides in self.sides for name in sides))

    @property
    def sides(self) -> tuple[tuple[str, str], ...]:
        """Each giver and receiver between whom anything passes."""
        granted = ((each.owner, each.holder) for each in self.agreements)
        return tuple(dict.fromkeys([*((each.giver, each.receiver) for each in self.transfers), *granted]))

    @property
    def terms(self) -> frozenset[Transfer | Agreement]:
        """The same for one deal, in whatever order it is told."""
        return frozenset([*self.transfers, *self.agreements])

    @property
    def is_cash_alone(self) -> bool:
        return not (self.agreements or any(each.squares or each.jail_cards for each in self.transfers))

    def between(self, giver: str, receiver: str) -> tuple[Transfer, list[Agreement]]:
        """All that one gives the other."""
        given = (each for each in self.transfers if (each.giver, each.receiver) == (giver, receiver))
        granted = [each for each in self.agreements if (each.owner, each.holder) == (giver, receiver)]
        return next(given, Transfer(giver, receiver)), granted

    @cached_property
    def squares(self) -> frozenset[int]:
        return frozenset(square for transfer in self.transfers for square in transfer.squares)

    def given_by(self, name: str) -> frozenset[int]:
        return frozenset(square for each in self.transfers if each.giver == name for square in each.squares)

    def received_by(self, name: str) -> frozenset[int]:
        return frozenset(square for each in self.transfers if each.receiver == name for square in each.squares)

    def paid_by(self, name: str) -> int:
        """Cash handed over less cash received."""
        return sum(each.cash * ((each.giver == name) - (each.receiver == name)) for each in self.transfers)

    def priced(self, payer: str, cash: int) -> "Trade":
        """The same exchange with `payer` paying `cash` in all, or being paid if it is negative.

        The others share the difference equally.
        """
        others, less = sorted(set(self.parties) - {payer}), self.paid_by(payer) - cash
        shares = {name: self.paid_by(name) + (less + place) // len(others) for place, name in enumerate(others)}
        return self.settled({payer: cash, **shares})

    def settled(self, payments: Mapping[str, int]) -> "Trade":
        """The same exchange with each party paying so much in all. The payments add up to nothing."""
        owing, cash = dict(payments), []
        for giver, receiver in permutations(payments, 2):
            amount = max(min(owing[giver], -owing[receiver]), 0)
            owing[giver], owing[receiver] = owing[giver] - amount, owing[receiver] + amount
            goods = self.between(giver, receiver)[0]
            cash.append(Transfer(giver, receiver, goods.squares, amount, goods.jail_cards))
        return replace(self, transfers=cash)
