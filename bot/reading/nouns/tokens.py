"""A line as words, numbers and marks, however it was typed."""

import re
import unicodedata
from dataclasses import dataclass, replace
from decimal import Decimal

from ....analysis.board import Group
from ....analysis.board.numerals import figure_of


@dataclass(frozen=True)
class Token:
    """`word` is folded. `start` and `end` are its place in the tidied text. A number with a `fault` is no amount."""

    word: str
    typed: str
    start: int
    end: int
    number: int | None = None
    is_money: bool = False
    fault: str = ""

    @property
    def is_word(self) -> bool:
        return self.number is None and self.word[0].isalpha()


_TYPOGRAPHY = str.maketrans(
    {**dict.fromkeys("‘’‛ʼ´′", "'"), **dict.fromkeys("‐‑‒–—−", "-"), **dict.fromkeys("\r\u2028\u2029", "\n")}
    | {"\t": " ", "×": "x", "\ufe0f": "", "\u20e3": "", "➕": "+", "💲": "$"}
)
_SYMBOLS = {
    symbol: word
    for word, symbols in {
        "brown": "🟫 🟤 🤎", "cyan": "🩵", "pink": "🩷", "purple": "🟪 🟣 💜", "orange": "🟧 🟠 🧡 🍊 🔶",
        "red": "🟥 🔴 ❤", "yellow": "🟨 🟡 💛", "green": "🟩 🟢 💚", "blue": "🟦 🔵 💙 🔷",
        "railroads": "🚂 🚆 🚃 🚉 🚄 🚅 🛤", "elec": "💡 ⚡ 🔌", "ww": "🚰 💧 🚿", "house": "🏠 🏡 🏘", "hotel": "🏨 🏩",
        "hat": "🎩", "dog": "🐕 🐶", "car": "🚗 🏎 🚙", "boot": "👢 🥾", "ship": "🚢 🛳", "cat": "🐈 🐱", "duck": "🦆",
        "penguin": "🐧", "cash": "💵 💰 💸 💷 💶", "jail": "🚔 🚓 👮",
        "for": "<-> <=> <> ↔ ⇄ ⇆ ⇔ 🔄 🔁", "to": "-> => → ➡", "from": "<- ← ⬅", "and": "&", "at": "@", "rolled": "🎲",
    }.items()
    for symbol in symbols.split(" ")
}  # fmt: skip
_MARKS = set(",;:/()+-=?!.|%\n")
_SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: n for n, word in enumerate(f"{_SMALL} seventeen eighteen nineteen".split())}
_NUMBERS |= {
    word: 10 * n
    for n, word in enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"], 2)
}
_NUMBERS |= {"fiver": 5, "tenner": 10}
LARGEST = 10**15
_SCALES = {"hundred": 100, "hundo": 100, "thousand": 1000, "grand": 1000, "k": 1000, "million": 10**6}
# Python's letters leave out the vowel signs of Hindi, Thai and many more.
_SIGNS = "".join(c for c in map(chr, range(0x300, 0x3100)) if unicodedata.category(c) in ("Mn", "Mc"))
_CURRENCIES = re.escape("".join(c for c in map(chr, range(0x2100)) if unicodedata.category(c) == "Sc"))
_LETTERS = rf"[^\W\d_](?:[^\W\d_]|[{_SIGNS}])*"
_TOKEN = re.compile(
    r"""(?P<mention><@!?\d{1,20}> | @"(?:[^"\\\n]|\\.){0,300}" | \#(?:s[0-3]?\d|s40|GROUPS)\b)
      | (?P<word>\d\d?(?:st|nd|rd|th)\b | (?<=[^\s(])'(?:s|ve|d|ll|m|re|t)\b)
      | (?P<before>[SIGN]\ ?|\bm(?=\d))?
        (?P<digits>\d{1,3}(?:[,.']\d{3})+(?![\dk]) | \d+,\d{1,3}(?=\ ?k\b|m\b|\ ?mil) | \d+(?:\.\d+)? | (?<![\w.])\.\d+)
        (?P<thousands>\ ?k\b)? (?P<millions>(?:(?<=\.\d)\ |(?<=\.\d\d)\ )?m\b|\ ?mil(?:lion)?\b)?
        (?P<after>\ ?[SIGN](?!\ ?\d))?
      | (?P<letters>LETTERS)
      | (?P<symbol><[-=]?>|[-=]>|<-|\S|\n)""".replace("LETTERS", _LETTERS)
    .replace("GROUPS", "|".join(Group))
    .replace("SIGN", _CURRENCIES),
    re.VERBOSE | re.IGNORECASE,
)


def tidy(text: str) -> str:
    """The text with its typography made plain and its invisible characters gone."""
    text = unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY))
    return "".join(character for character in text if character.isprintable() or character == "\n").strip()


def fold(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))


def tokenize(text: str) -> list[Token]:
    """The tokens of tidy text. Quotes, and emoji that mean nothing in the game, are decoration."""
    tokens = []
    for match in _TOKEN.finditer(text):
        typed, span = match[0], match.span()
        if match["digits"]:
            value, fault = _value(match)
            tokens.append(Token(typed, typed, *span, value, bool(match["before"] or match["after"]), fault))
        elif not match["symbol"]:
            tokens.append(Token(fold(typed) or typed, typed, *span))
        elif typed == "@" and text[match.end() : match.end() + 1].isalpha():
            continue  # "@dog"
        elif typed in _SYMBOLS or typed in _MARKS:
            tokens.append(Token(_SYMBOLS.get(typed, typed), typed, *span))
    return _join_numbers(tokens, text)


def words_of(name: str) -> tuple[str, ...]:
    """A name as the words that typing it gives. Hyphens, stops and apostrophes in it count for nothing."""
    return tuple(_SYMBOLS.get(m[0], fold(m[0])) for m in _TOKEN.finditer(tidy(name)) if not m["symbol"] or m[0] == "&")


def _value(match: re.Match[str]) -> tuple[int, str]:
    typed, scale = match[0][:20], (1000 if match["thousands"] else 1) * (10**6 if match["millions"] else 1)
    if (figure := figure_of(match["digits"].replace("'", ","), scale)) is None:
        return 0, f"I cannot tell the thousands from the decimal point in {typed}."
    value = min(figure, Decimal(LARGEST))
    return int(value), f"{typed} is not a whole number. For thousands, write 1.2k or 1200." if value % 1 else ""


def _join_numbers(tokens: list[Token], text: str) -> list[Token]:
    """ "two hundred and fifty", "a grand" and "15 hundred" each become one number."""
    joined: list[Token] = []
    for token in tokens:
        value, scale = _NUMBERS.get(token.word), _SCALES.get(token.word)
        back = 2 if value and len(joined) > 1 and joined[-1].word in ("and", "-") else 1
        last = joined[-back] if joined else None
        so_far = None if last is None else 1 if scale and last.word == "a" else last.number
        spelt = last is not None and last.word[-1].isalpha()
        if last and so_far and scale and so_far < LARGEST:
            total = so_far - so_far % 1000 + so_far % 1000 * scale if so_far % 1000 else so_far
        elif last and so_far and value and so_far < 20 <= value and joined[-1].word != "and" and spelt:
            total = 100 * so_far + value  # "three fifty"
        elif last and so_far and value and spelt and so_far % (10 if value < 10 and so_far >= 20 else 100) == 0:
            if joined[-1].word == "and" and (so_far % 100 or value < 10):  # "two hundred and two railroads"
                joined.append(replace(token, number=value))
                continue
            total = so_far + value
        else:
            alone = scale if scale == 100 else value  # "grand" and "k" are no number by themselves.
            joined.append(token if alone is None else replace(token, number=alone))
            continue
        joined[-back:] = [
            replace(last, word=token.word, typed=text[last.start : token.end], end=token.end, number=total)
        ]
    return joined
