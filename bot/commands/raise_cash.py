"""/raise: the least harmful way to pay a debt."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.raise_cash import advise_raise
from ...analysis.engine import Simulator
from ...analysis.play import Wait
from ...analysis.position import Action, PlanStep
from ..reading.meaning import Role
from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import raise_cash as say
from ..wording.raise_cash import Debt
from ..wording.view import View
from .advice import Case, read_case
from .ask import Ask
from .outcomes import Referral, Simulation
from .owing import debt_in, offered_up

WANTS = Wants(
    Part.GAME,
    Part.FOR_WHOM,
    Part.DEEDS,
    Part.EVERY_DEED,
    Term.KEEPING_HOUSES,
    Term.SPARING,
    Term.NO_MORTGAGES,
    Role.CASH,
    small=(Role.DEBT,),
    big=(Role.DEBT,),
)


def run(ask: Ask) -> Reply | Simulation | Referral:
    case = read_case(ask, WANTS)
    view, debt = case.view, debt_in(ask, case)
    if _is_for_a_purchase(case, debt):
        return Referral("bid", view.writer.name(case.name))
    if not debt:
        return _as_a_follow_up(ask) or say.no_debt(view, case.name, case.notes)
    if view.position.can_raise(debt.player) < debt.amount:
        return say.unpayable(view, debt, case.notes)
    notes = (*say.raised_by(view, debt, offered_up(case)), *case.notes, *debt.notes)
    return Simulation(_advise, (view, debt, _barred(case, debt.player)), notes)


def _is_for_a_purchase(case: Case, debt: Debt | None) -> bool:
    sale = case.view.recorded and case.view.recorded.due(Wait.PURCHASE)
    if not (sale and sale.player == case.name):
        return False
    return not debt or (not debt.creditor and debt.amount == case.view.position.edition[sale.square].price)


def _as_a_follow_up(ask: Ask) -> Referral | None:
    command, _, before = ask.open_question(ask.channel()).partition(" ")
    is_one = ask.chatty and ask.before is None and command == "/raise"
    return Referral("raise", replace(ask, before=before).read(WANTS).write()) if is_one else None


def _barred(case: Case, name: str) -> frozenset[PlanStep]:
    """The steps that the asker has ruled out, on the deeds named or else on all."""
    player, flags, named = case.view.position[name], case.query.flags, {*case.query.all_squares}
    built = {deed for deed in player.deeds if player.level(deed)}
    houses = (named & built or built) if Term.KEEPING_HOUSES in flags else named if Term.SPARING in flags else ()
    deeds = (named or player.deeds) if flags & {Term.SPARING, Term.NO_MORTGAGES} else ()
    return frozenset(
        {*(PlanStep(Action.SELL, each) for each in houses), *(PlanStep(Action.MORTGAGE, each) for each in deeds)}
    )


def _advise(view: View, debt: Debt, barred: frozenset[PlanStep], simulator: Simulator) -> Iterator[Reply]:
    """With nothing ruled out, the reply still says what keeping every house would cost."""
    steps = barred or {PlanStep(Action.SELL, street) for street in view.position[debt.player].levels}
    ranked = advise_raise(view.position, debt.player, debt.amount, debt.creditor, simulator, barred=steps)
    yield say.ways_to_pay(view, debt, ranked, barred)
