"""/whatif: how the odds and the ranking move when the cards or the rules change."""

from ...analysis.markov import chain_for
from ..reading.errors import ReadingError
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import whatif as say
from . import COMMANDS
from .ask import Ask

WANTS = Wants(Part.POLICY, Part.WHAT_IF, Part.DEEDS, Part.PLACES)


def run(ask: Ask) -> Reply:
    asked, examples = ask.read(WANTS), COMMANDS["whatif"].examples
    variant = asked.query.variant
    if variant.changes:
        return say.shifts(asked, chain_for(asked.scope.edition, variant.policy), variant.chain)
    if ask.text:
        raise ReadingError("Say what changes.", examples=[f"/whatif {example}" for example in examples])
    return say.introduction(variant.chain, examples)
