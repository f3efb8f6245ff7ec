"""A box from its owner's own list: names in board order, one a line, or a spreadsheet with any of the figures too."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from math import floor, log10
from statistics import median
from typing import Any, NamedTuple

from ..errors import EditionError
from .edition import Edition
from .numerals import figure_of
from .squares import HOTEL, SQUARES, Group, Kind, Square

OUT_OF_SCALE = 2  # A box priced within so many times the usual keeps its figures as they are.
RENTS = ("rent", *(f"{houses} houses" for houses in range(1, HOTEL)), "hotel")
_HEADINGS = {
    "name": r"(?:\w+ )?names?|property|properties|streets?|squares?|deeds?|spaces?|title",
    "colour": r"colou?r(?: group| set)?|group|set",
    "price": r"(?:purchase |list )?price|cost",
    "house": r"houses?(?: cost| price)?|(?:cost|price) (?:per|of) (?:a )?house|build(?:ing)? cost",
    "rent": r"(?:base |basic |site )?rent(?: 0| alone)?",
    "hotel": r"(?:rent )?(?:with )?(?:a |1 )?hotel(?: rent)?",
    **{
        f"{n} houses": rf"(?:rent )?(?:with )?(?:{n}|{word}) ?(?:houses?|h)(?: rent)?|rent ?{n}|houses? ?{n}"
        for n, word in enumerate(("one", "two", "three", "four"), 1)
    },
    "": r"|no|number|position|index|id|order|type|kind|notes?|comments?|(?:un)?mortgage.*|hotel cost|.*\bset\b.*",
}
_SCALES = {"": 1, "k": 1000, "thousand": 1000, "m": 10**6, "mil": 10**6, "million": 10**6}
_AMOUNT = re.compile(
    r"(?P<before>[^\d\s.,+(-]{0,3}) ?(?P<digits>\d[\d.,' ]{0,20}(?:e\+?\d\d?)?|\.\d+)"
    r"(?:(?P<scale>k|thousand|mil(?:lion)?|m)\b)? ?(?P<after>[^\d\s.,]{0,3})\.?",
    re.IGNORECASE,
)
_PRICED = re.compile(r"([^,;|]*[^\s,;|:=-])[\s,;:=-]+(\W?\d[\d.]*(?:,\d{3})*[kKmM]?)")
_NUMBERED = re.compile(r"(?:\d{1,2}[.):]?|[-*•])\s+")


class Box(NamedTuple):
    """An edition file's contents, with amounts in the box's `unit`."""

    document: dict[str, Any]
    unit: int


@dataclass
class _Row:
    line: int
    name: str
    cells: dict[str, str] = field(default_factory=dict)

    def fault(self, problem: str) -> EditionError:
        return EditionError(f"Line {self.line} ({self.name[:40]}): {problem}")


def read_box(text: str, base: Edition) -> Box:
    """What the list leaves out is as on the `base` board, in proportion."""
    lines = [line.replace("\xa0", " ").replace("\u202f", " ") for line in text.splitlines()]
    title, rows = _spreadsheet(lines) or _plain_list(lines)
    squares = _squares_for(rows, base)
    prices = [
        _amount(row, "price") / square.price
        for row, square in zip(rows, squares, strict=True)
        if square.price and row.cells.get("price")
    ]
    rents = [
        _amount(row, "rent") / square.rents[0]
        for row, square in zip(rows, squares, strict=True)
        if square.house_cost and row.cells.get("rent")
    ]
    unit = _unit(prices or rents)
    entries = {str(square.index): _entry(row, square, unit) for row, square in zip(rows, squares, strict=True)}
    _check_order(rows, squares)
    signs = [
        found["before"] or found["after"] for row in rows if (found := _AMOUNT.fullmatch(row.cells.get("price", "")))
    ]
    named = {"title": title[:40], "currency": next(filter(None, signs), "")}
    return Box({"extends": base.code, "squares": entries} | {key: value for key, value in named.items() if value}, unit)


def _cells(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    try:
        return [
            [
                " ".join(cell.split())
                for cell in next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True), [])
            ]
            for line in lines
        ]
    except csv.Error as error:
        raise EditionError(f"That cannot be read as a list: {error}.") from None


def _heading(cell: str) -> str | None:
    words = " ".join(re.sub(r"\([^()]*\)|[\W_]", " ", cell.casefold()).split())
    return next((column for column, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def _spreadsheet(lines: Sequence[str]) -> tuple[str, list[_Row]] | None:
    """The title and the rows, if one of the first lines has two or more headings."""
    for delimiter in ";\t,|":
        table = _cells(lines, delimiter)
        for top, cells in enumerate(table[:10]):
            columns = [_heading(cell) for cell in cells]
            if "name" in columns and sum(map(bool, cells)) > 1:
                above = [cell for row in table[:top] for cell in row if cell and not cell.startswith("sep=")]
                return next(iter(above), ""), _rows(table, top, columns)
    return None


def _rows(table: list[list[str]], top: int, columns: list[str | None]) -> list[_Row]:
    headings = table[top]
    for place, (heading, column) in enumerate(zip(headings, columns, strict=True)):
        has_amounts = any(_AMOUNT.fullmatch(cell) for cells in table[top + 1 :] for cell in cells[place : place + 1])
        if (column is None and has_amounts) or (column and columns.count(column) > 1):
            known = "name, colour, price, house, rent, 1 house to 4 houses, and hotel"
            raise EditionError(f"I cannot tell what the column “{heading[:40]}” holds. I know one each of: {known}.")
    scales = [re.search(r"\(\W*(?:in )?(k|thousand|m|million)s?\W*\)", each, re.IGNORECASE) for each in headings]
    rows = []
    for line, cells in enumerate(table[top + 1 :], top + 2):
        if any(cells) and cells != headings:
            figures = zip(columns, cells, scales, strict=False)
            named = {
                str(column): cell + (scale[1] if scale and cell[-1].isdigit() else "")
                for column, cell, scale in figures
                if column and cell.strip("-–—")
            }
            rows.append(row := _Row(line, named.pop("name", ""), named))
            if any(cells[len(columns) :]) or not row.name:
                raise row.fault("that has no name, or more cells than the headings. A name with a comma needs quotes.")
    return rows


def _plain_list(lines: Sequence[str]) -> tuple[str, list[_Row]]:
    """A title is a first line with a gap under it. A list on one line is parted by commas or semicolons."""
    lines = [line.strip().rstrip(",;\t ") for line in lines]
    if len(written := [line for line in lines if line]) == 1:
        lines = _cells(written, ";" if ";" in written[0] else ",")[0]
    rows = [_Row(number, _cells([line], "\0")[0][0]) for number, line in enumerate(lines, 1) if line]
    has_title = len(rows) > 2 and rows[1].line - rows[0].line > rows[2].line - rows[1].line
    title, rows = (rows[0].name, rows[1:]) if has_title else ("", rows)
    rows = rows[1:] if rows and _heading(rows[0].name) == "name" else rows
    if all(_NUMBERED.match(row.name) for row in rows):
        rows = [_Row(row.line, _NUMBERED.sub("", row.name, count=1)) for row in rows]
    priced = [_PRICED.fullmatch(row.name) for row in rows]
    if all(priced):
        return title, [
            _Row(row.line, each[1], {"price": each[2]}) for row, each in zip(rows, priced, strict=True) if each
        ]
    if sum(bool(re.search(r"[,;|].*\d|\s\W?\d[\d.]*[\dkKmM]$", row.name)) for row in rows) > len(rows) / 2:
        raise EditionError("Those lines have figures too. Put headings above them, such as: Name, Price, Rent.")
    return title, rows


def _squares_for(rows: Sequence[_Row], base: Edition) -> list[Square]:
    lists = [
        [each for each in base.squares if each.house_cost],
        [each for each in base.squares if each.group],
        [*base.squares],
    ]
    if squares := next((each for each in lists if len(each) == len(rows)), None):
        return squares
    streets, deeds, _ = map(len, lists)
    span = (
        f"{len(rows)} names, from “{rows[0].name[:40]}” to “{rows[-1].name[:40]}”" if rows[1:] else f"{len(rows)} names"
    )
    raise EditionError(
        f"That has {span}. Give the {streets} streets, the {deeds} deeds or all {SQUARES} squares, in board order from "
        "Go. A board of another size cannot be used."
    )


def _amount(row: _Row, column: str) -> Decimal:
    found = _AMOUNT.fullmatch(cell := row.cells[column])
    figure = figure_of(re.sub("[ ']", "", found["digits"]), _SCALES[(found["scale"] or "").lower()]) if found else None
    if figure is None:
        raise row.fault(f"“{cell[:20]}” under {column} is not an amount.")
    return figure


def _unit(ratios: Sequence[Decimal]) -> int:
    """How many times dearer than the usual this box is: exactly, or else to one figure."""
    ratio = median(ratios) if ratios else Decimal(1)
    if ratio < 0.1:
        raise EditionError(
            "Those prices are very low. If they are millions or thousands, write them like 1.5M or 600K."
        )
    return 1 if ratio < OUT_OF_SCALE else int(round(ratio, -floor(log10(ratio))) if ratio % 1 else ratio)


def _check_order(rows: Sequence[_Row], squares: Sequence[Square]) -> None:
    """Streets get dearer round the board, and the railroads cost the same."""
    dearest: dict[Kind, Decimal] = {}
    for row, square in zip(rows, squares, strict=True):
        if square.kind in (Kind.STREET, Kind.RAILROAD) and "price" in row.cells:
            price = _amount(row, "price")
            last = dearest.get(square.kind, price)
            if price < last or (square.kind is Kind.RAILROAD and price != last):
                raise row.fault(f"in board order this is a {square.kind}, but its price does not fit there.")
            dearest[square.kind] = price


def _entry(row: _Row, square: Square, unit: int) -> dict[str, Any]:
    def figure(column: str, usual: int) -> int:
        if column not in row.cells:
            return usual
        if (amount := _amount(row, column) / unit) % 1:
            raise row.fault(
                f"“{row.cells[column]}” under {column} is not a multiple of {unit:,}, this box's least amount."
            )
        return int(amount)

    _check_colour(row, square)
    entry: dict[str, Any] = {"name": row.name}
    if square.group:
        entry["price"] = figure("price", square.price)
    if square.tax:
        entry["tax"] = figure("price", square.tax)
    if square.house_cost:
        entry |= {"house_cost": figure("house", square.house_cost), "rents": list(map(figure, RENTS, square.rents))}
    elif square.kind is Kind.RAILROAD:
        alone = figure("rent", square.rents[0])
        entry["rents"] = [alone * rent // square.rents[0] for rent in square.rents]
    return entry


def _check_colour(row: _Row, square: Square) -> None:
    """A list that was sorted some other way would give every name to the wrong square."""
    said = re.sub(r"[^a-z]", "", row.cells.get("colour", "").casefold())
    colour = next((group for group in Group if group.takes_houses and group.replace("_", "") == said), None)
    is_misplaced = (colour and colour is not square.group) or (
        not square.house_cost and row.cells.get("house", "0") != "0"
    )
    if is_misplaced:
        place = square.group.label if square.group else square.kind.replace("_", " ")
        raise row.fault(f"in board order, this is the place for {place}. List them as they come from Go.")
