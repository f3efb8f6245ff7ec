"""The channel as it was before a recent change, for another to take the place of that."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ...analysis.errors import IllegalError
from ...analysis.play import apply_all
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.updates import Update
from ..storage import BOTS, Change
from .ask import Ask
from .channel import Channel
from .rights import Rights, need_a_say

MOST_BACK = 16  # Changes: about a round.
INSTEAD = re.compile(r"instead(?:, (\d\d?) back)?: ", re.IGNORECASE)
_NOT_TYPED = (e.Skipped, e.Stopped, e.HasBanker)


def rewinds(ask: Ask, channel: Channel) -> Iterator[tuple[Change, Channel]]:
    """Ever further back. What was refereed, or gave sealed bids away, can only be undone, and bots move afresh."""
    log, since = ask.log(MOST_BACK + 1), tuple[Change, ...]()
    for change, earlier in zip(log[:0:-1], log[-2::-1], strict=True):
        if change.user == BOTS.id and not since:
            continue
        if change.user == BOTS.id or not change.events or any(isinstance(each, _NOT_TYPED) for each in change.events):
            return
        before = replace(channel, head=earlier, before_undoing=(channel, change), since=since)
        if before.live and (before.live.sitting.bids or Rights.of(ask, before).is_refereed):
            return
        yield change, before
        since = (change, *since)


def opening_for(before: Channel) -> str:
    """Of the line that makes the replacement."""
    return f"instead, {len(before.since)} back: " if before.since else "instead: "


def rewound(ask: Ask, channel: Channel, back: int) -> Channel:
    is_typed = ask.request.revision is None  # So nobody has been shown what it would replace.
    found = next((each for each in rewinds(ask, channel) if len(each[1].since) == back), None)
    if not found or (back and is_typed):
        raise ReadingError("That cannot be replaced. Undo it instead.")
    if (change := found[0]).user != ask.request.author.id:
        need_a_say(ask, channel, "take back someone else's change")
        if is_typed:
            raise ReadingError(f"The last change is {change.by}'s. Give just the new figure: “sorry 9”. Or undo it.")
    return found[1]


def with_all_since(update: Update, before: Channel) -> Update:
    """Where the update leads, once the later changes are made again."""
    if not (sheet := update.sheet) or not before.since:
        return update
    try:
        game, effects = apply_all(sheet.game, (event for change in before.since for event in change.events))
    except IllegalError:
        raise ReadingError(
            "What has happened since does not follow from that. Undo back to it, or tell me how things stand now.",
            examples=["/game dog 640 at illinois"],
        ) from None
    return replace(update, sheet=sheet.with_game(game), effects=update.effects + effects)
