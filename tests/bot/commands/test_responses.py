"""Lines that respond to the last thing said: corrections, a yes or a no, and word that a trade was agreed."""

import pytest

from monopoly_advisor.bot.reply import User

SAM = User("2", "sam")


@pytest.mark.parametrize(
    "correction",
    [
        "*9",
        "9*",
        "sorry 9",
        "Actually, it was a 9!",
        "no wait 9 not 6",
        "oops meant 4 and 5",
        "no i rolled 9",
        "/game sorry 9",
    ],
)
def test_a_roll_is_corrected_with_one_tap(table, correction):
    table.ok("i rolled 6")
    asked = table(correction)
    assert (asked.status, table.players()["me"]["square"]) == ("ambiguous", 6)
    table.press(asked.buttons[0])
    assert [each["square"] for each in table.players().values()] == [9, 0, 0]
    table.ok("undo")
    assert table.players()["me"]["square"] == 0


@pytest.mark.parametrize(
    ("told", "correction", "meant"),
    [
        ("sam paid me 50", "make that 60", "sam paid me 60"),
        ("sam paid me 50", "sorry, jo not sam", "jo paid me 50"),
        ("jo built a house on new york", "wait no put it on tennessee", "jo built a house on tennessee"),
        ("jo mortgaged reading", "i meant baltic", "jo mortgaged baltic"),
    ],
)
def test_a_correction_leaves_the_game_as_the_right_line_would(table, told, correction, meant):
    table.ok("/game jo has oranges, reading, baltic")
    table.ok(meant)
    expected = table.players()
    table.ok("undo")
    table.ok(told)
    assert table(correction).status == "ambiguous"
    table.ok("yes")
    assert table.players() == expected


def test_a_correction_that_cannot_be_leaves_the_last_change(table):
    table.ok("i rolled 6")
    before = table.players()
    assert "change stands" in table("sorry 13").text
    assert table("/game instead: me rolled 13").status == "error"
    assert table.players() == before


def test_a_correction_is_only_for_the_change_that_it_was_offered_for(table):
    table.ok("sam paid me 50")
    button = table("sorry 60").buttons[0]
    table.ok("jo paid me 5")
    assert table.press(button).status == "error"
    assert table.players()["me"]["cash"] == 1555


def test_a_passer_by_cannot_correct_a_players_change(table):
    table.ok("sam paid me 50")
    assert table("/game instead: sam paid jo 60", User("9", "eve"), may_manage=False).status == "error"
    assert table.players()["me"]["cash"] == 1550


def test_after_a_question_a_new_figure_changes_the_question(table):
    table.ok("/game me has kentucky; sam has tennessee")
    table.ok("jo paid me 5")
    table.ok("/trade my kentucky + 50 for tennessee")
    assert table.ok("make it 200").command == "trade"


def test_yes_is_the_tap_of_whoever_was_asked_and_works_once(table):
    table.ok("sam paid me 50")
    table("sorry 60")
    assert table("yes", SAM).status != "ok"
    assert "never confirmed" not in table.ok("Yep!").text
    table("yes")
    assert table.players()["me"]["cash"] == 1560


def test_no_drops_the_line_and_answers_no_other_question(table):
    table.ok("i rolled 6")
    table("sorry 9")
    assert "nothing is changed" in table("no").headline
    assert table.ok("/game").data["waiting_for"] == "purchase"
    assert "never confirmed" not in table.ok("yes").text
    assert table.players()["me"]["deeds"] == [6]


def test_a_line_that_was_never_confirmed_is_named_once(table):
    table.ok("sam paid me 50")
    table("sorry 60")
    assert "“sorry 60” was never confirmed" in table.ok("jo paid me 5", SAM).text
    assert "never confirmed" not in table.ok("jo paid me 7").text


@pytest.mark.parametrize(
    "line", ["deal", "we did it", "sam accepts", "ok sam said yes", "we did the trade", "no we already did it"]
)
def test_a_trade_that_was_just_judged_is_closed_in_a_word(table, line):
    table.ok("/game me has kentucky; sam has tennessee")
    table.ok("/trade my kentucky + 50 for tennessee")
    table.press(table(line).buttons[0])
    assert {key: table.players()["me"][key] for key in ("cash", "deeds")} == {"cash": 1450, "deeds": [18]}


@pytest.mark.parametrize(
    ("before", "line", "expected"),
    [(["i rolled 5", "pass"], "sam 150", {"cash": 1350, "deeds": [5]}), (["i rolled 10"], "sam 9", {"square": 9})],
)
def test_in_chat_a_name_and_a_number_answers_the_banker(table, before, line, expected):
    for each in before:
        table.ok(each)
    table.ok(line)
    assert {key: table.players()["sam"][key] for key in expected} == expected


def test_no_before_a_verb_is_not_chatter(table):
    table.ok("i rolled 6")
    table("no buying")
    assert table.players()["me"]["deeds"] == []


def test_a_roll_out_of_turn_is_not_taken_for_cash(table):
    assert table("jo 9").status == "error"
    assert table.players()["jo"]["cash"] == 1500
    table.ok("/game jo 9")
    assert table.players()["jo"]["cash"] == 9


def test_a_house_is_not_taken_for_a_move(table):
    table.ok("/game jo has oranges, dark blues")
    table.ok("jo built 1 each on oranges and a 1st on park place")
    jo = table.players()["jo"]
    assert (jo["square"], jo["levels"]) == (0, {"16": 1, "18": 1, "19": 1, "37": 1})


@pytest.mark.parametrize(("answer", "cash"), [("just now", 1200), ("the first one", 1200), ("There already", 1500)])
def test_a_choice_can_be_made_in_words(table, answer, cash):
    table.ok("/game sam has oranges")
    assert "Built just now" in table("sam has 1 house on oranges").headline
    table.ok(answer)
    assert (table.players()["sam"]["cash"], len(table.players()["sam"]["levels"])) == (cash, 3)


@pytest.mark.parametrize("line", ["sam is bankrupt", "sam went bust", "/game sam went bust", "/game went bust"])
def test_whoever_is_in_debt_goes_bankrupt_whoever_tells_of_it(table, line):
    table.ok("/game jo has dark blues hotels; sam 100 at short line")
    table.ok("i rolled 10")
    table.ok("sam rolled 4")
    table.ok(line)
    assert list(table.players()) == ["me", "jo"]


@pytest.mark.parametrize("line", ["no double", "i didnt get a double", "/game me stayed in jail"])
def test_a_miss_in_jail_ends_the_turn(table, line):
    table.ok("/game me in jail")
    assert (table.ok(line).data["to_move"], table.players()["me"]["jail_turn"]) == ("sam", 2)


def test_a_card_is_not_lost_in_a_fine_of_the_same_amount(table):
    table.ok("/game me in jail 3rd turn")
    table.ok("i rolled 7 and paid the doctors fee 50")
    assert table.players()["me"]["cash"] == 1400


def test_houses_on_streets_that_are_spelt_out_are_not_taken_for_a_total(table):
    table.ok("/game sam has reds; me has pinks")
    table.ok("sam put 2 houses on all the reds")
    assert table.players()["sam"]["levels"] == {"21": 2, "23": 2, "24": 2}
    assert table("i put 3 houses on st charles and virginia and 2 on states").status == "ambiguous"
    table.ok("on each")
    assert table.players()["me"]["levels"] == {"11": 3, "13": 2, "14": 3}


@pytest.mark.parametrize(
    "line",
    ["sam just put a 3rd house on each of the light blues, 150 total", "gave the pizza guy 40 bucks, real money"],
)
def test_a_price_is_not_the_cash_in_hand_nor_a_stranger_the_bank(say, line):
    say.ok("/game me 1000; sam 1200 light blues 2h")
    say(line)
    assert (say.players()["me"]["cash"], say.players()["sam"]["cash"] in (1200, 1050)) == (1000, True)


def test_an_answer_in_words_uses_up_the_button(say):
    say.ok("/game me 1500; sam 1500")
    asked = say("maybe sam collected 200")
    say.ok("yes")
    assert say.press(asked.buttons[0], once=asked.once).status == "error"
    assert say.players()["sam"]["cash"] == 1700


@pytest.mark.parametrize("step", ["/table skip", "/table off", "/table stop"])
def test_a_step_that_nobody_typed_is_not_corrected(table, step):
    table.ok(step)
    assert all(table(line).status != "ok" for line in ("no", "sorry 9", "/game instead: me rolled 9"))


def test_with_the_advisors_dice_nothing_is_replaced(say):
    say.ok("/table new me, no board")
    say.ok("/table join", SAM)
    say.ok("/game roll")
    before = say.players()
    assert say("/game instead: sam collected 5", SAM).status == say("/game instead: me rolled 9").status == "error"
    assert say.players() == before


def test_someone_elses_change_is_replaced_only_once_it_has_been_shown(table):
    table.ok("/table join", SAM)
    table.ok("jo paid me 50")
    assert table("/game instead: jo paid me 5", SAM).status == "error"
    table("sorry 5", SAM)
    assert "In place of “Jo paid you $50”" in table.ok("yes", SAM).text


@pytest.mark.parametrize("between", [("/table join", SAM), ("/odds",)])
def test_a_late_yes_does_not_correct_the_roll(table, between):
    table.ok("i rolled 6")
    table("sorry 9")
    table.ok(*between)
    table("ok")
    assert (table.players()["me"]["square"], table.players()["me"]["deeds"]) == (6, [])


def test_yes_answers_the_question_just_asked_and_not_the_tables(table):
    table.ok("/table join", SAM)
    table.ok("i rolled 6")
    assert "Take it back?" in table("undo", SAM).headline
    table.ok("yes", SAM)
    assert (table.players()["me"]["square"], table.players()["me"]["deeds"]) == (0, [])


@pytest.mark.parametrize("line", ["no deal", "nobody accepts", "sam never agreed", "sam won't accept"])
def test_a_refusal_closes_no_trade(table, line):
    table.ok("/game me has kentucky; sam has tennessee")
    table.ok("/trade my kentucky + 50 for tennessee")
    assert "On these terms" not in table(line).headline


def test_a_card_that_is_asked_about_is_not_drawn(table):
    table.ok("rolled 3 4")
    table("what does the go to jail card say")
    assert table.ok("/game").data["waiting_for"] == "card"
    assert "went to jail" in table.ok("drew the go to jail card").headline


def test_a_correction_of_an_older_change_is_not_booked_as_a_new_one(table):
    table.ok("sam paid jo 50")
    table.ok("i rolled 10")
    assert table("actually sam paid jo 30").status == "ambiguous"


@pytest.mark.parametrize("line", ["ugh 6 to sam", "jo is down to 340 now lol", "sam is way over on boardwalk"])
def test_loose_words_move_no_money_and_no_token_past_the_banker(table, line):
    before = table.players()
    table(line)
    assert table.players() == before


@pytest.fixture
def later(table):
    for line in ("rolled 2 4", "buy", "rolled 3 5", "pass", "jo won it for 80", "rolled 4 5", "buy"):
        table.ok(f"/game {line}")
    return table


@pytest.mark.parametrize("line", ["actually jo paid 90 for vermont not 80", "wait jo's bid for vermont was 90"])
def test_an_earlier_change_is_corrected_and_the_rest_played_again(later, line):
    expected = later.players()
    expected["jo"]["cash"] -= 10
    later.press(later(line).buttons[0])
    assert later.players() == expected


def test_changes_that_are_played_again_stay_their_authors(say):
    say.ok("/game dog 900; car 900; hat 900")
    say.ok("/game dog paid car 80")
    say.ok("/game i am hat; hat bought baltic", SAM)
    say.press(say("dog paid 90 not 80").buttons[0])
    assert "sam's" in say("undo").headline.lower()
    say.ok("/game i paid the bank 5", SAM)
    assert [each["cash"] for each in say.players().values()] == [810, 990, 835]
    assert say("/game instead, 2 back: dog paid car 5").status == "error"


def test_an_earlier_change_stands_if_the_rest_would_not_follow(later):
    before, reply = later.players(), later("wait i actually rolled 7 earlier not 6")
    assert (reply.status, "does not follow" in reply.headline, later.players()) == ("error", True, before)


@pytest.mark.parametrize(
    ("line", "square", "cash"),
    [
        ("me 7, chance says nearest railroad, i buy it", 15, 1300),
        ("me 7, chance, advance to go", 0, 1700),
        ("me 6 oriental ya i'll take it", 6, 1400),
        ("me 7 chance go back three spaces hahaha", 4, 1300),
        ("i got a 2, chest, life insurance matures", 2, 1600),
        ("me 3 and 4, chance, speeding fine hahaha i was only walking officer honest", 7, 1485),
    ],
)
def test_a_roll_its_card_and_a_purchase_in_one_line(table, line, square, cash):
    table.ok(line)
    assert (table.players()["me"]["square"], table.players()["me"]["cash"]) == (square, cash)


def test_a_rent_that_cannot_be_paid_is_left_as_a_debt_and_its_plan_comes_back_when_followed(table):
    table.ok("/game me 147, reds 2h; sam light blues hotels")
    table.ok("me 9 CONNECTICUT 600 ouch")
    assert table.ok("/game").data["waiting_for"] == "debt"
    plan = table.ok("/raise")
    assert table.ok("ok i did that").buttons[0].line == plan.buttons[0].line


@pytest.mark.parametrize(
    ("line", "cash"), [("no bids", 1500), ("i said nobody bid", 1500), ("jo 50, sam 60, jo takes it at 75", 1425)]
)
def test_an_open_auction_is_closed_in_words(table, line, cash):
    table.ok("/game me rolled 1 2; pass")
    table.ok(line)
    assert (table.ok("/game").data["waiting_for"], table.players()["jo"]["cash"]) == ("roll", cash)


def test_a_question_from_before_the_last_move_is_followed_up_only_in_plain_terms(table):
    table.ok("/bestset orange 3 houses")
    table.ok("i rolled 10")
    assert table("same for the reds").status == "ambiguous"
    assert "Red" in table.ok("what about the reds").headline


def test_my_hotels_are_squares_to_land_on(table):
    table.ok("/game me light blues hotels, reds 1h")
    assert "Oriental, Vermont or Connecticut within 1 roll is 39%" in table.ok("/next will sam hit my hotels").headline


def test_a_nickname_that_is_also_a_word_opens_a_line(say):
    say.ok("/game me 500 at go; gemma 500 at go")
    say.ok("gem rolled 5")
    assert [player["square"] for player in say.players().values()] == [0, 5]


def test_a_square_that_no_card_leads_to_takes_a_tap(say):
    say.ok("/game me 500 at go; sam 500 at go")
    assert say("ugh sam rolled 7 and ended up on kentucky").status == "ambiguous"
    assert say("ugh sam rolled 7 and ended up on illinois").status == "ok"


@pytest.mark.parametrize("wish", ["please be advance to go", "watch it be jail", "praying for boardwalk"])
def test_a_wish_is_not_the_card(table, wish):
    table(f"me 7, chance, {wish}")
    assert table.players()["me"]["square"] in (0, 7)
    assert table.players()["me"]["cash"] == 1500


def test_a_game_is_not_stopped_over_an_open_debt(table):
    table.ok("/game me 147, reds 2h; sam light blues hotels")
    table.ok("/game me rolled 4 5")
    assert "Settle it" in table("/table stop").headline
    assert "$600" in table.ok("raise it the best way", SAM).text
    assert table.ok("/game").data["winner"] is None


def test_a_jail_card_that_is_used_with_a_roll_is_not_lost(table):
    table.ok("/game me in jail, goojf")
    table.ok("i use the card and roll 6")
    assert {key: table.players()["me"][key] for key in ("square", "jail_cards")} == {"square": 16, "jail_cards": 0}


def test_a_card_that_nobody_named_takes_a_tap(table):
    assert table("me rolled 7 and landed on penn rr").status == "ambiguous"


@pytest.mark.parametrize(("line", "who"), [("mine for 20", "me"), ("jo bid 15, sam 20, went to sam", "sam")])
def test_who_won_an_auction_is_told_in_other_words(table, line, who):
    table.ok("/game me rolled 1 2; pass")
    table.ok(line)
    assert table.players()[who]["cash"] == 1480


@pytest.mark.parametrize(("terms", "price"), [("he gets kentucky, i get tennessee", "$50"), ("but for 80", "$80")])
def test_a_judged_trade_is_closed_with_its_terms_repeated_or_a_new_price(table, terms, price):
    table.ok("/game me has kentucky; sam has tennessee")
    table.ok("/trade my kentucky + 50 for tennessee")
    assert f"You gave Sam Kentucky and {price}." in table(f"ok we did it, {terms}").details[0]
