"""Corrections, second thoughts and confirmations."""

import pytest

from tests.helpers import held


def test_a_roll_that_is_told_again_replaces_that_players(table):
    table.ok("me 10")
    table.ok("sam 10")
    table.press(table("oops she rolled 9, it was connecticut").buttons[0])
    assert held(table, "square") == [10, 9, 0]


def test_a_name_alone_corrects_no_older_change(table):
    table.ok("/game me paid jo 50")
    table.ok("me 10")
    assert "$50" not in table("sorry that was sam not me").text


def test_a_figure_that_is_denied_is_corrected_even_after_a_question(table):
    table.ok("/game me rolled 1 2; pass; me won it for 200")
    table.ok("who is winning")
    table.press(table("wait sorry it was 210 not 200").buttons[0])
    assert held(table, "cash")[0] == 1290


@pytest.mark.parametrize(
    ("line", "cash"),
    [
        ("2 houses on each yellow... actually just 1 each", [1050, 1500, 1500]),
        ("built 3 houses on the yellows, make that 6", [600, 1500, 1500]),
        ("i paid sam 50, no wait 60", [1440, 1560, 1500]),
        ("i paid sam 50, actually 10", [1490, 1510, 1500]),
        ("i paid sam 50, i mean jo", [1450, 1500, 1550]),
        ("i mortgaged kentucky, sorry i mean states", [1570, 1500, 1500]),
    ],
)
def test_a_line_that_corrects_itself_offers_what_was_meant(table, line, cash):
    table.ok("/game me yellows, kentucky, states")
    asked = table(line)
    assert (asked.status, held(table, "cash")) == ("ambiguous", [1500] * 3)
    table.press(asked.buttons[0])
    assert held(table, "cash") == cash


@pytest.mark.parametrize("line", ["i rolled 4, oops 200", "me 4, sorry sam"])
def test_a_remark_is_no_second_thought(table, line):
    assert "You rolled 4 to Income Tax and paid the bank $200 tax." in table(line).text


@pytest.mark.parametrize(
    "line", ["That is correct.", "Quite right.", "Yes, thank you.", "You are right. Please record it."]
)
def test_a_yes_can_be_polite(table, line):
    table("maybe i rolled 10")
    assert table.ok(line).data["players"][0]["square"] == 10


@pytest.mark.parametrize(
    "line",
    [
        "I am sorry, that was my mistake. My throw was actually a five and a one.",
        "oh i miscounted it was 6, oriental",
        "I beg your pardon, I misread it. It was 6, not 8.",
    ],
)
def test_an_apology_can_come_before_a_correction(table, line):
    table.ok("me 8")
    table.press(table(line).buttons[0])
    assert held(table, "square") == [6, 0, 0]


@pytest.mark.parametrize(
    "line", ["no, the other way round. record it", "thats wrong, it was the bank i paid, record it"]
)
def test_record_it_is_no_yes_after_a_no(table, line):
    table("sam paid jo 55, no wait 60")
    table(line)
    assert held(table, "cash") == [1500] * 3


def test_undo_again_goes_further_back(table):
    for line in ("me 10", "sam 10", "jo 10", "undo", "undo again"):
        table.ok(line)
    assert held(table, "square") == [10, 0, 0]
    assert "That is one change" in table.ok("undo the last two things").text


@pytest.mark.parametrize(
    "line", ["ok, do not record it", "yes, it was jo. record it", "ok. cancel that", "ok, forget it"]
)
def test_a_yes_that_is_taken_back_confirms_nothing(table, line):
    assert table("maybe i rolled 10").status == "ambiguous"
    table(line)
    assert table("/game").data["players"][0]["square"] == 0


def test_a_correction_that_cannot_be_read_offers_undo(table):
    table.ok("me 6")
    table.press(table("no, that is not what I said at all").buttons[0])
    assert held(table, "square")[0] == 0


def test_my_roll_replaces_nobody_elses(table):
    table.ok("/game jo to move")
    table.ok("jo 10")
    assert "In place of" not in table("no thats my roll, double 2").text


def test_a_dispute_that_cannot_be_read_offers_undo(table):
    table.ok("/game me pinks 2h")
    assert [each.label for each in table("thats wrong, its 300 for the blues and 500 for the pinks").buttons] == [
        "Undo"
    ]
