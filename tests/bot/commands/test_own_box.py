"""Playing on a box that its owner listed."""

import pytest

from tests.boxes import NAMES, US, sheet


@pytest.fixture
def millions(say):
    say.ok("/settings upload", file=sheet().encode())
    say.ok("/game me 9M lido, kelp walk, shell road; dog 6.5m rock pool, bandstand, winter garden; car 700K at paris")
    return say


def test_the_reply_shows_the_board_and_every_name_can_be_typed(say):
    reply = say.ok("/settings box\n" + "\n".join(NAMES))
    assert ("Dark blue: Grand Hotel $350, The Promenade $400" in reply.details, bool(reply.chart)) == (True, True)
    for name, deed in zip(NAMES, US.deeds, strict=True):
        assert say.ok(f"/property {name.lower()}").data["index"] == deed, name
        assert say.ok(f"/game new me 500 {name}").data["players"][0]["deeds"] == [deed], name


@pytest.mark.parametrize("typed", ["1.5M", "$1.5m", "1,5M", "1500k", "1,500,000", "1.5 million", "1.5 M", "1500000"])
def test_amounts_are_read_and_shown_as_the_box_prints_them(millions, typed):
    reply = millions.ok(f"/game me paid dog {typed}")
    assert reply.details == ["You $7.5M (−1.5M), Dog $8M (+1.5M)."]
    assert [player["cash"] for player in reply.data["players"]] == [7_500_000, 8_000_000, 700_000]


@pytest.mark.parametrize("typed", ["200", "2", "1.5", "1,505,000"])
def test_an_amount_at_another_scale_is_not_guessed_at(millions, typed):
    assert "no amount on this board" in millions(f"/game me paid dog {typed}").headline


def test_advice_and_its_buttons_keep_the_scale(millions):
    verdict = millions.ok("/trade my lido + 1.5M for rock pool")
    assert ("$1.5M" in verdict.text, verdict.data["transfers"][0]["cash"]) == (True, 1_500_000)
    assert millions.press(verdict.buttons[0]).data["transfers"][0]["cash"] > 100_000
    millions.ok("/table")
    cards = millions.ok("/game rolled 7").choices
    drawn = millions.press(next(button for button in cards if button.label == "Collect $1.5M"))
    assert drawn.data["players"][0]["cash"] == 10_500_000
    assert millions.ok("/bestset orange 3 houses").data["sets"][0]["cost"] == 14_600_000
    assert millions.ok("/bestset orange 3 houses uk board").data["sets"][0]["cost"] == 1460


@pytest.mark.parametrize("sign", ["₽", "₺", "₿", "฿", "kr", "zł", "R$", "CHF", "M", "¤"])
def test_a_sign_that_is_printed_can_be_typed(say, sign):
    say.ok("/settings upload", file=f'version = 1\nextends = "us"\ncurrency = "{sign}"'.encode())
    say.ok(f"/game me {sign}900; dog {sign}1,200")
    assert say.ok(f"/game dog paid me {sign}5").details == [f"You {sign}905 (+5), Dog {sign}1,195 (−5)."]


def test_counts_are_not_money_in_a_box_at_a_small_scale(say):
    say.ok("/settings upload", file=sheet(";", lambda figure: f"{figure * 2} kr").encode())
    assert say.ok("/settings round limit 30").data["house_rules"]["round_limit"] == 30
    say.ok("/game new me kr 3000; dog kr 900")
    me = say.ok("/game me rolled 4 2").data["players"][0]
    assert (me["cash"], me["square"]) == (3000, 6)
