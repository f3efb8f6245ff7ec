"""Players who are not known yet. Any word can be a name, so a name is told by where it stands."""

import re
from collections.abc import Sequence
from itertools import groupby

from ....analysis.position import LONGEST_NAME
from ..errors import ReadingError
from ..scope import Scope
from .lexicon import SET_NAMES, Lexicon, lexicon_of
from .spelling import foreign_names, is_known, mend
from .tokens import Token, tidy, tokenize, words_of
from .vocabulary import PIECES, PRONOUNS

LEAST_CASH = 20  # A smaller number after a word counts houses or deeds.
_BREAKS = frozenset({";", "\n", "|"})
_JOINS = frozenset({",", "and", "+", "vs", "/", ".", "then"})
# What opens an entry without being anyone's name.
_OPENERS = frozenset(
    "cash money balances pot jackpot order players only update correction new game paid pay bought rolled collected "
    "got has have owe owes keep mortgaged built sold plus minus for with about at on in to give get gave the is "
    "price offers again won".split()
)
_HEADS = ("new", "order", "players", "playing")
_BEFORE_A_NAME = frozenset("to from with give gives gave pay pays paid charge offer offers add owe".split())
_AFTER_A_NAME = frozenset(
    "'s has have owns got gives gave gets wants offers offered is at in bought buys paid pays rolled sold built "
    "mortgaged landed went joins joined will would says".split()
)


def seat_name(display_name: str, lexicon: Lexicon) -> str:
    """A user's name as one that can be typed, and cannot be taken for a square, a set or an amount."""
    plain = "".join(c if c.isalnum() or (words_of(f"x{c}") != ("x",) and c != "&") else " " for c in tidy(display_name))
    name = " ".join(re.sub(r"[_'$£€]", " ", plain).lower().split()[:3])[:16].strip()
    words = words_of(name)
    if not words or not words[0][0].isalpha() or re.search(r"\d{7}", name):
        return " ".join(["player", *(word for word in words if word[0].isalpha())])
    key = "".join(words)
    return f"player {name}" if key in SET_NAMES or key in lexicon.names or (key in PRONOUNS and key != "me") else name


def find_newcomers(text: str, tokens: Sequence[Token], scope: Scope, *, seating: bool) -> list[str]:
    """`seating` says that the line may enter players, so that even an ordinary word can head an entry."""
    lexicon, names = lexicon_of(scope.edition), dict[str, None]()
    players = tuple("".join(words_of(name)) for name in scope.players)

    def is_strange(token: Token) -> bool:
        if not token.is_word or is_known(token.word, lexicon) or token.word.removesuffix("s") in (*players, *PIECES):
            return False
        if len(token.word) > 5 and token.word.endswith(("ing", "tion", "ed", "ally")):
            return False
        return token.word not in foreign_names() and not mend(token.word, lexicon, players)

    for entry in _entries(tokens):
        runs = _headings(entry, scope, lexicon) if seating else []
        for at, token in enumerate(entry):
            before, after = entry[at - 1].word if at else "", entry[at + 1] if at + 1 < len(entry) else None
            introduced = after is not None and (after.word in _AFTER_A_NAME or _is_cash(after) or after.word == ":")
            owns = after is not None and (after.word in lexicon.names or after.word in SET_NAMES)
            placed = introduced or before in _BEFORE_A_NAME or (not scope.sheet and seating and (owns or not after))
            if scope.sheet:  # In a game under way, an unknown word is far more often just that.
                placed = placed and (not at or before in _BEFORE_A_NAME or (before == "," and _is_cash(after or token)))
            possessive = owns and token.word.endswith("s") and not scope.sheet  # "sams baltic"
            if (placed or possessive) and is_strange(token) and not any(token in run for run in runs):
                runs.append(_with_digit(entry, at) if placed else tokenize(" " * token.start + token.typed[:-1]))
        names |= dict.fromkeys(" ".join(text[run[0].start : run[-1].end].lower().split()) for run in runs)
    if seating and any(len(name) > LONGEST_NAME for name in names):
        raise ReadingError(f"A player's name can have at most {LONGEST_NAME} letters.")
    return [name for name in names if "".join(words_of(name)) not in players]


def _entries(tokens: Sequence[Token]) -> list[list[Token]]:
    return [list(run) for breaks, run in groupby(tokens, lambda token: token.word in _BREAKS) if not breaks]


def _is_cash(token: Token) -> bool:
    return token.is_money or (token.number or 0) >= LEAST_CASH


def _with_digit(entry: Sequence[Token], at: int) -> list[Token]:
    """ "p2" and "player 2" are names."""
    token, *rest = entry[at : at + 2]
    numbered = rest and rest[0].typed.isdigit() and (rest[0].start == token.end or token.word == "player")
    return [token, *rest] if numbered and len(rest[0].typed) < 3 else [token]


def _headings(entry: list[Token], scope: Scope, lexicon: Lexicon) -> list[list[Token]]:
    """The name that heads an entry, or all those of a roll call."""
    words = [token.word for token in entry]
    skipped = next((at for at, word in enumerate(words) if word not in (*_HEADS, "game", ":")), len(words))
    rest = entry[skipped:] if "york" not in words[:2] else entry
    if not rest or not rest[0].is_word:
        return []

    def may_be_name(token: Token) -> bool:
        return token.is_word and not any(token.word in each for each in (_OPENERS, _JOINS, PRONOUNS, SET_NAMES))

    def is_unknown(token: Token) -> bool:
        return token.word in PIECES or not is_known(token.word, lexicon)

    colon = next((at for at, token in enumerate(rest[:5]) if token.word == ":"), 0)
    run = rest[:colon] or _with_digit(rest, 0)
    after = rest[len(run) + bool(colon) :]
    gives_cash, key = bool(after) and _is_cash(after[0]), "".join(token.word for token in run)
    is_deed = key in lexicon.names or key in SET_NAMES
    is_a_clause = run[0].word in scope.players and any(token.number is not None for token in run)  # "sam 7: chance"
    if (
        colon
        and not is_a_clause
        and run[-1].word not in _OPENERS
        and run[0].word not in PRONOUNS
        and not any(map(_is_cash, run))
    ):
        if (gives_cash and not (is_deed and scope.sheet)) or (not is_deed and any(map(is_unknown, run))):
            return [run]
    elif may_be_name(run[0]) and not colon:
        numbered = len(run) > 1 and not is_deed
        if (gives_cash and (numbered or not scope.sheet)) or (numbered and not scope.sheet):
            return [run]
    called = [token for token in rest if token.word not in _JOINS and token.word not in PRONOUNS]
    if (skipped or not scope.sheet) and all(may_be_name(t) and t.word not in lexicon.names for t in called):
        strange = [t for t in called if is_unknown(t) and not mend(t.word, lexicon, ())]
        if 2 * len(strange) > len(called) or (skipped and len(called) < len(rest) and len(called) < 8):
            return [[token] for token in called]
    return []
