"""The dice or a card, told in a few words while the live table waits for just that."""

import re
from collections.abc import Sequence

from ...analysis.board import JAIL, SQUARES
from ...analysis.play import Game, Wait
from .answers import Step
from .cards import card_in
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.words import Named, Number, Person, Word
from .scope import Scope

_OPENER = r"^(?:(?:yes|ya|yea|yeah|yep|yup|ok|okay|so|and|fine|right|then|s?he|they)\b[ ,.!]*(?=\w))*"
_JOINTS = frozenset("and but so which thats i ya yes yep yeah".split())


def breaks_in(words: Sequence[Word]) -> list[int]:
    """Where a further part of a short line may start: after a stop or a square, or at a word that joins."""
    return [
        word.start
        for before, word, after in zip(words, words[1:], [*words[2:], None], strict=False)
        if (before.text in (",", ".", "!", "CHANCE", "CHEST", "DEED") or word.typed.lower() in _JOINTS)
        and word.typed[0].isalpha()
        and before.typed.lower() not in ("and", "but", "so")
        and not (word.text == "and" and isinstance(after, Number))
    ]


def figures_in(text: str, game: Game, scope: Scope, *, is_chat: bool) -> Step | None:
    """A card or the dice may open with the name of whoever is to act, and no other."""
    text = re.sub(_OPENER, "", text, flags=re.IGNORECASE)
    words = find_words(text, scope)[0]
    people = [word for word in words if isinstance(word, Person) and word.name]
    if is_chat and (step := _name_and_roll(game, words)):
        return step
    own = [person for person in people[:1] if person is words[0] and person.name == game.to_act]
    rest = text[own[0].end if own else 0 :].lower().strip(" .!,:")
    if game.waiting_for is Wait.CARD:
        return _card(rest, game, scope)
    if is_chat and [type(word) for word in words] == [Person, Number] and game.waiting_for is not Wait.AUCTION:
        return Step(text, is_sure=False)  # The notation for cash in hand, but as likely a bid or a rent.
    if game.offer or people != own:
        return None
    return Step(roll) if game.waiting_for is Wait.ROLL and (roll := _dice(rest, is_chat)) else None


def _card(text: str, game: Game, scope: Scope) -> Step | None:
    """Other players may come into what follows from it, which is read in its turn: "…, so double rent to sam"."""
    words = find_words(text, scope)[0]
    named = min((word.start for word in words if isinstance(word, Person) and word.name), default=None)
    for end in [len(text)] if named is None else [place for place in breaks_in(words) if place <= named]:
        if card := card_in(
            scope.edition.cards_at(game.dues[0].square), text[:end], [w for w in words if w.start < end]
        ):
            return Step(f"drew {Writer(scope.edition).card(card)}; {text[end:]}".strip("; "))
    return None


def _name_and_roll(game: Game, words: Sequence[Word]) -> Step | None:
    """ "sam 4 reading", whoever's turn it is. In the notation, a name and a bare figure is the player's cash."""
    people = [word for word in words if isinstance(word, Person)]
    figures = [word for word in words if isinstance(word, Number)]
    places = [word for word in words if isinstance(word, Named)]
    rest = {word.text for word in words if word not in (*people, *figures, *places)}
    figure = " ".join(each.typed for each in figures)
    if not (
        len(people) == 1
        and people[0].text in ("WHO", "ME")
        and str(people[0].name) in game.position.names
        and re.fullmatch("[2-9]|1[012]|[1-6] [1-6]", figure)
        and rest <= {*",.!:@-", "for", "a", "an", "and", "the"}
        and (places or game.waiting_for is not Wait.AUCTION)  # There it may be a bid.
    ):
        return None
    name, player = people[0].typed if people[0].text == "WHO" else "me", game.position[str(people[0].name)]
    reached = ((JAIL if player.in_jail else player.square) + sum(map(int, figure.split()))) % SQUARES
    roll = f"{name} {_dice(f'rolled {figure}', is_chat=True) or f'rolled {figure}'}"
    if all(reached in place.squares for place in places):
        return Step(roll)
    return Step(f"{roll} and landed on {places[0].typed}", is_sure=False) if len(places) == 1 else None


def _dice(text: str, is_chat: bool) -> str | None:
    """In the notation a total alone is never a double, but nobody who says "I rolled 12" means that."""
    if found := re.fullmatch(r"(?:(?:roled|threw|throws) )?(?:an? )?([1-6])(?: and an?| and|[ ,+&-]) ?([1-6])", text):
        return f"rolled {found[1]} {found[2]}"
    found = re.fullmatch(r"rolled (?:an? )?(2|12)", text) if is_chat else None
    return {"2": "rolled 1 1", "12": "rolled 6 6"}[found[1]] if found else None
