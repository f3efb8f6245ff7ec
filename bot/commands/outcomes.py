"""What a command may give back in place of a reply."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from ..reply import Button, Reply


@dataclass(frozen=True)
class Simulation:
    """Work for the queue: `work(*arguments, simulator)` yields replies. Equal ones in flight are worked once.

    A live table's work has a reply for the `meanwhile`. It is done in its channel's turn, and waits in no queue.
    """

    work: Callable[..., Iterator[Reply]]
    arguments: tuple[Hashable, ...]
    notes: Sequence[str] = ()
    buttons: Sequence[Button] = ()
    meanwhile: Reply | None = None


@dataclass(frozen=True)
class Referral:
    """Another command has the answer. The `query` is in the notation."""

    command: str
    query: str
    notes: Sequence[str] = ()
    buttons: Sequence[Button] = ()
