"""The plugin. It adds its commands and listeners to a bot, changes nothing else, and never syncs."""

import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from ..advisor import Advisor
from ..commands import COMMANDS, Command
from ..config import Config, load_config
from .components import PREFIX
from .conversation import Conversations
from .forms import FORM_PREFIX, Ticket
from .requests import from_interaction, from_message
from .spelling import GROUP

log = logging.getLogger(__name__)

MOST_COMMANDS = 100
ASK_THE_ADVISOR = "Ask the advisor"
UNREADABLE = "Discord shows me a message only if it pings me. Mention me, and not my role, or leave the reply's @ on."


class MonopolyAdvisor(commands.Cog):
    """With no `config`, settings come from the environment. `user_installs` offers the commands outside servers too."""

    def __init__(
        self, bot: commands.Bot | commands.AutoShardedBot, config: Config | None = None, *, user_installs: bool = False
    ) -> None:
        self._bot, self._config = bot, config or load_config()
        self._conversations = Conversations(Advisor(self._config), bot.tree)
        self._registered: list[app_commands.Command[commands.Cog, ..., None] | app_commands.Group] = []
        self._user_installs = user_installs
        self._menu = app_commands.ContextMenu(name=ASK_THE_ADVISOR, callback=self._ask_about)

    async def cog_load(self) -> None:
        try:
            self._register()
            await self._conversations.advisor.start()
        except Exception:
            await self.cog_unload()
            raise

    def _grouped(self) -> list[str]:
        """The commands that go under /monopoly. A newer one moves alone, and the rest stay where users know them."""
        tree, room = self._bot.tree, MOST_COMMANDS - len(self._bot.tree.get_commands())
        late = [name for name, command in COMMANDS.items() if command.is_late]
        first = [name for name in COMMANDS if name not in late]
        if self._config.group_commands or len(first) > room or any(map(tree.get_command, first)):
            return list(COMMANDS)
        return late if len(COMMANDS) > room else [name for name in late if tree.get_command(name)]

    def _register(self) -> None:
        tree, grouped = self._bot.tree, self._grouped()
        self._registered = [self._slash(command) for command in COMMANDS.values() if command.name not in grouped]
        self._conversations.spelling.grouped = grouped
        has_room = len(tree.get_commands()) + len(self._registered) < MOST_COMMANDS and not tree.get_command(GROUP)
        if grouped and self._registered and not has_room:
            log.warning("There is no room for /%s, so these are left out: %s", GROUP, ", ".join(grouped))
        elif grouped:
            self._registered.append(group := app_commands.Group(name=GROUP, description="Advice for a Monopoly table"))
            for name in grouped:
                group.add_command(self._slash(COMMANDS[name]))
        for command in (*self._registered, self._menu):
            if self._user_installs:
                command.allowed_contexts = app_commands.AppCommandContext(
                    guild=True, dm_channel=True, private_channel=True
                )
                command.allowed_installs = app_commands.AppInstallationType(guild=True, user=True)
        for slash_command in self._registered:
            tree.add_command(slash_command)
        with suppress(
            app_commands.CommandLimitReached, app_commands.CommandAlreadyRegistered
        ):  # The host's come first.
            tree.add_command(self._menu)

    async def cog_unload(self) -> None:
        tree = self._bot.tree
        for command in self._registered:
            if tree.get_command(command.name) is command:
                tree.remove_command(command.name)
        if tree.get_command(ASK_THE_ADVISOR, type=self._menu.type) is self._menu:
            tree.remove_command(ASK_THE_ADVISOR, type=self._menu.type)
        await self._conversations.advisor.close()

    async def _ask_about(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await self._conversations.on_quote(interaction, message)

    def _slash(self, command: Command) -> app_commands.Command[commands.Cog, ..., None]:
        """One optional string, because only then does the client pass on a whole typed phrase."""

        @app_commands.describe(
            query=f"For example: {next((e for e in command.examples if '|' not in e and ';' not in e), 'nothing')}"
        )
        async def callback(interaction: discord.Interaction, query: str = "") -> None:
            await self._conversations.on_line(interaction, f"/{command.name} {query}")

        slash: app_commands.Command[commands.Cog, ..., None]
        slash = app_commands.Command(name=command.name, description=command.summary, callback=callback)

        @slash.autocomplete("query")
        async def complete(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            lines = await self._conversations.advisor.suggest(from_interaction(interaction, typed), command.name)
            return [app_commands.Choice(name=line, value=line) for line in lines]

        return slash

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Buttons and forms are known by their id alone, so they outlive a restart."""
        custom_id = str(dict(interaction.data or {}).get("custom_id", ""))
        if custom_id.startswith(FORM_PREFIX):
            await self._conversations.on_submit(interaction, Ticket.of(custom_id))
        elif custom_id.startswith(PREFIX):
            await self._conversations.on_press(interaction, custom_id.removeprefix(PREFIX))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        me, role = self._bot.user, message.guild.self_role if message.guild else None
        if not (self._config.listen and me) or message.author.bot or message.is_system():
            return
        replied_to = message.reference and message.reference.resolved
        is_reply = isinstance(replied_to, discord.Message) and replied_to.author.id == me.id
        is_pinged = message.guild is None or any(user.id == me.id for user in message.mentions)
        if not (is_pinged or is_reply or role in message.role_mentions):
            return
        if message.content or message.guild is None:
            await self._conversations.on_message(message, from_message(message, me.id, role.id if role else 0))
        elif not self._bot.intents.message_content:
            with suppress(discord.Forbidden):
                await message.channel.send(UNREADABLE)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._conversations.advisor.forget_channel(str(channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._conversations.advisor.forget_channel(str(event.thread_id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._conversations.advisor.forget_server(str(guild.id))
