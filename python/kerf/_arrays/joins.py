"""The functions that put several arrays, or several copies of one, side by side."""

import operator
from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.graph import Span
from .._recording.symbols import Symbol, as_index, pin
from .indexing import get_indices
from .operands import (
    as_shape,
    convert,
    deliver,
    get_axis,
    get_shape,
    lift,
    own,
    own_like,
    probe,
    require,
    sample,
)
from .takes import take
from .traced import Traced, implements
from .views import change_unit_axes, ravel


@implements("concatenate")
def concatenate(
    arrays: Any,
    axis: Any = 0,
    out: Any = None,
    *,
    dtype: Any = None,
    casting: Any = "same_kind",
) -> Traced:
    parts = list(map(lift, arrays))
    if axis is None:
        parts, axis = list(map(ravel, parts)), 0
    if out is not None and dtype is None:
        dtype = out.dtype
    np.concatenate([probe(x.shape) for x in parts], axis)
    axis = get_axis(axis, parts[0].ndim)
    for x in parts:
        require(*(n == parts[0].shape[i] for i, n in enumerate(x.shape) if i != axis))

    def join(*xs: Any) -> Any:
        return np.concatenate(xs, axis, dtype=dtype, casting=casting)

    found = join(*map(sample, parts)).dtype
    y = graph.concat([convert(x, found) for x in parts], axis)
    return deliver(own_like(y, join, *parts), out)


@implements("stack")
def stack(arrays: Any, axis: int = 0, out: Any = None, **options: Any) -> Traced:
    parts = list(map(lift, arrays))
    if any(x.shape != parts[0].shape for x in parts):
        raise ValueError("all input arrays must have the same shape")
    widened = [change_unit_axes(np.expand_dims, x, operator.index(axis)) for x in parts]
    return concatenate(widened, axis, out, **options)


@implements("roll")
def roll(a: Traced, shift: Any, axis: Any = None) -> Traced:
    if axis is None:
        rolled: Traced = roll(ravel(a), shift, 0).reshape(a.shape)
        return rolled
    if max(len(get_shape(shift)), np.ndim(axis)) > 1:
        raise ValueError("'shift' and 'axis' should be scalars or 1D sequences")
    shifts = list(shift) if get_shape(shift) else [shift]
    totals = [0] * a.ndim
    for i, along in np.broadcast(range(len(shifts)), pin(axis)):
        totals[get_axis(along, a.ndim)] += as_index(shifts[i])
    x = a.read()
    for along, (total, n) in enumerate(zip(totals, a.shape, strict=True)):
        if n and (cut := -total % n):
            halves = Span(cut, n - cut), Span(0, cut)
            x = graph.concat([graph.take(x, along, half) for half in halves], along)
    return own_like(x, np.empty_like, a)


@implements("repeat .repeat")
def repeat(a: Any, repeats: Any, axis: Any = None) -> Traced:
    x = ravel(lift(a)) if axis is None or not lift(a).ndim else lift(a)
    axis = get_axis(axis or 0, x.ndim)
    if not isinstance(repeats, Symbol):
        repeats = get_indices(repeats)
        if np.size(repeats) != 1:
            return take(x, np.repeat(np.arange(pin(x.shape[axis])), repeats), axis)
        repeats = probe((1,)).repeat(repeats).size
    return own(graph.repeat(x.read(), axis, *as_shape(repeats)))


@implements("tile")
def tile(a: Any, reps: Any) -> Traced:
    x, counts = lift(a), as_shape(reps)
    node = graph.reshape(x.read(), (1,) * (len(counts) - x.ndim) + x.shape)
    for axis, count in enumerate(counts, len(node.shape) - len(counts)):
        node = graph.repeat(node, axis, count, is_tiled=True)

    def get_order() -> str:
        return "F" if all(n == 1 for n in counts) and x.is_column_major() else "C"

    return own(node, get_order, x)
