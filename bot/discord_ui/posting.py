"""Posting private advice to the channel: exactly what was seen, with the buttons that still make sense under it."""

import json
from dataclasses import replace
from typing import Any

import discord

from .. import charts
from ..advisor import Advisor
from ..reply import Button, Picture, Press, Reply, Request
from ..storage import SavedButton
from .components import as_saved, controls_of, make_view
from .embeds import message_of

POST = Button("Post to channel", "", Press.POST)


def to_post(button: SavedButton, reply: Reply, embed: discord.Embed, picture: Picture | None) -> SavedButton:
    """A chart is kept as its description, where it has one, and drawn again."""
    kept = [(b.label, b.line, b.press, b.revision, b.game) for b in reply.buttons if b.press is not Press.REPLACE]
    described = charts.describe(reply.chart) if reply.chart else None
    drawn = (picture.extension, picture.alt) if picture and not described else None
    line = json.dumps({"embed": embed.to_dict(), "buttons": kept, "picture": drawn})
    return replace(button, line=line, picture=described or (picture.content if picture else None))


async def posted_copy(advisor: Advisor, request: Request, saved: SavedButton) -> dict[str, Any]:
    shown, picture = json.loads(saved.line), None
    if saved.picture and shown["picture"]:
        picture = Picture(shown["picture"][0], saved.picture, shown["picture"][1])
    elif saved.picture:
        picture = await advisor.draw(charts.revive(saved.picture), request.channel)
    controls = controls_of([Button(label, line, Press(press), *ties) for label, line, press, *ties in shown["buttons"]])
    public = [as_saved(control, replace(saved, private_to=None, picture=None)) for control in controls]
    view = make_view(controls, await advisor.save_buttons(request, public)) if controls else None
    embed = discord.Embed.from_dict(shown["embed"]).set_author(name=f"Asked by {request.speaker.name}")
    return message_of(embed, picture, view)
