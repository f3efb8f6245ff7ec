"""The lines of a live table that are not events: who sits down at a new one, and the moves that only it knows."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto

from ...analysis.board import MOST_PLAYERS
from .errors import ReadingError
from .nouns.lexicon import lexicon_of
from .nouns.line import find_words
from .nouns.newcomers import seat_name
from .nouns.words import Deeds, Number, Person
from .scope import Scope

_COUNTS = "no one two three four five six seven eight".split()
_BOTS = re.compile(
    rf"\b(?:(?P<count>\d+|an?|another|{'|'.join(_COUNTS)})\s*)?(?:(?:ro)?bot|cpu|computer)(?P<many>s)?\b", re.IGNORECASE
)
_NO_BOARD = re.compile(r"\b(?:no|without a|without) (?:board|dice)\b|\byou (?:throw|roll)\b|\bonline\b", re.IGNORECASE)
_OWN_DICE = re.compile(r"\b(?:our own|own|our|real) (?:dice|board)\b", re.IGNORECASE)
_JOINS = re.compile(r"[,;\n&+/]|\b(?:and|vs|versus|against|with|plus|for|game|table|players?:)(?!\w)\.?", re.IGNORECASE)
_MENTION = re.compile(r"<@!?(\d+)>")
_ME = ("me", "i", "myself")
USUAL_BOTS = 3


class Verb(StrEnum):
    THROW = auto()
    ACCEPT = auto()
    REFUSE = auto()
    BID = auto()


_MOVES = {
    Verb.THROW: r"(?:roll|throw|draw)(?: (?:the |a |my )?(?:dice|card))?(?: for me| again| please)?",
    Verb.ACCEPT: r"(?:i )?accept(?:ed)?(?: it| the offer)?",
    Verb.REFUSE: r"(?:i )?(?:refused?|reject|decline|withdraw)(?: it| the offer)?",
    Verb.BID: r"(?:i )?bid\b.*|no bids?",
}


@dataclass(frozen=True)
class Party:
    """`throws` is None where the line does not say whose dice."""

    names: tuple[str, ...]
    bots: int
    throws: bool | None


def verb_in(text: str) -> Verb | None:
    words = " ".join(text.lower().strip(" .!").split())
    return next((verb for verb, pattern in _MOVES.items() if re.fullmatch(pattern, words)), None)


def read_bid(text: str, scope: Scope) -> tuple[int, set[int]]:
    """The amount, which is nothing for no bid, and the deeds that it may be for, if one is named."""
    words = find_words(text, scope)[0]
    amounts = [word.amount for word in words if isinstance(word, Number)]
    if len(amounts) != 1 and (amounts or not re.search(r"\b(?:no bid|nothing)", text, re.IGNORECASE)):
        raise ReadingError("Give one amount.", examples=["/table bid 120"])
    return sum(amounts), {deed for word in words if isinstance(word, Deeds) for deed in word.squares}


def read_player(text: str, scope: Scope) -> str | None:
    """The one player who is named, if the text is not empty."""
    names = {word.name for word in find_words(text, scope)[0] if isinstance(word, Person)} & set(scope.players)
    if text.strip() and len(names) != 1:
        raise ReadingError(f"Name one of the players: {', '.join(scope.players)}.")
    return min(filter(None, names), default=None)


def is_a_position(text: str) -> bool:
    """Whether it gives more than names."""
    return re.search(r"(?<![\w@!])\d{2,}|\d(?:\.\d+)?k\b", _BOTS.sub("", text)) is not None


def read_party(text: str, scope: Scope) -> Party:
    """Every other word is a name, so a name of two words needs commas between the players."""
    bots = sum(_count(found) for found in _BOTS.finditer(text))
    throws = True if _NO_BOARD.search(text) else False if _OWN_DICE.search(text) else None
    for pattern in (_BOTS, _NO_BOARD, _OWN_DICE):
        text = pattern.sub(",", text)
    parts = [words for part in _JOINS.split(_MENTION.sub(r" \g<0> ", text)) if (words := part.strip(" :.!").split())]
    typed: list[str] = []
    for words in parts:
        is_one = "," in text.strip(" ,") and len(parts) > 1 and not any(_is_a_user(word) for word in words)
        typed += [" ".join(words)] if is_one else words
    names = [_seat(each, scope) for each in typed]
    if len(set(names)) < len(names):
        raise ReadingError(f"That names {max(names, key=names.count)} twice. Give each player a name of their own.")
    if len(names) + bots > MOST_PLAYERS:
        raise ReadingError(f"A table seats at most {MOST_PLAYERS}.")
    return Party(tuple(names), bots, throws)


def _count(found: re.Match[str]) -> int:
    count = (found["count"] or "").lower()
    if count in _COUNTS or count.isdecimal():
        return _COUNTS.index(count) if count in _COUNTS else int(count[:3])
    return USUAL_BOTS if found["many"] else 1


def _is_a_user(word: str) -> bool:
    return word.lower() in _ME or bool(_MENTION.fullmatch(word))


def _seat(typed: str, scope: Scope) -> str:
    if mention := _MENTION.fullmatch(typed):
        return scope.mentions.get(mention[1], "player")
    if typed.isdecimal():
        raise ReadingError("Name the players, or say how many bots.", examples=["/table new me sam jo, 1 bot"])
    return scope.me if typed.lower() in _ME else seat_name(typed, lexicon_of(scope.edition))
