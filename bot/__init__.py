"""Monopoly Advisor as a discord.py extension: `await bot.load_extension("monopoly_advisor.bot")`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discord.ext.commands import Bot

    from .discord_ui.cog import MonopolyAdvisor

__all__ = ["MonopolyAdvisor", "setup"]


async def setup(bot: "Bot") -> None:
    # Imported here, so that the terminal never pays for discord.py.
    from .discord_ui.cog import MonopolyAdvisor

    await bot.add_cog(MonopolyAdvisor(bot))


def __getattr__(name: str) -> object:
    if name != "MonopolyAdvisor":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .discord_ui.cog import MonopolyAdvisor

    return MonopolyAdvisor
