"""Cards, in their printed words and in a player's own."""

import pytest

from tests.helpers import held


@pytest.mark.parametrize("line", ["school fees, pay 150", "It was a card to pay school fees of £150."])
def test_a_card_of_the_older_decks_is_not_taken_for_repairs(say, line):
    say.ok("/table new me sam, uk board")
    say.ok("/game me oranges 2h; me rolled 7")
    refused = say(line)
    assert (refused.status, held(say, "cash")) == ("error", [1500, 1500])
    say.press(refused.buttons[0])
    assert "Repairs" not in say.ok(line).text
    assert held(say, "cash") == [1350, 1500]


def test_a_sum_alone_is_repairs_only_after_a_tap(table):
    table.ok("/game me oranges 1h; me rolled 7")
    assert table("that cost me 75").headline == "Was that the repairs card?"
    assert table.ok("general repairs, but i have no houses to speak of").data["waiting_for"] == "roll"


@pytest.mark.parametrize(
    "line",
    [
        "anything but repairs",
        "brb school run",
        "doing the crossword",
        "last game i got the card that sends you to boardwalk and it cost me the whole game",
    ],
)
@pytest.mark.parametrize("roll", ["1 1", "3 4"])
def test_talk_is_no_card(table, roll, line):
    table.ok(f"/game rolled {roll}")
    table(line)
    assert table.ok("/game").data["waiting_for"] == "card"


@pytest.mark.parametrize("line", ["make general repairs on all your property", "ugh general repairs"])
def test_a_cards_printed_words_draw_it(table, line):
    table.ok("/game rolled 3 4")
    assert "Repairs" in table.ok(line).headline


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("me 3 and 4, Chance, I get the card for free exit from jail and keep it", "Get Out of Jail Free"),
        ("me 1 1 chest, its my bday so we each give me 10 🎂", "from each"),
    ],
)
def test_a_card_in_ones_own_words(table, line, card):
    assert card in table(line).text


def test_the_fine_or_the_salary_is_not_taken_for_a_card(table):
    table.ok("/game me in jail, turn 3; sam at short line")
    if (reply := table("me 3 4, last try so i pay 50, chest, get out of jail free card")).status != "ok":
        table.press(reply.buttons[0])
    assert (held(table, "cash")[0], held(table, "jail_cards")[0]) == (1450, 1)
    assert table.ok("sam 7 chest, collect 200").data["waiting_for"] == "card"


@pytest.mark.parametrize(
    ("line", "square", "cash"),
    [("oops my card was advance to go", 0, 1700), ("sorry my card said go to jail", 40, 1500)],
)
def test_an_earlier_card_can_be_told_again(table, line, square, cash):
    table.ok("/game me rolled 7; drew collect 50")
    table.ok("sam rolled 10")
    table.press(table(line).buttons[0])
    assert (held(table, "square"), held(table, "cash")[0]) == ([square, 10, 0], cash)


@pytest.mark.parametrize(
    ("line", "key", "expected"),
    [("me 7: advance to go", "cash", 1700), ("i got 7 chance: get out of jail free", "jail_cards", 1)],
)
def test_a_card_can_follow_a_colon(table, line, key, expected):
    table.ok(line)
    assert held(table, key)[0] == expected


def test_a_roll_before_a_colon_is_no_new_player(table):
    table.ok("me 10")
    table.ok("sam 7: advance to go")
    assert held(table, "cash") == [1500, 1700, 1500]
