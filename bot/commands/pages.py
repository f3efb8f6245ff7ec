"""The live table's pages: setting up, a player's deeds, a counter-offer, and an auction's price."""

import re
from dataclasses import replace

from ...analysis.play import Wait
from ..reading.errors import ReadingError
from ..reading.table import Page, read_player
from ..reply import Reply
from ..wording import table_pages
from ..wording.scene import Scene
from . import game, opening, seating
from .ask import Ask
from .channel import Channel
from .rights import Rights


def act_on(page: Page, ask: Ask, channel: Channel) -> Reply | None:
    kind, about, line = page
    if line:
        return game.change(replace(ask, query=line), channel)
    if kind == "setup":
        players = re.fullmatch(r"(?:for )?([2-8])( players)?", about) if not about.isdecimal() else None
        if about and not (players or about.isdecimal()):
            (seating.add if channel.live else opening.begin)(replace(ask, query=about), channel)
        opening.open_up(ask, ask.channel())
        seating.set_up(ask, ask.channel(), int(players[1]) if players else 0)
    else:
        Rights.of(ask, channel)  # Refuses if there is no table.
    return None


def shown(page: Page, ask: Ask, channel: Channel) -> Reply:
    (kind, about, _), scene, rights = page, scene_of(ask, channel), Rights.of(ask, channel)
    if kind == "setup":
        return table_pages.setup(scene, int(about) if re.fullmatch("[1-9]", about) else 1)
    name = read_player(about, ask.scope_in(channel))
    if kind == "counter":
        if not scene.live.game.offer:
            raise ReadingError("There is no offer on the table.")
        return table_pages.counter(scene, rights.one_of(scene.live.yet_to_agree))
    if kind == "won by":
        rights.need_a_place()
        if not (name and scene.live.game.due(Wait.AUCTION)):
            raise ReadingError(
                "Say who won the auction that is open, and for how much.", examples=["/game sam won it for 120"]
            )
        return table_pages.price_paid(scene, name)
    return table_pages.deeds(scene, rights.one_of([name] if name else [scene.live.game.to_act, *scene.position.names]))


def scene_of(ask: Ask, channel: Channel) -> Scene:
    rights = Rights.of(ask, channel)
    return Scene(rights.sheet, rights.live, channel.revision, channel.game)
