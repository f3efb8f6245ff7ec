"""/coach: what to do now, the threats, and why the chances are what they are."""

from collections.abc import Iterator
from functools import partial

from ...analysis.advice.coach import coach
from ...analysis.engine import Simulator
from ...analysis.play import Wait
from ...analysis.position import Trade
from ..reading.meaning import Role
from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reading.questions import Asked
from ..reply import Reply
from ..storage import refusals_at
from ..wording import coach as say
from ..wording.view import View
from .advice import case_of
from .ask import Ask
from .outcomes import Referral, Simulation

WANTS = Wants(Part.GAME, Part.FOR_WHOM, Part.DEEDS, Term.WHY, Role.CASH)


def run(ask: Ask) -> Simulation | Referral:
    channel = ask.channel()
    asked = ask.read(WANTS, channel)
    if referral := _referral(asked):
        return referral
    case = case_of(ask, asked, channel)
    with ask.database.transaction() as db:
        refused = refusals_at(db, ask.request.channel, case.view.position)
    return Simulation(_advise, (case.view, case.name, Term.WHY in case.query.flags, refused), case.notes)


def _referral(asked: Asked) -> Referral | None:
    """A debt comes first, and what to do about one deed depends on who has it."""
    if not (sheet := asked.scope.sheet):
        return None
    position, query, name = sheet.position, asked.query, asked.query.players[0]
    write = partial(asked.write, flags=frozenset(), amounts={})
    if (debt := sheet.game.due(Wait.DEBT)) and debt.player == name:
        return Referral("raise", write(squares=(), sets=()))
    if not (deeds := query.all_squares) or Term.WHY in query.flags:
        return None
    if len(deeds) == 1 and not position.owner(deeds[0]):
        return Referral("bid", write())
    return Referral("build" if set(deeds) & set(position.sites(name)) else "deals", write())


def _advise(view: View, name: str, asks_why: bool, refused: tuple[Trade, ...], simulator: Simulator) -> Iterator[Reply]:
    yield say.coached(view, name, coach(view.position, name, simulator, refused=refused), asks_why=asks_why)
