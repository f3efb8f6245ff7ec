"""A line's words and nouns, from its text."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise

from ....analysis.board import EDITIONS, load_edition
from ..errors import ReadingError
from ..scope import Scope
from .amounts import in_units, with_signs
from .lexicon import SET_WORDS
from .names import Namer
from .newcomers import LEAST_CASH, find_newcomers
from .phrases import join_phrases
from .tokens import Token, tokenize, words_of
from .vocabulary import EVERYDAY, PRONOUNS, common_words
from .words import Person, Word

MOST_IN_DOUBT = 3
_NATIONS = {
    "usa": "us", "american": "us", "british": "uk", "london": "uk", "german": "de", "deutsch": "de", "french": "fr",
    "spanish": "es", "dutch": "nl",
}  # fmt: skip
_LABELS = ("board", "edition", "version")
_CLASSIC = ("classic", "old", "vintage")


def find_words(text: str, scope: Scope, *, seating: bool = False, also: Sequence[str] = ()) -> list[list[Word]]:
    """The words of tidy text, with players' names winning over all else.

    Where a player's name is an ordinary word too, such as "a" or "will", other ways to take it follow.
    """
    tokens = with_signs(tokenize(text), scope.edition)
    names = (*find_newcomers(text, tokens, scope, seating=seating), *also, scope.me, *scope.players)
    players = {key: name for name in names if (key := "".join(words_of(name)).replace("'", "")) and name != "me"}
    namer = Namer(text, tokens, scope, players)
    words = namer.words()
    in_doubt = [
        word.start
        for word in words
        if isinstance(word, Person)
        and word.text == "WHO"
        and (key := "".join(words_of(word.typed))) in players
        and any(key in each for each in (common_words(EVERYDAY), namer.lexicon.words, SET_WORDS, PRONOUNS))
    ]
    sizes = range(1, len(in_doubt) + 1) if len(in_doubt) <= MOST_IN_DOUBT else [len(in_doubt)]
    others = [namer.words(plain) for size in sizes for plain in combinations(in_doubt, size)]
    return [[in_units(word, scope.edition) for word in join_phrases(each)] for each in (words, *others)]


def take_edition(text: str, names: Sequence[str] = (), *, labelled: bool = False) -> tuple[str | None, str]:
    """The edition named in a line, and the line without it. With `labelled`, it must be called a board or the like."""
    tokens = tokenize(text)
    words, codes = ["", *(token.word for token in tokens), "", "", ""], set()
    for at in range(1, len(tokens) + 1):
        code, start, end = _NATIONS.get(words[at], words[at]), at, at + 1
        if code not in EDITIONS:
            continue
        after = end + (words[end] == "-")
        if words[after] in _CLASSIC and words[after + 1] != "kent":
            code, end = f"{code}-classic", after + 1
        elif words[at - 1] in _CLASSIC:
            code, start = f"{code}-classic", at - 1
        start, end = start - (words[start - 1] in _LABELS), end + (words[end] in _LABELS)
        if end - start > 1 or not (labelled or _is_other_word(tokens, at - 1, names)):
            codes.add(code)
            first, last = tokens[start - 1].start, tokens[end - 2].end
            text = text[:first] + " " * (last - first) + text[last:]
    if len(codes) > 1 or not codes <= set(EDITIONS):
        raise ReadingError(f"Name one edition, out of {', '.join(EDITIONS)}.")
    return next(iter(codes), None), text


def _is_other_word(tokens: Sequence[Token], at: int, names: Sequence[str]) -> bool:
    """Names win over an edition's code: "london 500", "de andre:", "rue de la paix". So does the pronoun."""
    word, after = tokens[at].word, tokens[at + 1 : at + 4]
    before = tokens[at - 1].word if at else ";"
    heads_entry = before in (";", "\n", "|", "new") and (
        any(token.word == ":" for token in after[:2]) or any((token.number or 0) >= LEAST_CASH for token in after[:1])
    )
    in_a_name = any(word in words_of(name) for name in names) or (word == "de" and before in _before_de())
    return heads_entry or in_a_name or (word == "us" and before.isalpha() and before != "new" and bool(after))


@cache
def _before_de() -> frozenset[str]:
    names = [words_of(square.name) for code in EDITIONS for square in load_edition(code).squares]
    return frozenset({"av", "ave", "bd", *(one for name in names for one, other in pairwise(name) if other == "de")})
