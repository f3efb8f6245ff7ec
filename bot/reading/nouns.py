"""Squares, sets, money and buildings."""

from dataclasses import dataclass
from typing import NamedTuple

from ...analysis.board import HOTEL, MOST_CASH, PLACES, Kind
from ...analysis.returns import spread
from .errors import ReadingError
from .lexicon import RAILROAD_WORDS, SET_NAMES, STREET_WORDS, SetName
from .reader import Reader, Span
from .vocabulary import Say


class Named(NamedTuple):
    """The squares that some words could mean."""

    squares: tuple[int, ...]
    span: Span


def square_ahead(reader: Reader, ahead: int = 0) -> tuple[int, tuple[int, ...]]:
    for length, key in reader.keys(ahead):
        if key in reader.lexicon.names and length > set_ahead(reader, ahead)[0]:
            return length, reader.lexicon.names[key]
    return 0, ()


def set_ahead(reader: Reader, ahead: int = 0) -> tuple[int, SetName | None]:
    return next(((length, SET_NAMES[key]) for length, key in reader.keys(ahead) if key in SET_NAMES), (0, None))


def take_square(reader: Reader, *, deeds_only: bool = False) -> Named | None:
    start, edition = reader.at, reader.edition
    if reader.peek().word == "square" and (index := reader.peek(1).number) is not None and not deeds_only:
        if index >= PLACES:
            raise ReadingError("Squares count from Go, which is 0, to 39.")
        reader.at += 2
        return Named((index,), reader.span_from(start))
    reader.at += reader.peek().word == "the" and not square_ahead(reader)[0] and bool(square_ahead(reader, 1)[0])
    length, squares = square_ahead(reader)
    squares = tuple(square for square in squares if edition[square].group or not deeds_only)
    if not squares:
        reader.at = start
        return None
    reader.offer_foreign_name(longer_than=length)
    reader.at += length
    while square_ahead(reader)[0] < 2:  # "baltic st james" is two deeds.
        kind = Kind.RAILROAD if reader.peek().word in RAILROAD_WORDS else Kind.STREET
        fitting = tuple(square for square in squares if edition[square].kind is kind)
        if reader.peek().word == "st" and not fitting:
            fitting = tuple(square for square in squares if edition[square].kind is Kind.RAILROAD)
        if not fitting or reader.peek().word not in RAILROAD_WORDS | STREET_WORDS:
            break
        squares = fitting
        reader.next()
    if reader.tokens[start].word == "the" and reader.peek().word == "one":
        reader.next()  # "the electric one"
    return Named(squares, reader.span_from(start))


def one_square(reader: Reader, named: Named) -> int:
    if len(named.squares) > 1:
        names = [reader.edition[square].name for square in named.squares]
        options = [
            (name, name) if names.count(name) == 1 else (f"{name} (square {square})", f"square {square}")
            for square, name in zip(named.squares, names, strict=True)
        ]
        reader.ask(f"Which do you mean by “{reader.typed(named.span)}”?", named.span, options)
    return named.squares[0]


def take_set(reader: Reader) -> SetName | None:
    length, name = set_ahead(reader)
    if square_ahead(reader)[0] > length:
        return None
    reader.at += length
    return name


def take_money(reader: Reader, *, signed: bool = False) -> int | None:
    start = reader.at
    reader.skip(Say.ROUGHLY)
    minus = reader.peek(-1).word == "-" and reader.glued() and not reader.glued(-1)
    amount = reader.next().number
    if amount is None:
        reader.at = start
        return None
    if amount > MOST_CASH or (minus and not signed):
        raise ReadingError(f"Amounts go from 0 to {reader.edition.money(MOST_CASH)}.")
    reader.skip(Say.CURRENCY, "ish")
    return amount


def take_jail_cards(reader: Reader) -> int:
    start = reader.at
    count = reader.next().number if reader.peek().number in (1, 2) else 2 if reader.take("both") else 1
    reader.skip("x")
    if reader.take(Say.JAIL_CARD):
        if reader.peek().word == "x" and reader.peek(1).number in (1, 2):
            reader.at += 2
            count = reader.peek(-1).number
        return count or 1
    reader.at = start
    return 0


def take_jail_turn(reader: Reader) -> int | None:
    ordinals = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "last": 3, "final": 3, "4th": 4}
    units = ("turn", "try", "attempt", "roll", "round")
    if reader.peek().word in ordinals and reader.peek(1).word in units:
        turn: int | None = ordinals[reader.peek().word]
    elif reader.peek().word in units and (reader.peek(1).number or 10) < 10:
        turn = reader.peek(1).number
    else:
        return None
    reader.at += 2
    return turn


@dataclass(frozen=True)
class Buildings:
    """So many on each street, or `total` in all, or a level for each of the `streets`."""

    count: int
    span: Span
    total: bool = False
    each: bool = False  # Said outright.
    hotels: int | None = None  # Where hotels were named: how many, or 0 for one on each street.
    streets: tuple[int, ...] = ()
    more: bool = False  # On top of what is there.


def _take_level(reader: Reader) -> int | None:
    if reader.take("h", Say.HOTEL):
        return HOTEL
    if reader.peek().number is not None and len(reader.peek().typed) == 1:
        return reader.next().number
    return None


def _take_levels(reader: Reader) -> tuple[int, ...]:
    """ "3/3/2", or "h-4-4"."""
    start, levels = reader.at, []
    while (level := _take_level(reader)) is not None:
        levels.append(level)
        end = reader.at
        if not (reader.take("/", "-") or (reader.glued(1) and reader.take(","))):
            break
    reader.at = end if len(levels) > 1 else start
    return tuple(levels) if len(levels) > 1 else ()


def take_buildings(reader: Reader, *, bare_number: bool = False) -> Buildings | None:
    """`bare_number` lets a lone 0 to 5 be a level, as it is straight after a set."""
    start = reader.at
    if streets := _take_levels(reader):
        reader.take(Say.HOUSE)
        return Buildings(max(streets), reader.span_from(start), streets=streets)
    total = reader.take(Say.TOTAL)
    reader.take("of")
    count, hotels, each = _take_count(reader, bare_number)
    if count is None:
        reader.at = start
        return None
    total |= reader.take(Say.TOTAL)
    each |= reader.take(Say.EACH)
    more = any(token.word in ("more", "extra", "another") for token in reader.tokens[start : reader.at])
    return Buildings(count, reader.span_from(start), total and count != 0, each, hotels, more=more)


def _take_count(reader: Reader, bare_number: bool) -> tuple[int | None, int | None, bool]:
    """The level or number of houses, the number of hotels, and whether it is plainly for each street."""
    if reader.take(Say.UNBUILT) or (
        reader.peek(-1).word in ("sold", "sells", "off") and reader.take(Say.ALL_BUILDINGS)
    ):
        return 0, None, True
    if reader.peek().word in ("x", "level", "lvl") and reader.peek(1).number is not None:
        reader.at += 2
        count = reader.peek(-1).number
        reader.take(Say.HOUSE)
        return count, None, True
    token, typed = reader.peek(), reader.peek().number
    if (typed is not None and not token.is_money) or token.word in ("a", "an", "another"):
        reader.next()
        times = reader.take("x")
        reader.take("more", "extra")
        if reader.take(Say.HOTEL):
            return (0 if typed == 0 else HOTEL), 1 if typed is None else typed, False
        if reader.take(Say.HOUSE) or (typed is not None and (times or reader.sees(Say.TOTAL, Say.EACH)) and typed < 20):
            return (1 if typed is None else typed), None, times
        counts_things = set_ahead(reader)[0] or reader.sees(
            Say.JAIL_CARD, Say.OPPONENTS, Say.PLAYERS, Say.TURNS, Say.ROLLS
        )
        if bare_number and token.typed.isdigit() and typed is not None and typed <= HOTEL and not counts_things:
            return typed, None, True
        return None, None, False
    if reader.take(Say.HOTEL):
        reader.skip("hotel")
        return HOTEL, 0, True
    pictures = 0
    while reader.peek().word == "house" and not reader.peek().typed.isalpha():
        pictures += 1
        reader.next()
    return pictures or None, None, False


def levels_for(reader: Reader, built: Buildings, streets: int) -> tuple[int, ...]:
    """The level of each of so many streets, in board order."""
    typed = reader.typed(built.span)
    if built.streets and len(built.streets) != streets:
        raise ReadingError(f"“{typed}” gives {len(built.streets)} streets, and there are {streets} here.")
    hotels = built.hotels or 0
    if hotels > streets:
        raise ReadingError(f"“{typed}” is too many: a street holds one hotel.")
    if 1 < hotels < streets or (hotels and built.total):
        return (HOTEL - 1,) * (streets - hotels) + (HOTEL,) * hotels
    if built.count > HOTEL * (streets if built.total else 1):
        if built.count <= (HOTEL - 1) * streets and not built.streets:
            reader.ask(
                f"A street holds at most four houses. Is “{typed}” the total?",
                built.span,
                [f"{built.count} houses total"],
            )
        raise ReadingError(f"“{typed}” is too many: a street holds at most four houses or one hotel.")
    if built.total:
        return spread(streets, built.count)
    if built.count == HOTEL and streets > 1 and not (built.each or hotels or built.streets):
        reader.ask(f"Is “{typed}” a hotel on each street, or five in all?", built.span, ["hotels", "5 houses total"])
    return built.streets or (built.count,) * streets
