"""/deals: trades that both sides should want."""

from collections.abc import Iterator
from dataclasses import replace

from ...analysis.advice.deals import find_deals
from ...analysis.advice.offer import main_reason
from ...analysis.engine import Simulator
from ...analysis.position import Trade
from ..reading.errors import ReadingError
from ..reading.exact.queries import write_query
from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reply import Reply
from ..storage import refusals_at, save_refusal
from ..wording import deals as say
from ..wording.phrases import names_of
from ..wording.view import View
from .advice import Case, read_case
from .ask import Ask
from .haggling import WANTS as TRADE
from .outcomes import Simulation

WANTS = Wants(Part.GAME, Part.SUPPOSING, Part.PLAYERS, Part.DEEDS, Term.EVERYONE)


def run(ask: Ask) -> Simulation:
    """A line may go on to name a deal that was turned down, as its button's does."""
    question, bar, position = ask.text.partition("|")
    question, was_refused, terms = question.partition(say.REFUSED)
    proposal = (
        replace(ask, query=terms + bar + position, label="trade").read(TRADE).query.proposal if was_refused else None
    )
    searching = replace(ask, query=question + bar + position)
    case = read_case(searching, WANTS)
    ask.understood.extend(searching.understood)
    ask.pinned.extend(searching.pinned)
    ask.offered.extend(searching.offered)
    with ask.database.transaction(writing=bool(proposal)) as db:
        if proposal:
            save_refusal(db, ask.request, case.view.position, proposal.trade)
        refused = refusals_at(db, ask.request.channel, case.view.position)
    asked = write_query(case.query, case.view.writer)
    about = names_of(case.view.position.edition, case.query.sets, case.query.squares, "or")
    wanted = frozenset(case.query.all_squares)
    return Simulation(_search, (case.view, _parties(case), wanted, about, refused, asked), case.notes)


def _parties(case: Case) -> tuple[str, ...]:
    """Who must be in each deal, the one that it is for coming first. Nobody means the whole table."""
    query, seated = case.query, case.view.position.names
    if Term.EVERYONE in query.flags and not (query.players or query.other):
        return ()
    parties = tuple(
        name for name in dict.fromkeys([*(query.players or [case.view.me]), query.other]) if name and name in seated
    )
    if len(parties) > 2:
        raise ReadingError("Name one player, two, or everyone. I find the third for a three-way deal myself.")
    return parties


def _search(
    view: View,
    parties: tuple[str, ...],
    wanted: frozenset[int],
    about: str,
    refused: tuple[Trade, ...],
    asked: str,
    simulator: Simulator,
) -> Iterator[Reply]:
    deals = find_deals(view.position, parties, wanted, simulator, refused=refused, asker=view.me, three_way=True)
    reason = main_reason(view.position, deals[0].trade, deals[0].maker, simulator, helps=True) if deals else None
    yield say.found(view, asked, parties, about, deals, reason, len(refused))
