"""The functions that read or write at indices, as subscripts with arrays do."""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.graph import Shape, Span
from .._recording.errors import untraceable
from .._recording.symbols import get_hint, minimum, pin
from .arithmetic import apply_ufunc, clip, find_combining_formula
from .indexing import as_array, get_indices, select
from .indices import INTP, IndexCheck, Positions
from .lookups import Lookup
from .operands import (
    CAPTURED,
    convert,
    deliver,
    fit_value,
    get_axis,
    get_shape,
    lift,
    own,
    own_like,
    probe,
)
from .traced import HANDLERS, Traced, implements


def _bring_into_range(indices: Any, extent: int, mode: Any) -> Any:
    wraps = np.take([0, 1], 2, mode=mode) == 0
    if not isinstance(indices, Traced):
        positions, n = indices.astype(INTP), pin(extent)
        return np.asarray(positions % n if wraps else np.clip(positions, 0, n - 1))
    # A type that is too narrow for the extent would overflow.
    limits = np.iinfo(indices.dtype) if indices.dtype.kind in "iu" else None
    if not limits or limits.max >= 1 << 63 or extent > limits.max:
        indices = own(convert(indices, INTP))
    if wraps:
        return apply_ufunc(
            np.remainder, indices, extent, dtype=indices.dtype.name, casting="unsafe"
        )
    return clip(indices, 0, extent - 1)


def _look_up(
    shape: Shape, axis: int, indices: Any, mode: Any, ask: Callable[..., Any]
) -> Lookup:
    """`ask` makes the operation on a probe, given real indices and the mode."""
    array = as_array(indices)
    # Only the type of an array matters.
    if not isinstance(indices, Traced | np.ndarray) or getattr(
        indices, "is_scalar", False
    ):
        array = array.astype(INTP)
    # NumPy wraps an index by a loop of subtractions, so it must not see a large one.
    is_checked = mode in ("raise", 2, None)
    samples = [array if is_checked else lift(array)]
    check = IndexCheck(functools.partial(ask, mode=mode), samples)
    if not is_checked and shape[axis]:
        array = _bring_into_range(array, shape[axis], mode)
    return Lookup(shape, {axis: check.resolve(array, shape[axis])}, axis)


@implements("take .take")
def take(
    a: Any, indices: Any, axis: Any = None, out: Any = None, mode: Any = "raise"
) -> Traced:
    x = lift(a).reshape(-1) if axis is None or not lift(a).ndim else lift(a)
    axis = get_axis(axis or 0, x.ndim)
    ask = functools.partial(probe(x.shape).take, axis=axis)
    y = own(_look_up(x.shape, axis, indices, mode, ask).get(x.read()))
    if isinstance(out, Traced):
        if out.shape != y.shape:
            raise ValueError("output array does not match result of ndarray.take")
        np.zeros(1, x.dtype).take([0], out=np.zeros(1, out.dtype))
    return deliver(y if y.shape else y[()], out, "unsafe")


@implements("put .put")
def put(a: Any, ind: Any, v: Any, mode: Any = "raise") -> None:
    if not isinstance(a, Traced):
        raise untraceable(*CAPTURED)
    values = own(fit_value(v, get_shape(v), a.dtype)).reshape(-1)
    stand_in = probe((minimum(values.size, 1),))
    ask = functools.partial(np.put, probe((a.size,)), v=stand_in)
    if not values.size:
        IndexCheck(ask, [lift(as_array(ind))])
        return
    lookup = _look_up((a.size,), 0, ind, mode, ask)
    count = math.prod(lookup.shape)
    # The values are used again and again.
    cycles = graph.repeat(values.read(), 0, -(-count // values.size), is_tiled=True)
    updates = graph.reshape(graph.take(cycles, 0, Span(0, count)), lookup.shape)
    y = lookup.put(graph.reshape(a.read(), (a.size,)), updates)
    a.write(graph.reshape(y, a.shape))


@implements("delete")
def delete(arr: Any, obj: Any, axis: Any = None) -> Traced:
    x = lift(arr)
    extent = x.size if axis is None else x.shape[get_axis(axis, x.ndim)]
    return take(x, np.delete(np.arange(pin(extent)), get_indices(obj)), axis)


def _look_along(x: Traced, indices: Any, axis: Any) -> Lookup:
    ask = functools.partial(np.take_along_axis, probe(x.shape), axis=pin(axis))
    check = IndexCheck(ask, [indices])
    axis = get_axis(axis or 0, x.ndim)
    by_axis = {
        i: Positions((n, *[1] * (x.ndim - 1 - i)), None) for i, n in enumerate(x.shape)
    }
    by_axis[axis] = check.resolve(indices, x.shape[axis])
    return Lookup(x.shape, by_axis, 0)


@implements("take_along_axis")
def take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Traced:
    x = lift(arr).reshape(-1) if axis is None else lift(arr)
    y = _look_along(x, indices, axis).get(x.read())

    def on_miniatures(a: Any, i: Any) -> Any:
        return np.take_along_axis(a, i, axis)

    return own_like(y, on_miniatures, x, indices)


@implements("put_along_axis")
def put_along_axis(arr: Any, indices: Any, values: Any, axis: Any) -> None:
    if not isinstance(arr, Traced):
        raise untraceable(*CAPTURED)
    if axis is None and not arr.is_dense("C"):
        raise untraceable("numpy.put_along_axis on a flattened view with gaps")
    x = arr.reshape(-1) if axis is None else arr
    lookup = _look_along(x, indices, axis)
    x.write(lookup.put(x.read(), fit_value(values, lookup.shape, x.dtype)))


def apply_at(ufunc: Any, a: Any, indices: Any, b: Any) -> None:
    """Is `ufunc.at`, which applies each of several values for one position."""
    if not isinstance(a, Traced):
        raise untraceable(*CAPTURED)
    dtype = a.dtype.newbyteorder("=")
    formula = find_combining_formula(ufunc, dtype, b)
    view, lookup = select(a, indices)
    shape = lookup.shape if lookup else view.shape
    np.broadcast_to(probe(get_shape(b)), get_hint(shape))
    old, value = convert(view, dtype), fit_value(own(convert(b, dtype)), shape, dtype)
    if lookup:
        new = lookup.put(old, value, formula)
    else:
        new = graph.compute(formula, dtype, shape, [old, value])
    view.write(convert(own(new), a.dtype))


for _name in """add subtract multiply divide minimum maximum bitwise_and bitwise_or
bitwise_xor logical_and logical_or logical_xor""".split():
    HANDLERS[vars(np)[_name].at] = functools.partial(apply_at, vars(np)[_name])
