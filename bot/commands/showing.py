"""The live table as it stands after a change, beside the change's own reply."""

from collections.abc import Callable
from dataclasses import replace

from ...analysis.position import Position
from ..reply import Reply
from ..storage import BOTS
from ..wording import table as say
from ..wording.scene import Scene
from .ask import Ask
from .channel import Channel

Page = Callable[[Ask, Channel], Reply]

LATELY = 60  # Changes: enough to hold all the bots' turns, and any offer that they should not repeat.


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


def as_shown(ask: Ask, was: Channel, now: Channel, reply: Reply | None, page: Page | None) -> Reply:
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
