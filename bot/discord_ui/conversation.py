"""From an interaction or a message to a request, acknowledged in time."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import discord

from ..advisor import APOLOGY, LARGEST_UPLOAD, Advisor
from ..reply import Press, Request
from ..storage import SavedButton, StorageError
from .components import as_chosen
from .delivery import Delivery, posted_copy
from .forms import FormModal
from .live import LiveMessages
from .requests import from_interaction, from_press, from_quote, user_of

log = logging.getLogger(__name__)

GONE = {10008, 10015, 10062, 50027}  # Too late, or the message has been deleted.
NEEDS = "I need the Send Messages, Embed Links and Attach Files permissions here."
IN_PLACE = (Press.REPLACE, Press.CHOOSE, Press.TAP)


class Conversations:
    def __init__(self, advisor: Advisor, client: discord.Client) -> None:
        self.advisor, self.slash, self._live = advisor, "/", LiveMessages(advisor, client)
        self._unacknowledged, self._all_acknowledged = 0, asyncio.Event()

    async def on_line(
        self,
        interaction: discord.Interaction,
        line: str,
        upload: discord.Attachment | None = None,
        tapped: SavedButton | None = None,
    ) -> None:
        """A form that was `tapped` open from the live table is answered as a tap is."""
        async with _guarded(interaction):
            request = (
                from_press(interaction, replace(tapped, line=line)) if tapped else from_interaction(interaction, line)
            )
            await self._answer(interaction, request, tapped, upload)

    async def on_quote(self, interaction: discord.Interaction, message: discord.Message) -> None:
        """Someone's message, asked about in private."""
        async with _guarded(interaction):
            await self._answer(interaction, from_quote(interaction, message))

    async def on_press(self, interaction: discord.Interaction, key: str) -> None:
        async with _guarded(interaction):
            saved = await self.advisor.load_button(key, str(interaction.channel_id)) or await self._revived(interaction)
            if saved is None:
                await _tell(interaction, "That button has expired. Send the command again.")
            elif saved.private_to not in (None, str(interaction.user.id)):
                await _tell(interaction, "That advice is private to whoever asked for it.")
            elif saved.press is Press.POST:
                await interaction.response.defer(thinking=True)
                copy = await posted_copy(self.advisor, from_interaction(interaction, ""), saved)
                await interaction.edit_original_response(**copy)
            elif chosen := as_chosen(saved, cast(list[str], dict(interaction.data or {}).get("values", []))):
                await self._answer(interaction, from_press(interaction, chosen), chosen)
            else:
                await interaction.response.defer()

    async def _revived(self, interaction: discord.Interaction) -> SavedButton | None:
        """A live table outlasts its buttons: a press on an expired one brings it fresh ones."""
        live = await self.advisor.live_message(str(interaction.channel_id))
        if interaction.message and live == str(interaction.message.id):
            return SavedButton("/table", Press.TAP, user_of(interaction.user), (), None, None, "")
        return None

    async def on_message(self, message: discord.Message, request: Request) -> None:
        sent: discord.Message | None = None

        async def show(attachments: list[discord.File], **content: Any) -> discord.Message:
            nonlocal sent
            if sent:
                return await sent.edit(attachments=attachments, **content)
            return (sent := await message.channel.send(files=attachments, **content))

        try:
            await Delivery(
                self.advisor, self._live, self.slash, request, show, message.channel.send, has_aside=False
            ).run()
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
                submit = partial(self.on_line, tapped=pressed if request.tapped else None)
                await interaction.response.send_modal(FormModal(opening.form, submit))
                return
            private = opening.private or request.quoted is not None
            if pressed and pressed.press in IN_PLACE:
                private = pressed.private_to is not None
                await interaction.response.defer()
            else:
                await interaction.response.defer(thinking=True, ephemeral=private)
        if upload and upload.size > LARGEST_UPLOAD:
            await _tell(interaction, f"An edition file may be at most {LARGEST_UPLOAD // 1024} KiB.")
            return
        request = replace(request, file=await upload.read()) if upload else request
        show, send = interaction.edit_original_response, partial(interaction.followup.send, wait=True)
        press = pressed.press if pressed else None
        await Delivery(self.advisor, self._live, self.slash, request, show, send, private, pressed=press).run()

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


async def _tell(interaction: discord.Interaction, words: str) -> None:
    """After a deferred update, the original response is the message that was pressed, and must be left alone."""
    if interaction.response.type is discord.InteractionResponseType.deferred_message_update:
        await interaction.followup.send(words, ephemeral=True)
    elif interaction.response.is_done():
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
