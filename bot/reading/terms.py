"""A question as a bag of terms in any order: sets, squares, buildings, amounts, counts and a player."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from ...analysis.board import IN_JAIL, JAIL, Group
from ...analysis.markov import JailPolicy
from .cues import CUE_WORDS
from .deeds import Pick, take_pick
from .errors import ReadingError
from .nouns import (
    Buildings,
    Named,
    one_square,
    set_ahead,
    square_ahead,
    take_buildings,
    take_jail_turn,
    take_money,
    take_set,
    take_square,
)
from .parties import refuse_stranger
from .people import player_ahead, stranger_ahead
from .reader import PUNCTUATION, Reader
from .variants import Variant, take_policy, take_what_if
from .vocabulary import Say


class Term(Enum):
    """What a command can be told, besides its own flags and counts."""

    POLICY = auto()
    WHAT_IF = auto()
    SETS = auto()
    DEEDS = auto()
    PICK = auto()
    SQUARES = auto()
    START = auto()
    BUILDINGS = auto()
    MONEY = auto()
    PLAYER = auto()
    JAIL_TURN = auto()
    BANK_HOUSES = auto()


@dataclass
class Terms:
    variant: Variant
    sets: list[Group] = field(default_factory=list)
    squares: list[Named] = field(default_factory=list)
    picks: list[Pick] = field(default_factory=list)
    start: int | None = None
    buildings: list[Buildings] = field(default_factory=list)
    built_on: dict[Group, Buildings] = field(default_factory=dict)
    amounts: list[tuple[Say | None, int]] = field(default_factory=list)  # Each with the word that led to it.
    counts: dict[Say, int] = field(default_factory=dict)
    flags: set[Say] = field(default_factory=set)
    players: list[str] = field(default_factory=list)  # Whom the question is for.
    mentioned: list[str] = field(default_factory=list)
    creditor: str | None = None
    jail_turn: int | None = None
    bank_houses: int | None = None


UNITS = (Say.ROLLS, Say.TURNS, Say.GAMES, Say.OPPONENTS, Say.PLAYERS)
IDLE = (Say.FILLER, Say.CHATTER, Say.ASKING, Say.TOPIC, Say.CURRENCY, Say.ROUGHLY)


class _Parser:
    def __init__(self, reader: Reader, wants: Collection[Term | Say], idle: Collection[str]) -> None:
        self.reader, self.wants, self.idle = reader, wants, idle
        self.terms = Terms(Variant(reader.edition, take_policy(reader) if Term.POLICY in wants else JailPolicy.LEAVE))
        self.flags = [want for want in wants if isinstance(want, Say) and want not in UNITS]
        self.lead: Say | None = None  # The last flag, which may say what the next amount is.
        self.named_last = -1  # Where the last set or deed ended.
        self.before: Buildings | None = None  # Buildings that came before the sets that they are for.

    def read(self, chatty: bool) -> Terms:
        reader, strays = self.reader, []
        rules = {
            Term.WHAT_IF: self._what_if,
            Term.BANK_HOUSES: self._bank_houses,
            Term.JAIL_TURN: self._jail_turn,
            Term.START: self._start,
            None: self._count_or_flag,
            Term.PLAYER: self._player,
            Term.BUILDINGS: self._buildings,
            Term.PICK: self._pick,
            Term.SETS: self._set,
            Term.DEEDS: self._deed,
            Term.SQUARES: self._square,
            Term.MONEY: self._money,
        }
        wanted = [rule for term, rule in rules.items() if term is None or term in self.wants]
        while reader:
            if any(rule() for rule in wanted):
                continue
            names_something = square_ahead(reader)[0] > reader.sees(*IDLE, *self.idle) and reader.peek().word != "go"
            if not names_something and reader.take(*IDLE, *self.idle, *PUNCTUATION, "%", "go"):
                continue
            if Term.PLAYER in self.wants and reader.scope.sheet and reader.sees(Say.PIECE):
                refuse_stranger(reader, stranger_ahead(reader)[1], (reader.peek().start, reader.peek().end))
            # Conversation is full of words that do not matter. Those that might are still refused.
            matters = (Term.PLAYER not in self.wants and (names_something or set_ahead(reader)[0])) or reader.sees(
                "except", "without"
            )
            if not chatty or matters or reader.peek().number is not None:
                reader.refuse_word()
            reader.offer_foreign_name()
            start = reader.at
            reader.at += (named := max(square_ahead(reader)[0], set_ahead(reader)[0])) or 1
            if named:
                reader.notes.append(f"The answer is not narrowed to “{reader.typed(reader.span_from(start))}”.")
            elif reader.peek(-1).word not in CUE_WORDS:  # A cue has served its purpose.
                strays.append(f"“{reader.peek(-1).typed[:20]}”")
        if strays:
            reader.notes.append(f"Did not understand {', '.join(strays[:8])}, and answered without.")
        return self.terms

    def _what_if(self) -> bool:
        variant = take_what_if(self.reader, self.terms.variant)
        self.terms.variant = variant or self.terms.variant
        return variant is not None

    def _bank_houses(self) -> bool:
        reader, start = self.reader, self.reader.at
        led = reader.take(Say.BANK_HAS) and reader.peek(-1).word != "only"
        count = reader.next().number
        if count is not None and reader.take(Say.HOUSE) | led and (reader.take(Say.LEFT) or led):
            self.terms.bank_houses = count
            return True
        reader.at = start
        return False

    def _jail_turn(self) -> bool:
        turn = take_jail_turn(self.reader)
        self.terms.jail_turn = turn or self.terms.jail_turn
        return turn is not None

    def _start(self) -> bool:
        reader, start = self.reader, self.reader.at
        leads_to = reader.peek(square_ahead(reader)[0]).word == "to" and square_ahead(reader)[0] >= reader.sees(*IDLE)
        if (
            self.terms.start is None
            and not _is_ordinary_here(reader)
            and (reader.take(Say.FROM) or reader.peek().word == "in" or leads_to)
        ):
            if named := take_square(reader):
                self.terms.start = (
                    self._jail_means_the_cell(named).squares[0]
                    if len(named.squares) == 1
                    else one_square(reader, named)
                )
                return True
            if reader.at > start and reader.peek().is_word and not reader.sees(*IDLE):
                reader.refuse_word()
        reader.at = start
        return False

    def _jail_means_the_cell(self, named: Named) -> Named:
        typed = self.reader.typed(named.span).lower()
        if named.squares == (JAIL,) and "visit" not in typed and "square" not in typed:
            self.reader.notes.append("Took jail as In Jail; say “just visiting” for the other.")
            return named._replace(squares=(IN_JAIL,))
        return named

    def _count_or_flag(self) -> bool:
        reader = self.reader
        if reader.peek().word == "top" and 0 < (reader.peek(1).number or 0) <= 10:
            reader.at += 2  # Every ranking shows at least ten.
            return True
        units = [unit for unit in UNITS if unit in self.wants]
        count = (
            1
            if reader.peek().word in ("a", "next", "this")
            else None
            if reader.peek().is_money
            else reader.peek().number
        )
        ahead = 2 if reader.peek(1).word in ("more", "whole", "full", "-") else 1
        if count is not None and (unit := next((each for each in units if reader.sees(each, ahead=ahead)), None)):
            if self.terms.counts.setdefault(unit, count) != count:
                raise ReadingError(f"That gives two numbers of {unit.name.lower()}.")
            reader.at += ahead + reader.sees(unit, ahead=ahead)
            return True
        if self.flags and reader.sees(*self.flags) >= max(square_ahead(reader)[0], reader.sees(*IDLE), 1):
            self.lead = reader.take_longest(*self.flags)
            self.terms.flags |= {self.lead} if self.lead else set()
            return True
        # "chance of illinois" names no Chance square, and "go to hotels" does not name Go.
        return reader.sees(*IDLE) > max(square_ahead(reader)[0], 1) and reader.take(*IDLE)

    def _player(self) -> bool:
        """Tells whom the question is for from a creditor, and from a rival who is only mentioned."""
        reader, terms = self.reader, self.terms
        length, name = (1, reader.scope.me) if reader.peek().word == "my" else player_ahead(reader)
        before = reader.peek(-2 if reader.peek(-1).word == "the" else -1).word
        reader.at += length
        if not length:
            return False
        own_chances = reader.peek().word == "'s" and reader.peek(1).word.startswith(("risk", "chance", "odds", "best"))
        described = reader.sees("'s", "has", "bid", "bids", "got", "owns") and not own_chances
        referred_to = any(token.word in ("he", "she", "they") for token in reader.tokens)
        if before in ("to", "owe", "owes", "pay", "owing") or (
            reader.peek().word == "'s" and before == "for" and not own_chances
        ):
            terms.creditor = name
        elif before not in ("against", "vs", "versus", "than", "on") and (referred_to or not described):
            terms.players += [name] * (name not in terms.players)
        terms.mentioned += [name] * (name not in terms.mentioned)
        return True

    def _buildings(self) -> bool:
        reader, terms = self.reader, self.terms
        start = reader.at
        after_name = self.lead is Say.HOLD_AT or self.named_last == reader.at
        if not (built := take_buildings(reader, bare_number=after_name)):
            return False
        if built.more or (reader.peek(start - reader.at - 1).word == "+" and reader.glued(start - reader.at)):
            built = replace(built, total=not built.each and built.hotels is None)  # An addition is so many in all.
        terms.buildings.append(built)
        waiting = [group for group in terms.sets if group not in terms.built_on]
        terms.built_on |= dict.fromkeys(waiting, built)
        self.before = None if waiting else built
        return True

    def _pick(self) -> bool:
        pick = take_pick(self.reader)
        self.terms.picks += [pick] if pick else []
        return pick is not None

    def _set(self) -> bool:
        reader, start = self.reader, self.reader.at
        counted = set_ahead(reader, 1)[1]
        if counted and reader.peek().number == len(reader.edition.sets[counted.groups[0]]):
            reader.next()  # "all 4 railroads"
        reader.take("both")
        if not (name := take_set(reader)):
            reader.at = start
            return False
        if len(name.groups) > 1:
            span = reader.span_from(start)
            reader.ask(f"Which set is “{reader.typed(span)}”?", span, [group.label for group in name.groups])
        if name.groups[0] not in self.terms.sets:
            self.terms.sets.append(name.groups[0])
        if self.before:
            self.terms.built_on[name.groups[0]] = self.before
        self.named_last = reader.at
        return True

    def _deed(self) -> bool:
        named = take_square(self.reader, deeds_only=True)
        if named:
            self.terms.squares.append(named)
            self.named_last = self.reader.at
        return named is not None

    def _square(self) -> bool:
        if _is_ordinary_here(self.reader):
            return bool(self.reader.next())
        named = take_square(self.reader)
        self.terms.squares += [self._jail_means_the_cell(named)] if named else []
        return named is not None

    def _money(self) -> bool:
        if self.reader.sees(Say.HOUSE, Say.HOTEL, *UNITS[:2], ahead=1) or (amount := take_money(self.reader)) is None:
            return False
        self.terms.amounts.append((self.lead, amount))
        self.lead = None
        return True


def _is_ordinary_here(reader: Reader) -> bool:
    """ "the chance i land on it" and "where will i go" name no square."""
    if reader.peek().word not in ("chance", "go") or square_ahead(reader)[0] > 1:
        return reader.peek().word == "the" and reader.peek(1).word == "chance" and reader.peek(2).word != "square"
    placed = reader.at == 0 or reader.peek(-1).word in (
        "on",
        "at",
        "hit",
        "hitting",
        "or",
        "and",
        "vs",
        ",",
        "of",
        "is",
    )
    return not placed or reader.peek(1).word in ("i", "im", "of", "that", "to", "we", "you", "u", "he", "she", "it")


def read_terms(reader: Reader, *wants: Term | Say, idle: str = "", chatty: bool = False) -> Terms:
    """`idle` lists further words that this command can pass over. `chatty` text may hold others, which are noted."""
    return _Parser(reader, wants, idle.split()).read(chatty)


def all_squares(reader: Reader, terms: Terms) -> list[int]:
    """The squares and sets named. Squares that share a name, such as Chance, all count."""
    squares = [deed for group in terms.sets for deed in reader.edition.sets[group]]
    for named in terms.squares:
        same_name = len({reader.edition[square].name for square in named.squares}) == 1
        squares += named.squares if same_name else [one_square(reader, named)]
    return list(dict.fromkeys(squares))


def ask_for_unit(reader: Reader, terms: Terms, *units: str) -> None:
    """Ask what a number with no unit counts."""
    for _, amount in terms.amounts:
        token = next(token for token in reversed(reader.tokens) if token.number == amount)
        reader.ask(f"{amount} what?", (token.start, token.end), [f"{amount} {unit}" for unit in units])
