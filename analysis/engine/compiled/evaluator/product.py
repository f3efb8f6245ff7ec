"""The net's one heavy sum, in vector instructions. Left to itself, the compiler stores the totals at every row."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core.cgutils import alloca_once_value, for_range, unpack_tuple
from numba.extending import intrinsic

from ...layout import WIDTH


def _emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    """WIDTH totals at a time stay in the processor's registers, shared among the rows."""
    totals, vectors = (
        [context.make_array(kind.dtype)(context, builder, each) for each in unpack_tuple(builder, rows)]
        for kind, rows in zip(signature.args[:2], arguments, strict=False)
    )
    weights = context.make_array(signature.args[2])(context, builder, arguments[2])
    lanes = ir.VectorType(ir.FloatType(), WIDTH // len(totals))

    def block(array: Any, start: Any) -> Any:
        return builder.bitcast(builder.gep(array.data, [start]), lanes.as_pointer())

    def in_every_lane(array: Any, index: Any) -> Any:
        lone = builder.insert_element(lanes(None), builder.load(builder.gep(array.data, [index])), ir.IntType(32)(0))
        return builder.shuffle_vector(lone, lone, ir.VectorType(ir.IntType(32), lanes.count)(None))

    rows = builder.extract_value(weights.shape, 0)
    for column in map(rows.type, range(0, WIDTH, lanes.count)):
        sums = [alloca_once_value(builder, builder.load(block(total, column), align=4)) for total in totals]
        with for_range(builder, rows) as row:
            start = builder.add(builder.mul(row.index, rows.type(WIDTH)), column)
            factors = builder.load(block(weights, start), align=4)
            for each, vector in zip(sums, vectors, strict=True):
                term = builder.fmul(factors, in_every_lane(vector, row.index), flags=["contract"])
                builder.store(builder.fadd(builder.load(each), term, flags=["contract"]), each)
        for each, total in zip(sums, totals, strict=True):
            builder.store(builder.load(each), block(total, column), align=4)


def _add_products(context: Any, totals: Any, vectors: Any, weights: Any) -> Any:
    return numba.void(totals, vectors, weights), _emit


# Each of a tuple of totals gains its vector times the weights. Several at once share the reading of the weights.
add_products: Callable[[tuple[Any, ...], tuple[Any, ...], Any], None] = intrinsic(_add_products)
