"""Plain facts about the channel's game, which /game answers: `owner? baltic`, `bank?`, `worth?` and the like."""

from ..reading.errors import ReadingError
from ..reading.nouns.words import Unit
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import facts as say
from .advice import case_of
from .ask import Ask

WANTS = Wants(Part.GAME, Part.PLAYERS, Part.DEEDS, Part.ANY_DEED)
WANTS_MORE = {
    "roll": Wants(Part.GAME, Part.PLAYERS, Part.DEEDS, Part.PLACES, small=(Unit.PIPS,)),
    "rent": Wants(*WANTS.parts, Part.BUILDINGS),
}


def run(ask: Ask) -> Reply:
    channel = ask.channel()
    asked = ask.read(WANTS_MORE.get(ask.topic, WANTS), channel)
    if not 2 <= asked.query.counts.get(Unit.PIPS, 2) <= 12:
        raise ReadingError("Two dice make from 2 to 12.")
    if ask.topic == "tax" and asked.scope.sheet is None:
        return say.tax_in_general(asked.scope.edition)
    case = case_of(ask, asked, channel)
    assert asked.scope.sheet
    return say.fact(ask.topic, case.view, case.query, asked.scope.sheet, asked.notes)
