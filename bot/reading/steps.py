"""Short answers to what a live table is asking. The step that it waits for says what the words can mean."""

import re
from collections.abc import Mapping, Sequence

from ...analysis.board import GO, Card, Effect
from ...analysis.play import Game, Wait
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.words import Named, Number, Person, Word
from .responses import AGREES, NO, YES
from .scope import Scope

MOST_WORDS = 14
_IT = r"(?: it| that| this| one| the (?:deed|offer|deal))*"
_ANSWERS = {
    Wait.PURCHASE: {
        rf"(?:will |'ll |is |'m )?(?:buys?|buying|bought|takes?|taking|wants?){_IT}|{YES}": "buy",
        rf"auctions?{_IT}|(?:pass(?:e[sd]|ing)?|declines?|skips?)(?: on)?{_IT}|{NO}": "pass",
        rf"(?:(?:does|do|did|wo|is)n'?t|(?:is |'m )?not) (?:want|buy|buying){_IT}": "pass",
    },
    Wait.DEBT: {
        r"(?:is |am |'m |goes |go |went )?(?:broke|bankrupt|bust|out)": "went bust",
        rf"(?:pays?|paid|settles?|settled){_IT}(?: up| now| the (?:rent|debt))?": "paid up",
    },
    Wait.OFFER: {
        rf"(?:{AGREES}){_IT}|takes?|deal|{YES}": "accept",
        rf"(?:refuse[sd]?|reject(?:s|ed)?|decline[sd]?|sa(?:ys?|id) no){_IT}|no deal|{NO}": "refuse",
    },
}
_OPENER = r"(?:(?:yes|yeah|yep|yup|ok|okay|nah|nope|no(?! deal)|so|and|fine)\b[ ,.!]*(?=\w))?"
_FIGURE = r"(?P<for>(?:(?:won|wins|gets|got|takes|took|buys|bought)(?: it)? )?(?:for|at|with) )?(?P<sum>\W?\d\S*)"
_PAYS = r"pa(?:ys?|id|ying)(?: the| my| his| her)?(?: fine| bail| \W?(?P<sum>\d\S*))?"
_A_CARD = r"\b(?:drew|draws?|pulled|card|says|chance|chest)\b"
_DRAWING = rf"{_A_CARD}|\bgot\b|^(?:go|advance|move|nearest|back|get out|take|\w* ?repairs)\b"
_MONEY = {
    Effect.COLLECT_FROM_EACH: r"(?:from|off) (?:each|every)|birthday",
    Effect.PAY_EACH: r"(?:pays?|paid|to) (?:each|every)|chairman",
    Effect.COLLECT: r"bank pays|pays (?:you|me)|collect|receive|\bget|\bgot|\bwon|inherit|refund|matures|error|\+",
    Effect.PAY: r"\bpa(?:y|ys|id)\b|fees?\b|fine|tax|-",
}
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
    text = re.sub(f"^{_OPENER}", "", text, flags=re.IGNORECASE)
    words = find_words(text, scope)[0]
    people = [word for word in words if isinstance(word, Person) and word.name]
    answering = set(game.offer.trade.parties) - {game.offer.player} if game.offer else {game.to_act}
    rest = text[people[0].end if people else 0 :].lower().strip(" .!,:")
    if people and people == words[:1] and (figure := re.fullmatch(_FIGURE, rest)) and (is_chat or figure["for"]):
        if game.waiting_for is Wait.AUCTION:
            return f"{people[0].typed} won it for {figure['sum']}"
        if not figure["for"] and figure["sum"] in map(str, range(2, 13)):  # In the notation, that is their cash.
            rolled = f"rolled {figure['sum']}"
            return f"{people[0].typed} {_dice(rolled, is_chat) or rolled}"
    if people and (people != words[:1] or people[0].name not in answering):
        return None
    for pattern, line in _ANSWERS.get(Wait.OFFER if game.offer else game.waiting_for, {}).items():
        if re.fullmatch(pattern, rest) and (len(answering) == 1 or not people):
            return line
    if game.waiting_for is Wait.CARD and re.search(_DRAWING, rest):
        card = _card(game, rest, words)
        return f"drew {Writer(scope.edition).card(card)}" if card else None
    if not game.dues and game.position[game.mover].in_jail and (paid := re.fullmatch(_PAYS, rest)):
        return "paid bail" if paid["sum"] in (None, scope.edition.figure(scope.edition.jail_fine)) else None
    return _dice(rest, is_chat) if game.waiting_for is Wait.ROLL else None


def _card(game: Game, text: str, words: Sequence[Word]) -> Card | None:
    """By what it does, by where it sends the token, or by its amount and which way that goes."""
    if re.search(r"\b(?:not|never|if|no)\b|n't", re.sub(r"do not (?:pass|collect)", "", text)):
        return None
    deck = game.position.edition.cards_at(game.dues[0].square)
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


def _dice(text: str, is_chat: bool) -> str | None:
    """In the notation a total alone is never a double, but nobody who says "I rolled 12" means that."""
    if found := re.fullmatch(r"(?:an? )?([1-6])(?: and an?| and|[ ,+&-]) ?([1-6])", text):
        return f"rolled {found[1]} {found[2]}"
    found = re.fullmatch(r"rolled (?:an? )?(2|12)", text) if is_chat else None
    return {"2": "rolled 1 1", "12": "rolled 6 6"}[found[1]] if found else None
