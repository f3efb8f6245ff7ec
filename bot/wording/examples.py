"""Examples are written for the US board, and shown in the names and the money of the one in use."""

import re
from dataclasses import replace
from functools import cache

from ...analysis.board import Edition, load_edition
from ..reading.exact.writer import Writer
from ..reply import Reply

_AN_AMOUNT = r"(?<![\w/])\$?(?P<amount>\d{2,4})\b(?! (?:games|rounds|rolls|turns))"


def on_board(reply: Reply, edition: Edition) -> Reply:
    message, like, example = reply.headline.partition("like: ")
    examples = [translated(each, edition) if "/settings" not in each else each for each in reply.examples]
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

    if edition.squares == load_edition().squares:
        return example
    return re.sub(rf"\b(?:{'|'.join(map(re.escape, _us_deeds()))})\b|{_AN_AMOUNT}", local, example)
