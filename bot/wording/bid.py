"""The replies of /bid."""

import numpy as np

from ...analysis.advice.bid import Bid
from ...analysis.play import Wait, buying
from ...analysis.play import events as e
from ..charts import NEUTRAL, Curve, PriceCurves, player_colour
from ..reply import Reply
from .phrases import deed_names, points, proper, sentence, signed_points, the_sets
from .prices import around, marked_prices
from .view import View, endless, played_out


def limit(view: View, name: str, deed: int, standing: int | None, bid: Bid) -> Reply:
    position, square, money = view.position, view.position.edition[deed], view.position.edition.money
    buys = bid.at_list is not None and bid.at_list.sign >= 0
    price, most = f"{square.short} at {money(square.price)}", f"about {money(bid.max_bid)}"
    if bid.at_list is None:
        advice = f"pass on {price}: cash and spare mortgages cannot cover it."
    elif bid.at_list.value > 0 and not bid.at_list.sign:
        advice = f"buy {price}, though it changes little."
    else:
        advice = {1: f"buy {price}.", -1: f"pass on {price}.", 0: f"{price} is too close to call."}[bid.at_list.sign]
    advice += f" It is worth up to {most}." if position.rules.no_auctions else f" At auction, go up to {most}."
    is_open = bool(view.recorded and (due := view.recorded.due(Wait.AUCTION)) and due.square == deed)
    advice = f"go up to {most} for {square.short}." if is_open else advice
    if standing is not None:
        call = "bid on" if standing < bid.max_bid else "drop out"
        advice = f"{call}: {square.short} is worth {most}, and it stands at {money(standing)}."
    at_list = [f"Buying at list price is worth {signed_points(bid.at_list)} points."] if bid.at_list else []
    is_for_sale = bid.at_list is not None and standing is None and not is_open
    steps = buying(position, name, deed) if is_for_sale else []
    pledged = [deed for each in steps if isinstance(each, e.Mortgaged) for deed in each.deeds]
    loans = [f"The list price takes mortgaging {deed_names(position.edition, pledged)}."] if pledged else []
    left = position[name].cash + sum(position.edition[each].loan for each in pledged) - square.price
    return Reply(
        view.to(name, advice),
        details=[*loans, *filter(None, [_why(view, name, deed, bid), _at_the_limit(view, name, bid)])],
        chart=_chart(view, name, deed, bid),
        buttons=view.we_did_this(*steps, cash_after=(name, left)) if buys and steps else [],
        notes=endless(bid.unfinished),
        more=[
            *at_list,
            *([f"A simulated {proper(bid.rival)} would bid up to {money(bid.rivals_limit)}."] if bid.rival else []),
            "The limit is never less than what mortgaging the deed would give back.",
            *played_out(unfinished=bid.unfinished),
        ],
        data={"max_bid": bid.max_bid, "index": deed, "buy": buys, "rival": bid.rival},
    )


def _why(view: View, name: str, deed: int, bid: Bid) -> str:
    position, square = view.position, view.position.edition[deed]
    if bid.at_list is None or not square.group:
        return ""
    rest, sets = set(position.edition.set_of(deed)) - {deed}, the_sets([square.group])
    holders = [player.name for player in position.players if player.deeds & rest]
    if len(holders) == 1 and position[holders[0]].deeds >= rest:
        role = f"completes {sets}" if holders == [name] else f"blocks {view.your(holders[0])} {sets[4:]}"
    else:
        role = f"adds to {view.your(name)} {sets[4:]}" if name in holders else f"is {view.your(name)} first of {sets}"
    instead = f"{view.you(bid.rival)} getting it" if bid.rival else "leaving it"
    effect = f"{'gains' if bid.at_list.value > 0 else 'costs'} {points(bid.at_list.value)}"
    return f"It {role}. At list price that {effect}, against {instead}."


def _at_the_limit(view: View, name: str, bid: Bid) -> str:
    position, money = view.position, view.position.edition.money
    if bid.max_bid == bid.funds:
        return f"That is all that {view.your(name)} cash and spare mortgages come to."
    borrowing = f" Over {money(position[name].cash)} takes a mortgage." if bid.max_bid > position[name].cash else ""
    if bid.rival and (most := position.can_raise(bid.rival)) < bid.max_bid:
        return f"{sentence(view.you(bid.rival))} cannot raise over {money(most)}, so it should go for less.{borrowing}"
    beyond = "the cash does more good"
    if bid.rival:
        beyond = f"let {view.you(bid.rival) if position[bid.rival].cash >= bid.max_bid else 'someone else'} overpay"
    return f"Above {money(bid.max_bid)}, {beyond}.{borrowing}"


def _chart(view: View, name: str, deed: int, bid: Bid) -> PriceCurves | None:
    if len(bid.outcomes) < 2:
        return None
    edition, (tried, *chances) = view.position.edition, zip(*bid.outcomes, strict=True)
    marks = {bid.max_bid: "Limit"} | ({edition[deed].price: "List"} if bid.at_list else {})
    shown = around(list(marks), 0, bid.funds, edition)
    won, lost = (np.interp(shown, tried, each) for each in chances)
    middle = np.polyval(np.polyfit(shown, (won + lost) / 2, 1), shown)  # The gap is the finding, and the rest is luck.
    winning, losing = (tuple(np.clip(middle + half * (won - lost), 0, 1).tolist()) for half in (0.5, -0.5))
    lines = (
        Curve(sentence(view.does(name, "buy", "buys")), winning, player_colour(view.position.seat(name))),
        Curve(sentence(view.does(bid.rival, "buy", "buys")) if bid.rival else "Unsold", losing, NEUTRAL),
    )
    title = f"{sentence(view.your(name))} chance to win, by price"
    return PriceCurves(title, tuple(shown), lines, marked_prices(edition, marks))
