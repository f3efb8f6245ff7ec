"""One player's turn, by the rules."""

from ...board import (
    DOUBLES_TO_JAIL,
    GO,
    HOTEL,
    IN_JAIL,
    JAIL,
    JAIL_TURNS,
    RAILROAD_CARD_FACTOR,
    SQUARES,
    UTILITY_CARD_MULTIPLE,
    Effect,
    Kind,
)
from ..layout import BANK, NOBODY, NOWHERE, POT, Event, JailChoice, Table
from .agreements import lands_free, share_rent
from .building import develop
from .buying import offer_deed
from .cash import choose_in_jail, deck_of_jail_card
from .debts import charge, fine
from .jit import first, passing_rule, rule, small_rule
from .ledger import log, net_worth, pay
from .luck import put_at_bottom, take_top_card, throw_dice, throw_for_rent
from .trading import seek_trade

UTILITY, CHANCE, CHEST, TAX, FREE_PARKING, GO_TO_JAIL = map(
    list(Kind).index, (Kind.UTILITY, Kind.CHANCE, Kind.COMMUNITY_CHEST, Kind.TAX, Kind.FREE_PARKING, Kind.GO_TO_JAIL)
)
ADVANCE, NEAREST_RAILROAD, NEAREST_UTILITY, JAIL_FREE, NO_CARD = map(
    list(Effect).index,
    (Effect.ADVANCE, Effect.NEAREST_RAILROAD, Effect.NEAREST_UTILITY, Effect.JAIL_FREE, Effect.NOTHING),
)
COLLECT, PAY, COLLECT_FROM_EACH, PAY_EACH, REPAIRS = map(
    list(Effect).index, (Effect.COLLECT, Effect.PAY, Effect.COLLECT_FROM_EACH, Effect.PAY_EACH, Effect.REPAIRS)
)


@small_rule
def _place(g: Table, seat: int, square: int, jail_turn: int) -> None:
    g.square[seat], g.jail_turn[seat] = square, jail_turn
    log(g, Event.MOVE, seat, square, jail_turn, NOBODY)


@small_rule
def _advance(g: Table, seat: int, square: int) -> None:
    if square < g.square[seat]:
        pay(g, BANK, seat, g.salary * (2 if g.rules.double_go and square == GO else 1))
        g.first_lap[seat] = False
    _place(g, seat, square, 0)


@passing_rule
def _visit_deed(g: Table, seat: int, deed: int, roll: int, card: int) -> None:
    owner, rent = g.owner[deed], g.rent[deed]
    if owner == BANK:
        offer_deed(g, seat, deed)
    elif owner != seat and rent and not (g.rules.no_rent_in_jail and g.jail_turn[owner]):
        agreed = g.agreed >> deed & 1
        if agreed and lands_free(g, seat, deed):
            return
        if g.kind[deed] == UTILITY:
            rent = UTILITY_CARD_MULTIPLE * throw_for_rent(g, seat) if card == NEAREST_UTILITY else rent * roll
        elif card == NEAREST_RAILROAD:
            rent *= RAILROAD_CARD_FACTOR
        charge(g, seat, owner, rent)
        if agreed and g.playing[seat]:
            share_rent(g, deed, rent)


@passing_rule
def _pay_tax(g: Table, seat: int, square: int) -> None:
    tax = g.tax[square]
    if g.tax_percent[square]:
        tax = min(tax, net_worth(g, seat) * g.tax_percent[square] // 100)
    fine(g, seat, tax)


@rule
def _win_jackpot(g: Table, seat: int) -> None:
    pay(g, POT, seat, g.pot)
    pay(g, BANK, POT, g.rules.jackpot_seed)


@rule
def _repair_bill(g: Table, seat: int, per_house: int, per_hotel: int) -> int:
    bill, rest = 0, g.whole_sets[seat]
    while rest:
        level = g.level[first(rest)]
        bill += per_hotel if level == HOTEL else level * per_house
        rest &= rest - 1
    return bill


@passing_rule
def _settle_with_each(g: Table, seat: int, amount: int, collects: bool) -> None:
    for turn in range(1, g.seats):
        other = (seat + turn) % g.seats
        if g.playing[other] and g.playing[seat]:
            payer, payee = (other, seat) if collects else (seat, other)
            charge(g, payer, payee, amount)


@passing_rule
def _draw_card(g: Table, seat: int, square: int) -> int:
    """Carry out the top card, and return its effect."""
    deck = 0 if g.kind[square] == CHANCE else 1
    if not g.pile_size[deck]:
        return NO_CARD
    card = take_top_card(g, deck)
    log(g, Event.CARD, seat, square, card, NOBODY)
    effect, amount, destination = g.effect[deck, card], g.amount[deck, card], g.destination[square, card]
    if effect == JAIL_FREE:
        g.jail_cards[seat, deck] += 1
        log(g, Event.JAIL_CARD, seat, NOWHERE, 1, NOBODY)
        return JAIL_FREE
    put_at_bottom(g, deck, card)
    if effect == ADVANCE or effect == NEAREST_RAILROAD or effect == NEAREST_UTILITY:
        _advance(g, seat, destination)
    elif destination != NOWHERE:
        _place(g, seat, destination, int(destination == IN_JAIL))
    elif effect == COLLECT:
        pay(g, BANK, seat, amount)
    elif effect == PAY or effect == REPAIRS:
        fine(g, seat, amount if effect == PAY else _repair_bill(g, seat, amount, g.per_hotel[deck, card]))
    elif effect == COLLECT_FROM_EACH or effect == PAY_EACH:
        _settle_with_each(g, seat, amount, effect == COLLECT_FROM_EACH)
    return int(effect)


@passing_rule
def _move(g: Table, seat: int, roll: int) -> None:
    """Move by the dice and settle the square, and any square that a card leads on to."""
    square, card = g.square[seat] + roll, NO_CARD
    _advance(g, seat, square - SQUARES if square >= SQUARES else square)
    while True:
        square = g.square[seat]
        kind = g.kind[square]
        if g.price[square]:
            _visit_deed(g, seat, square, roll, card)
        elif kind == CHANCE or kind == CHEST:
            card = _draw_card(g, seat, square)
            if g.square[seat] != square and g.square[seat] != IN_JAIL:
                continue
        elif kind == TAX:
            _pay_tax(g, seat, square)
        elif kind == GO_TO_JAIL:
            _place(g, seat, IN_JAIL, 1)
        elif kind == FREE_PARKING and g.rules.jackpot:
            _win_jackpot(g, seat)
        return


@small_rule
def _release(g: Table, seat: int) -> None:
    g.jail_choice[seat] = 0
    _place(g, seat, JAIL, 0)


@passing_rule
def _leave_jail_if_chosen(g: Table, seat: int) -> None:
    choice, deck = choose_in_jail(g, seat), deck_of_jail_card(g, seat)
    if choice == JailChoice.ROLL.value:
        return
    _release(g, seat)
    if choice == JailChoice.CARD.value and deck != NOWHERE:
        g.jail_cards[seat, deck] -= 1
        put_at_bottom(g, deck, g.jail_card[deck])
        log(g, Event.JAIL_CARD, seat, NOWHERE, -1, NOBODY)
    else:
        fine(g, seat, g.jail_fine)


@passing_rule
def _rolls_out_of_jail(g: Table, seat: int, doubles: bool) -> bool:
    if not doubles and g.jail_turn[seat] < JAIL_TURNS:
        _place(g, seat, IN_JAIL, g.jail_turn[seat] + 1)
        return False
    _release(g, seat)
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
            _place(g, seat, IN_JAIL, 1)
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
            seek_trade(g, seat)
        develop(g, seat)
    while True:
        seat = seat + 1 if seat + 1 < g.seats else 0
        g.rounds += seat == 0
        if g.playing[seat]:
            g.mover = seat
            return
