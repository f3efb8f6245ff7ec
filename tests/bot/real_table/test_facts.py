"""Questions about the game as it has been recorded."""

import pytest

from tests.helpers import held


@pytest.mark.parametrize("line", ["rent on illinois?", "what is the rent on illinois", "illinois rent"])
def test_a_rent_is_the_one_in_this_game(table, line):
    table.ok("/game sam reds 2h")
    assert table.ok(line).data["amount"] == 300


def test_a_deeds_figures_say_how_it_stands(table):
    table.ok("/game sam reds 2h")
    reply = table.ok("/property illinois")
    assert "with 2 houses charges $300" in reply.headline and "to Sam" in reply.text


def test_a_tie_has_no_leader(table):
    table.ok("me 6")
    table.ok("buy it")
    assert (
        table.ok("/game worth?").headline == "Everyone has $1,500 in all. Sam and Jo have the most cash, $1,500 each."
    )


def test_the_record_answers_for_what_was_paid(table):
    table.ok("/game me at boardwalk; jo baltic")
    for line in ("me 1 3", "sam 4 6"):
        table.ok(line)
    assert "collected $200" in table.ok("did i get my 200?").headline
    assert "paid Jo $4" in table.ok("why did i pay 4").headline
    assert table.ok("did sam get his 200 for go?").headline.endswith("the nearest that I have.")
    assert table.ok("/game recorded?").headline.startswith("The last change: Sam rolled")


def test_a_question_about_a_purchase_makes_none(table):
    table.ok("me 5")
    assert table.ok("/game did i buy reading?").data["fact"] == "recorded"
    assert held(table, "deeds") == [[], [], []]


def test_a_debt_that_is_open_is_not_passed_off_as_paid(in_debt):
    assert in_debt.ok("did i pay sam yet").headline.startswith("Still open: You owe Sam $600")


def test_one_players_salary_is_not_anothers(table):
    table.ok("/game me at boardwalk; jo baltic")
    table.ok("me 1 3")
    assert table.ok("did jo get her 200").headline.endswith("the nearest that I have.")


def test_a_review_answers_for_the_move_and_the_players_named(table):
    table.ok("/game me kentucky, oriental; sam tennessee, indiana, illinois, baltic")
    for line in ("me gives kentucky to sam for tennessee", "me rolled 1 2", "sam rolled 2 4"):
        table.ok(f"/game {line}")
    assert table.ok("was the kentucky swap a mistake").headline.startswith("You gave Sam Kentucky.")
    assert table.ok("/review was pacific a mistake").headline.startswith("I have no such move")
    assert table.ok("how much rent did i pay sam in total").headline == "You paid Sam $4 in rent, and got $6 back."


def test_a_review_finds_the_move_with_the_most_of_the_deeds_named(table):
    table.ok("/game me kentucky; sam tennessee")
    for line in ("me gives kentucky to sam for tennessee", "me gives tennessee to jo for 300"):
        table.ok(f"/game {line}")
    assert table.ok("/review was kentucky for tennessee a mistake").headline.startswith("You gave Sam Kentucky.")
    assert table.ok("/review was building on the reds a mistake").headline.startswith("I have no such move")
