"""/property: one deed at every level, or all of them ranked."""

from dataclasses import replace

from ...analysis.board import HOTEL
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
_JUST_THE_RENT = r"(?<=^ )(?=.*rent )(?:(?:whats?|'s|is|the|how|much|rent|on|for|at|of|DEED|please|so|\?) )+$"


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
    if level is None and Phrase(ask.words).first("max |maximum |highest |top |most rent "):
        level = HOTEL if deed.house_cost else 0
    channel = ask.channel()
    position = channel.sheet.position if channel.sheet and channel.edition == asked.scope.edition else None
    reply = say.one_deed(asked, deed, level, position)
    if level is not None or not (position and position.owner(deed.index)):
        return reply
    view = View(position, ask.scope_in(channel).me)
    if ask.chatty and Phrase(ask.words).first(_JUST_THE_RENT):
        figures = Button("The whole card", ask.line_for(asked.write()))
        return Referral("game.rent", view.writer.square(deed.index), buttons=[figures])
    return replace(reply, details=[rent_on(view, deed), *reply.details])
