"""/property: one deed at every level, or all of them ranked."""

from dataclasses import replace

from ..reading.errors import ReadingError
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Phrase
from ..reading.query import Part, Wants
from ..reply import Button, Reply
from ..wording import property as say
from ..wording.facts import rent_on
from ..wording.view import View
from .ask import Ask
from .outcomes import Referral

WANTS = Wants(Part.POLICY, Part.WHAT_IF, Part.DEEDS, Term.WHOLE_SET, Term.LEAST, *say.MEASURES, small=(Part.BUILDINGS,))


def run(ask: Ask) -> Reply | Referral:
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
    channel = ask.channel()
    if not (
        level is None
        and channel.sheet
        and channel.edition == asked.scope.edition
        and channel.sheet.position.owner(deed.index)
    ):
        return say.one_deed(asked, deed, level)
    view = View(channel.sheet.position, ask.scope_in(channel).me)
    if ask.chatty and Term.RENT.is_in(Phrase(ask.words)) and not Term.AS_PRINTED.is_in(Phrase(ask.words)):
        figures = Button("The whole card", ask.line_for(asked.write()))
        return Referral("game.rent", view.writer.square(deed.index), buttons=[figures])
    reply = say.one_deed(asked, deed, level)
    return replace(reply, details=[rent_on(view, deed), *reply.details])
