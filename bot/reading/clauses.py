"""A trade's clauses, and the words that start, turn and close them. Each rule says whether it read anything."""

from dataclasses import dataclass, field

from .deeds import Pick, pick_ahead
from .errors import ReadingError
from .people import player_ahead
from .reader import Reader
from .sides import VERBS, Side, party_ahead, possessor_ahead, take_side
from .vocabulary import Say

EXAMPLE = "Write it like: my kentucky + $150 for dog's tennessee."


@dataclass(eq=False)
class Leg:
    """The goods that go one way."""

    giver: Side
    receiver: Side
    picks: list[Pick] = field(default_factory=list)
    mortgaged: list[Pick] = field(default_factory=list)
    cash: int = 0
    all_cash: bool = False
    jail_cards: int = 0
    closed: bool = False  # By "to dog".

    def __bool__(self) -> bool:
        return bool(self.picks or self.cash or self.all_cash or self.jail_cards)


@dataclass(eq=False)
class Clause:
    subject: Side
    other: Side
    verb: Say | None = None
    turned: bool = False  # Past its "for".
    sale: bool = False  # So any cash comes from the buyer.
    either_way: bool = False  # "dog and car swap" leaves open who gives which.
    follows: "Clause | None" = None

    def __post_init__(self) -> None:
        self.legs = (Leg(self.subject, self.other), Leg(self.other, self.subject))

    @property
    def leg(self) -> Leg:
        """The one that goods join now."""
        return self.legs[self.turned != (self.verb in (Say.GET, Say.WANT))]

    @property
    def return_leg(self) -> Leg:
        return self.legs[self.leg is self.legs[0]]

    def swap_sides(self) -> None:
        self.subject.name, self.other.name = self.other.name, self.subject.name


@dataclass
class Sentence:
    """A trade, as far as it has been read."""

    reader: Reader
    subject: str = ""  # Of a first verb that has none.
    clauses: list[Clause] = field(default_factory=list)
    side_deals: list[str] = field(default_factory=list)
    asks_price: bool = False
    possessed: bool = False  # Since "my" or "dog's".

    @property
    def clause(self) -> Clause:
        if not self.clauses:
            self.clauses.append(Clause(Side(), Side()))
        return self.clauses[-1]

    def open_leg(self) -> Leg:
        """Goods after "to dog" start another clause, since they may go to someone else. A sale's price does not."""
        old = self.clause
        if old.leg.closed and not (old.sale and self.reader.peek(-1).number is not None):
            self.clauses.append(Clause(old.subject if old.verb else Side(), Side(), old.verb, old.turned, follows=old))
        return self.clause.leg


def _past_helpers(reader: Reader, ahead: int) -> int:
    """Past the "would like to" between a subject and its verb."""
    helpers = (Say.AUXILIARY, Say.SAYS, Say.CHATTER, "'s")
    while (length := reader.sees(*helpers, ahead=ahead)) > reader.sees(*VERBS, ahead=ahead):
        ahead += length
    return ahead


def take_pair(sentence: Sentence) -> bool:
    """ "dog and car swap"."""
    reader, start = sentence.reader, sentence.reader.at
    length, one = party_ahead(reader)
    more, other = party_ahead(reader, length + 1)
    verb_at = _past_helpers(reader, length + 1 + more)
    if not (length and more and reader.peek(length).word == "and" and reader.sees(Say.SWAP, ahead=verb_at)):
        return False
    take_side(reader, length, one)
    reader.next()
    sentence.clauses.append(Clause(one, take_side(reader, more, other), Say.SWAP, either_way=True))
    reader.at = start + verb_at
    return reader.take(Say.SWAP)


def take_label(sentence: Sentence) -> bool:
    """ "dog:" and "me to dog" start what that player gives, and "dog says" only tells who "he" is."""
    reader = sentence.reader
    length, side = party_ahead(reader)
    if not length:
        return False
    arrow = reader.peek(length).word == "to" and party_ahead(reader, length + 1)[0] and not reader.peek().guessed
    if reader.sees(Say.SAYS, ahead=length):
        sentence.clauses += [Clause(take_side(reader, length, side), Side()), Clause(Side(), Side())]
        return reader.take(Say.SAYS)
    if not (arrow or reader.peek(length).word in (":", "=")):
        return False
    sentence.clauses.append(Clause(take_side(reader, length, side), Side(), Say.GIVE))
    sentence.possessed = False
    return True


def take_verb(sentence: Sentence) -> bool:
    """A verb starts a clause. With no subject of its own it has the last one, or the speaker."""
    reader, start = sentence.reader, sentence.reader.at
    length, subject = party_ahead(reader)
    verb_at = _past_helpers(reader, length)
    if not reader.sees(*VERBS, ahead=verb_at) or reader.sees(Say.JAIL_CARD, ahead=verb_at):
        return False
    if reader.peek().word == "will" and "will" not in reader.players:
        length = 0
    if length:
        take_side(reader, length, subject)
    reader.at = start + verb_at
    verb = reader.take_longest(*VERBS)
    said = [token.word for token in reader.tokens[start + verb_at : reader.at]]
    if said == ["gets"] and not length and sentence.clause.leg and reader.take(Say.ME):
        sentence.clause.turned = True  # "350 gets me virginia"
        return True
    if not length and sentence.clauses and sentence.clause.verb:
        subject = sentence.clause.subject
    elif not length:
        subject = Side(sentence.subject or (None if verb is Say.SWAP else reader.scope.me))
    sale = any(word.startswith(("sell", "sold", "buy", "bought")) for word in said)
    asks_for = sentence.asks_price and verb is Say.WANT and said[-1] == "for"  # "how much do i ask for baltic"
    sentence.clauses.append(Clause(subject, Side(), verb, turned=asks_for, sale=sale))
    sentence.possessed = False
    _take_object(sentence)
    return True


def _take_object(sentence: Sentence) -> None:
    """ "give dog baltic", "charge him for baltic"."""
    reader, clause = sentence.reader, sentence.clause
    length, side = party_ahead(reader)
    to_her = reader.peek().word == "her" and clause.subject.name == reader.scope.me and clause.verb is not Say.WANT
    if not length or (possessor_ahead(reader)[0] and not to_her) or clause.verb is Say.GET:
        return
    after, is_deed = reader.peek(length), pick_ahead(reader)
    if is_deed and side.name not in reader.players and len(reader.peek().typed) > 3:
        return
    goods_follow = after.number is not None or pick_ahead(reader, length)
    goods_follow |= reader.sees(Say.MY, Say.THEIR, Say.JAIL_CARD, "a", "the", ahead=length) > 0
    charged = clause.verb is Say.WANT and sentence.asks_price and after.word == "for"
    surely_a_player = not side.name or side.name in (reader.scope.me, *reader.players) or reader.sees(Say.PIECE)
    if goods_follow or charged or (surely_a_player and not is_deed):
        clause.other.become(take_side(reader, length, side))


def take_possessive(sentence: Sentence) -> bool:
    reader, me = sentence.reader, sentence.reader.scope.me
    length, side = possessor_ahead(reader)
    if not length:  # "for dog tennessee"
        length, side = party_ahead(reader)
        known = player_ahead(reader)[0] or reader.sees(Say.PIECE)
        if not (length and known and pick_ahead(reader, length)) or pick_ahead(reader):
            return False
    clause, parted = sentence.clause, reader.peek(-1).word in (",", ";", "to", "/", "=")
    take_side(reader, length, side)
    if not any(token.is_word or token.number for token in reader.tokens[reader.at :]):
        raise ReadingError(f"That stops short. {EXAMPLE}")
    if side.differs_from(clause.leg.giver, me):
        if clause.either_way and not any(clause.legs):
            clause.swap_sides()
        elif parted and clause.leg and not (clause.turned or clause.leg.closed or clause.verb):
            clause.turned = True  # "her illinois, my new york"
    sentence.open_leg().giver.become(side)
    sentence.possessed = True
    return True


def take_for(sentence: Sentence) -> bool:
    reader, clause = sentence.reader, sentence.clause
    word, before = reader.peek().word, reader.peek(-1).word
    goods_follow = pick_ahead(reader, 1) or possessor_ahead(reader, 1)[0] > 0
    swaps_with = word == "with" and clause.verb is Say.SWAP and goods_follow
    # A "4" between two lots of goods, in a trade that has no "for".
    texted = word == "4" and before not in ("+", "and") and bool(reader.peek(1).typed) and not pick_ahead(reader)
    texted = texted and not any(token.word == "for" for token in reader.tokens)
    if not (reader.sees(Say.FOR) or ((swaps_with or texted) and clause.leg and not clause.turned)):
        return False
    if clause.turned:
        raise ReadingError("That has “for” twice. For three players, say who gives what to whom.")
    reader.take(Say.FOR, "with", "4")
    clause.turned, sentence.possessed = True, False
    reader.take("free", "nothing")
    return True


def take_preposition(sentence: Sentence) -> bool:
    reader, clause, me = sentence.reader, sentence.clause, sentence.reader.scope.me
    word, ahead = reader.peek().word, 2 if reader.peek(1).word == "the" else 1
    length, side = party_ahead(reader, ahead)
    misspelt_deed = reader.peek(ahead).guessed and len(reader.peek(ahead).typed) > 5
    if clause.leg and reader.take(Say.IS_MINE):
        word, side = "to", Side(me)
    elif (
        word in ("to", "from", "with", "w", "off")
        and length
        and not (misspelt_deed or possessor_ahead(reader, ahead)[0])
    ):
        reader.at += ahead
        take_side(reader, length, side)
    else:
        return False
    # In "sell baltic for 100 to dog", dog is the other side of the whole clause, not of the 100.
    of_the_verb = clause.turned and clause.verb and (word == "to") != (clause.verb in (Say.GET, Say.WANT))
    if word in ("with", "w") or of_the_verb:
        clause.other.become(side)
    elif not (sentence.asks_price and word == "to" and side.name == me):  # "what is it worth to me"
        (clause.leg.receiver if word == "to" else clause.leg.giver).become(side)
        clause.leg.closed = bool(clause.leg)
    return True
