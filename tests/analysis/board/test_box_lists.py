from dataclasses import replace

import pytest

from monopoly_advisor.analysis import EditionError, read_edition
from tests.boxes import HEADINGS, NAMES, US, sheet

LIST = "\n".join(NAMES)


def read(text):
    return read_edition(text.encode())


def figures(edition):
    return [replace(square, name="", short="", aliases=()) for square in edition.squares]


def test_the_streets_the_deeds_or_every_square():
    streets = [name for name, deed in zip(NAMES, US.deeds, strict=True) if US[deed].house_cost]
    squares = [dict(zip(US.deeds, NAMES, strict=True)).get(each.index, each.name) for each in US.squares]
    for names, railroad in ((streets, "Reading Railroad"), (NAMES, "Pier Tram"), (squares, "Pier Tram")):
        edition = read("\n".join(names))
        assert [edition[n].name for n in (1, 5, 39)] == ["Gull Lane", railroad, "The Promenade"]
        assert (figures(edition), edition.unit) == (figures(US), 1)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + LIST.replace("\n", "\r\n") + "\r\n\r\n",
        LIST.replace("\n", "\r"),
        LIST.replace("\n", " \n\n  "),
        LIST.replace("\n", ",,\n"),
        LIST.replace("\n", ", "),
        "Name\n" + LIST,
        "\n".join(f"{number}. {name}" for number, name in enumerate(NAMES, 1)),
        "\n".join(f"• {name}" for name in NAMES),
        "\n".join(f'"{name}"' for name in NAMES),
        "No.,Street name\n" + "\n".join(f"{number},{name}" for number, name in enumerate(NAMES, 1)),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_a_list_reads_the_same_however_it_is_saved(text):
    assert read(text) == read(LIST)


@pytest.mark.parametrize(
    "text",
    [
        sheet(),
        sheet("\t"),
        ", ".join(f"{name} {US[deed].price / 100:g}M" for name, deed in zip(NAMES, US.deeds, strict=True)),
        "sep=;\n" + sheet(";", lambda figure: f"{figure * 10_000:,}".replace(",", ".")),
        sheet(",", lambda figure: f"${figure * 10_000:,.2f}"),
        sheet(";", lambda figure: f"{figure * 10_000:_}".replace("_", "\xa0")),
        sheet(";", lambda figure: f"{figure / 100:g}M".replace(".", ",")),
        sheet(",", lambda figure: f"{figure * 10}k"),
        sheet(",", lambda figure: f"{figure * 10_000:.3E}"),
        sheet(",", lambda figure: f"{figure / 100:g}", [*HEADINGS[:2], *(f"{each} (M)" for each in HEADINGS[2:])]),
        sheet(
            headings=[
                "PROPERTY",
                "Color",
                "cost",
                "House cost",
                "Rent",
                *(f"Rent with {n} houses" for n in "1234"),
                "With hotel",
            ]
        ),
        sheet().replace("\nLido", "\n,,,,,,,,,\nLido"),
    ],
    ids=lambda text: ascii(text[60:100]),
)
def test_a_spreadsheet_in_millions_reads_the_same_however_it_is_saved(text):
    edition = read(text)
    assert (edition.squares, edition.unit, edition.money(150)) == (read(LIST).squares, 10_000, "$1.5M")


def test_a_title_a_currency_and_figures_of_its_own():
    text = "Seaside\n\n" + sheet(";", lambda figure: f"{figure * 20} kr").replace(";8000 kr;", ";9000 kr;")
    edition = read(text)
    assert (edition.title, edition.money(edition[39].price), edition.money(edition.salary)) == (
        "Seaside",
        "kr9,000",
        "kr4,000",
    )
    assert read(f"Seaside\n\n{LIST}").title == "Seaside"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("\n".join(NAMES[:27]), "27 names"),
        ("\n".join(f"Road {number}x" for number in range(52)), "another size"),
        ("Seaside\n\n" + "\n".join(NAMES[:21]), "21 names"),
        ("", "0 names"),
        (LIST.replace("Lido", "Marina"), "same name"),
        ("\n".join(sheet().splitlines()[1:]), "headings"),
        ("\n".join([",".join(HEADINGS), *sorted(sheet().splitlines()[1:])]), "board order"),
        (
            "Name,Price\n"
            + "\n".join(f"Road {d}x,{US[d].price}" for d in sorted(US.deeds, key=lambda d: not US[d].house_cost)),
            "board order",
        ),
        (sheet().replace("Hotel\n", "Skyscraper\n"), "Skyscraper"),
        (sheet().replace(",600000,", ",cheap,", 1), "Line 2.*cheap"),
        (sheet().replace(",600000,", ",605000,", 1), "multiple of 10,000"),
        (sheet(",", lambda figure: f"{figure / 100:g}"), "millions"),
        (sheet().replace("Rock Pool", "Rock, Pool"), "quotes"),
        ("version = 1\n" + "a." * 30_000 + "a = 1", "dots"),
        ("version = 1\ntitle = " + "[" * 30_000, "nested too deeply"),
        ('version = 1\nextends = "us"\n[squares]\n1 = { name = 0x' + "f" * 30_000 + " }", "Square 1"),
        ('version = 1\nextends = "us"\n[squares]\n1 = { name = ' + "[" * 300 + "]" * 300 + " }", "Square 1"),
        ('version = 1\nextends = "us"\n[squares]\n51 = "Far"', "another size"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_fault_is_named(text, cause):
    with pytest.raises(EditionError, match=cause):
        read(text)


@pytest.mark.parametrize("times", [2, 4, 15, 2500])
def test_a_box_in_any_proportion(times):
    edition = read(sheet(",", lambda figure: str(figure * times)))
    assert (edition.unit, figures(edition)) == (times, figures(US))
