"""A trade as players write it.

    trade  = clause+
    clause = [party] [verb] [party] goods [(to | from | with) party] [for goods [(to | from | with) party]]
    goods  = ([possessive] (deeds | cash | jail cards))+

A clause has two sides, and goods going each way. `parties.py` works out the sides that the words leave open.
"""

from dataclasses import dataclass, field, replace

from ...analysis.position import Trade
from .deeds import Deeds, Pick, pick_ahead, take_pick
from .errors import ReadingError
from .nouns import take_buildings, take_jail_cards, take_money
from .parties import Clause, Leg, Side, settle_trade
from .people import player_ahead, stranger_ahead, take_as_name
from .reader import END, PUNCTUATION, Reader
from .vocabulary import Say

VERBS = (Say.GET, Say.WANT, Say.GIVE, Say.OFFER, Say.SWAP)
EXAMPLE = "Write it like: my kentucky + $150 for dog's tennessee."


@dataclass(frozen=True)
class Proposal:
    trade: Trade
    mortgaged: Deeds = frozenset()  # Said to be.
    side_deals: tuple[str, ...] = ()  # Immunity and free landings, as typed.
    asks_price: bool = False


@dataclass
class _Parser:
    reader: Reader
    clauses: list[Clause] = field(default_factory=list)
    side_deals: list[str] = field(default_factory=list)
    asks_price: bool = False
    possessed: bool = False
    subject: str = ""  # Of a first verb that has none.

    @property
    def clause(self) -> Clause:
        if not self.clauses:
            self.clauses.append(Clause(Side(), Side()))
        return self.clauses[-1]

    def read(self) -> None:
        reader = self.reader
        rules = (self._side_deal, self._opening, self._possessive, self._turn_round, self._goods, self._preposition)
        while reader:
            if reader.sees(Say.PRICE) >= max(reader.sees(Say.ASKING), 1):
                self.asks_price = reader.take(Say.PRICE)
            elif (
                reader.peek().word == "would"
                and reader.sees("you", "u", ahead=1)
                and any(t.word in ("your", "ur") for t in reader.tokens)
            ):
                reader.next()  # Put to the other side, where otherwise "would you" asks the bot to take the speaker's.
            elif reader.sees(Say.ASKING) > max(reader.sees(*VERBS, Say.FOR), 1) and not self._giving_me():
                reader.take(Say.ASKING)
            elif not any(rule() for rule in rules) and not reader.take(
                Say.FILLER, Say.CHATTER, Say.ASKING, Say.AUXILIARY, Say.THEM, Say.ME, Say.ROUGHLY, *PUNCTUATION
            ):
                reader.refuse_word(EXAMPLE)

    def _giving_me(self) -> bool:
        """Whether "give me" or "for me" is part of the trade, rather than of the question."""
        reader = self.reader
        if reader.peek().word == "for":
            return reader.peek(2).word not in ("?", ",", ".", END.word)
        return reader.peek().word == "give" and bool(self.clauses or reader.at)

    def _party_ahead(self, ahead: int = 0) -> tuple[int, Side]:
        """A party, known or not. A stranger's name counts only where the caller finds that a name fits."""
        reader = self.reader
        length, name = player_ahead(reader, ahead)
        if not length and (pronoun := reader.sees(Say.THEM, "her", ahead=ahead)):
            return pronoun, Side(not_me=True)
        length, name = (length, name) if length else stranger_ahead(reader, ahead)
        return length, Side(name, typed=(reader.peek(ahead).start, reader.peek(ahead + length - 1).end))

    def _take_party(self, length: int, side: Side) -> Side:
        if side.name:
            take_as_name(self.reader, length, side.name)
        else:
            self.reader.at += length
        return side

    def _opening(self) -> bool:
        """A verb, with its subject if it has one, starts a clause. So do "dog:" and "me to dog"."""
        reader = self.reader
        if reader.sees(Say.JAIL_CARD):
            return False
        if self._pair():
            return True
        length, subject = self._party_ahead()
        ahead = length
        while (helper := reader.sees(Say.AUXILIARY, Say.SAYS, Say.CHATTER, "'s", ahead=ahead)) > reader.sees(
            *VERBS, ahead=ahead
        ):
            ahead += helper
        if length and reader.sees(Say.SAYS, ahead=length) and not reader.sees(*VERBS, ahead=ahead):
            self.clauses += [Clause(self._take_party(length, subject), Side()), Clause(Side(), Side())]  # Names "him".
            return reader.take(Say.SAYS)
        has_verb = reader.sees(*VERBS, ahead=ahead) and not reader.sees(Say.JAIL_CARD, ahead=ahead)
        if length and reader.peek().word == "will" and "will" not in reader.players:
            length, has_verb = 0, False
        arrow = reader.peek(length).word == "to" and self._party_ahead(length + 1)[0] and not reader.peek().guessed
        if not has_verb and not (length and (reader.peek(length).word in (":", "=") or arrow)):
            return False
        start = reader.at
        if length:
            self._take_party(length, subject)
        reader.at = start + (ahead if has_verb else length)
        verb = reader.take_longest(*VERBS) if has_verb else Say.GIVE
        if not length:
            previous = self.clauses[-1] if self.clauses else None
            subject = (
                previous.subject
                if previous and previous.verb
                else Side(None if verb is Say.SWAP and not self.subject else self.subject or reader.scope.me)
            )
        said = [token.word for token in reader.tokens[start + ahead * bool(has_verb) : reader.at]]
        clause = Clause(
            subject, Side(), verb, sale=any(word.startswith(("sell", "sold", "buy", "bought")) for word in said)
        )
        clause.turned = self.asks_price and verb is Say.WANT and said[-1] == "for"  # "how much do i ask for baltic"
        self.clauses.append(clause)
        self.possessed = False
        if said and said[-1] == "gets" and not length and reader.sees(Say.ME) and self.clauses[0].leg:
            self.clauses.pop()
            self.clause.turned = bool(reader.next())  # "350 gets me virginia"
            return True
        self._object()
        return True

    def _pair(self) -> bool:
        """ "dog and car swap"."""
        reader = self.reader
        length, one = self._party_ahead()
        more, other = self._party_ahead(length + 1)
        if not (length and more and reader.peek(length).word == "and"):
            return False
        ahead = length + 1 + more
        while helper := reader.sees(Say.AUXILIARY, ahead=ahead):
            ahead += helper
        if not reader.sees(Say.SWAP, ahead=ahead):
            return False
        end = reader.at + ahead + reader.sees(Say.SWAP, ahead=ahead)
        self._take_party(length, one)
        reader.next()
        self._take_party(more, other)
        reader.at = end
        self.clauses.append(Clause(one, other, Say.SWAP, either_way=True))
        return True

    def _object(self) -> None:
        """ "give dog baltic", "charge him for baltic"."""
        reader = self.reader
        length, side = self._party_ahead()
        if not length or self._possessor_ahead()[0] or self.clause.verb is Say.GET:
            return
        after = reader.peek(length)
        goods_follow = (
            after.number is not None
            or pick_ahead(reader, length)
            or reader.sees(Say.MY, Say.THEIR, Say.JAIL_CARD, "a", "the", ahead=length)
        )
        could_be_deed = pick_ahead(reader) and not (side.name in reader.players or len(reader.peek().typed) == 3)
        surely_a_player = not side.name or side.name in (reader.scope.me, *reader.players) or reader.sees(Say.PIECE)
        charged = self.clause.verb is Say.WANT and self.asks_price and after.word == "for"
        if not could_be_deed and (goods_follow or charged or (surely_a_player and not pick_ahead(reader))):
            self.clause.other.become(self._take_party(length, side))

    def _possessor_ahead(self, ahead: int = 0) -> tuple[int, Side]:
        self.reader.at += ahead
        found = self._possessor()
        self.reader.at -= ahead
        return found

    def _possessor(self) -> tuple[int, Side]:
        reader = self.reader
        if reader.sees(Say.MY) >= max(reader.sees(Say.THEM), 1):
            return reader.sees(Say.MY), Side(reader.scope.me)
        her_as_object = reader.peek().word == "her" and not (
            pick_ahead(reader, 1) or reader.sees(Say.JAIL_CARD, Say.MORTGAGED, ahead=1)
        )
        if reader.sees(Say.THEIR) and not her_as_object:
            return 1, Side(not_me=True)
        length, side = self._party_ahead()
        if length and reader.peek(length).word == "'s":
            return length + 1, side
        stem = reader.peek().typed.lower().removesuffix("s")
        owns = (
            length == 1 and not reader.peek().guessed and not pick_ahead(reader) and pick_ahead(reader, 1)
        )  # "sams baltic"
        if stem != reader.peek().typed.lower() and (
            stem in reader.players
            or (stem,) in Say.PIECE.phrases
            or (owns and side.name and not reader.sees(*VERBS, ahead=-1))
        ):
            return (0, side) if player_ahead(reader)[0] else (1, Side(stem))
        return 0, side

    def _possessive(self) -> bool:
        length, side = self._possessor_ahead()
        if not length:
            # "for dog tennessee", with the apostrophe lost.
            length, side = self._party_ahead()
            known = player_ahead(self.reader)[0] or self.reader.sees(Say.PIECE)
            if not (length and known and pick_ahead(self.reader, length)) or pick_ahead(self.reader):
                return False
        parted = self.reader.peek(-1).word in (",", ";", "to", "/", "=")
        self._take_party(length, side)
        clause = self.clause
        if (
            clause.either_way
            and not any(clause.legs)
            and (side.name == clause.other.name or (side.not_me and clause.other.name != self.reader.scope.me))
        ):
            clause.subject.name, clause.other.name = clause.other.name, clause.subject.name
        giver = clause.leg.giver
        differs = (
            (giver.name or "") != (side.name or "")
            and (giver.name or giver.not_me)
            and (side.name or giver.name == self.reader.scope.me)
        )
        if differs and clause.leg and not (clause.turned or clause.leg.closed or clause.verb) and parted:
            clause.turned = True  # "her illinois, my new york"
        if not any(token.is_word or token.number for token in self.reader.tokens[self.reader.at :]):
            self.reader.at = len(self.reader.tokens)
            self.reader.refuse_word(EXAMPLE)
        self._open_leg().giver.become(side)
        self.possessed = True
        return True

    def _open_leg(self) -> Leg:
        """Goods after "to dog" start another clause with the same subject, since they may go to someone else."""
        if self.clause.leg.closed and not (self.clause.sale and self.reader.peek(-1).number is not None):
            old = self.clause
            subject = old.subject if old.verb else Side()
            self.clauses.append(Clause(subject, Side(), old.verb, turned=old.turned, follows=old))
        return self.clause.leg

    def _goods(self) -> bool:
        reader, start = self.reader, self.reader.at
        if take_buildings(reader):
            raise ReadingError("Buildings cannot be traded: a set's houses are sold to the bank before its deeds move.")
        mortgaged = reader.take(Say.MORTGAGED)
        if reader.take(Say.ALL_CASH):
            self._open_leg().all_cash = True
        elif pick := self._some_of():
            self._open_leg().picks.append(pick)
            self._mortgage_mark(pick, mortgaged)
        elif cards := take_jail_cards(reader) or int(self.possessed and reader.take("card")):
            self._open_leg().jail_cards += cards
        elif pick := take_pick(reader, possessed=self.possessed):
            self._open_leg().picks.append(pick)
            self._mortgage_mark(pick, mortgaged)
        elif (cash := take_money(reader)) is not None:
            before = reader.peek(start - reader.at - 1)
            if before.number is not None or (before.word == "-" and before.end == reader.tokens[start].start):
                raise ReadingError(
                    f"I cannot tell what “{reader.typed((before.start, reader.peek(-1).end))}” comes to. Give one "
                    "amount, on the side that pays it."
                )
            if (
                cash < 5
                and not any(token.is_money for token in reader.tokens[start : reader.at])
                and reader.sees("of", "the")
            ):
                reader.refuse_word(EXAMPLE)
            self._open_leg().cash += cash
        else:
            reader.at = start
            return reader.take(Say.UNMORTGAGED, Say.CURRENCY)
        return True

    def _some_of(self) -> Pick | None:
        """ "one of dog's reds", "both my oranges"."""
        reader, start = self.reader, self.reader.at
        count = 2 if reader.peek().word == "both" else 1 if reader.sees("any", "either") else reader.peek().number
        if (count or reader.peek().word == "all") and not reader.next().is_money:
            of = reader.take("of")
            length, side = self._possessor_ahead()
            if length and (of or reader.peek(-1).number is None) and pick_ahead(reader, length):
                self._take_party(length, side)
                self._open_leg().giver.become(side)
                if pick := take_pick(reader):
                    return replace(pick, count=count) if len(pick.pools[0]) > 1 else pick
        reader.at = start
        return None

    def _mortgage_mark(self, pick: Pick, marked: bool) -> None:
        reader, start = self.reader, self.reader.at
        reader.skip("(", "which")
        if not reader.take(Say.MORTGAGED):
            reader.at = start
        if marked or reader.at > start:
            leg = self.clause.leg
            leg.mortgaged += (
                leg.picks[-2:]
                if reader.peek(-2).word == "both"
                else leg.picks
                if reader.peek(-2).word == "all"
                else [pick]
            )

    def _preposition(self) -> bool:
        reader, word = self.reader, self.reader.peek().word
        if self.clause.leg and reader.take(Say.IS_MINE):
            self.clause.leg.receiver.become(Side(reader.scope.me))
            self.clause.leg.closed = True
            return True
        ahead = 2 if reader.peek(1).word == "the" else 1
        length, side = self._party_ahead(ahead)
        if word not in ("to", "from", "with", "w", "off") or not length or reader.peek(ahead + length).word == "'s":
            return False
        if reader.peek(ahead).guessed and len(reader.peek(ahead).typed) > 5:
            return False
        if self._possessor_ahead(ahead)[0]:
            return False
        reader.at += ahead
        self._take_party(length, side)
        clause = self.clause
        if word in ("with", "w") or (word == "to" and clause.turned and clause.verb in (Say.GIVE, Say.SWAP, Say.OFFER)):
            clause.other.become(side)  # "sell baltic for 100 to dog"
        elif word in ("from", "off") and clause.turned and clause.verb in (Say.GET, Say.WANT):
            clause.other.become(side)
        elif not (self.asks_price and word == "to" and side.name == reader.scope.me):  # "what is it worth to me"
            (clause.leg.receiver if word == "to" else clause.leg.giver).become(side)
            clause.leg.closed = bool(clause.leg)
        return True

    def _turn_round(self) -> bool:
        reader = self.reader
        word, opened = reader.peek().word, bool(self.clause.leg) and not self.clause.turned
        goods_follow = pick_ahead(reader, 1) or self._possessor_ahead(1)[0] > 0
        swaps_with = word == "with" and self.clause.verb is Say.SWAP and goods_follow
        # A "4" between two lots of goods, in a trade that has no "for".
        texted = word == "4" and reader.peek(-1).word not in ("+", "and") and bool(reader.peek(1).typed)
        texted = texted and not pick_ahead(reader) and not any(token.word == "for" for token in reader.tokens)
        if not (reader.sees(Say.FOR) or (opened and (swaps_with or texted))):
            return False
        if self.clause.turned:
            raise ReadingError("That has “for” twice. For three players, say who gives what to whom.")
        reader.take(Say.FOR, "with", "4")
        self.clause.turned, self.possessed = True, False
        reader.take("free", "nothing")
        return True

    def _side_deal(self) -> bool:
        reader, start = self.reader, self.reader.at
        counted = (reader.peek().number or 20) < 20 and not reader.peek().is_money
        reader.at += counted
        if not reader.take(Say.SIDE_DEAL):
            reader.at = start
            return False
        if reader.take("on", "at"):
            reader.at += self._possessor_ahead()[0]
            reader.skip("the", "them", "it", "those")
            take_pick(reader)
        if reader.peek().word == "for" and reader.sees(Say.TURNS, "laps", "lap", ahead=2):
            reader.at += 3
        self.side_deals.append(reader.typed(reader.span_from(start)))
        return True


def read_trade(reader: Reader, subject: str = "") -> Proposal:
    parser = _Parser(reader, subject=subject)
    parser.read()
    for clause in parser.clauses:
        named_price = (
            parser.asks_price and not clause.legs[clause.leg is clause.legs[0]]
        )  # "the price for baltic is 100"
        if ((clause.sale and not clause.turned) or named_price) and (clause.leg.picks or clause.leg.jail_cards):
            price, clause.leg.cash = clause.leg.cash, 0  # "sell baltic to dog, 100"
            clause.legs[clause.leg is clause.legs[0]].cash += price
        if (
            clause.verb is Say.SWAP
            and not clause.turned
            and len(parser.clauses) == 1
            and len(clause.leg.picks) == 2
            and not clause.leg.cash
        ):
            one, other = (pick.pools[0][0] for pick in clause.leg.picks)
            if (position := reader.scope.position) and position.owner(one) != position.owner(other):
                clause.legs[1].picks.append(clause.leg.picks.pop())  # "swapped baltic and reading"
    legs = [leg for clause in parser.clauses for leg in clause.legs if leg]
    if not legs:
        raise ReadingError(f"I found nothing to trade there. {EXAMPLE}")
    one_way = len(legs) == 1 and not parser.side_deals and reader.tokens[-1].word not in ("free", "nothing")
    if one_way and not legs[0].picks and not legs[0].jail_cards and parser.clause.turned:
        raise ReadingError(f"What is that cash for? {EXAMPLE}")
    # A deed with nothing against it is a question about its price, unless it is plainly a gift.
    gift = (
        any(token.word.startswith(("giv", "gave", "gift", "get")) for token in reader.tokens)
        and not parser.clause.turned
    )
    if one_way and not gift and legs[0].cash and legs[0].picks:
        raise ReadingError(f"That all goes one way. Put “for” between the two sides. {EXAMPLE}")
    asks_price = not any(leg.cash for leg in legs) and (parser.asks_price or (one_way and not gift))
    trade, mortgaged = settle_trade(reader, parser.clauses)
    return Proposal(trade, mortgaged, tuple(parser.side_deals), asks_price)
