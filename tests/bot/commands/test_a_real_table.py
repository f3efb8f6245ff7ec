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


def test_two_letters_can_be_a_nickname(say):
    say.ok("/table new me joelle tavon")
    say.ok("/game i paid jo 20")
    assert held(say, "cash") == [1480, 1520, 1500]


def test_a_line_for_less_does_not_pass_for_one_that_waited(table):
    assert table("maybe sam has 5 dollars").status == "ambiguous"
    assert "never confirmed" in table.ok("/game sam $50").text


def test_a_debtor_can_pay_their_own_way(table):
    table.ok("/game me 50, states, illinois; sam light blues 2h")
    table.ok("me 6")
    table.ok("/raise")
    table.press(next(each for each in table("/raise illinois").buttons if each.label == "Mortgage Illinois and pay"))
    assert (held(table, "cash"), held(table, "mortgaged")[0]) == ([80, 1590, 1500], [24])


def test_deeds_for_the_creditor_are_in_place_of_the_debt(in_debt):
    assert "in place of" in in_debt.ok("could i just give sam baltic instead?").text


def test_she_is_whoever_the_haggling_is_with(table):
    table.ok("/game me kentucky; jo pacific")
    table.ok("what should i pay for pacific?")
    sides = table.ok("she wants kentucky plus 75, worth it?").data["transfers"]
    assert {(each["from"], *each["squares"], each["cash"]) for each in sides} == {("me", 21, 75), ("jo", 31, 0)}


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


def test_two_dice_are_never_two_rolls(table):
    table.ok("/game me at short line; sam park place (m)")
    asked = table("I threw a two and a four, passed Go, and bought Mediterranean to start the browns.")
    assert ("rolled 6 to Mediterranean" in asked.text, "double" in asked.text) == (True, False)


@pytest.mark.parametrize("line", ["me 10; sam 10", "me 10 jail\nsam 10 lands right on jail"])
def test_in_chat_a_semicolon_parts_two_rolls(table, line):
    table.ok(line)
    assert (held(table, "square"), held(table, "cash")) == ([10, 10, 0], [1500] * 3)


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


def test_declining_is_never_offered_as_buying(table):
    assert "bought" not in table("I threw a one and a five to Oriental but declined to buy it.").text


def test_a_request_to_see_the_game_is_no_bankruptcy(table):
    table.ok("/game me $10; sam light blues hotels")
    table.ok("me 6")
    assert table.ok("Show me the game, please.").data["waiting_for"] == "debt"


def test_the_cash_in_hand_is_not_the_debt(in_debt):
    assert in_debt.ok("I have only $147. What is the least painful way to find the rest?").data["debt"] == 600
    assert "not the open debt" in in_debt.ok("/raise 200").text


def test_a_deed_that_is_kept_leaves_the_deal(table):
    table.ok("/game me water works; sam virginia")
    table.ok("/trade my water works + 200 for virginia")
    table.press(table("nah keeping water. done at 280 cash for virginia").buttons[0])
    assert (held(table, "deeds"), held(table, "cash")) == ([[14, 28], [], []], [1220, 1780, 1500])


def test_a_price_is_not_put_on_the_deal_of_two_others(table):
    table.ok("/game sam virginia; jo states")
    table.ok("/trade sam's virginia + 10 for jo's states")
    assert table("ok we shook on 60").headline.startswith("Which deal")
    table.ok("/trade 100 for sam's virginia")
    table.press(table("ok we shook on 60").buttons[0])
    assert held(table, "cash") == [1440, 1560, 1500]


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


@pytest.mark.parametrize(
    "line", ["no, the other way round. record it", "thats wrong, it was the bank i paid, record it"]
)
def test_record_it_is_no_yes_after_a_no(table, line):
    table("sam paid jo 55, no wait 60")
    table(line)
    assert held(table, "cash") == [1500] * 3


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


def test_what_another_already_has_is_not_built_with_my_house(say):
    say.ok("/game me 900, oranges 2h; john 700, reds 1h")
    say("i built a house on new york, john already has 2 houses on the reds")
    assert held(say, "cash")[1] == 700


def test_a_newcomer_is_not_a_nickname(say):
    say.ok("/game me 500; edward 300")
    say("ed joins with 1500")
    assert held(say, "cash")[:2] == [500, 300]


def test_an_amount_in_the_notation_is_the_debt(in_debt):
    assert in_debt.ok("/raise 147").data["debt"] == 147


@pytest.mark.parametrize("line", ["me ten only visiting", "/game me 10 only visiting", "/game me 4 6 visiting"])
def test_a_roll_is_not_taken_for_cash_and_deeds(table, line):
    table.ok("/game me reds")
    table.ok(line)
    assert (held(table, "square")[0], held(table, "cash")[0], held(table, "deeds")[0]) == (10, 1500, [21, 23, 24])


def test_talk_that_happens_to_be_notation_corrects_nothing_by_itself(table):
    table.ok("/game sam reds")
    assert table("sam only baltic").status == "ambiguous"
    assert table.ok("/game sam only baltic").data["players"][1]["deeds"] == [3]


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


def test_undo_again_goes_further_back(table):
    for line in ("me 10", "sam 10", "jo 10", "undo", "undo again"):
        table.ok(line)
    assert held(table, "square") == [10, 0, 0]
    assert "That is one change" in table.ok("undo the last two things").text


def test_houses_on_a_set_with_a_namesake_are_not_free(table):
    table.ok("/game me dark blues 2h; sam light blues 1h")
    if (reply := table("third house on both blues")).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "cash")[0] == 1100


def test_the_winner_can_be_named_after_the_last_to_drop_out(table):
    table.ok("/game me rolled 1 2; pass")
    if (reply := table("I bid 90, Sam went 110, I dropped out. Sam gets it")).status != "ok":
        table.press(reply.buttons[0])
    assert held(table, "cash") == [1500, 1390, 1500]


def test_those_three_are_the_last_trades(table):
    table.ok("/game me vermont, elec, atlantic; sam park place")
    assert table("/trade those three plus 200 for park place").status == "error"
    table.ok("/trade vermont + elec + atlantic for park place")
    sides = table.ok("he wants those three plus 200 for park place, too much?").data["transfers"]
    assert {(each["from"], *each["squares"], each["cash"]) for each in sides} == {
        ("me", 8, 12, 26, 200),
        ("sam", 37, 0),
    }


def test_what_a_debtor_will_do_is_offered(table):
    table.ok("/game me 50, states; sam light blues 2h")
    table.ok("me 6")
    table.press(table("I'll mortgage states and pay him").buttons[0])
    assert held(table, "cash") == [30, 1590, 1500]


def test_another_players_debt_is_not_paid_from_my_cash(table):
    table.ok("/game sam $2, baltic; jo connecticut; sam to move")
    table.ok("sam 9")
    assert table.ok("Sam's only got two dollars what does he do").data["debt"] == 8


def test_me_and_my_boys_includes_me(say):
    assert say("right new game its me and my two boys Oisin and Fergal").examples == ["/table new me, oisin, fergal"]


def test_the_cost_of_houses_says_if_the_cash_is_short(table):
    table.ok("/game me 363, reds")
    assert "$87 short" in table.ok("/houses cost of 3 more houses on the reds").headline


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


@pytest.mark.parametrize(
    "line", ["ok, do not record it", "yes, it was jo. record it", "ok. cancel that", "ok, forget it"]
)
def test_a_yes_that_is_taken_back_confirms_nothing(table, line):
    assert table("maybe i rolled 10").status == "ambiguous"
    table(line)
    assert table("/game").data["players"][0]["square"] == 0


@pytest.mark.parametrize("line", ["make general repairs on all your property", "ugh general repairs"])
def test_a_cards_printed_words_draw_it(table, line):
    table.ok("/game rolled 3 4")
    assert "Repairs" in table.ok(line).headline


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


@pytest.mark.parametrize(
    ("line", "card"),
    [
        ("me 3 and 4, Chance, I get the card for free exit from jail and keep it", "Get Out of Jail Free"),
        ("me 1 1 chest, its my bday so we each give me 10 🎂", "from each"),
    ],
)
def test_a_card_in_ones_own_words(table, line, card):
    assert card in table(line).text


def test_a_rent_is_not_the_next_players_roll(table):
    table.ok("/game sam st charles")
    table.ok("me 5 6, st charles, ten for sam")
    assert (held(table, "square"), held(table, "cash")) == ([11, 0, 0], [1490, 1510, 1500])


def test_a_correction_that_cannot_be_read_offers_undo(table):
    table.ok("me 6")
    table.press(table("no, that is not what I said at all").buttons[0])
    assert held(table, "square")[0] == 0


def test_a_fine_warns_of_the_rent_behind_it(table):
    table.ok("/game me $10 in jail, turn 3, baltic, reading; sam oranges hotels")
    table.ok("/game rolled 1 5")
    assert "Then you owe Sam $950" in table.ok("/raise").text


def test_the_fine_or_the_salary_is_not_taken_for_a_card(table):
    table.ok("/game me in jail, turn 3; sam at short line")
    if (reply := table("me 3 4, last try so i pay 50, chest, get out of jail free card")).status != "ok":
        table.press(reply.buttons[0])
    assert (held(table, "cash")[0], held(table, "jail_cards")[0]) == (1450, 1)
    assert table.ok("sam 7 chest, collect 200").data["waiting_for"] == "card"


def test_houses_that_a_debtor_asks_for_are_not_sold(table):
    table.ok("/game me $10, pinks 2/2/3; sam baltic, oriental, vermont, connecticut")
    table.ok("me 6")
    table("Give me two more houses so the pinks all have three")
    assert held(table, "levels")[0] == {"11": 2, "13": 2, "14": 3}


@pytest.mark.parametrize("line", ["5 2 go", "3 4 lands exactly on go"])
def test_a_roll_onto_go(table, line):
    table.ok("/game me at square 33")
    assert table.ok(line).data["players"][0]["cash"] == 1700


def test_two_dice_and_a_deed_come_before_their_question(table):
    assert table.ok("5 1 oriental, is it worth buying?").data["waiting_for"] == "purchase"


def test_taking_a_deed_is_buying_it(table):
    assert "bought it" in table("i roll a six and take oriental").text
    table.ok("/table new sam me")
    assert "bought it" in table("sam rolls a six and takes oriental").text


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


def test_my_roll_replaces_nobody_elses(table):
    table.ok("/game jo to move")
    table.ok("jo 10")
    assert "In place of" not in table("no thats my roll, double 2").text


def test_a_remark_on_a_mortgage_claims_no_deed(table):
    table.ok("/game sam oriental (m)")
    if (reply := table("I rolled 6. Oriental is mortgaged so no rent.")).status != "ok":
        assert table.press(reply.buttons[0]).status == "ok"
    assert (held(table, "deeds"), held(table, "square")[0]) == ([[], [6], []], 6)


def test_a_deal_that_is_done_is_offered_for_the_record(table):
    table.ok("/game me kentucky; sam st charles")
    if (reply := table("sam sells me st charles for my kentucky and he adds 200, agreed and done")).status != "ok":
        table.press(reply.buttons[0])
    assert (held(table, "deeds"), held(table, "cash")) == ([[11], [21], []], [1700, 1300, 1500])


def test_a_deed_can_make_up_what_is_missing_from_a_rent(in_debt):
    reply = in_debt.ok("should i give sam baltic instead of the missing 453?")
    assert "Baltic and $147 from you, in place of the $600" in reply.text
    in_debt.press(reply.buttons[0])
    assert held(in_debt, "cash") == [0, 1647, 1500]


def test_a_player_who_gives_their_name_is_told_what_to_say(table):
    assert "“me”" in table("im kofi btw").headline


@pytest.mark.parametrize("line", ["no rent was due, it was still mine. give me the 30 back", "refund that rent"])
def test_a_rent_that_was_not_due_goes_back(table, line):
    table.ok("/game sam light blues 1h")
    table.ok("i rolled 6")
    table.press(table(line).buttons[0])
    assert held(table, "cash") == [1500] * 3


@pytest.mark.parametrize(
    ("line", "square", "cash"),
    [("oops my card was advance to go", 0, 1700), ("sorry my card said go to jail", 40, 1500)],
)
def test_an_earlier_card_can_be_told_again(table, line, square, cash):
    table.ok("/game me rolled 7; drew collect 50")
    table.ok("sam rolled 10")
    table.press(table(line).buttons[0])
    assert (held(table, "square"), held(table, "cash")[0]) == ([square, 10, 0], cash)


def test_a_dispute_that_cannot_be_read_offers_undo(table):
    table.ok("/game me pinks 2h")
    assert [each.label for each in table("thats wrong, its 300 for the blues and 500 for the pinks").buttons] == [
        "Undo"
    ]


@pytest.mark.parametrize(
    ("line", "cash"), [("I asked for $50 on top and she said ok", 1550), ("i offered her 50 as well, she agreed", 1450)]
)
def test_a_deal_is_changed_and_agreed_in_one_line(table, line, cash):
    table.ok("/game me kentucky; sam tennessee")
    table.ok("should i trade kentucky for tennessee")
    table.press(table(line).buttons[0])
    assert (held(table, "cash")[0], held(table, "deeds")[0]) == (cash, [18])


def test_a_bid_of_everything_is_the_cash_in_hand(table):
    table.ok("/game jo 130; me rolled 3 5; pass")
    table.press(table("jo bid everything she has and won").buttons[0])
    assert (held(table, "cash")[2], held(table, "deeds")[2]) == (0, [8])


def test_a_roll_with_a_question_can_catch_the_table_up(table):
    table.press(table("sam rolled 6, should he buy it?").buttons[0])
    assert held(table, "square") == [0, 6, 0]


def test_an_example_names_someone_at_the_table(table):
    table.ok("/game me rolled 3 5; pass")
    assert "like: jo won it" in table("jo won it").headline
