"""Mending typos, where only one word could have been meant."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ...analysis.board import EDITIONS, load_edition
from .cues import CUE_WORDS
from .lexicon import RAILROAD_WORDS, SET_WORDS, STREET_WORDS, Lexicon, lexicon_of
from .tokens import Token
from .vocabulary import KNOWN_WORDS, Say

# Only words that carry meaning are worth mending. A stray word that resembles filler should be asked about.
_KEYWORDS = frozenset(
    word for say in Say if say not in (Say.FILLER, Say.CHATTER, Say.ASKING, Say.TOPIC, Say.PIECE, Say.ALSO_A_NAME)
    for phrase in say.phrases for word in phrase if len(word) >= 5
)  # fmt: skip


@cache
def foreign_words() -> frozenset[str]:
    return frozenset[str]().union(*(lexicon_of(load_edition(code)).words for code in EDITIONS))


def mend(tokens: Sequence[Token], lexicon: Lexicon, names: Collection[str]) -> list[Token]:
    """`names` are further words to leave alone, such as the players'."""
    names = {*names, *(f"{piece[-1]}s" for piece in Say.PIECE.phrases)}  # "cars" is not a misspelt "cards".
    board = lexicon.words | SET_WORDS | STREET_WORDS | RAILROAD_WORDS

    def meaning(word: str) -> object:
        return lexicon.names.get(word) or word.removesuffix("s")

    def mended(token: Token) -> Token:
        word = token.word
        if not token.is_word or any(word in known for known in (KNOWN_WORDS, CUE_WORDS, board, names)):
            return token
        if word in foreign_words() and len(word) > 4:
            return token
        guess = (
            _only(
                [each for each in _closest(word, board | _KEYWORDS) if each in board or OSA.distance(word, each) < 2],
                meaning,
            )
            or _only([each for each in board if len(word) >= 3 and each.startswith(word)], meaning, lexicon.names)
            or _only(_closest(word, foreign_words()) if len(word) > 5 else [], meaning)
        )
        return replace(token, word=guess, guessed=True) if guess else token

    return [mended(token) for token in tokens]


def nearest(word: str, choices: Collection[str]) -> str | None:
    """The likeliest of the choices, for a suggestion rather than a reading."""
    match = process.extractOne(word, sorted(choices), scorer=OSA.normalized_similarity, score_cutoff=0.55)
    return match[0] if match else None


def _closest(word: str, vocabulary: Collection[str]) -> list[str]:
    allowed = 0 if len(word) < 4 else 1 if len(word) < 7 else 2
    alike = [each for each in vocabulary if each[0] == word[0] or sorted(each) == sorted(word)]
    matches = process.extract(word, alike, scorer=OSA.distance, score_cutoff=allowed, limit=None)
    # Changing one letter of four makes another real word too often: "mark" is not "park".
    near = [(each, edits) for each, edits, _ in matches if len(word) > 4 or len(each) > 4 or set(each) == set(word)]
    return [each for each, edits in near if edits == near[0][1]]


def _only(words: Sequence[str], meaning: Callable[[str], object], prefer: Collection[str] = ()) -> str | None:
    words = [word for word in words if word in prefer] or words
    return min(sorted(words), key=len) if len({meaning(word) for word in words}) == 1 else None
