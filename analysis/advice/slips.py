"""What a move cost, against the advice for the same moment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from ..engine import Estimate, JailChoice, Scenario, Simulator
from ..play import Event, Game, Wait, apply, buying, funds_of, step_events
from ..play import events as e
from ..position import Position, Trade
from .bid import CLOSING_IN, Auction
from .build import HELD_ROUNDS, advise_build
from .haggle import haggle
from .jail import advise_jail
from .plan import Plan, gain_over_waiting, rank_plans
from .raise_cash import advise_raise
from .standing import trade_in_debt

_IN_JAIL = {e.Rolled: JailChoice.ROLL, e.PaidBail: JailChoice.PAY, e.UsedJailCard: JailChoice.CARD}


@dataclass(frozen=True)
class Slip:
    """`better` is what to have done instead of the `event`, or before it if it is a roll. It may be nothing at all."""

    game: Game
    player: str
    event: Event
    cost: Estimate
    better: tuple[Event, ...] = ()


def slip_in(game: Game, event: Event, name: str, simulator: Simulator) -> Slip | None:
    """The most that one player clearly lost by their part in an event, if anything."""
    if len(game.position.players) < 2 or name not in game.position.names:
        return None
    slips = [Slip(game, name, event, cost, tuple(better)) for cost, better in _weigh(game, event, name, simulator)]
    return max((slip for slip in slips if slip.cost.sign > 0), key=lambda slip: slip.cost.value, default=None)


def unbuilt(game: Game, name: str, simulator: Simulator) -> Slip | None:
    """What a player clearly lost by letting the dice roll with their houses unbuilt, if anything."""
    cost, better = _waiting_to_build(game.outlook, name, simulator)
    return Slip(game, name, e.Rolled(name, ()), cost, tuple(better)) if cost.sign > 0 else None


def worst_slip(game: Game, events: Sequence[Event], name: str, simulator: Simulator) -> Slip | None:
    slips: list[Slip] = []
    for event in events:
        slips += filter(None, [slip_in(game, event, name, simulator)])
        game, _ = apply(game, event)
    return max(slips, key=lambda slip: slip.cost.value, default=None)


def _weigh(game: Game, event: Event, name: str, simulator: Simulator) -> Iterator[tuple[Estimate, list[Event]]]:
    position, debt, is_own = game.outlook, game.due(Wait.DEBT), vars(event).get("player") == name
    match event:
        case e.Traded(trade) if name in trade.parties and not debt:
            yield _less(_gain_from(position, trade, name, simulator)), []
        case e.Traded(trade, waives) if name in trade.parties:
            without, with_it = (each[name] for each in trade_in_debt(game, trade, simulator, waives=waives))
            yield Estimate(without.value - with_it.value, max(without.margin, with_it.margin)), []
        case e.Refused() if is_own and game.offer and game.offer.player != name and not debt:
            yield _gain_from(position, game.offer.trade, name, simulator), [e.Traded(game.offer.trade)]
        case e.Bought(_, deeds, price) if is_own and len(deeds) == 1:
            price = position.edition[min(deeds)].price if price is None else price
            yield _less(_gain_at(position, name, min(deeds), price, simulator)), []
        case e.Bought(_, deeds, int(price)) if game.due(Wait.AUCTION):
            price = max(price, position.edition[min(deeds)].price)  # What it would have taken is not known.
            if funds_of(position, name) >= price and not position[name].first_lap:
                yield _gain_at(position, name, min(deeds), price, simulator), buying(position, name, min(deeds), price)
        case e.Passed() if is_own and (sale := game.due(Wait.PURCHASE)) and position.rules.no_auctions:
            if funds_of(position, name) >= (price := position.edition[sale.square].price):
                yield _gain_at(position, name, sale.square, price, simulator), buying(position, name, sale.square)
        case e.Sold() | e.Mortgaged() if is_own and debt and debt.player == name:
            yield from _raising(game, event, simulator)
        case e.Built() | e.Sold() | e.Lifted() if is_own and not debt:
            done, nothing = Plan((), apply(game, event)[0].outlook), Plan((), position)
            ranked = rank_plans(name, [done, nothing], HELD_ROUNDS, simulator)
            yield next(each.cost for each in ranked if each.option is done), []
        case e.Rolled() | e.PaidBail() | e.UsedJailCard() if is_own and game.banker and not game.dues:
            yield from _before_rolling(position, event, name, simulator)


def _less(gain: Estimate) -> Estimate:
    return replace(gain, value=-gain.value)


def _gain_from(position: Position, trade: Trade, name: str, simulator: Simulator) -> Estimate:
    """Over how things stand, or over never dealing if that is nearer: a slip is one by both measures."""
    curve, price = haggle(position, trade, name, simulator), trade.paid_by(name)
    gains = [curve.chance(price) - each[name].value for each in (curve.now, curve.never)]
    return Estimate(min(gains, key=abs) if min(gains) * max(gains) > 0 else 0, curve.margin(price))


def _gain_at(position: Position, name: str, deed: int, price: int, simulator: Simulator) -> Estimate:
    return Auction(position, name, deed).play([price], CLOSING_IN, simulator.suited_to(Scenario(position)))[price].gain


def _raising(game: Game, event: Event, simulator: Simulator) -> Iterator[tuple[Estimate, list[Event]]]:
    debt, positions = game.dues[0], (game.outlook, apply(game, event)[0].outlook)
    best, left = (advise_raise(each, debt.player, debt.amount, debt.creditor, simulator) for each in positions)
    if best and left:
        cost = Estimate(best[0].score.value - left[0].score.value, best[0].score.margin)
        yield cost, list(step_events(game.position, debt.player, best[0].option.steps))


def _before_rolling(
    position: Position, event: Event, name: str, simulator: Simulator
) -> Iterator[tuple[Estimate, list[Event]]]:
    if position[name].in_jail:
        ranked = advise_jail(position, name, simulator)
        way_out = {JailChoice.PAY: e.PaidBail, JailChoice.CARD: e.UsedJailCard, JailChoice.ROLL: e.StayedInJail}
        for each in ranked:
            if each.option is _IN_JAIL[type(event)]:
                yield each.cost, [way_out[ranked[0].option](name)]
    if isinstance(event, e.Rolled) and position.sites(name):
        yield _waiting_to_build(position, name, simulator)


def _waiting_to_build(position: Position, name: str, simulator: Simulator) -> tuple[Estimate, list[Event]]:
    plans = advise_build(position, name, simulator=simulator)
    return gain_over_waiting(plans), list(step_events(position, name, plans[0].option.steps))
