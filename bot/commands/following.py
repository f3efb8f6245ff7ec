"""Word that the advice just given was followed: "done", "deal", "gave him 200 for it"."""

from contextlib import suppress
from dataclasses import replace

from ...analysis.errors import MonopolyError
from ...analysis.play.events import Bought, Event, Paid, Traded
from ..reading.answers import PAID, agreed_with_no_cash, price_agreed, says_agreed
from ..reading.errors import ReadingError
from ..reading.nouns.words import Deeds, Phrase, Word
from ..reading.resolve.amendments import likely_payers
from ..reading.responses import yes_or_no
from ..reading.updates import read_update
from ..reply import Reply
from ..wording import game as say
from .ask import Ask
from .channel import Channel
from .confirming import as_an_answer
from .haggling import WANTS
from .outcomes import Referral

MAY_AMEND = 0.1  # The chance that words change the last trade. A low one will do, since a tap follows.
_KEPT = r"(?:keep\w*|kept|without|minus) (?:the |MY |HIS |HER )?(?:DEED|SETS?) "
_THEY_AGREED = (
    r"(?:, and|and|,|\.) (?:HE|WHO|they) (?:(?:said|says) (?:ok|okay|yes|yeah|fine|sure|deal)|agreed|agrees|accepted"
    r"|accepts|took it|takes it|went for it) (?:[.!] )?$"
)


def followed(ask: Ask, channel: Channel, question: str) -> Reply | Referral | None:
    """Each takes a tap."""
    command, _, query = question.removeprefix("/").partition(" ")
    if command not in ("trade", "raise", "build") or yes_or_no(ask.text) is not None:
        return None
    asked, step = replace(ask, query=query).words, as_an_answer(ask, channel)
    is_agreed = says_agreed(ask.words, asked)
    if command != "trade":  # A debt is paid only once the cash is raised.
        is_done = is_agreed and (not step or step.query == PAID) and not Phrase(ask.words).first("bankrupt |bust ")
        return Referral(command, query, ["Nothing is recorded until you press “We did this”."]) if is_done else None
    if step or (channel.live and channel.live.game.offer):
        return None
    if agreed_with_no_cash(ask.words, asked):
        return _at_a_price(ask, channel, query, 0)
    if not is_agreed and (price := price_agreed(ask.words, asked)):
        return _at_a_price(ask, channel, query, price.amount)
    return agreed_on(ask, channel, query) if is_agreed else _amended(ask, channel, query)


def _amended(ask: Ask, channel: Channel, query: str) -> Reply | None:
    """A change of terms and then the other side's yes: "I asked for 50 on top and she said ok"."""
    if not (found := Phrase(ask.words).first(_THEY_AGREED)):
        return None
    terms = replace(ask, label="trade", query=ask.text[: found.of(Word)[0].start], before=query)
    with suppress(MonopolyError):
        if terms.labels()["followup"] > MAY_AMEND:
            return agreed_on(ask, channel, terms.read(WANTS, channel).write())
    return None


def _at_a_price(ask: Ask, channel: Channel, query: str, price: int) -> Reply | None:
    """Unless the line tells of something else, or has the money go the other way."""
    deal = replace(ask, label="trade", query=query, chatty=False).read(WANTS, channel)
    if not (proposal := deal.query.proposal) or len(proposal.trade.parties) != 2:
        return None
    if not price:
        swap = replace(proposal, trade=proposal.trade.priced(proposal.trade.parties[0], 0), asks_price=False)
        return agreed_on(ask, channel, deal.write(proposal=swap)) if len(swap.trade.sides) == 2 else None
    payers, told, phrase = likely_payers(proposal.trade), list[Event](), Phrase(ask.words)
    with suppress(MonopolyError):  # A handshake says nothing of which way the money goes.
        is_a_handshake = phrase.first(r"(?:agreed|settled|shook) (?:at|on|for) \$?\d+ (?:[.!] )?$")
        heard = [] if is_a_handshake else read_update(ask.text, ask.scope_in(channel)).updates[:1]
        told += [event for update in heard for event in update.events]
    if phrase.first("we ") and deal.scope.me not in proposal.trade.parties:
        raise ReadingError("Which deal was that? Write it like: dog sold baltic to me for 100.")
    is_other_news = any(not isinstance(each, Paid | Traded | Bought) for each in told)
    if len(payers) != 1 or is_other_news or any(isinstance(each, Paid) and each.payee in payers for each in told):
        return None
    kept = {deed for found in phrase.find(_KEPT) for deed in found.of(Deeds)[0].squares}
    terms = replace(proposal.trade, transfers=[replace(t, squares=t.squares - kept) for t in proposal.trade.transfers])
    if kept and not terms.received_by(payers[0]):
        return None
    priced = replace(proposal, trade=terms.priced(payers[0], price), asks_price=False)
    return agreed_on(ask, channel, deal.write(proposal=priced))


def agreed_on(ask: Ask, channel: Channel, terms: str) -> Reply:
    if terms.startswith("fair price"):
        raise ReadingError("At what price? Write it like: dog sold baltic to me for 100.")
    scope = ask.scope_in(channel)
    heard = replace(read_update(terms, scope), question="On these terms?")
    return say.waiting_for_a_tap(heard, scope, channel.game, "")
