"""A line at a live table, as steps that follow each other: "sam 5 5 chance, get out of jail free, then 7 marvin"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ...analysis.errors import MonopolyError
from ...analysis.play import Event, Game, Reason, Wait
from ...analysis.play.events import Correction, Paid, Rolled
from .answers import Step
from .asides import passed_over
from .nouns.line import find_words
from .nouns.terms import Term
from .nouns.words import Buildings, Dice, Named, Noun, Number, Person, Phrase, Word
from .responses import yes_or_no
from .rolls import with_rolls_spelt_out
from .scope import Scope
from .steps import step_in
from .updates import Update, is_exact, read_update, write_events

MOST_WORDS = 45
MOST_BREAKS, MOST_TRIES = 4, 40  # Places at which to end one part, and parts to try in all.
_STOPS, _LINKS = (",", ".", "!"), ("and", "n", "then", "but", "so")
_OPENERS = (*_LINKS, "which", "thats", "i", "ya", "yes", "yep", "yeah")


def as_a_step(text: str, scope: Scope, *, is_chat: bool = False) -> Step | None:
    """With a slash, the notation has the last word."""
    game = scope.sheet.game if scope.sheet else None
    if not (game and game.waiting_for) or re.search(r"[?;\n]", text) or len(text.split()) > MOST_WORDS:
        return None
    if (is_notation := is_exact(text, scope)) and not is_chat:
        return None
    whole = step_in(text, scope, game)
    if whole and whole.is_sure and game.waiting_for is not Wait.CARD:  # A card's words may run on into the next step.
        return whole
    if (play := _Search().play_in(text, scope, game, None)) and not (play.guesses and whole):
        return Step(write_events(play.events, scope), not play.guesses, tuple(passed_over(play.asides)))
    if whole or not is_notation:
        return whole
    words = find_words(text, scope)[0]
    spelt_out = with_rolls_spelt_out(text, words)
    is_a_sum = [type(word) for word in words] == [Person, Number]  # As likely a bid or a rent as the cash in hand.
    return Step(spelt_out, is_sure=False) if spelt_out != text or is_a_sum else None


class _Play(NamedTuple):
    events: tuple[Event, ...] = ()
    guesses: int = 0  # Parts that are not sure.
    asides: tuple[Sequence[Word], ...] = ()


class _Part(NamedTuple):
    update: Update
    is_sure: bool = True
    aside: Sequence[Word] = ()


@dataclass
class _Search:
    tried: dict[tuple[str, Game], _Play | None] = field(default_factory=dict)

    def play_in(self, text: str, scope: Scope, game: Game, last: Update | None) -> _Play | None:
        """The surest way to account for all of the text. `last` is what the part before it did."""
        if (text, game) in self.tried or len(self.tried) >= MOST_TRIES:
            return self.tried.get((text, game))
        self.tried[text, game], found = None, list[_Play]()
        for place in [*_breaks(find_words(text, scope)[0])[:MOST_BREAKS], *([len(text)] if last else [])]:
            told, rest = text[:place].strip(" ,."), re.sub("^(?:and|n|but|so) ", "", text[place:], flags=re.IGNORECASE)
            part = _following(told, scope, game, last) if last else _first(told, scope, game)
            if not (part and (sheet := part.update.sheet)):
                continue
            paid = [(each.event, False) for each in part.update.effects if isinstance(each.event, Paid)]
            after, done = replace(scope, sheet=sheet, reported=(*paid, *scope.reported)), part.update
            more = self.play_in(rest, after, sheet.game, done if done.events else last) if rest else _Play()
            if more and (part.is_sure or more.events or not rest):  # A guess must not turn what follows into mere talk.
                found.append(
                    _Play(done.events + more.events, more.guesses + (not part.is_sure), (part.aside, *more.asides))
                )
        self.tried[text, game] = max(found, key=lambda play: (-play.guesses, len(play.events)), default=None)
        return self.tried[text, game]


def _breaks(words: Sequence[Word]) -> list[int]:
    """Where a further part may start: after a stop or a square, or at a word that joins."""
    return [
        word.start
        for before, word, after in zip(words, words[1:], [*words[2:], None], strict=False)
        if (before.text in _STOPS or isinstance(before, Named) or word.typed.lower() in _OPENERS)
        and word.typed[0].isalnum()
        and before.typed.lower() not in _LINKS
        and not (isinstance(before, Number) and word.text == "and" and isinstance(after, Number))
    ]


def _first(text: str, scope: Scope, game: Game) -> _Part | None:
    """A step, or a roll in any words."""
    if step := step_in(text.strip("!"), scope, game):
        return _played(step.line, scope, is_sure=step.is_sure and yes_or_no(text) is None)
    part = _played(text, scope)
    return part if part and (is_exact(text, scope) or any(isinstance(e, Rolled) for e in part.update.events)) else None


def _following(text: str, scope: Scope, game: Game, last: Update) -> _Part | None:
    """A step of the same turn, one that names the next player, or words that add nothing."""
    words, is_bare = find_words(text, scope)[0], yes_or_no(text) is not None
    is_named = any(isinstance(word, Person) and word.name == game.to_act for word in words)
    is_a_cheer = is_bare and "!" in text  # Any bare yes may be one.
    is_a_place = all(isinstance(word, Named) for word in words)
    if (is_named or game.dues or game.doubles) and not (is_a_cheer or (is_a_place and not game.due(Wait.CARD))):
        if step := step_in(f"card {text}" if game.due(Wait.CARD) else text.strip("!"), scope, game):
            return _played(step.line, scope, is_sure=step.is_sure and not is_bare)
        if is_exact(text, scope) and (part := _played(text, scope)):
            return part
    is_an_echo = any(isinstance(word, Number | Named) for word in words)
    return (
        _Part(Update(scope.sheet), aside=() if is_an_echo else words)
        if _adds_nothing(text, words, scope, last)
        else None
    )


def _played(line: str, scope: Scope, *, is_sure: bool = True) -> _Part | None:
    with suppress(MonopolyError):
        heard = read_update(line, scope)
        for update in heard.updates[:1] if not heard.question else ():
            if update.events and not isinstance(update.events[0], Correction):
                return _Part(update, is_sure)
    return None


def _adds_nothing(text: str, words: Sequence[Word], scope: Scope, last: Update) -> bool:
    """Whether it is a remark, or only repeats where the token is and what the banker has paid."""
    phrase, position, mover = Phrase(words), last.effects[-1].after, vars(last.events[0]).get("player")
    if any(term.is_in(phrase) for term in (Term.HEDGE, Term.CORRECTING, Term.DENIAL)):
        return False
    if mover is None or mover not in position.names:
        return False
    square = position[mover].square

    def is_known(word: Word) -> bool:
        match word:
            case Named():
                return square in word.squares or word.text == "GO"
            case Number():
                return any(word.value == payment.amount for payment, _ in scope.reported)
            case Buildings():
                return any(word.count == player.level(square) for player in position.players)
        return not isinstance(word, Dice)

    if not all(map(is_known, words)):
        return False
    rents = [each for each in last.effects if isinstance(each.event, Paid) and each.event.reason is Reason.RENT]
    is_the_rent = rents and Term.RENT.is_in(phrase) and not Term.LETTING_OFF.is_in(phrase)
    if is_the_rent or all(isinstance(word, Noun) and not isinstance(word, Person) for word in words):
        return True
    with suppress(MonopolyError):
        updates = read_update(text, scope).updates
        return not updates or (updates[0].sheet == scope.sheet and not updates[0].managing)
    return False
