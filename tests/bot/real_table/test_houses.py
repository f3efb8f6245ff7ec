"""Building, selling and mortgaging."""

import pytest

from tests.helpers import held, settled


@pytest.mark.parametrize(
    ("told", "more", "key", "expected"),
    [
        ("jo mortgaged new york", "st james too", "mortgaged", [16, 19]),
        ("jo put one on new york", "and one on tennessee", "levels", {"18": 1, "19": 1}),
        ("jo put one on new york", "tennessee as well", "levels", {"18": 1, "19": 1}),
        ("jo mortgaged new york", "i want st james too", "mortgaged", [19]),
        ("jo mortgaged new york", "st james too?", "mortgaged", [19]),
    ],
)
def test_more_of_the_same(table, told, more, key, expected):
    table.ok("/game jo has oranges")
    table.ok(told)
    table(more)
    assert held(table, key)[2] == expected


def test_the_last_house_is_what_is_left_of_the_total(table):
    table.ok("/game jo has reds")
    table.ok("jo built five, two for indiana two for illinois and the last on kentucky")
    assert held(table, "levels")[2] == {"21": 1, "23": 2, "24": 2}


def test_the_extra_house_goes_where_it_is_said_to_and_can_be_moved(table):
    table.ok("/game me has reds; me 700")
    table.press(table("i built 4 houses on reds, extra one on kentucky").buttons[0])
    assert held(table, "levels")[0] == {"21": 2, "23": 1, "24": 1}
    table.press(table("no the extra is on indiana not kentucky").buttons[0])
    assert held(table, "levels")[0] == {"21": 1, "23": 2, "24": 1}


@pytest.mark.parametrize("more", ["and a house off vermont", "and the light blues too"])
def test_an_addition_builds_no_more_than_it_says(table, more):
    table.ok("/game me has oranges 3h, light blues 1h")
    table.ok("i built a house on tennessee")
    table(more)
    assert held(table, "levels")[0]["6"] == 1 >= held(table, "levels")[0].get("8", 0)


@pytest.mark.parametrize(
    "line",
    [
        "build to 4 houses on st charles, 4 on virginia and 3 on states",
        "6 more houses on pinks, leave states at 3",
        "i have 4 on charles, 3 on states, 4 on virginia",
        "charles 4 virginia 4 states 3",
    ],
)
def test_levels_can_be_given_street_by_street(table, line):
    table.ok("/game me pinks 2/1/2")
    if (reply := table(line)).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "levels")[0] == {"11": 4, "13": 3, "14": 4}


def test_a_house_on_every_street_costs_one_for_each(say):
    assert "$600" in say.ok("/houses cost of a house on every green").headline


def test_what_another_already_has_is_not_built_with_my_house(say):
    say.ok("/game me 900, oranges 2h; john 700, reds 1h")
    say("i built a house on new york, john already has 2 houses on the reds")
    assert held(say, "cash")[1] == 700


def test_houses_on_a_set_with_a_namesake_are_not_free(table):
    table.ok("/game me dark blues 2h; sam light blues 1h")
    if (reply := table("third house on both blues")).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "cash")[0] == 1100


def test_the_cost_of_houses_says_if_the_cash_is_short(table):
    table.ok("/game me 363, reds")
    assert "$87 short" in table.ok("/houses cost of 3 more houses on the reds").headline


def test_a_want_of_cash_does_not_change_what_was_meant(table):
    table.ok("/game me 816, oranges")
    assert "$900" in table("I put three houses on every orange").headline
    assert table("I put three houses on all the oranges").status != "ok"
    assert held(table, "cash")[0] == 816


@pytest.mark.parametrize(
    "line", ["nah im going to 3 each on park and boardwalk", "no i mean 3 houses TOTAL on each dark blue"]
)
def test_a_level_is_not_taken_for_so_many_more(table, line):
    table.ok("/game me 1107, dark blues 1/2")
    if (reply := table(line)).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "cash")[0] == 507


def test_the_quote_for_lifting_is_what_is_charged(table):
    table.ok("/game sam kentucky (m), indiana (m)")
    cash = table.ok("/game sam gave kentucky + indiana to me for 10").data["players"][0]["cash"]
    assert "$220 in all" in table.ok("/game lift? kentucky indiana").text
    assert table.ok("/game me unmortgaged kentucky + indiana").data["players"][0]["cash"] == cash - 220


def test_levels_beside_hotels(table):
    table.ok("/game me 942, light blues 3h, pinks 3/2/2")
    table.press(table("i build hotels on all three light blues and 4 houses on each pink").buttons[0])
    assert held(table, "cash")[0] == 142


def test_all_of_a_sets_houses_can_be_sold(table):
    table.ok("/game me oranges 2h")
    assert "no houses" in table("I sell all the orange houses").text


def test_a_remark_on_a_mortgage_claims_no_deed(table):
    table.ok("/game sam oriental (m)")
    if (reply := table("I rolled 6. Oriental is mortgaged so no rent.")).status != "ok":
        assert table.press(reply.buttons[0]).status == "ok"
    assert (held(table, "deeds"), held(table, "square")[0]) == ([[], [6], []], 6)


@pytest.mark.parametrize(
    "words",
    ["except the reds", "but my reds", "apart from kentucky and illinois", "excluding the reds", "but kept the reds"],
)
def test_deeds_that_are_excepted_are_not_mortgaged(table, words):
    table.ok("/game me baltic, reading, kentucky, illinois")
    reply = settled(table, f"i mortgaged everything {words}")
    assert held(table, "mortgaged")[0] == [3, 5] and "Left out" not in reply.text


def test_more_of_a_line_that_waits_is_added_to_it(table):
    table.ok("/game me baltic, reading")
    assert table("i will mortgage reading").status == "ambiguous"
    table.press(table("baltic too").buttons[0])
    assert held(table, "mortgaged")[0] == [3, 5]


def test_a_plan_that_borrows_is_shown_beside_one_that_does_not(table):
    table.ok(
        "/game me 250, oranges, kentucky, ventnor, pacific, baltic, electric; sam 900 at virginia, pinks 1h; jo 600"
    )
    reply = table.ok("/build")
    assert (
        "mortgage" in [step["action"] for step in reply.data["steps"]]
        and "With cash alone, build the oranges" in reply.text
    )


def test_many_houses_are_priced_as_a_total(table):
    assert table.ok("cost of 9 houses on orange?").headline.startswith("$900")


def test_one_more_house_joins_the_one_that_waits(table):
    table.ok("/game me reds")
    table("i'll build a house on kentucky")
    table.press(table("and one on indiana").buttons[0])
    assert held(table, "levels")[0] == {"21": 1, "23": 1}


def test_what_is_left_is_no_exception(table):
    table.ok("/game me baltic, boardwalk")
    table("i mortgaged everything i have left, boardwalk too")
    assert held(table, "mortgaged")[0] != [3]
