"""Which puzzle a line asks for, and any answer that it gives."""

import re
from typing import NamedTuple

from .errors import ReadingError

_KINDS = {"trade": "trade|deal|swap", "build": "build|house", "bid": "bid|auction", "jail": "jail|prison"}
_ANSWER = re.compile(r"\banswer (\d)(?: to (\w+))?")
_IN_WORDS = re.compile(r"\b(?:answer|yes|no|accept|refuse|pay|stay|leave|roll|drop|nothing)\b")


class Wanted(NamedTuple):
    """With no `number` it is the day's. `check` tells whether the puzzle is still the one that was answered."""

    kind: str | None
    number: int | None
    is_another: bool
    answer: int | None
    check: str | None


def read_puzzle(text: str) -> Wanted:
    answer = _ANSWER.search(text := text.lower())
    text = _ANSWER.sub("", text)
    kinds = [kind for kind, words in _KINDS.items() if re.search(rf"\b(?:{words})", text)]
    numbers = re.findall(r"\d+", text)
    if len(kinds) > 1 or len(numbers) > 1 or len("".join(numbers)) > 9:
        raise ReadingError("Ask for one kind of puzzle: trade, build, bid or jail.", examples=["/puzzle trade"])
    if (answer and not numbers) or (_IN_WORDS.search(text) and not kinds):
        raise ReadingError("Press one of the puzzle's buttons to answer it, so that nobody else sees your answer.")
    is_another = re.search(r"\b(?:another|new|next|more|random|again|different)\b", text) is not None
    given = (int(answer[1]), answer[2]) if answer else (None, None)
    return Wanted(next(iter(kinds), None), int(numbers[0]) if numbers else None, is_another, *given)


def is_an_answer(text: str) -> bool:
    return _ANSWER.search(text.lower()) is not None
