"""Haggling, and closing a deal."""

import pytest

from tests.helpers import held


@pytest.mark.parametrize(
    ("question", "line", "expected"),
    [
        ("what should i pay sam for baltic", "gave him 200 for it", {"cash": 1300, "deeds": [3], "jail_cards": 1}),
        ("what should i charge sam for my jail card", "fine sold it him for 30", {"cash": 1530, "jail_cards": 0}),
    ],
)
def test_a_price_closes_the_deal_that_was_asked_about(table, question, line, expected):
    table.ok("/game sam has baltic; me has goojf")
    table.ok(question)
    table.press(table(line).buttons[0])
    assert {key: table.players()["me"][key] for key in expected} == expected


def test_nobody_is_told_to_pay_for_parting_with_a_jail_card(table):
    table.ok("/game sam has reds; me has goojf, baltic; jo has oriental")
    data = table.ok("what should i charge sam for my jail card").data
    assert max(data["fair_cash"], data["walk_away"] or 0) <= 0


def test_a_counter_keeps_the_side_of_the_deal_that_it_does_not_repeat(table):
    table.ok("/game me has st james; sam has reading, b&o")
    table.ok("what should i charge sam for st james")
    assert "Your St. James for Sam's Reading RR + B&O + $100" in table.ok("she says both railroads and 100, ok?").text


@pytest.mark.parametrize("line", ["no deal, 300 is too much", "he turned it down at 150", "sam paid me 200 for it"])
def test_a_figure_alone_closes_no_deal(table, line):
    table.ok("/game sam has baltic")
    table.ok("/trade sam gives me baltic for 100")
    assert "On these terms" not in table(line).headline


def test_she_is_whoever_the_haggling_is_with(table):
    table.ok("/game me kentucky; jo pacific")
    table.ok("what should i pay for pacific?")
    sides = table.ok("she wants kentucky plus 75, worth it?").data["transfers"]
    assert {(each["from"], *each["squares"], each["cash"]) for each in sides} == {("me", 21, 75), ("jo", 31, 0)}


def test_a_deed_that_is_kept_leaves_the_deal(table):
    table.ok("/game me water works; sam virginia")
    table.ok("/trade my water works + 200 for virginia")
    table.press(table("nah keeping water. done at 280 cash for virginia").buttons[0])
    assert (held(table, "deeds"), held(table, "cash")) == ([[14, 28], [], []], [1220, 1780, 1500])


def test_a_price_is_not_put_on_the_deal_of_two_others(table):
    table.ok("/game sam virginia; jo states")
    table.ok("/trade sam's virginia + 10 for jo's states")
    assert table("ok we shook on 60").headline.startswith("Which deal")
    table.ok("/trade 100 for sam's virginia")
    table.press(table("ok we shook on 60").buttons[0])
    assert held(table, "cash") == [1440, 1560, 1500]


def test_those_three_are_the_last_trades(table):
    table.ok("/game me vermont, elec, atlantic; sam park place")
    assert table("/trade those three plus 200 for park place").status == "error"
    table.ok("/trade vermont + elec + atlantic for park place")
    sides = table.ok("he wants those three plus 200 for park place, too much?").data["transfers"]
    assert {(each["from"], *each["squares"], each["cash"]) for each in sides} == {
        ("me", 8, 12, 26, 200),
        ("sam", 37, 0),
    }


def test_a_deal_that_is_done_is_offered_for_the_record(table):
    table.ok("/game me kentucky; sam st charles")
    if (reply := table("sam sells me st charles for my kentucky and he adds 200, agreed and done")).status != "ok":
        table.press(reply.buttons[0])
    assert (held(table, "deeds"), held(table, "cash")) == ([[11], [21], []], [1700, 1300, 1500])


@pytest.mark.parametrize(
    ("line", "cash"), [("I asked for $50 on top and she said ok", 1550), ("i offered her 50 as well, she agreed", 1450)]
)
def test_a_deal_is_changed_and_agreed_in_one_line(table, line, cash):
    table.ok("/game me kentucky; sam tennessee")
    table.ok("should i trade kentucky for tennessee")
    table.press(table(line).buttons[0])
    assert (held(table, "cash")[0], held(table, "deeds")[0]) == (cash, [18])


@pytest.mark.parametrize("line", ["done, no cash", "sam accepts, no money", "deal but without the cash"])
def test_a_deal_can_be_closed_without_its_cash(table, line):
    table.ok("/game me kentucky; sam tennessee")
    table.ok("/trade my kentucky + 100 for sam's tennessee")
    table.press(table(line).buttons[0])
    assert (held(table, "deeds"), held(table, "cash")) == ([[18], [21], []], [1500] * 3)


def test_an_onlooker_is_told_first_what_a_deal_does_to_them(table):
    table.ok("/game me light blues 3h; sam st james, new york; jo tennessee")
    reply = table.ok("sam is offering jo 100 for tennessee. bad for me?")
    assert reply.headline.startswith("It is bad for you.")


def test_a_player_with_no_cash_has_agreed_to_nothing(table):
    table.ok("/game me kentucky; sam tennessee")
    table.ok("/trade my kentucky + 100 for sam's tennessee")
    assert "On these terms" not in table("sam has no cash").text


def test_a_deal_is_closed_at_a_price_that_denies_the_old_one(table):
    table.ok("/game me kentucky; sam tennessee")
    table.ok("/trade my kentucky for sam's tennessee + 200")
    table.press(table("ok did it but he gave 250 not 200").buttons[0])
    assert (held(table, "deeds"), held(table, "cash")) == ([[18], [21], []], [1750, 1250, 1500])
