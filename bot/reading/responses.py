"""Short lines that respond to what was just said: a yes or a no, or a correction."""

import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ...analysis.board import Edition, Group
from .nouns.line import find_words
from .nouns.words import Buildings, Dice, Named, Noun, Number, Person, Word
from .scope import Scope

_YES, _NO = "y|ya|ye|yh|aye|yes|yea|yeah|yep|yup|sure", "n|no|nah|nope"
_DISPUTING = "that(?:'?s| is) (?:wrong|not (?:right|correct|it|what i (?:said|meant)))"
_RIGHT = (
    rf"{_YES}|ok|okay|(?:(?:that'?s|that is|you are|you'?re|quite|all) )?(?:right|correct)|that'?s it|exactly|indeed"
    r"|confirm(?:ed)?|(?:please )?(?:record (?:it|that)|do(?: it)?|go ahead)|it (?:has|did|is)"
)
_WRONG = rf"{_NO}|wait|wrong|neither(?: one| of th\w+)?|none(?: of th\w+)?|cancel|never ?mind|forget it|{_DISPUTING}"
_IDLE = frozenset(
    "the a it was one duh obviously obvs lol of course i said mean meant please pls should would ll think choose pick "
    "option answer d go".split()
)
_PLACES = {0: ("first", "1st"), 1: ("second", "2nd"), 2: ("third", "3rd"), 3: ("fourth", "4th")}
_CORRECTING = re.compile(
    r"^\W*(?:(?:oh|ah|um|er|ugh|hmm+)\W+)?"
    r"(?:no|nope|wait|sorry|sry|w?h?oops|actually|correction|typo|my bad|h(?:old|ang) on|(?:i )?meant?"
    rf"|{_DISPUTING}|make (?:that|it)|(?:it|that) (?:was|should)|should (?:be|have))\b|^\*\s?\w[^*]*$|^[^*]*\w\*$"
    r"|\d(?: \w+){0,3},? not (?:an? )?\W?\d|\b(?:earlier|before) was\b"
    r"|\b(?:miscounted|misread|my mistake|was actually)\b",
    re.IGNORECASE,
)
_SECOND_THOUGHT = re.compile(
    r"(?<=\w)[ ,.…!-]+(?:(?:no|sorry|sry|w?h?oops|actually)[ ,]+)*"
    r"(?:(?P<plain>no,? wait|wait,? no|i meant?|make (?:that|it))|wait|sorry|sry|w?h?oops|actually)\b",
    re.IGNORECASE,
)
_EARLIER = re.compile(r"\b(?:earlier|before|ago|last (?:turn|time)|was)\b", re.IGNORECASE)
_FILLERS = frozenset(
    "no nope wait sorry sry oops whoops actually correction typo bad mean meant make that it was is 's should be have "
    "been a an the on to for of and not instead rather put one really lol oh earlier before ago back last turn "
    "time only just got wrong hang hold miscounted misread".split()
)
_VERBS = {  # The notation's words for a kind of change, and those that only a correction of that kind can hold.
    "rolled": "roll rolled threw throw",
    "paid bought gives collected": "paid bid price cost won bought",
    "has": "has owns",
}


class _Figure(NamedTuple):
    """A noun that a correction can replace. The numbers of one roll are one figure."""

    kind: type[Word]
    value: Hashable
    start: int
    end: int
    is_denied: bool
    group: Group | None


def _is(pattern: str, text: str) -> bool:
    return re.fullmatch(pattern, " ".join(re.sub(r"[:;]-?[dp]\b|[^\w'?]", " ", text.lower()).split())) is not None


def yes_or_no(text: str) -> bool | None:
    for answer, words in ((True, _RIGHT), (False, _WRONG)):
        if _is(rf"(?:(?:{words}) ?){{1,3}}(?:please|thanks|thank you|ta)?", text):
            return answer
    return None


def chosen_from(labels: Sequence[str], text: str) -> int | None:
    """The choice that "the second one" or some of its label's words pick out."""
    said = {*re.findall(r"\w+", text.lower())} - _IDLE
    fits = [
        place
        for place, label in enumerate(labels)
        if said <= {*re.findall(r"\w+", label.lower()), *_PLACES.get(place, ())}
    ]
    return fits[0] if said and len(fits) == 1 and len(labels) > 1 and "?" not in text and not text.isdecimal() else None


def may_correct(text: str) -> bool:
    return not re.search(r"\?|\bundo\b", text, re.IGNORECASE) and _CORRECTING.search(text) is not None


def disputes(text: str) -> bool:
    return "?" not in text and re.match(rf"(?:(?:{_NO})\W+)?{_DISPUTING}", text, re.IGNORECASE) is not None


def corrected(told: str, text: str, scope: Scope, *, is_last: bool) -> list[str]:
    """Each way to put the one new noun of "sorry, 9" in the line that it corrects, if it says no more than that.

    Any line but the last must be picked out by the noun that was wrong, or by words such as "earlier". A player is in
    too many lines to pick out one.
    """
    text = re.sub(r"\bi (?=meant?\b)", "", _past_any_apology(text, scope), flags=re.IGNORECASE)
    old, new = (find_words(each, scope)[0] for each in (told, text))
    slots, figures = _figures(old, scope.edition), _before_any_remark(new, scope)
    values = {slot.value for slot in slots} | {sum(slot.value) for slot in slots if isinstance(slot.value, tuple)}
    kept, denied = ({each.value for each in figures if each.is_denied == flag} for flag in (False, True))
    fresh = [each for each in figures if not each.is_denied and each.value not in values]
    pair = [slot for slot in slots if slot.value in kept | denied]
    if len(kept) == len(denied) == 1 and not fresh and len(pair) == 2 and pair[0].kind is pair[1].kind and is_last:
        one, other = (told[slot.start : slot.end] for slot in pair)  # Both are in it, the wrong way round.
        return [told[: pair[0].start] + other + told[pair[0].end : pair[1].start] + one + told[pair[1].end :]]
    if len(fresh) != 1 or sum(each.kind is Named and not each.is_denied for each in figures) > 1:
        return []
    said = {w.text for w in new if w.start < figures[-1].end and not isinstance(w, Noun) and w.text.isalpha()}
    known = {word.text for word in old}
    is_other_news = any(said & {*verbs.split()} and not known & {*own.split()} for own, verbs in _VERBS.items())
    if is_other_news or not (denied or said <= _FILLERS | known | {*" ".join(_VERBS.values()).split()}):
        return []
    shares_a_name = any(each.value in values and each.kind is not Number and not each.is_denied for each in figures)
    is_picked_out = (denied and fresh[0].kind is not Person) or (shares_a_name and (denied or _EARLIER.search(text)))
    if not (denied <= values and (is_last or is_picked_out)):
        return []
    slots = [slot for slot in slots if slot.kind is fresh[0].kind and slot.value not in kept]
    slots = [slot for slot in slots if slot.value in denied] or slots
    slots = [slot for slot in slots if slot.group == fresh[0].group] or slots
    return [told[: slot.start] + text[fresh[0].start : fresh[0].end] + told[slot.end :] for slot in slots]


def _past_any_apology(text: str, scope: Scope) -> str:
    """Whole sentences that name nothing but the speaker: "I beg your pardon, I misread my note."."""
    words = find_words(text, scope)[0]
    first = next((each.start for each in _figures(words, scope.edition) if each.value != scope.me), 0)
    return text[max((word.end for word in words if word.text in (".", "!") and word.start < first), default=0) :]


def on_second_thought(text: str, scope: Scope) -> str | None:
    """The line as it was meant, if it ends by changing one of its own nouns: "paid jo 50, no wait 60"."""
    if "?" in text or not (found := _SECOND_THOUGHT.search(text)):
        return None
    told, tail = text[: found.start()], text[found.end() :]
    old, new = (find_words(each, scope)[0] for each in (told, tail))
    figures = _figures(new, scope.edition)
    if len(figures) != 1 or not {word.text for word in new if word.text.isalpha() and word.text.islower()} <= _FILLERS:
        return None
    fresh, slots = figures[0], _figures(old, scope.edition)
    typed, alike = tail[fresh.start : fresh.end], [slot for slot in slots if slot.kind is fresh.kind]
    if fresh.kind is Number:  # A small one may be cash too, but a large one is no roll.
        alike = [slot for slot in slots if slot.kind in (Number, Buildings) and _is_cash(slot) >= _is_cash(fresh)]
        typed += " houses" if alike and alike[-1].kind is Buildings else ""
    is_an_apology = fresh.kind in (Person, Named) and not found["plain"]  # "me 6, sorry jo"
    if is_an_apology or not alike or fresh.is_denied or any(slot.value == fresh.value for slot in alike):
        return None
    return told[: alike[-1].start] + typed + told[alike[-1].end :]


def _is_cash(figure: _Figure) -> bool:
    return isinstance(figure.value, int) and figure.value > 12


def _before_any_remark(words: Sequence[Word], scope: Scope) -> list[_Figure]:
    """What follows "a 7, not an 8" is a remark. So is what names only the speaker: "7, i cant count"."""
    figures = _figures(words, scope.edition)
    for stop in (word.start for word in words if word.typed.lower() in (",", ".", "!", "i")):
        said = [each for each in figures if each.start < stop]
        is_a_pair = len({each.is_denied for each in said}) > 1
        if is_a_pair or (said and all(each.value == scope.me for each in figures[len(said) :])):
            return said
    return figures


def _figures(words: Sequence[Word], edition: Edition) -> list[_Figure]:
    found = list[_Figure]()
    for place, word in enumerate(words):
        before = [each.text for each in words[:place] if each.text not in ("a", "an", "on", "and")][-1:]
        kind, value = _kind_and_value(word)
        if kind is Number and found and found[-1].kind is Number and "".join(before).isdigit():
            found[-1] = found[-1]._replace(value=(found[-1].value, value), end=word.end)
        elif value is not None:
            group = edition[word.squares[0]].group if isinstance(word, Named) else None
            found.append(_Figure(kind, value, word.start, word.end, before == ["not"], group))
    return found


def _kind_and_value(word: Word) -> tuple[type[Word], Hashable]:
    match word:
        case Number(value=value):
            return Number, value
        case Dice(dice=dice):
            return Number, dice
        case Named():
            return Named, frozenset(word.squares)
        case Person(name=name) if word.text not in ("MY", "HIS", "HER"):
            return Person, name
        case Buildings(count=count):
            return Buildings, f"{count}h"
    return Word, None
