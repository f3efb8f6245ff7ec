"""The net. Each seat's inputs pass through the same weights, with the table's mean mixed in, to a softmax."""

from typing import Any

import numpy as np

from ...layout import INPUTS, MIXINGS, WIDTH, Table
from ..jit import passing_rule, vector_rule
from .inputs import describe
from .prospects import foresee


@vector_rule
def _add_product(total: Any, vector: Any, weights: Any, size: int) -> None:
    """Four rows at a time, so that the totals are stored a quarter as often."""
    for row in range(0, size, 4):
        a, b, c, d = vector[row], vector[row + 1], vector[row + 2], vector[row + 3]
        for unit in range(WIDTH):
            total[unit] += (a * weights[row, unit] + b * weights[row + 1, unit]) + (
                c * weights[row + 2, unit] + d * weights[row + 3, unit]
            )


@vector_rule
def _layer(g: Table, seat: int, start: Any, vector: Any, weights: Any, size: int) -> None:
    for unit in range(WIDTH):
        g.sums[unit] = start[unit]
    _add_product(g.sums, vector, weights, size)
    for unit in range(WIDTH):
        g.units[seat, unit] += max(g.sums[unit], np.float32(0))


@vector_rule
def _mix(g: Table, net: Any, layer: int) -> None:
    for unit in range(WIDTH):
        g.sums[unit], g.common[unit] = 0, net.bias[layer, unit]
    for seat in range(g.seats):
        for unit in range(WIDTH):
            g.sums[unit] += g.units[seat, unit] * np.float32(1 / g.alive)
    _add_product(g.common, g.sums, net.table[layer], WIDTH)
    for seat in range(g.seats):
        if g.playing[seat]:
            _layer(g, seat, g.common, g.units[seat], net.own[layer], WIDTH)


@passing_rule
def share_out(g: Table, net: Any, chances: Any) -> None:
    describe(g)
    foresee(g)
    for seat in range(g.seats):
        for unit in range(WIDTH):
            g.units[seat, unit] = 0
        if g.playing[seat]:
            _layer(g, seat, net.first_bias, g.inputs[seat].vector, net.first, INPUTS)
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
