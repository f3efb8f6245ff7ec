"""A reply as an embed, within Discord's limits, with nothing in it taken as Markdown or a ping."""

import io
import re
from typing import Any

import discord

from ..reply import Picture, Reply, Status
from .spelling import Spelling

DESCRIPTION, FOOTER, ALT_TEXT = 4096, 1800, 1024  # The first two stay under 6,000 together.
COLOURS = {Status.OK: 0x1FA05A, Status.AMBIGUOUS: 0xF7941D, Status.ERROR: 0xE0252C}
PHONE_LINE = 40  # Lines that wrap are told apart by bullets, which take no more height.
WORKING = 0x9AA0A8
_MARKUP = re.compile(r"[\\*_~|`<>\[\]]|^[#-]|(?<=^\d)\.", re.MULTILINE)


def escape(text: str) -> str:
    """A zero-width space breaks up what would be a mention or a link."""
    return _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b").replace("://", ":\u200b//")


def cut(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def make_embed(reply: Reply, picture: Picture | None, spelling: Spelling) -> discord.Embed:
    spelt = spelling.typed
    linked = spelling.mentioned if reply.command == "help" else spelt

    def code(text: str) -> str:
        return text.replace("`", "'")

    tables = "\n\n".join("\n".join(table.lines()) for table in reply.tables)
    wraps = len(reply.details) > 1 and any(len(detail) > PHONE_LINE for detail in reply.details)
    parts = [
        f"**{escape(spelt(cut(reply.headline, 900)))}**",
        *(("• " if wraps else "") + linked(escape(detail)) for detail in reply.details),
        *[f"```\n{code(tables)}\n```"] * bool(tables),
        *(f"`{code(spelt(example))}`" for example in reply.examples),
    ]
    while len("\n".join(parts)) > DESCRIPTION:  # Only a full table with very long names gets here.
        parts.remove(max(parts[1:], key=len))
    embed = discord.Embed(description="\n".join(parts), colour=WORKING if reply.working else COLOURS[reply.status])
    if reply.notes:
        embed.set_footer(text=cut(spelt(" ".join(reply.notes)), FOOTER))  # A footer is never read as Markdown.
    if picture:
        embed.set_image(url=f"attachment://chart.{picture.extension}")
    return embed


def make_files(picture: Picture | None) -> list[discord.File]:
    if picture is None:
        return []
    return [
        discord.File(io.BytesIO(picture.content), f"chart.{picture.extension}", description=cut(picture.alt, ALT_TEXT))
    ]


def message_of(embed: discord.Embed, picture: Picture | None, view: discord.ui.View | None) -> dict[str, Any]:
    """All of a message, so that an edit leaves nothing of the last."""
    pings = discord.AllowedMentions.none()
    return {
        "content": None,
        "embed": embed,
        "attachments": make_files(picture),
        "view": view,
        "allowed_mentions": pings,
    }
