"""Words that a reading passed over. A receipt names those that could have told of play, so none is lost unseen."""

from collections.abc import Iterable, Sequence
from textwrap import shorten

from .nouns.words import Person, Phrase, Word

FEWEST_WORDS, MOST_NAMED = 4, 2


def is_telling(words: Sequence[Word]) -> bool:
    """Whether they are enough to say that a player did something."""
    return sum(word.typed[0].isalnum() for word in words) >= FEWEST_WORDS and any(isinstance(w, Person) for w in words)


def passed_over(asides: Iterable[Sequence[Word]]) -> list[str]:
    """The note that names them, if any is telling."""
    told = [found.typed for words in asides if is_telling(words) and (found := Phrase(words).first(".+"))]
    quoted = [f"“{shorten(each.strip(' ,.!'), 60, placeholder='…')}”" for each in told[:MOST_NAMED]]
    return [f"Took {' and '.join(quoted)} as talk, with nothing to record."] if told else []
