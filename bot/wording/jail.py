"""The replies of /jail."""

from collections.abc import Sequence

from ...analysis.advice.race import Ranked
from ...analysis.board import JAIL_TURNS
from ...analysis.engine import JailChoice
from ...analysis.play import events as e
from ..reply import Reply
from .options import compared
from .view import View

LABELS = {JailChoice.PAY: "Pay", JailChoice.CARD: "Use the card", JailChoice.ROLL: "Roll"}


def way_out(view: View, name: str, as_recorded: bool, ranked: Sequence[Ranked[JailChoice]]) -> Reply:
    position, player = view.position, view.position[name]
    fine = position.edition.jail_fine
    choice, last = ranked[0].option, player.jail_turn == JAIL_TURNS
    advice = {
        JailChoice.PAY: f"pay the {position.edition.money(fine)} and leave.",
        JailChoice.CARD: "use the card and leave.",
        JailChoice.ROLL: "roll, and pay only if it is no double." if last else "stay in, and roll for doubles.",
    }[choice]
    buttons = []
    if as_recorded and choice is JailChoice.CARD:
        buttons = view.we_did_this(e.UsedJailCard(name), cash_after=(name, player.cash))
    elif as_recorded and choice is JailChoice.PAY and player.cash >= fine:
        buttons = view.we_did_this(e.PaidBail(name), cash_after=(name, player.cash - fine))
    return compared(
        view.to(name, advice),
        ranked,
        LABELS.__getitem__,
        details=[f"This is turn {player.jail_turn} of {JAIL_TURNS} in jail."],
        buttons=buttons,
        data={"choice": choice.name.lower(), "jail_turn": player.jail_turn},
    )
