"""Showing one request's replies: in its own message, on the live table, or privately beside them."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from contextlib import aclosing
from dataclasses import dataclass, replace
from typing import Any

import discord

from ..advisor import Advisor
from ..reply import Button, Picture, Press, Reply, Request, Status
from ..storage import SavedButton
from .components import as_saved, controls_of, make_view
from .embeds import make_embed, make_files
from .live import TOKEN_LIFETIME, Content, LiveMessages, Show

NO_PINGS = discord.AllowedMentions.none()
POST = Button("Post to channel", "", Press.POST)


@dataclass
class Delivery:
    """`show` fills the request's own message, which is the one `pressed` if that is answered in place.

    `send` makes a further message, which can be private if it `has_aside`.
    """

    advisor: Advisor
    live: LiveMessages
    slash: str
    request: Request
    show: Show
    send: Show
    private: bool = False
    has_aside: bool = True
    pressed: Press | None = None
    _table_shown: Reply | None = None

    async def run(self) -> None:
        try:
            async with asyncio.timeout(TOKEN_LIFETIME), aclosing(self.advisor.answer(self.request)) as replies:
                async for reply in replies:
                    await self._display(reply)
        except TimeoutError:
            await self._display(Reply("That waited too long, so I dropped it. Please ask again.", status=Status.ERROR))

    async def _display(self, reply: Reply) -> None:
        on_the_table = self.pressed is Press.TAP and not self.private
        # A refusal must not take the place of the answer whose button was pressed.
        is_refusal = reply.status is Status.ERROR and self.pressed in (Press.REPLACE, Press.TAP)
        if reply.is_live and self.private:
            await self.show(**(await self._content(Reply([reply.headline, *reply.details][-1]), private=False))())
        elif not (reply.is_live or on_the_table or is_refusal):
            await self.show(**(await self._content(reply, private=self.private))())
        if table := reply if reply.is_live else reply.live_table:
            await self._show_table(table, here=on_the_table or (reply.is_live and not self.private))
        if not (reply.is_live or reply.working) and (on_the_table or is_refusal):
            await self._send(await self._content(reply, private=True), ephemeral=True)
        if reply.whisper and self.has_aside:
            await self._send(await self._content(Reply(reply.whisper), private=False), ephemeral=True)

    async def _show_table(self, table: Reply, *, here: bool) -> None:
        table = replace(table, working=False, whisper="", data={})
        if table == self._table_shown:
            return
        self._table_shown, content = table, await self._content(table, private=False)
        if here:
            await self.live.adopt(self.request, await self.show(**content()), self.show)
        elif not await self.live.edit(self.request.channel, content):
            message = await self._send(content)
            await self.live.adopt(self.request, message, message.edit)

    async def _send(self, content: Content, **how: bool) -> discord.Message:
        parts = content()
        parts["files"] = parts.pop("attachments")
        return await self.send(**{name: part for name, part in parts.items() if part}, **how)

    async def _content(self, reply: Reply, *, private: bool) -> Content:
        picture = await self.advisor.picture(reply)
        embed = make_embed(reply, picture, self.slash)
        view = await self._view(reply, embed, picture, private=private)
        return lambda: message_of(embed, picture, view)

    async def _view(
        self, reply: Reply, embed: discord.Embed, picture: Picture | None, *, private: bool
    ) -> discord.ui.View | None:
        request, reader = self.request, self.request.author.id if private else None
        postable = private and reply.status is Status.OK and not (reply.working or reply.live_table)
        if not (controls := controls_of([*reply.buttons, *([POST] if postable else [])])):
            return None
        blank = SavedButton("", Press.ANSWER, request.speaker, request.mentions, reader, None, secrets.token_hex(8))
        saved = [as_saved(control, blank) for control in controls]
        if postable:
            saved[-1] = replace(
                saved[-1], line=_as_shown(reply.buttons, embed, picture), picture=picture.content if picture else None
            )
        return make_view(controls, await self.advisor.save_buttons(request, saved))


def message_of(embed: discord.Embed, picture: Picture | None, view: discord.ui.View | None) -> dict[str, Any]:
    return {
        "content": None,
        "embed": embed,
        "attachments": make_files(picture),
        "view": view,
        "allowed_mentions": NO_PINGS,
    }


def _as_shown(buttons: Sequence[Button], embed: discord.Embed, picture: Picture | None) -> str:
    """The posted copy is exactly what was seen, with the buttons that still make sense under it."""
    kept = [(b.label, b.line, b.press, b.revision, b.game) for b in buttons if b.press is not Press.REPLACE]
    return json.dumps(
        {"embed": embed.to_dict(), "buttons": kept, "picture": picture and (picture.extension, picture.alt)}
    )


async def posted_copy(advisor: Advisor, request: Request, saved: SavedButton) -> dict[str, Any]:
    shown = json.loads(saved.line)
    picture = Picture(shown["picture"][0], saved.picture, shown["picture"][1]) if saved.picture else None
    controls = controls_of([Button(label, line, Press(press), *ties) for label, line, press, *ties in shown["buttons"]])
    public = [as_saved(control, replace(saved, private_to=None, picture=None)) for control in controls]
    view = make_view(controls, await advisor.save_buttons(request, public)) if controls else None
    embed = discord.Embed.from_dict(shown["embed"]).set_author(name=f"Asked by {request.speaker.name}")
    return message_of(embed, picture, view)
