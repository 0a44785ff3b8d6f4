"""Calls a pure function on real values, where the graph cannot or need not hold it.

That covers arithmetic on numbers, and the tables that a function makes for itself, such
as `np.hanning(n)`. If the values may be others in the next call, the tape repeats the call.
"""

import contextlib
import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from .._arrays.traced import Traced
from .._kernels import graph
from .._kernels.graph import Array
from .._kernels.scalars import is_movable
from .._recording.symbols import Boxed, Symbol, get_operand
from .._recording.trees import get_leaves, map_leaves
from .kinds import OPERATORS, get_module, is_constant, is_fixed
from .world import Origin, Source, World

# Symbols do these themselves.
_SYMBOLIC = {*OPERATORS, bool, sorted, math.prod, sum, min, max}
_NUMERIC = {int, float, sum}


def call_on_values(
    world: World, function: Any, args: Sequence[Any], kwargs: dict[str, Any]
) -> Any:
    leaves = list(get_leaves((args, kwargs)))
    if not any(isinstance(x, Symbol | Traced) for x in leaves):
        return function(*args, **kwargs)
    is_about_arrays = any(
        isinstance(x, Traced | np.ndarray) or (is_fixed(x) and function in OPERATORS)
        for x in leaves
    )
    # Python adds floats up with more care than `+` takes.
    is_float_sum = function is sum and any(isinstance(x, Boxed) for x in leaves)
    is_list_method = getattr(function, "__objclass__", None) in (list, tuple)
    if (function in _SYMBOLIC or is_list_method) and not (
        is_about_arrays or is_float_sum
    ):
        return function(*args, **kwargs)
    package = get_module(function).partition(".")[0]
    if is_about_arrays or package in ("numpy", "math") or function in _NUMERIC:
        # A function that writes to an argument fails here.
        with contextlib.suppress(_Unfit):
            return _call_on_tape(world, function, args, kwargs)
    return _call_pinned(function, args, kwargs)


class _Unfit(Exception):
    """The call cannot be put on the tape."""


def _as_read_only(array: Array) -> Array:
    view = array.view()
    view.flags.writeable = False
    return view


def _call_on_tape(
    world: World, function: Any, args: Sequence[Any], kwargs: dict[str, Any]
) -> Any:
    tape = world.tape
    given: list[tuple[Any, Array]] = []

    def convert(x: Any) -> Any:
        if isinstance(x, Traced) and x.is_scalar:
            return x.evaluate()
        if isinstance(x, Traced) or world.is_table(x):
            real = x.evaluate() if isinstance(x, Traced) else world.get_operand(x)
            slot = tape.compute(_as_read_only, real)
        elif isinstance(x, np.ndarray):
            slot = tape.hold(_as_read_only(x.copy("K")))
        else:
            return x
        given.append((x, slot.value))
        return slot

    operands = [get_operand(x, convert) for x in args]
    named = {name: get_operand(x, convert) for name, x in kwargs.items()}
    try:
        slot = tape.compute(function, *operands, **named)
    except Exception as error:
        raise _Unfit from error

    viewed: list[Any] = []
    for y in get_leaves(slot.value):
        if type(y) is np.ndarray and is_movable(y.dtype):
            viewed += (x for x, array in given if np.may_share_memory(y, array))
        elif y is None or not is_constant(y):
            raise _Unfit
    if any(not isinstance(x, Traced) and not world.is_table(x) for x in viewed):
        raise _Unfit
    symbols = [x.value for x in get_leaves((args, kwargs)) if isinstance(x, Symbol)]
    origin = Origin(tape.visit_site(), Source.FRESH, symbols=symbols)
    result = world.observe(slot, origin)
    for x in get_leaves([viewed, result] if viewed else []):
        if isinstance(x, Traced):
            x.freeze("NumPy has made a view that Kerf cannot follow")
    return result


def _call_pinned(function: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    copies: dict[int, tuple[Traced, Any, bytes]] = {}

    def convert(x: Any) -> Any:
        if isinstance(x, Traced):
            copy = x.reveal()
            return copies.setdefault(id(x), (x, copy, copy.tobytes()))[1]
        return x.pin() if isinstance(x, Symbol) else x

    result = function(*map_leaves(convert, args), **map_leaves(convert, kwargs))
    for x, copy, before in copies.values():
        if copy.tobytes() != before:
            x.write(graph.constant(copy))
        if result is copy:
            result = x
    return result
