"""A game that has run ahead of the table."""

import pytest

from tests.helpers import held


@pytest.mark.parametrize(("way", "deeds"), [(0, [6]), (1, [])])
def test_a_missed_purchase_is_made_up_with_the_line_that_it_held_up(table, way, deeds):
    table.ok("me 6")
    refused = table("sam 8 vermont")
    assert (refused.status, held(table, "square")) == ("error", [6, 0, 0])
    table.press(refused.buttons[way])
    assert (held(table, "square"), held(table, "deeds")[0]) == ([6, 8, 0], deeds)


def test_a_missed_roll_is_skipped_once(table):
    button = table("jo 10").buttons[0]
    assert [table.press(button).status for _ in range(2)] == ["ok", "error"]
    assert held(table, "square") == [0, 0, 10]


def test_a_line_that_was_never_confirmed_is_offered_with_the_next(table):
    assert table("maybe i rolled 10").status == "ambiguous"
    assert "never confirmed" not in table.press(table("sam rolled 5").buttons[0]).text
    assert held(table, "square") == [10, 5, 0]


def test_with_bots_nobody_is_skipped_by_a_line(say):
    say.ok("/table new me sam, 1 bot, own dice")
    assert [each.label for each in say("sam rolled 5").buttons] == ["Show the table"]


def test_he_is_not_taken_for_the_player_that_the_table_is_stuck_on(table):
    table.ok("me 6")
    table("sam 8 vermont")
    assert (table("he buys it").status, held(table, "deeds")) == ("ambiguous", [[], [], []])


def test_no_word_takes_a_way_round_a_refusal(table):
    table.ok("me 10")
    table("me 10")
    table("ok")
    assert held(table, "square") == [10, 0, 0]


def test_a_line_for_less_does_not_pass_for_one_that_waited(table):
    assert table("maybe sam has 5 dollars").status == "ambiguous"
    assert "never confirmed" in table.ok("/game sam $50").text


def test_a_roll_with_a_question_can_catch_the_table_up(table):
    table.press(table("sam rolled 6, should he buy it?").buttons[0])
    assert held(table, "square") == [0, 6, 0]
