"""/coach: what to do now, the threats, and why the chances are what they are."""

from collections.abc import Iterator

from ...analysis.advice.coach import coach
from ...analysis.engine import Simulator
from ...analysis.position import Trade
from ..reading.meaning import Role
from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reply import Reply
from ..storage import refusals_at
from ..wording import coach as say
from ..wording.view import View
from .advice import read_case
from .ask import Ask
from .outcomes import Simulation

WANTS = Wants(Part.GAME, Part.FOR_WHOM, Term.WHY, Role.CASH)


def run(ask: Ask) -> Simulation:
    case = read_case(ask, WANTS)
    with ask.database.transaction() as db:
        refused = refusals_at(db, ask.request.channel, case.view.position)
    return Simulation(_advise, (case.view, case.name, Term.WHY in case.query.flags, refused), case.notes)


def _advise(view: View, name: str, asks_why: bool, refused: tuple[Trade, ...], simulator: Simulator) -> Iterator[Reply]:
    yield say.coached(view, name, coach(view.position, name, simulator, refused=refused), asks_why=asks_why)
