"""/property: one deed at every level, or all of them ranked."""

from ..reading.errors import ReadingError
from ..reading.nouns.terms import Term
from ..reading.query import Part, Wants
from ..reply import Reply
from ..wording import property as say
from .ask import Ask

WANTS = Wants(Part.POLICY, Part.WHAT_IF, Part.DEEDS, Term.WHOLE_SET, Term.LEAST, *say.MEASURES, small=(Part.BUILDINGS,))


def run(ask: Ask) -> Reply:
    asked = ask.read(WANTS)
    levels, named = {built.levels(1)[0] for built in asked.query.buildings}, asked.query.all_squares
    level = max(levels) if levels else 0 if Term.WHOLE_SET in asked.query.flags else None
    if len(named) != 1:
        if len(levels) > 1:
            raise ReadingError("Give one level to rank the deeds at.")
        return say.ranking(asked, named, level)
    deed = asked.scope.edition[named[0]]
    if level and not deed.house_cost:
        raise ReadingError(f"Only streets take houses, and {deed.name} is not one.")
    return say.one_deed(asked, deed, level)
