"""Which card a line tells of, while the table is waiting to hear."""

import re
from collections.abc import Mapping, Sequence

from ...analysis.board import GO, Card, Effect
from .nouns.words import Deeds, Dice, Named, Noun, Number, Word

MOST_IN_A_NAME = 8  # Words, in a line that does not say that it is of a card.
_IDLE = (
    r"^(?:wh\w+|how|is|does|did)\b|n't|'ll"
    r"|\b(?:not|never|(?<!as )if|no|hop(?:e|ing)|bet|please|pls|pray\w*|wish|watch|fingers|come on|gonna|will"
    r"|might|probably|chance of|got to go)\b"
)
_A_CARD = r"\b(?:drew|draws?|pulled|card|says|chance|chest)\b|^(?:(?:the )?bank pays|collect|pay) "
_DRAWING = rf"{_A_CARD}|\b(?:got|repairs)\b|^(?:go|adv|advance|move|ride|trip|walk|nearest|back|get out|take a)\b"
# What the cards say, and the words for telling of one. With any other word, the line may only be talk about a card.
_WORDING = frozenset(
    """a an the and so then it its it's is 's was that this time of on to for from in at as with by or all each every
    ok oh ugh lol omg yay nice give gives gave no not do if had has have having own owed nothing keep keeps keeping
    kept gets get got drew draw draws drawn pulled pulls picked card says said saying reads sends sent sending moves
    move moved goes advance adv advances advanced token go back directly straight spaces space squares take takes trip
    ride walk nearest next closest pass passed passing collect collects collected receive receives received pay pays
    paid make general street repairs property properties house houses hotel hotels per assessed are been elected
    chairman board speeding fine poor tax doctor doctors fee fees hospital school drunk charge crossword competition
    won second prize beauty contest income refund consultancy services dividend sale stock inherit inherits life
    insurance holiday xmas fund matures building loan error favor favour birthday bday grand opera night opening free
    out twice double rent owner annuity interest preference shares premium""".split()
)
_LAUGH = re.compile("a?(?:ha)+h?|lmao")
_MONEY = {
    Effect.COLLECT_FROM_EACH: r"(?:from|off) (?:each|every)",
    Effect.PAY_EACH: r"(?:pays?|paid|to) (?:each|every)",
    Effect.COLLECT: r"bank pays|pays (?:you|me)|collect|receive|\bget|\bgot|\bwon|matures|\+",
    Effect.PAY: r"\bpa(?:y|ys|id)\b|fees?\b|fine|tax|-",
}
_NAMED = {  # The cards of money that a table knows by name, and what they have come to.
    "speeding|poor tax": (Effect.PAY, {15}),
    "doctor": (Effect.PAY, {50}),
    "drunk": (Effect.PAY, {20}),
    "school": (Effect.PAY, {50, 150}),
    "crossword": (Effect.COLLECT, {100}),
    "hospital": (Effect.PAY, {100}),
    "(?<!you )beauty": (Effect.COLLECT, {10}),
    "tax refund": (Effect.COLLECT, {20}),
    "consultancy": (Effect.COLLECT, {25}),
    "dividend|stock": (Effect.COLLECT, {45, 50}),
    "inherit|life insurance|holiday fund|xmas fund": (Effect.COLLECT, {100}),
    "building (?:and )?loan": (Effect.COLLECT, {150}),
    "bank error": (Effect.COLLECT, {200}),
    "chairman": (Effect.PAY_EACH, {50}),
    "birthday|b-?day|opera": (Effect.COLLECT_FROM_EACH, {10, 50}),
}
_CARDS = {  # The first that fits.
    Effect.JAIL_FREE: r"out of jail|goojf|(?<!to )jail card|\bfree\b.*\bjail|from jail|leave jail",
    Effect.GO_TO_JAIL: r"\bjail\b",
    Effect.NEAREST_RAILROAD: r"(?:nearest|next|closest) (?:rail|rr|station)",
    Effect.NEAREST_UTILITY: r"(?:nearest|next|closest) util",
    Effect.BACK: r"back (?:\d|three)",
    Effect.REPAIRS: r"repairs",
}


def card_in(deck: Sequence[Card], text: str, words: Sequence[Word]) -> Card | None:
    """By what it does, by where it sends the token, or by its name or its amount."""
    named = next((card for name, card in _NAMED.items() if re.search(rf"\b(?:{name})", text)), None)
    is_idle = re.search(_IDLE, re.sub(r"do not (?:pass|collect)|no (?:houses|buildings)", "", text))
    if is_idle or not (re.search(_DRAWING, text) or (named and len(words) <= MOST_IN_A_NAME)):
        return None
    squares = {square for word in words if isinstance(word, Named) and word.text != "GO" for square in word.squares}
    squares = squares | {GO} if re.search(r"\bto go\b(?! to)", text) else squares
    amounts = {word.value for word in words if isinstance(word, Number)}
    moves = {card for card in deck if card.effect in (Effect.ADVANCE, Effect.BACK_TO) and card.target in squares}
    if effect := _first_in(_CARDS, text):
        cards = {card for card in deck if card.effect is effect}
    elif named:
        cards = {card for card in deck if card.effect is named[0] and card.amount in (amounts or named[1])}
    elif moves or not re.search(_A_CARD, text):
        cards = moves
    else:
        ways = [effect] if (effect := _first_in(_MONEY, text)) else list(_MONEY)
        cards = {card for card in deck if card.effect in ways and {card.amount} == amounts}
    card = cards.pop() if len(cards) == 1 else None
    return card if card and _accounts_for(card, words) else None


def names_a_card(text: str) -> bool:
    """By more than its amount."""
    return re.search(rf"\b(?:card|drew|says|advance|{'|'.join([*_NAMED, *_CARDS.values()])})", text.lower()) is not None


def is_only_a_card(words: Sequence[Word]) -> bool:
    return all(
        word.text in _WORDING
        for word in words
        if word.text.isalpha() and not isinstance(word, Noun) and not _LAUGH.fullmatch(word.text)
    )


def _accounts_for(card: Card, words: Sequence[Word]) -> bool:
    """No noun is dropped. A card that moves the token may name where it leads, and one for repairs its whole bill."""
    figures = [word for word in words if isinstance(word, Number | Dice)]
    amounts = [
        word for word in figures if not (isinstance(word, Number) and word.value in (card.amount, card.per_hotel))
    ]
    is_shared = card.effect in (Effect.PAY_EACH, Effect.COLLECT_FROM_EACH)
    if not (is_shared or card.moves) and any(word.text == "ALL" for word in words):
        return False
    is_explained = card.moves or is_shared or card.effect is Effect.REPAIRS
    return all(is_explained and word.symbol == "CASH" for word in amounts) and (
        card.moves or not any(isinstance(word, Deeds) for word in words)
    )


def _first_in(patterns: Mapping[Effect, str], text: str) -> Effect | None:
    return next((effect for effect, pattern in patterns.items() if re.search(pattern, text)), None)
