"""The lines of a live table that are not events: who sits down at a new one, and the moves that only it knows."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import StrEnum, auto
from typing import Any, NamedTuple

from ...analysis.board import MOST_PLAYERS, HouseRules
from .errors import ReadingError
from .nouns.lexicon import lexicon_of
from .nouns.line import find_words
from .nouns.newcomers import seat_name
from .nouns.words import Deeds, Number, Person, Phrase
from .scope import Scope
from .settings import read_settings

_COUNTS = "no one two three four five six seven eight".split()
_SKILL = "(?:(?:the|easy|hard|good|strong|weak|smart|more) )*"
_SEATS = re.compile(rf"\b(\d|{'|'.join(_COUNTS)})[ -](?:players?|people|of us)\b", re.IGNORECASE)
_BOTS = re.compile(
    rf"\b(?:(?P<count>\d+|an?|another|{'|'.join(_COUNTS)})\s*)?{_SKILL}(?:(?:ro)?bot|cpu|computer)(?P<many>s)?\b",
    re.IGNORECASE,
)
_NO_BOARD = re.compile(r"\b(?:no|without a|without) (?:board|dice)\b|\byou (?:throw|roll)\b|\bonline\b", re.IGNORECASE)
_OWN_DICE = re.compile(r"\b(?:our own|own|our|real) (?:dice|board)\b", re.IGNORECASE)
_LINKS = r"and|vs|versus|against|with|plus|for|please|(?:start )?(?:an? )?(?:new )?(?:game|table)|start|play|players?:"
_JOINS = re.compile(rf"[,;\n&+/]|\b(?:{_LINKS})(?!\w)\.?", re.IGNORECASE)
_MENTION = re.compile(r"<@!?(\d+)>")
_PAGE = re.compile(
    r'(deeds|set ?up|counter|won by)\b((?:"(?:\\.|[^"\\])*"|[^:"])*)(?::(.*))?', re.IGNORECASE | re.DOTALL
)
NEW = re.compile(r"(?:new game|new(?! ?york)|start over|restart|reset)\b[\s|:,.!]*", re.IGNORECASE)
_FIRST = (
    r"(?:WHO|ME) (?:(?:'ll|will|can|to|is|am|goes|go|GO|going|rolls?|up) )*(?:first|1 st|starts?|starting|begins?) "
    r"|(?:start|starting|begin) (?:with|from) (?:WHO|ME) "
)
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
    Verb.BID: r"(?:\S+ ){0,3}bids? (?:up to )?(?:\W?\d\S*|nothing)(?: (?:for|on) .*)?|no bids?",
}


@dataclass(frozen=True)
class Party:
    """`throws` is None unless the line says whose dice. `seats` is any number of players that it gives."""

    names: tuple[str, ...]
    bots: int
    throws: bool | None
    seats: int
    rules: Mapping[str, Any]


class Page(NamedTuple):
    """ "deeds sam: sam mortgaged baltic" makes the `change` after the colon, and then shows that page."""

    kind: str
    about: str
    change: str


def verb_in(text: str) -> Verb | None:
    words = " ".join(text.lower().strip(" .!").split())
    return next((verb for verb, pattern in _MOVES.items() if re.fullmatch(pattern, words)), None)


def read_page(text: str) -> Page | None:
    if not (found := _PAGE.fullmatch(text)):
        return None
    return Page(found[1].lower().replace("set up", "setup"), found[2].strip(), (found[3] or "").strip())


def as_a_bid(text: str) -> str:
    """After /table, an amount alone is a bid."""
    return f"bid {text}" if re.fullmatch(r"\W?\d[\d.,]*[kKmM]?", text) else text


def is_private(text: str) -> bool:
    """Whether a line is a bid, or opens one player's own page."""
    page = read_page(text)
    return verb_in(as_a_bid(text)) is Verb.BID or bool(page and page.kind in ("deeds", "counter"))


def read_bid(text: str, scope: Scope) -> tuple[int, set[int], str | None]:
    """The amount, which is nothing for no bid, and the deed and the bidder, where those are named."""
    words = find_words(text, scope)[0]
    amounts = [word.amount for word in words if isinstance(word, Number)]
    if len(amounts) != 1 and (amounts or not re.search(r"\b(?:no bid|nothing)", text, re.IGNORECASE)):
        raise ReadingError("Give one amount.", examples=["/table bid 120"])
    deeds = {deed for word in words if isinstance(word, Deeds) for deed in word.squares}
    return (
        sum(amounts),
        deeds,
        read_player(re.split(r"\bbids? (?=\W?\d|up|nothing)|no bid", text, flags=re.IGNORECASE)[0], scope),
    )


def read_player(text: str, scope: Scope) -> str | None:
    """The one player who is named, if the text is not empty."""
    names = {word.name for word in find_words(text, scope)[0] if isinstance(word, Person)} & set(scope.players)
    if text.strip() and len(names) != 1:
        raise ReadingError(f"Name one of the players: {', '.join(scope.players)}.")
    return min(filter(None, names), default=None)


def first_to_go(text: str, scope: Scope) -> str | None:
    """The player of "Bea goes first" or "start with me"."""
    found = Phrase(find_words(text, scope)[0]).first(_FIRST)
    return found.of(Person)[0].name if found and found.of(Person)[0].name in scope.players else None


def is_a_position(text: str, scope: Scope) -> bool:
    """Whether it gives more than names and house rules."""
    text = take_rules(text, scope)[1]
    return re.search(r"(?<![\w@!])\d{2,}|\d[km]\b", _BOTS.sub("", text).lower()) is not None


def read_party(text: str, scope: Scope) -> Party:
    """Every other word is a name, so a name of two words needs commas between the players."""
    (rules, text), seats = take_rules(text, scope), _SEATS.search(text)
    if re.match(r"(?:with|against|vs|versus)\b", text, re.IGNORECASE) and not any(
        map(is_a_user, re.findall(r"\w+", text))
    ):
        text = f"me {text}"
    bots = sum(_count(found) for found in _BOTS.finditer(text))
    throws = True if _NO_BOARD.search(text) else False if _OWN_DICE.search(text) else None
    for pattern in (_BOTS, _SEATS, _NO_BOARD, _OWN_DICE):
        text = pattern.sub(",", text)
    parts = [words for part in _JOINS.split(_MENTION.sub(r" \g<0> ", text)) if (words := part.strip(" :.!").split())]
    typed: list[str] = []
    for words in parts:
        is_one = "," in text.strip(" ,") and len(parts) > 1 and not any(is_a_user(word) for word in words)
        typed += [" ".join(words)] if is_one else words
    names = [_seat(each, scope) for each in typed]
    if len(set(names)) < len(names):
        raise ReadingError(f"That names {max(names, key=names.count)} twice. Give each player a name of their own.")
    if len(names) + bots > MOST_PLAYERS:
        raise ReadingError(f"A table seats at most {MOST_PLAYERS}.")
    return Party(tuple(names), bots, throws, _number(seats[1]) if seats else 0, rules)


def take_rules(text: str, scope: Scope) -> tuple[dict[str, Any], str]:
    """The house rules, each between commas, and the rest."""
    rules, rest, known = dict[str, Any](), [], {each.name for each in fields(HouseRules)}
    for part in re.split(r",(?!\d{3})", text):
        changes = read_settings(part, scope).changes if " " in part.strip() and ";" not in text else {}
        rules |= {name: value for name, value in changes.items() if name in known}
        rest += [] if known & changes.keys() else [part]
    return rules, ",".join(rest)


def _number(typed: str) -> int:
    return _COUNTS.index(typed.lower()) if typed.lower() in _COUNTS else int(typed[:3])


def _count(found: re.Match[str]) -> int:
    count = (found["count"] or "").lower()
    if count in _COUNTS or count.isdecimal():
        return _number(count)
    return USUAL_BOTS if found["many"] else 1


def is_a_user(word: str) -> bool:
    return word.lower() in _ME or bool(_MENTION.fullmatch(word))


def _seat(typed: str, scope: Scope) -> str:
    if mention := _MENTION.fullmatch(typed):
        return scope.mentions.get(mention[1], "player")
    if typed.isdecimal():
        raise ReadingError("Name the players, or say how many bots.", examples=["/table new me sam jo, 1 bot"])
    return scope.me if typed.lower() in _ME else seat_name(typed, lexicon_of(scope.edition))
