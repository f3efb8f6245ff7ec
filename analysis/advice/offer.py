"""What to do about one offer: take it, counter or refuse, and why."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ..engine import SIMULATOR, Simulator, WinOdds, win_odds
from ..position import Agreement, Position, Trade, Transfer
from .deals import Deal, deal_on, is_a_deal
from .exchanges import parts
from .haggle import Call, Haggle, haggle
from .reasons import Cause, Factor, Reason, reasons
from .screen import screen
from .trade import accepted, completed

WEIGHING = 9000  # Games, with an agreement and without.
MOST_PRICED = 3  # Agreements in one trade.


@dataclass(frozen=True)
class Worth:
    """An agreement in cash, to the player who is advised. With `or_more`, that is all the cash there is to weigh it."""

    cash: int
    or_more: bool


@dataclass(frozen=True)
class TradeAdvice:
    """About the `curve` at one `price`. Where no cash suits both sides, `with_a_deed` may be a deal that does."""

    curve: Haggle
    price: int
    reason: Reason | None
    worths: Mapping[Agreement, Worth]
    with_a_deed: Deal | None

    @property
    def call(self) -> Call:
        return self.curve.call(self.price)


def advise_trade(
    position: Position, trade: Trade, name: str, simulator: Simulator = SIMULATOR, *, at_fair_price: bool = False
) -> TradeAdvice:
    """For one of its parties. With `at_fair_price`, the cash that the trade names is set aside."""
    if not at_fair_price:
        position.trade(trade)  # Refuses one that is illegal.
    odds = win_odds(position, simulator=simulator)
    curve = haggle(position, trade, name, simulator, odds)
    price = curve.fair if at_fair_price else trade.paid_by(name)
    worths = {each: _worth(position, curve, each, simulator) for each in trade.agreements[:MOST_PRICED]}
    helps = curve.call(price) is Call.TAKE or at_fair_price
    needs_none = worths or curve.is_a_toss_up(price) or (not helps and curve.opening is not None)  # It is the price.
    reason = None if needs_none else main_reason(position, curve.at(price), name, simulator, helps=helps)
    has_a_gap = curve.opening is None and len(trade.parties) == 2 and bool(trade.squares)
    return TradeAdvice(
        curve, price, reason, worths, _with_a_deed(position, curve, simulator, odds) if has_a_gap else None
    )


def main_reason(position: Position, trade: Trade, name: str, simulator: Simulator, *, helps: bool) -> Reason | None:
    """What the trade brings about that does most for a player, or most against them."""
    made = completed(position, trade)

    def is_new(factor: Factor) -> bool:
        if factor.cause is Cause.CASH:
            return not made and factor.who == name and trade.paid_by(name) != 0
        if factor.cause is Cause.SET and len(factor.groups) > 1:
            return False
        deeds = {deed for group in factor.groups for deed in position.edition.sets[group]}
        is_theirs = (factor.who == name) == helps or factor.cause is Cause.DEAL
        return (
            is_theirs
            and factor.cause in (Cause.SET, Cause.BLOCK, Cause.DEAL)
            and bool(deeds & trade.received_by(factor.who))
        )

    found = reasons(accepted(position, trade), name, simulator, is_new)
    return next((reason for reason in found if (reason.worth.value > 0) == helps), None)


def _worth(position: Position, curve: Haggle, agreement: Agreement, simulator: Simulator) -> Worth:
    """The change of price that moves the chances as much as the agreement does."""
    name, middle = curve.name, int(curve.prices[len(curve.prices) // 2])
    price = (min if name == agreement.holder else max)(curve.fair, middle)  # Leaving the curve room to make up for it.
    trade = curve.at(price)
    bare = replace(trade, agreements=[each for each in trade.agreements if each != agreement])
    scenarios = [accepted(position, trade), accepted(position, bare)]
    with_it, without = simulator.play(scenarios, range(simulator.scaled(WEIGHING)))
    even = curve.price_for(curve.chance(price) - with_it.gains_over(without)[name].value)
    return Worth(abs(even - price), even != price and even in curve.prices[[0, -1]])


def _with_a_deed(position: Position, curve: Haggle, simulator: Simulator, odds: WinOdds) -> Deal | None:
    trade = curve.trade
    goods = tuple(replace(each, cash=0) for each in trade.transfers if each.squares)
    extras = [
        Transfer(giver, receiver, deeds)
        for giver, receiver in (trade.parties, trade.parties[::-1])
        for part in parts(position, giver).values()
        if (rest := part - trade.squares) and part != set(position.edition.set_of(min(part)))
        for deeds in dict.fromkeys([*(frozenset({deed}) for deed in sorted(rest)), rest])
    ]
    if not (best := next(screen(position, [(*goods, extra) for extra in extras], curve.name), None)):
        return None
    cards = [replace(each, squares=frozenset(), cash=0) for each in trade.transfers]
    kept = [each for each in trade.agreements if not each.deeds & best.given_by(each.owner)]
    wider = haggle(position, Trade([*best.transfers, *cards], kept), curve.name, simulator, odds)
    return deal_on(wider) if is_a_deal(wider) else None
