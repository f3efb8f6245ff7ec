"""A line at a live table, as steps that follow each other: "sam 5 5 chance, get out of jail free, then 7 marvin"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import NamedTuple

from ...analysis.errors import MonopolyError
from ...analysis.play import Event, Game, Reason, Wait
from ...analysis.play.events import Correction, Moved, Paid, Rolled
from .answers import Step
from .asides import passed_over
from .cards import names_a_card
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
_STOPS, _LINKS = (",", ".", "!", ":"), ("and", "n", "then", "but", "so")
_A_TRIP = r"(?<=^ )(?:WHO|ME) (?:\d |1[0-2] ){1,2}(?:DEED|(?:only )?VISITING) "
_A_PAIR = r"[1-6] (?:(?:,|and|n|then|an?) )*[1-6] |\d+ and \d+ "
_OPENERS = (*_LINKS, "which", "thats", "i", "ya", "yes", "yep", "yeah")


def as_a_step(text: str, scope: Scope, *, is_chat: bool = False) -> Step | None:
    """With a slash the notation has the last word, but for a roll that is due and leads to the square named."""
    game = scope.sheet.game if scope.sheet else None
    if not (game and game.waiting_for) or "?" in text or len(text.split()) > MOST_WORDS:
        return None
    phrase = Phrase(find_words(text, scope)[0])
    if any(term.is_in(phrase) for term in (Term.ASKING, Term.BYGONE)):  # Few people type the question mark.
        return None
    if (is_notation := is_exact(text, scope)) and not is_chat:
        return (
            step if phrase.first(_A_TRIP) and (step := as_a_step(text, scope, is_chat=True)) and step.is_sure else None
        )
    if re.search("[;\n]", text):  # Those part the entries of a position, unless one is as short as a roll.
        if not phrase.first(r"(?:WHO|ME) (?:\d|1[0-2]) "):
            return None
        text = re.sub(r"\s*[;\n]\s*", ". ", text)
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
    is_one_bidder = game.due(Wait.AUCTION) and phrase.first("(?:ME|WHO) pass ")
    return Step(spelt_out, is_sure=False) if spelt_out != text or is_a_sum or is_one_bidder else None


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
        """The surest way to account for all of the text. `last` is what the parts before it did."""
        if (text, game) in self.tried or len(self.tried) >= MOST_TRIES:
            return self.tried.get((text, game))
        self.tried[text, game], found = None, list[_Play]()
        for place in [*_breaks(find_words(text, scope)[0])[:MOST_BREAKS], *([len(text)] if last else [])]:
            told, rest = text[:place].strip(" ,.:"), re.sub("^(?:and|n|but|so) ", "", text[place:], flags=re.IGNORECASE)
            part = _following(told, scope, game, last) if last else _first(told, scope, game)
            if not (part and (sheet := part.update.sheet)):
                continue
            paid = [(payment, False) for payment in _payments(part.update)]
            after, done = replace(scope, sheet=sheet, reported=(*paid, *scope.reported)), part.update
            more = self.play_in(rest, after, sheet.game, _so_far(last, done)) if rest else _Play()
            if more and (part.is_sure or more.events or not rest):  # A guess must not turn what follows into mere talk.
                found.append(
                    _Play(done.events + more.events, more.guesses + (not part.is_sure), (part.aside, *more.asides))
                )
        self.tried[text, game] = max(found, key=lambda play: (-play.guesses, len(play.events)), default=None)
        return self.tried[text, game]


def _so_far(last: Update | None, done: Update) -> Update:
    """All that one player has just done."""
    if last and (not done.events or _mover(done) == _mover(last)):
        return replace(last, effects=last.effects + done.effects)
    return done


def _payments(update: Update) -> list[Paid]:
    return [each.event for each in update.effects if isinstance(each.event, Paid)]


def _mover(update: Update) -> str | None:
    return vars(update.events[0]).get("player")


def _breaks(words: Sequence[Word]) -> list[int]:
    """Where a further part may start: after a stop or a square, or at a word that joins. Never between two dice."""
    inside = {word for found in Phrase(words).find(_A_PAIR) for word in found.of(Word)[1:]}
    return [
        word.start
        for before, word in pairwise(words)
        if (before.text in _STOPS or isinstance(before, Named) or word.typed.lower() in _OPENERS)
        and word.typed[0].isalnum()
        and before.typed.lower() not in _LINKS
        and word not in inside
    ]


def _first(text: str, scope: Scope, game: Game) -> _Part | None:
    """A step, or a roll in any words."""
    if step := step_in(text.strip("!"), scope, game):
        is_a_bid = game.due(Wait.AUCTION) and len(text.split()) < 3  # "jo 110", with more to come.
        return _played(step.line, scope, is_sure=step.is_sure and yes_or_no(text) is None and not is_a_bid)
    is_hedged = Term.HEDGE.is_in(Phrase(find_words(text, scope)[0]))  # That may be of what follows: "so if | I buy it".
    part = None if is_hedged else _played(text, scope)
    return part if part and (is_exact(text, scope) or any(isinstance(e, Rolled) for e in part.update.events)) else None


def _following(text: str, scope: Scope, game: Game, last: Update) -> _Part | None:
    """A step of the same turn, one that names the next player, or words that add nothing."""
    words, is_bare = find_words(text, scope)[0], yes_or_no(text) is not None
    is_named = any(isinstance(word, Person) and word.name == game.to_act for word in words)
    if _is_the_rent(words, last):
        return _Part(Update(scope.sheet))
    is_a_cheer = is_bare and "!" in text  # Any bare yes may be one.
    is_a_place = all(isinstance(word, Named) or word.text in ("to", "on", "onto", "at", "the") for word in words)
    if (is_named or game.dues or game.doubles) and not (is_a_cheer or (is_a_place and not game.due(Wait.CARD))):
        if step := step_in(f"card {text}" if game.due(Wait.CARD) else text.strip("!"), scope, game):
            paid = {payment.amount for payment in _payments(last)}
            may_echo = game.due(Wait.CARD) and any(isinstance(w, Number) and w.value in paid for w in words)
            if may_echo and not names_a_card(text):  # It is the fine or the salary, or else the table asks again.
                return _Part(Update(scope.sheet))
            return _played(step.line, scope, is_sure=step.is_sure and not is_bare)
        if is_exact(text, scope) and (part := _played(text, scope)):
            return part
    is_an_echo = any(isinstance(word, Number | Named) for word in words) or Term.RENT.is_in(Phrase(words))
    return (
        _Part(Update(scope.sheet), aside=() if is_an_echo else words)
        if _adds_nothing(text, words, scope, last)
        else None
    )


def _is_the_rent(words: Sequence[Word], last: Update) -> bool:
    """ "Ten for Jo", just after she was paid that, looks much like her roll."""
    found = Phrase(words).first(r"(?<=^ )\$?\d+ (?:for|to) (?:WHO|ME) (?:[.!] )?$")
    paid = [(payment.payee, payment.amount) for payment in _payments(last)]
    return bool(found and (found.of(Person)[0].name, found.number(0)) in paid)


def _played(line: str, scope: Scope, *, is_sure: bool = True) -> _Part | None:
    with suppress(MonopolyError):
        heard = read_update(line, scope)
        for update in heard.updates[:1] if not heard.question else ():
            if update.events and not isinstance(update.events[0], Correction):
                return _Part(update, is_sure)
    return None


def _adds_nothing(text: str, words: Sequence[Word], scope: Scope, last: Update) -> bool:
    """Whether it is a remark, or only repeats where the token went and what the banker has paid."""
    phrase, position, mover = Phrase(words), last.effects[-1].after, _mover(last)
    if any(term.is_in(phrase) for term in (Term.HEDGE, Term.CORRECTING, Term.DENIAL)):
        return False
    if mover is None or mover not in position.names:
        return False
    square = position[mover].square
    reached = {square, *(each.event.square for each in last.effects if isinstance(each.event, Moved))}

    def is_known(word: Word) -> bool:
        match word:
            case Named():
                return bool(reached & {*word.squares}) or word.text == "GO"
            case Number():
                return any(word.value == payment.amount for payment, _ in scope.reported)
            case Buildings():
                return any(word.count == player.level(square) for player in position.players)
        return not isinstance(word, Dice)

    if not all(map(is_known, words)):
        return False
    is_rent_paid = any(payment.reason is Reason.RENT for payment in _payments(last))
    tells_of_it = is_rent_paid and Term.RENT.is_in(phrase) and not Term.LETTING_OFF.is_in(phrase)
    if tells_of_it or all(isinstance(word, Noun) and not isinstance(word, Person) for word in words):
        return True
    with suppress(MonopolyError):
        updates = read_update(text, scope).updates
        return not updates or (updates[0].sheet == scope.sheet and not updates[0].managing)
    return False
