"""The dice, a card or a winning bid, told in a few words while the live table waits for just that."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...analysis.board import SQUARES
from ...analysis.play import Game, Wait
from .answers import Step
from .cards import card_in
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.words import Named, Number, Person, Phrase, Word
from .scope import Scope

_OPENER = r"^(?:(?:yes|ya|yea|yeah|yep|yup|ok|okay|so|and|fine|right|then|s?he|they)\b[ ,.!]*(?=\w))*"
_WINNING = frozenset("won wins gets got takes took buys bought sold goes gone went it to for at with by".split())
_BREAKS = frozenset(", . ! so and which thats i".split())
_BIDDING = frozenset("says said offers shouts calls goes went".split())


def figures_in(text: str, game: Game, scope: Scope, *, is_chat: bool) -> Step | None:
    """A card or the dice may open with the name of whoever is to act, and no other."""
    text = re.sub(_OPENER, "", text, flags=re.IGNORECASE)
    words = find_words(text, scope)[0]
    people = [word for word in words if isinstance(word, Person) and word.name]
    if step := _name_and_figure(game, _last_bid(words) if game.waiting_for is Wait.AUCTION else words, is_chat):
        return step
    own = [person for person in people[:1] if person is words[0] and person.name == game.to_act]
    rest = text[own[0].end if own else 0 :].lower().strip(" .!,:")
    if game.waiting_for is Wait.CARD:
        return _card(rest, game, scope)
    if game.offer or people != own:
        return None
    return Step(roll) if game.waiting_for is Wait.ROLL and (roll := _dice(rest, is_chat)) else None


def _card(text: str, game: Game, scope: Scope) -> Step | None:
    """Other players may come into what follows from it, which is read in its turn: "…, so double rent to sam"."""
    words = find_words(text, scope)[0]
    named = min((word.start for word in words if isinstance(word, Person) and word.name), default=None)
    breaks = [word.start for word in words[1:] if word.typed in _BREAKS and named is not None and word.start <= named]
    if named is not None and not breaks:
        return None
    end = breaks[0] if breaks else len(text)
    card = card_in(scope.edition.cards_at(game.dues[0].square), text[:end], [w for w in words if w.start < end])
    return Step(f"drew {Writer(scope.edition).card(card)}; {text[end:].lstrip(',.! ')}".strip("; ")) if card else None


def _name_and_figure(game: Game, words: Sequence[Word], is_chat: bool) -> Step | None:
    """A winning bid, or a roll. In the notation, a name and a bare figure is the player's cash."""
    people, figures = ([word for word in words if isinstance(word, kind)] for kind in (Person, Number))
    rest = [word for word in words if word not in (*people, *figures) and word.text not in ",.!:@-"]
    if not (len(people) == 1 and figures and people[0].text in ("WHO", "ME", "MINE") and (is_chat or rest)):
        return None
    name, figure = people[0].typed if people[0].text == "WHO" else "me", " ".join(each.typed for each in figures)
    if game.waiting_for is Wait.AUCTION:
        return _winning_bid(name, figure, words, {word.text for word in rest}) if len(figures) == 1 else None
    if not (is_chat and re.fullmatch("[2-9]|1[012]|[1-6] [1-6]", figure)):
        return None
    reached = (game.position[game.to_act].square + sum(map(int, figure.split()))) % SQUARES
    places = [word for word in rest if word.text not in ("for", "a", "an", "and", "the")]
    is_a_roll = all(isinstance(word, Named) and reached in word.squares for word in places)
    return Step(f"{name} {_dice(f'rolled {figure}', is_chat) or f'rolled {figure}'}") if is_a_roll else None


def _last_bid(words: Sequence[Word]) -> Sequence[Word]:
    """Of "jo 350, sam 400, jo takes it at 410", where the bids rise."""
    shape = "".join("P" if isinstance(w, Person) else "N" if isinstance(w, Number) else "w" for w in words)
    people = [word for word in words if isinstance(word, Person)]
    if re.fullmatch(".*Pw*Nw*Pw*", shape) and people[-1].name == people[-2].name:  # "…, sam 400, went to sam"
        words, shape = words[: shape.rindex("N") + 1], shape[: shape.rindex("N") + 1]
    bids = [word.value for word in words if isinstance(word, Number)]
    is_a_war = re.fullmatch("(?:w*Pw*N){2,}w*", shape) and all(low < high for low, high in pairwise(bids))
    return words[shape.rindex("P") :] if is_a_war else words


def _winning_bid(name: str, figure: str, words: Sequence[Word], others: set[str]) -> Step | None:
    is_a_bid = bool(others) and others <= _BIDDING  # It may not be the last.
    is_else = Phrase(words).first(r"(?:to|got|gets) \$?\d+ ")  # A bid that is raised, or money that comes in.
    is_won = others <= _WINNING and not is_else
    return Step(f"{name} won it for {figure}", not is_a_bid) if is_a_bid or is_won else None


def _dice(text: str, is_chat: bool) -> str | None:
    """In the notation a total alone is never a double, but nobody who says "I rolled 12" means that."""
    if found := re.fullmatch(r"(?:(?:roled|threw|throws) )?(?:an? )?([1-6])(?: and an?| and|[ ,+&-]) ?([1-6])", text):
        return f"rolled {found[1]} {found[2]}"
    found = re.fullmatch(r"rolled (?:an? )?(2|12)", text) if is_chat else None
    return {"2": "rolled 1 1", "12": "rolled 6 6"}[found[1]] if found else None
