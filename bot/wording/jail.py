"""The replies of /jail."""

from collections.abc import Sequence

from ...analysis.advice.race import Ranked
from ...analysis.advice.reasons import Reason
from ...analysis.board import JAIL, JAIL_TURNS
from ...analysis.engine import JailChoice
from ...analysis.play import events as e
from ...analysis.position import Position
from ..reply import Reply
from .options import with_the_rest
from .phrases import counted, points
from .reasons import factor_words
from .view import View

LABELS = {JailChoice.PAY: "Pay", JailChoice.CARD: "Use the card", JailChoice.ROLL: "Roll"}


def way_out_words(position: Position, name: str, choice: JailChoice) -> tuple[str, str]:
    """The advice, and its few words for a button."""
    if choice is JailChoice.PAY:
        fine = position.edition.jail_fine
        paying = "pay" if position[name].cash >= fine else "mortgage or sell to pay"
        return f"{paying} the {position.edition.money(fine)} and leave jail", "Leave jail"
    if choice is JailChoice.CARD:
        return "use the card and leave jail", "Leave jail"
    is_last = position[name].jail_turn == JAIL_TURNS
    return "roll, and pay only if it is no double" if is_last else "stay in jail, and roll for doubles", "Stay in jail"


def way_out(
    view: View, name: str, as_recorded: bool, ranked: Sequence[Ranked[JailChoice]], danger: Reason | None
) -> Reply:
    """`danger` is what costs the player most once they are out."""
    position, player, choice = view.position, view.position[name], ranked[0].option
    fine, buttons = position.edition.jail_fine, []
    if as_recorded and choice is JailChoice.CARD:
        buttons = view.we_did_this(e.UsedJailCard(name), cash_after=(name, player.cash))
    elif as_recorded and choice is JailChoice.PAY and player.cash >= fine:
        buttons = view.we_did_this(e.PaidBail(name), cash_after=(name, player.cash - fine))
    reply = Reply(
        view.to(name, f"{way_out_words(position, name, choice)[0]}."),
        details=[_why(view, name, ranked, danger), f"This is turn {player.jail_turn} of {JAIL_TURNS} in jail."],
        buttons=buttons,
        data={"choice": choice.name.lower(), "jail_turn": player.jail_turn},
    )
    return with_the_rest(reply, ranked, LABELS.__getitem__)


def _why(view: View, name: str, ranked: Sequence[Ranked[JailChoice]], danger: Reason | None) -> str:
    position, stays = view.position, ranked[0].option is JailChoice.ROLL
    if not (other := next((each for each in ranked if (each.option is JailChoice.ROLL) != stays), None)):
        return "There is no card, and not enough for the fine."
    is_last = position[name].jail_turn == JAIL_TURNS  # The token leaves either way.
    instead = ("leaving first" if stays else "rolling first") if is_last else "leaving" if stays else "staying"
    gain = f"That gains {points(other.cost.value)} over {instead}" if other.cost.sign > 0 else ""
    if stays:
        why = factor_words(view.with_player(name, square=JAIL), danger.factor) if danger else "it may save the fine"
    elif unsold := sum(not position.owner(deed) for deed in position.edition.deeds):
        why = f"the bank still has {counted(unsold, 'deed')} to land on"
    else:
        why = "the salary is worth more than the rent outside"
    return f"{gain}: {why}." if gain else f"It is too close to call against {instead}, but {why}."
