"""What a simulated player does in jail."""

from ....board import JAIL_TURNS
from ...layout import NOWHERE, JailChoice, Table
from ..jit import rule
from ..rules.moving import deck_of_jail_card
from .cash import income


@rule
def choose_in_jail(g: Table, seat: int) -> int:
    """Leave while the board is safe, and stay once it is not."""
    if g.jail_choice[seat]:
        return int(g.jail_choice[seat])
    danger = income(g, g.owned & ~g.deeds[seat])
    if g.rules.no_rent_in_jail:
        danger -= income(g, g.deeds[seat]) * (g.alive - 1)
    has_card = deck_of_jail_card(g, seat) != NOWHERE
    if danger > g.style.jail_fear[seat]:
        # On the last turn the token moves whatever happens, and the card saves the fine.
        return JailChoice.CARD.value if has_card and g.jail_turn[seat] == JAIL_TURNS else JailChoice.ROLL.value
    if has_card:
        return JailChoice.CARD.value
    return JailChoice.PAY.value if g.cash[seat] >= g.jail_fine else JailChoice.ROLL.value
