from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_advisor.analysis import HouseRules, decode, encode, load_edition
from monopoly_advisor.analysis.board import EDITIONS
from monopoly_advisor.bot.commands import COMMANDS
from monopoly_advisor.bot.reading.deeds import settle, take_pick
from monopoly_advisor.bot.reading.errors import AmbiguousError, ReadingError
from monopoly_advisor.bot.reading.tokens import tokenize
from monopoly_advisor.bot.reading.vocabulary import KNOWN_WORDS
from monopoly_advisor.bot.reading.writing import write_position, write_trade
from monopoly_advisor.bot.reply import Reply
from tests.helpers import MID_GAME, US, fresh, mid_game, reader, table, trade


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        *[(text, 1200) for text in ("$1.2k", "1,200", "1.200", "1,2k", "1200$", "M1200", "twelve hundred", "1200.00")],
        ("a grand", 1000),
        ("two hundred and fifty", 250),
        ("one thousand five hundred", 1500),
        ("twenty-five", 25),
    ],
)
def test_amounts(text, amount):
    assert [token.number for token in tokenize(text)] == [amount]


@pytest.mark.parametrize("code", EDITIONS)
def test_every_deed_answers_to_its_name_and_its_short_name_in_capitals(code):
    edition = load_edition(code)
    for deed in edition.deeds:
        for name in (edition[deed].name, edition[deed].short.upper().rstrip(".")):
            text = reader(name, edition=edition)
            assert (settle(text, take_pick(text)), bool(text)) == ({deed}, False), name


@pytest.mark.parametrize(
    "text",
    [
        "my kentucky + $150 for dog's tennessee",
        "DOG’S TENNESSEE FOR MY KENTUCKY AND 150",
        "dog wants kentucky plus 150 bucks for tennessee",
        "buy tennessee from dog for kentuky & a hundred and fifty",
        "ky n 150 4 dogs tennessee",
        "swap ky + 150 with dogs tenn",
        "me -> dog: kentucky, 150; dog -> me: tennessee",
        "is it fair if I give dog kentucky and $150 and he gives me tennessee?",
        "kentucky for tennessee with dog and i throw in 150",
    ],
)
def test_one_trade_many_ways(text):
    assert set(trade(text).transfers) == set(trade("i give kentucky + 150 to dog, dog gives tennessee to me").transfers)


@given(
    st.lists(st.sampled_from(US.deeds), min_size=2, max_size=6, unique=True), st.integers(1, 5), st.integers(0, 2000)
)
def test_a_trade_reads_the_same_from_either_side(deeds, cut, cash):
    cut = min(cut, len(deeds) - 1)
    mine, theirs = (" + ".join(US[deed].name for deed in part) for part in (deeds[:cut], deeds[cut:]))
    read = trade(f"my {mine} + ${cash} for dog's {theirs}")
    assert (read.given_by("me"), read.paid_by("me")) == (set(deeds[:cut]), cash)
    for text in (
        f"dog's {theirs} for my {mine} + ${cash}",
        f"dog gets ${cash} and {mine} from me for {theirs}",
        write_trade(US, read),
    ):
        assert set(trade(text).transfers) == set(read.transfers)


def test_ownership_settles_direction_and_doubtful_names():
    position = table("me penn rr, reading, st james, new york; dog tennessee, penn ave; car baltic")
    read = trade("the last orange for my railroads", position)
    assert (read.given_by("dog"), read.given_by("me")) == ({18}, {5, 15})
    assert trade("my penn for baltic", position).received_by("car") == {15}


@pytest.mark.parametrize("text", ["250 for one of dog's reds", "my red for dog's baltic", "mayfair for baltic"])
def test_a_doubtful_trade_is_asked_about(text):
    with pytest.raises(AmbiguousError):
        trade(text)


@pytest.mark.parametrize(
    "text",
    [
        "baltic for xyzzy",
        "baltic or reading for 50",
        "baltic - reading",
        "my baltic for his",
        "baltic -150 for reading",
        "oranges 3h for 900",
        "baltic not reading for 50",
    ],
)
def test_what_is_not_understood_is_not_dropped(text):
    with pytest.raises(ReadingError):
        trade(text)


@given(st.integers(0, 10**6), st.integers(0, 150), st.integers(2, 8), st.sampled_from(EDITIONS), st.booleans())
def test_a_position_survives_its_code_and_its_text(number, turns, players, code, jackpot):
    edition = load_edition(code)
    position = mid_game(number, turns, fresh(players, edition, HouseRules(jackpot=jackpot)))
    assert decode(encode(position)) == position
    assert table(write_position(position), edition, jackpot=jackpot) == position


def test_any_name_survives_a_code():
    position = table("josé maría: 5; 李: 6")
    assert decode(encode(replace(position, turn=1))).names == ("josé maría", "李")


WORDS = st.sampled_from(
    sorted(KNOWN_WORDS)[::3]
    + 6
    * (
        "me dog my dog's kentucky penn oranges reds last 3 2 0 150 $5 3h 3/3/2 hotels houses for to at ; , + - | ( "
        ") : m bought jail"
    ).split()
)


@settings(max_examples=500)
@given(
    text=st.one_of(st.text(max_size=40), st.lists(WORDS, max_size=9).map(" ".join)),
    command=st.sampled_from(["", *(f"/{name} " for name in COMMANDS), *["/game ", "/trade "] * 6]),
)
def test_random_text_never_raises_and_a_refusal_changes_nothing(say, text, command, monkeypatch):
    monkeypatch.setattr(say.advisor._queue, "run", no_simulation)
    say("/settings board us, official")
    before = say.ok(f"/game new {MID_GAME}").data["code"]
    if say(command + text).status != "ok":
        assert say.ok("/game").data["code"] == before


async def no_simulation(*_):

    yield Reply("Played.")
