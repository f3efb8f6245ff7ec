"""The advice as a player meets it."""

import re

import pytest

from monopoly_advisor.analysis import decode
from monopoly_advisor.analysis.position import Action, PlanStep, follow
from monopoly_advisor.bot.commands import SAMPLE_GAME
from tests.board import DARK_BLUES, INDIANA, KENTUCKY, ORANGES, PINKS, READING, REDS, TENNESSEE

SWAP = "my kentucky for dog's tennessee"


@pytest.fixture
def game(say):
    say.ok(f"/game new {SAMPLE_GAME}")
    return say


def button(reply, label):
    return next(each for each in reply.buttons if each.label.startswith(label))


def chance(reply, key, name="me"):
    return next(player[key] for player in reply.data["players"] if player["name"] == name)


def test_a_counters_buttons_try_the_opening_the_fair_price_and_the_limit(game):
    reply = game.ok("/trade my kentucky + $450 for dog's tennessee")
    opening, fair, limit = (game.press(button(reply, label)) for label in ("Open", "Fair", "Limit"))
    assert 0 < reply.data["opening"] < reply.data["fair_cash"] < 450 < reply.data["walk_away"]
    assert (opening.data["verdict"], chance(opening, "after", "dog") > chance(opening, "now", "dog")) == ("take", True)
    gains = [chance(fair, "after", name) - chance(fair, "before", name) for name in ("me", "dog")]
    assert gains[0] == pytest.approx(gains[1], abs=0.01)
    assert chance(limit, "after") == pytest.approx(chance(limit, "before"), abs=0.005)
    assert f"{chance(opening, 'after', 'dog'):.0%}" in reply.data["pitch"]
    assert (450, "This", "$450") in reply.chart.marks


def test_it_says_when_asking_for_more_would_pay(game):
    reply = game.ok("/trade my kentucky + $220 for dog's tennessee")
    assert (reply.data["verdict"], f"offer ${reply.data['opening']}" in reply.headline) == ("take", True)


def test_a_giveaway_is_refused_and_the_deeds_that_would_mend_it_are_named(game):
    reply = game.ok("/trade my st james + new york for $1 from dog")
    assert (reply.data["verdict"], reply.data["opening"], reply.data["walk_away"]) == ("refuse", None, None)
    wider = game.press(button(reply, "With Indiana"))
    assert (wider.data["verdict"], INDIANA in wider.data["transfers"][1]["squares"]) == ("take", True)


def test_more_free_landings_are_worth_more_and_immunity_most(game):
    offers = ("a free landing", "3 free landings", "immunity")
    worths = [game.ok(f"/trade {SWAP} and {each}").data["agreements_worth"][0] for each in offers]
    assert 0 < worths[0] < worths[1] < worths[2]


@pytest.mark.parametrize(
    ("line", "agreement"),
    [
        (f"{SWAP} and 25% of the rent", ("share", "dog", "me", REDS, 25)),
        (f"{SWAP} + half the rent on illinois", ("share", "dog", "me", REDS[2:], 50)),
        ("my kentucky + immunity for dog's tennessee", ("immunity", "me", "dog", ORANGES, 0)),
        (f"{SWAP} and two free passes on the oranges", ("free_landings", "me", "dog", ORANGES, 2)),
        ("i give dog 200 for no rent on everything", ("immunity", "dog", "me", (TENNESSEE, *REDS[1:]), 0)),
        (
            "boardwalk for a couple of free landings | me boardwalk; dog park place",
            ("free_landings", "dog", "me", DARK_BLUES, 2),
        ),
    ],
)
def test_a_promise_covers_the_deeds_named_or_else_the_sets_that_its_giver_gets(game, line, agreement):
    reply = game.ok(f"/trade {line}")
    terms, giver, receiver, deeds, amount = agreement
    assert reply.data["agreements"] == [
        {"terms": terms, "from": giver, "to": receiver, "squares": list(deeds), "amount": amount}
    ]
    assert "changes hands" in reply.text


def test_a_promise_that_cannot_be_played_is_named(game):
    timed = game.ok(f"/trade {SWAP} and immunity for 3 laps")
    assert (timed.data["agreements"], "“immunity for 3 laps” is left out" in timed.text) == ([], True)
    assert game(f"/trade {SWAP} and immunity on the greens").data["rule"] == "not_owner"


def test_a_recorded_promise_is_used_up_by_landings(game):
    game.press(button(game.ok(f"/trade {SWAP} and 2 free landings"), "We did this"))
    for left in ([1], []):
        receipt = game.press(button(game.ok("/game me at go; me rolled 12; me rolled 12"), "Rent as agreed"))
        assert ([each["amount"] for each in receipt.data["agreements"]], chance(receipt, "cash")) == (left, 900)
    assert button(game.ok("/game me at go; me rolled 12; me rolled 12"), "Paid $40")


def test_a_refused_deal_is_skipped_until_the_position_changes(game):
    def first(reply):
        return {square for each in reply.data["deals"][0]["transfers"] for square in each["squares"]}

    reply = game.ok("/deals")
    assert first(reply) == {KENTUCKY, TENNESSEE} != first(game.press(button(reply, "They refused")))
    assert first(reply) != first(game.ok("/deals"))
    assert "Kentucky" not in game.ok("/coach").headline
    game.ok("/game me 905")
    assert first(reply) == first(game.ok("/deals"))


def test_a_three_way_deal_is_found_where_no_two_can_trade_sets(say):
    say.ok(
        "/game me 600 st james, new york, kentucky; dog 600 indiana, illinois, virginia; "
        "car 600 st charles, states, tennessee; hat 900 light blues 3h"
    )
    deals = say.ok("/deals").data["deals"]
    three_way = next(deal for deal in deals if len({each["from"] for each in deal["transfers"]}) == 3)
    assert say.ok(three_way["line"]).data["verdict"] == "take"


@pytest.mark.parametrize(("position", "move"), [("in jail", "/jail"), ("oranges", "/build"), ("at baltic", "/bid")])
def test_the_coach_leads_with_the_decision_in_hand(say, position, move):
    say.ok(f"/game new me 1500 {position}; dog 1500; car 1500")
    best = say.ok("what should i do now?").data["moves"][0]
    assert (best["line"].startswith(move), best["gain"] > 0, say.ok(best["line"]).command) == (True, True, move[1:])


def test_the_coach_names_the_threat_and_the_reasons(game):
    reply = game.ok("/coach car")
    threat = reply.data["threats"][0]
    assert (threat["change"] < -0.1, "one trade from the oranges and reds" in reply.text) == (True, True)
    assert {each["from"] for each in game.ok(threat["line"]).data["transfers"]} == {"me", "dog"}
    reasons = " ".join(game.ok("/coach why").data["reasons"])
    assert all(cause in reasons for cause in ("the light blues, with 2 houses each", "Tennessee blocks your oranges"))


@pytest.mark.parametrize(
    ("asked", "levels", "why"),
    [
        ("oranges 3 houses", {ORANGES: 9, PINKS: 0}, "as far as you asked"),
        ("2 more houses", {ORANGES: 5, PINKS: 0}, "as far as you asked"),
        ("pinks hotels", {ORANGES: 3, PINKS: 11}, "do not reach the target"),
        ("oranges, keep 800", {ORANGES: 6, PINKS: 0}, "the limit that you set"),
    ],
)
def test_building_to_a_target_or_a_reserve(say, asked, levels, why):
    position = decode(say.ok("/game me 1000 oranges 1h, pinks, reading; dog 600 at oriental, reds 3h").data["code"])
    reply = say.ok(f"/build {asked}")
    after = follow(position, [PlanStep(Action(step["action"]), step["square"]) for step in reply.data["steps"]])["me"]
    assert ({streets: sum(map(after.level, streets)) for streets in levels}, why in reply.text) == (levels, True)
    assert after.mortgaged <= {READING}


def test_buildings_are_listed_in_even_rounds_after_the_mortgages(say):
    reply = say.ok("/build oranges 3 houses | me 700 oranges, reading; dog 600 reds 2h")
    rows = ["Mortgage Reading RR", "Oranges up to 2 each", "3rd house on St. James", "3rd house on New York"]
    assert [row for _, row in reply.tables[0].rows] == rows


def test_stopping_goes_by_net_worth(game):
    now, soon = game.ok("/winodds stop now"), game.ok("/winodds stop in 1 round")
    assert [(each["win"], each["net_worth"]) for each in now.data["players"]] == [(1, 1500), (0, 1240), (0, 1320)]
    assert (soon.data["median_turns"], 0.2 < chance(soon, "win") < 0.4) == (3, True)  # If both miss the light blues.
    assert [each["win"] for each in game.ok("/winodds stop now | hat 500; dog 500; car 400").data["players"]] == [
        0.5,
        0.5,
        0,
    ]
    assert game("/winodds stop in 20 minutes").status == "ambiguous"
    assert chance(game.ok("who wins in the end?"), "win") == chance(game.ok("/winodds"), "win")


def test_a_table_that_trades_less_leaves_a_split_set_worth_less(game):
    odds = []
    for habit in ("often", "seldom", "never"):
        assert game.ok(f"/settings trading {habit}").data["house_rules"]["trading"] == habit
        odds.append(chance(game.ok("/winodds"), "win"))
    assert odds[0] > odds[1] > odds[2]
    assert decode(game.ok("/game").data["code"]).rules.trading == "never"


@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ("first lap on, round limit 30", {"first_lap": True, "round_limit": 30}),
        ("no buying on the first lap", {"first_lap": True}),
        ("limit of 25 rounds", {"round_limit": 25}),
        ("jackpot off, we hardly ever trade", {"trading": "seldom"}),
        ("no trades, auctions on", {"trading": "never"}),
        ("no auctions trading often", {"no_auctions": True}),
    ],
)
def test_the_tables_ways(say, line, changes):
    before = say.ok("/settings").data["house_rules"]
    assert say.ok(f"/settings {line}").data["house_rules"] == before | changes


@pytest.mark.parametrize(
    "line", [f"/trade {SWAP}", "/deals", "/coach", "/build car", "/bid baltic", "/jail", "/winodds"]
)
def test_margins_and_codes_wait_behind_details_which_keeps_to_its_position(game, line):
    reply = game.ok(line)
    assert (len(reply.details) <= 3, re.findall(r"±|\d\.\d%|\bme\b|ma1", reply.text)) == (True, [])
    game.ok("/game me 5")
    details = game.press(button(reply, "Details"))
    assert (details.headline, "±" in details.text, list(details.buttons)) == (reply.headline, True, [])


@pytest.mark.parametrize("line", ["me paid dog rent", "me paid rent"])
def test_immunity_excuses_the_rent_and_takes_away_the_risk(say, line):
    say.ok("/game me 100 at st james; dog 500 reds 3h, utilities")
    assert say.ok("/risk").data["short"] > 0.2
    say.ok("/game me has immunity on reds and immunity on utilities")
    assert say.ok("/risk").data["owes"] == 0
    for square in ("kentucky", "water works"):
        say.ok(f"/game me at {square}")
        assert chance(say.ok(f"/game {line}"), "cash") == 100


def test_the_pitch_is_in_the_askers_voice_when_they_give_only_a_promise(game):
    pitch = game.ok("/trade me gives immunity on oranges to dog, dog gives tennessee to me").data["pitch"]
    assert pitch.startswith("Immunity on the oranges from me for your Tennessee?")


def test_a_gift_of_cash_is_refused_and_has_no_price(game):
    data = game.ok("/trade me gives $100 to dog").data
    assert (data["verdict"], abs(data["fair_cash"]) <= 10, data["opening"]) == ("refuse", True, None)


def test_players_with_little_cash_or_the_most_can_still_deal(say):
    hands = "me {} kentucky, st james, new york; dog {} tennessee, indiana, illinois; car 100 reading, baltic"
    assert say.ok(f"/deals | {hands.format(40, 49)}").data["deals"]
    assert say.ok(f"/trade {SWAP} | {hands.format(0, 0)}").data["walk_away"] == 0
    assert say.ok(f"/trade {SWAP} | {hands.format(999_900, 600)}").data["fair_cash"] >= -100


def test_at_a_table_that_never_trades_the_coach_speaks_of_no_deal(game):
    game.ok("/settings trading never")
    lines = [
        each["line"]
        for name in ("me", "car")
        for key in ("moves", "threats")
        for each in game.ok(f"/coach {name}").data[key]
    ]
    assert (bool(lines), [line for line in lines if line.startswith("/trade")]) == (True, [])
