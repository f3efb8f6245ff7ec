"""Showing one request's replies: in its own message, on the live table, or privately beside them."""

import asyncio
import logging
import secrets
from contextlib import aclosing
from dataclasses import dataclass, replace

import discord

from ..advisor import Advisor
from ..reply import MOST_IN_A_ROW, MOST_ROWS, Button, Picture, Press, Reply, Request, Status
from ..storage import SavedButton, StorageError
from .components import as_saved, controls_of, make_view
from .embeds import make_embed, message_of
from .live import TOKEN_LIFETIME, Content, LiveMessages, Show
from .posting import POST, to_post
from .spelling import Spelling

log = logging.getLogger(__name__)

IN_PLACE = (Press.REPLACE, Press.CHOOSE, Press.TAP, Press.VOTE)
UNSEEN = "Only you can see this, since this server keeps outside apps private. Tell the table of any change yourself."
NO_BUTTONS = "This stands, but I could not save its buttons."


@dataclass
class Delivery:
    """`show` fills the request's own message, which is the one `pressed` if that is answered in place.

    `send` makes a further message, which can be private if it `has_aside`. What was meant for all may be `unseen`.
    """

    advisor: Advisor
    live: LiveMessages
    spelling: Spelling
    request: Request
    show: Show
    send: Show
    private: bool = False
    has_aside: bool = True
    unseen: bool = False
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
        if reply.is_live:
            if self.private:  # A page has done its job, and keeps only the receipt.
                await self._fill(Reply([reply.headline, *reply.details][-1]), private=False)
        elif (
            on_the_table
            or self.pressed is Press.VOTE
            or (self.pressed in IN_PLACE and (reply.working or reply.status is Status.ERROR))
        ):
            # Neither a wait nor a refusal may take the place of the answer whose button was pressed.
            if not reply.working:
                await self._send(await self._content(reply, private=True), ephemeral=True)
        else:
            await self._fill(reply, private=self.private)
        if table := reply if reply.is_live else reply.live_table:
            await self._show_table(table, here=on_the_table or (reply.is_live and not self.private))
        if reply.tally and self.pressed is Press.VOTE:
            await self._fill(reply.tally, private=self.private)
        if reply.whisper and self.has_aside:
            await self._send(await self._content(Reply(reply.whisper), private=False), ephemeral=True)

    async def _fill(self, reply: Reply, *, private: bool) -> None:
        await self.show(**(await self._content(reply, private=private))())

    async def _show_table(self, table: Reply, *, here: bool) -> None:
        table = replace(table, working=False, whisper="", data={})
        if table == self._table_shown:
            return
        self._table_shown, content = table, await self._content(table, private=False)
        if self.unseen:  # A copy that only one person can see must not retire the one that all can.
            await (self.show(**content()) if here else self.live.edit(self.request.channel, content))
        elif here:
            await self.live.adopt(self.request, await self.show(**content()), self.show)
        elif not await self.live.edit(self.request.channel, content):
            message = await self._send(content)
            await self.live.adopt(self.request, message, message.edit)

    async def _send(self, content: Content, **how: bool) -> discord.Message:
        parts = content()
        parts["files"] = parts.pop("attachments")
        return await self.send(**{name: part for name, part in parts.items() if part}, **how)

    async def _content(self, reply: Reply, *, private: bool) -> Content:
        reply = replace(reply, notes=[UNSEEN, *reply.notes]) if self.unseen else reply
        picture = await self.advisor.picture(reply, self.request.channel)
        embed, view = make_embed(reply, picture, self.spelling), None
        try:
            view = await self._view(reply, embed, picture, private=private)
        except StorageError as error:  # Any change is committed by now, and must not look as if it had failed.
            log.error("%s %s", error, error.advice)
            embed = make_embed(replace(reply, notes=[*reply.notes, NO_BUTTONS]), picture, self.spelling)
        return lambda: message_of(embed, picture, view)

    async def _view(
        self, reply: Reply, embed: discord.Embed, picture: Picture | None, *, private: bool
    ) -> discord.ui.View | None:
        request, reader = self.request, self.request.author.id if private else None
        postable = (
            private
            and reply.status is Status.OK
            and not (reply.working or reply.live_table or reply.tally or self.unseen)
        )
        if not (controls := controls_of([*reply.buttons, *_examples(reply), *([POST] if postable else [])])):
            return None
        once = reply.once or secrets.token_hex(8)
        blank = SavedButton("", Press.ANSWER, request.speaker, request.mentions, reader, None, once)
        saved = [as_saved(control, blank) for control in controls]
        if postable:
            saved[-1] = to_post(saved[-1], reply, embed, picture)
        return make_view(controls, await self.advisor.save_buttons(request, saved))


def _examples(reply: Reply) -> list[Button]:
    """A way to use them without pasting a slash command, where there is a row to spare."""
    lines = [line for line in reply.examples if line.startswith("/")]
    if len(reply.buttons) >= MOST_IN_A_ROW * (MOST_ROWS - 1):
        return []
    if len(lines) == 1:
        return [Button("Use the example", lines[0], Press.EDIT)]
    return [Button(line, line, Press.EDIT, menu="Use an example, or paste a line", row=2) for line in lines]
