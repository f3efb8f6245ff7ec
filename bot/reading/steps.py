"""Short answers to what a live table is asking. The step that it waits for says what the words can mean."""

import re
from collections.abc import Sequence
from collections.abc import Set as AbstractSet
from typing import NamedTuple

from ...analysis.play import Game, Wait
from .cards import card_in
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.terms import Term
from .nouns.words import Buildings, Deeds, Dice, Number, Person, Phrase, SideDeal, Word
from .scope import Scope
from .updates import is_exact

MOST_WORDS = 14
SURE, LIKELY = 0.99, 0.4  # Set on examples that were held out, as docs/reading.md describes.
_LINES = {
    "buy": "buy", "pass": "pass", "accept": "accept", "refuse": "refuse", "pay": "paid up", "bust": "went bust",
    "bail": "paid bail", "card": "used goojf", "stay": "stayed in jail",
}  # fmt: skip
_NOES = ("pass", "refuse", "stay")
_OPENER = r"^(?:(?:yes|ya|yea|yeah|yep|yup|ok|okay|so|and|fine|right|then|s?he|they)\b[ ,.!]*(?=\w))*"
_WINNING = frozenset("won wins gets got takes took buys bought sold goes gone went it to for at with by".split())


class Step(NamedTuple):
    """The `line` is in the notation."""

    line: str
    is_sure: bool = True


class _Question(NamedTuple):
    """What the table is asking and of whom, with the other players, the deeds and the sums that it concerns."""

    step: str
    answering: AbstractSet[str]
    others: AbstractSet[str]
    deeds: AbstractSet[int]
    sums: AbstractSet[int]


def as_a_step(text: str, scope: Scope, *, is_chat: bool = False) -> Step | None:
    game = scope.sheet.game if scope.sheet else None
    if not (game and game.waiting_for) or re.search(r"[?;\n]", text) or len(text.split()) > MOST_WORDS:
        return None
    if line := _figures(game, re.sub(_OPENER, "", text, flags=re.IGNORECASE), scope, is_chat):
        return Step(line)
    if not (question := _question(game)) or is_exact(text, scope):
        return None
    words = find_words(text, scope)[0]
    if not (words and _is_about(question, words)):
        return None
    from .loose.routes import likely_answers  # The notation needs no model.

    answer, chance = next(iter(likely_answers(words, question.step).items()))
    # A linear model cannot be trusted with a "not": "dont pass" looks much like both "dont" and "pass".
    is_turned = (Term.NOT_DECLINING if answer in _NOES else Term.DENIAL).is_in(Phrase(words))
    return Step(_LINES[answer], chance >= SURE and not is_turned) if answer in _LINES and chance >= LIKELY else None


def _question(game: Game) -> _Question | None:
    edition, name = game.position.edition, game.to_act
    if offer := game.offer:
        trade, sums = offer.trade, {each.cash for each in offer.trade.transfers}
        return _Question("offer", set(trade.parties) - {offer.player}, {offer.player}, trade.squares, sums)
    if due := game.due(Wait.PURCHASE):
        return _Question("purchase", {name}, set(), {due.square}, {edition[due.square].price})
    if due := game.due(Wait.DEBT):
        return _Question("debt", {name}, {*filter(None, [due.creditor])}, {due.square}, {due.amount})
    is_jailed = game.position[name].in_jail and not game.dues
    return _Question("jail", {name}, set(), set(), {edition.jail_fine}) if is_jailed else None


def _is_about(question: _Question, words: Sequence[Word]) -> bool:
    """No noun is dropped, so a line that brings in another is more than an answer."""
    names = [word.name for word in words if isinstance(word, Person) and word.name]
    if names and (len(question.answering) > 1 or (isinstance(words[0], Person) and words[0].name in question.others)):
        return False  # It is not known to be the right player's answer.
    return (
        all(name in question.answering or name in question.others for name in names)
        and all(question.deeds & {*word.squares} for word in words if isinstance(word, Deeds))
        and all(word.value in question.sums or word.typed == "one" for word in words if isinstance(word, Number))
        and not any(isinstance(word, Buildings | Dice | SideDeal) for word in words)
        and (question.step == "jail" or not Phrase(words).first(r"pass\w* GO |CARD |CHANCE |CHEST |TAX |\w*JAIL "))
    )


def _figures(game: Game, text: str, scope: Scope, is_chat: bool) -> str | None:
    """A bid, a card or the dice. The last two may open with the name of whoever is to act, and no other."""
    words = find_words(text, scope)[0]
    people = [word for word in words if isinstance(word, Person) and word.name]
    rest = text[people[0].end if people else 0 :].lower().strip(" .!,:")
    if line := _name_and_figure(game, words, is_chat):
        return line
    if game.offer or (people and (people != words[:1] or people[0].name != game.to_act)):
        return None
    if game.waiting_for is Wait.CARD:
        card = card_in(scope.edition.cards_at(game.dues[0].square), rest, words)
        return f"drew {Writer(scope.edition).card(card)}" if card else None
    return _dice(rest, is_chat) if game.waiting_for is Wait.ROLL else None


def _name_and_figure(game: Game, words: Sequence[Word], is_chat: bool) -> str | None:
    """A winning bid, or a roll. In the notation, a name and a bare figure is the player's cash."""
    people, figures = ([word for word in words if isinstance(word, kind)] for kind in (Person, Number))
    others = {word.text for word in words if word not in (*people, *figures)} - {*",.!:@-"}
    if not (len(people) == len(figures) == 1 and people[0].text in ("WHO", "ME") and (is_chat or others)):
        return None
    name, figure = people[0].typed, figures[0].typed
    if game.waiting_for is Wait.AUCTION:
        is_else = Phrase(words).first(r"(?:to|got|gets) \$?\d+ ")  # A bid that is raised, or money that comes in.
        return f"{name} won it for {figure}" if others <= _WINNING and not is_else else None
    is_a_roll = others <= {"for", "a", "an"} and is_chat and figure in map(str, range(2, 13))
    return f"{name} {_dice(f'rolled {figure}', is_chat) or f'rolled {figure}'}" if is_a_roll else None


def _dice(text: str, is_chat: bool) -> str | None:
    """In the notation a total alone is never a double, but nobody who says "I rolled 12" means that."""
    if found := re.fullmatch(r"(?:(?:roled|threw|throws) )?(?:an? )?([1-6])(?: and an?| and|[ ,+&-]) ?([1-6])", text):
        return f"rolled {found[1]} {found[2]}"
    found = re.fullmatch(r"rolled (?:an? )?(2|12)", text) if is_chat else None
    return {"2": "rolled 1 1", "12": "rolled 6 6"}[found[1]] if found else None
