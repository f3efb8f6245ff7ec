"""A themed box with made-up names, as its owner would list it."""

from monopoly_advisor.analysis import load_edition

US = load_edition("us")
NAMES = (
    "Gull Lane|Crème Brûlée Row|Pier Tram|Route 66|Paris|Dutch Barn|Plaza de Toros|98.4 Bay Radio|O'Neil's Yard|"
    "Fish & Chips|Cliff Tram|Kelp Walk|Rock Pool|Shell Road|Lido|Bandstand|Winter Garden|Dune Tram|Crazy Golf|"
    "Helter Skelter|Windmill|Big Dipper|Marina|Yacht Club|Lighthouse|Bay Tram|Grand Hotel|The Promenade"
).split("|")
HEADINGS = ["Name", "Colour", "Price", "House", "Rent", "1 house", "2 houses", "3 houses", "4 houses", "Hotel"]


def sheet(delimiter=",", amount=lambda figure: str(figure * 10_000), headings=HEADINGS):
    rows = [headings]
    for name, deed in zip(NAMES, US.deeds, strict=True):
        square = US[deed]
        figures = [square.price, *([square.house_cost, *square.rents] if square.house_cost else [])]
        cells = [name, square.group.label if square.house_cost else "", *map(amount, figures)]
        rows.append(
            [f'"{cell}"' if delimiter in cell else cell for cell in cells] + [""] * (len(headings) - len(cells))
        )
    return "\n".join(delimiter.join(row) for row in rows)
