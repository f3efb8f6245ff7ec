"""The real bot in a simcord server, and reading what it shows."""

import asyncio
from contextlib import asynccontextmanager

import discord
import simcord
from discord.ext import commands

from monopoly_advisor.bot.config import load_config
from monopoly_advisor.bot.discord_ui.standalone import AdvisorBot


@asynccontextmanager
async def server(bot=None):
    bot = bot or AdvisorBot(load_config())
    async with simcord.run(bot, settle_timeout=60, shard_count=1 if isinstance(bot, AdvisorBot) else None) as env:
        guild = env.create_guild()
        yield (
            env,
            guild.create_text_channel("night"),
            [guild.add_member(env.create_user(name)) for name in ("ann", "bob", "cy", "di")],
        )


def words(message):
    return message.content + "".join(f"{embed.description} {embed.footer.text}" for embed in message.embeds)


def controls(message):
    return [each for row in message.components for each in row["components"]]


def labels(message):
    return [each["label"] for each in controls(message) if "label" in each]


def check_limits(message):
    """Those that simcord leaves unchecked."""
    (embed,) = message.embeds
    assert "went wrong" not in embed.description
    assert bool(embed.image.url) == bool(message.attachments)
    for file in message.attachments:
        assert (file.size < 10 * 2**20, 0 < len(file.description) <= 1024, file.filename in embed.image.url) == (
            True,
            True,
            True,
        )


async def tap(user, message, start):
    """Presses the button, or chooses the option, whose label is this or else starts so."""
    ways = [(each["label"], each, None) for each in controls(message) if "label" in each]
    ways += [(option["label"], each, option) for each in controls(message) for option in each.get("options", ())]
    found = [way for way in ways if way[0] == start] or [way for way in ways if way[0].startswith(start)]
    assert found, (start, words(message), [way[0] for way in ways])
    _, control, option = found[0]
    if option:
        return await user.select(message, [option["value"]], custom_id=control["custom_id"])
    return await user.click(message, custom_id=control["custom_id"])


async def tick(user, message, menu, starts):
    """Leaves just these options ticked."""
    (control,) = [each for each in controls(message) if each.get("placeholder") == menu]
    values = [option["value"] for option in control["options"] if option["label"].startswith(tuple(starts))]
    assert len(values) == len(starts), (starts, control["options"])
    return await user.select(message, values, custom_id=control["custom_id"])


@asynccontextmanager
async def at_once(env):
    """simcord runs one action at a time, so each line is held at the advisor's door until all have arrived."""
    advisor = env.bot.get_cog("MonopolyAdvisor")._conversations.advisor
    answer, door = advisor.answer, asyncio.Event()

    async def held(request):
        await env.external_wait(door.wait(), reason="the other players")
        async for reply in answer(request):
            yield reply

    advisor.answer = held
    yield
    door.set()
    await env.settle()
    advisor.answer = answer


class Host(commands.Bot):
    def __init__(self, own_command):
        super().__init__("!", intents=discord.Intents.default())

        @self.tree.command(name=own_command)
        async def own(interaction: discord.Interaction):
            await interaction.response.send_message("the host's")

    async def setup_hook(self):
        await self.load_extension("monopoly_advisor.bot")
        await self.tree.sync()
