"""Rolls, and whole turns told in one breath."""

import pytest

from tests.helpers import held, settled


@pytest.mark.parametrize(
    ("line", "cash"),
    [
        ("me 6 mediterranean sure why not, got my 200", [1640, 1500, 1500]),
        ("me 6, nobody wants it, no bids", [1700, 1500, 1500]),
        ("me 6, pass, jo gets it for 20", [1700, 1500, 1480]),
        ("me 6 mediterranean, mine", [1640, 1500, 1500]),
    ],
)
def test_a_whole_turn_in_one_line(table, line, cash):
    table.ok("/game me at short line")
    assert (table.ok(line).data["to_move"], held(table, "cash")) == ("sam", cash)


@pytest.mark.parametrize(("way", "square", "cash"), [(0, 31, 1500), (1, 6, 1494)])
def test_where_the_dice_and_the_square_disagree_rent_is_paid_only_on_the_one_chosen(table, way, square, cash):
    table.ok("/game sam has oriental")
    table.press(table("me 6 pacific").buttons[way])
    assert (held(table, "square")[0], held(table, "cash")[0]) == (square, cash)


@pytest.mark.parametrize(
    ("setup", "line", "squares", "cash"),
    [
        ("me at electric", "me 5 5 chance get out of jail free, then 8 jail", [40, 0, 0], [1500] * 3),
        ("me at ventnor", "3 3 chest inherits 100, then 5 lux tax", [38, 0, 0], [1500] * 3),
        ("me has vermont", "44 vermont then 2 just visiting", [10, 0, 0], [1500] * 3),
        (
            "jo has light blues 1h",
            "me 8 vermont 1 house, sam 10, jo 5 reading, buys it",
            [8, 10, 5],
            [1470, 1500, 1330],
        ),
        ("me in jail", "3 4 no luck", [40, 0, 0], [1500] * 3),
    ],
)
def test_no_roll_of_a_line_is_lost(table, setup, line, squares, cash):
    table.ok(f"/game {setup}")
    table.ok(line)
    assert (held(table, "square"), held(table, "cash")) == (squares, cash)


@pytest.mark.parametrize(
    "line", ["me 6 oriental, sam 5 reading", "me 7 chance, dividend, then 9", "me 10, sam 4 pacific"]
)
def test_a_line_of_rolls_that_cannot_be_followed_changes_no_cash_and_no_deed(table, line):
    reply = table(line)
    assert (reply.status != "ok", "has $" in reply.text, held(table, "square")) == (True, False, [0, 0, 0])


def test_the_dice_are_numbered_by_their_totals(table):
    labels = [each.label for each in table.ok("/table").choices]
    assert labels[1:12] == ["1+1", *map(str, range(3, 12)), "6+6"]


def test_a_card_that_is_bought_and_used_in_one_line_is_used(table):
    table.ok("/game me in jail; sam has goojf")
    settled(table, "I've bought sam's get out of jail card off him for 30 and I'm using it now")
    assert (held(table, "square")[0], held(table, "jail_cards")) == (10, [0, 0, 0])


@pytest.mark.parametrize(
    ("answer", "square"), [("yes :(", 10), ("it has", 10), ("yep, more's the pity", 10), ("yes, but wait", 0)]
)
def test_a_question_is_answered_with_feeling(table, answer, square):
    table("maybe i rolled 10")
    table(answer)
    assert held(table, "square")[0] == square


def test_a_yes_can_go_on_to_the_next_roll(table):
    assert table("maybe i rolled 10").status == "ambiguous"
    assert "never confirmed" not in table.ok("yes, and then sam rolled 2 3").text
    assert held(table, "square") == [10, 5, 0]


def test_a_roll_is_recorded_and_its_question_gets_a_button(table):
    reply = table.ok("i rolled 6, should i buy it?")
    assert (held(table, "square"), held(table, "deeds")[0]) == ([6, 0, 0], [])
    assert "Oriental" in table.press(reply.buttons[-1]).headline
    assert table("i rolled 6, should i buy it?").status != "error"


@pytest.mark.parametrize(
    "line",
    [
        "if i roll 6, should i buy it?",
        "i roll 6, do i land on oriental?",
        "7, what do i hit?",
        "i rolled 6, or was it 8?",
        "i rolled 6, should i buy it? no wait 8",
        "6 lands on oriental, right?",
        "at 8",
        "where sam rolled 7",
    ],
)
def test_a_roll_that_is_only_supposed_is_not_recorded(table, line):
    table(line)
    assert held(table, "square") == [0, 0, 0]


def test_squares_can_follow_all_of_a_turns_rolls(table):
    table.ok("/game me elec, pinks, reds")
    table.ok("me double 6, double 1, then 3 6. elec, virginia, indiana")
    assert held(table, "square") == [23, 0, 0]


def test_two_dice_are_never_two_rolls(table):
    table.ok("/game me at short line; sam park place (m)")
    asked = table("I threw a two and a four, passed Go, and bought Mediterranean to start the browns.")
    assert ("rolled 6 to Mediterranean" in asked.text, "double" in asked.text) == (True, False)


@pytest.mark.parametrize("line", ["me 10; sam 10", "me 10 jail\nsam 10 lands right on jail"])
def test_in_chat_a_semicolon_parts_two_rolls(table, line):
    table.ok(line)
    assert (held(table, "square"), held(table, "cash")) == ([10, 10, 0], [1500] * 3)


@pytest.mark.parametrize("line", ["me ten only visiting", "/game me 10 only visiting", "/game me 4 6 visiting"])
def test_a_roll_is_not_taken_for_cash_and_deeds(table, line):
    table.ok("/game me reds")
    table.ok(line)
    assert (held(table, "square")[0], held(table, "cash")[0], held(table, "deeds")[0]) == (10, 1500, [21, 23, 24])


@pytest.mark.parametrize("line", ["me now six onto oriental should I buy it", "six for me oriental is it worth buying"])
def test_a_question_needs_no_mark_to_buy_nothing(table, line):
    table.ok(line)
    assert (held(table, "square")[0], held(table, "deeds")[0]) == (6, [])
    assert table.ok("should i buy it").command == "bid"


def test_a_roll_that_may_be_supposed_is_offered_with_its_question(table):
    asked = table("4 and 2 puts me on oriental. should I buy? that leaves me only 1400")
    assert (asked.status, "Oriental" in table.press(asked.buttons[-1]).headline) == ("ambiguous", True)
    table.press(asked.buttons[0])
    assert held(table, "square")[0] == 6


def test_a_rent_is_not_the_next_players_roll(table):
    table.ok("/game sam st charles")
    table.ok("me 5 6, st charles, ten for sam")
    assert (held(table, "square"), held(table, "cash")) == ([11, 0, 0], [1490, 1510, 1500])


def test_a_fine_warns_of_the_rent_behind_it(table):
    table.ok("/game me $10 in jail, turn 3, baltic, reading; sam oranges hotels")
    table.ok("/game rolled 1 5")
    assert "Then you owe Sam $950" in table.ok("/raise").text


@pytest.mark.parametrize("line", ["5 2 go", "3 4 lands exactly on go"])
def test_a_roll_onto_go(table, line):
    table.ok("/game me at square 33")
    assert table.ok(line).data["players"][0]["cash"] == 1700


def test_two_dice_and_a_deed_come_before_their_question(table):
    assert table.ok("5 1 oriental, is it worth buying?").data["waiting_for"] == "purchase"
