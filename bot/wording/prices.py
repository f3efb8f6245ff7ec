"""Prices in words and as a chart. A price is what the advised player pays, and is negative when they are paid."""

from collections.abc import Mapping

import numpy as np

from ...analysis.advice.haggle import Haggle
from ...analysis.board import Edition
from ..charts import Curve, PriceCurves, player_colour
from .phrases import listed
from .view import View

POINTS = 40  # On a drawn curve.


def offer(edition: Edition, price: int) -> str:
    return f"{'offer' if price > 0 else 'ask for'} {edition.money(abs(price))}" if price else "offer it with no cash"


def last_price(curve: Haggle) -> int | None:
    """With no price that suits both, there is no haggling, and so no reason to go beyond one to take."""
    is_one_sided = curve.opening is None and curve.most_to_take is not None and curve.is_ever_good
    return curve.most_to_take if is_one_sided else curve.walk_away


def limit(edition: Edition, curve: Haggle, opening: int | None = None) -> str:
    if (price := last_price(curve) or 0) < 0:
        return f"take no less than {edition.money(-price)}"
    if price == 0:
        gets_goods = any(receiver == curve.name for _, receiver in curve.at(0).sides)
        return "add no cash" if gets_goods else "take whatever is offered"
    if price == curve.prices[-1]:
        return f"if need be pay all the {edition.money(price)} in hand"
    most = "pay no more than" if not opening else "go no higher than" if opening > 0 else "if need be pay up to"
    return f"{most} {edition.money(price)}"


def paying(view: View, curve: Haggle, price: int) -> str:
    payers = [curve.name] if price > 0 else curve.others
    return f"{view.position.edition.money(abs(price))} from {listed(map(view.you, payers))}" if price else "no cash"


def fair(curve: Haggle) -> int | None:
    """Only where it lies between the opening and the limit. Elsewhere it is no price to aim for."""
    is_between = curve.opening is not None and curve.opening <= curve.fair <= (curve.walk_away or 0)
    return curve.fair if is_between and not curve.is_duel else None


def landmarks(curve: Haggle, offered: int) -> dict[str, int]:
    """The prices worth trying, by their short names. In a duel, the opening is only a bound on a better offer."""
    opening = curve.opening if curve.opening is not None and (curve.opening <= offered or not curve.is_duel) else None
    prices = {"Open": opening, "Fair": fair(curve), "Limit": last_price(curve)}
    return {label: price for label, price in prices.items() if price is not None}


def around(marks: list[int], low: int, high: int, edition: Edition) -> list[int]:
    """Prices to draw, from a little below the marks to a little above."""
    room = max((max(marks) - min(marks)) // 4, edition.salary)
    return sorted(
        {round(each) for each in np.linspace(max(min(marks) - room, low), min(max(marks) + room, high), POINTS)}
    )


def trade_chart(view: View, curve: Haggle, price: int, called: str) -> PriceCurves | None:
    if len(curve.prices) < 2 or curve.trade.is_cash_alone:
        return None
    edition, marks = view.position.edition, {price: called}
    for label, each in landmarks(curve, price).items():
        marks.setdefault(each, label)
    shown = around(list(marks), int(curve.prices[0]), int(curve.prices[-1]), edition)
    lines = tuple(
        Curve(
            view.short(name), tuple(curve.chance(each, name) for each in shown), player_colour(view.position.seat(name))
        )
        for name in (curve.name, *curve.others)
    )
    title = f"Chance to win, by what {view.does(curve.name, 'pay', 'pays')}"
    return PriceCurves(title, tuple(shown), lines, marked_prices(edition, marks), curve.now[curve.name].value)


def marked_prices(edition: Edition, marks: Mapping[int, str]) -> tuple[tuple[int, str, str], ...]:
    return tuple((price, name, edition.money(price).replace("-", "−")) for price, name in marks.items())
