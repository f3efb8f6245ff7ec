"""/odds: how often each square is landed on."""

from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import odds as say
from .ask import Ask

WANTS = Wants(Part.POLICY, Part.WHAT_IF, Part.DEEDS, Part.PLACES, Term.PER_TURN, Term.LEAST)


def run(ask: Ask) -> Reply:
    return say.landing_odds(ask.read(WANTS))
