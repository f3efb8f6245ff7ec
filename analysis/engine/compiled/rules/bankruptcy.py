"""What becomes of a bankrupt's estate."""

from ...layout import BANK, DECKS, NOWHERE, Event, Table
from ..jit import rule
from .ledger import hand_over, interest_on, log
from .luck import put_at_bottom


@rule
def leave_all_to(g: Table, seat: int, heir: int) -> None:
    """An heir who cannot raise all the interest pays what they can, rather than being ruined by a win."""
    g.cash[heir], g.cash[seat] = max(g.cash[heir] + g.cash[seat] - interest_on(g, g.deeds[seat]), 0), 0
    g.received |= g.deeds[seat] & g.mortgaged
    hand_over(g, g.deeds[seat], heir)
    for deck in range(DECKS):
        g.jail_cards[heir, deck] += g.jail_cards[seat, deck]
        g.jail_cards[seat, deck] = 0
    log(g, Event.BANKRUPT, seat, NOWHERE, 0, heir)


@rule
def leave_all_to_the_bank(g: Table, seat: int) -> None:
    hand_over(g, g.deeds[seat], BANK)
    for deck in range(DECKS):
        for _ in range(g.jail_cards[seat, deck]):
            put_at_bottom(g, deck, g.jail_card[deck])
        g.jail_cards[seat, deck] = 0
    log(g, Event.BANKRUPT, seat, NOWHERE, 0, BANK)
