"""Short answers to what a live table is asking. The step that it waits for says what the words can mean."""

import re
from collections.abc import Sequence

from ...analysis.play import Game, Wait
from .cards import card_in
from .exact.writer import Writer
from .nouns.line import find_words
from .nouns.words import Number, Person, Phrase, Word
from .responses import AGREES, NO, YES
from .scope import Scope

MOST_WORDS = 14
_IT = r"(?: it| that| this| one| the (?:deed|offer|deal))*"
_DECLINES = rf"(?:{NO})(?: thanks| thx| ty| ta)?"
_BUYS = "buys?|buying?|bought|takes?|taking?|wants?|cop|grabs?|have|having"
_ANSWERS = {
    Wait.PURCHASE: {
        rf"(?:will |'ll |is |'m )?(?:{_BUYS}){_IT}|{YES}": "buy",
        rf"auctions?{_IT}|(?:pass(?:e[sd]|ing)?|declines?|skips?)(?: on)?{_IT}|{_DECLINES}": "pass",
        rf"(?:(?:does|do|did|wo|is)n'?t|(?:is |'m )?not) (?:want|buy|buying){_IT}": "pass",
    },
    Wait.DEBT: {
        r"(?:is |am |'m |goes |go |went )?(?:broke|bankrupt|bust|out)": "went bust",
        rf"(?:pays?|paid|settles?|settled){_IT}(?: up| now| the (?:rent|debt))?": "paid up",
    },
    Wait.OFFER: {
        rf"(?:{AGREES}){_IT}|takes?|deal|{YES}": "accept",
        rf"(?:refuse[sd]?|reject(?:s|ed)?|decline[sd]?|sa(?:ys?|id) no){_IT}|no deal|{_DECLINES}": "refuse",
    },
}
_OPENER = (
    r"(?:(?:yes|ya|yea|yeah|yep|yup|ok|okay|(?:no|nah|nope)(?=[,.!]| auction| pass| not)"
    r"|so|and|fine|right|then|go on|go for it|s?he|they)\b[ ,.!]*(?=\w))*"
)
_WINNING = frozenset("won wins gets got takes took buys bought sold goes gone went it to for at with by".split())
_PAYS = r"pa(?:ys?|id|ying)(?: the| my| his| her)?(?: fine| bail| \W?(?P<sum>\d\S*))?"
_MISSES = r"(?:no|not a|(?:did ?n'?t|did not|failed to) (?:get|roll)(?: a)?) doubles?|no luck|missed"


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
    if line := _name_and_figure(game, words, is_chat):
        return line
    if people and people != words[:1]:
        return None
    if people and people[0].name not in answering:
        return None
    if game.offer or game.waiting_for in _ANSWERS:
        answers = _ANSWERS[Wait.OFFER if game.offer else game.waiting_for]
        line = next((line for pattern, line in answers.items() if re.fullmatch(pattern, rest)), None)
        return None if people and (len(answering) > 1 or rest == line) else line  # Those need their name kept.
    if game.waiting_for is Wait.CARD:
        card = card_in(scope.edition.cards_at(game.dues[0].square), rest, words)
        return f"drew {Writer(scope.edition).card(card)}" if card else None
    return _in_jail(game, rest) or _dice(rest, is_chat) if game.waiting_for is Wait.ROLL else None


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


def _in_jail(game: Game, text: str) -> str | None:
    edition = game.position.edition
    if game.dues or not game.position[game.mover].in_jail:
        return None
    if (paid := re.fullmatch(_PAYS, text)) and paid["sum"] in (None, edition.figure(edition.jail_fine)):
        return "paid bail"
    return "stayed in jail" if re.fullmatch(_MISSES, text) else None


def _dice(text: str, is_chat: bool) -> str | None:
    """In the notation a total alone is never a double, but nobody who says "I rolled 12" means that."""
    if found := re.fullmatch(r"(?:(?:roled|threw|throws) )?(?:an? )?([1-6])(?: and an?| and|[ ,+&-]) ?([1-6])", text):
        return f"rolled {found[1]} {found[2]}"
    found = re.fullmatch(r"rolled (?:an? )?(2|12)", text) if is_chat else None
    return {"2": "rolled 1 1", "12": "rolled 6 6"}[found[1]] if found else None
