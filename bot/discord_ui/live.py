"""Each channel's one live message, and the ways to edit it from elsewhere."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from ..advisor import Advisor
from ..reply import Request
from ..storage import StorageError

TOKEN_LIFETIME = 14 * 60  # A minute short of Discord's, to leave time to say so.
RETIRED = "The table has moved further down."

Show = Callable[..., Awaitable[discord.Message]]
Content = Callable[[], dict[str, Any]]  # Made afresh for each try, since sending uses up its files.


class LiveMessages:
    """The last press's token needs no permission, and is all that a user-installed app has. So it is tried first."""

    def __init__(self, advisor: Advisor, client: discord.Client) -> None:
        self._advisor, self._client = advisor, client
        self._tokens: dict[str, tuple[float, Show]] = {}

    async def adopt(self, request: Request, message: discord.Message, edit: Show) -> None:
        """This message is now the table, and any other is retired."""
        if await self._advisor.live_message(request.channel) != str(message.id):
            await self.edit(
                request.channel, lambda: {"content": RETIRED, "embed": None, "attachments": [], "view": None}
            )
            with suppress(StorageError):  # Its own buttons still work.
                await self._advisor.save_live_message(request, str(message.id))
        self._tokens = {channel: token for channel, token in self._tokens.items() if token[0] > time.monotonic()}
        self._tokens[request.channel] = time.monotonic() + TOKEN_LIFETIME, edit

    async def edit(self, channel: str, content: Content) -> bool:
        """Whether there was a message, and it could be edited."""
        if not (message := await self._advisor.live_message(channel)):
            return False
        expires, by_token = self._tokens.get(channel, (0, None))
        as_a_member = self._client.get_partial_messageable(int(channel)).get_partial_message(int(message)).edit
        for edit in (by_token, as_a_member) if by_token and expires > time.monotonic() else (as_a_member,):
            with suppress(discord.HTTPException):
                await edit(**content())
                return True
        return False
