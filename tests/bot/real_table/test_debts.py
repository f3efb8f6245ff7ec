"""Rent, debts and giving up."""

import pytest

from tests.helpers import held, settled


def test_a_rent_is_told_of_loosely_and_then_again(table):
    table.ok("me 6 oriental bought it")
    table.ok("sam rolled 6 lands on mine, paid me")
    table.ok("he paid me the 6")
    assert held(table, "cash") == [1406, 1494, 1500]


@pytest.mark.parametrize(
    "lines", [["i gave sam baltic instead of the rent"], ["should i give sam baltic instead of the rent", "deal"]]
)
def test_a_deed_settles_a_debt_and_is_no_giveaway(in_debt, lines):
    in_debt.press([in_debt(line) for line in lines][-1].buttons[0])
    assert (held(in_debt, "cash"), 3 in held(in_debt, "deeds")[1]) == ([147, 1500, 1500], True)
    assert "Worst decision" in in_debt.ok("/review sam mistakes").headline
    story = in_debt.ok("/review").data["story"][0]
    assert (in_debt.ok("/game").data["waiting_for"], story["own_decisions"] > 0.05) == ("roll", True)


def test_a_deed_in_place_of_rent_that_was_paid_brings_it_back(table):
    table.ok("/game me has baltic; sam has oriental")
    table.ok("me 6")
    table.press(table("gave sam baltic instead of the rent").buttons[0])
    assert (held(table, "cash"), held(table, "deeds")[1]) == ([1500] * 3, [3, 6])


def test_whether_a_debt_can_be_paid_is_said_first(in_debt):
    assert "covers the $600 owed" in in_debt.ok("am i done?").headline


def test_a_player_who_could_pay_gives_up_and_the_table_plays_again(in_debt):
    assert in_debt("/game me went bust").status == "error"
    in_debt.press(in_debt("i give up").buttons[0])
    assert (list(in_debt.players()), 21 in held(in_debt, "deeds")[0]) == (["sam", "jo"], True)
    assert in_debt.press(in_debt("jo concedes").buttons[0]).data["winner"] == "sam"
    assert [each["games"] for each in in_debt.ok("/standings").data["players"]] == [1, 1, 1]
    assert "game is over" in in_debt("jo rolled 5").headline
    assert "1st Sam, 2nd Jo, 3rd you" in in_debt.ok("who came second").headline
    assert in_debt("rematch").buttons[0].line == "/table again"
    in_debt.ok("Play again")
    assert held(in_debt, "cash") == [1500] * 3


@pytest.mark.parametrize(
    "line",
    [
        "should i sell baltic to sam for 100 if he wont waive the rent",
        "should i give sam baltic if he lets me off 200",
        "what should i charge sam for baltic",
    ],
)
def test_no_debt_is_waived_unless_all_of_it_is_said_to_be(in_debt, line):
    assert "in place of the $600" not in in_debt(line).text


def test_rent_goes_back_only_once(table):
    table.ok("/game me has baltic; sam has oriental")
    table.ok("me 6")
    table.press(table("sam lets me off").buttons[0])
    assert table("gave sam baltic instead of the rent").status == "error"
    assert "No rent" in table.ok("who paid the most rent").headline


def test_giving_up_is_recorded_after_a_question_about_a_trade(table):
    table.ok("/game sam has baltic")
    table.ok("/trade sam gives me baltic for 100")
    table.press(table("sam gives up").buttons[0])
    assert list(table.players()) == ["me", "jo"]


def test_giving_up_at_the_end_of_a_turn_is_offered(table):
    reply = table("me 10, and then sam throws in the towel, it's nearly midnight. jo wins!")
    assert "Sam gave up" in reply.text


def test_a_misquoted_rent_is_not_paid_on_top(table):
    table.ok("/game sam has light blues")
    table.press(table("i rolled 6 onto oriental and gave sam 6").buttons[0])
    assert held(table, "cash") == [1488, 1512, 1500]


def test_a_debtor_can_pay_their_own_way(table):
    table.ok("/game me 50, states, illinois; sam light blues 2h")
    table.ok("me 6")
    table.ok("/raise")
    table.press(next(each for each in table("/raise illinois").buttons if each.label == "Mortgage Illinois and pay"))
    assert (held(table, "cash"), held(table, "mortgaged")[0]) == ([80, 1590, 1500], [24])


def test_deeds_for_the_creditor_are_in_place_of_the_debt(in_debt):
    assert "in place of" in in_debt.ok("could i just give sam baltic instead?").text


def test_the_cash_in_hand_is_not_the_debt(in_debt):
    assert in_debt.ok("I have only $147. What is the least painful way to find the rest?").data["debt"] == 600
    assert "not the open debt" in in_debt.ok("/raise 200").text


def test_an_amount_in_the_notation_is_the_debt(in_debt):
    assert in_debt.ok("/raise 147").data["debt"] == 147


def test_what_a_debtor_will_do_is_offered(table):
    table.ok("/game me 50, states; sam light blues 2h")
    table.ok("me 6")
    table.press(table("I'll mortgage states and pay him").buttons[0])
    assert held(table, "cash") == [30, 1590, 1500]


def test_another_players_debt_is_not_paid_from_my_cash(table):
    table.ok("/game sam $2, baltic; jo connecticut; sam to move")
    table.ok("sam 9")
    assert table.ok("Sam's only got two dollars what does he do").data["debt"] == 8


def test_houses_that_a_debtor_asks_for_are_not_sold(table):
    table.ok("/game me $10, pinks 2/2/3; sam baltic, oriental, vermont, connecticut")
    table.ok("me 6")
    table("Give me two more houses so the pinks all have three")
    assert held(table, "levels")[0] == {"11": 2, "13": 2, "14": 3}


def test_a_deed_can_make_up_what_is_missing_from_a_rent(in_debt):
    reply = in_debt.ok("should i give sam baltic instead of the missing 453?")
    assert "Baltic and $147 from you, in place of the $600" in reply.text
    in_debt.press(reply.buttons[0])
    assert held(in_debt, "cash") == [0, 1647, 1500]


@pytest.mark.parametrize("line", ["no rent was due, it was still mine. give me the 30 back", "refund that rent"])
def test_a_rent_that_was_not_due_goes_back(table, line):
    table.ok("/game sam light blues 1h")
    table.ok("i rolled 6")
    table.press(table(line).buttons[0])
    assert held(table, "cash") == [1500] * 3


@pytest.fixture
def short(table):
    table.ok("/game me 96, reds 2h, reading, b&o; sam light blues 3h")
    table.ok("/game me rolled 2 4")
    return table


def actions(reply):
    return {step["action"] for step in reply.data["steps"]}


@pytest.mark.parametrize(
    "line", ["how do I pay this without losing houses?", "can I just mortgage my railroads?", "/raise mortgages only"]
)
def test_a_debtor_can_ask_to_keep_their_houses(short, line):
    reply = short.ok(line)
    assert (actions(reply), reply.data["cash_after"]) == ({"mortgage"}, 96 + 200 - 270)
    short.press(reply.buttons[0])
    assert held(short, "levels")[0] == {"21": 2, "23": 2, "24": 2}


def test_houses_that_cannot_be_kept_are_said_to_go(in_debt):
    reply = in_debt.ok("how do i pay without selling houses")
    assert reply.headline.startswith("It cannot be done that way") and "sell" in actions(reply)


def test_a_rent_that_is_only_supposed_has_no_button_to_pay_it(table):
    table.ok("/game me 147, reds 2h; sam light blues hotels")
    reply = table.ok("if i land on vermont can i cover it?")
    assert (reply.data["debt"], [each.label for each in reply.buttons]) == (550, ["Details"])


def test_a_price_that_cannot_be_paid_can_be_changed(in_debt):
    in_debt.ok("/game jo 200; me baltic mortgaged")
    refused = in_debt("should i sell jo baltic for 200?")
    assert (refused.status, refused.buttons[0].label) == ("error", "Judge it at $197")
    assert "$3 in interest" in refused.text
    assert sum(each["cash"] for each in in_debt.ok("what about 150?").data["transfers"]) == 150


def test_a_supposed_landing_is_not_the_open_debt(short):
    short.ok("/game jo oranges hotels")
    assert short.ok("if i land on new york can i cover it").data["debt"] == 1000


def test_a_wish_to_keep_houses_keeps_the_debt_that_was_asked_about(table):
    table.ok("/game me 96, reds 2h, reading, b&o")
    table.ok("/raise 250")
    reply = table.ok("can i keep my houses")
    assert (reply.data["debt"], actions(reply)) == (250, {"mortgage"})


@pytest.mark.parametrize(
    ("words", "spared"),
    [("without mortgaging reading", {5}), ("and keep my railroads", {5, 25}), ("without mortgaging", {5, 25})],
)
def test_a_debtor_can_ask_to_keep_some_deeds(short, words, spared):
    reply = short.ok(f"how do i pay {words}")
    assert reply.data["steps"] and not spared & {step["square"] for step in reply.data["steps"]}


def test_with_no_mortgages_only_houses_are_sold(short):
    short.ok("/game me pinks 1h")
    assert actions(short.ok("how do i pay with no mortgages?")) == {"sell"}


@pytest.mark.parametrize(
    "line",
    [
        "/game me gives baltic to sam for 200",
        "i gave sam baltic instead of 200 of the rent",
        "sam takes baltic and knocks 200 off what i owe",
    ],
)
def test_a_deed_can_come_off_a_debt_when_the_creditor_has_no_cash(in_debt, line):
    in_debt.ok("/game sam 10")
    reply = settled(in_debt, line)
    assert "took $200 off the debt" in reply.text and "You owe Sam $400" in reply.text
    assert (held(in_debt, "cash")[:2], 3 in held(in_debt, "deeds")[1]) == ([147, 10], True)


@pytest.mark.parametrize("words", ["mortgage reading but keep baltic", "without mortgaging the reds"])
def test_a_wish_rules_out_no_more_than_it_says(short, words):
    short.ok("/game me baltic")
    reply = short.ok(f"how do i pay, {words}")
    assert "cannot be done" not in reply.headline and {"action": "mortgage", "square": 5} in reply.data["steps"]


def test_cash_that_goes_with_a_deed_counts_against_the_debt(in_debt):
    in_debt.ok("/game sam 10")
    reply = in_debt.press(in_debt("i gave sam baltic and 50 instead of 200 of the rent").buttons[0])
    assert "You owe Sam $450, with $147 in hand" in reply.text
