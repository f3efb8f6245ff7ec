"""The net. Each seat's inputs pass through the same weights, with the table's mean mixed in, to a softmax."""

from typing import Any

import numpy as np

from ...layout import MIXINGS, WIDTH, Table
from ..jit import passing_rule, vector_rule
from .inputs import describe
from .product import add_products
from .prospects import foresee


@vector_rule
def _fire(units: Any, sums: Any) -> None:
    """A hard swish: a ramp with a rounded corner, which fits better than a plain one and takes no exponential."""
    for unit in range(WIDTH):
        units[unit] += sums[unit] * min(
            max(sums[unit] * np.float32(1 / 6) + np.float32(0.5), np.float32(0)), np.float32(1)
        )


@vector_rule
def _layer(g: Table, seat: int, start: Any, vectors: Any, weights: Any) -> None:
    """For four seats from this one. The units of a seat that is not playing stay at 0."""
    for each in range(4):
        for unit in range(WIDTH):
            g.sums[each, unit] = start[unit]
    add_products((g.sums[0], g.sums[1], g.sums[2], g.sums[3]), vectors, weights)
    for each in range(4):
        if g.playing[seat + each]:
            _fire(g.units[seat + each], g.sums[each])


@vector_rule
def _mix(g: Table, net: Any, layer: int) -> None:
    mean, share = g.sums[0], np.float32(1 / g.alive)
    for unit in range(WIDTH):
        mean[unit], g.common[unit] = 0, net.bias[layer, unit]
    for seat in range(g.seats):
        for unit in range(WIDTH):
            mean[unit] += g.units[seat, unit] * share
    add_products((g.common,), (mean,), net.table[layer])
    for seat in range(0, g.seats, 4):
        units = g.units[seat], g.units[seat + 1], g.units[seat + 2], g.units[seat + 3]
        _layer(g, seat, g.common, units, net.own[layer])


@passing_rule
def share_out(g: Table, net: Any, chances: Any) -> None:
    describe(g)
    foresee(g)
    for seat in range(g.seats):
        for unit in range(WIDTH):
            g.units[seat, unit] = 0
    for seat in range(0, g.seats, 4):
        x = g.inputs
        inputs = x[seat].vector, x[seat + 1].vector, x[seat + 2].vector, x[seat + 3].vector
        _layer(g, seat, net.first_bias, inputs, net.first)
    for layer in range(MIXINGS):
        _mix(g, net, layer)
    top = -np.inf
    for seat in range(g.seats):
        chances[seat] = _score(g.units[seat], net.last) if g.playing[seat] else -np.inf
        top = max(top, chances[seat])
    total = 0.0
    for seat in range(g.seats):
        chances[seat] = np.exp(chances[seat] - top)
        total += chances[seat]
    for seat in range(g.seats):
        chances[seat] /= total


@vector_rule
def _score(units: Any, weights: Any) -> float:
    score = np.float32(0)
    for unit in range(WIDTH):
        score += units[unit] * weights[unit]
    return float(score)
