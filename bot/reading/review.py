"""What a line wants to know about a whole game, and of whom."""

from enum import StrEnum
from typing import NamedTuple

from ...analysis.play.events import Bought, Built, Event, Mortgaged, Traded
from .errors import ReadingError
from .nouns.line import find_words
from .nouns.words import Deeds, Named, Person, Phrase, any_of
from .scope import Scope


class Focus(StrEnum):
    COUNTS = "counts"
    TOP_RENT = "biggest rent"
    RENT = "rent"
    MISTAKES = "mistakes"
    TRADES = "trades"
    LUCK = "luck"
    PLACES = "places"


_TERMS = {  # The first that fits. With none, the whole review still holds the answer.
    Focus.TOP_RENT: "(?:biggest|largest|highest|worst|top)(?: single)? rent",
    Focus.RENT: "rents?, landlord",
    Focus.COUNTS: "how many (?:doubles|laps|rolls|turns), counts, "
    r"how (?:many times|often)(?: \S+)*? (?:\w*JAIL|locked|GO|go|DEED|SETS?|CHANCE|CHEST|TAX|PARKING|doubles?)",
    Focus.LUCK: r"(?:un)?luck\w*, dice, rolls, fluke, jamm\w+",
    Focus.MISTAKES: r"mistakes?, blunder\w*, errors?, wrong, regret, dumb\w*, stupid\w*, done (?:better|differently), "
    r"(?:mess|screw|slip)\w*(?: \S+)? up, (?:worst|bad|costliest) (?:move|decision|call|choice|play|trade|deal|buy)s?",
    Focus.TRADES: "trades?, deals?, swaps?",
    Focus.PLACES: r"plac(?:es?|ings), order, runner, outlast\w*, lasted, eliminated, knocked out, "
    r"(?:c[ao]me|was|got|finish\w*|out|bust|bankrupt) (?:in )?(?:second|third|fourth|last|\d (?:nd|rd|th)), "
    r"(?:c[ao]me|finish\w*|out|bust|bankrupt) (?:in )?first",
}
_MOVES = {
    Built: r"buil\w+ |houses? |hotels? |HOUSES |HOTELS ",
    Mortgaged: r"mortgaging ",
    Bought: r"buy\w* |bought |bid\w* ",
}
_OF_A_MOVE = (None, Focus.MISTAKES, Focus.TRADES)


class Wanted(NamedTuple):
    focus: Focus | None = None
    player: str | None = None
    squares: tuple[int, ...] = ()  # To count the landings on, or else to find a move by.
    pair: tuple[str, ...] = ()  # Two players, in the order named.
    move: type[Event] = Traded


def read_review(text: str, scope: Scope) -> Wanted:
    """`scope` has everyone who began the game. "Show me" and "selling it to Sam" are about neither."""
    words = find_words(text, scope)[0]
    phrase = Phrase(words)
    shown = {
        found.of(Person)[-1]
        for found in phrase.find(
            "(?:show|give|tell|walk|talk) ME |(?:sell|giv|trad|swap)\\w* (?:[a-z]+ |DEED |SETS? |MY )*?WHO "
        )
    }
    names = {word.name for word in words if isinstance(word, Person) and word.name and word not in shown}
    focus = next((focus for focus, terms in _TERMS.items() if phrase.first(any_of(terms))), None)
    if focus and len(names) == 1 and not names <= {*scope.players}:
        raise ReadingError(f"Name one of the players: {', '.join(scope.players)}.")
    usual = ("GO", "JAIL", "INJAIL", *(() if phrase.first("(?:on|hit) GOTOJAIL ") else ("GOTOJAIL",)))
    sites = [word for word in words if isinstance(word, Named) and word.text not in usual]
    deeds = tuple(deed for word in sites if isinstance(word, Deeds) for deed in word.squares)
    are_together = phrase.first("(?:WHO|ME) (?:and|or|,) (?:WHO|ME) ")
    ordered = dict.fromkeys(word.name for word in words if isinstance(word, Person) and word.name in names)
    return Wanted(
        focus,
        min(names) if len(names) == 1 and names <= {*scope.players} else None,
        sites[0].squares if sites and focus is Focus.COUNTS else deeds if focus in _OF_A_MOVE else (),
        tuple(map(str, ordered)) if len(names) == 2 and names <= {*scope.players} and not are_together else (),
        next((move for move, words in _MOVES.items() if phrase.first(words)), Traded),
    )
