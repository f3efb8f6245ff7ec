"""The labelled examples, as words and nouns. Their format is in examples/README.md."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from ....analysis.board import HouseRules, load_edition
from ....analysis.play import Game
from ..meaning import Act, Role, Statement
from ..nouns.line import find_words
from ..nouns.tokens import tidy
from ..nouns.words import Noun, Person
from ..scope import Scope, Sheet

FOLDER = Path(__file__).parent / "examples"
CAST = ("me", "sam", "jo", "pia", "dog", "hat", "car")
_MARK = re.compile(r"<([a-z]+)(!?)>\s*|\{([a-z]+)\}")


@dataclass(frozen=True)
class Example:
    """`game` is "on" or "off" where the file says."""

    file: str
    text: str
    label: str
    clauses: tuple[Statement, ...]
    game: str = ""

    @property
    def mode(self) -> str:
        return self.label if self.label in ("update", "trade", "followup") else "question"


def written_lines() -> Iterator[tuple[str, Mapping[str, str], str, str]]:
    """Each line's file, setting, label and marked text."""
    for path in sorted(FOLDER.glob("*.txt")):
        setting = {"board": "us", "game": ""}
        for line in path.read_text(encoding="utf-8").splitlines():
            key, _, value = line.partition(":")
            if key in setting:
                setting = setting | {key: value.strip()}
            elif line.strip() and not line.startswith("#"):
                label, _, marked = line.partition(" | ")
                yield path.stem, setting, label.strip(), tidy(marked)


def fingerprint() -> str:
    """Of all that the models are made from, so that a test can tell when they are stale."""
    sources = sorted([*FOLDER.glob("*.txt"), FOLDER.parent / "features.py"])
    return hashlib.sha256("".join(path.read_text(encoding="utf-8") for path in sources).encode()).hexdigest()


def without_marks(marked: str) -> str:
    return _MARK.sub("", marked)


def read_examples() -> list[Example]:
    return [_example(*each) for each in written_lines()]


def _example(file: str, setting: Mapping[str, str], label: str, marked: str) -> Example:
    edition, text = load_edition(setting["board"]), without_marks(marked)
    words = find_words(text, Scope(edition, sheet=Sheet(Game.begin(edition, HouseRules(), *CAST))))[0]
    starts, tags = {0: (Act.CHAT if label in ("update", "chatter") else Act.ASK, True)}, {}
    for mark in _MARK.finditer(marked):
        place = len(without_marks(marked[: mark.start()]))
        if mark[1]:
            starts[place] = (Act(mark[1]), not mark[2])
        else:
            tags[place] = Role(mark[3])
    roles = dict.fromkeys(words, Role.PLAIN)
    for place, role in tags.items():
        # A tag may follow "dog's", or stand inside "both my railroads".
        last = len(re.sub(r"'[a-z]+$", "", text[:place]))
        tagged = [word for word in words if isinstance(word, Noun) and word.start < last <= word.end]
        roles |= dict.fromkeys(tagged[:1], role)
    clauses = []
    for start, end in zip(starts, [*list(starts)[1:], len(text)], strict=True):
        if own := tuple(word for word in words if start <= word.start < end):
            cast = (Role.X if isinstance(each, Person) and roles[each] is Role.PLAIN else roles[each] for each in own)
            clauses.append(Statement(starts[start][0], own, tuple(cast), starts[start][1]))
    return Example(file, text, label, tuple(clauses), setting["game"])
