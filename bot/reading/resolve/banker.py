"""What is typed while the banker is on, where it tells of something that the banker has done or is waiting for."""

from dataclasses import replace

from ....analysis.board import IN_JAIL, Card, Effect, other_printing
from ....analysis.play import Event, Game, Reason, Wait, apply, bill, is_legal
from ....analysis.play import events as e
from ..scope import Scope


def as_drawn(game: Game, event: Event) -> Event:
    """While a card is due, "sam collected 50" tells which it was. Any other event is left as it is."""
    if (due := game.due(Wait.CARD)) and isinstance(event, e.Paid | e.Moved):
        for card in game.position.edition.cards_at(due.square):
            if _comes_of(game, due.player, card, event):
                return e.Drew(due.player, card)
    return event


def of_another_printing(game: Game, event: Event) -> e.Drew | None:
    """The card that a payment tells of, if it is in the board's older or newer deck."""
    due, other = game.due(Wait.CARD), other_printing(game.position.edition)
    if not (due and other and isinstance(event, e.Paid) and {event.payer, event.payee} == {due.player, None}):
        return None
    card = Card(Effect.PAY if event.payer else Effect.COLLECT, amount=event.amount)
    return e.Drew(due.player, card) if card in other.cards_at(due.square) else None


def _comes_of(game: Game, name: str, card: Card, event: e.Paid | e.Moved) -> bool:
    if not is_legal(game, e.Drew(name, card)):
        return False
    after, effects = apply(game, e.Drew(name, card))
    if isinstance(event, e.Moved):
        return card.moves and event in (effects[1].event, effects[-1].event)
    made = [replace(each.event, reason=None) for each in effects if isinstance(each.event, e.Paid)]
    made += [e.Paid(due.player, due.creditor, due.amount) for due in after.dues]
    return not card.moves and replace(event, reason=None) in made


def is_awaited(game: Game, payment: e.Paid) -> bool:
    """Whether it pays the open debt, or tells of the card that is due."""
    debt = game.due(Wait.DEBT)
    settles = debt and e.Paid(debt.player, debt.creditor, debt.amount, payment.reason) == payment
    return bool(settles) or as_drawn(game, payment) != payment


def is_only_owed(game: Game, event: Event, scope: Scope) -> bool:
    """Whether "sam 7, connecticut, 600" names a debt that this very line has run up, and that the cash cannot meet."""
    debt = game.due(Wait.DEBT)
    if not debt or (scope.sheet and debt in scope.sheet.game.dues) or game.position[debt.player].cash >= debt.amount:
        return False
    return event == e.Settled(debt.player) or (isinstance(event, e.Paid) and is_awaited(game, event))


def made_already(game: Game, event: Event, scope: Scope) -> e.Paid | None:
    """The recent payment that an event tells of again, where the event leaves the amount to the rules."""
    match event:
        case e.PassedGo(name) | e.Paid(None, str(name), _, Reason.SALARY):
            wanted: tuple[object, ...] = (None, name, Reason.SALARY)
        case e.WonPot(name):
            wanted = (None, name, Reason.POT)
        case e.PaidBail(name) if game.position[name].square != IN_JAIL:
            wanted = (name, None, Reason.FINE)
        case _:
            return None
    return next((each for each, _ in scope.reported if (each.payer, each.payee, each.reason) == wanted), None)


def out_of_the_way(game: Game, event: Event) -> str | None:
    """The banker moves the tokens and the money, so loose words that seem to do either are as likely a remark."""
    match event:
        case e.Paid() if is_awaited(game, event):
            return None
        case e.Paid(reason=Reason.RENT | Reason.TAX | Reason.SALARY) | e.PassedGo() | e.WonPot():
            return "The banker pays that by itself. Is this one more?"
        case e.Paid():
            return "Is this a payment of its own, beside the banker's?"
        case e.HasCash(name, cash) if game.position[name].cash != cash:
            return "Should I correct the cash in hand?"
        case e.Moved(name, square) if game.position[name].square != square:
            return "Tokens move by the dice and the cards. Should I move this one?"
    return None


def remarks_on(game: Game, event: Event, scope: Scope) -> list[str]:
    """Where an event may not do what its teller expects."""
    if isinstance(event, e.Rolled) and event.dice in ((2,), (12,)):
        return ["A total alone counts as no double. For a double, undo and give both dice."]
    if isinstance(event, e.HasCash) and game.due(Wait.AUCTION):
        return ["That is the cash in hand, not a bid. The auction is still open."]
    if isinstance(event, e.Paid) and not is_awaited(game, event):
        alike = [
            each for each, _ in scope.reported if each.reason and (each.payer, each.payee) == (event.payer, event.payee)
        ]
        # Once the token has moved on, a rent or a tax is old news.
        owed = bill(game.position, event.payer, 0) if event.payer else None
        alike = [
            each
            for each in alike
            if (each.reason not in (Reason.RENT, Reason.TAX) or (owed and owed.creditor == each.payee))
            and (each.reason is not Reason.SALARY or each.amount == event.amount)
        ]
        return [
            f"That is on top of the {scope.edition.money(each.amount)} {each.reason} already paid."
            for each in alike[:1]
        ]
    return []
