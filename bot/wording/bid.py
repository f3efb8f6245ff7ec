"""The replies of /bid."""

from ...analysis.advice.bid import Bid
from ...analysis.play import events as e
from ..charts import NEUTRAL, Bar, Bars, square_colour
from ..reply import Reply
from .phrases import points
from .view import View, played_out


def limit(view: View, name: str, deed: int, standing: int | None, bid: Bid) -> Reply:
    position, square, money = view.position, view.position.edition[deed], view.position.edition.money
    cash = position[name].cash
    price = f"{square.name} at {money(square.price)}"
    if bid.at_list is None:
        advice = f"{price} is more than cash and spare mortgages can cover."
    else:
        advice = {1: f"buy {price}.", -1: f"pass on {price}.", 0: f"{price} is too close to call."}[bid.at_list.sign]
    worth = "It is worth" if position.rules.no_auctions else "At auction, go"
    loses_to = f"{bid.rival} getting it" if bid.rival else "leaving it with the bank"
    details = [f"Buying at list is worth {points(bid.at_list)} points against {loses_to}."] if bid.at_list else []
    if standing is not None:
        details.append(f"{money(standing)} is {'within' if standing <= bid.max_bid else 'over'} that limit.")
    if bid.max_bid == bid.funds:
        details.append("The limit is all the cash and spare mortgages that there are.")
    elif bid.max_bid > cash:
        details.append(f"Above {money(cash)} it takes mortgaging spare deeds.")
    if bid.at_list and bid.rival and bid.at_list.sign > 0 and bid.rivals_limit < square.price:
        details.append(f"No rival looks able to bid over {money(bid.rivals_limit)}, so an auction may be cheaper.")
    amounts = {"List price": square.price, "Most to bid": bid.max_bid, "Cash": cash}
    bars = tuple(
        Bar(k, v, money(v), square_colour(square) if k == "Most to bid" else NEUTRAL, k == "Most to bid")
        for k, v in amounts.items()
    )
    buys = bid.at_list is not None and bid.at_list.sign >= 0
    return Reply(
        f"{view.to(name, advice)} {worth} up to about {money(bid.max_bid)}.",
        details=details,
        chart=Bars(square.name, "Where winning it and losing it are even", bars),
        notes=played_out(unfinished=bid.unfinished),
        buttons=view.we_did_this(e.Bought(name, frozenset({deed})), cash_after=(name, cash - square.price))
        if buys and cash >= square.price
        else [],
        data={"max_bid": bid.max_bid, "index": deed, "buy": buys, "rival": bid.rival},
    )
