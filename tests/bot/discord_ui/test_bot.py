"""The real bot, driven through simcord."""

import sqlite3
import sys
from contextlib import closing
from unittest.mock import patch

import discord
import pytest

from monopoly_advisor.bot import storage
from monopoly_advisor.bot.commands import COMMANDS, odds
from monopoly_advisor.bot.config import load_config
from monopoly_advisor.bot.discord_ui.embeds import escape
from monopoly_advisor.bot.discord_ui.standalone import AdvisorBot
from tests.helpers import MID_GAME
from tests.server import Host, at_once, check_limits, labels, server, words


@pytest.mark.parametrize("name", COMMANDS)
async def test_every_command_with_its_autocomplete_and_buttons(name):
    async with server() as (_, channel, (ann, *_)):
        await ann.slash(channel, "game", query=MID_GAME)
        await ann.slash(channel, "game", query="i gave kentucky to dog for tennessee; me in jail")
        for typed in ("", "s", "my ken", "x" * 150):
            choices = await ann.autocomplete(channel, name, "query", typed)
            assert len(choices) <= 25
            assert all(0 < len(choice["name"]) <= 100 for choice in choices)
        query = {
            "trade": "reading for 150 from dog",
            "raise": "1000",
            "tip": "jail",
            "bid": "baltic",
            "game": "dog 5",
            "whatif": "blank board",
        }.get(name)
        result = await ann.slash(channel, name, **{"query": query} if query else {})
        assert (result.ephemeral, result.response.embeds[0].colour.value) == (COMMANDS[name].advice, 0x1FA05A)
        check_limits(result.response)
        for label in labels(result.response):
            if label in labels(result.response):
                pressed = await ann.click(result.response, label=label)
                assert pressed.acknowledged
                check_limits(pressed.response or result.response)


async def test_autocomplete_finishes_a_name():
    async with server() as (_, channel, (ann, *_)):
        choices = await ann.autocomplete(channel, "trade", "query", "my baltic for kent")
        assert [choice["value"] for choice in choices] == ["my baltic for kent", "my baltic for Kentucky Avenue"]


async def test_a_button_changes_the_reply_in_place_and_expires(monkeypatch):
    async with server() as (_, channel, (ann, bob, *_)):
        reply = (await ann.slash(channel, "bestset", query="orange 3 houses")).response
        monkeypatch.setattr(storage.buttons, "LIFETIME", -1)
        await bob.click(reply, label="Hotels")
        assert ("Orange with hotels" in words(reply), len(channel.history()), len(reply.attachments)) == (True, 1, 1)
        assert "expired" in words((await bob.click(reply, label="Stay in jail")).response)


async def test_the_forms():
    async with server() as (_, channel, (ann, *_)):
        form = await ann.slash(channel, "trade")
        result = await ann.submit_modal(form, {"i_give": "kentucky + $150", "i_get": "tennessee", "from_whom": "dog"})
        assert (result.ephemeral, "Dog → You: Tennessee" in words(result.response)) == (True, True)
        form = await ann.click((await ann.slash(channel, "settings")).response, label="Upload an edition")
        box = b'version = 1\nextends = "us"\ntitle = "@everyone **Box**"\n[squares]\n39 = "The Manor"'
        result = await ann.submit_modal(form, {"a_list,_csv_or_toml": ("box.toml", box)})
        assert escape("@everyone **Box**") in words(result.response)
        game = (await ann.slash(channel, "game", query="me 500 manor, baltic")).response
        form = await ann.click(game, label="My stuff")
        result = await ann.submit_modal(
            form, {"cash": "450", "deeds_and_houses": "manor\nreds 1h", "token": "illinois"}
        )
        shown = words((await ann.slash(channel, "game")).response)
        assert all(part in shown for part in ("Ann: all red (1 house), The Manor", "450 Illinois"))
        assert "no longer have Baltic" in words(result.response)
        result = await ann.submit_modal(
            await ann.click(game, label="My stuff"), {"cash": "450", "deeds_and_houses": "baltic", "token": "The Manor"}
        )
        shown = words((await ann.slash(channel, "game")).response)
        assert all(part in shown for part in ("Ann: Baltic\n", "450 The Manor"))


async def test_the_tables_ways_are_set_in_a_form():
    async with server() as (_, channel, (ann, *_)):
        shown = (await ann.slash(channel, "settings", query="jackpot on, auctions off")).response
        form = await ann.click(shown, label="Change")
        answers = {"board": ["uk"], "house_rules": ["jackpot", "first_lap"], "this_table_trades": ["seldom"]}
        result = await ann.submit_modal(form, answers | {"round_limit": "30", "starting_cash": "1500"})
        ways = "Free Parking jackpot, no buying on the first lap, a limit of 30 rounds and little trading"
        assert f"The board is UK, with {ways}." in words(result.response)


def test_users_text_stays_text():
    assert (
        escape("# *a* _b_ `c` <@1> @here [d](https://e)")
        == "\\# \\*a\\* \\_b\\_ \\`c\\` \\<@\u200b1\\> @\u200bhere \\[d\\](https:\u200b//e)"
    )


async def test_a_night():
    async with server() as (env, channel, (ann, bob, cy, di)):
        lines = [
            "900 kentucky, st james, new york",
            "700 tennessee, indiana, illinois",
            "700 light blues 1h",
            "600 baltic",
        ]
        async with at_once(env):
            for user, line in zip((ann, bob, cy, di), lines, strict=True):
                await user.slash(channel, "game", query=f"me {line}")

        async def shown():
            return words((await di.slash(channel, "game")).response)

        entered = await shown()
        assert all(f"{name}: " in entered for name in ("Ann", "Bob", "Cy", "Di"))
        advice = (await ann.slash(channel, "trade", query=f"my kentucky + 100 for {bob.mention}'s tennessee")).response
        assert (advice.ephemeral, "Fair is" in words(advice)) == (True, True)
        fair = next(label for label in labels(advice) if label.startswith("Fair"))
        assert not any("Fair is" in words(message) for message in channel.history(viewer=bob))
        posted = (await ann.click(advice, label="Post to channel")).response
        assert (posted.ephemeral, words(posted), len(posted.attachments)) == (False, words(advice), 1)

        assert not (await bob.click(posted, label="We did this")).ephemeral
        traded = await shown()
        assert "Ann: all orange" in traded
        for user, message in ((cy, posted), (ann, advice)):
            assert "already" in words((await user.click(message, label="We did this")).response)
        assert await shown() == traded
        question = (await cy.slash(channel, "game", query="undo")).response
        assert ("bob's" in words(question), await shown()) == (True, traded)
        await cy.click(question, label="Undo it anyway")
        assert await shown() == entered

        theirs = (await bob.click(posted, label=fair)).response
        assert not (await bob.click(theirs, label="Post to channel")).ephemeral

        await env.restart_bot(AdvisorBot(load_config()))
        assert "takes you from" in words((await ann.click(advice, label=fair)).response)
        await di.slash(channel, "game", query="me 650")
        assert "moved on" in words((await bob.click(posted, label="We did this")).response)
        await di.slash(channel, "game", query="undo")
        await bob.click(posted, label="We did this")
        assert await shown() == traded
        other = env.guild.create_text_channel("other")
        assert "no game here" in words((await ann.slash(other, "game")).response)


async def test_me_does_not_change_with_who_presses():
    async with server() as (_, channel, (ann, bob, *_)):
        question = (await ann.slash(channel, "game", query="me bought penn")).response
        await bob.click(question, label="Penn RR")
        assert "Ann: Penn RR" in words(question)


async def test_mentions_and_dms_are_answered_in_public():
    async with server() as (env, channel, (ann, *_)):
        await ann.send(channel, "is kentucky for tennessee a good deal?")
        assert len(channel.history()) == 1
        await ann.send(channel, f"{env.bot.user.mention} is kentucky for tennessee a good deal?")
        assert "At list price" in words(channel.last_message)
        await ann.send_dm("do you get rent in jail")
        assert "still collects" in words(ann.user.dm_channel.last_message)


async def test_a_reply_to_the_bot_is_a_follow_up(monkeypatch):
    # Discord passes on the text of a reply that pings the bot, and simcord has no such ping.
    monkeypatch.setattr("simcord.intents._content_exempt", lambda *_: True)
    async with server() as (_, channel, (ann, *_)):
        answer = (await ann.slash(channel, "bestset", query="orange 3 houses")).response
        await ann.send(channel, "and with hotels?", reply_to=answer)
        assert "Orange with hotels" in words(channel.last_message)


async def test_an_offer_in_the_chat_is_judged_privately_for_whoever_asks():
    async with server() as (_, channel, (ann, bob, *_)):
        await ann.slash(channel, "game", query="me 900 kentucky, st james, new york")
        await bob.slash(channel, "game", query="me 600 tennessee, indiana, illinois")
        before = words((await ann.slash(channel, "game")).response)
        offer = await bob.send(channel, "i'll give you tennessee for kentucky and 200")
        result = await ann.context_menu(channel, "Ask the advisor", offer)
        assert (result.ephemeral, "Kentucky + $200 for Bob" in words(result.response)) == (True, True)
        assert "takes you from" in words(result.response)
        await ann.context_menu(channel, "Ask the advisor", await bob.send(channel, "bob bought baltic"))
        assert words((await ann.slash(channel, "game")).response) == before


async def test_only_a_manager_may_make_advice_public_or_forget():
    async with server() as (env, channel, (ann, *_)):
        role = env.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
        mod = env.guild.add_member(env.create_user("mod"), roles=[role])
        for user in (ann, mod):
            await user.slash(channel, "settings", query="advice public")
            assert (await ann.slash(channel, "trade", query="baltic for reading")).ephemeral == (user is ann)
        assert "Only someone" in words((await ann.slash(channel, "settings", query="forget")).response)
        question = (await mod.slash(channel, "settings", query="forget")).response
        await mod.click(question, label="Yes, forget it all")
        assert (await ann.slash(channel, "trade", query="baltic for reading")).ephemeral


async def test_a_servers_data_goes_with_the_bot():
    async with server() as (env, channel, (ann, *_)):
        await ann.slash(channel, "game", query="me 500")
        with closing(sqlite3.connect(load_config().data_dir / "advisor.sqlite3")) as db:
            count = "SELECT (SELECT count(*) FROM changes) + (SELECT count(*) FROM buttons)"
            assert db.execute(count).fetchone()[0] > 0
            await env.bot.get_cog("MonopolyAdvisor").on_guild_remove(env.bot.get_guild(env.guild.id))
            assert db.execute(count).fetchone()[0] == 0


@pytest.mark.parametrize("where", ["command", "chart"])
async def test_a_bug_gets_a_traceback_and_an_apology(where, monkeypatch, caplog):
    if where == "command":
        monkeypatch.setattr(odds, "run", lambda *_: 1 / 0)
    else:
        monkeypatch.setattr("monopoly_advisor.bot.wording.odds.HeatMap", lambda *_: object())
    async with server() as (_, channel, (ann, *_)):
        assert "Sorry" in words((await ann.slash(channel, "odds")).response)
    assert "Traceback" in caplog.text


@pytest.mark.parametrize(
    ("own", "setting", "slash"),
    [("ping", "0", "bestset"), ("help", "0", "monopoly bestset"), ("ping", "1", "monopoly bestset")],
)
async def test_as_a_plugin(own, setting, slash, monkeypatch):
    monkeypatch.setenv("MONOPOLY_GROUP_COMMANDS", setting)
    with patch.dict(sys.modules):  # Unloading drops the modules that the other tests hold.
        async with server(Host(own)) as (env, channel, (ann, *_)):
            assert "Orange" in words((await ann.slash(channel, slash, query="orange")).response)
            assert (await ann.slash(channel, own)).response.content == "the host's"
            await ann.send(channel, f"{env.bot.user.mention} who's winning")
            assert channel.last_message.author.id == ann.id
            await env.bot.unload_extension("monopoly_advisor.bot")
            assert [command.name for command in env.bot.tree.get_commands()] == [own]
            assert [event for event, heard in env.bot.extra_events.items() if heard] == [
                "on_command_error"
            ]  # simcord's
