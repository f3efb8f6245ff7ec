"""Examples are written for the US board, and shown in the names and the money of the one in use."""

import re
from dataclasses import replace
from functools import cache

from ...analysis.board import Edition, load_edition
from ..reading.exact.writer import Writer
from ..reply import Reply

_AN_AMOUNT = r"(?<![\w/])\$?(?P<amount>\d{2,4})\b(?! (?:games|rounds|rolls|turns))"


def on_board(reply: Reply, edition: Edition) -> Reply:
    """For a reply whose examples are all of the fixed kind, and hold nothing of the user's or of the game's."""
    message, like, example = reply.headline.partition("like: ")
    examples = [translated(each, edition) for each in reply.examples]
    return replace(reply, headline=message + like + translated(example, edition), examples=examples)


@cache
def _us_deeds() -> dict[str, int]:
    us = load_edition()
    return {us[deed].short.lower().replace(".", ""): deed for deed in us.deeds}


def translated(example: str, edition: Edition) -> str:
    def local(found: re.Match[str]) -> str:
        if found["amount"]:
            amount = int(found["amount"])
            return edition.money(amount) if found[0].startswith("$") else edition.figure(amount).replace(",", "")
        return Writer(edition).square(_us_deeds()[found[0]]).lower()

    if edition.squares == load_edition().squares or example.startswith("/settings"):
        return example
    return re.sub(rf"\b(?:{'|'.join(map(re.escape, _us_deeds()))})\b|{_AN_AMOUNT}", local, example)
