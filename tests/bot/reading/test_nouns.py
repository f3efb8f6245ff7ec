import pytest

from monopoly_advisor.analysis import load_edition
from monopoly_advisor.analysis.board import EDITIONS
from monopoly_advisor.bot.reading.nouns.line import find_words
from monopoly_advisor.bot.reading.nouns.tokens import tidy, tokenize
from monopoly_advisor.bot.reading.scope import Scope
from tests.board import ORANGES, RAILROADS, US


def nouns(text, edition=US):
    return find_words(tidy(text), Scope(edition))[0]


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
            assert [noun.squares for noun in nouns(name, edition)] == [(deed,)], name


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("snake eyes", (1, 1)),
        ("boxcars", (6, 6)),
        ("double 4s", (4, 4)),
        ("a pair of fives", (5, 5)),
        ("two 3's", (3, 3)),
    ],
)
def test_dice(text, dice):
    assert nouns(text)[-1].dice == dice


@pytest.mark.parametrize(
    ("text", "pool", "count"),
    [
        ("two of dog's oranges", ORANGES, 2),
        ("the whole orange set", ORANGES, None),
        ("a railroad", RAILROADS, 1),
        ("all the stations bar reading", RAILROADS[1:], None),
    ],
)
def test_parts_of_sets(text, pool, count):
    assert (nouns(text)[-1].pools, nouns(text)[-1].count) == ((pool,), count)


@pytest.mark.parametrize("text", ["the chance of rain", "have a go", "that one", "grand opera", "leading the stakes"])
def test_ordinary_words_are_no_nouns(text):
    assert [word.text for word in nouns(text)] == text.split()
