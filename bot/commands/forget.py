"""/settings forget: deletes all that is stored for a channel."""

from ..reading.errors import ReadingError
from ..reply import Button, Press, Reply, Status
from ..storage import forget_channel
from .ask import Ask


def forget(ask: Ask, confirmed: bool) -> Reply:
    if not ask.request.may_manage:
        raise ReadingError("Only someone who may manage this channel can have it forgotten.")
    if not confirmed:
        return Reply(
            "Delete all that is stored for this channel: its games, settings and buttons? It cannot be undone.",
            examples=["/settings forget confirm"],
            buttons=[Button("Yes, forget it all", "/settings forget confirm", Press.REPLACE)],
        )
    with ask.database.transaction(writing=True) as db:
        forget_channel(db, ask.request.channel)
    if not ask.database.flush():
        return Reply(
            "It is gone from the database, but not yet from its log on disk, which another program is reading.",
            ["Send this again in a minute to clear that too."],
            examples=["/settings forget confirm"],
            status=Status.ERROR,
        )
    return Reply("Everything stored for this channel is deleted.")
