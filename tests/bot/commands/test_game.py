"""The channel's game, and advice about it."""

import pytest

from monopoly_advisor.bot.reply import Press, User
from tests.helpers import MID_GAME

ANN, BOB = User("1", "Ann 🎩"), User("2", "Red")


@pytest.fixture
def game(say):
    say.ok(
        "/game me 720 at go, pinks 2h, penn rr, goojf; dog 1.1k at illinois, oranges 3/3/2, short line (m); car 350 "
        "in jail, greens"
    )
    return say


@pytest.mark.parametrize(
    ("update", "changes"),
    [
        ("dog bought kentucky", {"dog": {"cash": 880, "deeds": [16, 18, 19, 21, 35]}}),
        ("car bought boardwalk", {"car": {"cash": 0, "deeds": [31, 32, 34, 39]}}),
        ("car won baltic at auction for 20", {"car": {"cash": 330, "deeds": [3, 31, 32, 34]}}),
        ("car +3 houses on greens", {"car": {"cash": 0, "levels": {"31": 1, "32": 1, "34": 1}}}),
        ("oranges 4h", {"dog": {"levels": {"16": 4, "18": 4, "19": 4}}}),
        ("sold 2 houses on pinks", {"me": {"cash": 820, "levels": {"11": 1, "13": 1, "14": 2}}}),
        ("me at illinois", {"me": {"square": 24}}),
        ("car 2nd turn", {"car": {"jail_turn": 2}}),
        ("car out of jail", {"car": {"square": 10, "jail_turn": 0}}),
        ("cash 700 900 350", {"me": {"cash": 700}, "dog": {"cash": 900}}),
        ("i mortgaged penn", {"me": {"cash": 820, "mortgaged": [15]}}),
        ("dog unmortgaged short line", {"dog": {"cash": 990, "mortgaged": []}}),
        ("dog paid me 150", {"me": {"cash": 870}, "dog": {"cash": 950}}),
        ("i passed go +200", {"me": {"cash": 920}}),
        ("car paid 50 and got out of jail", {"car": {"cash": 300, "square": 10, "jail_turn": 0}}),
        ("i landed on st james, paid 550", {"me": {"cash": 170, "square": 16}, "dog": {"cash": 1650}}),
        ("dog took a house off st james", {"dog": {"cash": 1150, "levels": {"16": 2, "18": 3, "19": 2}}}),
        ("+3 houses on pinks", {"me": {"cash": 420, "levels": {"11": 3, "13": 3, "14": 3}}}),
        ("me -20", {"me": {"cash": 700}}),
        (
            "i sold my goojf to car for 40",
            {"me": {"cash": 760, "jail_cards": 0}, "car": {"cash": 310, "jail_cards": 1}},
        ),
    ],
)
def test_an_update_changes_only_what_it_states_and_can_be_undone(game, update, changes):
    before = game.players()
    game.ok(f"/game {update}")
    assert game.players() == {name: player | changes.get(name, {}) for name, player in before.items()}
    game.ok("/game undo")
    assert game.players() == before


def test_a_purchase_beyond_the_cash_says_so(game):
    assert "down to $0" in game.ok("/game car bought boardwalk").headline


def test_what_is_left_out_is_said_to_be_assumed(say):
    assert "Assumed: Dog has $1,500; Dog is on Go" in say.ok("/game me 500 at baltic; dog reds").text


def test_a_deed_claimed_twice_is_asked_about(game):
    reply = game("/game dog 400, penn rr, baltic")
    assert reply.status == "ambiguous"
    for button, owner in zip(reply.buttons, ("dog", "me"), strict=True):
        game.ok(button.line)
        assert (15 in game.players()[owner]["deeds"], game.players()["dog"]["cash"]) == (True, 400)
        game.ok("/game undo")


def test_a_code_replaces_the_game_or_stands_in_for_it(game):
    code, before = game.ok("/game").data["code"], game.players()
    game.ok("/game new hat 5; boot 6")
    assert game.ok(f"/risk dog | {code}").data == game.ok(f"/risk dog {code.upper()}").data
    game.ok(f"/game {code}")
    assert game.players() == before


def test_each_user_is_me_and_can_claim_a_seat(say):
    say.ok("/game me 100 baltic; dog 300", ANN)
    say.ok("/game me 200 reds", BOB)
    say.ok("/game i am dog", User("3", "Cy"))
    say.ok("/game me 301; <@1> at illinois", User("3", "Cy"), mentions=(ANN,))
    assert {name: (p["cash"], p["square"]) for name, p in say.players().items()} == {
        "ann": (100, 24),
        "dog": (301, 0),
        "player red": (200, 0),
    }


def test_settings_that_would_break_the_game_are_refused(say):
    say.ok("/settings uneven building on")
    say.ok("/game me reds 0/0/4")
    assert say("/settings uneven building off").status == "error"
    assert say.ok("/settings").data["house_rules"]["uneven_building"]


def test_forgetting_needs_permission_and_confirmation(game):
    assert game("/settings forget confirm", may_manage=False).status == "error"
    confirm = game.ok("/settings forget").buttons[0]
    assert game.players()
    game.ok(confirm.line)
    assert (game.players(), game("/game undo").status) == ({}, "error")


@pytest.mark.parametrize("name", ["winodds", "deals", "build", "raise 900", "bid baltic", "jail", "risk"])
def test_with_no_game_advice_gives_an_example_that_works(say, name):
    reply = say(f"/{name}")
    assert reply.status == "error"
    say.ok(reply.examples[-1])


def test_a_price_that_is_asked_for_is_the_verdicts(say):
    say.ok(f"/game {MID_GAME}")
    verdict = say.ok("/trade my kentucky for tennessee").data
    assert [player["name"] for player in verdict["players"]] == ["me", "dog", "car", "hat"]
    assert say.ok("/trade fair price: kentucky for tennessee").data["fair_cash"] == verdict["fair_cash"]


def test_three_way_trades_with_mortgages_and_cards(say):
    reply = say.ok(
        "/trade i give goojf to dog, dog gives baltic to car, car gives 100 to me | me goojf; dog baltic (m); car"
    )
    assert (len(reply.data["transfers"]), len(reply.data["players"]), reply.data["fair_cash"]) == (3, 3, None)
    assert not any(button.press is Press.APPLY for button in reply.buttons)


@pytest.mark.parametrize("line", ["/build", "/raise owe dog 1300, have 700", "/build me have 1400"])
def test_we_did_this_leaves_the_game_as_advised(say, line):
    say.ok(
        "/game me 900 at go, oranges 2h, reading, boardwalk, baltic; dog 600 at oriental, reds 2h; car 500 at vermont"
    )
    reply = say.ok(line)
    (button,) = [button for button in reply.buttons if button.press is Press.APPLY]
    say.ok(button.line, revision=button.revision)
    assert say.players()["me"]["cash"] == reply.data["cash_after"]
    assert say(button.line, revision=button.revision).status == "error"


def test_a_debt_that_cannot_be_paid(game):
    assert game.ok("/raise 5000").data == {
        "steps": [],
        "cash_after": None,
        "payable": False,
        "debt": 5000,
        "shortfall": 3660,
    }


def test_a_deal_can_be_judged_from_its_line(say):
    say.ok(f"/game {MID_GAME}")
    deal = say.ok("/deals for orange").data["deals"][0]
    assert say.ok(deal["line"]).data["transfers"] == deal["transfers"]


@pytest.mark.parametrize(
    ("question", "command"),
    [
        ("is kentucky for tennessee a good deal?", "trade"),
        ("who's winning", "winodds"),
        ("how high should i go for baltic at auction", "bid"),
        ("am i safe next turn", "risk"),
        ("what's the best set with hotels", "bestset"),
        ("how often do people land on illinois", "odds"),
        ("can you build while in jail", "rule"),
        ("dog bought baltic", "game"),
        ("what if there were no doubles", "whatif"),
    ],
)
def test_plain_questions(say, question, command):
    say.ok(f"/game {MID_GAME}")
    assert say.ok(question).command == command


def test_when_unsure_the_likely_commands_are_offered(say):
    reply = say("bananas")
    assert (reply.status, len(reply.buttons) > 1) == ("ambiguous", True)


@pytest.mark.parametrize("line", ["/raise owe <@2> 300", "/raise i owe the dog 300", "/raise 300 for dog's rent"])
def test_the_creditor_is_not_taken_for_the_debtor(say, line):
    say.ok("/game me 500; dog 100", ANN)
    say.ok("/game i am dog", BOB)
    say.ok(say.ok(line, ANN, mentions=(BOB,)).buttons[0].line, ANN)
    assert [player["cash"] for player in say.players().values()] == [200, 400]


def test_a_rival_who_is_only_mentioned_is_not_the_one_advised(game):
    assert game.ok("/risk 3 turns vs dog").data == game.ok("/risk me 3 turns").data != game.ok("/risk dog 3").data


def test_undoing_a_pasted_game_brings_back_the_board_and_rules(game):
    code = game.ok("/game").data["code"]
    game.ok("/settings upload", file=b'version = 1\nextends = "uk"\n[squares]\n39 = "The Manor"')
    game.ok("/settings jackpot on")
    game.ok("/game new me 5 manor")
    settings = game.ok("/settings").data
    game.ok(f"/game {code}")
    assert game.ok("/settings").data["edition"] == "us"
    assert "The Manor" in game.ok("/game undo").text
    assert game.ok("/settings").data == settings


def test_fines_go_to_the_jackpot(game):
    game.ok("/settings jackpot on 100")
    assert "the pot $150 (+50)" in game.ok("/game car paid 50 to get out").text


@pytest.mark.parametrize(
    "update", ["someone bought baltic", "he bought baltic", "dog bought baltic or reading", "dog at jail"]
)
def test_a_doubtful_update_is_not_guessed_at(game, update):
    assert game(f"/game {update}").status != "ok"


@pytest.mark.parametrize(
    "update", ["car is bankrupt, owed dog", "car's broke and out, dog gets everything", "dog knocked out car"]
)
def test_a_creditor_is_found_anywhere_in_the_sentence(game, update):
    game.ok(f"/game {update}")
    assert 31 in game.players()["dog"]["deeds"]


def test_a_passer_by_cannot_unwind_a_claimed_game(say):
    say.ok("/game me 500; dog 500", User("1", "ann"))
    assert "Only a player" in say("/game undo anyway", User("2", "eve"), may_manage=False).headline
