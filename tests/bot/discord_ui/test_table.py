"""The live table, driven through simcord."""

from dataclasses import replace
from itertools import groupby

import pytest

from monopoly_advisor.analysis import HouseRules, engine, load_edition
from monopoly_advisor.analysis.board import Deck, Trading
from monopoly_advisor.analysis.play import Game, Luck, decode_game
from monopoly_advisor.analysis.play import events as e
from monopoly_advisor.bot import storage
from monopoly_advisor.bot.charts import GameBoard, game_board
from monopoly_advisor.bot.config import load_config
from monopoly_advisor.bot.discord_ui.live import RETIRED
from monopoly_advisor.bot.discord_ui.standalone import AdvisorBot
from monopoly_advisor.bot.wording.phrases import buildings, card_words, set_name
from tests.server import at_once, check_limits, labels, server, tap, tick, words
from tests.twin import copy_turn

US, NAMES = load_edition("us"), ("ann", "bob", "cy", "di")
# The engine's prices for trades and at auction are not on any menu, so those have tests of their own.
RULES = HouseRules(no_auctions=True, trading=Trading.NEVER)
SECRET = "253"  # A short game, with jail, building, selling and mortgages in it.


@pytest.fixture
def stored(tmp_path):
    """A channel's game, as another program would find it."""

    def game(channel):
        database = storage.Database(tmp_path / "data")
        with database.transaction() as db:
            head = storage.latest(db, str(channel.id))
        database.close()
        return decode_game(head.code)

    return game


async def seated(channel, users, *, throws=False):
    table = (await users[0].slash(channel, "table")).response
    for user in users[1:]:
        await tap(user, table, "Join")
    if throws:
        await tap(users[0], table, "No board")
    return table


def told(result):
    """What a press said in private."""
    assert all(message.ephemeral for message in result.followups)
    return " ".join(map(words, result.followups))


def engine_turns(secret):
    """The luck of a game, and each turn's events as the engine's players chose them, with the game before and after."""
    game = Game.begin(US, RULES, *NAMES, banker=True)
    twin, turns = engine.Game(game.position), []
    luck = at_first = Luck(secret, dict(zip(Deck, map(tuple, twin._table["pile"].tolist()), strict=True)))
    while not twin.over:
        name, rolls, steps = twin.mover, luck.rolls.get(twin.mover, 0), []
        twin.script([replace(luck, rolls={name: rolls + n}).throw(name).dice for n in range(6)])
        for event, after in copy_turn(twin, game):
            steps.append((event, game, after))
            game, rolls = after, rolls + isinstance(event, e.Rolled)
        luck = replace(luck, rolls={**luck.rolls, name: rolls})
        turns.append((steps, twin.position))
    return at_first, turns


def label_for(event, game, throws):
    """The tap for an event, or none where the advisor does it unasked."""
    match event:
        case e.Rolled(_, dice) if not throws:
            return f"{dice[0]}+{dice[1]}" if event.is_double else str(sum(dice))
        case e.Rolled():
            return None if game.dues else "Roll"
        case e.Drew(_, card):
            return None if throws else card_words(US, card)
    labels = {e.Bought: "Buy for", e.Passed: "Pass", e.WentBust: "Go bankrupt", e.UsedJailCard: "Use card"}
    return labels.get(type(event), "Pay $")


def works(old, new, sign):
    """The options that take a player's buildings up, or down, from one state to another: rounds, and then odd ones."""
    price = "$" if sign > 0 else "+"
    for group, streets in US.sets.items():
        even = (min if sign > 0 else max)(map(new.level, streets))
        in_rounds = sum(max(sign * (even - old.level(street)), 0) for street in streets) > 1
        if in_rounds:
            yield f"{set_name(group)} to {buildings([even] * len(streets))}, {price}"
        for street in sorted(streets, key=lambda street: sign * old.level(street)):
            start = (max if sign > 0 else min)(even, old.level(street)) if in_rounds else old.level(street)
            for level in range(start, new.level(street), sign):
                yield f"{'Hotel' if 5 in (level, level + sign) else 'House'} on {US[street].short}, {price}"


def taps_for(steps, throws):
    """Each tap as its player, whether it is on their own page, and a label, or a menu with the options to tick."""
    with_deeds = (e.Built, e.Sold, e.Mortgaged, e.Lifted)
    for (name, on_a_page), run in groupby(steps, lambda step: (step[0].player, isinstance(step[0], with_deeds))):
        run = list(run)
        if not on_a_page:
            yield from ((name, False, label) for event, game, _ in run if (label := label_for(event, game, throws)))
            continue
        old, new = run[0][1].position[name], run[-1][2].position[name]
        loans = {"Mortgage": new.mortgaged - old.mortgaged, "Lift a mortgage": old.mortgaged - new.mortgaged}
        ticks = [(menu, [f"{US[deed].short}," for deed in deeds]) for menu, deeds in loans.items() if deeds]
        yield name, False, f"{name.title()}'s deeds"
        yield from ((name, True, each) for each in (*works(old, new, -1), *ticks, *works(old, new, 1)))


@pytest.mark.parametrize("throws", [False, True], ids=["own dice", "the advisor's"])
async def test_four_users_play_a_whole_game_by_taps(throws, stored, monkeypatch):
    luck, turns = engine_turns(SECRET)
    monkeypatch.setattr(Luck, "shuffled", lambda: luck)
    board = game_board.draw_game(GameBoard(turns[len(turns) // 2][1]))  # Drawing each one would take half the time.
    monkeypatch.setattr(game_board, "draw_game", lambda chart: board)
    async with server() as (env, channel, users):
        await users[0].slash(channel, "settings", query="auctions off, trading never")
        table, page, taps = await seated(channel, users, throws=throws), None, 0
        for number, (steps, position) in enumerate(turns):
            if number == len(turns) // 2:
                await env.restart_bot(AdvisorBot(load_config()))
            for name, on_a_page, what in taps_for(steps, throws):
                user, message, taps = users[NAMES.index(name)], page if on_a_page else table, taps + 1
                result = await (tap(user, message, what) if isinstance(what, str) else tick(user, message, *what))
                page = result.followups[0] if "'s deeds" in what else page
                assert "'s deeds" in what or not told(result)
            assert stored(channel).position.players == position.players
            check_limits(table)
        assert f"{position.names[0].title()} wins!" in words(table)
        assert [message.id for message in channel.history() if not message.flags.ephemeral][1:] == [table.id]
        assert taps <= 2 * sum(isinstance(event, e.Rolled) for steps, _ in turns for event, *_ in steps)


async def test_each_press_changes_the_game_at_most_once_and_says_why_not(stored):
    async with server() as (env, channel, (ann, bob, cy, di)):
        table = await seated(channel, (ann, bob, cy))
        start = stored(channel)
        assert "That is for Ann to do" in told(await tap(bob, table, "6"))
        assert "You have no seat" in told(await tap(di, table, "6"))
        assert "You have no seat" in told(await tap(di, table, "Undo"))
        assert "You have no seat" in told(await tap(di, table, "Stop now"))
        assert "Only a player" in told(await tap(di, table, "Close the table"))
        assert stored(channel) == start

        async with at_once(env):
            twice = [await tap(ann, table, "3+3"), await tap(ann, table, "3+3")]
        assert (told(twice[0]), "already moved on" in told(twice[1])) == ("", True)
        assert stored(channel).position["ann"].square == 6

        await tap(ann, table, "Auction")
        async with at_once(env):
            both = [await tap(bob, table, "No bids"), await tap(cy, table, "No bids")]
        assert sorted("already moved on" in told(each) for each in both) == [False, True]
        assert (stored(channel).waiting_for, stored(channel).mover) == ("roll", "ann")


async def test_a_bare_table_comes_to_the_foot_and_a_typed_line_edits_it(stored):
    async with server() as (env, channel, (ann, bob, *_)):
        old = await seated(channel, (ann, bob))
        table = (await bob.slash(channel, "table")).response
        assert (old.content, old.components, old.attachments, len(table.attachments)) == (RETIRED, [], [], 1)
        receipt = (await bob.slash(channel, "game", query="rolled 6")).response
        assert (labels(receipt), "buy Oriental Avenue" in words(table)) == (["Undo"], True)
        await env.restart_bot(AdvisorBot(load_config()))
        await ann.send(channel, f"{env.bot.user.mention} buy")
        assert "Bob's turn to roll" in words(table)
        await ann.slash(channel, "settings", query="chances off")
        assert "%" not in words(table)
        await ann.slash(channel, "game", query="end")
        assert "closed" in words(table)


async def test_a_table_outlasts_its_buttons_and_its_message(monkeypatch):
    async with server() as (env, channel, (ann, *_)):
        monkeypatch.setattr(storage.buttons, "LIFETIME", -1)
        table = (await ann.slash(channel, "table", query="new me bob")).response
        monkeypatch.undo()
        await tap(ann, table, "6")
        assert "Ann's turn to roll" in words(table)
        await tap(ann, table, "6")
        await env.bot.get_channel(channel.id).get_partial_message(table.id).delete()
        await ann.slash(channel, "game", query="buy")
        assert "Bob's turn to roll" in words(channel.last_message)


async def test_bids_are_sealed_and_go_at_a_dollar_over_the_second(stored, monkeypatch):
    monkeypatch.setattr(Luck, "throw", lambda _, name: e.Rolled(name, (2, 4)))
    async with server() as (env, channel, (ann, bob, cy, _)):
        table = await seated(channel, (ann, bob, cy), throws=True)
        await tap(ann, table, "Roll")
        await tap(ann, table, "Auction")
        async with at_once(env):
            bids = [await tap(ann, table, "$130"), await tap(ann, table, "$140")]
        assert ["$130" in told(bids[0]), "bid already" in told(bids[1])] == [True, True]
        typed = await bob.slash(channel, "table", query="bid 187")
        assert (typed.ephemeral, "Waiting for Cy" in words(table)) == (True, True)
        assert not any(bid in words(each) for each in channel.history(viewer=cy) for bid in ("$130", "187"))
        await cy.submit_modal(await tap(cy, table, "Another amount"), {"bid_up_to": "55"})
        assert (stored(channel).position["bob"].cash, "Bob bought Oriental" in words(table)) == (1500 - 131, True)


async def test_an_offer_goes_to_the_table_and_the_verdict_stays_private(stored):
    async with server() as (_, channel, (ann, bob, cy, _)):
        await ann.slash(channel, "game", query="me 900 kentucky, st james, new york")
        await bob.slash(channel, "game", query="me 600 tennessee, indiana, illinois")
        await cy.slash(channel, "game", query="me 700 light blues 2h")
        table = (await ann.slash(channel, "table")).response
        advice = (await ann.slash(channel, "trade", query="my kentucky + 150 for tennessee")).response
        await tap(ann, advice, next(each for each in labels(advice) if each in ("Send this offer", "Send it as it is")))
        assert "Ann offers Kentucky and $150 to Bob, for Tennessee" in words(table)
        assert all("is for Bob" in told(result) for result in [await tap(each, table, "Accept") for each in (ann, cy)])
        verdict = told(await tap(bob, table, "Advice"))
        assert ("takes you from" in verdict, "takes" in words(table)) == (True, False)
        page = (await tap(bob, table, "Counter")).followups[0]
        await tap(bob, page, "Ask for $250")
        assert ("Bob offers Tennessee to Ann, for Kentucky and $250" in words(table), page.components) == (True, [])
        await tap(ann, table, "Accept")
        assert [player.cash for player in stored(channel).position.players] == [650, 850, 700]


async def test_a_position_with_24_deeds_takes_12_interactions(stored):
    streets = {
        "Ann": ["St. James", "Tennessee", "New York", "Baltic", "Atlantic"],
        "Dog": ["Kentucky", "Indiana", "Illinois", "Pacific", "Boardwalk"],
        "Car": ["Oriental", "Vermont", "Connecticut", "Ventnor", "States"],
        "Hat": ["St. Charles", "Virginia", "Park Place", "Marvin", "Penn Ave"],
    }
    async with server() as (_, channel, (ann, *_)):
        table = (await ann.slash(channel, "table")).response
        await tap(ann, table, "4 players")
        for name, own in streets.items():
            await tick(ann, table, f"{name}'s streets", own)
        await tap(ann, table, "Next")
        await tick(ann, table, "Railroads and utilities", ["Ann: Reading", "Ann: B&O", "Hat: Short", "Car: Water"])
        await tick(ann, table, "Houses", ["Orange: 3", "Light blue: hotels"])
        await tick(ann, table, "Mortgaged", ["Boardwalk", "Short"])
        form = await tap(ann, table, "Cash")
        await ann.submit_modal(form, {"ann": "310", "dog": "$1,200", "car": "45", "hat": "1.1k"})
        position = stored(channel).position
        assert [(each.cash, len(each.deeds)) for each in position.players] == [(310, 7), (1200, 5), (45, 6), (1100, 6)]
        assert [set(each.levels.values()) for each in position.players] == [{3}, set(), {5}, set()]
        assert [each.mortgaged for each in position.players] == [set(), {39}, set(), {35}]
        assert ("Ann's turn to roll" in words(table), "Assumed: everyone is on Go" in words(table)) == (True, True)
        await tap(ann, table, "Correct the deeds")
        await tick(ann, table, "Hat's streets", ["St. Charles", "States", "Virginia"])
        assert (stored(channel).position["hat"].deeds, stored(channel).position.owner(37)) == ({11, 13, 14, 35}, None)


async def test_advice_on_a_stale_game_offers_the_cash_form(stored, monkeypatch):
    async with server() as (_, channel, (ann, *_)):
        await ann.slash(channel, "game", query="me 900 oranges; dog 600 reds")
        assert "Update the cash" not in labels((await ann.slash(channel, "build")).response)
        monkeypatch.setattr("monopoly_advisor.bot.commands.advice.STALE_AFTER", 0)
        form = await tap(ann, (await ann.slash(channel, "build")).response, "Update the cash")
        await ann.submit_modal(form, {"ann": "900", "dog": "75"})
        assert [player.cash for player in stored(channel).position.players] == [900, 75]
