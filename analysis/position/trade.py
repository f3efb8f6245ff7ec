"""A deal between two or more players."""

from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace

from ..errors import IllegalError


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
    """Transfers that happen at once. Those between the same giver and receiver are merged."""

    transfers: Sequence[Transfer]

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

    @property
    def parties(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for each in self.transfers for name in (each.giver, each.receiver)))

    @property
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
        """The same two-way exchange with `payer` paying `cash` in all, or being paid if it is negative."""
        (other,) = set(self.parties) - {payer}
        goods = {(each.giver, each.receiver): each for each in self.transfers}
        return Trade(
            [
                replace(goods.get(sides, Transfer(*sides)), cash=max(amount, 0))
                for sides, amount in (((payer, other), cash), ((other, payer), -cash))
            ]
        )
