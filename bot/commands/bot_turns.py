"""The bots' turns at a live table."""

import time
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from ..reply import Reply
from ..storage import BOTS, StorageError
from . import books
from .ask import Ask
from .channel import Channel
from .practice import hint_on
from .showing import LATELY, Page, as_shown
from .visit import OvertakenError

if TYPE_CHECKING:
    from ...analysis.engine import Simulator

SHOWN_EVERY = 1.5  # Seconds. Discord limits how often a message can be edited.


def play_on(ask: Ask, was: Channel, reply: Reply | None, page: Page | None, simulator: "Simulator") -> Iterator[Reply]:
    """The bots' moves, a turn to each change, until a person is to act."""
    from ...analysis.advice.bots import EFFORT, bot_move

    simulator, now, shown = replace(simulator, effort=EFFORT), ask.channel(), time.monotonic()
    first = now
    as_bots = replace(ask, request=replace(ask.request, line="", speaker=BOTS, presser=None, once=None))
    while (live := now.live) and live.is_for_bots:
        lately, mover = [event for change in ask.log(LATELY) for event in change.events], live.game.mover
        while live.is_for_bots and live.game.mover == mover:
            live = bot_move(live, [*lately, *live.events], simulator)
        try:
            books.record_live(as_bots, now, live)
        except OvertakenError:
            pass
        except StorageError as error:  # The person's own change stands, and must not be reported as failed.
            yield replace(as_shown(ask, was, now, reply, page), whisper=f"The bots cannot move. {error}")
            return
        now = ask.channel()
        if time.monotonic() - shown > SHOWN_EVERY and live.is_for_bots:
            yield replace(as_shown(ask, was, now, reply, page), working=True, whisper="")
            shown = time.monotonic()
    last = as_shown(ask, was, now, reply, page)
    yield replace(last, whisper=f"{last.whisper} {hint_on(was, first, simulator)}".strip())
