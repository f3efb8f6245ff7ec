"""Holding what one user types or taps at a live table to their rights."""

from ...analysis.play import Event, Live, Wait
from ...analysis.play import events as e
from ..reading.errors import ReadingError
from ..reading.resolve.banker import is_awaited
from ..reading.scope import Sheet
from .rights import Rights

_DICE_AND_CARDS = (e.Rolled, e.Drew)
_CHOICES = (
    *(e.Settled, e.PaidBail, e.UsedJailCard, e.Bought, e.Passed, e.WentBust, e.Conceded, e.Waived),
    *(e.Built, e.Sold, e.Mortgaged, e.Lifted, e.Offered, e.Refused),
)


def check_seats(rights: Rights, sheet: Sheet) -> None:
    moved = any(sheet.seats.get(user) != name for user, name in rights.sheet.seats.items())
    if rights.is_refereed and moved and sheet.position.names == rights.sheet.position.names:
        raise ReadingError("With the advisor's dice, everyone keeps their seat. A bot can take one that is left.")


def play_as(rights: Rights, live: Live, event: Event) -> Live:
    """An event that was typed or tapped, as far as this user may make it happen."""
    rights.need_a_place()
    game = live.game
    match event:
        case e.Traded(waives=True) if _needs_all(rights, event):
            raise ReadingError("Offer it as a sale for the amount owed, since each side must accept it.")
        case e.Traded(trade) if game.offer and game.offer.trade.terms == trade.terms and _needs_all(rights, event):
            return live.accept(rights.accepting(live))
        case e.Traded(trade) if _needs_all(rights, event):
            return live.do(e.Offered(rights.one_of(trade.parties), trade))
        case e.Passed() if live.takes_bids:
            return live.bid(rights.one_of(live.yet_to_bid), 0)
        case e.Bought() | e.Passed() if _ends_an_auction(live, event):
            if live.bots or rights.is_refereed:
                raise ReadingError("Bids are sealed at this table.", examples=["/table bid 120"])
        case e.Paid(str(payer)) if is_awaited(game, event) or payer in live.bots:
            rights.one_of([payer])
        case _ if isinstance(event, _DICE_AND_CARDS) and rights.is_refereed:
            raise ReadingError("The advisor throws and draws at this table.", examples=["/game roll"])
        case _ if isinstance(event, _CHOICES + _DICE_AND_CARDS):
            rights.one_of([vars(event)["player"]])
        case _ if rights.is_refereed:
            raise ReadingError("With the advisor's dice, only play changes the game. A step can be undone.")
    return live.do(event)


def _needs_all(rights: Rights, event: e.Traded) -> bool:
    """Whether some side must answer for itself."""
    return rights.is_refereed or not all(map(rights.may_play, event.trade.parties))


def _ends_an_auction(live: Live, event: e.Bought | e.Passed) -> bool:
    """A sale to someone else, or at another price, is an auction's result even if nobody said "pass"."""
    if isinstance(event, e.Bought) and (due := live.game.due(Wait.PURCHASE)):
        return event.player != due.player or event.price not in (None, live.game.position.edition[due.square].price)
    return live.game.due(Wait.AUCTION) is not None
