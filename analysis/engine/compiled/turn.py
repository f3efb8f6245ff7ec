"""One player's turn: the rules in their order, and the players asked wherever there is a choice."""

from ...board import DOUBLES_TO_JAIL, IN_JAIL, JAIL_TURNS, SQUARES
from ..layout import BANK, NOBODY, NOWHERE, Event, JailChoice, Table
from .jit import passing_rule
from .players.building import develop
from .players.jail import choose_in_jail
from .players.trading import seek_trade
from .rules.agreements import share_rent
from .rules.ledger import exchange, log
from .rules.luck import throw_dice
from .rules.moving import (
    CHANCE,
    CHEST,
    COLLECT_FROM_EACH,
    FREE_PARKING,
    GO_TO_JAIL,
    NO_CARD,
    PAY,
    PAY_EACH,
    REPAIRS,
    TAX,
    advance,
    deck_of_jail_card,
    draw_card,
    hand_in_jail_card,
    place,
    release,
    rent_due,
    tax_due,
    win_jackpot,
)  # fmt: skip
from .settling import charge, fine, offer_deed


@passing_rule
def _visit_deed(g: Table, seat: int, deed: int, roll: int, card: int) -> None:
    if g.owner[deed] == BANK:
        offer_deed(g, seat, deed)
        return
    rent = rent_due(g, seat, deed, roll, card)
    if rent:
        charge(g, seat, g.owner[deed], rent)
        if g.agreed >> deed & 1 and g.playing[seat]:
            share_rent(g, deed, rent)


@passing_rule
def _settle_with_each(g: Table, seat: int, amount: int, collects: bool) -> None:
    for turn in range(1, g.seats):
        other = (seat + turn) % g.seats
        if g.playing[other] and g.playing[seat]:
            payer, payee = (other, seat) if collects else (seat, other)
            charge(g, payer, payee, amount)


@passing_rule
def _move(g: Table, seat: int, roll: int) -> None:
    """Move by the dice and settle the square, and any square that a card leads on to."""
    square, card = g.square[seat] + roll, NO_CARD
    advance(g, seat, square - SQUARES if square >= SQUARES else square)
    while True:
        square = g.square[seat]
        kind = g.kind[square]
        if g.price[square]:
            _visit_deed(g, seat, square, roll, card)
        elif kind == CHANCE or kind == CHEST:
            card, amount = draw_card(g, seat, square)
            if card == PAY or card == REPAIRS:
                fine(g, seat, amount)
            elif card == COLLECT_FROM_EACH or card == PAY_EACH:
                _settle_with_each(g, seat, amount, card == COLLECT_FROM_EACH)
            elif g.square[seat] != square and g.square[seat] != IN_JAIL:
                continue
        elif kind == TAX:
            fine(g, seat, tax_due(g, seat, square))
        elif kind == GO_TO_JAIL:
            place(g, seat, IN_JAIL, 1)
        elif kind == FREE_PARKING and g.rules.jackpot:
            win_jackpot(g, seat)
        return


@passing_rule
def _leave_jail_if_chosen(g: Table, seat: int) -> None:
    choice, deck = choose_in_jail(g, seat), deck_of_jail_card(g, seat)
    if choice == JailChoice.ROLL.value:
        return
    release(g, seat)
    if choice == JailChoice.CARD.value and deck != NOWHERE:
        hand_in_jail_card(g, seat, deck)
    else:
        fine(g, seat, g.jail_fine)


@passing_rule
def _rolls_out_of_jail(g: Table, seat: int, doubles: bool) -> bool:
    if not doubles and g.jail_turn[seat] < JAIL_TURNS:
        place(g, seat, IN_JAIL, g.jail_turn[seat] + 1)
        return False
    release(g, seat)
    if not doubles:
        fine(g, seat, g.jail_fine)
    return bool(g.playing[seat])


@passing_rule
def _roll(g: Table, seat: int) -> None:
    streak = 0
    while g.playing[seat] and g.alive > 1:
        one, other = throw_dice(g, seat)
        g.received = 0  # The chance to lift a received mortgage with no more interest lasts until the next roll.
        log(g, Event.ROLL, seat, one, one + other, NOBODY)
        again = one == other
        if g.jail_turn[seat]:
            if not _rolls_out_of_jail(g, seat, again):
                return
            again = False  # Doubles that free a prisoner earn no further roll.
        streak += again
        if streak == DOUBLES_TO_JAIL:
            place(g, seat, IN_JAIL, 1)
            return
        _move(g, seat, one + other)
        if not again or g.jail_turn[seat]:
            return


@passing_rule
def play_turn(g: Table) -> None:
    """Deals and building come after the dice, when the player's own danger is past and the rivals' is next."""
    seat = g.mover
    if g.jail_turn[seat]:
        _leave_jail_if_chosen(g, seat)
    _roll(g, seat)
    g.turns += 1
    if g.playing[seat] and g.alive > 1:
        if g.news[seat] or g.turns >= g.next_look[seat]:
            partner, moved, price = seek_trade(g, seat)
            if partner != NOBODY:
                exchange(g, seat, partner, moved, price)
                g.idle_until[seat] = g.idle_until[partner] = 0
                develop(g, partner)
        develop(g, seat)
    while True:
        seat = seat + 1 if seat + 1 < g.seats else 0
        g.rounds += seat == 0
        if g.playing[seat]:
            g.mover = seat
            return
