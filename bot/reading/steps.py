"""One short answer to what a live table is asking. The step that it waits for says what the words can mean."""

import re

from ...analysis.play import Game, Wait
from .answers import MOST_WORDS, Step, answer_in
from .auction import result_in
from .cards import card_in
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.words import Person
from .rolls import roll_in
from .scope import Scope
from .updates import is_exact

_OPENER = r"^(?:(?:yes|ya|yea|yeah|yep|yup|ok|okay|so|and|then|fine|right|s?he|they)\b[ ,.!]*(?=\w))*"


def step_in(text: str, scope: Scope, game: Game) -> Step | None:
    if len(text.split()) > MOST_WORDS:
        return None
    bare = re.sub(_OPENER, "", text, flags=re.IGNORECASE)
    if game.waiting_for is Wait.CARD and (card := _card(bare, scope, game)):
        return card
    if not game.offer and (roll := roll_in(find_words(bare, scope)[0], game)):
        return roll
    words = find_words(text, scope)[0]
    if game.waiting_for is Wait.AUCTION:
        return result_in(words, game.dues[0].square)
    return None if is_exact(text, scope) else answer_in(words, game)


def _card(text: str, scope: Scope, game: Game) -> Step | None:
    """It may name whoever drew it, and no other."""
    words = find_words(text, scope)[0]
    people = [word for word in words if isinstance(word, Person) and word.name]
    if any(person.name != game.to_act for person in people):
        return None
    start = people[0].end if people and people[0] is words[0] else 0
    card = card_in(scope.edition.cards_at(game.dues[0].square), text[start:].lower().strip(" .!,:"), words)
    return Step(f"drew {Writer(scope.edition).card(card)}") if card else None
