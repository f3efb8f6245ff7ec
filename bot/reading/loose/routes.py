"""What a line asks. The labels are in examples/README.md."""

from collections.abc import Sequence

from ..nouns.words import Word
from .features import Line
from .model import model

WITH_TOPICS = ("rule", "tip")


def likely_labels(words: Sequence[Word]) -> dict[str, float]:
    """Each label's chance, the likeliest first. `rule` and `tip` each count as one."""
    return model("route").chances(Line(words).topic())


def likely_topics(label: str, words: Sequence[Word]) -> dict[str, float]:
    return model(label).chances(Line(words).topic())
