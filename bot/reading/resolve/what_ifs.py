"""Changes to the cards and the dice: "no doubles", "remove one nearest railroad", "add back 2 to chance"."""

from collections.abc import Sequence

from ....analysis.board import SQUARES, Card, Deck, Effect
from ....analysis.markov import BLANK
from ..errors import ReadingError
from ..exact.writer import Writer
from ..nouns.words import Deeds, Found, Named, Phrase, Word, any_of
from ..query import Variant
from .deeds import nearest_card, one_square
from .trial import Trial

_REMOVE = any_of(
    "no, without, remove, removed, removing, delete, drop, dropped, ditch, scrap, lose, lost, bin, take out, took out, "
    "take away, get rid of, got rid of, turn off, switch off, disable, ignore, ignoring"
)
_ADD = any_of("add, added, adding, put, insert, extra, another, second, 2nd, one more")
_GONE = any_of("off, didn 't exist, didnt exist, (?:were|was|is|are) (?:gone|removed|missing|lost), did nothing")
_CHANCE, _CHEST = "(?:CHANCE|chance) ", "CHEST "
_DECK = (
    rf"(?:(?:to|from|in|into|out of|of) (?:the )?(?P<deck>{_CHANCE}|{_CHEST}|(?:both|each) decks? )(?:deck |pile )?)?"
)


def _card(name: str) -> str:
    return (
        rf"(?:the )?(?P<{name}>GOTOJAIL |JAIL |(?:go |GO |move )?back \d+ (?:spaces? |squares? )?"
        r"|(?:advance|go|GO|move|trip|back) (?:back )?to (?:the )?(?:DEED|GO|go|PARKING|TAX|VISITING|CHANCE|CHEST) "
        r"|(?:(?:advance|go|GO) to (?:the )?)?(?:nearest|next|closest) SETS? |DEED )(?P<" + name + r"_said>cards? )?"
    )


_STAGE = r"(?P<stage>doubles? (?:rule )?|cards |GOTOJAIL (?:square |corner |space )?(?!cards? |from |in ))"
_HOW_MANY = r"(?:(?P<n>\d+|one|an?|another|both|all) )?(?:of )?(?:the )?(?:more |extra )?"
_PATTERNS = (
    any_of("blank(?: board)?, (?:empty|plain) board, dice only, (?:only|just)(?: the)? dice"),
    rf"(?P<verb>{_REMOVE})(?:the |all |any )*(?P<whole>{_CHANCE}|{_CHEST})(?:cards |deck )?",
    rf"(?P<verb>{_REMOVE})(?:the |all |any )*{_STAGE}",
    rf"{_STAGE}{_GONE}",
    rf"(?:change|changed|replace|replaced|swap|turn) {_card('old')}(?:to|with|for|into) (?:an? )?{_card('new')}{_DECK}",
    rf"(?P<verb>{_REMOVE}){_HOW_MANY}{_card('old')}{_DECK}",
    rf"{_HOW_MANY}{_card('old')}{_GONE}{_DECK}",
    rf"{_ADD}{_HOW_MANY}{_card('new')}{_DECK}",
)


def find_what_ifs(words: Sequence[Word]) -> tuple[list[Found], list[Word]]:
    """The changes in the order given, and the other words."""
    found, rest = list[Found](), list(words)
    for pattern in _PATTERNS:
        matches = list(Phrase(rest).find(pattern))
        taken = {word for each in matches for word in each.of(Word)}
        found, rest = found + matches, [word for word in rest if word not in taken]
    return sorted(found, key=lambda each: each.of(Word)[0].start), rest


def change(trial: Trial, variant: Variant, found: Found) -> Variant:
    said = {name: (words or "").strip() for name, words in found.match.groupdict().items()}
    if not said:
        return variant.changed("blank board", **vars(BLANK))
    if said.get("whole"):
        deck, edition = Deck.COMMUNITY_CHEST if "CHEST" in said["whole"] else Deck.CHANCE, variant.edition
        for moving in [card for card in edition.deck(deck) if card.moves]:
            edition = edition.swap_card(deck, moving, None)
        return variant.changed(f"no {deck.label} cards", edition)
    if said.get("stage") == "GOTOJAIL" and said.get("verb") not in ("no", "without", None):
        options = {"The corner square": [], **_deck_options(list(Deck))}
        if decks := trial.choices.choose(f"Which is “{found.typed}”?", options):
            return _swap(trial, variant, found, Card(Effect.GO_TO_JAIL), None, decks, 1)
    if stage := said.get("stage", "")[:4]:
        name = {"doub": "doubles", "card": "cards", "GOTO": "go_to_jail"}[stage]
        return variant.changed(f"no {name.replace('_', ' ')}", None, **{name: False})
    old, new = (_read_card(trial, found, name) if name in said else None for name in ("old", "new"))
    every = said.get("n") in ("both", "all") or (not said.get("n") and said.get("verb") in ("no", "without"))
    decks = [deck for deck in Deck if old is None or old in variant.edition.deck(deck)]
    if said["deck"] and "deck" not in said["deck"]:
        decks = [Deck.COMMUNITY_CHEST if said["deck"] == "CHEST" else Deck.CHANCE]
    elif len(decks) > 1 and not (every or said["deck"]):
        decks = trial.choices.choose(f"Which deck is “{found.typed}” for?", _deck_options(decks))
    if said.get("n", "").strip() == "0":
        raise ReadingError("Changing 0 cards changes nothing. Give 1 or more.")
    count = (found.number("n") or 1) if said.get("n") and not every else None
    return _swap(trial, variant, found, old, new, decks, 0 if every else count)


def _deck_options(decks: list[Deck]) -> dict[str, list[Deck]]:
    return {**{deck.label: [deck] for deck in decks}, "Both decks": decks}


def _swap(
    trial: Trial,
    variant: Variant,
    found: Found,
    old: Card | None,
    new: Card | None,
    decks: list[Deck],
    count: int | None,
) -> Variant:
    """`count` is 0 for every copy, and None where it was not said."""
    writer = Writer(trial.edition)
    if old and not (decks and all(variant.edition.deck(deck).count(old) >= (count or 1) for deck in decks)):
        raise ReadingError(f"I cannot “{found.typed}”: there are not that many such cards.")
    for deck in decks:
        edition = variant.edition
        copies = edition.deck(deck).count(old) if old else 1
        if copies > 1 and count is None and not new:
            options = {"One": 1, "All": copies}
            copies = trial.choices.choose(f"{deck.label} has {copies} of those cards. How many?", options)
        for _ in range(copies := count or copies):
            edition = edition.swap_card(deck, old, new)
        if old and new:
            words = f"change {writer.card(old)} to {writer.card(new)} in {deck.label}"
        else:
            verb, way = ("remove", "from") if old else ("add", "to")
            words = f"{verb} {copies} {writer.card(old or new or Card(Effect.NOTHING))} {way} {deck.label}"
        variant = variant.changed(words, edition)
    return variant


def _read_card(trial: Trial, found: Found, name: str) -> Card:
    words, named = found[name], found.of(Named, name)
    if words.endswith("JAIL"):
        return Card(Effect.GO_TO_JAIL)
    if (squares := found.number(name)) is not None:
        if not 0 < squares < SQUARES:
            raise ReadingError(f"A card can go back 1 to {SQUARES - 1} squares.")
        return Card(Effect.BACK, amount=squares)
    if "SET" in words:
        return nearest_card(trial, found.of(Deeds, name)[0])
    target = 0 if words.lower().endswith("go") else one_square(trial, max(named, key=lambda each: each.start))
    return Card(Effect.BACK_TO if "back" in words else Effect.ADVANCE, target)
