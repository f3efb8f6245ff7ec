"""Plain counts over a game's log."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from ..errors import IllegalError
from ..play import Effect, Reason, apply_all
from ..play import events as e
from .story import Entry


@dataclass
class Travels:
    """One player's. `landings` has every square that the token came to, whether or not a card moved it on."""

    rolls: int = 0
    doubles: int = 0
    salaries: int = 0
    landings: Counter[int] = field(default_factory=Counter)


def _effects(log: Sequence[Entry]) -> Iterator[Effect]:
    for before, entry in pairwise(log):
        with suppress(IllegalError):  # The house rules have changed since.
            yield from apply_all(before.game, entry.events)[1]


def rents(log: Sequence[Entry]) -> list[e.Paid]:
    """All that was paid, and not handed back."""
    paid = list[e.Paid]()
    for payment in (effect.event for effect in _effects(log) if isinstance(effect.event, e.Paid)):
        if payment.reason is Reason.RENT:
            paid.append(payment)
        elif paid[-1:] == [e.Paid(payment.payee, payment.payer, payment.amount, Reason.RENT)]:
            paid.pop()
    return paid


def travels(log: Sequence[Entry]) -> defaultdict[str, Travels]:
    found = defaultdict[str, Travels](Travels)
    for effect in _effects(log):
        match event := effect.event:
            case e.Rolled(name):
                found[name].rolls += 1
                found[name].doubles += event.is_double
            case e.Moved(name, square):
                found[name].landings[square] += 1
            case e.Paid(payee=str(name), reason=Reason.SALARY):
                found[name].salaries += 1
    return found


def places(log: Sequence[Entry], chances: Mapping[str, float]) -> list[str]:
    """The best first: those still in by their `chances` and then their worth, and the rest by how long they lasted."""
    lasted = {name: number for number, entry in enumerate(log) for name in entry.game.position.names}
    worth = {name: log[-1].game.position.net_worth(name) for name in log[-1].game.position.names}
    return sorted(lasted, key=lambda name: (-lasted[name], -chances[name], -worth.get(name, 0)))
