"""The bot as a program of its own."""

import asyncio
import logging
import signal
from contextlib import suppress

import aiohttp
import discord
from discord.ext import commands

from ..config import Config, SetupError
from .cog import MonopolyAdvisor

log = logging.getLogger(__name__)

GET_A_TOKEN = (
    "Get one at https://discord.com/developers/applications (Bot, then Reset Token), and put DISCORD_TOKEN=... in .env."
)
# Slash commands need none. These are for answering a mention.
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, embed_links=True, attach_files=True
)


class AdvisorBot(commands.AutoShardedBot):
    def __init__(self, config: Config) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self._config = config.model_copy(update={"listen": config.listen is not False})

    async def setup_hook(self) -> None:
        await self.add_cog(MonopolyAdvisor(self, self._config, user_installs=True))
        try:
            await self.tree.sync()
        except discord.HTTPException as error:
            raise SetupError(
                f"Discord refused the commands ({error.status}, code {error.code}). {_fix_for(error)}"
            ) from None
        log.info(
            "Invite the bot to a server: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)
        )
        log.info(
            "Or add it to your account: "
            "https://discord.com/oauth2/authorize?client_id=%s&integration_type=1&scope=applications.commands",
            self.application_id,
        )

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands: the cog answers messages."""


def _fix_for(refusal: discord.HTTPException) -> str:
    if refusal.status == 429 or refusal.code == 30034 or refusal.status >= 500:
        return "It is busy, or they were sent too often. Start again later."
    return "In the developer portal, under Installation, tick both User Install and Guild Install, and start again."


def run(config: Config) -> None:
    if config.token is None:
        raise SetupError(f"DISCORD_TOKEN is not set. {GET_A_TOKEN}")
    token = config.token.get_secret_value().strip()
    if not (token.isascii() and token.isprintable()):
        raise SetupError(f"DISCORD_TOKEN has characters that no token has. {GET_A_TOKEN}")
    logging.getLogger().setLevel(logging.INFO)
    # Voice is never used.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(_serve(config, token))
    except discord.LoginFailure:
        raise SetupError(f"Discord refused DISCORD_TOKEN. {GET_A_TOKEN}") from None
    except aiohttp.ClientSSLError:
        raise SetupError(
            "Discord's certificate cannot be checked. On macOS, run Python's Install Certificates.command; "
            "elsewhere, install the system's CA certificates or set SSL_CERT_FILE."
        ) from None
    except aiohttp.ClientConnectionError:
        raise SetupError("Cannot reach Discord. Check this machine's connection, and start again.") from None


async def _serve(config: Config, token: str) -> None:
    async with AdvisorBot(config) as bot:
        serving = asyncio.create_task(bot.start(token))
        with suppress(NotImplementedError):  # Windows has no such handlers, and Ctrl-C works there without.
            for stop in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(stop, serving.cancel)
        with suppress(asyncio.CancelledError):
            await serving
    log.info("Stopped")
