"""Rent under agreements between players."""

from ....position.agreement import MOST_AGREEMENTS, Terms
from ...layout import Table
from ..jit import rule
from .ledger import pay

IMMUNITY, FREE_LANDINGS, SHARE = map(list(Terms).index, (Terms.IMMUNITY, Terms.FREE_LANDINGS, Terms.SHARE))


@rule
def lands_free(g: Table, seat: int, deed: int) -> bool:
    """Whether the first agreement that excuses this seat here exists, using up a landing if it counts them."""
    for pact in range(MOST_AGREEMENTS):
        if g.pact_holder[pact] == seat and g.pact_deeds[pact] >> deed & 1:
            if g.pact_terms[pact] == IMMUNITY:
                return True
            if g.pact_terms[pact] == FREE_LANDINGS and g.pact_amount[pact]:
                g.pact_amount[pact] -= 1
                return True
    return False


@rule
def share_rent(g: Table, deed: int, rent: int) -> None:
    for pact in range(MOST_AGREEMENTS):
        if g.pact_terms[pact] == SHARE and g.pact_deeds[pact] >> deed & 1 and g.playing[g.pact_holder[pact]]:
            pay(g, g.owner[deed], g.pact_holder[pact], rent * g.pact_amount[pact] // 100)
