"""Mending typos, where only one word could have been meant."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ....analysis.board import EDITIONS, load_edition
from .lexicon import RAILROAD_WORDS, SET_NAMES, SET_WORDS, STREET_WORDS, Lexicon, lexicon_of
from .vocabulary import PIECES, PRONOUNS, common_words

_KEYWORDS = frozenset(
    "houses hotels mortgaged unmortgaged bought built rolled landed collected traded swapped bankrupt auction "
    "opponents doubles double passed everyone everybody".split()
)


@cache
def foreign_names() -> dict[str, tuple[str, int]]:
    """The deeds' names in every edition that ships, each with the first edition to have it, and its square."""
    names: dict[str, tuple[str, int]] = {}
    for code in EDITIONS:
        edition = load_edition(code)
        for key, squares in lexicon_of(edition).names.items():
            if len(squares) == 1 and len(key) > 4 and edition[squares[0]].group and key not in SET_NAMES:
                names.setdefault(key, (code, squares[0]))
    return {key: found for key, found in names.items() if key not in common_words()}


def is_ordinary(word: str) -> bool:
    """Whether a word is a common one, however it is drawn out."""
    return any(
        each in common_words() for each in (word, re.sub(r"(.)\1+", r"\1", word), re.sub(r"(.)\1+$", r"\1", word))
    )


def is_known(word: str, lexicon: Lexicon) -> bool:
    return word in _by_initial(lexicon).get(word[0], ()) or word in PRONOUNS or is_ordinary(word)


@lru_cache(maxsize=4096)
def mend(word: str, lexicon: Lexicon, players: tuple[str, ...]) -> str | None:
    """The player, or the word of the board or the game, that an unknown word is a slip for."""
    if word.removesuffix("s") in PIECES:
        return None
    board, named = _by_initial(lexicon).get(word[0], []), [each for each in players if each[:1] == word[0]]
    spellings = (
        [each for each in named if len(word) > 2 and OSA.distance(word, each) < 2] + nicknamed(word, players),
        _closest(word, board),
        [f"{each}s" for each in nicknamed(word[:-1], players) if word[-1] == "s" and len(word) > 3],
        [each for each in board if len(word) > 2 and each.startswith(word) and each not in _KEYWORDS],
        [each for each in board if len(word) > 3 and word[1:] == re.sub("[aeiou]", "", each[1:])],
        _closest(word, [each for each in foreign_names() if each[:1] == word[0]]) if len(word) > 5 else [],
    )
    return next(filter(None, (_only(each, lexicon) for each in spellings)), None)


def nicknamed(word: str, players: Sequence[str]) -> list[str]:
    """Those whose name it cuts short or draws out: "jo", "gem", "doggo"."""
    return [each for each in players if len(word) > 1 and (each.startswith(word) or word[:-2] == each)]


def nearest(word: str, choices: Collection[str]) -> str | None:
    """The likeliest of the choices, for a suggestion rather than a reading."""
    match = process.extractOne(word, sorted(choices), scorer=OSA.normalized_similarity, score_cutoff=0.55)
    return match[0] if match else None


@lru_cache(maxsize=32)
def _by_initial(lexicon: Lexicon) -> Mapping[str, list[str]]:
    words = defaultdict(list)
    for word in sorted(lexicon.words | SET_WORDS | STREET_WORDS | RAILROAD_WORDS | _KEYWORDS):
        words[word[0]].append(word)
    return dict(words)


def _closest(word: str, vocabulary: Sequence[str]) -> list[str]:
    allowed = 0 if len(word) < 4 else 1 if len(word) < 7 else 2
    matches = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=allowed, limit=None)
    # Changing one letter of four makes another real word too often: "pork" is not "park".
    near = [(each, edits) for each, edits, _ in matches if len(word) > 4 or len(each) > 4 or set(each) == set(word)]
    return [each for each, edits in near if edits == near[0][1] and (edits < 2 or each not in _KEYWORDS)]


def _only(words: Sequence[str], lexicon: Lexicon) -> str | None:
    words = [word for word in words if word in lexicon.names] or words
    meanings = {lexicon.names.get(word) or word.removesuffix("s") for word in words}
    return min(words, key=len) if len(meanings) == 1 else None
