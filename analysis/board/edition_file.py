"""Editions as files: TOML, or an owner's list. The formats are in docs/editions.md."""

import re
import tomllib
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from ..errors import EditionError
from .box_list import read_box
from .cards import Card, Deck, Effect
from .edition import Edition
from .squares import FREE_PARKING, GO, GO_TO_JAIL, HOTEL, JAIL, LARGEST_SET, SQUARES, Group, Kind, Square

EDITIONS = ("us", "us-classic", "uk", "uk-classic", "de", "fr", "es", "nl")
CUSTOM = "custom"
FORMAT_VERSION = 1
MOST_BYTES = 64 * 1024
MOST_DOTS = 200  # In a line. The TOML reader's work grows with the square of a key's parts.
IS_TOML = re.compile(r"^[ \t]*(?:[\"']?(?:version|extends|title)[\"']?\s*=|\[\W*squares)", re.MULTILINE)
CORNERS = {GO: Kind.GO, JAIL: Kind.JAIL, FREE_PARKING: Kind.FREE_PARKING, GO_TO_JAIL: Kind.GO_TO_JAIL}
NAMING = {"name", "short", "aliases"}
SQUARE_NEEDS = {
    Kind.STREET: {"set", "price", "house_cost", "rents"},
    Kind.RAILROAD: {"price", "rents"},
    Kind.UTILITY: {"price", "rents"},
    Kind.TAX: {"tax"},
}
CARD_NEEDS = {
    **{effect: {"target"} for effect in (Effect.ADVANCE, Effect.BACK_TO)},
    **{
        effect: {"amount"}
        for effect in (Effect.BACK, Effect.COLLECT, Effect.PAY, Effect.COLLECT_FROM_EACH, Effect.PAY_EACH)
    },
    Effect.REPAIRS: {"amount", "per_hotel"},
}


def _one_line(text: str) -> str:
    text = " ".join(text.split())
    if not text or not text.replace("\u200d", "").isprintable():  # That one joins emoji.
        raise ValueError("it must be visible text")
    return text


Name = Annotated[str, StringConstraints(max_length=40), AfterValidator(_one_line)]
Amount = Annotated[int, Field(ge=0, le=100_000, strict=True)]
Price = Annotated[Amount, Field(ge=2)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _SquareEntry(_Entry):
    name: Name
    kind: Kind
    short: Name | None = None
    aliases: Annotated[tuple[Name, ...], Field(max_length=12)] = ()
    set: Group | None = None
    price: Price = 0
    house_cost: Price = 0
    rents: tuple[Amount, ...] = ()
    tax: Amount = 0
    tax_percent: Annotated[Amount, Field(le=100)] = 0


class _CardEntry(_Entry):
    effect: Effect
    target: Annotated[Amount, Field(lt=SQUARES)] = 0
    amount: Amount = 0
    per_hotel: Amount = 0


class _File(_Entry):
    version: int
    extends: str | None = None
    title: Name = "Custom edition"
    currency: Annotated[Name, StringConstraints(max_length=3)] = "$"
    salary: Price = 200
    jail_fine: Amount = 50
    squares: dict[str, Any] = {}
    chance: list[Any] = []
    community_chest: list[Any] = []


Entry = TypeVar("Entry", bound=_Entry)


@cache
def load_edition(code: str = "us") -> Edition:
    """One of the editions that ship with the project."""
    return _build(code, _shipped(code))


def other_printing(edition: Edition) -> Edition | None:
    """The same board with its older decks, or with its newer ones."""
    code = edition.code.removesuffix("-classic") if edition.code.endswith("-classic") else f"{edition.code}-classic"
    return load_edition(code) if code in EDITIONS else None


@lru_cache(maxsize=32)
def read_edition(saved: bytes) -> Edition:
    """An edition from the bytes of a user's file."""
    text = _text_of(saved)
    if IS_TOML.search(text):
        return _build(CUSTOM, _extended(_parsed(text)))
    box = read_box(text, load_edition())
    return replace(_build(CUSTOM, _extended({"version": FORMAT_VERSION, **box.document})), unit=box.unit)


@cache
def _shipped(code: str) -> _File:
    if code not in EDITIONS:
        raise EditionError(f"There is no edition {code[:40]!r}. The editions are {', '.join(EDITIONS)}.")
    return _extended(_parsed(files(__package__).joinpath("editions", f"{code}.toml").read_text(encoding="utf-8")))


def _text_of(saved: bytes) -> str:
    if len(saved) > MOST_BYTES:
        raise EditionError(f"An edition file may be at most {MOST_BYTES // 1024} KiB.")
    try:
        return saved.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise EditionError("That file is not UTF-8 text. Save it again as UTF-8, or as “CSV UTF-8”.") from None


def _parsed(text: str) -> dict[str, Any]:
    for number, line in enumerate(text.split("\n"), 1):
        if len(re.findall(r"\.[^.]", line)) > MOST_DOTS:
            raise EditionError(f"Line {number} of the edition file has over {MOST_DOTS} dots. No key needs so many.")
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        cause = "its values are nested too deeply" if isinstance(error, RecursionError) else str(error)[-120:]
        hint = " Names need straight quotes." if "“" in text else ""
        raise EditionError(f"The edition file is not valid TOML: {cause}.{hint}") from None


def _extended(document: dict[str, Any]) -> _File:
    """The file with what it extends filled in, and its squares keyed by number."""
    if document.get("version") != FORMAT_VERSION:
        raise EditionError(f"The edition file must start with version = {FORMAT_VERSION}, the format read here.")
    file = _validate(_File, document, "The edition file")
    base = _shipped(file.extends.strip().lower()) if file.extends else _File(version=FORMAT_VERSION)
    own = {key: getattr(file, key) for key in file.model_fields_set | {"title"}}
    return base.model_copy(update=own | {"squares": _merge_squares(base.squares, file.squares)})


def _merge_squares(base: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    merged, seen = dict(base), set()
    for key, entry in own.items():
        named = [number for number, old in base.items() if old["name"].casefold() == key.strip().casefold()]
        number = named[0] if len(named) == 1 else key.lstrip("0") or "0"
        if number not in map(str, range(SQUARES)):
            ways = f"use a number from 0 to {SQUARES - 1}, or one square's name in the base"
            raise EditionError(f"Square {key[:40]!r}: {ways}. A board of another size cannot be used.")
        if number in seen:
            raise EditionError(f"Square {number} is given twice.")
        seen.add(number)
        changes = entry if isinstance(entry, dict) else {"name": entry}
        # A renamed square must not keep answering to its old nicknames.
        dropped = NAMING if "name" in changes else set()
        merged[number] = {k: v for k, v in base.get(number, {}).items() if k not in dropped} | changes
    return merged


def _validate(model: type[Entry], entry: object, where: str) -> Entry:
    try:
        return model.model_validate(entry)
    except ValidationError as error:
        first = error.errors()[0]
        field = f", {str(first['loc'][0])[:40]!r}" if first["loc"] else ""
        problem = "there is no such key" if first["type"] == "extra_forbidden" else first["msg"]
        raise EditionError(f"{where}{field}: {problem}.") from None


def _check_keys(where: str, given: set[str], needed: set[str]) -> None:
    if missing := needed - given:
        raise EditionError(f"{where} needs {', '.join(sorted(missing))}.")
    if extra := given - needed:
        raise EditionError(f"{where} takes no {', '.join(sorted(extra))}.")


def _square(index: int, saved: dict[str, Any] | None) -> Square:
    if saved is None:
        raise EditionError(f'Square {index} is missing. List all {SQUARES}, or add extends = "us".')
    name = saved.get("name")
    where = f"Square {index} ({name[:40] if isinstance(name, str) else 'unnamed'!r})"
    entry = _validate(_SquareEntry, saved, where)
    optional = NAMING | {"kind"} | ({"tax_percent"} if entry.kind is Kind.TAX else set())
    _check_keys(where, entry.model_fields_set - optional, SQUARE_NEEDS.get(entry.kind, set()))
    if CORNERS.get(index) != (entry.kind if entry.kind in CORNERS.values() else None):
        raise EditionError(f"{where}: Go, Jail, Free Parking and Go to Jail stand on the corners, in that order.")
    if entry.set and not entry.set.takes_houses:
        raise EditionError(f"{where}: a street's set must be a colour.")
    group = Group(entry.kind) if entry.kind in (Kind.RAILROAD, Kind.UTILITY) else entry.set
    fields = entry.model_dump(exclude={"set", "short"})
    return Square(index=index, group=group, short=entry.short or entry.name, **fields)


def _card(where: str, saved: object) -> Card:
    entry = _validate(_CardEntry, saved, where)
    _check_keys(where, entry.model_fields_set - {"effect"}, CARD_NEEDS.get(entry.effect, set()))
    return Card(**entry.model_dump())


def _check_sets(squares: tuple[Square, ...]) -> None:
    names: dict[str, int] = {}
    for group in Group:
        members = [square for square in squares if square.group is group]
        if not 2 <= len(members) <= LARGEST_SET:
            raise EditionError(f"The set {group.label} has {len(members)} deeds, and needs 2 to {LARGEST_SET}.")
        for square in members:
            where = f"Square {square.index} ({square.name!r})"
            count = HOTEL + 1 if group.takes_houses else len(members)
            if len(square.rents) != count or sorted(square.rents) != list(square.rents) or not square.rents[0]:
                raise EditionError(f"{where} needs {count} rents above 0, from the lowest to the highest.")
            if names.setdefault(square.name.casefold(), square.index) != square.index:
                raise EditionError(f"{where} has the same name as square {names[square.name.casefold()]}.")


def _build(code: str, file: _File) -> Edition:
    squares = tuple(_square(index, file.squares.get(str(index))) for index in range(SQUARES))
    _check_sets(squares)
    chance, chest = (
        tuple(_card(f"{deck.label} card {number}", card) for number, card in enumerate(getattr(file, deck), 1))
        for deck in Deck
    )
    return Edition(code, file.title, file.currency, file.salary, file.jail_fine, squares, chance, chest)
