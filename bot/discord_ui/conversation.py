"""Carrying one request to the advisor, and its replies back."""

import asyncio
import json
import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

import discord
from discord import ui

from ..advisor import APOLOGY, LARGEST_UPLOAD, Advisor
from ..reply import Button, Picture, Press, Reply, Request, Status
from ..storage import SavedButton, StorageError
from .embeds import cut, make_embed, make_files
from .forms import FormModal
from .requests import from_interaction, from_quote, user_of

log = logging.getLogger(__name__)

PREFIX = "monopoly:"
NO_PINGS = discord.AllowedMentions.none()
TOKEN_LIFETIME = 14 * 60  # A minute short of Discord's, to leave time to say so.
GONE = {10008, 10015, 10062, 50027}  # Too late, or the message has been deleted.
NEEDS = "I need the Send Messages, Embed Links and Attach Files permissions here."
POST = Button("Post to channel", "", Press.POST)

Show = Callable[..., Awaitable[object]]


class Conversations:
    def __init__(self, advisor: Advisor) -> None:
        self.advisor, self.slash = advisor, "/"
        self._unacknowledged, self._all_acknowledged = 0, asyncio.Event()

    async def on_line(
        self, interaction: discord.Interaction, line: str, upload: discord.Attachment | None = None
    ) -> None:
        async with _guarded(interaction):
            await self._answer(interaction, from_interaction(interaction, line), upload=upload)

    async def on_quote(self, interaction: discord.Interaction, message: discord.Message) -> None:
        """Someone's message, asked about in private."""
        async with _guarded(interaction):
            await self._answer(interaction, from_quote(interaction, message))

    async def on_press(self, interaction: discord.Interaction, key: str) -> None:
        async with _guarded(interaction):
            saved = await self.advisor.load_button(key, str(interaction.channel_id))
            if saved is None:
                await _tell(interaction, "That button has expired. Send the command again.")
            elif saved.private_to not in (None, str(interaction.user.id)):
                await _tell(interaction, "That advice is private to whoever asked for it.")
            elif saved.press is Press.POST:
                await self._post(interaction, saved)
            else:
                request = from_interaction(interaction, saved.line)
                if saved.press is not Press.OWN:
                    once = saved.reply if saved.press in (Press.CHOOSE, Press.APPLY) else None
                    request = replace(request, speaker=saved.speaker, mentions=saved.mentions, presser=request.speaker)
                    request = replace(request, once=once, revision=saved.revision, game=saved.game)
                await self._answer(interaction, request, saved)

    async def on_message(self, message: discord.Message, request: Request) -> None:
        sent: discord.Message | None = None

        async def show(attachments: list[discord.File], **content: Any) -> None:
            nonlocal sent
            if sent:
                await sent.edit(attachments=attachments, **content)
            else:
                sent = await message.channel.send(files=attachments, **content)

        try:
            await self._relay(request, show, private=False)
        except discord.Forbidden:
            with suppress(discord.Forbidden):
                await message.channel.send(NEEDS)
        except discord.NotFound:
            log.info("A reply was deleted before it was finished")
        except Exception:
            log.exception("Answering a message failed")
            await message.channel.send(APOLOGY)

    async def _answer(
        self,
        interaction: discord.Interaction,
        request: Request,
        pressed: SavedButton | None = None,
        upload: discord.Attachment | None = None,
    ) -> None:
        async with self._acknowledging():
            opening = await self.advisor.opening(replace(request, file=b"") if upload else request)
            if opening.form and not request.quoted:
                await interaction.response.send_modal(FormModal(opening.form, self.on_line))
                return
            private = opening.private or request.quoted is not None
            if pressed and pressed.press in (Press.REPLACE, Press.CHOOSE):
                private = pressed.private_to is not None
                await interaction.response.defer()
            else:
                await interaction.response.defer(thinking=True, ephemeral=private)
        if upload and upload.size > LARGEST_UPLOAD:
            await _tell(interaction, f"An edition file may be at most {LARGEST_UPLOAD // 1024} KiB.")
            return
        request = replace(request, file=await upload.read()) if upload else request
        # A refusal must not take the place of the answer whose button was pressed.
        aside = interaction.followup.send if pressed and pressed.press is Press.REPLACE else None
        await self._relay(request, interaction.edit_original_response, private=private, aside=aside)

    @asynccontextmanager
    async def _acknowledging(self) -> AsyncIterator[None]:
        """In a rush, work that has begun slows every acknowledgement still due, so those go first."""
        self._unacknowledged += 1
        self._all_acknowledged.clear()
        try:
            yield
        finally:
            self._unacknowledged -= 1
            if not self._unacknowledged:
                self._all_acknowledged.set()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._all_acknowledged.wait(), 2)

    async def _relay(self, request: Request, show: Show, *, private: bool, aside: Show | None = None) -> None:
        async def display(reply: Reply) -> None:
            if aside and reply.status is Status.ERROR:
                await aside(embed=make_embed(reply, None, self.slash), ephemeral=True, allowed_mentions=NO_PINGS)
                return
            picture = await self.advisor.picture(reply)
            embed = make_embed(reply, picture, self.slash)
            view = await self._buttons(request, reply, embed, picture, private=private)
            await show(embed=embed, attachments=make_files(picture), view=view, allowed_mentions=NO_PINGS)

        try:
            async with asyncio.timeout(TOKEN_LIFETIME), aclosing(self.advisor.answer(request)) as replies:
                async for reply in replies:
                    await display(reply)
        except TimeoutError:
            await display(Reply("That waited too long, so I dropped it. Please ask again.", status=Status.ERROR))

    async def _buttons(
        self, request: Request, reply: Reply, embed: discord.Embed, picture: Picture | None, *, private: bool
    ) -> ui.View | None:
        postable = private and reply.status is Status.OK and not reply.working
        buttons, token = [*reply.buttons, *[POST] * postable], secrets.token_hex(8)
        if not buttons:
            return None
        reader_id = (request.presser or request.speaker).id if private else None
        saved = [
            SavedButton(b.line, b.press, request.speaker, request.mentions, reader_id, b.revision, token, game=b.game)
            for b in buttons
        ]
        if postable:
            # The posted copy is exactly what was seen, with the buttons that still make sense under it.
            kept = [(b.label, b.line, b.press, b.revision) for b in reply.buttons if b.press is not Press.REPLACE]
            shown = {"embed": embed.to_dict(), "buttons": kept, "picture": picture and (picture.extension, picture.alt)}
            saved[-1] = replace(saved[-1], line=json.dumps(shown), picture=picture.content if picture else None)
        return _view(buttons, await self.advisor.save_buttons(request, saved))

    async def _post(self, interaction: discord.Interaction, saved: SavedButton) -> None:
        await interaction.response.defer(thinking=True)
        shown = json.loads(saved.line)
        picture = Picture(shown["picture"][0], saved.picture, shown["picture"][1]) if saved.picture else None
        buttons = [Button(label, line, Press(press), revision) for label, line, press, revision in shown["buttons"]]
        public = [
            replace(saved, line=b.line, press=b.press, revision=b.revision, private_to=None, picture=None)
            for b in buttons
        ]
        keys = await self.advisor.save_buttons(from_interaction(interaction, ""), public)
        embed = discord.Embed.from_dict(shown["embed"]).set_author(name=f"Asked by {user_of(interaction.user).name}")
        await interaction.edit_original_response(
            embed=embed, attachments=make_files(picture), view=_view(buttons, keys), allowed_mentions=NO_PINGS
        )


def _view(buttons: list[Button], keys: list[str]) -> ui.View:
    view = ui.View(timeout=None)
    for button, key in zip(buttons, keys, strict=True):
        style = (
            discord.ButtonStyle.primary if button.press in (Press.POST, Press.CHOOSE) else discord.ButtonStyle.secondary
        )
        view.add_item(ui.Button(label=cut(button.label, 80), custom_id=PREFIX + key, style=style))
    view.stop()  # The cog hears presses by their id, so discord.py need not keep the view in memory.
    return view


async def _tell(interaction: discord.Interaction, words: str) -> None:
    if interaction.response.is_done():
        await interaction.edit_original_response(content=words, embed=None, attachments=[], view=None)
    else:
        await interaction.response.send_message(words, ephemeral=True)


@asynccontextmanager
async def _guarded(interaction: discord.Interaction) -> AsyncIterator[None]:
    """Whatever goes wrong, the user is not left with an endless "thinking"."""
    try:
        yield
        return
    except StorageError as error:
        log.error("%s %s", error, error.advice)
        words = str(error)
    except Exception as error:
        if isinstance(error, discord.HTTPException) and error.code in GONE:
            log.info("An interaction expired, or its message was deleted (%s)", error.code)
            return
        words = NEEDS if isinstance(error, discord.Forbidden) else APOLOGY
        log.exception("Answering an interaction failed")
    with suppress(discord.HTTPException):
        await _tell(interaction, words)
