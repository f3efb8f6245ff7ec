"""A move that cost something, and what would have been better."""

from ...analysis.advice.slips import Slip
from ...analysis.play import events as e
from .phrases import buildings, deed_names, listed, points, the_sets

_INSTEAD_OF = {
    e.Traded: "to refuse",
    e.Bought: "to let it go",
    e.Built: "to keep the cash",
    e.Lifted: "to keep the cash",
}


def hint(slip: Slip) -> str:
    return f"Hint: that cost you about {points(slip.cost.value)}. It was better {better(slip)}."


def better(slip: Slip) -> str:
    """What follows "It was better"."""
    if not slip.better:
        return _INSTEAD_OF.get(type(slip.event), "to leave things as they were")
    is_first = isinstance(slip.event, e.Rolled) and isinstance(slip.better[-1], e.Built)
    return f"to {listed(_step(slip, each) for each in slip.better)}{' first' if is_first else ''}"


def _step(slip: Slip, event: e.Event) -> str:
    edition, player = slip.game.position.edition, slip.game.position[slip.player]
    match event:
        case e.Built(_, levels) | e.Sold(_, levels):
            streets, is_up = edition.set_of(min(levels)), isinstance(event, e.Built)
            reached = buildings(levels.get(street, player.level(street)) for street in streets)
            sets = the_sets(filter(None, [edition[streets[0]].group]))
            return f"build {sets} up to {reached}" if is_up else f"sell {sets} down to {reached}"
        case e.Mortgaged(_, deeds) | e.Lifted(_, deeds):
            return f"{'mortgage' if isinstance(event, e.Mortgaged) else 'unmortgage'} {deed_names(edition, deeds)}"
        case e.Bought(_, deeds, price):
            return (
                f"{'buy' if price is None else f'bid at least {edition.money(price)} for'} {deed_names(edition, deeds)}"
            )
    steps = {e.Traded: "accept", e.PaidBail: "pay the fine", e.UsedJailCard: "use the card"}
    return steps.get(type(event), "stay in jail, and roll")
