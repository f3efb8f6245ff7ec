"""What goes round every change to a channel: a button's checks first, and then the live table and its bots."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..reading.errors import ReadingError
from ..reply import Reply, Status
from ..storage import was_used
from ..wording import table as say
from .ask import Ask
from .bot_turns import play_on
from .channel import Channel
from .outcomes import Simulation
from .practice import is_practice
from .showing import Page, as_shown, table_of
from .visit import OvertakenError

Act = Callable[[Ask, Channel], Reply | None]  # With no reply, the table says it all.

TRIES = 20


def at_the_table(ask: Ask, act: Act, page: Page | None = None) -> Reply | Simulation:
    """Carries out an act, and answers with its reply, a `page`, or the table."""
    for _ in range(TRIES):
        was = ask.channel()
        if stale := _why_stale(ask, was):
            if not was.live:
                raise ReadingError(stale)
            return Reply(stale, status=Status.ERROR, live_table=table_of(ask, was, was))
        with suppress(OvertakenError):
            reply = act(ask, was)
            break
    else:
        raise ReadingError("The game keeps changing just now, so nothing was recorded. Try again.")
    now = ask.channel()
    if (reply and reply.status is not Status.OK) or not (was.live or now.live):
        return reply or table_of(ask, was, now)
    shown = as_shown(ask, was, now, reply, page)
    if now.live and (now.live.is_for_bots or is_practice(was, now)):
        return Simulation(partial(play_on, ask, was, reply, page), (), meanwhile=shown)
    return shown


def _why_stale(ask: Ask, channel: Channel) -> str:
    request = ask.request
    if request.once:
        with ask.database.transaction() as db:
            if was_used(db, request):
                return "That is in the game already, so I have not recorded it again."
    if request.revision in (None, channel.revision) and request.game in (None, channel.game):
        return ""
    if request.tapped and channel.live:
        return f"The game had already moved on, so that press changed nothing. {say.prompt(channel.live)}"
    return "The game has moved on since then, so nothing was changed. Ask again, or tell /game what happened."
