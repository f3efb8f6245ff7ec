"""Amounts in a box's own money: its sign, and its scale."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....analysis.board import MOST_CASH, Edition
from .tokens import Token, tokenize
from .words import Number, Word


def with_signs(tokens: Sequence[Token], edition: Edition) -> list[Token]:
    """A sign of letters, such as kr or R$, joins the number that it stands beside."""
    letters, joined = [token.word for token in tokenize(edition.currency) if token.is_word], list[Token]()
    for token in tokens:
        last = joined[-1] if joined else None
        if last and [last.word] == letters and token.number is not None:
            joined[-1] = replace(token, start=last.start, typed=last.typed + token.typed, is_money=True)
        elif last and [token.word] == letters and last.number is not None:
            joined[-1] = replace(last, end=token.end, is_money=True)
        else:
            joined.append(token)
    return joined


def in_units(word: Word, edition: Edition) -> Word:
    if not isinstance(word, Number):
        return word
    value, rest = divmod(word.value, edition.unit)
    typed, fault, is_a_count = word.typed[:20], word.fault, 0 < word.value <= 12 and not word.is_money
    if edition.unit == 1 and re.search(r"\d ?m(?:il|$)", word.typed, re.IGNORECASE):
        fault = (
            f"This board's amounts are not in millions, so I cannot read {typed}. For a box that is, use /settings box."
        )
    elif value > MOST_CASH:
        fault = f"{typed} is too large. Amounts go up to {edition.figure(MOST_CASH)}; part a list with spaces."
    elif edition.unit > 1 and (rest or fault or is_a_count):
        fault = (
            f"{typed} is no amount on this board. Write it in steps of {edition.figure(1)}, like {edition.figure(150)}."
        )
    if edition.unit == 1 or not value or is_a_count:
        return replace(
            word, value=min(word.value, MOST_CASH), fault=fault, printed=None if edition.unit == 1 else word.value
        )
    value = min(value, MOST_CASH)
    return replace(word, text=f"${value}", value=value, printed=word.value, is_money=True, fault=fault)
