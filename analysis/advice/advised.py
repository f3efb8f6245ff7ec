"""A player who takes the advice at every decision."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from ..engine import JailChoice, Simulator
from ..position import PlanStep, Position, Trade
from .bid import advise_bid
from .build import HELD_ROUNDS, sensible_plans
from .deals import find_deals
from .haggle import Call, Haggle, haggle
from .jail import advise_jail
from .plan import rank_plans
from .raise_cash import advise_raise


@dataclass(frozen=True)
class Advised:
    """Does what /jail, /bid, /raise, /build, /deals and /trade say."""

    name: str
    simulator: Simulator

    def in_jail(self, position: Position) -> JailChoice:
        return advise_jail(position, self.name, self.simulator)[0].option

    def most_to_pay(self, position: Position, deed: int) -> int:
        bid = advise_bid(position, self.name, deed, self.simulator)
        buys = bid.at_list is not None and bid.at_list.sign >= 0
        return max(bid.max_bid, position.edition[deed].price * buys)

    def raise_cash(self, position: Position, need: int, creditor: str | None = None) -> tuple[PlanStep, ...]:
        return advise_raise(position, self.name, need, creditor, self.simulator)[0].option.steps

    def build(self, position: Position) -> tuple[PlanStep, ...]:
        if not (position.sites(self.name) or position[self.name].mortgaged):
            return ()
        plans = sensible_plans(position, self.name)
        is_a_choice = any(plan.steps for plan in plans)
        return rank_plans(self.name, plans, HELD_ROUNDS, self.simulator)[0].option.steps if is_a_choice else ()

    def offer(self, position: Position, refused: Collection[Trade]) -> Trade | None:
        deals = find_deals(position, [self.name], simulator=self.simulator, refused=refused, most=1)
        return deals[0].trade if deals else None

    def counter(self, position: Position, trade: Trade) -> Trade | None:
        curve = _curve(position, trade, self.name, self.simulator)
        price = curve.most_to_take if curve.opening is None else curve.opening
        return curve.at(price) if price is not None and curve.call(trade.paid_by(self.name)) is Call.COUNTER else None

    def accepts(self, position: Position, trade: Trade, *, is_final: bool) -> bool:
        """When the haggling is over, it goes as far as the walk-away price."""
        curve, price = _curve(position, trade, self.name, self.simulator), trade.paid_by(self.name)
        return curve.chance(price) > curve.never[self.name].value if is_final else curve.call(price) is Call.TAKE


@lru_cache(maxsize=1)
def _curve(position: Position, trade: Trade, name: str, simulator: Simulator) -> Haggle:
    return haggle(position, trade, name, simulator)
