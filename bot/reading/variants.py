"""Which board a question is about: the edition, the jail policy, and any "what if"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from ...analysis.board import EDITIONS, SQUARES, Card, Deck, Edition, Effect, load_edition
from ...analysis.markov import ALL_STAGES, BLANK, Chain, JailPolicy, Stages, chain_for
from .errors import ReadingError
from .nouns import one_square, take_square
from .reader import Reader
from .tokens import Token, words_of
from .vocabulary import Say

_NATIONS = {
    "usa": "us",
    "american": "us",
    "british": "uk",
    "london": "uk",
    "german": "de",
    "deutsch": "de",
    "french": "fr",
    "spanish": "es",
    "dutch": "nl",
}
_BEFORE_THE_PRONOUN = frozenset("find give tell show get help let make suggest of between for with to gives".split())
_CLASSIC = ("classic", "old", "vintage")


@cache
def _before_de() -> frozenset[str]:
    names = [words_of(square.name) for code in EDITIONS for square in load_edition(code).squares]
    return frozenset(
        {"av", "ave", "bd"} | {first for name in names for first, second in pairwise(name) if second == "de"}
    )


def take_edition(tokens: Sequence[Token], players: Sequence[str] = ()) -> tuple[str | None, list[Token]]:
    """The edition named anywhere in a line, and the other tokens. Names and ordinary words win over its code."""
    words, codes, dropped = ["", *(token.word for token in tokens), "", "", ""], set(), set[int]()
    for at in range(1, len(tokens) + 1):
        code, before = _NATIONS.get(words[at], words[at]), words[at - 1]
        ordinary = {"us": before in _BEFORE_THE_PRONOUN or words[at + 1] == "all", "de": before in _before_de()}
        labelled = words[at + 1] in ("board", "edition", "version", "classic")
        if code not in EDITIONS or words[at] in players or (ordinary.get(words[at]) and not labelled):
            continue
        start, end = at, at + 1 + (words[at + 1] == "-")
        if words[end] in _CLASSIC and words[end + 1] != "kent":
            code, end = f"{code}-classic", end + 1
        elif before in _CLASSIC:
            code, start, end = f"{code}-classic", at - 1, at + 1
        else:
            end = at + 1
        codes.add(code)
        end += words[end] in ("board", "edition", "version")
        dropped.update(range(start - (words[start - 1] in ("board", "edition")), end))
    if len(codes) > 1 or not codes <= set(EDITIONS):
        raise ReadingError(f"Name one edition, out of {', '.join(EDITIONS)}.")
    return next(iter(codes), None), [token for at, token in enumerate(tokens, 1) if at not in dropped]


def take_policy(reader: Reader) -> JailPolicy:
    stay, leave = reader.extract(Say.STAY), reader.extract(Say.LEAVE)
    if stay and leave:
        raise ReadingError("Choose one of “stay in jail” and “leave jail”.")
    return JailPolicy.STAY if stay else JailPolicy.LEAVE


@dataclass(frozen=True)
class Variant:
    """`changes` are the what-ifs, in words that read back."""

    edition: Edition
    policy: JailPolicy = JailPolicy.LEAVE
    stages: Stages = ALL_STAGES
    changes: tuple[str, ...] = ()

    @property
    def chain(self) -> Chain:
        return chain_for(self.edition, self.policy, self.stages)

    def changed(self, words: str, edition: Edition | None = None, **stages: bool) -> "Variant":
        return Variant(edition or self.edition, self.policy, replace(self.stages, **stages), (*self.changes, words))


def take_what_if(reader: Reader, variant: Variant) -> Variant | None:
    """The variant with the next change made, if a change comes next."""
    start = reader.at
    if reader.take(Say.BLANK):
        return variant.changed("blank board", **vars(BLANK))
    absent = reader.sees("no", "without", Say.SWITCH_OFF) or reader.peek(reader.sees(Say.REMOVE) - 1).word == "no"
    verb = reader.take_longest(Say.REMOVE, Say.SWITCH_OFF, Say.ADD, Say.CHANGE)
    after_verb = reader.at
    if verb in (Say.REMOVE, Say.SWITCH_OFF, None) and (stage := _take_stage(reader, bool(absent), verb is not None)):
        return variant.changed(f"no {stage.replace('_', ' ')}", None, **{stage: False})
    reader.at = after_verb
    changed = _change_cards(reader, variant, Say.REMOVE if verb is Say.SWITCH_OFF else verb, start) if verb else None
    reader.at = reader.at if changed else start
    return changed


def _take_stage(reader: Reader, absent: bool, removed: bool) -> str | None:
    """A whole stage that is switched off. "Remove go to jail" could be the corner or a card, and "no" is the corner."""
    reader.skip(*["the", "all"] * removed)
    if reader.take("doubles", "double"):
        stage = "doubles"
        reader.take("rule")
    elif reader.take("cards"):
        stage = "cards"
    elif reader.take(Say.GO_TO_JAIL) and not reader.sees("card", "cards") and not _take_decks(reader):
        stage = "go_to_jail"
        removed &= reader.take("square", "corner", "space", "tile") or absent
    else:
        return None
    return stage if reader.take(Say.GONE) or removed else None


def _change_cards(reader: Reader, variant: Variant, verb: Say, start: int) -> Variant | None:
    all_copies = reader.take("both", "all") or reader.peek(-1).word in ("no", "without")
    reader.skip("of", "the", "extra")
    count = (
        1 if reader.take("a", "an", "another") else reader.next().number if reader.peek().number is not None else None
    )
    reader.skip("of", "the", "more", "extra", "x")
    if verb is Say.REMOVE and reader.sees(Say.CHANCE, Say.CHEST):
        (deck,) = _take_decks(reader)
        edition = variant.edition
        for moving in [card for card in edition.deck(deck) if card.moves]:
            edition = edition.swap_card(deck, moving, None)
        return variant.changed(f"no {deck.label} cards", edition)
    if not (card := _take_card(reader)):
        return None
    said_card, decks = reader.take("card", "cards"), _take_decks(reader)
    old, new = (None, card) if verb is Say.ADD else (card, None)
    if verb is Say.CHANGE:
        reader.skip("to", "with", "for", "into", "by", "a", "an")
        if not (new := _take_card(reader)):
            reader.refuse_word("Say what the card becomes, like: change boardwalk to advance to baltic.")
        reader.take("card")
        decks = decks or _take_decks(reader)
    span = reader.span_from(start)
    typed, edition = reader.typed(span), variant.edition
    if not decks:
        decks = [deck for deck in Deck if old is None or old in edition.deck(deck)]
        if len(decks) > 1 and not all_copies:
            word = "to" if verb is Say.ADD else "from" if verb is Say.REMOVE else "in"
            options = [(name, f"{typed} {word} {name}") for name in (*(deck.label for deck in decks), "both decks")]
            the_square = verb is Say.REMOVE and card.effect is Effect.GO_TO_JAIL and not said_card
            reader.ask(
                f"Which deck is “{typed}” for?", span, [("The corner square", "no go to jail")] * the_square + options
            )
    if old and not (decks and all(edition.deck(deck).count(old) >= (count or 1) for deck in decks)):
        raise ReadingError(f"I cannot “{typed}”: there are not that many such cards.")
    for deck in decks:
        copies = edition.deck(deck).count(old) if old else 1
        if copies > 1 and count is None and not all_copies:
            first, rest = reader.tokens[start].typed, reader.typed((reader.tokens[start].end, span[1])).strip()
            reader.ask(
                f"{deck.label} has {copies} of those cards. How many?",
                span,
                [f"{first} {n} {rest}" for n in ("one", "all")],
            )
        for _ in range(copies if count is None else count):
            edition = edition.swap_card(deck, old, new)
    return variant.changed(typed, edition)


def _take_decks(reader: Reader) -> list[Deck]:
    start = reader.at
    reader.skip("to", "from", "in", "into", "the", "of", "out")
    said = reader.take_longest(Say.CHANCE, Say.CHEST, Say.BOTH_DECKS)
    if not said:
        reader.at = start
        return []
    reader.skip("cards", "card", "deck")
    return {Say.CHANCE: [Deck.CHANCE], Say.CHEST: [Deck.COMMUNITY_CHEST]}.get(said, list(Deck))


def _take_card(reader: Reader) -> Card | None:
    if reader.take(Say.GO_TO_JAIL):
        return Card(Effect.GO_TO_JAIL)
    backwards = reader.take(Say.BACK)
    if backwards and (squares := reader.peek().number) is not None:
        if not 0 < squares < SQUARES:
            raise ReadingError(f"A card can go back 1 to {SQUARES - 1} squares.")
        reader.next()
        reader.take(Say.SPACES)
        return Card(Effect.BACK, amount=squares)
    if not (
        reader.peek().word == "go" and reader.sees(Say.CHANCE, Say.CHEST, ahead=2) and reader.peek(-1).word != "add"
    ):
        reader.take(Say.ADVANCE, "to")
    reader.take("the")
    if said := reader.take_longest(Say.NEAREST_RAILROAD, Say.NEAREST_UTILITY, Say.GO_TO_JAIL):
        return Card(Effect[said.name])
    if not (named := take_square(reader)):
        return None
    target = one_square(reader, named)
    return (
        Card(Effect.GO_TO_JAIL) if target >= SQUARES else Card(Effect.BACK_TO if backwards else Effect.ADVANCE, target)
    )
