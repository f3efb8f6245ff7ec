"""The live table, as the terminal and typed lines meet it."""

import random

import pytest

from monopoly_advisor.analysis.play import Luck
from monopoly_advisor.bot.discord_ui.components import controls_of, make_view
from monopoly_advisor.bot.reply import Press, User
from tests.helpers import ME, Channel

ANN, BOB, CY = (User(name, name) for name in ("ann", "bob", "cy"))


@pytest.fixture(autouse=True)
def known_luck(monkeypatch):
    luck = Luck.shuffled("a")
    monkeypatch.setattr(Luck, "shuffled", lambda: luck)


def tap(say, button, user=ME):
    return say.press(button, user, tapped=button.press is Press.TAP)


def cash(reply):
    return [player["cash"] for player in reply.data["players"]]


def labelled(reply, start):
    return next(button for button in reply.choices if button.label.startswith(start))


def test_the_exact_lines(say):
    say.ok("/table new me sam jo")
    steps = [
        ("rolled 3 4", "card", [1500, 1500, 1500]),
        ("drew advance to illinois", "purchase", [1500, 1500, 1500]),
        ("buy", "roll", [1260, 1500, 1500]),
        ("rolled 7", "card", [1260, 1500, 1500]),
        ("drew go back 3", "roll", [1260, 1300, 1500]),
        ("rolled 1 1", "card", [1260, 1300, 1500]),
        ("drew collect 50", "roll", [1260, 1300, 1550]),
        ("rolled 4", "purchase", [1260, 1300, 1550]),
        ("pass", "auction", [1260, 1300, 1550]),
        ("sam won it for 120", "roll", [1260, 1180, 1550]),
    ]
    for line, waiting_for, amounts in steps:
        reply = say.ok(f"/game {line}")
        assert (reply.data["waiting_for"], cash(reply)) == (waiting_for, amounts), line
    assert say.ok("/table").data.keys() >= reply.data.keys()
    assert (say.ok("/table off").data["waiting_for"], cash(say.ok("/game sam rolled 2"))) == (None, amounts)


@pytest.mark.parametrize(
    ("line", "names", "bots", "throws"),
    [
        ("new me sam jo", "me sam jo", 0, False),
        ("new me, 3 bots", "me dog car hat", 3, True),
        ("New game: Me vs. two bots!", "me dog car", 2, True),
        ("3 bots", "me dog car hat", 3, True),
        ("new Big Mike, José and me, no board", "big mike josé me", 0, True),
        ("new me & dog + a bot, own dice", "me dog car", 1, False),
        ("new will may penn", "will may player penn", 0, False),
        ("new me, 3 easy bots, starting cash 2,000", "me dog car hat", 3, True),
        ("new me against the computer", "me dog", 1, True),
        ("start a game with me and sam, no auctions", "me sam", 0, False),
        ("new with sam and jo", "me sam jo", 0, False),
        ("new 4 players", "me dog car hat", 0, False),
        ("setup me sam jo", "me sam jo", 0, False),
        ("new me 900 reds; sam 400", "me sam", 0, False),
    ],
)
def test_ways_to_begin(say, line, names, bots, throws):
    data = say.ok(f"/table {line}").data
    assert " ".join(player["name"] for player in data["players"]) == names
    assert (len(data["bots"]), data["advisor_throws"], data["waiting_for"]) == (bots, throws, "roll")


@pytest.mark.parametrize(
    ("line", "cause"), [("new me sam sam", "twice"), ("new me, 8 bots", "at most 8"), ("new 4", "Name the players")]
)
def test_a_table_that_cannot_be(say, line, cause):
    assert cause in say(f"/table {line}").headline


@pytest.mark.parametrize("line", ["me paid sam 25", "i paid the rent", "sam got 25 from me", "me passed go"])
def test_a_payment_that_the_banker_made_is_not_made_again(say, line):
    say.ok("/table new me 500 at park place; sam 500 at go, mediterranean")
    say.ok("/game sam has reading; me to move")
    after = cash(say.ok("/game rolled 8"))
    reply = say.ok(f"/game {line}")
    assert (after, cash(reply), "already" in reply.headline) == ([675, 525], after, True)
    assert cash(say.press(labelled(reply, "Book it twice"))) != after


@pytest.mark.parametrize(
    ("line", "expected"),
    [("me collected 150", (1650, 7)), ("i went to jail", (1500, 40)), ("i paid sam 50", (1450, 7))],
)
def test_a_card_may_be_told_by_what_it_did(say, line, expected):
    say.ok("/table new me sam")
    say.ok("/game rolled 7")
    data = say.ok(f"/game {line}").data
    assert ((data["players"][0]["cash"], data["players"][0]["square"]), data["to_move"]) == (expected, "sam")


def test_a_debt_is_paid_by_the_plan_that_raise_gives(say):
    say.ok("/table new me 100 at free parking, oranges 3h, reading, baltic; sam 600 at go, reds 2h")
    owing = say.ok("/game rolled 4")
    plan = say.ok(labelled(owing, "Advice").line).data
    paid = tap(say, owing.choices[0])
    assert (owing.data["waiting_for"], plan["debt"], cash(paid)) == ("debt", 300, [plan["cash_after"], 900])


def test_chances_count_a_debt_that_is_open(say):
    say.ok("/table new me 100 at free parking; sam 600 at go, reds hotels; jo 900 at go, oranges 3h")
    say.ok("/game rolled 4")
    odds, shown = say.ok("/winodds").data["players"], say.ok("/table").data["chances"]
    assert (shown["me"], [each["name"] for each in odds]) == (0, ["sam", "jo"])
    assert all(abs(shown[each["name"]] - each["win"]) < 0.03 for each in odds)


def test_undoing_never_rerolls_even_after_a_restart(say, tmp_path, monkeypatch):
    monkeypatch.undo()
    say.ok("/table new me, 2 bots")
    first = [say.ok(say.ok("/table").choices[0].line).data["code"] for _ in range(6)]
    for _ in first:
        say.ok("/game undo")
    again = Channel(tmp_path / "data")
    assert [again.ok(again.ok("/table").choices[0].line).data["code"] for _ in first] == first
    again.close()


@pytest.mark.parametrize(
    ("user", "line", "cause"),
    [
        (BOB, "/game roll", "for Ann to do"),
        (CY, "/game roll", "no seat"),
        (ANN, "/game rolled 6 6", "advisor throws"),
        (ANN, "/game me cash 9000", "only play"),
        (ANN, "/game bob paid me 500", "only play"),
        (ANN, "/game bob mortgaged baltic", "for Bob to do"),
        (ANN, "/game i am bob", "keeps their seat"),
        (ANN, "/table skip", "nobody else"),
        (CY, "/table new me", "Only a player"),
        (CY, "/game end", "Only a player"),
        (CY, "/game undo anyway", "no seat"),
        (CY, "/settings round limit 1", "Only a player"),
        (BOB, "/table skip", "45 seconds"),
        (BOB, "/table bot ann", "45 seconds"),
    ],
)
def test_with_no_board_only_the_player_to_act_can_act(say, user, line, cause):
    say.ok("/game me 1500", ANN)
    say.ok("/game me 1500 baltic", BOB)
    say.ok("/table", ANN)
    before = say.ok("/table no board", ANN).data["code"]
    assert cause in say(line, user, may_manage=False).headline
    assert say.ok("/game").data["code"] == before


def test_one_who_has_left_is_skipped_or_replaced_and_can_come_back(say, monkeypatch):
    monkeypatch.setattr("monopoly_advisor.bot.commands.absence.PATIENCE", 0)
    say.ok("/table new me bob, no board", ANN)
    say.ok("/table join", BOB)
    assert say.ok("/table skip", BOB, may_manage=False).data["to_move"] == "bob"
    taken = say.ok("/table bot bob", ANN).data
    assert (taken["bots"], taken["players"][1]["square"] > 0, taken["waiting_on"]) == (["bob"], True, ["ann"])
    assert say.ok("/table join", BOB).data["bots"] == []


def test_a_trade_with_a_bot_is_an_offer_that_it_judges(say):
    say.ok("/table new me 900 kentucky, st james, new york; dog 600 tennessee, indiana, illinois; car 700 pinks")
    before = cash(say.ok("/table bot dog"))
    assert cash(say.ok("/game dog gave tennessee to me for 1")) == before
    say("/game refuse")
    assert cash(say.ok("/game me gives kentucky + 500 to dog, dog gives tennessee to me"))[0] == 400


def test_an_offer_lapses_when_its_goods_change_hands(say):
    say.ok("/table new me 900 baltic; sam 600; jo 700")
    assert say.ok("/game me offers me gives baltic to sam, sam gives 100 to me").data["waiting_for"] == "offer"
    reply = say.ok("/game me gave baltic to jo for 50")
    assert (reply.data["waiting_for"], "offer has lapsed" in reply.headline) == ("roll", True)


def test_practice_gives_a_hint_for_a_costly_move_alone(say):
    say.ok("/table new me 1200 at go, oranges; dog 600 at go, reds 1h")
    say.ok("/table bot dog")
    assert "build the oranges" in say.ok("/game rolled 10").whisper
    say.ok("/game undo")
    assert say.press(say.ok("/build").buttons[0]).whisper == ""


def test_bots_play_on_when_the_last_person_is_out(say):
    say.ok("/table new me 0 at free parking; dog 900 at go, reds hotels; car 500 at go, oranges 3h")
    say.ok("/table bot dog")
    say.ok("/table bot car")
    assert say.ok(say.ok("/game rolled 4").choices[0].line).data["winner"] in ("dog", "car")


@pytest.mark.parametrize("line", ["new me sam", "new me, 2 bots"])
def test_always_taking_the_first_choice_finishes_the_game(say, line):
    say.ok("/settings chances off")
    reply = say.ok(f"/table {line}")
    for _ in range(1000):
        if (reply := say.ok(reply.choices[0].line)).data["winner"]:
            return
    pytest.fail(reply.text)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ("jackpot on 100, starting cash 500", "me sam jo"),
        ("board uk classic, starting cash 400", "a, pass, buy, roll, will, bid, x2, the, no board"),
        ("first lap on, uneven building on, starting cash 700", "me, sam, 1 bot"),
    ],
)
def test_every_button_works_and_fits_discord(say, rules, players):
    say.ok(f"/settings {rules}, chances off")
    reply, luck = say.ok(f"/table new {players}"), random.Random(0)
    left_out = ("/table off", "/table stop", "/table bot", "/table join", "/table setup", "/trade", "/coach", "/deals")
    forms = ("/table cash", "/table fix", "/table bid", "/table price")
    for _ in range(250):
        controls = controls_of(reply.buttons)
        assert not controls or len(make_view(controls, list(map(str, range(len(controls))))).to_components()) <= 5
        assert all(len(control) <= 25 for control in controls)
        usable = [
            b
            for b in reply.choices
            if not b.line.startswith((*left_out, "/bid", "/raise", "/build")) and b.line not in forms
        ]
        button = luck.choice(usable[: luck.choice([1, 2, 16, None])])
        pressed = tap(say, button)
        assert pressed.status == "ok" or "A bid from" in pressed.headline, (button.line, pressed.headline)
        if (reply := pressed if pressed.status == "ok" else reply).data["winner"]:
            break


def test_a_table_that_is_closed_names_what_was_open_and_reopens_as_it_was(say):
    say.ok("/table new me 100 at free parking, baltic; dog 900 at go, reds 2h")
    say.ok("/table bot dog")
    say.ok("/table no board")
    say.ok("/game rolled 4")
    assert "You owe Dog $300" in say.ok("/table off").text
    say.ok("/game me to move")
    data = say.ok("/table").data
    assert (data["bots"], data["advisor_throws"]) == (["dog"], True)


def test_a_double_tap_never_bids_for_another_seat(say):
    say.ok("/table new me sam jo, no board")
    say.ok("/game rolled 3")
    no_bid = say.ok("/game pass").choices[0]
    for waiting_on in (["sam", "jo"], ["jo"]):
        table = tap(say, no_bid)
        assert (table.data["waiting_on"], "bid already" in tap(say, no_bid).headline) == (waiting_on, True)
        no_bid = table.choices[0]


def test_undoing_an_auction_clears_the_bids_that_it_gave_away(say):
    say.ok("/table new me 1500; bob 1500", ANN)
    say.ok("/table join", BOB)
    for line in ("rolled 3", "pass"):
        say.ok(f"/game {line}", ANN)
    say.ok("/table no board", ANN)
    say.ok("/table 137", ANN)
    assert cash(say.ok("/table bob bids 300", BOB)) == [1500, 1362]
    say.ok("/game undo", BOB)
    assert say.ok("/table").data["waiting_on"] == ["ann", "bob"]


def test_redo_brings_the_bots_moves_back(say):
    say.ok("/table new me, 2 bots")
    say.ok("/game dog cash 5; car cash 5")
    played = say.ok("/game rolled 4 6").data["code"]
    say.ok("/game undo")
    assert say.ok("/game redo").data["code"] == played


def test_a_bot_gives_nothing_away_and_only_the_one_named_is_skipped(say):
    say.ok("/table new me sam, 1 bot")
    assert cash(say.ok("/game me offers dog gives 5 to me")) == [1500] * 3
    assert say("/table skip sam").status == "error"


def test_with_no_board_nobody_deals_with_an_empty_seat(say):
    say.ok("/table new me bob zed, no board", ANN)
    say.ok("/table join", BOB)
    say.ok("/game zed gives 1500 to me", BOB)
    assert ("sits as Zed" in say("/game accept", BOB).headline, cash(say.ok("/game"))) == (True, [1500] * 3)


def test_a_debt_comes_first(say):
    say.ok("/table new me 60 at free parking, oranges 1h, reading; sam 500 at go, reds 2h; jo 900 at go, boardwalk")
    shown = say.ok("/game rolled 3").live_table.data["chances"]["me"]
    for line in ("/build", "/deals"):
        assert [button.line for button in say(line).buttons] == ["/raise"]
    verdict = say.ok("/trade my reading for jo's 600").data
    assert (verdict["verdict"], abs(verdict["players"][0]["now"] - shown) < 0.02) == ("take", True)
    say.ok("/game me mortgaged reading")
    assert say("/game me +1 house on oranges").data["rule"] == "debt"
    say.ok("/game me sold 3 houses on oranges")
    assert say("/game me gives oranges + 300 to jo").data["rule"] == "debt"


def test_a_token_that_is_corrected_settles_its_new_square(say):
    say.ok("/table new me sam")
    say.ok("/game rolled 6")
    say.ok("/game me at vermont")
    assert say.ok("/game buy").data["players"][0]["deeds"] == [8]


def test_buying_mortgages_the_deeds_own_set_last(say):
    say.ok("/table new me 100 at st james, st james, tennessee, reading; sam 500")
    assert labelled(say.ok("/game rolled 3"), "Mortgage").label == "Mortgage Reading RR, and buy"


@pytest.mark.parametrize(
    ("before", "line", "told"),
    [
        ("rolled 3 4", "i drew advance to nearest railroad", "paid Sam $50"),
        ("rolled 3 4", "go to jail", "went to jail"),
        ("rolled 3 4", "advance to go", "collected $200"),
        ("rolled 3 4", "Drew go back 3 spaces", "Income Tax"),
        ("rolled 3 4", "I drew general repairs", "Repairs"),
        ("rolled 3 4", "get out of jail free!", "Get Out of Jail Free"),
        ("rolled 3 4", "go to st charles", "moved to St. Charles"),
        ("rolled 3 4", "chance: advance to go", "collected $200"),
        ("rolled 3 4", "card says bank pays dividend 50", "collected $50"),
        ("rolled 3 4", "card says pay each player 50", "paid Sam $50"),
        ("rolled 3 4", "Go to jail. Do not pass go, do not collect 200", "went to jail"),
        ("me in jail", "pays the 50", "left jail"),
        ("rolled 1 2", "yep buying", "bought Baltic"),
        ("rolled 1 2", "not buying", "passed"),
        ("rolled 1 2", "nah auction it", "passed"),
        ("rolled 1 2; pass", "sam for 40", "Sam bought Baltic Avenue for $40"),
        ("rolled 1 2; pass", "sold to me 160 bucks", "You bought Baltic Avenue for $160"),
        ("rolled 1 2; pass", "goes to sam @ 230", "Sam bought Baltic Avenue for $230"),
        ("rolled 3 4", "go to jail card", "went to jail"),
        ("rolled 3 4", "ride the reading", "Reading"),
        ("rolled 1 2", "no thx", "passed"),
        ("rolled 1 2", "ya buy", "bought Baltic"),
        ("rolled 4 6", "right 4 for sam", "Sam rolled 4"),
        ("rolled 3 4", "speeding fine", "paid the bank $15"),
        ("rolled 1 1", "card says won second prize in a beauty contest lol", "collected $10"),
        ("rolled 3 4", "chairman of the board pay everyone 50", "paid Sam $50"),
        ("rolled 3 4", "bank pays 50", "collected $50"),
        ("sam has 2 goojf; rolled 3 4", "i paid 15", "paid the bank $15"),
        ("rolled 4 6", "sam threw 3 2", "Sam rolled 5"),
        ("rolled 1 2", "buy it", "bought Baltic"),
        ("rolled 1 2", "i don't want it", "passed"),
        ("rolled 1 2", "auction", "passed"),
        ("rolled 4 6", "sam 5 and 3", "Sam rolled 8"),
        ("rolled 4 6", "sam rolled a 12", "double 6"),
        ("me offers me gives 100 to sam, sam gives penn rr to me", "sam accepts", "Sam gave you Penn RR"),
        ("me offers me gives 100 to sam, sam gives penn rr to me", "no deal", "Sam refused"),
        ("me 10 at park place; me rolled 1 1", "i'm broke", "went bankrupt to Sam"),
    ],
)
def test_the_tables_question_can_be_answered_in_words(say, before, line, told):
    say.ok("/table new me 1500 at go; sam 1500 at go, penn rr, dark blues 1h")
    for each in before.split("; "):
        say.ok(f"/game {each}")
    assert told in say.ok(line).headline
