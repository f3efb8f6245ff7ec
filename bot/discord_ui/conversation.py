"""From an interaction or a message to a request, acknowledged in time."""

import asyncio
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands

from ..advisor import APOLOGY, LARGEST_UPLOAD, Advisor
from ..answer import split
from ..reply import Press, Request
from ..storage import SavedButton, StorageError
from .components import as_chosen
from .delivery import IN_PLACE, Delivery
from .forms import ANY_LINE, Ticket, any_line, line_from, make_modal, upload_in
from .live import LiveMessages
from .posting import posted_copy
from .requests import from_interaction, from_press, from_quote, user_of
from .spelling import Spelling

log = logging.getLogger(__name__)

GONE = {10008, 10015, 10062, 50027}  # Too late, or the message has been deleted.
A_RUSH = 20  # Interactions that are not yet acknowledged.
NEEDS = "I need the Send Messages, Embed Links and Attach Files permissions here."
CANNOT_POST = (
    "This server keeps outside apps private, so I cannot post here. It takes the Use External Apps permission."
)


class Conversations:
    def __init__(self, advisor: Advisor, tree: app_commands.CommandTree[Any]) -> None:
        self.advisor, self.spelling, self._tree = advisor, Spelling(), tree
        self._live = LiveMessages(advisor, tree.client)
        self._unacknowledged, self._is_calm = 0, asyncio.Event()

    async def on_line(self, interaction: discord.Interaction, line: str) -> None:
        async with _guarded(interaction):
            await self._answer(interaction, from_interaction(interaction, line))

    async def on_submit(self, interaction: discord.Interaction, ticket: Ticket) -> None:
        """A form that was tapped open from the live table is answered as a tap is."""
        async with _guarded(interaction):
            data, opener = cast(dict[str, Any], interaction.data), from_interaction(interaction, ticket.line)
            form = any_line("") if ticket.line == ANY_LINE else (await self.advisor.opening(opener)).form
            if (line := line_from(form, ticket, data) if form else None) is None:
                await _tell(interaction, "The game has moved on since that form was opened, so nothing was changed.")
                return
            reader = opener.speaker.id if ticket.is_private else None
            press = Press.TAP if ticket.is_tapped else Press.OWN
            saved = SavedButton(line, press, opener.speaker, (), reader, ticket.revision, "", game=ticket.game)
            await self._answer(interaction, from_press(interaction, saved), saved, upload_in(data))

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
            elif not (chosen := as_chosen(saved, cast(list[str], dict(interaction.data or {}).get("values", [])))):
                await interaction.response.defer()
            elif chosen.press is Press.EDIT:
                await interaction.response.send_modal(make_modal(any_line(chosen.line), Ticket(ANY_LINE)))
            elif chosen.press is not Press.POST:
                await self._answer(interaction, from_press(interaction, chosen), chosen)
            elif _is_unseen(await interaction.response.defer(thinking=True)):
                await _tell(interaction, CANNOT_POST)
            else:
                copy = await posted_copy(self.advisor, from_interaction(interaction, ""), saved)
                await interaction.edit_original_response(**copy)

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
                self.advisor, self._live, self.spelling, request, show, message.channel.send, has_aside=False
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
        upload: Mapping[str, Any] | None = None,
    ) -> None:
        press, unseen = pressed.press if pressed else None, False
        async with self._acknowledging():
            opening = await self.advisor.opening(replace(request, file=b"") if upload else request)
            private = pressed is not None and pressed.private_to is not None
            if opening.form and not request.quoted and interaction.type is not discord.InteractionType.modal_submit:
                line = " ".join("/{} {}".format(*split(request.line)).lower().split())
                ticket = Ticket(line, press or "", private, request.revision, opening.game)
                await interaction.response.send_modal(make_modal(opening.form, ticket))
                return
            if press in IN_PLACE:
                unseen = bool(interaction.message and interaction.message.flags.ephemeral) and not private
                await interaction.response.defer()
            else:
                private = opening.private or request.quoted is not None
                unseen = _is_unseen(await interaction.response.defer(thinking=True, ephemeral=private)) and not private
        if upload and upload["size"] > LARGEST_UPLOAD:
            await _tell(interaction, f"An edition file may be at most {LARGEST_UPLOAD // 1024} KiB.")
            return
        if upload:
            request = replace(request, file=await interaction.client.http.get_from_cdn(upload["url"]))
        if self.spelling.ids is None and request.line.startswith("/help"):
            with suppress(discord.HTTPException):
                self.spelling.learn(await self._tree.fetch_commands())
        show, send = interaction.edit_original_response, partial(interaction.followup.send, wait=True)
        await Delivery(self.advisor, self._live, self.spelling, request, show, send, private, True, unseen, press).run()

    @asynccontextmanager
    async def _acknowledging(self) -> AsyncIterator[None]:
        """In a rush, work that has begun slows every acknowledgement still due, so those go first."""
        self._unacknowledged += 1
        if self._unacknowledged > A_RUSH:
            self._is_calm.clear()
        try:
            yield
        finally:
            self._unacknowledged -= 1
            if self._unacknowledged <= A_RUSH:
                self._is_calm.set()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._is_calm.wait(), 3)


def _is_unseen(response: discord.InteractionCallbackResponse[Any] | None) -> bool:
    """Discord can make a user-installed app's answer private, whatever it asked for."""
    return response is not None and response.is_ephemeral()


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
