"""How the engine's functions are compiled, and two processor instructions for masks of deeds."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic, register_jitable

from ..cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

# Nothing here allocates, so reference counting is off.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False}


def rule(function: Function) -> Function:
    """A function that only compiled code calls. It is cached as part of its entry point."""
    return cast(Function, register_jitable(no_cfunc_wrapper=True, forceinline=False, **_OPTIONS)(function))


def small_rule(function: Function) -> Function:
    """A short rule on a hot path, always compiled into its caller."""
    return cast(Function, register_jitable(no_cfunc_wrapper=True, forceinline=True, **_OPTIONS)(function))


def vector_rule(function: Function) -> Function:
    """Sums over arrays, which may be taken in any order."""
    return cast(
        Function, register_jitable(no_cfunc_wrapper=True, fastmath={"contract", "reassoc"}, **_OPTIONS)(function)
    )


def passing_rule(function: Function) -> Function:
    """A rule that passes the work on to large ones.

    numba compiles all that a function calls once more for each level of calls, so this kind is spliced into its
    caller before compiling, and adds no level.
    """
    return cast(Function, numba.njit(inline="always", **_OPTIONS)(function))


def entry_point(*arguments: Any) -> Callable[[Function], Function]:
    """A function that Python calls, compiled at import for these argument types."""

    def compile_now(function: Function) -> Function:
        # The cache folder is a setting of the whole process, which may be someone else's.
        theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
        try:
            dispatcher = numba.njit(cache=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
        finally:
            numba.config.CACHE_DIR = theirs
        dispatcher.compile(arguments)
        dispatcher.disable_compile()
        return cast(Function, dispatcher)

    return compile_now


def _count(context: Any, deeds: Any) -> Any:
    return numba.int64(numba.int64), lambda _, builder, __, args: builder.ctpop(args[0])


def _first(context: Any, deeds: Any) -> Any:
    return numba.int64(numba.int64), lambda ctx, builder, _, args: builder.cttz(
        args[0], ctx.get_constant(numba.boolean, True)
    )


count: Callable[[int], int] = intrinsic(_count)  # How many deeds a mask holds.
first: Callable[[int], int] = intrinsic(_first)  # The lowest square in a mask that is not empty.
