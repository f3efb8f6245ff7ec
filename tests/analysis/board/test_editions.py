import pytest

from monopoly_advisor.analysis import EditionError, load_edition, read_edition
from monopoly_advisor.analysis.board import EDITIONS, Card, Deck, Effect
from tests.board import US

HEAD = 'version = 1\nextends = "us"\n'
THEMED = (
    HEAD
    + 'title = "Château"\n\n[squares]\n1 = "Cellar Stairs"\nBoardwalk = { name = "Tour d’Été", aliases = ["tower"] }\n'
)


@pytest.mark.parametrize("code", EDITIONS)
def test_every_edition_has_the_same_deeds_at_the_same_prices(code):
    assert sum(load_edition(code)[deed].price for deed in US.deeds) == 5690


@pytest.mark.parametrize(
    ("code", "moving"), [("us", [10, 2]), ("us-classic", [10, 2]), ("uk", [10, 2]), ("uk-classic", [7, 3])]
)
def test_moving_cards(code, moving):
    assert [sum(card.moves for card in load_edition(code).deck(deck)) for deck in Deck] == moving


def test_a_themed_box_needs_only_its_names():
    edition = read_edition(THEMED.encode())
    assert (edition[39].name, edition[39].price, edition[39].aliases) == ("Tour d’Été", 400, ("tower",))
    assert (edition[1].short, edition[3].name, edition.chance) == ("Cellar Stairs", "Baltic Avenue", US.chance)


def test_a_file_saved_by_notepad_reads_the_same():
    assert read_edition(THEMED.replace("\n", "\r\n").encode("utf-8-sig")) == read_edition(THEMED.encode())


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('extends = "us"', "version"),
        ("version = 2", "version"),
        ("version = 1", "Square 0"),
        ('version = 1\nextends = "mars"', "mars"),
        (HEAD + "title = “Curly”", "line 3"),
        (HEAD + "colour = 1", "colour"),
        (HEAD + '[squares]\n40 = "Far"', "40"),
        (HEAD + "[squares]\n3 = { price = -5 }", "Baltic"),
        (HEAD + "[squares]\n3 = { rents = [1, 2] }", "Baltic"),
        (HEAD + "[squares]\n5 = { house_cost = 50 }", "Reading"),
        (HEAD + '[squares]\n3 = "Boardwalk"', "same name"),
        (HEAD + '[squares]\n39 = "A"\nboardwalk = "B"', "twice"),
        (HEAD + '[squares]\n10 = { kind = "chance" }', "Square 10"),
        (HEAD + 'chance = [{ effect = "advance" }]', "Chance card 1"),
        (HEAD + 'chance = [{ effect = "nothing" }]', "needs 16"),
        (HEAD + "#" * 65536, "64 KiB"),
    ],
    ids=lambda value: value[-25:],
)
def test_a_fault_is_named(text, named):
    with pytest.raises(EditionError, match=named):
        read_edition(text.encode())


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named(encoding):
    with pytest.raises(EditionError, match="UTF-8"):
        read_edition(THEMED.encode(encoding))


def test_a_loop_through_both_decks_is_refused():
    with pytest.raises(EditionError, match="loop"):
        US.swap_card(Deck.COMMUNITY_CHEST, None, Card(Effect.ADVANCE, 36))  # Back three from there is a Chest.
