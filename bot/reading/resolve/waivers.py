"""Letting a player off: a debt is struck off, and rent that has been paid goes back."""

from collections.abc import Collection

from ....analysis.play import Reason, Wait
from ....analysis.play import events as e
from ....analysis.position import Trade
from ..errors import ReadingError
from ..meaning import Role, Statement
from ..nouns.words import Person
from .trial import Trial

NO_RENT = "I have no such rent as paid or owed, so there is nothing to change."


def waive(trial: Trial, statement: Statement) -> None:
    if trial.exact:
        debt = trial.game.due(Wait.DEBT) if trial.game else None
        trial.do(e.Waived(trial.subject or (debt and debt.creditor) or trial.me))
    elif not trial.in_place_of_rent:  # Or else the trade sees to it.
        _let_off(trial, *(_named(trial, statement, role) for role in (Role.WHO, Role.TO)))


def in_place_of_rent(trial: Trial, trade: Trade) -> Trade:
    """An open debt is struck off first, since a debtor may give nothing away. Rent that was paid becomes the price."""
    trial.suspect("Is that in place of all the rent?")
    if waiver := _waiver(trial, trade.parties, trade.parties):
        trial.do(waiver)
    elif rent := _last_rent(trial, trade.parties, trade.parties):
        return trade.priced(str(rent.payee), trade.paid_by(str(rent.payee)) + rent.amount)
    else:
        raise ReadingError(NO_RENT)
    return trade


def _let_off(trial: Trial, owners: Collection[str], visitors: Collection[str]) -> None:
    if waiver := _waiver(trial, owners, visitors):
        trial.suspect("Is the whole debt forgiven?")
        trial.do(waiver)
    elif rent := _last_rent(trial, owners, visitors):
        if (refund := e.Paid(rent.payee, rent.payer, rent.amount)) in _payments(trial):
            trial.repeats.append(refund)
            return
        trial.suspect("That rent has been paid. Should it go back?")
        trial.do(refund)
    elif not trial.events:
        raise ReadingError(NO_RENT)


def _waiver(trial: Trial, owners: Collection[str], visitors: Collection[str]) -> e.Waived | None:
    debt = trial.game.due(Wait.DEBT) if trial.game else None
    return e.Waived(str(debt.creditor)) if debt and debt.creditor in owners and debt.player in visitors else None


def _last_rent(trial: Trial, owners: Collection[str], visitors: Collection[str]) -> e.Paid | None:
    rents = (each for each in _payments(trial) if each.reason is Reason.RENT)
    return next((each for each in rents if each.payee in owners and each.payer in visitors), None)


def _payments(trial: Trial) -> list[e.Paid]:
    """The latest first."""
    events = [*(each.event for each in reversed(trial.effects)), *(each for each, _ in trial.scope.reported)]
    return [each for each in events if isinstance(each, e.Paid)]


def _named(trial: Trial, statement: Statement, role: Role) -> Collection[str]:
    """Where nobody is, it may be anybody."""
    return [trial.name_of(person) for person in statement.nouns(Person, role) if person.name][:1] or trial.players
