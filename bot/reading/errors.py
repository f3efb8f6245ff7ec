"""Text that could not be read, and what might have been meant."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...analysis.errors import MonopolyError


@dataclass(frozen=True)
class Reading:
    """One way to mend a query. `query` is all of it, so that one typo never loses the rest."""

    label: str
    query: str


class ReadingError(MonopolyError):
    def __init__(self, message: str, readings: Sequence[Reading] = (), examples: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.readings, self.examples = tuple(readings), tuple(examples)


class AmbiguousError(ReadingError):
    """Text with more than one meaning, where nothing known settles which."""
