"""Finds two numbers between which all elements of a tensor of integers lie.

They follow from its type and its arithmetic, and from the bounds of the arrays that it
reads. So indices can mostly be shown to be valid without being computed.
"""

import functools
import itertools
import math
import operator
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from .. import _native
from .._recording.symbols import from_object, get_hint, maximum, minimum
from .._recording.tape import get_tape
from .graph import DType, Kind, Node
from .layout import Memory

# The least and the greatest. They may be symbols.
Bounds: TypeAlias = tuple[int, int]

_MAX_DEPTH = 32
# Guards on larger numbers would be calls of Python's operators.
_MAX_BOUND = 1 << 61


def is_within(bounds: Bounds, least: int, greatest: int) -> bool:
    if any(type(x) is int and abs(x) > _MAX_BOUND for x in bounds):
        return False
    return bounds[1] <= greatest and bounds[0] >= least


def _get_limits(dtype: DType) -> Bounds:
    if dtype.kind == "b":
        return 0, 1
    return int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)


def _enclose(numbers: Sequence[int]) -> Bounds:
    return functools.reduce(minimum, numbers), functools.reduce(maximum, numbers)


def _unite(*operands: Bounds) -> Bounds:
    return _enclose([number for bounds in operands for number in bounds])


def _at_corners(function: Callable[[int, int], int], x: Bounds, y: Bounds) -> Bounds:
    return _enclose([function(*pair) for pair in itertools.product(x, y)])


def _divide(x: Bounds, y: Bounds) -> Bounds | None:
    return _at_corners(operator.floordiv, x, y) if y[0] > 0 else None


def _shift(function: Callable[[int, int], int], x: Bounds, y: Bounds) -> Bounds | None:
    if not 0 <= y[0] <= y[1] < 64:
        return None
    return _at_corners(function, x, (1 << y[0], 1 << y[1]))


def _mask(x: Bounds, y: Bounds) -> Bounds | None:
    if x[0] < 0:
        return (0, y[1]) if y[0] >= 0 else None
    return 0, minimum(x[1], y[1]) if y[0] >= 0 else x[1]


# For some formulas, the bounds that the result has unless it overflows.
_RULES: dict[str, Callable[..., Bounds | None]] = {
    "convert": _unite,
    "add": lambda x, y: (x[0] + y[0], x[1] + y[1]),
    "subtract": lambda x, y: (x[0] - y[1], x[1] - y[0]),
    "multiply": functools.partial(_at_corners, operator.mul),
    "floor_divide": _divide,
    "remainder": lambda x, y: (0, y[1] - 1) if y[0] > 0 else None,
    "left_shift": functools.partial(_shift, operator.mul),
    "right_shift": functools.partial(_shift, operator.floordiv),
    "bitwise_and": _mask,
    "minimum": lambda x, y: (minimum(x[0], y[0]), minimum(x[1], y[1])),
    "maximum": lambda x, y: (maximum(x[0], y[0]), maximum(x[1], y[1])),
    "where": lambda _, x, y: _unite(x, y),
}


def measure(memory: Memory) -> Bounds:
    """Records a pass over an array. It reads elements of 8 bytes as signed."""
    tape, dtype = get_tape(), memory.dtype
    pair = tape.read(
        _native.find_bounds, memory.array, dtype.itemsize, dtype.kind == "i"
    )
    low, high = (from_object(tape.compute(operator.getitem, pair, i)) for i in (0, 1))
    return low, high


def _is_integer(x: Node) -> bool:
    return x.dtype.kind in "biu" and x.dtype.isnative


def find_bounds(root: Node, max_measured: int) -> Bounds:
    """Measures only the arrays that have at most `max_measured` elements."""
    found: dict[Node, Bounds] = {}

    def derive(x: Node, depth: int) -> Bounds | None:
        def of(operands: Sequence[Node]) -> list[Bounds]:
            return [visit(y, depth + 1) for y in operands]

        if x.kind == Kind.CONSTANT:
            return int(x.data.min()), int(x.data.max())
        if x.kind == Kind.LOAD:
            is_small = math.prod(get_hint(x.shape)) <= max_measured
            return measure(x.data.memory) if is_small else None
        if x.kind == Kind.LOOKUP:
            return visit(x.operands[0], depth + 1)
        if x.kind == Kind.SCATTER or not all(map(_is_integer, x.operands)):
            return None
        if x.kind != Kind.MAP or x.traits[0] == "copy":
            return _unite(*of(x.operands)) if x.operands[0].dtype == x.dtype else None
        rule = _RULES.get(str(x.traits[0]))
        return rule(*of(x.operands)) if rule else None

    def visit(x: Node, depth: int) -> Bounds:
        if x not in found:
            found[x] = least, greatest = _get_limits(x.dtype)
            is_derived = x.dtype.kind != "b" and depth < _MAX_DEPTH
            if is_derived and (bounds := derive(x, depth)):
                if is_within(
                    bounds, max(least, -_MAX_BOUND), min(greatest, _MAX_BOUND)
                ):
                    found[x] = bounds
        return found[x]

    return visit(root, 0)
