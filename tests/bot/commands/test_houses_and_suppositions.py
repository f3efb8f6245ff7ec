"""Houses told street by street, questions that suppose a change, and the words of another board."""

import pytest

KENTUCKY, INDIANA, ILLINOIS = "21", "23", "24"


@pytest.fixture
def game(say):
    say.ok("/game me 326 oranges 1h, reading; sam 2000 reds 1h, browns; jo 900 pinks")
    return say


@pytest.mark.parametrize(
    ("line", "levels"),
    [
        ("sam put 2 on indiana and 1 each on the rest", (2, 3, 2)),
        ("sam put 2 on kentucky and one on the others", (3, 2, 2)),
        ("sam builds 4 more houses, 2 on indiana and one each on the other two", (2, 3, 2)),
        ("sam bought 4 houses for 600, 2 on kentucky, 1 on indiana, 1 on illinois", (3, 2, 2)),
        ("sam built 4 houses, 2 on kentucky", (3, 2, 2)),
        ("sam built 3 houses on the reds, one on each", (2, 2, 2)),
        ("sam built 3 houses on the reds and another on indiana", (2, 3, 2)),
        ("sam built up to 3 on kentucky and 2 on the other two", (3, 2, 2)),
        ("sam took indiana up to 3 and the rest of his reds up to 2", (2, 3, 2)),
        ("sam bought 2 houses, kentucky and illinois", (2, 1, 2)),
        ("sam landed on kentucky and put a house on it and one on indiana", (2, 2, 1)),
        ("sam sold 2 houses, one off kentucky one off illinois", (0, 1, 0)),
    ],
)
def test_a_total_and_its_streets_count_once(game, line, levels):
    if (reply := game(line)).status != "ok":
        game.press(reply.buttons[0])
    sam, added = game.players()["sam"], sum(levels) - 3
    assert tuple(sam["levels"].get(street, 0) for street in (KENTUCKY, INDIANA, ILLINOIS)) == levels
    assert sam["cash"] == 2000 - added * (150 if added > 0 else 75)


def test_hotels_are_knocked_down_before_one_more_is_sold(game):
    game.ok("/game sam reds hotels")
    game.ok("sam knocks the hotels down to 4 houses each and sells one more off kentucky")
    assert [game.players()["sam"]["levels"][street] for street in (KENTUCKY, INDIANA, ILLINOIS)] == [3, 4, 4]


def test_streets_that_do_not_come_to_the_total_take_a_tap(game):
    before = game.players()
    assert game("sam built 2 houses, one on kentucky, one on indiana, one on illinois").status != "ok"
    assert game.players() == before


@pytest.mark.parametrize(
    ("question", "done", "command"),
    [
        ("who wins if sam builds 6 houses on the reds", "sam built 6 houses on reds", "winodds"),
        ("if i mortgage reading how many houses should i build", "me mortgaged reading", "build"),
        ("say jo puts 3 houses on the pinks, how much danger am i in", "jo built 3 houses on pinks", "risk"),
        ("if sam buys park place how high should i bid on boardwalk", "sam bought park place", "bid"),
    ],
)
def test_a_supposition_is_answered_as_if_done_and_changes_nothing(game, question, done, command):
    before, supposed = game.players(), game.ok(question)
    assert game.players() == before
    assert "As if" in supposed.text
    assert "We did this" not in [button.label for button in supposed.buttons]
    game.ok(f"/game {done}")
    real = game.ok("/bid boardwalk" if command == "bid" else f"/{command}")
    assert (supposed.command, supposed.headline) == (command, real.headline)


def test_the_building_that_is_asked_about_is_not_supposed(game):
    assert "As if" not in game.ok("/build if i put 3 more houses on the oranges is that smart").text


def test_a_supposition_that_cannot_be_paid_for_is_refused(game):
    assert "$326" in game("/winodds if i build hotels on the oranges").headline


def test_a_card_and_its_rent_in_one_line_pay_once(say):
    say.ok("/table new uk board me tom")
    say.ok("/game tom kings cross, marylebone; me rolled 3 4")
    receipt = say.ok("nearest station so thats double rent to tom")
    assert (say.players()["me"]["cash"], say.players()["tom"]["cash"]) == (1400, 1600)
    assert "Nearest station" in receipt.headline


def test_a_board_with_stations_is_never_told_of_railroads_but_in_its_data(say):
    say.ok("/settings board uk")
    reply = say.ok("/bestset")
    assert "railroad" not in (reply.in_full.text + reply.text + reply.chart.alt).lower()
    assert "Stations" in reply.chart.alt
    assert "railroad" in str(reply.data)


def test_a_deed_of_another_board_offers_that_board_and_is_still_recorded(say):
    say.ok("/game me 1500; sam 1500")
    record, switch = say("me bought whitechapel").buttons
    say.press(switch)
    assert "Whitechapel" in say.press(record).headline


def test_he_may_be_the_player_last_spoken_of(say):
    say.ok("/table new sam jo me")
    say.ok("/game sam rolled 1 2")
    say.ok("/game jo 900")
    assert [button.label for button in say("/game he has reading").buttons] == ["Jo", "Sam"]


@pytest.mark.parametrize("line", ["hold on it was 85 not 95", "oh dear sam paid 85 not 95, jo spotted it on reading"])
def test_a_pair_of_figures_is_a_correction_whatever_is_said_round_it(game, line):
    game.ok("sam paid me 95")
    game.press(game(line).buttons[0])
    assert game.players()["sam"]["cash"] == 1915


@pytest.mark.parametrize(
    ("line", "cost"),
    [
        ("sam bought 4 houses, 2 on the browns and 2 on the reds", 400),
        ("/game sam +1 house on reds, +1 house on kentucky", 300),
        ("sam built 3 houses on the reds and then one more on each", None),
        ("sam built 3 houses on the reds and jo built on the pinks", None),
        ("sam sold 3 houses on the reds and built on the browns", None),
        ("sam built on the reds and jo built 3 houses on the pinks", None),
    ],
)
def test_no_house_is_invented_or_lost(game, line, cost):
    if (reply := game(line)).status != "ok" and cost:
        game.press(reply.buttons[0])
    assert (game.players()["sam"]["cash"], game.players()["jo"]["cash"]) == (2000 - (cost or 0), 900)


@pytest.mark.parametrize(
    "line",
    [
        "how much danger am i in if sam doesn't build 3 houses on the reds",
        "sam just built 3 houses on the reds, how much danger am i in",
    ],
)
def test_a_denial_and_news_are_not_supposed(game, line):
    assert "As if" not in game(line).text


def test_a_supposition_keeps_the_count_of_turns_and_a_follow_up_says_where_it_stands(game):
    assert "3 turns" in game.ok("/risk 3 turns if sam builds 3 houses on the reds").headline
    assert "not the game's" in game.ok("and 5 turns").text


def test_a_supposition_keeps_the_auction_open(say):
    say.ok("/table new sam me jo")
    say.ok("/game me reading; sam rolled 2 4; pass")
    assert "Oriental" in say.ok("/bid if i mortgage reading how high should i go").headline


@pytest.mark.parametrize("line", ["sorry it was 85 from jo", "hang on sam rolled 7", "sam has 900 not 95"])
def test_other_news_does_not_correct_a_payment(game, line):
    game.ok("sam paid me 95")
    assert "In place of" not in game(line).headline


def test_a_judged_trade_does_not_take_the_answer_to_a_purchase(say):
    say.ok("/table new me sam")
    say.ok("/game me reading; me rolled 1 2")
    say.ok("/trade my reading for 200 from sam")
    assert "bought Baltic" in say("i'll buy it").headline


def test_the_cost_of_houses_that_is_said_to_go_to_the_bank_counts_once(game):
    game.ok("sam put one more house on each of his reds, 450 to the bank")
    assert game.players()["sam"]["cash"] == 1550


@pytest.mark.parametrize("aside", ["last turn", "with the rest of his cash", "with his remaining money", "at last"])
def test_the_rest_is_only_ever_streets(game, aside):
    game(f"sam put a house on illinois {aside}")
    assert [game.players()["sam"]["levels"][street] for street in (KENTUCKY, INDIANA)] == [1, 1]


def test_advice_to_build_does_not_take_the_answer_to_a_purchase(say):
    say.ok("/table new me sam")
    say.ok("/game me oranges; me rolled 1 2")
    say.ok("/build")
    assert "bought Baltic" in say("i'll buy it").headline
