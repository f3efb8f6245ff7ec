"""Names, remarks and other talk that must change nothing by itself."""

import pytest

from tests.helpers import held


def test_in_chat_a_name_and_a_sum_sets_no_cash_unasked(table):
    assert (table("sam 110").status, held(table, "cash")) == ("ambiguous", [1500] * 3)


@pytest.mark.parametrize("opening", ["me 10.", "i rolled a 10 at last,"])
def test_words_that_are_passed_over_are_named(table, opening):
    assert "Took “she went to find the kettle” as talk" in table.ok(f"{opening} she went to find the kettle").text


def test_a_speaker_who_gives_their_name_in_brackets_has_a_seat(say):
    assert say("new game tonight, it's me (Ffion), Rhod and Tegan").buttons[0].line == "/table new me, rhod, tegan"


def test_two_letters_can_be_a_nickname(say):
    say.ok("/table new me joelle tavon")
    say.ok("/game i paid jo 20")
    assert held(say, "cash") == [1480, 1520, 1500]


def test_a_review_counts_what_happened(table):
    table.ok("/game me at marvin gardens")
    table.ok("/game me rolled 5 6; sam rolled 5 5; sam rolled 4 6; jo rolled 10")
    table.ok("/game me at ventnor")
    table.ok("/game me rolled 3")
    assert table.ok("how many times was i in jail").headline == (
        "You went to jail once, passed Go once, and threw 0 doubles in 2 rolls."
    )
    assert table.ok("/review how many times did i go to jail").headline.startswith("You went to jail once")
    assert "rent" in table.ok("/review how many times did i pay rent").headline
    assert table.ok("/review how often did sam land on free parking").headline == "Sam landed on Free Parking once."


def test_a_request_to_see_the_game_is_no_bankruptcy(table):
    table.ok("/game me $10; sam light blues hotels")
    table.ok("me 6")
    assert table.ok("Show me the game, please.").data["waiting_for"] == "debt"


def test_a_newcomer_is_not_a_nickname(say):
    say.ok("/game me 500; edward 300")
    say("ed joins with 1500")
    assert held(say, "cash")[:2] == [500, 300]


def test_talk_that_happens_to_be_notation_corrects_nothing_by_itself(table):
    table.ok("/game sam reds")
    assert table("sam only baltic").status == "ambiguous"
    assert table.ok("/game sam only baltic").data["players"][1]["deeds"] == [3]


def test_me_and_my_boys_includes_me(say):
    assert say("right new game its me and my two boys Oisin and Fergal").examples == ["/table new me, oisin, fergal"]


@pytest.mark.parametrize("words", ["and if I buy it", "dont think I buy it", "maybe I buy it", "why would I buy it"])
def test_a_hedge_is_not_cut_off_from_what_it_hedges(table, words):
    table(f"me now six onto oriental {words}")
    assert held(table, "deeds")[0] == []


@pytest.mark.parametrize(
    ("before", "line"),
    [
        *(
            ("", each)
            for each in ("i rolled 7 last game", "i always roll 7", "7 puts me on chance", "jo in jail", "last one")
        ),
        *(("rolled 6", each) for each in ("am i buying it", "i always buy it", "i bought it last game")),
        *(
            ("rolled 6; pass", each)
            for each in (
                "jo 110, sam wins",
                "jo bid 100, sam won it, poor jo",
                "sam wins at 100 if jo passes",
                "i pass",
            )
        ),
        *(
            ("rolled 3 4", each)
            for each in ("advance to go would be nice", "got to go soon guys", "dont draw go to jail", "my stock is up")
        ),
        *(("rolled 1 1", each) for each in ("happy birthday", "you beauty", "i need a doctor")),
    ],
)
def test_talk_changes_nothing_without_a_tap(table, before, line):
    code = table.ok(f"/game {before}").data["code"]
    table(line)
    assert table.ok("/game").data["code"] == code


def test_a_player_who_gives_their_name_is_told_what_to_say(table):
    assert "“me”" in table("im kofi btw").headline


def test_an_example_names_someone_at_the_table(table):
    table.ok("/game me rolled 3 5; pass")
    assert "like: jo won it" in table("jo won it").headline


def test_a_rematch_can_start_with_someone_else(table):
    table.ok("/game jo conceded to me")
    table.ok("/table stop")
    table.press(table("rematch, jo goes first").buttons[0])
    assert (table.ok("/game").data["to_move"], [*table.players()]) == ("jo", ["jo", "me", "sam"])


@pytest.mark.parametrize("line", ["done", "stop", "finish", "game over"])
def test_one_word_ends_no_game(table, line):
    table(line)
    assert held(table, "cash") == [1500] * 3
