"""What real servers do that a quiet one does not."""

import sqlite3
import sys
import time
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock, patch

import aiohttp
import discord
import pytest

from monopoly_advisor.bot import storage
from monopoly_advisor.bot.commands import bestset
from monopoly_advisor.bot.config import Config, SetupError, load_config
from monopoly_advisor.bot.discord_ui import standalone
from monopoly_advisor.bot.discord_ui.requests import from_interaction
from monopoly_advisor.bot.discord_ui.standalone import AdvisorBot
from tests.boxes import NAMES
from tests.helpers import MID_GAME
from tests.server import Host, labels, server, tap, words


def stored(query):
    with closing(sqlite3.connect(load_config().data_dir / "advisor.sqlite3")) as db:
        return [value for (value,) in db.execute(query)]


def test_a_mention_goes_by_the_nickname():
    resolved = {"users": {"7": {"username": "bob_1987", "global_name": "Robert"}}, "members": {"7": {"nick": "Bobby"}}}
    interaction = Mock(data={"resolved": resolved}, guild=None, client=Mock(get_user=lambda _: None))
    assert [user.name for user in from_interaction(interaction, "/game <@7> 650").mentions] == ["Bobby"]


@pytest.mark.parametrize("where", ["command", "chart"])
async def test_a_press_that_fails_leaves_the_answer_above_it(where, monkeypatch):
    async with server() as (_, channel, (ann, *_)):
        answer = (await ann.slash(channel, "bestset", query="orange 3 houses")).response
        before = words(answer)
        if where == "command":
            monkeypatch.setattr(bestset, "run", lambda *_: 1 / 0)
        else:
            monkeypatch.setattr("monopoly_advisor.bot.wording.bestset.Bars", lambda *_: object())
        (apology,) = (await tap(ann, answer, "Hotels")).followups
        assert (words(answer), apology.ephemeral, "Sorry" in words(apology)) == (before, True, True)


async def test_what_cannot_be_read_gets_a_reason_and_a_pin_gets_nothing(monkeypatch):
    async with server() as (env, channel, (ann, *_)):
        role = env.guild.create_role("Advisor")
        monkeypatch.setattr(discord.Guild, "self_role", property(lambda guild: guild.get_role(role.id)))
        await ann.send(channel, f"{role.mention} best set?")
        assert "only if it pings me" in channel.last_message.content
        with patch("simcord.intents._content_exempt", return_value=True):
            await ann.send(channel, f"{role.mention} /bestset orange")
        assert "Orange" in words(channel.last_message)
        answer = (await ann.slash(channel, "bestset")).response
        await ann.send(channel, "and with hotels?", reply_to=answer)
        assert "only if it pings me" in channel.last_message.content
        pin = Mock(guild=None, author=Mock(bot=False), is_system=lambda: True, channel=AsyncMock())
        await env.bot.get_cog("MonopolyAdvisor").on_message(pin)
        pin.channel.send.assert_not_called()


async def test_a_form_outlives_a_restart_and_puts_back_nothing_that_changed_meanwhile():
    async with server() as (env, channel, (ann, bob, *_)):
        game = (await ann.slash(channel, "game", query="me 500 at go, baltic; dog 100")).response
        form = await tap(ann, game, "My stuff")
        await bob.slash(channel, "game", query="dog paid ann 60")
        await env.restart_bot(AdvisorBot(load_config()))
        await ann.submit_modal(form, {"cash": "500", "deeds_and_houses": "Baltic Avenue", "token": "illinois"})
        assert "560 Illinois" in words((await ann.slash(channel, "game")).response)
        form = await tap(ann, game, "My stuff")
        await ann.slash(channel, "game", query="new me 1; cat 2")
        assert "moved on" in words((await ann.submit_modal(form, {"cash": "77"})).response)


async def test_examples_and_a_box_work_by_form():
    async with server() as (_, channel, (ann, *_)):
        form = await tap(ann, (await ann.slash(channel, "game")).response, "/game me 720")
        entered = await ann.submit_modal(form, {"edit_it,_or_paste_a_line_or_a_code": "/game me 5 baltic\ndog 6"})
        assert "Ann: Baltic" in words(entered.response)
        form = await tap(ann, (await ann.slash(channel, "settings")).response, "Paste your box")
        box = (await ann.submit_modal(form, {"names_in_board_order": "\n".join(NAMES)})).response
        assert ("Brown: Gull Lane $60" in words(box), len(box.attachments)) == (True, 1)


async def test_help_has_tappable_mentions():
    async with server() as (env, channel, (ann, *_)):
        ids = {command.name: command.id for command in await env.bot.tree.fetch_commands()}
        assert f"</trade:{ids['trade']}>" in words((await ann.slash(channel, "help")).response)


async def test_being_forced_to_answer_privately_is_noticed(monkeypatch):
    monkeypatch.setattr(discord.InteractionCallbackResponse, "is_ephemeral", lambda _: True)
    async with server() as (_, channel, (ann, *_)):
        assert "Only you can see this" in words(
            (await ann.slash(channel, "game", query="me 900 oranges; dog 5")).response
        )
        advice = (await ann.slash(channel, "build")).response
        assert "cannot post here" in words((await tap(ann, advice, "Post to channel")).response)


async def test_a_thread_has_its_parents_settings_and_its_own_game_and_goes_when_deleted():
    async with server() as (env, channel, (ann, *_)):
        await ann.slash(channel, "settings", query="board uk")
        await ann.slash(channel, "game", query="me 500")
        parent = env.bot.get_channel(channel.id)
        threads = [await parent.create_thread(name=n, type=discord.ChannelType.public_thread) for n in ("a", "b")]
        await env.settle()
        for thread in channel.threads:
            assert "Dog: Mayfair\n" in words((await ann.slash(thread, "game", query="dog 300 mayfair")).response)
        assert "Dog" not in words((await ann.slash(channel, "game")).response)
        for deleted, left in ((threads[0], {channel.id, threads[1].id}), (parent, set())):
            await deleted.delete()
            await env.settle()
            assert set(map(int, stored("SELECT channel FROM channels"))) == left


@pytest.mark.parametrize(("setting", "left"), [("", 2), ("30", 1)])
async def test_idle_channels_expire_only_if_the_operator_says_so(setting, left, monkeypatch):
    monkeypatch.setenv("MONOPOLY_IDLE_DAYS", setting)
    async with server() as (env, channel, (ann, *_)):
        with patch.object(storage.channels, "time", SimpleNamespace(time=lambda: time.time() - 31 * 24 * 3600)):
            await ann.slash(channel, "game", query="me 500")
        await ann.slash(env.guild.create_text_channel("busy"), "game", query="me 500")
        await env.restart_bot(AdvisorBot(load_config()))
        assert len(stored("SELECT channel FROM changes")) == left


async def test_an_old_choice_leaves_a_later_game_alone():
    async with server() as (_, channel, (ann, *_)):
        await ann.slash(channel, "game", query="me 500; dog 500")
        old = [(await ann.slash(channel, "game", query=line)).response for line in ("dog bought penn", "me reds 3/1/1")]
        await ann.slash(channel, "game", query="new me 900; dog 900")
        before = stored("SELECT count(*) FROM changes")
        for message in old:
            result = await tap(ann, message, labels(message)[0])
            assert "moved on" in words([*result.followups, result.response][0])
        assert (stored("SELECT count(*) FROM changes"), stored("SELECT house_rules FROM channels")) == (before, ["{}"])


async def test_a_change_that_stands_is_confirmed_even_if_its_buttons_cannot_be_saved(monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    async with server() as (_, channel, (ann, *_)):
        await ann.slash(channel, "game", query="me 500; dog 500")
        monkeypatch.setattr(storage, "save_buttons", full)
        receipt = (await ann.slash(channel, "game", query="me paid dog 100")).response
        assert ("You $400" in words(receipt), "could not save" in words(receipt), labels(receipt)) == (True, True, [])


async def test_private_advice_is_stored_without_its_picture():
    async with server() as (_, channel, (ann, *_)):
        await ann.slash(channel, "game", query=MID_GAME)
        advice = (await ann.slash(channel, "trade", query="my kentucky for tennessee")).response
        assert max(stored("SELECT length(button) + coalesce(length(picture), 0) FROM buttons")) < 5000
        posted = (await tap(ann, advice, "Post to channel")).response
        assert posted.attachments[0].size == advice.attachments[0].size > 10_000


async def test_a_host_that_owns_a_newer_name_keeps_the_rest_where_they_were():
    with patch.dict(sys.modules):
        async with server(Host("table")) as (env, channel, (ann, *_)):
            assert "Orange" in words((await ann.slash(channel, "bestset", query="orange")).response)
            assert (await ann.slash(channel, "table")).response.content == "the host's"
            assert "Who is playing?" in words((await ann.slash(channel, "monopoly table")).response)
            assert "/monopoly table new" in words((await ann.slash(channel, "help", query="table")).response)
            await env.bot.unload_extension("monopoly_advisor.bot")


async def test_a_refused_sync_names_its_fix():
    bot = AdvisorBot(load_config())
    refusal = discord.HTTPException(Mock(status=400, reason=""), {"code": 50035, "message": "Invalid Form Body"})
    named = pytest.raises(SetupError, match=r"^[^\n]*User Install[^\n]*$")
    with patch.object(bot, "add_cog"), patch.object(bot.tree, "sync", side_effect=refusal), named:
        await bot.setup_hook()


def test_a_certificate_error_names_its_fix(monkeypatch):
    monkeypatch.setattr(
        standalone, "_serve", AsyncMock(side_effect=aiohttp.ClientConnectorCertificateError(Mock(), OSError()))
    )
    monkeypatch.setattr(standalone.logging.getLogger(), "setLevel", lambda _: None)
    with pytest.raises(SetupError, match="Install Certificates"):
        standalone.run(Config(DISCORD_TOKEN="a.b.c"))


async def test_a_puzzle_is_answered_in_private_and_counted_in_public():
    async with server() as (_, channel, (ann, bob, *_)):
        puzzle = (await ann.slash(channel, "puzzle", query="trade 5")).response
        for user, label in ((ann, "Accept"), (bob, "Refuse"), (bob, "Accept")):
            (verdict,) = (await tap(user, puzzle, label)).followups
            assert (verdict.ephemeral, "is best" in words(verdict)) == (True, True)
        assert ("2 answers so far, 1 of them the best" in words(puzzle), "is best" in words(puzzle)) == (True, False)
