"""The payments just made, so that one which is told of again counts once."""

import time
from contextlib import suppress
from itertools import pairwise

from ...analysis.errors import IllegalError
from ...analysis.play import apply, decode_game
from ...analysis.play import events as e
from ..reading.scope import Reported
from ..storage import Change
from .ask import Ask
from .channel import Channel

TYPED_WITHIN = 3, 300  # Changes, and seconds.
BANKED_WITHIN = 16  # Changes: about a round.


def payments_made(ask: Ask, channel: Channel) -> Reported:
    """The recent ones, each with whether it was this user who told of it."""
    (most, seconds), log = TYPED_WITHIN, ask.log(BANKED_WITHIN + 1)
    typed = [
        (event, change.user == ask.request.author.id)
        for change in log[-most:]
        for event in change.events
        if isinstance(event, e.Paid) and time.time() - change.made < seconds
    ]
    banked = [each for old, new in pairwise(log) if old.sitting for each in _by_the_banker(channel, old, new)]
    return (*typed, *((payment, False) for payment in reversed(banked)))


def _by_the_banker(channel: Channel, before: Change, change: Change) -> list[e.Paid]:
    game, made = decode_game(str(before.code), channel.edition), []
    with suppress(IllegalError):  # The house rules have changed since.
        for event in change.events if game.banker else ():
            game, effects = apply(game, event)
            made += [each.event for each in effects if isinstance(each.event, e.Paid) and each.event != event]
    return made
