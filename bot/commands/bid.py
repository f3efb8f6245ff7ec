"""/bid: whether to buy a deed, and the most to bid for it."""

from collections.abc import Iterator

from ...analysis.advice.bid import advise_bid
from ...analysis.engine import Simulator
from ...analysis.play import Wait
from ..reading.errors import AmbiguousError, Reading, ReadingError
from ..reading.meaning import Act, Role
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import bid as say
from ..wording.view import View
from .advice import read_case
from .ask import Ask
from .outcomes import Simulation

WANTS = Wants(
    Part.GAME, Part.SUPPOSING, Act.BUY, Part.FOR_WHOM, Part.FOR_SALE, Part.ANY_DEED, Role.CASH, big=(Role.BID,)
)


def run(ask: Ask) -> Simulation:
    case = read_case(ask, WANTS)
    view, name, deeds, notes = case.view, case.name, case.query.squares, case.notes
    position = view.position
    for_sale = [deed for deed in deeds if not position.owner(deed)]
    deeds = tuple(for_sale) or deeds
    due = (sheet := case.asked.scope.sheet) and sheet.game.due(Wait.PURCHASE, Wait.AUCTION)
    if due and (not deeds or due.square in deeds):  # "greens are dear" is about the one for sale.
        deeds = (due.square,)
    elif not deeds and position.edition[square := position[name].square].group and not position.owner(square):
        deeds, notes = (square,), (*notes, f"Took the deed that {view.your(name)} token is on.")
    if len(deeds) != 1:
        readings = [Reading(position.edition[deed].name, case.asked.write(squares=(deed,))) for deed in for_sale]
        raise (AmbiguousError if readings else ReadingError)(
            "Which deed is for sale? Name one.", readings, ["/bid new york"]
        )
    position.buy(name, deeds[0], 0)  # Refuses a deed that has an owner.
    if position[name].first_lap:
        notes = (*notes, "This supposes that Go has been passed, since nobody buys on the first lap.")
    return Simulation(_advise, (view, name, deeds[0], case.query.amounts.get(Role.BID)), notes)


def _advise(view: View, name: str, deed: int, standing: int | None, simulator: Simulator) -> Iterator[Reply]:
    yield say.limit(view, name, deed, standing, advise_bid(view.position, name, deed, simulator))
