"""One short answer to what a live table is asking. The step that it waits for says what the words can mean."""

import re

from ...analysis.board import other_printing
from ...analysis.play import Game, Wait
from .answers import MOST_WORDS, Step, answer_in
from .auction import result_in
from .cards import card_in, is_only_a_card
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.words import Person, Phrase
from .rolls import roll_in
from .scope import Scope
from .updates import is_exact

MOST_ON_A_CARD = 20  # Words.
_BIDDING = r"bids? \$?\d+ .*(?:WHO|ME) (?:[a-z]+ ){0,2}\$?\d+ "
_OPENER = r"^(?:(?:yes|ya|yea|yeah|yep|yup|ok|okay|so|and|then|fine|right|s?he|they)\b[ ,.!]*(?=\w))*"


def step_in(text: str, scope: Scope, game: Game) -> Step | None:
    text = re.sub(r"(?<=\w)\s*[\U0001f300-\U0001faff\u2600-\u27bf\ufe0f]+$", "", text)  # Emoji only decorate words.
    bare, length = re.sub(_OPENER, "", text, flags=re.IGNORECASE), len(text.split())
    if game.waiting_for is Wait.CARD and length <= MOST_ON_A_CARD and (card := _card(bare, scope, game)):
        return card
    if length > MOST_WORDS:
        return None
    if not game.offer and (roll := roll_in(find_words(bare, scope)[0], game)):
        return roll
    words = find_words(text, scope)[0]
    if game.waiting_for is Wait.AUCTION:
        return result_in(words, game)
    if game.waiting_for is Wait.PURCHASE and Phrase(words).first(_BIDDING):  # Nobody said that it was passed on.
        return (result := result_in(words, game)) and result._replace(is_sure=False)
    return None if is_exact(text, scope) else answer_in(words, game)


def _card(text: str, scope: Scope, game: Game) -> Step | None:
    """It may name whoever drew it, and no other. One of another printing is refused, with a way to switch."""
    words = find_words(text, scope)[0]
    people = [word for word in words if isinstance(word, Person) and word.name]
    if any(person.name != game.to_act for person in people):
        return None
    start = people[0].end if people and people[0] is words[0] else 0
    told, printings = text[start:].lower().strip(" .!,:"), filter(None, (scope.edition, other_printing(scope.edition)))
    cards = (card_in(each.cards_at(game.dues[0].square), told, words) for each in printings)
    return next(
        (Step(f"drew {Writer(scope.edition).card(card)}", is_only_a_card(words)) for card in cards if card), None
    )
