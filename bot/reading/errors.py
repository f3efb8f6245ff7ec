"""Text that could not be read, and what might have been meant."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...analysis.errors import MonopolyError


@dataclass(frozen=True)
class Reading:
    """One thing that may have been meant. `query` is all of it, in the exact notation."""

    label: str
    query: str


class ReadingError(MonopolyError):
    def __init__(self, message: str, readings: Sequence[Reading] = (), examples: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.readings, self.examples = tuple(readings), tuple(examples)


class NoGameError(ReadingError):
    """A question about a position, with none to hand."""


class AmbiguousError(ReadingError):
    """Text with more than one meaning, where nothing known settles which."""
