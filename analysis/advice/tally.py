"""Plain counts over a game's log."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from ..errors import IllegalError
from ..play import Reason, apply_all
from ..play import events as e
from .story import Entry


def rents(log: Sequence[Entry]) -> list[e.Paid]:
    """All that was paid, and not handed back."""
    paid = list[e.Paid]()
    for before, entry in pairwise(log):
        with suppress(IllegalError):  # The house rules have changed since.
            for effect in apply_all(before.game, entry.events)[1]:
                if not isinstance(payment := effect.event, e.Paid):
                    continue
                if payment.reason is Reason.RENT:
                    paid.append(payment)
                elif paid[-1:] == [e.Paid(payment.payee, payment.payer, payment.amount, Reason.RENT)]:
                    paid.pop()
    return paid


def places(log: Sequence[Entry], chances: Mapping[str, float]) -> list[str]:
    """The best first: those still in by their `chances` and then their worth, and the rest by how long they lasted."""
    lasted = {name: number for number, entry in enumerate(log) for name in entry.game.position.names}
    worth = {name: log[-1].game.position.net_worth(name) for name in log[-1].game.position.names}
    return sorted(lasted, key=lambda name: (-lasted[name], -chances[name], -worth.get(name, 0)))
