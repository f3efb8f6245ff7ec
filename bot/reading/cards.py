"""Which card a line tells of, while the table is waiting to hear."""

import re
from collections.abc import Mapping, Sequence

from ...analysis.board import GO, Card, Effect
from .nouns.words import Named, Number, Word

_A_CARD = r"\b(?:drew|draws?|pulled|card|says|chance|chest)\b"
_DRAWING = rf"{_A_CARD}|\bgot\b|^(?:go|adv|advance|move|ride|trip|walk|nearest|back|get out|take a|\w* ?repairs)\b"
_MONEY = {
    Effect.COLLECT_FROM_EACH: r"(?:from|off) (?:each|every)|birthday",
    Effect.PAY_EACH: r"(?:pays?|paid|to) (?:each|every)|chairman",
    Effect.COLLECT: r"bank pays|pays (?:you|me)|collect|receive|\bget|\bgot|\bwon|inherit|refund|matures|error|\+",
    Effect.PAY: r"\bpa(?:y|ys|id)\b|fees?\b|fine|tax|-",
}
_CARDS = {  # The first that fits.
    Effect.JAIL_FREE: r"out of jail|goojf|(?<!to )jail card",
    Effect.GO_TO_JAIL: r"\bjail\b",
    Effect.NEAREST_RAILROAD: r"(?:nearest|next|closest) (?:rail|rr|station)",
    Effect.NEAREST_UTILITY: r"(?:nearest|next|closest) util",
    Effect.BACK: r"back (?:\d|three)",
    Effect.REPAIRS: r"repairs",
}


def card_in(deck: Sequence[Card], text: str, words: Sequence[Word]) -> Card | None:
    """By what it does, by where it sends the token, or by its amount and which way that goes."""
    if not re.search(_DRAWING, text) or re.search(
        r"^(?:wh\w+|how|is|does|did)\b|\b(?:not|never|if|no)\b|n't", re.sub(r"do not (?:pass|collect)", "", text)
    ):
        return None
    squares = {square for word in words if isinstance(word, Named) and word.text != "GO" for square in word.squares}
    amounts = {word.value for word in words if isinstance(word, Number)}
    moves = [card for card in deck if card.effect in (Effect.ADVANCE, Effect.BACK_TO)]
    if effect := _first_in(_CARDS, text):
        cards = [card for card in deck if card.effect is effect]
    elif not (cards := [card for card in moves if card.target in squares]):
        if re.search(r"\bto go\b", text):
            cards = [card for card in moves if card.target == GO]
        elif re.search(_A_CARD, text):
            ways = [effect] if (effect := _first_in(_MONEY, text)) else list(_MONEY)
            cards = [card for card in deck if card.effect in ways and {card.amount} == amounts]
    return cards[0] if len(set(cards)) == 1 else None


def _first_in(patterns: Mapping[Effect, str], text: str) -> Effect | None:
    return next((effect for effect, pattern in patterns.items() if re.search(pattern, text)), None)
