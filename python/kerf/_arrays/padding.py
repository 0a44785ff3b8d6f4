"""NumPy's `pad`, in the modes that only move elements."""

from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.graph import Node, Span
from .._recording.errors import untraceable
from .._recording.symbols import Symbol, get_hint, pin
from .._recording.trees import get_leaves, holds, map_leaves
from .operands import as_integers, fit_value, lift, own
from .takes import take
from .traced import Traced, implements

# The keywords that each mode takes.
_MODES: dict[str, set[str]] = {
    "constant": {"constant_values"},
    "empty": set(),
    "edge": set(),
    "wrap": set(),
    "reflect": {"reflect_type"},
    "symmetric": {"reflect_type"},
}


def _get_widths(widths: Any, rank: int) -> list[list[int]]:
    if isinstance(widths, dict):
        given, widths = widths, [(0, 0)] * rank
        for axis, pair in given.items():
            widths[axis] = pair if isinstance(pair, tuple | list) else (pair, pair)
    widths = map_leaves(
        lambda x: x.get_numbers() if isinstance(x, Traced) else x, widths
    )
    hints = np.asarray(get_hint(widths))
    if hints.dtype.kind != "i":
        raise TypeError("`pad_width` must be of integral type.")
    numbers = [n for x in get_leaves(widths) for n in as_integers(_flatten(x))]
    if any(n < 0 for n in numbers):
        raise ValueError("index can't contain negative values")
    positions = _get_pairs(np.arange(hints.size).reshape(hints.shape), rank)
    return [[numbers[i] for i in pair] for pair in positions]


def _flatten(x: Any) -> Any:
    return x.ravel() if isinstance(x, np.ndarray) else x


def _get_pairs(values: Any, rank: int) -> Any:
    """Returns a value for each end of each axis."""
    if values.ndim < 3 and values.size == 2 and values.shape != (2, 1):
        values = values.reshape(2)
    return np.broadcast_to(values, (rank, 2))


def _pad_with_value(x: Node, widths: list[list[int]], value: Any) -> Node:
    shape = tuple(n + sum(pair) for n, pair in zip(x.shape, widths, strict=True))
    inside = [Span(low, n) for n, (low, _) in zip(x.shape, widths, strict=True)]
    return graph.insert(fit_value(value, shape, x.dtype), inside, x)


def _pad_with_values(x: Node, widths: list[list[int]], values: Any) -> Node:
    if values.size == 1:
        return _pad_with_value(x, widths, values.reshape(())[()])
    pairs = _get_pairs(values, len(widths))
    for axis, end in np.ndindex(len(widths), 2):
        border = [[0, 0] for _ in widths]
        border[axis][end] = widths[axis][end]
        x = _pad_with_value(x, border, pairs[axis, end])
    return x


def _pad_widely(x: Node, axis: int, widths: list[int], mode: Any) -> Node:
    """Asks NumPy, whose versions differ on a border that is wider than its axis."""
    n = pin(x.shape[axis])
    indices = np.pad(np.arange(n), pin(widths), mode)
    period = {"wrap": n, "symmetric": 2 * n, "reflect": 2 * n - 2}[mode]
    if not np.array_equal(indices[period:], indices[:-period]):
        period = len(indices)
    cycle = take(own(x), indices[:period], axis).read()
    cycles = graph.repeat(cycle, axis, -(-len(indices) // period), is_tiled=True)
    return graph.take(cycles, axis, Span(0, len(indices)))


def _pad_with_copies(x: Node, axis: int, widths: list[int], mode: Any) -> Node:
    n, (low, high) = x.shape[axis], widths
    if n and (mode == "edge" or n == 1):
        first, last = (graph.take(x, axis, Span(i, 1)) for i in (0, n - 1))
        parts = [graph.repeat(first, axis, low), x, graph.repeat(last, axis, high)]
        return graph.concat(parts, axis)
    skipped = int(mode == "reflect")
    if any(width > n - skipped for width in widths):
        return _pad_widely(x, axis, widths, mode)
    if mode == "wrap":
        before, after = Span(n - low, low), Span(0, high)
    else:
        before = Span(skipped, low).reverse()
        after = Span(n - skipped - high, high).reverse()
    return graph.concat(
        [graph.take(x, axis, r) for r in (before, Span(0, n), after)], axis
    )


@implements("pad")
def pad(
    array: Traced, pad_width: Any, mode: Any = "constant", **options: Any
) -> Traced:
    if mode not in _MODES or options.get("reflect_type", "even") != "even":
        raise untraceable(f"numpy.pad in mode {mode!r}", "it computes new elements")
    if unknown := set(options) - _MODES[mode]:
        raise ValueError(f"unsupported keyword arguments for mode '{mode}': {unknown}")
    array = lift(array)
    x, widths = array.read(), _get_widths(pad_width, array.ndim)
    if mode in ("constant", "empty"):
        values = options.get("constant_values", 0)
        is_plain = not holds(values, Traced | Symbol)
        x = _pad_with_values(x, widths, np.array(values) if is_plain else lift(values))
    else:
        for axis, pair in enumerate(widths):
            x = _pad_with_copies(x, axis, pair, mode) if any(pair) else x
    return own(x, lambda: "F" if array.is_column_major() else "C", array)
