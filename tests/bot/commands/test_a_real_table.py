"""What happens beside a real board: missed taps, turns told in one breath, and deals that the rules do not foresee."""

import pytest


@pytest.fixture
def table(say):
    say.ok("/table new me sam jo")
    return say


@pytest.fixture
def in_debt(table):
    table.ok("/game me 147, reds 2h, baltic; sam light blues hotels")
    table.ok("/game me rolled 4 5")
    return table


def held(table, key):
    return [each[key] for each in table.players().values()]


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


def test_in_chat_a_name_and_a_sum_sets_no_cash_unasked(table):
    assert (table("sam 110").status, held(table, "cash")) == ("ambiguous", [1500] * 3)


@pytest.mark.parametrize(("way", "square", "cash"), [(0, 31, 1500), (1, 6, 1494)])
def test_where_the_dice_and_the_square_disagree_rent_is_paid_only_on_the_one_chosen(table, way, square, cash):
    table.ok("/game sam has oriental")
    table.press(table("me 6 pacific").buttons[way])
    assert (held(table, "square")[0], held(table, "cash")[0]) == (square, cash)


def test_a_rent_is_told_of_loosely_and_then_again(table):
    table.ok("me 6 oriental bought it")
    table.ok("sam rolled 6 lands on mine, paid me")
    table.ok("he paid me the 6")
    assert held(table, "cash") == [1406, 1494, 1500]


def test_a_roll_that_is_told_again_replaces_that_players(table):
    table.ok("me 10")
    table.ok("sam 10")
    table.press(table("oops she rolled 9, it was connecticut").buttons[0])
    assert held(table, "square") == [10, 9, 0]


def test_a_name_alone_corrects_no_older_change(table):
    table.ok("/game me paid jo 50")
    table.ok("me 10")
    assert "$50" not in table("sorry that was sam not me").text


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


def test_no_word_takes_a_way_round_a_refusal(table):
    table.ok("me 10")
    table("me 10")
    table("ok")
    assert held(table, "square") == [10, 0, 0]


def test_the_extra_house_goes_where_it_is_said_to_and_can_be_moved(table):
    table.ok("/game me has reds; me 700")
    table.ok("i built 4 houses on reds, extra one on kentucky")
    assert held(table, "levels")[0] == {"21": 2, "23": 1, "24": 1}
    table.press(table("no the extra is on indiana not kentucky").buttons[0])
    assert held(table, "levels")[0] == {"21": 1, "23": 2, "24": 1}


@pytest.mark.parametrize("more", ["and a house off vermont", "and the light blues too"])
def test_an_addition_builds_no_more_than_it_says(table, more):
    table.ok("/game me has oranges 3h, light blues 1h")
    table.ok("i built a house on tennessee")
    table(more)
    assert held(table, "levels")[0]["6"] == 1 >= held(table, "levels")[0].get("8", 0)


def test_a_counter_keeps_the_side_of_the_deal_that_it_does_not_repeat(table):
    table.ok("/game me has st james; sam has reading, b&o")
    table.ok("what should i charge sam for st james")
    assert "Your St. James for Sam's Reading RR + B&O + $100" in table.ok("she says both railroads and 100, ok?").text


@pytest.mark.parametrize("line", ["no deal, 300 is too much", "he turned it down at 150", "sam paid me 200 for it"])
def test_a_figure_alone_closes_no_deal(table, line):
    table.ok("/game sam has baltic")
    table.ok("/trade sam gives me baltic for 100")
    assert "On these terms" not in table(line).headline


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


@pytest.mark.parametrize("opening", ["me 10.", "i rolled a 10 at last,"])
def test_words_that_are_passed_over_are_named(table, opening):
    assert "Took “she went to find the kettle” as talk" in table.ok(f"{opening} she went to find the kettle").text


def test_a_card_that_is_bought_and_used_in_one_line_is_used(table):
    table.ok("/game me in jail; sam has goojf")
    reply = table("I've bought sam's get out of jail card off him for 30 and I'm using it now")
    table.press(reply.buttons[0]) if reply.status == "ambiguous" else None
    assert (held(table, "square")[0], held(table, "jail_cards")) == (10, [0, 0, 0])


def test_giving_up_at_the_end_of_a_turn_is_offered(table):
    reply = table("me 10, and then sam throws in the towel, it's nearly midnight. jo wins!")
    assert "Sam gave up" in reply.text


@pytest.mark.parametrize(
    ("answer", "square"), [("yes :(", 10), ("it has", 10), ("yep, more's the pity", 10), ("yes, but wait", 0)]
)
def test_a_question_is_answered_with_feeling(table, answer, square):
    table("maybe i rolled 10")
    table(answer)
    assert held(table, "square")[0] == square


def test_a_misquoted_rent_is_not_paid_on_top(table):
    table.ok("/game sam has light blues")
    table.press(table("i rolled 6 onto oriental and gave sam 6").buttons[0])
    assert held(table, "cash") == [1488, 1512, 1500]


def test_a_speaker_who_gives_their_name_in_brackets_has_a_seat(say):
    assert say("new game tonight, it's me (Ffion), Rhod and Tegan").buttons[0].line == "/table new me, rhod, tegan"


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


def test_a_figure_that_is_denied_is_corrected_even_after_a_question(table):
    table.ok("/game me rolled 1 2; pass; me won it for 200")
    table.ok("who is winning")
    table.press(table("wait sorry it was 210 not 200").buttons[0])
    assert held(table, "cash")[0] == 1290


def test_getting_out_of_jail_is_not_dropping_out_of_a_sale(table):
    table.ok("/game me in jail")
    assert "Nobody bid" not in table("me rolls 1 1 and shes out! electric company, buys it").text
