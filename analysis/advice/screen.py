"""How thousands of exchanges look at a glance, each at the price that shares out its gain."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from ..engine import Scenario
from ..engine.batch import Batch
from ..engine.evaluator import appraise, glance, was_trained_on
from ..engine.layout import mask
from ..position import Position, Trade, Transfer
from .exchanges import Exchange
from .haggle import OPENING_SHARE, WORTH_HAVING
from .pricing import round_sum

KEPT = (1, 1, 0.3, 0.2, 0.1, 0.1)  # The share of the exchanges that is looked at again at each halving of the step.
FEWEST_KEPT = 200
HOPELESS = -0.1
CLUTTER = 0.004  # What a deed must add to be worth including.

Rows = NDArray[np.int64]


class _Glances:
    """A row for each exchange, and a column for each seat."""

    def __init__(self, position: Position, exchanges: Sequence[Exchange], workers: int) -> None:
        @cache
        def lot(each: Transfer) -> tuple[int, ...]:
            touched = {member for deed in each.squares for member in position.edition.set_of(deed)}
            interest = position.interest_due(Trade([each]), each.receiver)
            return position.seat(each.giver), position.seat(each.receiver), mask(each.squares), mask(touched), interest

        moves = [(row, *lot(each)) for row, exchange in enumerate(exchanges) for each in exchange]
        rows, givers, receivers, deeds, touched, interest = np.array(moves).T
        self.given, self.got, due = np.zeros((3, len(exchanges), len(position.players)), np.int64)
        self.touched = np.zeros(len(exchanges), np.int64)
        np.add.at(self.given, (rows, givers), deeds)
        np.add.at(self.got, (rows, receivers), deeds)
        np.add.at(due, (rows, receivers), interest)
        np.bitwise_or.at(self.touched, rows, touched)
        self.is_party, self.cash = self.given | self.got > 0, [player.cash for player in position.players] - due
        scenario = Scenario(position)
        self._judge = partial(glance, workers=workers) if was_trained_on(scenario) else appraise
        self._tables, self._seats = scenario.to_table(), slice(len(position.players))

    def now(self) -> NDArray[np.float64]:
        return self._judge(Batch.of(self._tables))

    def refused(self) -> NDArray[np.float64]:
        """The holds here and below are trade.py's."""
        batch = Batch.of(self._tables, len(self.touched))
        batch.states["refused"][:, self._seats] = self.touched[:, None] * self.is_party
        return self._judge(batch)

    def accepted(self, rows: Rows, paid: Rows) -> NDArray[np.float64]:
        batch, given = Batch.of(self._tables, len(rows)), self.given[rows]
        batch.states["received"] = given.sum(axis=1)
        batch.states["deeds"][:, self._seats] ^= given | self.got[rows]
        batch.states["barred"][:, self._seats] = given
        batch.states["cash"][:, self._seats] = np.maximum(self.cash[rows] - paid, 0)
        return self._judge(batch)


def screen(
    position: Position, exchanges: Sequence[Exchange], name: str | None = None, workers: int = 1
) -> Iterator[Trade]:
    """Those that leave something to share, each at its price: the best first, for `name` or for all.

    To find the price, the party that is best off pays the one that is worst off, by steps that halve.
    """
    if not exchanges:
        return
    glances, unit = _Glances(position, exchanges, workers), round_sum(position.edition)
    never = glances.refused()
    to_beat, shares = np.maximum(never, glances.now()), [OPENING_SHARE if n == name else 1 for n in position.names]
    clutter = CLUTTER * np.array([sum(len(each.squares) for each in exchange) for exchange in exchanges])
    step, paid, best_paid = (glances.cash * glances.is_party).max(axis=1), *np.zeros((2, *never.shape), np.int64)
    promise, joint_gain = np.full((2, len(exchanges)), -np.inf)
    for kept in KEPT:
        rows = np.argsort(-promise, kind="stable")[: max(int(kept * len(promise)), FEWEST_KEPT)]
        left, is_party, step = glances.cash[rows] - paid[rows], glances.is_party[rows], step // 2
        after = glances.accepted(rows, paid[rows])
        edges = np.where(left < 0, -1, (after - to_beat[rows]) / shares)
        best_off, worst_off = np.where(is_party, edges, -2).argmax(axis=1), np.where(is_party, edges, 2).argmin(axis=1)
        each = np.arange(len(rows))
        scores = OPENING_SHARE * edges[each, worst_off] - clutter[rows]
        better = rows[is_better := scores > promise[rows]]
        promise[better], best_paid[better] = scores[is_better], paid[better]
        joint_gain[better] = ((after - never[rows]) * is_party).sum(axis=1)[is_better]
        amounts = np.clip(np.minimum(step[rows], left[each, best_off]) // unit * unit, 0, None)
        paid[rows, best_off] += amounts
        paid[rows, worst_off] -= amounts
    worthwhile = (promise > HOPELESS) & ((joint_gain > WORTH_HAVING) | (len(position.players) == 2))
    for row in (row for row in np.argsort(-promise, kind="stable").tolist() if worthwhile[row]):
        trade = Trade(exchanges[row])
        yield trade.settled({party: int(best_paid[row, position.seat(party)]) for party in trade.parties})
