"""Tokens: moving, drawing cards, what a square asks, and jail."""

from ....board import GO, HOTEL, IN_JAIL, JAIL, RAILROAD_CARD_FACTOR, UTILITY_CARD_MULTIPLE, Effect, Kind
from ...layout import BANK, DECKS, NOBODY, NOWHERE, POT, Event, Table
from ..jit import first, passing_rule, rule, small_rule
from .agreements import lands_free
from .ledger import log, net_worth, pay
from .luck import put_at_bottom, take_top_card, throw_for_rent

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
def place(g: Table, seat: int, square: int, jail_turn: int) -> None:
    g.square[seat], g.jail_turn[seat] = square, jail_turn
    log(g, Event.MOVE, seat, square, jail_turn, NOBODY)


@small_rule
def advance(g: Table, seat: int, square: int) -> None:
    if square < g.square[seat]:
        pay(g, BANK, seat, g.salary * (2 if g.rules.double_go and square == GO else 1))
        g.first_lap[seat] = False
    place(g, seat, square, 0)


@small_rule
def rent_due(g: Table, seat: int, deed: int, roll: int, card: int) -> int:
    """On a deed that has an owner. `card` is the effect of any card that led here."""
    owner, rent = g.owner[deed], int(g.rent[deed])
    if owner == seat or not rent or (g.rules.no_rent_in_jail and g.jail_turn[owner]):
        return 0
    if g.agreed >> deed & 1 and lands_free(g, seat, deed):
        return 0
    if g.kind[deed] == UTILITY:
        return UTILITY_CARD_MULTIPLE * throw_for_rent(g, seat) if card == NEAREST_UTILITY else rent * roll
    return rent * RAILROAD_CARD_FACTOR if card == NEAREST_RAILROAD else rent


@small_rule
def tax_due(g: Table, seat: int, square: int) -> int:
    if g.tax_percent[square]:
        return int(min(g.tax[square], net_worth(g, seat) * g.tax_percent[square] // 100))
    return int(g.tax[square])


@rule
def win_jackpot(g: Table, seat: int) -> None:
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
def draw_card(g: Table, seat: int, square: int) -> tuple[int, int]:
    """Carry out the top card but for any debt that it makes. Returns its effect, and the amount owed."""
    deck = 0 if g.kind[square] == CHANCE else 1
    if not g.pile_size[deck]:
        return NO_CARD, 0
    card = take_top_card(g, deck)
    log(g, Event.CARD, seat, square, card, NOBODY)
    effect, amount, destination = g.effect[deck, card], g.amount[deck, card], g.destination[square, card]
    if effect == JAIL_FREE:
        g.jail_cards[seat, deck] += 1
        log(g, Event.JAIL_CARD, seat, NOWHERE, 1, NOBODY)
        return JAIL_FREE, 0
    put_at_bottom(g, deck, card)
    if effect == ADVANCE or effect == NEAREST_RAILROAD or effect == NEAREST_UTILITY:
        advance(g, seat, destination)
    elif destination != NOWHERE:
        place(g, seat, destination, int(destination == IN_JAIL))
    elif effect == COLLECT:
        pay(g, BANK, seat, amount)
    elif effect == REPAIRS:
        amount = _repair_bill(g, seat, amount, g.per_hotel[deck, card])
    return effect, amount


@small_rule
def release(g: Table, seat: int) -> None:
    g.jail_choice[seat] = 0
    place(g, seat, JAIL, 0)


@small_rule
def deck_of_jail_card(g: Table, seat: int) -> int:
    for deck in range(DECKS):
        if g.jail_cards[seat, deck]:
            return deck
    return NOWHERE


@rule
def hand_in_jail_card(g: Table, seat: int, deck: int) -> None:
    g.jail_cards[seat, deck] -= 1
    put_at_bottom(g, deck, g.jail_card[deck])
    log(g, Event.JAIL_CARD, seat, NOWHERE, -1, NOBODY)
