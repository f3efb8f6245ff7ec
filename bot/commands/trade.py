"""/trade: reads the trade and, with no position to play out, weighs it on paper."""

from dataclasses import replace

from ...analysis.advice.paper import side_of
from ...analysis.errors import IllegalError
from ...analysis.play import Wait
from ..reading.errors import ReadingError
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Phrase
from ..reading.query import Part, Proposal, Wants
from ..reading.questions import Asked
from ..reading.resolve.agreements import say_left_out
from ..reply import Button, Field, Form, Reply
from ..wording import trade as say
from ..wording.phrases import describe_trade
from . import COMMANDS
from .advice import case_of
from .ask import Ask
from .outcomes import Simulation

WANTS = Wants(Part.GAME, Part.TRADE, Part.POLICY)
MAY_BE_DONE = 0.01  # The chance that a line tells of a trade, rather than asking about one.


def form(ask: Ask) -> Form:
    fields = [
        Field("I give", "kentucky + $150", required=True),
        Field("I get", "tennessee", required=True),
        Field("From whom", "dog"),
    ]
    return Form(
        "Judge a trade",
        fields,
        lambda give, get, other: f"/trade i give {give} for {get}" + f" with {other}" * bool(other.strip()),
    )


def run(ask: Ask) -> Reply | Simulation:
    channel = ask.channel()
    if not ask.text.partition("|")[0].strip():
        examples = [f"/trade {example}" for example in COMMANDS["trade"].examples]
        headline = "Write the trade as you would say it, on the same line as /trade."
        first = Button("Try the first", examples[0])
        return Reply(headline, examples=examples, buttons=[first], data={"transfers": []}, is_sample=True)
    asked = ask.read(WANTS, channel)
    proposal, me, edition = asked.query.proposal, asked.scope.me, asked.scope.edition
    assert proposal
    if asked.scope.sheet and asked.scope.sheet.game.due(Wait.DEBT) and Term.LETTING_OFF.is_in(Phrase(ask.words)):
        raise ReadingError("I cannot judge a waived debt as part of a trade. Ask it as a sale for the amount owed.")
    asked = replace(asked, notes=(*asked.notes, *map(say_left_out, proposal.left_out)))
    if ask.chatty and asked.scope.sheet and not asked.one_off and ask.labels()["update"] > MAY_BE_DONE:
        asked = replace(asked, notes=(*asked.notes, "Nothing is recorded. If it is done, say “deal”."))
    if asked.scope.sheet is None:
        names = sorted(proposal.trade.parties, key=lambda name: name != me)
        sides = [side_of(asked.query.variant.chain, proposal.trade, name, proposal.mortgaged) for name in names]
        outcome: Reply | Simulation = say.on_paper(asked, proposal, sides)
    else:
        from .verdict import judge  # Only now is the engine needed.

        outcome = judge(case_of(ask, asked, channel), proposal)
    if (other := asked.runner_up) and other.query.proposal and _is_legal(other, other.query.proposal):
        label = f"Or: {describe_trade(edition, other.query.proposal.trade, me)}"
        outcome = replace(outcome, buttons=[*outcome.buttons, Button(label, f"/trade {other.write()}")])
    return outcome


def _is_legal(asked: Asked, proposal: Proposal) -> bool:
    try:
        return not asked.scope.position or bool(asked.scope.position.trade(proposal.trade))
    except IllegalError:
        return False
