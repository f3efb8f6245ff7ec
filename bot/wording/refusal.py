"""A user's mistake as a reply."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...analysis.errors import IllegalError, MonopolyError
from ..reading.errors import AmbiguousError, ReadingError
from ..reading.nouns.vocabulary import PIECES, common_words
from ..reply import Button, Press, Reply, Status
from .phrases import proper, sentence

MOST_CHOICES = 20
_WAYS_ROUND = {
    "uneven_build": Button("Allow uneven building", "/settings uneven building on"),
    "turn": Button("Show the table", "/table", Press.OWN),
    "debt": Button("How to pay", "/raise"),
    "jackpot": Button("Turn the jackpot on", "/settings jackpot on"),
}
_TO_THE_SPEAKER = {
    "me does": "you do",
    "me is": "you are",
    "me has": "you have",
    "me's": "your",
    "did me": "did you",
    "me gives": "you give",
}


def with_names(message: str, players: Sequence[str]) -> str:
    """Names get their capitals, but not inside quotes or an example, or where they could be words of the sentence.

    The terminal's player is called "me".
    """
    names = {name: proper(name) for name in set(players) - {"me"} if name in PIECES or name not in common_words()}
    if "me" in players:
        names |= _TO_THE_SPEAKER | {
            "to me": "to you",
            "and me": "and you",
            "for me's": "for your",
            "for me": "for you",
            "Both me": "Both you",
        }
        message = re.sub(r"^me (?!does |is |has |gives )", "you ", message)
    pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    told = re.sub(rf"“.*?”|like: .*|\b(?:{pattern})\b", lambda found: names.get(found[0], found[0]), message)
    return sentence(told) if told != message or message.startswith("you ") else message


def refusal_of(error: MonopolyError, command: str, opening: str = "", players: Sequence[str] = ("me",)) -> Reply:
    """`opening` starts the line of each reading, if that takes more than the command's name."""
    message = with_names(str(error), players)
    if rivals := [name for name in players if name != "me" and name.isalpha() and "dog" not in players]:
        told, like, example = message.partition("like: ")
        message = told + like + re.sub(r"\bdog\b", rivals[-1], example)
    if isinstance(error, ReadingError):
        opening = opening or (f"/{command}" if command else "")
        buttons = [
            Button(
                proper(each.label) if each.label in players else with_names(each.label, players),
                f"{opening} {each.query}".strip(),
                Press.CHOOSE,
            )
            for each in error.readings
        ]
        status = Status.AMBIGUOUS if isinstance(error, AmbiguousError) else Status.ERROR
        reply = Reply(message, examples=error.examples, buttons=buttons[:MOST_CHOICES], status=status, command=command)
        return replace(reply, is_sample=True)
    if isinstance(error, IllegalError):
        buttons = [_WAYS_ROUND[error.rule]] if error.rule in _WAYS_ROUND else []
        data = {"rule": error.rule, "squares": sorted(error.squares)}
        return Reply(message, buttons=buttons, data=data, status=Status.ERROR, command=command)
    return Reply(message, status=Status.ERROR, command=command)
