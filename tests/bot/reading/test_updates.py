"""Changes to the game as players type them."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.bot.commands import COMMANDS
from monopoly_advisor.bot.reading.nouns.vocabulary import common_words
from monopoly_advisor.bot.reply import Reply, User
from tests.helpers import MID_GAME

ANN, BOB = User("1", "Ann"), User("2", "Bob")


@pytest.fixture
def game(say):
    say.ok("/game me 1000 at go, baltic; sam 1000 at go, oranges 3h, vermont; jo 1000 at park place")
    return say


def effects(reply):
    return {(each["player"], each["what"]): each["after"] for each in reply.data["effects"]}


def cash(say):
    return [player["cash"] for player in say.players().values()]


@pytest.mark.parametrize(
    "line", ["i rolled 8", "rolled 5 3", "me rolled 5+3", "i threw a five and a three", "double fours for me", "🎲 6-2"]
)
def test_dice_in_every_form(game, line):
    assert effects(game.ok(f"/game {line}")) == {("me", "square"): 8}


@pytest.mark.parametrize(
    ("line", "after"),
    [
        ("i paid everyone 50", [900, 1050, 1050]),
        ("its my birthday, everyone gave me 10", [1020, 990, 990]),
        ("jo rolled 6, passed go and paid me rent", [1004, 1000, 1196]),
        ("jo passed go and landed on baltic with a 6", [1000, 1000, 1200]),
        ("i bought reading, paid 200", [800, 1000, 1000]),
        ("i mortgaged baltic and got 30", [1030, 1000, 1000]),
        ("sam rolled 2 2, paid jo 50, rolled 1 2, paid jo 50", [1000, 900, 1100]),
        ("sam drew street repairs, paid 40 per house", [1000, 640, 1000]),
        ("sam sold all his houses", [1000, 1450, 1000]),
    ],
)
def test_money_moves_once(game, line, after):
    game.ok(f"/game {line}")
    assert cash(game) == after


@pytest.mark.parametrize(
    "line",
    [
        "sam will pay me 50",
        "sam hasn't paid me the 50",
        "if jo lands on baltic she pays me 4",
        "sam bought reading?",
        "500",
        "pizza in 20",
        "dog bought baltic or reading",
        "zorp paid 50",
        "sam drew pay poor tax",
        "sam bought connecticut, I mean I did",
        "sam paid 40 for repairs",
        "sam drew nearest oranges",
        "sam built up to 3 houses on oranges",
    ],
)
def test_what_is_not_certain_to_have_happened_changes_nothing(game, line):
    before = game.players()
    assert (game(f"/game {line}").status != "ok", game.players()) == (True, before)


@pytest.mark.parametrize(("how", "paid"), [("double", 12), ("half the rent", 3)])
def test_a_rent_that_is_not_the_usual_takes_a_tap(game, how, paid):
    game.press(game(f"/game jo landed on vermont and paid sam {how}").buttons[0])
    assert cash(game)[1] == 1000 + paid


def test_a_receipt_is_short_and_has_every_figure(game):
    reply = game.ok("/game jo rolled 6 and paid me 4")
    assert reply.headline == "Jo rolled 6 to Baltic, collected $200 for Go and paid you $4."
    assert (reply.details, reply.chart, reply.buttons[0].label) == (
        ["Jo $1,196 (+196), you $1,004 (+4)."],
        None,
        "Undo",
    )


def test_a_landing_offers_what_usually_follows(game):
    game.press(game.ok("/game i rolled 8").buttons[1])
    game.press(game.ok("/game sam rolled 5").buttons[1])
    assert cash(game) == [994, 806, 1000]


def test_a_payment_reported_by_both_sides_is_booked_once(say):
    say.ok("/game me 500", ANN)
    say.ok("/game me 500", BOB)
    say.ok("/game i paid bob 100", ANN)
    repeat = say.ok("/game got 100 from ann", BOB)
    assert (cash(say), repeat.buttons[0].label) == ([400, 600], "Book it twice")
    say.press(repeat.buttons[0], BOB)
    assert cash(say) == [300, 700]


def test_one_person_may_pay_the_same_twice_but_not_tell_it_from_both_sides(game):
    for line in ("sam paid me 10", "sam paid me 10", "i collected 10 from sam"):
        game.ok(f"/game {line}")
    assert cash(game) == [1020, 980, 1000]


def test_undo_names_whose_change_it_is_and_asks_first_if_it_is_anothers(say):
    say.ok("/game me 500; bob 500", ANN)
    say.ok("/game ann paid bob 100", ANN)
    question = say("/game undo", BOB)
    assert (question.status, "Ann's" in question.headline, cash(say)) == ("ambiguous", True, [400, 600])
    assert "Took back Ann's change: Ann paid Bob $100." in say.press(question.buttons[0], BOB).headline
    assert cash(say) == [500, 500]


def test_redo_puts_changes_back_until_another_is_made(game):
    for line in ("sam paid me 1", "sam paid me 20", "undo", "undo", "redo"):
        game.ok(f"/game {line}")
    assert cash(game)[0] == 1001
    game.ok("/game sam paid me 300")
    assert game("/game redo").status == "error"
    for line in ("undo", "redo"):
        game.ok(f"/game {line}")
    assert cash(game)[0] == 1301


def test_a_tap_waits_through_other_changes_but_not_into_another_game(game):
    first, second = game("/game sam bought penn").buttons
    game.ok("/game jo 900")
    assert game.press(first).status == "ok"
    game.ok("/game new me 5; sam 500")
    assert "moved on" in game.press(second).headline


def test_a_speaker_with_no_seat_is_asked_which_is_theirs(game):
    question = game("/game i paid jo 50", ANN)
    assert [button.label for button in question.buttons] == ["Sam", "A new seat"]
    game.press(question.buttons[0], ANN)
    game.ok("/game i paid jo 1", ANN)
    assert cash(game) == [1000, 949, 1051]


@pytest.mark.parametrize("name", ["A", "will", "virginia", "london", "De André", "bo", "太郎"])
def test_any_name_works(say, name):
    say.ok(f"/game me 500; {name}: 500")
    for line in (f"{name} paid me 50", f"i paid {name} 20", f"{name} rolled a 5", f"{name} bought reading"):
        say.ok(f"/game {line}")
    player = say.players()[name.lower()]
    assert (player["cash"], player["square"], player["deeds"]) == (270, 5, [5])


WORDS = st.sampled_from(
    sorted(common_words())[::40]
    + 6
    * (
        "me dog my dog's kentucky penn oranges reds last 3 2 0 150 $5 3h 3/3/2 hotels houses for to at ; , + - | ( "
        ") : m bought jail paid rolled everyone bank he goojf sold \n"
    ).split(" ")
)


@pytest.fixture
def laid(say, monkeypatch):
    """Gives the code of a game in progress, which is laid again only after a line that may have changed it."""
    monkeypatch.setattr(say.advisor._queue, "run", no_simulation)

    @cache
    def lay():
        say("/settings board us, official")
        return say.ok(f"/game new {MID_GAME}").data["code"]

    return lay


@settings(max_examples=700)
@given(
    text=st.one_of(st.text(max_size=40), st.lists(WORDS, max_size=9).map(" ".join)),
    command=st.sampled_from(["", *(f"/{name} " for name in COMMANDS), *["", "/game ", "/game new ", "/trade "] * 6]),
)
def test_random_text_never_raises_and_a_refusal_changes_nothing(say, laid, text, command):
    before, reply = laid(), say(command + text)
    if reply.status != "ok":
        assert say.ok("/game").data["code"] == before
    elif COMMANDS[reply.command].changes:
        laid.cache_clear()


async def no_simulation(*_):
    yield Reply("Played.")
