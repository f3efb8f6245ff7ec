"""How an auction that was held aloud came out. The model says whether it is over, and the nouns who won."""

import re
from collections.abc import Sequence
from itertools import pairwise

from ...analysis.play import Game
from .answers import LIKELY, SURE, Step
from .nouns.terms import Term
from .nouns.words import Deeds, Noun, Number, Person, Phrase, Word

_ALL_THEY_HAVE = r"(?:bids?|paid|pays|for|with|went|goes) (?:everything|all in|all (?:of )?(?:HIS|HER|MY|HE|ME)) "


def result_in(words: Sequence[Word], game: Game) -> Step | None:
    deed, names = game.dues[0].square, {w.name for w in words if isinstance(w, Person) and w.name}
    if len(names) == 1 and Phrase(words).first(_ALL_THEY_HAVE) and not any(isinstance(w, Number) for w in words):
        bidder = next(w for w in words if isinstance(w, Person) and w.name)
        if bidder.name in game.position.names:
            cash = game.position.edition.figure(game.position[bidder.name].cash)
            return Step(f"{bidder.typed if bidder.text == 'WHO' else 'me'} won it for {cash}", is_sure=False)
    nouns = [
        word for word in words if isinstance(word, Noun) and not (isinstance(word, Deeds) and deed in word.squares)
    ]
    if not words or not all(isinstance(noun, Person | Number) for noun in nouns):
        return None
    from .loose.routes import likely_answers  # The notation needs no model.

    chances, sale = likely_answers(words, "auction"), _sale(words, nouns)
    people = [noun for noun in nouns if isinstance(noun, Person)]
    is_plain = not Term.HEDGE.is_in(Phrase(words)) and not (len(people) > 2 and nouns[-2:] == people[-2:])
    if sale and chances["won"] + chances["bid"] >= LIKELY:  # A bid that is told of may have been the last.
        return Step(sale, chances["won"] >= SURE and is_plain)
    is_unsold = chances["none"] >= LIKELY and not any(isinstance(noun, Number) for noun in nouns)
    return (
        Step("pass", chances["none"] >= SURE and not Phrase(words).first("(?:ME|WHO) (?!said )")) if is_unsold else None
    )


def _sale(words: Sequence[Word], nouns: Sequence[Word]) -> str | None:
    """The bids rise, so the last is the price. Its bidder is the only one named, or else named just before it."""
    people = [noun for noun in nouns if isinstance(noun, Person) and noun.text in ("WHO", "ME", "MINE")]
    bids = [noun for noun in nouns if isinstance(noun, Number)]
    if not (people and bids) or any(low.value > high.value for low, high in pairwise(bids)):
        return None
    shape = "".join("N" if noun in bids else "P" if noun in people else "x" for noun in nouns)
    is_only = len({each.name for each in people}) == len({each.value for each in bids}) == 1 and "x" not in shape
    stops = [word.start for word in words if word.text in (",", ".") and word.start < people[-1].start]
    start = max([*(bid.start for bid in bids[-2:-1]), *(stop for stop in stops if stop < bids[-1].start)], default=0)
    since = {each.name for each in people if each.start > start}
    is_last = len(since) == 1 and bool(re.fullmatch("(?:P+N){2,}[Px]?", shape))
    bidder = [each for each in people if each.start < bids[-1].start][-1:]
    if re.fullmatch("(?:P+N){2,}P{2,}", shape):  # "I bid 90, Jo 110, I dropped out. Jo gets it"
        is_last = bidder[0].name == people[-1].name
    winner = people[-1].typed if people[-1].text == "WHO" else "me"
    return f"{winner} won it for {bids[-1].typed}" if is_only or is_last else None
