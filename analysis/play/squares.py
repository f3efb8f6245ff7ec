"""Moving a token, and what its square or its card then asks for."""

from dataclasses import replace

from ..board import (
    ADVANCING,
    GO,
    GO_TO_JAIL,
    IN_JAIL,
    RAILROAD_CARD_FACTOR,
    UTILITY_CARD_MULTIPLE,
    Card,
    Kind,
)
from ..board import Effect as CardEffect
from ..errors import IllegalError
from ..position import Position, Terms
from .events import Drew, LandedFree, Moved, Paid, Reason
from .game import Due, Wait
from .ledger import Ledger


def salary(position: Position, lands_on_go: bool) -> int:
    return position.edition.salary * (2 if lands_on_go and position.rules.double_go else 1)


def place(ledger: Ledger, name: str, square: int) -> None:
    ledger.record(Moved(name, square), ledger.position.with_player(name, square=square))
    if square == GO_TO_JAIL:
        place(ledger, name, IN_JAIL)
    elif square == IN_JAIL and ledger.game.banker and name == ledger.game.mover and ledger.game.doubles:
        ledger.note(rolled=True)  # A double earns a prisoner no further roll.


def advance(ledger: Ledger, name: str, square: int) -> None:
    passes_go = square < ledger.position[name].square
    place(ledger, name, square)
    if passes_go:
        ledger.pay(Paid(None, name, salary(ledger.position, square == GO), Reason.SALARY))


def bill(position: Position, name: str, roll: int | None = None, card: CardEffect | None = None) -> Due | None:
    """The rent or the tax on the square where a token stands."""
    square = position.edition[position[name].square]
    if square.tax:
        return Due(Wait.BILL, name, square.index, position.tax(name, square.index), None, Reason.TAX)
    owner, rent = position.owner(square.index), position.rent(square.index)
    if not owner or owner.name == name or not rent:
        return None
    if square.kind is Kind.UTILITY:
        if roll is None:
            raise IllegalError("roll", f"The rent on {square.name} depends on the roll. Say how much was paid.")
        rent = roll * (UTILITY_CARD_MULTIPLE if card is CardEffect.NEAREST_UTILITY else rent)
    elif card is CardEffect.NEAREST_RAILROAD:
        rent *= RAILROAD_CARD_FACTOR
    return Due(Wait.BILL, name, square.index, rent, owner.name, Reason.RENT)


def is_agreed(position: Position, name: str) -> bool:
    """Whether an agreement excuses the rent where a token stands, or shares out one that needs no roll."""
    square = position.edition[position[name].square]
    return any(
        square.kind is not Kind.UTILITY if each.terms is Terms.SHARE else each.holder == name
        for each in position.agreements
        if square.index in each.deeds
    )


def arrive(ledger: Ledger, name: str, roll: int, card: CardEffect | None = None) -> None:
    """The banker settles the square that a token has come to rest on."""
    position, player = ledger.position, ledger.position[name]
    square = position.edition[player.square]
    if owed := bill(position, name, roll, card):
        if not lands_free(ledger, name):
            ledger.expect(Due(Wait.ROLL, name, square.index) if card is CardEffect.NEAREST_UTILITY else owed)
    elif square.group and not position.owner(square.index) and not player.first_lap:
        ledger.expect(Due(Wait.PURCHASE, name, square.index))
    elif position.edition.cards_at(square.index):
        ledger.expect(Due(Wait.CARD, name, square.index, roll))
    elif square.kind is Kind.FREE_PARKING and position.jackpot:
        ledger.pay(Paid(None, name, position.jackpot, Reason.POT))


def arrive_instead(ledger: Ledger, name: str, mistaken: int) -> None:
    """A token was corrected while its square was still to be settled, so the new one is settled in its place."""
    due = ledger.game.due(Wait.PURCHASE, Wait.AUCTION, Wait.CARD, Wait.DEBT)
    if due and (due.player, due.square) == (name, mistaken) and (square := ledger.position[name].square) != mistaken:
        ledger.take_due(name, due.kind)
        if ledger.position.edition[square].kind is Kind.UTILITY and ledger.position.owner(square):
            raise IllegalError("roll", "The rent there depends on the roll. Undo that, and give the right one.")
        arrive(ledger, name, due.amount if due.kind is Wait.CARD else 0)


def lands_free(ledger: Ledger, name: str) -> bool:
    """Whether an agreement excuses the rent where a token stands. If so, that landing is used."""
    agreements, deed = list(ledger.position.agreements), ledger.position[name].square
    for index, each in enumerate(agreements):
        if each.holder == name and deed in each.deeds and each.terms is not Terms.SHARE:
            agreements[index] = replace(each, amount=max(each.amount - 1, 0))
            ledger.record(LandedFree(name), replace(ledger.position, agreements=agreements))
            return True
    return False


def follow_card(ledger: Ledger, name: str, card: Card, roll: int) -> None:
    position, player = ledger.position, ledger.position[name]
    kept = position.with_player(name, jail_cards=player.jail_cards + (card.effect is CardEffect.JAIL_FREE))
    ledger.record(Drew(name, card), kept)
    if card.moves:
        (advance if card.effect in ADVANCING else place)(
            ledger, name, position.edition.destination(card, player.square)
        )
        if ledger.game.banker and ledger.position[name].square != player.square:
            arrive(ledger, name, roll, card.effect)
        return
    seat = position.seat(name)
    rivals = position.names[seat + 1 :] + position.names[:seat]
    match card.effect:
        case CardEffect.COLLECT:
            ledger.pay(Paid(None, name, card.amount))
        case CardEffect.PAY:
            ledger.expect(Due(Wait.BILL, name, amount=card.amount, reason=Reason.FINE))
        case CardEffect.REPAIRS:
            ledger.expect(Due(Wait.BILL, name, amount=position.repairs(name, card), reason=Reason.FINE))
        case CardEffect.PAY_EACH:
            ledger.expect(*(Due(Wait.BILL, name, amount=card.amount, creditor=rival) for rival in rivals))
        case CardEffect.COLLECT_FROM_EACH:
            ledger.expect(*(Due(Wait.BILL, rival, amount=card.amount, creditor=name) for rival in rivals))
