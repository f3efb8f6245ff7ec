"""One person among bots is told when a move cost them."""

from typing import TYPE_CHECKING

from ..storage import BOTS
from .channel import Channel

if TYPE_CHECKING:
    from ...analysis.engine import Simulator


WORTH_A_HINT = 0.03


def is_practice(was: Channel, now: Channel) -> bool:
    """Whether one person, among bots, has just made a move."""
    live, head = was.live, now.head
    is_next = head and head.user != BOTS.id and head.revision > was.revision and now.game == was.game
    return bool(live and is_next and live.bots and len(live.bots) == len(live.game.position.players) - 1)


def hint_on(was: Channel, now: Channel, simulator: "Simulator") -> str:
    from ...analysis.advice.slips import worst_slip
    from ..wording.slips import hint

    if not (is_practice(was, now) and was.live and now.head):
        return ""
    (name,) = set(was.live.game.position.names) - set(was.live.bots)
    slip = worst_slip(was.live.game, now.head.events, name, simulator)
    return hint(slip) if slip and slip.cost.value > WORTH_A_HINT else ""
