"""Lines that asked for a tap. An update among them never lapses unnoticed."""

from collections.abc import Sequence
from dataclasses import replace

from ...analysis.play import Event
from ..reading.scope import Scope
from ..reading.updates import write_events
from ..storage import Unconfirmed, drop_unconfirmed, save_unconfirmed, unconfirmed_in
from ..wording.game import never_confirmed
from .ask import Ask


def by_user(ask: Ask) -> dict[str, Unconfirmed]:
    with ask.database.transaction() as db:
        return unconfirmed_in(db, ask.request.channel)


def open_choice(ask: Ask) -> Unconfirmed | None:
    """The speaker's own, unless they have gone on to something else."""
    own = by_user(ask).get(ask.request.author.id)
    return own if own and own.revision is not None else None


def own_update(ask: Ask) -> str:
    """The words of the speaker's open choice, if it would record a change."""
    return own.typed if (own := open_choice(ask)) else ""


def keep_track(ask: Ask, asked: Unconfirmed | None) -> None:
    """After each line. One that asks nothing closes the speaker's question, so that a later "ok" is only chatter."""
    if own := asked or open_choice(ask):
        with ask.database.transaction(writing=True) as db:
            save_unconfirmed(db, ask.request, own if asked else own._replace(revision=None))


def lapsed(ask: Ask, scope: Scope, events: Sequence[Event]) -> list[str]:
    """Once these events are in, a word on each update that they have overtaken."""
    if not (waiting := by_user(ask)):
        return []
    drop(ask, list(waiting))
    made = {ask.request.line, f"/game {write_events(events, replace(scope, reported=()))}"}

    def is_made(update: Unconfirmed) -> bool:
        return any(f"{line};".startswith(f"{choice};") for line in made for choice in update.choices.values())

    lost = [each.typed for each in waiting.values() if each.typed and not is_made(each)]
    return [never_confirmed(typed) for typed in lost if not ask.text.startswith(typed)]


def drop(ask: Ask, users: Sequence[str]) -> None:
    with ask.database.transaction(writing=True) as db:
        drop_unconfirmed(db, ask.request.channel, users)
