"""Short answers to what a live table is asking. The step that it waits for says what the words can mean."""

import re

from ...analysis.board import Card, Effect
from ...analysis.play import Game, Wait
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.words import Named, Person
from .scope import Scope

MOST_WORDS = 14
_IT = r"(?: it| that| this| one| the (?:deed|offer|deal))*"
_ANSWERS = {
    Wait.PURCHASE: {
        rf"(?:will |'ll |is )?(?:buys?|buying|bought|takes?){_IT}|yes": "buy",
        rf"auctions?{_IT}|(?:passe[sd]|declines?|skips?)(?: on)?{_IT}|(?:does|do|did)n'?t (?:want|buy){_IT}|no": "pass",
    },
    Wait.DEBT: {r"(?:is |am |'m |goes |go |went )?(?:broke|bankrupt|bust|out)": "went bust"},
    Wait.OFFER: {
        rf"(?:accept(?:s|ed)?|agree[sd]?|takes?|says? yes){_IT}|yes|deal": "accept",
        rf"(?:refuse[sd]?|reject(?:s|ed)?|decline[sd]?|says? no){_IT}|no|no deal": "refuse",
    },
}
_DRAWING = r"\b(?:drew|draws?|pulled|card|says|got)\b|^(?:go|advance|move|nearest|back|get out|take|\w* ?repairs)\b"
_CARDS = {  # The first that fits.
    Effect.JAIL_FREE: r"out of jail|goojf|jail card",
    Effect.GO_TO_JAIL: r"\bjail\b",
    Effect.NEAREST_RAILROAD: r"(?:nearest|next|closest) (?:rail|rr|station)",
    Effect.NEAREST_UTILITY: r"(?:nearest|next|closest) util",
    Effect.BACK: r"back (?:\d|three)",
    Effect.REPAIRS: r"repairs",
}


def as_a_step(text: str, scope: Scope, *, is_chat: bool = False) -> str | None:
    """The exact line for such an answer. It may open with the name of whoever is to give it, and no other."""
    game = scope.sheet.game if scope.sheet else None
    if not (game and game.waiting_for) or re.search(r"[?;\n]", text) or len(text.split()) > MOST_WORDS:
        return None
    words = find_words(text, scope)[0]
    people = [word for word in words if isinstance(word, Person)]
    answering = set(game.offer.trade.parties) - {game.offer.player} if game.offer else {game.to_act}
    if people and (people != words[:1] or people[0].name not in answering):
        return None
    rest = text[people[0].end if people else 0 :].lower().strip(" .!,:")
    for pattern, line in _ANSWERS.get(Wait.OFFER if game.offer else game.waiting_for, {}).items():
        if re.fullmatch(pattern, rest) and (len(answering) == 1 or not people):
            return line
    if game.waiting_for is Wait.CARD and re.search(_DRAWING, rest):
        card = _card(game, rest, {square for word in words if isinstance(word, Named) for square in word.squares})
        return f"drew {Writer(scope.edition).card(card)}" if card else None
    return _dice(rest, is_chat) if game.waiting_for is Wait.ROLL else None


def _card(game: Game, text: str, squares: set[int]) -> Card | None:
    """Those of money are told apart by their amounts, as any payment is."""
    if re.search(r"\b(?:not|never|if|no)\b|n't", text):
        return None
    deck = game.position.edition.cards_at(game.dues[0].square)
    effect = next((effect for effect, pattern in _CARDS.items() if re.search(pattern, text)), None)
    moves = (Effect.ADVANCE, Effect.BACK_TO)
    cards = {
        card for card in deck if (card.effect is effect if effect else card.effect in moves and card.target in squares)
    }
    return cards.pop() if len(cards) == 1 else None


def _dice(text: str, is_chat: bool) -> str | None:
    """In the notation a total alone is never a double, but nobody who says "I rolled 12" means that."""
    if found := re.fullmatch(r"(?:an? )?([1-6])(?: and an?| and|[ ,+&-]) ?([1-6])", text):
        return f"rolled {found[1]} {found[2]}"
    found = re.fullmatch(r"rolled (?:an? )?(2|12)", text) if is_chat else None
    return {"2": "rolled 1 1", "12": "rolled 6 6"}[found[1]] if found else None
