"""The channel as it was before its last few changes, for others to take their place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..storage import BOTS, Change
from .ask import Ask
from .channel import Channel
from .rights import Rights, need_a_say

MOST_BACK = 16  # Changes: about a round.
INSTEAD = re.compile(r"instead(?: of the last (\d\d?))?: ", re.IGNORECASE)
_NOT_TYPED = (e.Skipped, e.Stopped, e.HasBanker)


class Rewound(NamedTuple):
    """`changes` are people's, the oldest first."""

    channel: Channel
    changes: Sequence[Change]

    @property
    def opening(self) -> str:
        """Of a line that replaces them."""
        return f"instead of the last {len(self.changes)}: " if len(self.changes) > 1 else "instead: "


def rewinds(ask: Ask, channel: Channel) -> Iterator[Rewound]:
    """Ever further back. What was refereed, or gave sealed bids away, can only be undone, and bots move afresh."""
    log, changes = ask.log(MOST_BACK + 1), list[Change]()
    for change, earlier in zip(log[:0:-1], log[-2::-1], strict=True):
        if change.user == BOTS.id and not changes:
            continue
        if change.user == BOTS.id or not change.events or any(isinstance(each, _NOT_TYPED) for each in change.events):
            return
        before = replace(channel, head=earlier, before_undoing=(channel, change))
        if before.live and (before.live.sitting.bids or Rights.of(ask, before).is_refereed):
            return
        changes = [change, *changes]
        yield Rewound(before, changes)


def without_the_last(ask: Ask, channel: Channel, count: int) -> Channel:
    if not (found := next((each for each in rewinds(ask, channel) if len(each.changes) == count), None)):
        raise ReadingError("That cannot be replaced. Undo it instead.")
    if other := next((each for each in found.changes if each.user != ask.request.author.id), None):
        need_a_say(ask, channel, "take back someone else's change")
        if ask.request.revision is None:  # It was typed, so nobody has been shown what it would replace.
            raise ReadingError(
                f"The last change is {other.by}'s. Give just the new figure, as in “sorry 9”, or undo it."
            )
    return found.channel
