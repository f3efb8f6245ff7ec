"""More of the speaker's last update: "st james too"."""

from ...analysis.play import after_all
from ..reading.additions import added_to
from ..reading.updates import read_update, write_events
from ..reply import Reply
from ..wording.game import waiting_for_a_tap
from . import waiting
from .ask import Ask
from .catching_up import events_of
from .channel import Channel
from .outcomes import Referral


def more_of_it(ask: Ask, channel: Channel) -> Reply | Referral | None:
    if reply := _of_one_that_waits(ask, channel):
        return reply
    head = channel.head
    if not (channel.sheet and head and head.events and head.user == ask.request.author.id):
        return None
    line = added_to(head.events[-1], ask.words, channel.sheet.position)
    return Referral("game", line) if line else None


def _of_one_that_waits(ask: Ask, channel: Channel) -> Reply | None:
    """Then the two wait for one tap."""
    own, scope = waiting.open_choice(ask), ask.scope_in(channel)
    if not (own and own.typed and scope.sheet and len(own.choices) == 1 and own.revision == channel.revision):
        return None
    events = events_of(min(own.choices.values()), scope)
    if not (events and (line := added_to(events[-1], ask.words, after_all(scope.sheet.game, events).position))):
        return None
    heard = read_update(f"{write_events(events, scope)}; {line}", scope)
    return waiting_for_a_tap(heard, scope, channel.game, "") if heard.updates else None
