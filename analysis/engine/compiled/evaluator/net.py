"""The net. Each seat's inputs pass through the same weights, with the table's mean mixed in, to a softmax."""

from typing import Any

import numpy as np

from ...layout import MIXINGS, WIDTH, Table
from ..jit import passing_rule, vector_rule
from .inputs import describe
from .product import add_products
from .prospects import foresee


@vector_rule
def _start(sums: Any, start: Any) -> None:
    for unit in range(WIDTH):
        sums[unit] = start[unit]


@vector_rule
def _fire(units: Any, sums: Any) -> None:
    """A hard swish: a ramp with a rounded corner, which fits better than a plain one and takes no exponential."""
    for unit in range(WIDTH):
        units[unit] += sums[unit] * min(
            max(sums[unit] * np.float32(1 / 6) + np.float32(0.5), np.float32(0)), np.float32(1)
        )


@vector_rule
def _layer(g: Table, seat: int, start: Any, vector: Any, next_vector: Any, weights: Any) -> None:
    """For this seat and the next. The units of a seat that is not playing stay at 0."""
    if g.playing[seat] or g.playing[seat + 1]:
        _start(g.sums[0], start)
        _start(g.sums[1], start)
        add_products(g.sums[0], g.sums[1], vector, next_vector, weights)
        for each in range(2):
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
    add_products(g.common, g.common, mean, mean, net.table[layer])
    for seat in range(0, g.seats, 2):
        _layer(g, seat, g.common, g.units[seat], g.units[seat + 1], net.own[layer])


@passing_rule
def share_out(g: Table, net: Any, chances: Any) -> None:
    describe(g)
    foresee(g)
    for seat in range(g.seats):
        for unit in range(WIDTH):
            g.units[seat, unit] = 0
    for seat in range(0, g.seats, 2):
        _layer(g, seat, net.first_bias, g.inputs[seat].vector, g.inputs[seat + 1].vector, net.first)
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
