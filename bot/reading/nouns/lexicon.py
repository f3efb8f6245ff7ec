"""What an edition's squares and sets are called."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from ....analysis.board import CUSTOM, IN_JAIL, JAIL, Edition, Group, Kind, Square
from .tokens import words_of
from .vocabulary import EVERYDAY, common_words

# The word for a kind of square can be cut short or left out, and tells Pennsylvania's avenue from its railroad.
STREET_WORDS = frozenset(
    "avenue ave av aven place pl street st road rd square sq lane ln gardens gdns strasse str straat".split()
)
RAILROAD_WORDS = frozenset(["railroad", "rr", "railway", "rail", "station", "stn", "train", "bahnhof"])
_OPENERS = frozenset(
    "the st saint rue boulevard bd avenue avenida calle plaza place paseo glorieta ronda gare estacion "
    "faubourg compagnie compania de du des del la las los d".split()
)
# Parts of the shipped names that are ordinary words first.
_ORDINARY = frozenset(
    "short line works free new north old company power place cross great square super income luxury tax community "
    "king kings just road avenue parking".split()
)
_SHORT_FORMS = {"st": "saint", "north": "n", "company": "co", "boulevard": "bd", "avenida": "av"}
_SETS = {
    Group.BROWN: "brown, dark purple, braun, marron, bruin, purple",
    Group.LIGHT_BLUE: "light blue, lt blue, lite blue, l blue, lb, sky blue, pale blue, baby blue, cyan, teal, "
    "hellblau, bleu clair, azul claro, celeste, lichtblauw, blue",
    Group.PINK: "pink, magenta, fuchsia, light purple, violet, rosa, rose, roze, purple",
    Group.ORANGE: "orange, naranja, oranje",
    Group.RED: "red, rot, rouge, rojo, rood",
    Group.YELLOW: "yellow, gelb, jaune, amarillo, geel",
    Group.GREEN: "green, dark green, grun, vert, verde, groen",
    Group.DARK_BLUE: "dark blue, dk blue, drk blue, d blue, db, navy, navy blue, royal blue, deep blue, dunkelblau, "
    "bleu fonce, azul oscuro, donkerblauw, blue",
    Group.RAILROAD: "railroad, rail road, rr, rail, railway, station, train, train station, bahnhof, gare, estacion",
    Group.UTILITY: "utility, util, ute",
}
_ODD_PLURALS = {
    "utilities": Group.UTILITY,
    "werke": Group.UTILITY,
    "bahnhofe": Group.RAILROAD,
    "estaciones": Group.RAILROAD,
}


def _set_names() -> dict[str, tuple[list[Group], bool]]:
    """The sets that each name could mean, and whether it is a plural."""
    groups = defaultdict(list)
    for group, names in _SETS.items():
        for key in {"".join(name.split()) for name in names.split(",")}:
            groups[key].append(group)
    plurals = {name: ([group], True) for name, group in _ODD_PLURALS.items()}
    return plurals | {name + s: (each, bool(s)) for name, each in groups.items() for s in ("", "s")}


SET_NAMES = _set_names()
SET_WORDS = frozenset(SET_NAMES).union(*(names.replace(",", "").split() for names in _SETS.values()))


@dataclass(frozen=True, eq=False)
class Lexicon:
    """`names` is keyed by a name's words run together, so "board walk" and "newyork" both work."""

    names: dict[str, tuple[int, ...]]
    words: frozenset[str]


@lru_cache(maxsize=32)
def lexicon_of(edition: Edition) -> Lexicon:
    whole: dict[str, set[int]] = defaultdict(set)
    parts: dict[str, set[int]] = defaultdict(set)
    vocabulary: set[str] = set()
    ordinary = _ORDINARY | common_words(EVERYDAY) if edition.code == CUSTOM else _ORDINARY
    no_part = ordinary | STREET_WORDS | RAILROAD_WORDS | _OPENERS | SET_WORDS
    for square in edition.squares:
        for name in (square.name, square.short, *square.aliases, *_plain_names(square)):
            words = tuple(word.lstrip("'") for word in words_of(name))
            vocabulary.update(words)
            for form in _forms(words, ordinary):
                whole["".join(form)].add(square.index)
            for word in words:
                if len(word) > 3 and word not in no_part and square.group:
                    parts[word].add(square.index)
    for square in edition.squares:
        if square.group and (opening := words_of(square.name)[:1]) and opening[0].startswith("st"):
            parts["st"].add(square.index)
    whole["injail"], whole["justvisiting"], whole["visiting"] = {IN_JAIL}, {JAIL}, {JAIL}
    whole["prison"], whole["gaol"], whole["inprison"] = {JAIL}, {JAIL}, {IN_JAIL}
    if taxes := [square.index for square in edition.squares if square.tax]:
        whole["incometax"], whole["luxurytax"], whole["luxtax"], whole["supertax"] = {taxes[0]}, *[{taxes[-1]}] * 3
    if len(parts["st"]) < 2:
        del parts["st"]
    # A square's own full name is never in doubt, so every choice that is offered reads back as itself.
    exact = {"".join(words_of(edition[deed].name)).replace("'", ""): {deed} for deed in edition.deeds}
    names = {key: tuple(sorted(squares)) for key, squares in (parts | whole | exact).items() if key}
    return Lexicon(names, frozenset(vocabulary | set(names)))


def _plain_names(square: Square) -> list[str]:
    """Every board answers to the English for its corners, decks and utilities."""
    if square.kind is Kind.UTILITY:
        return ["electric company", "elec", "elec co", "elec company"] if square.index < 20 else ["water works", "ww"]
    return [] if square.group or square.tax else [square.kind.replace("_", " ")]


def _forms(words: tuple[str, ...], ordinary: frozenset[str]) -> set[tuple[str, ...]]:
    forms = {words, tuple(_SHORT_FORMS.get(word, word) for word in words)}
    if words and words[-1].endswith("strasse"):
        forms |= {(*words[:-1], words[-1].removesuffix(ending)) for ending in ("asse", "strasse")}
    for form in list(forms):
        while len(form) > 1 and form[-1] in STREET_WORDS | RAILROAD_WORDS:
            forms.add(form := form[:-1])
    for form in list(forms):
        while len(form) > 1 and form[0] in _OPENERS:
            forms.add(form := form[1:])
    return {form for form in forms if form == words or "".join(form) not in ordinary}
