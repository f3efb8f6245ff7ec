"""What people say at a live table, beside the rolls and the deeds."""

import pytest

from monopoly_advisor.bot.reply import Request, User
from monopoly_advisor.bot.storage import Database, Unconfirmed, save_unconfirmed
from tests.helpers import ME, held, settled


def cash(table):
    return held(table, "cash")


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("ok new game tonight, its me, maya, theo and priya", ["me", "maya", "theo", "priya"]),
        ("new game me jake liv tyler", ["me", "jake", "liv", "tyler"]),
        ("lets start a game! me, will, dad and Zoë", ["me", "will", "dad", "zoë"]),
        ("new game, its me, sam, mark, bill and jo, thanks", ["me", "sam", "mark", "bill", "jo"]),
        ("lets start a game with sam and jo please", ["me", "sam", "jo"]),
        ("lets start a game, me, sam2 and 1 bot, jackpot on", ["me", "sam2", "dog"]),
    ],
)
def test_a_table_is_started_in_plain_words_with_one_tap(say, line, names):
    assert say(line).status == "ambiguous"
    assert say.ok("yes").data["waiting_for"] == "roll"
    assert list(say.players()) == names


def test_a_game_of_names_alone_offers_the_table(say):
    offer = next(each for each in say.ok("/game new me jake liv").buttons if "taps" in each.label)
    assert say.press(offer).data["waiting_for"] == "roll"
    assert list(say.players()) == ["me", "jake", "liv"]


@pytest.mark.parametrize(
    ("line", "waiting_for"),
    [("go for it", "roll"), ("ill take it", "roll"), ("nope not having it", "auction"), ("nah", "auction")],
)
def test_a_purchase_is_answered_in_any_words(table, line, waiting_for):
    table.ok("i rolled 6")
    assert table.ok(line).data["waiting_for"] == waiting_for
    assert cash(table)[0] == (1400 if waiting_for == "roll" else 1500)


@pytest.mark.parametrize(
    "line",
    [
        *("hmm not sure", "should i buy it", "pass the crisps", "sam would buy it", "buy baltic", "buy it for 7"),
        *("i aint passing", "never gonna pass", "don't auction that", "i wouldnt skip it", "pass go"),
    ],
)
def test_what_is_no_answer_buys_and_declines_nothing_unasked(table, line):
    table.ok("i rolled 6")
    table(line)
    assert (table.ok("/game").data["waiting_for"], cash(table)[0]) == ("purchase", 1500)


def test_a_roll_and_a_pass_in_one_line_open_the_auction(table):
    assert settled(table, "i rolled 3 and 3, not buying it so auction").data["waiting_for"] == "auction"
    table("sam passes on it")
    assert table.ok("/game").data["waiting_for"] == "auction"


def test_with_no_banker_a_pass_is_only_a_remark(say):
    say.ok("/game me 900; sam 900; jo 900")
    settled(say, "sam passed on states so jo got it for 100")
    assert (say.players()["jo"]["deeds"], cash(say)) == ([13], [900, 900, 800])


def test_rent_that_is_waived_goes_back_after_a_tap(table):
    table.ok("/game sam has oriental")
    table.ok("i rolled 6")
    asked = table("sam lets me off the rent")
    assert (asked.status, cash(table)) == ("ambiguous", [1494, 1506, 1500])
    table.press(asked.buttons[0])
    assert cash(table) == [1500, 1500, 1500]
    assert "counts once" in table("sam lets me off the rent").headline
    assert table("jo lets me off the rent").status == "error"


@pytest.fixture
def in_debt(table):
    table.ok("/game me 20, reading, boardwalk; sam light blues 3h")
    assert table.ok("i rolled 6").data["waiting_for"] == "debt"
    return table


def test_a_debt_that_is_waived_is_struck_off(in_debt):
    reply = settled(in_debt, "sam lets me off the rent")
    assert (reply.data["waiting_for"], reply.data["to_move"], cash(in_debt)) == ("roll", "sam", [20, 1500, 1500])
    assert in_debt.ok("/review").data["changes"]
    assert in_debt.ok("undo").data["waiting_for"] == "debt"


def test_with_the_advisors_dice_only_the_creditor_waives_a_debt(in_debt):
    sam = User("2", "sam")
    in_debt.ok("/table join", sam)
    in_debt.ok("/table no board")
    assert in_debt("/game sam waived the debt").status == "error"
    assert in_debt.ok("/game sam waived the debt", sam).data["waiting_for"] == "roll"


def test_the_coach_tells_a_debtor_how_to_pay(in_debt):
    assert in_debt.ok("/coach").headline == in_debt.ok("/raise").headline


@pytest.mark.parametrize(
    ("deed", "command"), [("boardwalk", "bid"), ("new york", "build"), ("indiana", "deals"), ("kentucky", "deals")]
)
def test_what_to_do_with_a_deed_depends_on_who_has_it(say, deed, command):
    say.ok("/game me 900 oranges, kentucky, pacific; sam 900 indiana, illinois; jo 900 light blues, park place")
    assert say.ok(f"/coach what should i do with {deed}").command == command


def test_deals_for_a_deed_of_ones_own_sell_it(say):
    say.ok("/game me 300 kentucky, st james, new york; sam 1200 indiana, illinois, tennessee; jo 900 light blues 3h")
    deals = say.ok("/deals kentucky").data["deals"]
    assert deals
    assert all(any(21 in each["squares"] for each in deal["transfers"]) for deal in deals)


@pytest.mark.parametrize("board", ["uk", "de", "fr"])
def test_examples_are_of_the_board_in_use_and_work(say, board):
    say.ok(f"/settings board {board}")
    example = say("/winodds").examples[0]
    assert "kentucky" not in example
    assert say.ok(example).data["players"][0]["deeds"] == [16, 19, 21]
    assert "kentucky" not in say("/game blah blah").headline


def test_a_puzzle_is_not_answered_aloud(say):
    assert "buttons" in say("/puzzle i would pay").headline


def test_helps_buttons_work_on_another_board(say):
    say.ok("/settings board uk")
    trade = next(each for each in say.ok("/help").buttons if "trade" in each.label)
    assert ("strand" in trade.line, say.press(trade).status) == (True, "ok")


def test_the_coach_keeps_the_cash_that_is_stated_about_a_deed(say):
    say.ok("/game me 900 oranges; sam 900 reds 2h")
    assert say.ok("/coach oranges, i have 100").headline == say.ok("/build oranges, have 100").headline


def test_what_is_already_in_a_boards_own_words_is_left_so(say):
    say.ok("/settings board uk")
    assert say("lets start a game, me, virginia and bob").examples == ["/table new me, virginia, bob"]


@pytest.mark.parametrize(
    ("line", "waiting_for"),
    [
        ("i rolled 4 and 2, oriental, ill take it", "roll"),
        ("4 and 2 and im buying it", "roll"),
        ("i rolled 6 but i dont want it", "auction"),
        ("i rolled 6, yes!", "purchase"),
        ("me 6 oriental", "purchase"),
        ("me 4 and 2, oriental, i'll take it", "roll"),
    ],
)
def test_a_move_is_told_with_its_square_or_its_answer(table, line, waiting_for):
    assert table.ok(line).data["waiting_for"] == waiting_for
    assert (table.players()["me"]["square"], cash(table)[0]) == (6, 1400 if waiting_for == "roll" else 1500)


def test_a_choice_whose_line_is_its_own_label_can_be_pressed(tmp_path, table):
    table.ok("i rolled 4 6")
    choices = Unconfirmed("", {"Undo": "/game undo", "Redo": "/game redo"}, table.ok("/table").buttons[0].revision, "x")
    with Database(tmp_path / "data").transaction(writing=True) as db:
        save_unconfirmed(db, Request("", ME, table.name), choices)
    table.ok("undo")
    assert table.players()["me"]["square"] == 0


def test_a_line_that_is_not_understood_leaves_the_question_open(table):
    table.ok("i rolled 6")
    table("sorry 9 i cant count")
    table("zzyzx qwfp")
    table.ok("aye")
    assert table.players()["me"]["square"] == 9


def test_calling_it_a_night_asks_whether_the_richest_wins(table):
    table.ok("i rolled 4")
    assert table.press(table("its half eleven, lets call it a night, richest wins").buttons[0]).data["winner"] == "sam"


def test_a_tale_of_another_game_is_not_held_to_this_one(table):
    assert "not happened" in table("/game last time we played sam bought boardwalk and put a hotel on it").headline


def test_in_an_auction_a_bid_aloud_takes_a_tap_and_advice_is_the_limit(table):
    table.ok("i rolled 6, not buying it")
    assert table.ok("/bid").headline.startswith("Go up to")
    assert table("sam says 150").status == "ambiguous"
    table.ok("yes")
    assert cash(table)[1] == 1350


def test_me_for_my_is_no_payment_to_oneself(table):
    table.ok("/game me in jail")
    settled(table, "paid me 50 and rolled 4 and 6")
    assert (table.players()["me"]["square"], cash(table)[0]) == (20, 1450)
