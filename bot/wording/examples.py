"""Examples are written for the US board, and shown in the names and the money of the one in use."""

import re
from dataclasses import replace
from functools import cache, partial

from ...analysis.board import Edition, load_edition
from ..reading.exact.writer import Writer
from ..reply import Press, Reply

_AN_AMOUNT = r"(?<![\w/])\$?(?P<amount>\d{2,4})\b(?! (?:games|rounds|rolls|turns))"


def on_board(reply: Reply, edition: Edition) -> Reply:
    if not reply.is_sample:
        return reply
    local = partial(_translated, edition)
    message, like, example = reply.headline.partition("like: ")
    buttons = [
        replace(each, label=local(each.label), line=local(each.line))
        if each.press is Press.OWN or each.line in reply.examples
        else each
        for each in reply.buttons
    ]
    return replace(
        reply, headline=message + like + local(example), examples=list(map(local, reply.examples)), buttons=buttons
    )


@cache
def _us_deeds() -> dict[str, int]:
    us = load_edition()
    return {us[deed].short.lower().replace(".", ""): deed for deed in us.deeds}


def _translated(edition: Edition, example: str) -> str:
    def local(found: re.Match[str]) -> str:
        if found["amount"]:
            amount = int(found["amount"])
            return edition.money(amount) if found[0].startswith("$") else edition.figure(amount).replace(",", "")
        return Writer(edition).square(_us_deeds()[found[0]]).lower()

    if edition.squares == load_edition().squares or example.startswith("/settings"):
        return example
    return re.sub(rf"\b(?:{'|'.join(map(re.escape, _us_deeds()))})\b|{_AN_AMOUNT}", local, example)
