"""Trades that every side should want: thousands at a glance, the best few in heats, and the winners at every price."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, combinations, islice

import numpy as np

from ..engine import SIMULATOR, Estimate, Simulator, win_odds
from ..position import Position, Trade
from .exchanges import Exchange, among_three, between_two
from .haggle import FULL, WORTH_HAVING, Haggle, haggle
from .pricing import round_sum
from .screen import CLUTTER, screen
from .trade import Verdict, completed

MOST_EXCHANGES, MOST_SORTED = 4000, 200
HEATS = ((18, (4, 100)), (7, (6, 300)))  # The trades that enter each, and the size of their curves.


@dataclass(frozen=True)
class Deal:
    """`trade` is at the opening offer of its `maker`. `now` has the chances as they stand."""

    trade: Trade
    verdict: Verdict
    now: Mapping[str, Estimate] = field(default_factory=dict)
    maker: str = ""

    @property
    def least_gain(self) -> float:
        return min(self.verdict.change[name].value for name in self.trade.parties)


def deal_on(curve: Haggle) -> Deal | None:
    if (price := curve.opening) is None:
        return None
    return Deal(curve.at(price), curve.verdict(price), curve.now, curve.name)


def idea_of(position: Position, trade: Trade) -> Hashable:
    """Trades differ only trivially if the same players make the same colour sets whole."""
    return frozenset(trade.parties), frozenset(each for each in completed(position, trade) if each[1].takes_houses)


def find_deals(
    position: Position,
    parties: Sequence[str] = (),
    wanted: Collection[int] = (),
    simulator: Simulator = SIMULATOR,
    *,
    refused: Collection[Trade] = (),
    asker: str | None = None,
    most: int = 3,
    three_way: bool = False,
) -> list[Deal]:
    """The best few from which every side gains. The last two have none, but for an even one that ends a stalemate.

    Each involves all of `parties`, and they are ranked for the first. With none they are anyone's, ranked by the gain
    to all, and the `asker` makes those in which they have a part. With `wanted`, a deal must bring one of those deeds
    to the first party, or sell one if they have them all. Nothing like a trade that was `refused` is offered.
    """
    simulator = simulator.remembering()  # Every curve plays the position as it stands, and many the same refusal.
    name, odds = parties[0] if parties else None, win_odds(position, simulator=simulator)
    if len(position.players) == 2:
        if not wanted and any(each.levels or position.sites(each.name) for each in position.players):
            return []
        most = 1
    rough = _with_round_cash(position)
    every = _exchanges(position, parties, set(wanted), three_way and len(parties) < 2)
    exchanges = list(islice(every, simulator.scaled(MOST_EXCHANGES)))
    spurned = {idea_of(position, trade) for trade in refused if set(trade.parties) <= set(position.names)}
    screened = islice(screen(rough, exchanges, name, simulator.workers), MOST_SORTED * (1 + len(spurned)))
    trades = [trade for trade in screened if _is_wanted(position, trade, spurned)]

    def curve_of(position: Position, trade: Trade, simulator: Simulator, size: tuple[int, int] = FULL) -> Haggle:
        maker = name or (asker if asker in trade.parties else None) or trade.parties[0]
        return haggle(position, trade, maker, simulator, odds, size)

    other_dice = replace(simulator, seed=simulator.seed + 1)  # So that the luck which chose a deal does not price it.
    ranked: list[Haggle] = []
    for entrants, size in HEATS:
        curves = other_dice.side_by_side(partial(curve_of, rough, size=size), _varied(position, trades)[:entrants])
        ranked = _ranked(map(_as_if_full, curves), name)
        trades = [curve.trade for curve in ranked]
    confirmed: dict[Hashable, Haggle] = {}
    finalists = (
        each.trade for each in _worth_showing(ranked, spare=2) if idea_of(position, each.trade) not in confirmed
    )
    for trade in islice(finalists, most + 1):
        if len(confirmed) < most and is_a_deal(curve := curve_of(position, trade, simulator)):
            confirmed[idea_of(position, trade)] = curve
    return [deal for curve in _worth_showing(_ranked(confirmed.values(), name)) if (deal := deal_on(curve))]


def _with_round_cash(position: Position) -> Position:
    """Many deals are nearly as good as the best, and a few dollars should not change which of them is found."""
    unit = 5 * round_sum(position.edition)
    return replace(
        position, players=[replace(each, cash=each.cash // unit * unit or each.cash) for each in position.players]
    )


def _exchanges(position: Position, parties: Sequence[str], wanted: set[int], three_way: bool) -> Iterator[Exchange]:
    pairs, trios = ([each for each in combinations(position.names, n) if set(parties) <= set(each)] for n in (2, 3))
    seekers = parties[:1] if parties and not wanted <= position[parties[0]].deeds else position.names
    for exchange in chain(*(among_three(position, trio) for trio in trios if three_way), between_two(position, pairs)):
        if not wanted or any(each.squares & wanted and each.receiver in seekers for each in exchange):
            yield exchange


def _is_wanted(position: Position, trade: Trade, spurned: set[Hashable]) -> bool:
    has_a_point = len(position.players) > 2 or any(group.takes_houses for _, group in completed(position, trade))
    return has_a_point and not (spurned and idea_of(position, trade) in spurned)


def _varied(position: Position, trades: Iterable[Trade]) -> list[Trade]:
    """Still the best first, but each further form of one idea counts for less, so that others get a hearing."""
    seen, places = Counter[Hashable](), dict[Trade, int]()
    for place, trade in enumerate(trades):
        seen[idea := idea_of(position, trade)] += 1
        places[trade] = (place + 5) * seen[idea]
    return sorted(places, key=places.__getitem__)


def _as_if_full(curve: Haggle) -> Haggle:
    """A rough curve's own margins would leave no price at which anyone clearly gains."""
    return replace(curve, margins={name: np.minimum(each, WORTH_HAVING) for name, each in curve.margins.items()})


def is_a_deal(curve: Haggle) -> bool:
    gain = -1 if curve.opening is None else curve.chance(curve.opening) - curve.never[curve.name].value
    return gain >= (0 if curve.is_duel else WORTH_HAVING)


def _edges(curve: Haggle) -> dict[str, float]:
    return {party: curve.chance(curve.opening or 0, party) - curve.to_beat(party) for party in curve.trade.parties}


def _is_news(curve: Haggle) -> bool:
    """Whether it beats how things stand for every party, and is well worth having for its maker."""
    return curve.is_duel or (min(_edges(curve).values()) > 0 and _edges(curve)[curve.name] >= WORTH_HAVING)


def _ranked(curves: Iterable[Haggle], name: str | None) -> list[Haggle]:
    def merit(curve: Haggle) -> tuple[bool, float]:
        edge = _edges(curve)[name] if name else sum(_edges(curve).values())
        return _is_news(curve), edge - CLUTTER * len(curve.trade.squares)

    return sorted(filter(is_a_deal, curves), key=merit, reverse=True)


def _worth_showing(ranked: Sequence[Haggle], spare: int = 1) -> Sequence[Haggle]:
    """The chances as they stand may count on a deal already. If there is no better, it is still one to make."""
    return list(filter(_is_news, ranked)) or ranked[:spare]
