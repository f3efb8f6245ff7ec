"""/trade: reads the trade and, with no position to play out, weighs it on paper."""

from dataclasses import replace

from ...analysis.advice.paper import side_of
from ...analysis.errors import IllegalError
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
from .channel import Channel
from .outcomes import Simulation
from .payments import payments_made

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
    reported = payments_made(ask, channel) if Term.LETTING_OFF.is_in(Phrase(ask.words)) else ()
    asked = _with_the_other_side(ask, channel, ask.read(WANTS, channel, reported))
    proposal, me, edition = asked.query.proposal, asked.scope.me, asked.scope.edition
    assert proposal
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


def _with_the_other_side(ask: Ask, channel: Channel, asked: Asked) -> Asked:
    """In the middle of haggling, "she says both railroads and 100" is her answer to what was just asked about."""
    new, is_fresh = asked.query.proposal, ask.chatty and ask.before is None and not asked.one_off
    if not (is_fresh and new and len(new.trade.sides) == 1 and not (new.waives or Term.PRICE.is_in(Phrase(ask.words)))):
        return asked
    command, _, query = ask.open_question(channel).partition(" ")
    old = replace(ask, query=query, chatty=False).read(WANTS, channel).query.proposal if command == "/trade" else None
    if not (old and "|" not in query and {*old.trade.parties} == {*new.trade.parties}):
        return asked
    kept = replace(old.trade.between(*reversed(new.trade.sides[0]))[0], cash=0)
    if not (kept.squares or kept.jail_cards):
        return asked
    trade = replace(new.trade, transfers=[*new.trade.transfers, kept])
    note = "The other side of the deal is from your last question."
    whole = replace(asked.query, proposal=replace(new, trade=trade, asks_price=False))
    return ask.understand(replace(asked, query=whole, notes=(*asked.notes, note), runner_up=None), WANTS)


def _is_legal(asked: Asked, proposal: Proposal) -> bool:
    try:
        return not asked.scope.position or bool(asked.scope.position.trade(proposal.trade))
    except IllegalError:
        return False
