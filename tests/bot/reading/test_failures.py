"""Each line that the first release got wrong now does what it should."""

import json

import pytest

from monopoly_advisor.analysis.board import IN_JAIL
from monopoly_advisor.bot.charts import render
from tests import DATA
from tests.board import ILLINOIS, INDIANA, KENTUCKY, NEW_YORK, READING, ST_JAMES, STATES, TENNESSEE

FAILURES = [json.loads(line) for line in (DATA / "failures.jsonl").read_text(encoding="utf-8").splitlines()]


def changes(pot=None, tap=False, **players):
    """Exactly these fields change. A set is the deeds gained."""

    def check(say, reply, before):
        if tap:
            assert (reply.status, say.players()) == ("ambiguous", before)
            reply = say.press(reply.buttons[0])
        wanted = {name: player | players.get(name, {}) for name, player in before.items() if players.get(name) != "out"}
        for name, player in wanted.items():
            if isinstance(player["deeds"], set):
                player["deeds"] = sorted(player["deeds"] | set(before[name]["deeds"]))
        assert (reply.status, without_worth(say.players())) == ("ok", without_worth(wanted))
        assert pot in (None, reply.data["pot"])

    return check


def without_worth(players):
    return {
        name: {key: value for key, value in player.items() if key != "net_worth"} for name, player in players.items()
    }


def nothing(saying=""):
    def check(say, reply, before):
        assert (say.players(), list(reply.buttons), saying in reply.headline) == (before, [], True)

    return check


def seats(*names, **cash):
    def check(say, reply, before):
        players = say.players()
        assert (reply.status, tuple(players), say.ok("/settings").data["edition"]) == ("ok", names, "us")
        assert all(players[name]["cash"] == amount for name, amount in cash.items())
        assert all(name in reply.text.lower() and name in render(reply.chart).alt for name in names if name != "me")

    return check


def answers(command, test=lambda reply: True):
    def check(say, reply, before):
        assert (reply.status, reply.command, say.players()) == ("ok", command, before)
        assert test(reply), reply.text

    return check


def trades(mine, theirs, cash=0):
    def test(reply):
        sides = {each["from"]: (set(each["squares"]), each["cash"]) for each in reply.data["transfers"]}
        return sides == {"me": (mine, max(cash, 0)), "dog": (theirs, max(-cash, 0))}

    return answers("trade", test)


def rule(topic):
    return answers("rule", lambda reply: reply.data["topic"] == topic)


def asks_for_the_creditor(say, reply, before):
    assert (reply.status, [button.label for button in reply.buttons]) == ("ambiguous", ["The bank", "Me", "Dog"])
    changes(tap=True, hat="out", dog={"cash": 700, "deeds": {READING}})(say, reply, before)


def loses_no_line(say, reply, before):
    assert "flibbered" in reply.text
    changes(tap=True, sam={"cash": 780, "deeds": {KENTUCKY}}, me={"cash": 860, "deeds": {STATES}})(say, reply, before)


def figures(reply, name="me"):
    return next(player for player in reply.data["players"] if player["name"] == name)


def counters(say, reply, before):
    odds, no_cash = say.ok("/winodds"), say.ok("/trade my kentucky for dog's tennessee")
    assert (reply.data["verdict"], figures(reply)["now"]) == ("counter", figures(odds)["win"])
    found = [figures(reply)["now"], figures(reply)["after"], figures(no_cash)["after"]]
    assert (found, reply.headline.startswith("Counter: offer $")) == (
        pytest.approx([0.16, 0.07, 0.28], abs=0.015),
        True,
    )


def caps(about):
    return answers("bid", lambda reply: reply.data["max_bid"] == pytest.approx(about, rel=0.15))


def finds_the_same_deal(say, reply, before):
    say.ok("/game me 777")
    one, other = (each.data["deals"][0]["transfers"] for each in (reply, say.ok("/deals")))
    assert [each["squares"] for each in one] == [each["squares"] for each in other]
    assert all(abs(a["cash"] - b["cash"]) <= 20 for a, b in zip(one, other, strict=True))
    # The deal that was missed is one to take, and the one that is found is at least as good for both sides.
    missed = say.ok("/trade my reading + penn rr + 120 for oriental + marvin gardens").data
    found = {player["name"]: player["after"] for player in reply.data["deals"][0]["players"]}
    assert missed["verdict"] == "take"
    assert all(
        found[each["name"]] > each["after"] - 0.01 for each in missed["players"] if each["name"] in ("me", "pia")
    )


def agrees_with_itself(say, reply, before):
    data, me = reply.data, figures(reply)
    assert (data["verdict"] == "take") == (me["after"] > max(me["now"], me["before"]))
    assert ("changes little" in reply.headline, abs(me["after"] - me["now"]) < me["margin"]) == (True, True)
    assert (data["opening"], data["both_gain"], data["walk_away"]) == (None, None, None)


def counts_the_landings(say, reply, before):
    without = say.ok("/trade my kentucky for dog's tennessee")
    assert figures(reply)["after"] > figures(without)["after"] + 0.02
    assert reply.data["agreements_worth"][0] == pytest.approx(
        reply.data["fair_cash"] - without.data["fair_cash"], abs=60
    )


ONE_HOUSE_SOLD = {"cash": 1050, "levels": {"16": 2, "18": 3, "19": 3}}
CHECKS = {
    "/game i rolled 3 and 4": changes(me={"square": 7}),
    "/game sam rolled double 4": changes(sam={"square": 8}),
    "/game i rolled 8, 6 to sam": changes(me={"square": 8, "cash": 994}, sam={"cash": 1006}),
    "/game sam -1 house oranges": changes(sam=ONE_HOUSE_SOLD),
    "/game sam knocked a house off new york": changes(sam={"cash": 1050, "levels": {"16": 3, "18": 3, "19": 2}}),
    "/game i didnt buy kentucky": nothing(),
    "sam is going to buy kentucky": nothing(),
    "hat is going bankrupt": nothing(),
    "/game hat went bust, dog bought reading": asks_for_the_creditor,
    "/game dog paid me 200 and hat 100": changes(dog={"cash": 600}, me={"cash": 1100}, hat={"cash": 400}),
    "/game dog rolled 7, paid 550": changes(dog={"square": TENNESSEE, "cash": 350}, me={"cash": 1450}),
    "/game hat mortgaged boardwalk for 200": changes(hat={"cash": 500, "mortgaged": [39]}),
    "/game hat went bust to me": nothing("no game"),
    "/game dog sold baltic to car for 100": nothing("no game"),
    "/game sam bought kentucky for -50": nothing("less than nothing"),
    "/game i paid tax": changes(me={"cash": 800}),
    "/game i paid bail": changes(me={"cash": 950, "square": 10, "jail_turn": 0}),
    "/game me still in jail": changes(me={"jail_turn": 2}),
    "/game me rolled 3": changes(me={"cash": 1400, "square": 0}),
    "/game me landed on income tax, paid 200": changes(pot=200, me={"cash": 800, "square": 4}),
    "/game sam takes the pot": changes(sam={"cash": 1500}),
    "Sam picked up a $200 salary for passing GO.": changes(sam={"cash": 1200}),
    "/game Sam got sent straight off to jail.": changes(sam={"square": IN_JAIL, "jail_turn": 1}),
    "/game Sam paid a $21 tax": changes(sam={"cash": 979}),
    "/game ugh sam finally coughed up the 30 he owed me": changes(sam={"cash": 970}, me={"cash": 1030}),
    "/game sam bought kentucky\nsam flibbered 3 wugs\ni bought states": loses_no_line,
    "/game new me sam pia jake": seats("me", "sam", "pia", "jake"),
    "/game A 900 baltic; B 900 reading": seats("a", "b", a=900, b=900),
    "/game new me 15M boardwalk; dog 12M park place": nothing("not in millions"),
    "/game london 500 oranges; dog 600": seats("london", "dog", london=500),
    "/game cat paid de andre 5": changes(cat={"cash": 395}, **{"de andre": {"cash": 505}}),
    "/game प्रिया: 500 baltic; 太郎: 400 reds": seats("प्रिया", "太郎"),
    "swap kentucky for tennessee so i get orange": trades({KENTUCKY}, {TENNESSEE}),
    "should we swap st james and indiana?": trades({ST_JAMES}, {INDIANA}),
    "is illinois worth new york plus $200?": trades({NEW_YORK}, {ILLINOIS}, 200),
    "what if he adds 100": trades({KENTUCKY}, {TENNESSEE}, -100),
    "I have pinks and $1200, dog has greens and $200. Who wins?": answers(
        "winodds", lambda reply: "me $1,200" in reply.text and reply.data["players"][0]["win"] > 0.6
    ),
    "I own Illinois, Sam has Indiana, and I land on Kentucky. Should I buy it?": answers(
        "bid", lambda reply: (reply.data["index"], reply.data["rival"]) == (KENTUCKY, "sam")
    ),
    "/build keep 200": answers("build", lambda reply: 200 <= reply.data["cash_after"] < 900),
    "should i build 3 houses or 4?": answers("build", lambda reply: "do not reach 4 houses" in reply.text),
    "should i mortgage my railroads to build houses?": answers("build"),
    "should i pay to get out?": answers("jail"),
    "/next stay in jail": answers("next", lambda reply: reply.data["squares"][IN_JAIL]["probability"] < 0.05),
    "how much would 3 houses on each orange cost me?": answers(
        "houses", lambda reply: reply.headline.startswith("$900")
    ),
    "what is my net worth?": answers("game", lambda reply: "$1,500" in reply.headline),
    "are the greens a bad buy?": answers("bestset", lambda reply: reply.data["focus"] == ["green"]),
    "how many rolls until a house pays for itself?": answers(
        "houses", lambda reply: "pays for itself in" in reply.text
    ),
    "what if i can't pay the 10% on mortgaged deeds?": rule("unpaid_interest"),
    "is it legal to trade no rent on my oranges?": rule("immunity"),
    "can i pay rent with property instead?": rule("deeds_for_rent"),
    "/rule what if nobody bids": rule("no_bids"),
    "/trade my kentucky + $450 for dog's tennessee": counters,
    "/bid kentucky | me 1500 illinois; sam 1500 indiana": caps(500),
    "/bid baltic | me 1500; sam 1500; pia 1500; jake 1500": caps(250),
    "/deals": finds_the_same_deal,
    "/trade sam offers me 100 for atlantic": agrees_with_itself,
    "why am i only 2%?": answers("coach", lambda reply: "You have no set" in reply.text and "“2”" not in reply.text),
    "/trade my kentucky for dog's tennessee and 3 free landings on the reds": counts_the_landings,
    "who wins if we stop in 5 rounds?": answers("winodds", lambda reply: reply.data["median_turns"] == 15),
}


@pytest.mark.parametrize("failure", FAILURES, ids=[each["line"][:40] for each in FAILURES])
def test_it_does_what_it_should(say, failure):
    for line in failure["setup"]:
        say.ok(line)
    before = say.players()
    CHECKS[failure["line"]](say, say(failure["line"]), before)
