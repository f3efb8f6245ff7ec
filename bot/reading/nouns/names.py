"""The first pass: tokens to people, squares, sets and numbers. Names win over every other word."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from ....analysis.board import IN_JAIL, JAIL, PLACES, Edition, Group, Kind
from ..errors import ReadingError
from ..scope import Scope
from .lexicon import RAILROAD_WORDS, SET_NAMES, STREET_WORDS, lexicon_of
from .spelling import foreign_names, is_known, mend, nicknamed
from .tokens import Token, words_of
from .vocabulary import EVERYDAY, PIECES, PRONOUNS, common_words
from .words import Deeds, Number, Person, Place, Word

LONGEST_NAME = 8  # In tokens.
_PUNCTUATION = frozenset(",;:/()+=?!|%\n")
_PLACES = {
    Kind.GO: "GO",
    Kind.JAIL: "JAIL",
    Kind.TAX: "TAX",
    Kind.CHANCE: "CHANCE",
    Kind.COMMUNITY_CHEST: "CHEST",
    Kind.FREE_PARKING: "PARKING",
    Kind.GO_TO_JAIL: "GOTOJAIL",
}


class Namer:
    """`players` gives each name by its words run together."""

    def __init__(self, text: str, tokens: Sequence[Token], scope: Scope, players: Mapping[str, str]) -> None:
        self.text, self.tokens, self.scope, self.players = text, tokens, scope, players
        self.lexicon = lexicon_of(scope.edition)
        # The writer escapes awkward names as @"name", #s21 and #orange. In such a line no mere word is a name.
        self.escaped = any(token.typed.startswith(('@"', "#s")) for token in tokens)
        spelt = {word.lstrip("'") for name in players.values() for word in words_of(name)}
        plain = set() if self.escaped else {token.word for token in tokens if token.is_word} - spelt - PIECES
        unknown = {word for word in plain if word.removesuffix("s") not in spelt and not is_known(word, self.lexicon)}
        self.foreign = foreign_names() if unknown else {}  # Loading every edition is slow, so only when it may matter.
        guesses = {word: mend(word, self.lexicon, tuple(players)) for word in unknown.difference(self.foreign)}
        self.guesses = {word: guess for word, guess in guesses.items() if guess and guess != word}
        # "gem" is a word, but at the head of a line it is more likely Gemma.
        for word in plain.intersection(token.word for token in tokens[:1]) - unknown - common_words(EVERYDAY):
            if word not in (*PRONOUNS, *self.lexicon.words) and len(named := nicknamed(word, tuple(players))) == 1:
                self.guesses[word] = named[0]

    def words(self, plain: Collection[int] = ()) -> list[Word]:
        """`plain` holds the places in the text of any words that are not to be taken as a player's name."""
        words, at = list[Word](), 0
        while at < len(self.tokens):
            length, found = self._name_at(at, plain) or (1, self._word_at(at))
            words += found
            at += length
        return words

    def _span(self, at: int, length: int) -> dict[str, Any]:
        run = self.tokens[at : at + length]
        guess = next((self.guesses[token.word] for token in run if token.word in self.guesses), "")
        start, end = run[0].start, run[-1].end
        return {"start": start, "end": end, "typed": self.text[start:end], "guess": guess}

    def _keys(self, at: int) -> Iterator[tuple[int, str]]:
        """The runs of tokens from here that could be a name, with their words run together, the longest first."""
        keys, key = [], ""
        for length, token in enumerate(self.tokens[at : at + LONGEST_NAME], 1):
            if token.word in _PUNCTUATION or (token.word[0] in ".-'" and length == 1):
                break
            if token.word not in ".-":
                key += self.guesses.get(token.word, token.word).lstrip("'")
                keys.append((length, key))
        return reversed(keys)

    def _name_at(self, at: int, plain: Collection[int]) -> tuple[int, list[Word]] | None:
        token, edition = self.tokens[at], self.scope.edition
        if self.escaped or not token.word[0].isalnum():
            return None
        following = self.tokens[at + 1].number if at + 1 < len(self.tokens) else None
        if token.word == "square" and following is not None:
            if following >= PLACES:
                raise ReadingError("Squares count from Go, which is 0, to 39.")
            return 2, [_square(edition, (following,), self._span(at, 2))]
        for length, key in self._keys(at):
            may_be_player = token.start not in plain and self.tokens[at + length - 1].word != "'s"
            if may_be_player and (key in self.players or key in PIECES):
                span = self._span(at, length)
                name = self.players.get(key) or (span["typed"].lower() if span["typed"].isascii() else key)
                return length, [Person(text="WHO", name=name, **span)]
            if key in SET_NAMES:
                groups, plural = SET_NAMES[key]
                pools = tuple(edition.sets[group] for group in groups)
                return length, [Deeds(text="SETS" if plural else "SET", pools=pools, **self._span(at, length))]
            if key in self.lexicon.names:
                return self._square_at(at, length, key)
            if key in self.foreign:
                code, square = self.foreign[key]
                return length, [Deeds(text="DEED", pools=((square,),), foreign=code, **self._span(at, length))]
            stem = key.removesuffix("s")  # With the apostrophe lost: "dogs baltic".
            if may_be_player and (stem in self.players or stem in PIECES) and not is_known(key, self.lexicon):
                span = self._span(at, length)
                return length, [Person(text="WHO", name=self.players.get(stem, stem), **span), Word(text="'s", **span)]
        return None

    def _square_at(self, at: int, length: int, key: str) -> tuple[int, list[Word]]:
        """The word for a kind of square can be left out, and tells Pennsylvania's avenue from its railroad."""
        edition, squares = self.scope.edition, self.lexicon.names[key]
        for token in self.tokens[at + length : at + length + 2]:
            kinds = (Kind.RAILROAD,) if token.word in RAILROAD_WORDS else (Kind.STREET, Kind.RAILROAD)
            fitting = next(filter(None, (tuple(s for s in squares if edition[s].kind is kind) for kind in kinds)), ())
            starts_another = any(n > 1 and each in self.lexicon.names for n, each in self._keys(at + length))
            if token.word not in RAILROAD_WORDS | STREET_WORDS or not fitting or starts_another:
                break
            squares, length = fitting, length + 1
        return length, [_square(edition, squares, self._span(at, length), visiting="visit" in key)]

    def _word_at(self, at: int) -> list[Word]:
        token, scope, span = self.tokens[at], self.scope, self._span(at, 1)
        if token.number is not None:
            negative = self.text[max(token.start - 2, 0) : token.start].lstrip() == "-"  # Not "3-4" or "- 50".
            value, money = token.number, token.is_money
            text = f"${value}" if money else str(value)
            return [Number(text=text, value=value, is_money=money, negative=negative, fault=token.fault, **span)]
        if token.typed.startswith('@"'):
            try:
                return [Person(text="WHO", name=json.loads(token.typed[1:]), **span)]
            except ValueError:
                raise ReadingError(f"I cannot read the name {token.typed[:40]}.") from None
        if token.word.startswith("#s"):
            return [_square(scope.edition, (int(token.word[2:]),), span)]
        if token.word.startswith("#"):
            return [Deeds(text="SET", pools=(scope.edition.sets[Group(token.word[1:])],), **span)]
        if token.word.startswith("<@"):
            if (user := token.word.strip("<@!>")) not in scope.mentions:
                raise ReadingError("I cannot see who that mention is. Type their name instead.")
            return [Person(text="WHO", name=scope.mentions[user], **span)]
        if (word := self.guesses.get(token.word, token.word)) in PRONOUNS:
            symbol, *rest = PRONOUNS[word]
            name = scope.me if symbol in ("ME", "MY", "MINE") else None
            name = "me" if token.word == "me" and "me" in scope.players else name
            if scope.writer not in (None, scope.me) and (name or symbol in ("YOU", "YOUR")):
                name = scope.writer if name else scope.me
            return [Person(text=symbol, name=name, **span), *(Word(text=each, **span) for each in rest)]
        return [Word(text="NEWLINE" if word == "\n" else word, **span)]


def _square(edition: Edition, squares: tuple[int, ...], span: Mapping[str, Any], *, visiting: bool = True) -> Word:
    """The jail's corner means just visiting where it is given by number, but a bare "jail" could be either side."""
    if deeds := tuple((square,) for square in squares if edition[square].group):
        return Deeds(text="DEED", pools=deeds, **span)
    if squares == (IN_JAIL,):
        text = "INJAIL"
    else:
        text = "VISITING" if visiting and JAIL in squares else _PLACES[edition[squares[0]].kind]
    return Place(text=text, pools=tuple((square,) for square in squares), **span)
