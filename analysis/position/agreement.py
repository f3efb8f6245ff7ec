"""What tables promise each other about rent, though the rulebook knows none of it."""

from collections import Counter
from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, replace
from enum import StrEnum

from ..errors import IllegalError
from .player import Player

MOST_AGREEMENTS = 8


class Terms(StrEnum):
    IMMUNITY = "immunity"
    FREE_LANDINGS = "free_landings"
    SHARE = "share"


@dataclass(frozen=True)
class Agreement:
    """What `owner` has granted `holder` on some deeds. `amount` is the landings left, or the percentage of the rent."""

    terms: Terms
    owner: str
    holder: str
    deeds: AbstractSet[int]
    amount: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "deeds", frozenset(self.deeds))
        if self.owner == self.holder or not 0 <= self.amount <= 100:
            raise IllegalError("agreement", "An agreement is between two players, for up to 100 landings or percent.")

    def replaces(self, other: "Agreement") -> bool:
        """Whether the two give one player a share of the same rent, or both excuse them from it."""
        is_alike = self.holder == other.holder and (self.terms is Terms.SHARE) == (other.terms is Terms.SHARE)
        return is_alike and bool(self.deeds & other.deeds)


def still_standing(agreements: Sequence[Agreement], players: Sequence[Player]) -> tuple[Agreement, ...]:
    """An agreement ends for each deed that changes hands, when it is used up, and when either side is out."""
    if not agreements:
        return ()
    held = {player.name: player.deeds for player in players}
    standing = tuple(
        replace(each, deeds=deeds)
        for each in agreements
        if (deeds := each.deeds & held.get(each.owner, frozenset()))
        and each.holder in held
        and (each.amount or each.terms is Terms.IMMUNITY)
    )
    shares = Counter[int]()
    for each in standing:
        shares.update(dict.fromkeys(each.deeds, each.amount if each.terms is Terms.SHARE else 0))
    if len(standing) > MOST_AGREEMENTS or max(shares.values(), default=0) > 100:
        raise IllegalError("agreement", f"A game holds {MOST_AGREEMENTS} agreements, sharing at most all of a rent.")
    return standing
