"""/trade: reads the trade and, with no position to play out, weighs it on paper."""

from dataclasses import replace

from ...analysis.advice.paper import side_of
from ...analysis.errors import IllegalError
from ..reading.answers import says_it_is_done
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Phrase
from ..reading.query import Proposal
from ..reading.questions import Asked
from ..reading.resolve.agreements import say_left_out
from ..reply import Button, Field, Form, Reply
from ..wording import trade as say
from ..wording.phrases import describe_trade
from . import COMMANDS
from .advice import case_of
from .ask import Ask
from .following import agreed_on
from .haggling import read_trade
from .outcomes import Simulation
from .payments import payments_made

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
    reported = payments_made(ask, channel) if Term.LETTING_OFF.is_in(Phrase(ask.words)) else ()
    asked = read_trade(ask, channel, reported)
    proposal, me, edition = asked.query.proposal, asked.scope.me, asked.scope.edition
    assert proposal
    if ask.chatty and asked.scope.sheet and not (asked.one_off or ask.request.quoted) and says_it_is_done(ask.words):
        return agreed_on(ask, channel, asked.write())
    asked = replace(asked, notes=(*asked.notes, *map(say_left_out, proposal.left_out)))
    is_open = asked.scope.sheet and not (
        asked.one_off or Phrase(ask.words).first("(?:said|says) no |refused |rejected ")
    )
    if ask.chatty and is_open and ask.labels()["update"] > MAY_BE_DONE:
        asked = replace(
            asked, notes=(*asked.notes, "Nothing is recorded. If it is done, say “deal”, and confirm the terms.")
        )
    if asked.scope.sheet is None:
        names = sorted(proposal.trade.parties, key=lambda name: name != me)
        sides = [side_of(asked.query.variant.chain, proposal.trade, name, proposal.mortgaged) for name in names]
        outcome: Reply | Simulation = say.on_paper(asked, proposal, sides)
    else:
        from .verdict import judge  # Only now is the engine needed.

        looks_on = me not in proposal.trade.parties and bool(Phrase(ask.words).first("ME |MY "))
        outcome = judge(case_of(ask, asked, channel), proposal, looks_on=looks_on)
    if (other := asked.runner_up) and other.query.proposal and _is_legal(other, other.query.proposal):
        label = f"Or: {describe_trade(edition, other.query.proposal.trade, me)}"
        outcome = replace(outcome, buttons=[*outcome.buttons, Button(label, f"/trade {other.write()}")])
    return outcome


def _is_legal(asked: Asked, proposal: Proposal) -> bool:
    try:
        return not asked.scope.position or bool(asked.scope.position.trade(proposal.trade))
    except IllegalError:
        return False
