"""The net's one heavy sum, in vector instructions. Left to itself, the compiler stores the totals at every row."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core.cgutils import alloca_once_value, for_range
from numba.extending import intrinsic

from ...layout import WIDTH

_BLOCK = ir.VectorType(ir.FloatType(), WIDTH // 2)  # Two of these fit in the processor's registers.


def _emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    arrays = [
        context.make_array(kind)(context, builder, each) for kind, each in zip(signature.args, arguments, strict=True)
    ]
    totals, vectors, weights = arrays[:2], arrays[2:4], arrays[4]
    lanes = ir.Constant(ir.VectorType(ir.IntType(32), _BLOCK.count), None)

    def block(array: Any, start: Any) -> Any:
        return builder.bitcast(builder.gep(array.data, [start]), _BLOCK.as_pointer())

    def in_every_lane(array: Any, index: Any) -> Any:
        lone = builder.insert_element(_BLOCK(None), builder.load(builder.gep(array.data, [index])), ir.IntType(32)(0))
        return builder.shuffle_vector(lone, lone, lanes)

    rows = builder.extract_value(weights.shape, 0)
    for column in map(rows.type, range(0, WIDTH, _BLOCK.count)):
        sums = [alloca_once_value(builder, builder.load(block(total, column), align=4)) for total in totals]
        with for_range(builder, rows) as row:
            start = builder.add(builder.mul(row.index, rows.type(WIDTH)), column)
            factors = builder.load(block(weights, start), align=4)
            for each, vector in zip(sums, vectors, strict=True):
                term = builder.fmul(factors, in_every_lane(vector, row.index), flags=["contract"])
                builder.store(builder.fadd(builder.load(each), term, flags=["contract"]), each)
        for each, total in zip(sums, totals, strict=True):
            builder.store(builder.load(each), block(total, column), align=4)


def _add_products(context: Any, total: Any, other_total: Any, vector: Any, other_vector: Any, weights: Any) -> Any:
    return numba.void(total, other_total, vector, other_vector, weights), _emit


# Each total gains its vector times the weights. Two at once, so that the weights are read half as often.
add_products: Callable[[Any, Any, Any, Any, Any], None] = intrinsic(_add_products)
