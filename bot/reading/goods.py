"""What changes hands in a trade: deeds, cash and jail cards, and the side deals that the rules do not know."""

from dataclasses import replace

from .clauses import EXAMPLE, Sentence
from .deeds import Pick, pick_ahead, take_pick
from .errors import ReadingError
from .nouns import take_buildings, take_jail_cards, take_money
from .sides import possessor_ahead, take_side
from .vocabulary import Say


def take_goods(sentence: Sentence) -> bool:
    reader, start = sentence.reader, sentence.reader.at
    if take_buildings(reader):
        raise ReadingError("Buildings cannot be traded: a set's houses are sold to the bank before its deeds move.")
    mortgaged = reader.take(Say.MORTGAGED)
    if reader.take(Say.ALL_CASH):
        sentence.open_leg().all_cash = True
    elif cards := take_jail_cards(reader) or int(sentence.possessed and reader.take("card")):
        sentence.open_leg().jail_cards += cards
    elif pick := _take_some_of(sentence) or take_pick(reader, possessed=sentence.possessed):
        sentence.open_leg().picks.append(pick)
        _take_mortgage_mark(sentence, mortgaged)
    elif not _take_cash(sentence):
        reader.at = start
        return reader.take(Say.UNMORTGAGED, Say.CURRENCY)
    if reader.peek(start - reader.at - 1).word == "or":
        raise ReadingError("That offers a choice. Ask about one trade at a time.")
    return True


def _take_cash(sentence: Sentence) -> bool:
    reader, before, first = sentence.reader, sentence.reader.peek(-1), sentence.reader.peek()
    if (cash := take_money(reader)) is None:
        return False
    if before.number is not None or (before.word == "-" and before.end == first.start):
        typed = reader.typed((before.start, reader.peek(-1).end))
        raise ReadingError(f"I cannot tell what “{typed}” comes to. Give one amount, on the side that pays it.")
    if reader.peek(-1) is first and cash < 5 and not first.is_money and reader.sees("of", "the"):
        reader.refuse_word(EXAMPLE)  # It counts something that was not understood.
    sentence.open_leg().cash += cash
    return True


def _take_some_of(sentence: Sentence) -> Pick | None:
    """ "one of dog's reds", "both my oranges"."""
    reader, start = sentence.reader, sentence.reader.at
    count = 2 if reader.peek().word == "both" else 1 if reader.sees("any", "either") else reader.peek().number
    if (count or reader.peek().word == "all") and not reader.next().is_money:
        joined = reader.take("of") or reader.peek(-1).number is None
        length, side = possessor_ahead(reader)
        if length and joined and pick_ahead(reader, length):
            sentence.open_leg().giver.become(take_side(reader, length, side))
            if pick := take_pick(reader):
                return replace(pick, count=count) if len(pick.pools[0]) > 1 else pick
    reader.at = start
    return None


def _take_mortgage_mark(sentence: Sentence, marked_before: bool) -> None:
    reader, leg, start = sentence.reader, sentence.clause.leg, sentence.reader.at
    reader.skip("(", "which")
    covers = {"both": 2, "all": len(leg.picks)}.get(reader.peek().word, 1)
    if reader.take(Say.MORTGAGED):
        leg.mortgaged += leg.picks[-covers:]
    else:
        leg.mortgaged += leg.picks[-1:] * marked_before
        reader.at = start


def take_side_deal(sentence: Sentence) -> bool:
    """ "2 free landings on my oranges for 3 turns"."""
    reader, start = sentence.reader, sentence.reader.at
    reader.at += (reader.peek().number or 20) < 20 and not reader.peek().is_money
    if not reader.take(Say.SIDE_DEAL):
        reader.at = start
        return False
    if reader.take("on", "at"):
        reader.at += possessor_ahead(reader)[0]
        reader.skip("the", "them", "it", "those")
        take_pick(reader)
    if reader.peek().word == "for" and reader.sees(Say.TURNS, "laps", "lap", ahead=2):
        reader.at += 3
    sentence.side_deals.append(reader.typed(reader.span_from(start)))
    return True
