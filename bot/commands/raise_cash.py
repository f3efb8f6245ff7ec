"""/raise: the least harmful way to pay a debt."""

from collections.abc import Iterator

from ...analysis.advice.raise_cash import advise_raise, open_to_mortgage
from ...analysis.engine import Simulator
from ...analysis.play import Wait, bill
from ..reading.errors import ReadingError
from ..reading.meaning import Role
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Phrase
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import raise_cash as say
from ..wording.raise_cash import Debt
from ..wording.view import View
from .advice import Case, read_case
from .ask import Ask
from .outcomes import Referral, Simulation

WANTS = Wants(
    Part.GAME, Part.FOR_WHOM, Part.DEEDS, Term.KEEPING_HOUSES, Role.CASH, small=(Role.DEBT,), big=(Role.DEBT,)
)


def run(ask: Ask) -> Reply | Simulation | Referral:
    case = read_case(ask, WANTS)
    view, named = case.view, frozenset(case.query.all_squares)
    if case.query.other == case.name or case.query.other not in (None, *view.position.names):
        raise ReadingError("Who is owed? Name another player, or nobody for the bank.")
    if not (debt := _as_told(ask, case) or _rent_ahead(ask, case)):
        sale = view.recorded and view.recorded.due(Wait.PURCHASE)  # Then the cash is wanted for that deed.
        is_buying = sale and sale.player == case.name
        return Referral("bid", view.writer.name(case.name)) if is_buying else say.no_debt(view, case.name, case.notes)
    if view.position.can_raise(debt.player) < debt.amount:
        return say.unpayable(view, debt, case.notes)
    notes = (*say.raised_by(view, debt, named), *case.notes, *debt.notes)
    return Simulation(_advise, (view, debt, Term.KEEPING_HOUSES in case.query.flags), notes)


def _as_told(ask: Ask, case: Case) -> Debt | None:
    """The open debt, unless the line gives another."""
    view, name, creditor, amount = case.view, case.name, case.query.other, case.query.amounts.get(Role.DEBT)
    due = view.recorded and view.recorded.due(Wait.DEBT)
    if due and ask.chatty:  # Loose words are about the open debt, and "she has only 76" is the cash.
        if name == view.me and not Phrase(ask.words).first("ME |MY ") and creditor in (None, due.creditor, due.player):
            name, creditor = due.player, due.creditor
        amount = None if amount == view.position[name].cash and creditor in (None, due.creditor) else amount
    if due and ((name == due.player and amount in (None, due.amount)) or (name == view.me and amount is None)):
        ask.offered.extend(say.with_these(view, due, frozenset(case.query.all_squares)))
        return Debt(due.player, due.amount, due.creditor)
    notes = (say.not_the_open_debt(view, due),) if due and name == due.player else ()
    return None if amount is None else Debt(name, amount, creditor, notes)


def _rent_ahead(ask: Ask, case: Case) -> Debt | None:
    """On a rival's deed that is named, or else where the token stands."""
    position, here = case.view.position, case.view.position[case.name].square
    for square in (*case.query.squares, here) if ask.text else ():
        if (owed := bill(position.with_player(case.name, square=square), case.name, 0)) and owed.amount:
            note = f"Took the debt as the {owed.reason} on {position.edition[square].name}."
            return Debt(case.name, owed.amount, owed.creditor, (note,), is_supposed=square != here)
    return None


def _advise(view: View, debt: Debt, keeps_houses: bool, simulator: Simulator) -> Iterator[Reply]:
    loans = open_to_mortgage(view.position, debt.player)
    ranked = advise_raise(view.position, debt.player, debt.amount, debt.creditor, simulator, also=[loans])
    yield say.ways_to_pay(view, debt, ranked, keeps_houses=keeps_houses)
