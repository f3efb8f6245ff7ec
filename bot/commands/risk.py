"""/risk: the chance of owing rent, and of owing more than the cash in hand."""

from ...analysis.advice.risk import rent_risk
from ..reading.meaning import Role
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import risk as say
from .advice import read_case
from .ask import Ask

WANTS = Wants(
    Part.GAME,
    Part.SUPPOSING,
    Part.POLICY,
    Part.FOR_WHOM,
    Part.START,
    Part.DEEDS,
    Part.BUILDINGS,
    small=(Unit.TURNS,),
    big=(Role.CASH,),
)


def run(ask: Ask) -> Reply:
    case = read_case(ask, WANTS).as_if_built()
    view, name, query = case.view, case.name, case.query
    if query.start is not None:
        view = view.with_player(name, square=query.start)
    turns = query.counts.get(Unit.TURNS, 1)
    return say.danger(
        case.asked, view, name, turns, rent_risk(view.position, name, turns, query.variant.policy), case.notes
    )
