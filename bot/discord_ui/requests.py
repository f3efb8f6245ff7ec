"""Discord's interactions and messages as requests."""

import re
from dataclasses import replace
from typing import Any, cast

import discord

from ..reply import Press, Request, User
from ..storage import SavedButton

MENTION = re.compile(r"<@!?(\d{1,20})>")


def user_of(user: discord.abc.User) -> User:
    return User(str(user.id), user.display_name)


def from_interaction(interaction: discord.Interaction, line: str) -> Request:
    """A string option gives a mention only as an id, so its name comes from what Discord sent along, or the cache."""
    resolved = cast(dict[str, Any], dict(interaction.data or {}).get("resolved", {}))
    mentions = []
    for user_id in dict.fromkeys(MENTION.findall(line)):
        member, user = (resolved.get(kind, {}).get(user_id, {}) for kind in ("members", "users"))
        cached = (interaction.guild and interaction.guild.get_member(int(user_id))) or interaction.client.get_user(
            int(user_id)
        )
        names = (
            member.get("nick"),
            user.get("global_name"),
            user.get("username"),
            cached.display_name if cached else None,
        )
        mentions.append(User(user_id, next(filter(None, names), f"user{user_id[-4:]}")))
    return Request(
        line,
        user_of(interaction.user),
        str(interaction.channel_id),
        str(interaction.guild_id) if interaction.guild_id else None,
        tuple(mentions),
        may_manage=interaction.guild_id is None or interaction.permissions.manage_channels,
        parent=_parent_of(interaction.channel),
    )


def from_press(interaction: discord.Interaction, saved: SavedButton) -> Request:
    request = from_interaction(interaction, saved.line)
    request = replace(request, revision=saved.revision, game=saved.game)
    if saved.press in (Press.OWN, Press.TAP, Press.VOTE):
        return replace(request, tapped=saved.press is Press.TAP)
    once = saved.reply if saved.press in (Press.CHOOSE, Press.APPLY) else None
    return replace(request, speaker=saved.speaker, mentions=saved.mentions, presser=request.speaker, once=once)


def from_quote(interaction: discord.Interaction, message: discord.Message) -> Request:
    mentions = tuple(map(user_of, message.mentions))
    return replace(from_interaction(interaction, message.content), quoted=user_of(message.author), mentions=mentions)


def from_message(message: discord.Message, own_id: int, own_role: int = 0) -> Request:
    author = message.author
    return Request(
        re.sub(rf"<@(?:!?{own_id}|&{own_role})>[,:]?", " ", message.content).strip(),
        user_of(author),
        str(message.channel.id),
        str(message.guild.id) if message.guild else None,
        tuple(user_of(user) for user in message.mentions if user.id != own_id),
        may_manage=not isinstance(author, discord.Member) or message.channel.permissions_for(author).manage_channels,
        parent=_parent_of(message.channel),
    )


def _parent_of(channel: object) -> str | None:
    return str(channel.parent_id) if isinstance(channel, discord.Thread) else None
