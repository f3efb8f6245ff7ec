"""Monopoly Advisor as a discord.py extension: `await bot.load_extension("monopoly_advisor.bot")`."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discord.ext.commands import Bot

    from .discord_ui.cog import MonopolyAdvisor

__all__ = ["MonopolyAdvisor", "setup"]


async def setup(bot: "Bot") -> None:
    # Imported only now, so that the terminal never pays for discord.py, and in a thread, as it takes a second.
    cog = await asyncio.to_thread(import_module, ".discord_ui.cog", __name__)
    await bot.add_cog(cog.MonopolyAdvisor(bot))


def __getattr__(name: str) -> object:
    if name != "MonopolyAdvisor":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .discord_ui.cog import MonopolyAdvisor

    return MonopolyAdvisor
