"""/deals: trades that both sides should want."""

from collections.abc import Iterator

from ...analysis.advice.deals import find_deals
from ...analysis.engine import Simulator
from ..reading.errors import ReadingError
from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import deals as say
from ..wording.view import View
from .advice import Case, read_case
from .ask import Ask, Simulation

WANTS = Wants(Part.GAME, Part.PLAYERS, Part.DEEDS, Term.EVERYONE)


def run(ask: Ask) -> Simulation:
    case = read_case(ask, WANTS)
    return Simulation(_search, (case.view, _parties(case), frozenset(case.query.all_squares)), case.notes)


def _parties(case: Case) -> tuple[str, ...]:
    """Who must be in each deal, the one that it is for coming first. Nobody means the whole table."""
    query, seated = case.query, case.view.position.names
    if Term.EVERYONE in query.flags and not (query.players or query.other):
        return ()
    parties = tuple(
        name for name in dict.fromkeys([*(query.players or [case.view.me]), query.other]) if name and name in seated
    )
    if len(parties) > 2:
        raise ReadingError("I look for deals between two players. Name one, two, or everyone.")
    return parties


def _search(view: View, parties: tuple[str, ...], wanted: frozenset[int], simulator: Simulator) -> Iterator[Reply]:
    yield say.found(view, parties, wanted, find_deals(view.position, parties, wanted, simulator))
