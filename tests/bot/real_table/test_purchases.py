"""Purchases and auctions."""

import pytest

from tests.helpers import held


@pytest.mark.parametrize(
    ("line", "cash"),
    [
        ("i bid 150, sam went 200 and got it", [1500, 1300, 1500]),
        ("sam bids 100", [1500] * 3),
        ("jo only has 80", [1500] * 3),
        ("sam didnt get it for 100", [1500] * 3),
        ("sam outbid jo at 200, no wait", [1500] * 3),
    ],
)
def test_only_an_auction_that_is_over_is_recorded(table, line, cash):
    table.ok("/game me rolled 1 2; pass")
    table(line)
    assert held(table, "cash") == cash


@pytest.mark.parametrize(
    "line",
    [
        "i rolled 9 connecticut, buying it to block jo",
        "then 5 and 4, connecticut, buying that too",
        "me 9, connecticut, buys it",
    ],
)
def test_whoever_landed_is_the_buyer(table, line):
    if (reply := table(line)).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "deeds") == [[9], [], []]


def test_an_auction_goes_to_the_last_bidder_and_never_to_a_guess(table):
    table.ok("/game me rolled 1 2; pass")
    assert [each.label for each in table("sold to the old man for 60").buttons] == ["Me", "Sam", "Jo"]
    if (reply := table("i bid 15, jo said 18, sam dropped out, i got it for 20")).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "cash") == [1480, 1500, 1500]


def test_getting_out_of_jail_is_not_dropping_out_of_a_sale(table):
    table.ok("/game me in jail")
    assert "Nobody bid" not in table("me rolls 1 1 and shes out! electric company, buys it").text


def test_declining_is_never_offered_as_buying(table):
    assert "bought" not in table("I threw a one and a five to Oriental but declined to buy it.").text


def test_the_winner_can_be_named_after_the_last_to_drop_out(table):
    table.ok("/game me rolled 1 2; pass")
    if (reply := table("I bid 90, Sam went 110, I dropped out. Sam gets it")).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "cash") == [1500, 1390, 1500]


def test_taking_a_deed_is_buying_it(table):
    assert "bought it" in table("i roll a six and take oriental").text
    table.ok("/table new sam me")
    assert "bought it" in table("sam rolls a six and takes oriental").text


def test_a_bid_of_everything_is_the_cash_in_hand(table):
    table.ok("/game jo 130; me rolled 3 5; pass")
    table.press(table("jo bid everything she has and won").buttons[0])
    assert (held(table, "cash")[2], held(table, "deeds")[2]) == (0, [8])


@pytest.mark.parametrize("line", ["i want it but im short, what should I mortgage?", "/raise", "/bid"])
def test_advice_to_buy_names_the_mortgage_that_it_takes(table, line):
    table.ok("/game me 90, reading, oriental, vermont")
    table.ok("/game me rolled 4 5")
    reply = table.ok(line)
    assert "mortgaging Reading" in reply.text
    table.press(reply.buttons[0])
    assert (held(table, "cash")[0], held(table, "deeds")[0]) == (90 + 100 - 120, [5, 6, 8, 9])


def test_only_the_highest_bid_is_offered(table):
    table.ok("me 6")
    reply = table("sam bid 250 and jo bid 310, she won")
    assert len(reply.buttons) == 1
    table.press(reply.buttons[0])
    assert held(table, "cash") == [1500, 1500, 1190]


def test_a_purchase_takes_no_needless_mortgage(table):
    table.ok("/game me 50, reading, electric, baltic")
    reply = table.ok("me 6")
    table.press(next(each for each in reply.choices if each.label.endswith("and buy")))
    assert len(held(table, "mortgaged")[0]) == 1
