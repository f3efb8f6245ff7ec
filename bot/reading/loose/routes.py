"""What a line asks. The labels are in examples/README.md."""

from collections.abc import Sequence

from ..nouns.words import Word
from .features import Line
from .model import model


def likely_labels(words: Sequence[Word], *, in_game: bool, command: str = "") -> dict[str, float]:
    """Each label's chance, the likeliest first. Given the `command`, they are those of its topics alone."""
    chances = model("route").chances(Line(words).topic("on" if in_game else "off"))
    own = {label: chance for label, chance in chances.items() if command in ("", label.partition(".")[0])}
    total = sum(own.values())
    return {label: chance / total for label, chance in own.items()}


def likely_answers(words: Sequence[Word], step: str) -> dict[str, float]:
    """The same for the answers to what a live table is asking."""
    return model("step").chances(Line(words).answer(step))
