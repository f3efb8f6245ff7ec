"""Which debt a question is about: the open one, one that it states, or the rent on a deed."""

from ...analysis.board import MEAN_ROLL, Kind
from ...analysis.play import Wait, bill
from ..reading.errors import ReadingError
from ..reading.meaning import Role
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Phrase
from ..wording import raise_cash as say
from ..wording.raise_cash import Debt
from .advice import Case
from .ask import Ask


def debt_in(ask: Ask, case: Case) -> Debt | None:
    if case.query.other == case.name or case.query.other not in (None, *case.view.position.names):
        raise ReadingError("Who is owed? Name another player, or nobody for the bank.")
    ahead = _rent_ahead(ask, case)
    supposes_a_landing = Phrase(ask.words).first(r"(?:land|hit)\w* ") and Role.DEBT not in case.query.amounts
    return ahead if ahead and ahead.is_supposed and supposes_a_landing else _as_told(ask, case) or ahead


def offered_up(case: Case) -> frozenset[int]:
    """The deeds that the asker may have in mind to pay with."""
    return frozenset(() if case.query.flags & {Term.SPARING, Term.NO_MORTGAGES} else case.query.all_squares)


def _as_told(ask: Ask, case: Case) -> Debt | None:
    """The open debt, unless the line gives another."""
    view, name, creditor, amount = case.view, case.name, case.query.other, case.query.amounts.get(Role.DEBT)
    due = view.recorded and view.recorded.due(Wait.DEBT)
    if due and ask.chatty:  # Loose words are about the open debt, and "she has only 76" is the cash.
        if name == view.me and not Phrase(ask.words).first("ME |MY ") and creditor in (None, due.creditor, due.player):
            name, creditor = due.player, due.creditor
        amount = None if amount == view.position[name].cash and creditor in (None, due.creditor) else amount
    if due and ((name == due.player and amount in (None, due.amount)) or (name == view.me and amount is None)):
        ask.offered.extend(say.with_these(view, due, offered_up(case)))
        return Debt(due.player, due.amount, due.creditor)
    notes = (say.not_the_open_debt(view, due),) if due and name == due.player else ()
    return None if amount is None else Debt(name, amount, creditor, notes)


def _rent_ahead(ask: Ask, case: Case) -> Debt | None:
    """The dearest on the rivals' deeds that are named, or else the one where the token stands."""
    position, name, here = case.view.position, case.name, case.view.position[case.name].square
    for squares in (case.query.all_squares, [here]) if ask.text else ():
        bills = [bill(position.with_player(name, square=each), name, MEAN_ROLL) for each in squares]
        if (owed := max(filter(None, bills), key=lambda each: each.amount, default=None)) and owed.amount:
            deed = position.edition[owed.square]
            roll = f", at a roll of {MEAN_ROLL}" if deed.kind is Kind.UTILITY else ""
            note = f"Took the debt as the {owed.reason} on {deed.name}{roll}."
            return Debt(name, owed.amount, owed.creditor, (note,), is_supposed=owed.square != here)
    return None
