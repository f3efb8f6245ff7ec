"""In the middle of haggling, a line leans on the trade that was just asked about."""

from dataclasses import replace

from ..reading.errors import AmbiguousError, ReadingError
from ..reading.exact.writer import Writer
from ..reading.nouns.terms import Term
from ..reading.nouns.words import Phrase, Word
from ..reading.query import Part, Proposal, Wants
from ..reading.questions import Asked
from ..reading.scope import Reported
from .ask import Ask
from .channel import Channel

WANTS = Wants(Part.GAME, Part.TRADE, Part.POLICY)
_THOSE = r"(?:those|these) (?P<n>[2-9] )?(?=plus |and |\+ |for |, |$)"


def read_trade(ask: Ask, channel: Channel, reported: Reported) -> Asked:
    """With no deed before them, "those three" are the speaker's in that trade. A doubtful "she" is its other side."""
    if not Phrase(ask.words).first(f"(?<=^ )(?:(?!DEED |SETS? )\\S+ )*{_THOSE}"):
        try:
            return _with_the_other_side(ask, channel, ask.read(WANTS, channel, reported))
        except AmbiguousError:
            if not (Phrase(ask.words).first("HE ") and _haggled_over(ask, channel)):
                raise
    spelt_out = replace(ask, query=_spelt_out(ask, channel))
    return _with_the_other_side(ask, channel, ask.understand(spelt_out.read(WANTS, channel, reported), WANTS))


def _spelt_out(ask: Ask, channel: Channel) -> str:
    old, text, writer = _haggled_over(ask, channel), ask.text, Writer(channel.edition)
    me = ask.scope_in(channel).me
    others = {*old.trade.parties} - {me} if old else set()
    for found in reversed([*Phrase(ask.words).find(f"HE |{_THOSE}")]):
        words = found.of(Word)
        if words[0].text == "HE":
            meant = [writer.name(name) for name in others] if len(others) == 1 else [found.typed]
        else:
            sides = [t.squares for t in (old.trade.transfers if old else ()) if t.giver == me and len(t.squares) > 1]
            meant = [" + ".join(map(writer.square, sorted(s))) for s in sides if found.number("n") in (None, len(s))]
        if len(meant) != 1:
            raise ReadingError(f"Which deeds are “{found.typed}”? Name them.")
        text = text[: words[0].start] + meant[0] + text[words[0].start + len(found.typed) :]
    return text


def _haggled_over(ask: Ask, channel: Channel) -> Proposal | None:
    command, _, query = ask.open_question(channel).partition(" ")
    if not ask.chatty or ask.before is not None or command != "/trade" or "|" in query + ask.text:
        return None
    return replace(ask, query=query, chatty=False).read(WANTS, channel).query.proposal


def _with_the_other_side(ask: Ask, channel: Channel, asked: Asked) -> Asked:
    """In the middle of haggling, "she says both railroads and 100" is her answer to what was just asked about."""
    new = asked.query.proposal
    if not new or len(new.trade.sides) != 1 or asked.one_off or new.waives or Term.PRICE.is_in(Phrase(ask.words)):
        return asked
    if not (old := _haggled_over(ask, channel)) or {*old.trade.parties} != {*new.trade.parties}:
        return asked
    kept = replace(old.trade.between(*reversed(new.trade.sides[0]))[0], cash=0)
    if not (kept.squares or kept.jail_cards):
        return asked
    trade = replace(new.trade, transfers=[*new.trade.transfers, kept])
    note = "The other side of the deal is from your last question."
    whole = replace(asked.query, proposal=replace(new, trade=trade, asks_price=False))
    return ask.understand(replace(asked, query=whole, notes=(*asked.notes, note), runner_up=None), WANTS)
