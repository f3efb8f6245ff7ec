"""A trade as players write it.

    trade  = clause+
    clause = [party] [verb] [party] goods [(to | from | with) party] [for goods [(to | from | with) party]]
    goods  = ([possessive] (deeds | cash | jail cards))+

A clause has two sides, and goods going each way. `parties.py` works out the sides that the words leave open.
"""

from dataclasses import dataclass

from ...analysis.position import Trade
from . import clauses, goods
from .clauses import EXAMPLE, Clause, Sentence
from .deeds import Deeds
from .errors import ReadingError
from .parties import settle_trade
from .reader import END, PUNCTUATION, Reader
from .sides import VERBS
from .vocabulary import Say

IDLE = (Say.NO_CASH, Say.FILLER, Say.CHATTER, Say.ASKING, Say.AUXILIARY, Say.THEM, Say.ME, Say.ROUGHLY, *PUNCTUATION)
RULES = (
    *(goods.take_side_deal, clauses.take_pair, clauses.take_verb, clauses.take_label),
    *(clauses.take_possessive, clauses.take_for, goods.take_goods, clauses.take_preposition),
)


@dataclass(frozen=True)
class Proposal:
    trade: Trade
    mortgaged: Deeds = frozenset()  # Said to be.
    side_deals: tuple[str, ...] = ()  # Immunity and free landings, as typed.
    asks_price: bool = False


def read_trade(reader: Reader, subject: str = "") -> Proposal:
    sentence = Sentence(reader, subject)
    while reader:
        if not (_take_question(sentence) or any(rule(sentence) for rule in RULES) or reader.take(*IDLE)):
            reader.refuse_word(EXAMPLE)
    for clause in sentence.clauses:
        _part_the_sides(sentence, clause)
    asks_price = _asks_price(sentence)
    trade, mortgaged = settle_trade(reader, sentence.clauses)
    return Proposal(trade, mortgaged, tuple(sentence.side_deals), asks_price)


def _take_question(sentence: Sentence) -> bool:
    """The words round a trade, such as "how much" and "take it?", where they are not part of it."""
    reader, word = sentence.reader, sentence.reader.peek().word
    if reader.sees(Say.PRICE) >= max(reader.sees(Say.ASKING), 1):
        sentence.asks_price = True
        return reader.take(Say.PRICE)
    if word == "would" and any(token.word in ("your", "ur") for token in reader.tokens):
        return reader.take("would")  # So "you" is the other side, and not the bot standing in for the speaker.
    for_me = word == "for" and reader.peek(2).word not in ("?", ",", ".", END.word)
    give_me = word == "give" and reader.at > 0
    asking = reader.sees(Say.ASKING) > max(reader.sees(*VERBS, Say.FOR), 1)
    return asking and not (for_me or give_me) and reader.take(Say.ASKING)


def _part_the_sides(sentence: Sentence, clause: Clause) -> None:
    """Move what was listed together but must go the other way."""
    leg, back, position = clause.leg, clause.return_leg, sentence.reader.scope.position
    # "sell baltic to dog, 100" and "the price for baltic is 100"
    if ((clause.sale and not clause.turned) or (sentence.asks_price and not back)) and (leg.picks or leg.jail_cards):
        back.cash, leg.cash = back.cash + leg.cash, 0
    # "swapped baltic and reading"
    if position and clause.verb is Say.SWAP and len(leg.picks) == 2 and not (clause.turned or leg.cash):
        one, other = (position.owner(pick.pools[0][0]) for pick in leg.picks)
        back.picks += [leg.picks.pop()] if one != other else []


def _asks_price(sentence: Sentence) -> bool:
    """Deeds with nothing against them are a question about their price, unless they are plainly a gift."""
    tokens, turned = sentence.reader.tokens, sentence.clause.turned
    legs = [leg for clause in sentence.clauses for leg in clause.legs if leg]
    if not legs:
        raise ReadingError(f"I found nothing to trade there. {EXAMPLE}")
    leg, *others = legs
    gift = any(token.word.startswith(("giv", "gave", "gift", "get")) for token in tokens) and not turned
    if others or gift or sentence.side_deals or tokens[-1].word in ("free", "nothing"):
        return sentence.asks_price and not any(leg.cash for leg in legs)
    if not (leg.picks or leg.jail_cards):
        raise ReadingError(f"What is that cash for? {EXAMPLE}")
    if leg.cash or (len(leg.picks) > 1 and not (sentence.asks_price or any(c.verb for c in sentence.clauses))):
        raise ReadingError(f"That all goes one way. Put “for” between the two sides. {EXAMPLE}")
    return True
