"""Letting a player off: a debt is struck off, and rent that has been paid goes back."""

from ....analysis.play import Reason, Wait
from ....analysis.play import events as e
from ..errors import ReadingError
from ..meaning import Role, Statement
from ..nouns.words import Person
from .trial import Trial


def waive(trial: Trial, statement: Statement) -> None:
    debt = trial.game.due(Wait.DEBT) if trial.game else None
    if trial.exact:
        trial.do(e.Waived(trial.subject or (debt and debt.creditor) or trial.me))
        return
    owner, visitor = (_named(trial, statement, role) for role in (Role.WHO, Role.TO))

    def fits(payer: str | None, payee: str | None) -> bool:
        return bool(payee) and owner in (None, payee) and visitor in (None, payer)

    paid = [*(each.event for each in reversed(trial.effects)), *(each for each, _ in trial.scope.reported)]
    rents = [each for each in paid if isinstance(each, e.Paid) and each.reason is Reason.RENT]
    if debt and debt.creditor and fits(debt.player, debt.creditor):
        trial.suspect("Is the whole debt forgiven?")
        trial.do(e.Waived(debt.creditor))
    elif rent := next((each for each in rents if fits(each.payer, each.payee)), None):
        if (refund := e.Paid(rent.payee, rent.payer, rent.amount)) in paid:
            trial.repeats.append(refund)
            return
        trial.suspect("That rent has been paid. Should it go back?")
        trial.do(refund)
    elif not trial.events:
        raise ReadingError("I have no such rent as paid or owed, so there is nothing to change.")


def _named(trial: Trial, statement: Statement, role: Role) -> str | None:
    return next((trial.name_of(person) for person in statement.nouns(Person, role) if person.name), None)
