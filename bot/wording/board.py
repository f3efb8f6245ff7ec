"""What the replies about the board share: their notes, and buttons that ask again with one thing changed."""

from dataclasses import replace
from typing import Any

from ...analysis.board import HOTEL, PLACES, Edition
from ...analysis.markov import JailPolicy, Odds
from ..reading.nouns.words import Buildings
from ..reading.questions import Asked
from ..reply import Button, Press
from .phrases import at_level


def squares_data(edition: Edition, odds: Odds) -> list[dict[str, Any]]:
    return [{"index": place, "name": edition[place].name, "probability": float(odds[place])} for place in range(PLACES)]


def board_notes(asked: Asked) -> list[str]:
    variant = asked.query.variant
    policy = "staying in jail" if variant.policy is JailPolicy.STAY else "leaving jail at once"
    return [*asked.notes, f"Exact, on the {', '.join([f'{variant.edition.title} board', policy, *variant.changes])}."]


def again(label: str, command: str, asked: Asked, press: Press = Press.REPLACE, **changes: object) -> Button:
    return Button(label, f"/{command} {asked.write(**changes)}", press)


def policy_button(command: str, asked: Asked) -> Button:
    stays = asked.query.variant.policy is JailPolicy.STAY
    variant = replace(asked.query.variant, policy=JailPolicy.LEAVE if stays else JailPolicy.STAY)
    return again("Leave jail" if stays else "Stay in jail", command, asked, variant=variant)


def level_buttons(command: str, asked: Asked, level: int | None) -> list[Button]:
    return [
        again(at_level(each).capitalize(), command, asked, buildings=(Buildings.of(each),), built_on={})
        for each in range(HOTEL + 1)
        if each != level
    ]
