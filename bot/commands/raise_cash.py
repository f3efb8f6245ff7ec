"""/raise: the least harmful way to pay a debt."""

from collections.abc import Iterator

from ...analysis.advice.raise_cash import advise_raise
from ...analysis.engine import Simulator
from ...analysis.play import Wait, bill
from ..reading.errors import ReadingError
from ..reading.meaning import Role
from ..reading.nouns.words import Phrase
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import raise_cash as say
from ..wording.view import View
from .advice import read_case
from .ask import Ask
from .outcomes import Simulation

WANTS = Wants(Part.GAME, Part.FOR_WHOM, Part.DEEDS, Role.CASH, small=(Role.DEBT,), big=(Role.DEBT,))


def run(ask: Ask) -> Reply | Simulation:
    case = read_case(ask, WANTS)
    view, name, creditor, notes = case.view, case.name, case.query.other, case.notes
    if creditor == name or creditor not in (None, *view.position.names):
        raise ReadingError("Who is owed? Name another player, or nobody for the bank.")
    debt, due = case.query.amounts.get(Role.DEBT), view.recorded and view.recorded.due(Wait.DEBT)
    if due and ask.chatty:  # Loose words are about the open debt, and "she has only 76" is the cash.
        if name == view.me and not Phrase(ask.words).first("ME |MY ") and creditor in (None, due.creditor, due.player):
            name, creditor = due.player, due.creditor
        debt = None if debt == view.position[name].cash and creditor in (None, due.creditor) else debt
    if due and ((name == due.player and debt in (None, due.amount)) or (name == view.me and debt is None)):
        name, debt, creditor = due.player, due.amount, due.creditor
        ask.offered.extend(say.with_these(view, due, frozenset(case.query.squares)))
    elif due and name == due.player and debt is not None:
        notes = (*notes, f"That is not the open debt, which is {view.position.edition.money(due.amount)}.")
    elif debt is None:
        # With no amount, the debt is the rent on a rival's deed that is named, or where the token stands.
        squares = [*case.query.squares, view.position[name].square]
        owed = next(
            filter(None, (bill(view.position.with_player(name, square=each), name, 0) for each in squares)), None
        )
        if not (owed and owed.amount and ask.text):
            return say.no_debt(view, name, notes)
        debt, creditor = owed.amount, owed.creditor
        notes = (*notes, f"Took the debt as the {owed.reason} on {view.position.edition[owed.square].name}.")
    if view.position.can_raise(name) < debt:
        return say.unpayable(view, name, debt, creditor, notes)
    return Simulation(_advise, (view, name, debt, creditor), notes)


def _advise(view: View, name: str, debt: int, creditor: str | None, simulator: Simulator) -> Iterator[Reply]:
    yield say.ways_to_pay(view, name, debt, creditor, advise_raise(view.position, name, debt, creditor, simulator))
