"""What goes round every change to a channel: a button's checks first, and then the live table and its bots."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ...analysis.position import Position
from ..reading.errors import ReadingError
from ..reply import Reply, Status
from ..storage import BOTS, StorageError, was_used
from ..wording import table as say
from ..wording.scene import Scene
from . import books
from .ask import Ask, OvertakenError, Simulation
from .channel import Channel
from .practice import hint_on, is_practice

if TYPE_CHECKING:
    from ...analysis.engine import Simulator

Act = Callable[[Ask, Channel], Reply | None]  # With no reply, the table says it all.
Page = Callable[[Ask, Channel], Reply]

TRIES = 20
LATELY = 60  # Changes, in which a bot does not repeat an offer.
SHOWN_EVERY = 1.5  # Seconds, while the bots play. Discord limits how often a message can be edited.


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
    shown = _shown(ask, was, now, reply, page)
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


def _position_before(was: Channel, now: Channel) -> Position | None:
    return was.sheet.position if was.sheet and was.game == now.game else None


def table_of(ask: Ask, was: Channel, now: Channel) -> Reply:
    before = _position_before(was, now)
    if not (now.live and now.sheet):
        return say.closed(now.sheet, before, now.head.summary if now.head and was.live else "")
    undone_by = ask.request.author.name if now.revision < was.revision else ""
    scene = Scene(now.sheet, now.live, now.revision, now.game)
    return say.table(scene, before, ask.log(say.MOST_RECEIPTS * 2), _chances(now), undone_by)


def _chances(channel: Channel) -> dict[str, float]:
    """None are shown until the engine is compiled, since a tap must not wait for that."""
    from ...analysis.advice.standing import chances_now
    from ...analysis.engine.loading import is_compiled

    live = channel.live
    return chances_now(live.game) if live and live.waits_on and channel.settings.show_chances and is_compiled() else {}


def _shown(ask: Ask, was: Channel, now: Channel, reply: Reply | None, page: Page | None) -> Reply:
    table = table_of(ask, was, now)
    if page and now.live:
        reply = page(ask, now)
        return replace(reply, data=table.data, live_table=None if reply.is_live else table)
    if reply is None or (ask.request.tapped and now.revision != was.revision):
        return replace(table, whisper=reply.whisper if reply else "")
    if now.revision == was.revision or not now.live:
        return replace(reply, live_table=table)
    bots = [change.summary for change in ask.log(LATELY) if change.user == BOTS.id and change.revision > was.revision]
    return replace(
        reply,
        details=[*reply.details, *[each for each in bots if each][-say.MOST_RECEIPTS :], table.headline],
        buttons=[replace(each, revision=each.revision and now.revision) for each in reply.buttons],
        data=table.data,
        live_table=table,
    )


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
            yield replace(_shown(ask, was, now, reply, page), whisper=f"The bots cannot move. {error}")
            return
        now = ask.channel()
        if time.monotonic() - shown > SHOWN_EVERY and live.is_for_bots:
            yield replace(_shown(ask, was, now, reply, page), working=True, whisper="")
            shown = time.monotonic()
    last = _shown(ask, was, now, reply, page)
    yield replace(last, whisper=f"{last.whisper} {hint_on(was, first, simulator)}".strip())
