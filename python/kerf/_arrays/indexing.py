"""Subscripts, and assignment to them."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.graph import Array, Node, Shape, Span
from .._kernels.scalars import BOOL
from .._recording.errors import untraceable
from .._recording.symbols import (
    Symbol,
    as_index,
    from_object,
    get_hint,
    maximum,
    minimum,
    pin,
)
from .._recording.tape import get_tape
from .._recording.trees import map_leaves
from .bits import get_field, view
from .operands import (
    CAPTURED,
    assign,
    convert,
    deliver,
    fit_value,
    get_axis,
    get_shape,
    lift,
    own,
    own_like,
    probe,
    require,
    sample,
)
from .traced import Lens, Traced, implements

# An array of indices is taken as one slice for each run of even steps.
MAX_RUNS = 256
MAX_PERIOD = 64


def _is_integer(entry: Any) -> bool:
    return isinstance(entry, int | np.integer | Symbol) and not isinstance(entry, bool)


def _is_basic(entry: Any) -> bool:
    return _is_integer(entry) or entry is None or entry is ... or type(entry) is slice


def _resolve(entry: Any, operation: str = "an array that is used as an integer") -> Any:
    """Replaces a stand-in by its elements, or by a symbol if it has only one."""
    if not isinstance(entry, Traced):
        return entry
    if entry.shape or entry.dtype.kind not in "iu":
        return entry.reveal(operation)
    return from_object(get_tape().compute(operator.index, entry.evaluate(operation)))


def get_indices(indices: Any) -> Any:
    operation = "indexing with a traced array"
    return pin(map_leaves(lambda x: _resolve(x, operation), indices))


def _get_entries(key: Any) -> tuple[Any, ...]:
    def resolve(entry: Any) -> Any:
        if type(entry) is slice:
            return map_leaves(_resolve, entry)
        if isinstance(entry, Symbol) or (isinstance(entry, Traced) and not entry.shape):
            return _resolve(entry, "indexing with a traced array")
        return get_indices(entry)

    return tuple(map(resolve, key if isinstance(key, tuple) else (key,)))


def _expand(entries: Sequence[Any], rank: int) -> list[Any]:
    """Spells the ellipsis out, whether it is written or implied."""
    used = sum(entry is not None and entry is not ... for entry in entries)
    at = next((i for i, entry in enumerate(entries) if entry is ...), len(entries))
    return [*entries[:at], *[slice(None)] * (rank - used), *entries[at + 1 :]]


def _limit(choose: Any, value: int, limit: int, source: Any) -> int:
    """While the limit has always or never been needed, a guard keeps the result simple."""
    tape = get_tape()
    is_within = choose(*get_hint((value, limit))) == get_hint(value)
    if tape.history.varies((tape.get_site(), source), is_within):
        chosen: int = choose(value, limit)
        return chosen
    require((value <= limit if choose is minimum else value >= limit) == is_within)
    return value if is_within else limit


def _clamp(bound: int, n: int, low: int, source: Any) -> int:
    """Brings a bound of a slice into the `n + 1` places from `low` on."""
    if bound < 0:
        return _limit(maximum, bound + n, low, source)
    return _limit(minimum, bound, n + low, source)


def _get_span(entry: Any, n: int, axis: int) -> Span:
    if type(entry) is not slice:
        index = as_index(entry)
        index = index + n if index < 0 else index
        require(0 <= index < n)
        return Span(index, 1)
    start, stop, step = (
        None if x is None else as_index(x)
        for x in (entry.start, entry.stop, entry.step)
    )
    if not any(isinstance(x, Symbol) for x in (start, stop, step, n)):
        return Span.of(range(n)[start:stop:step])
    step = 1 if step is None else max(-(1 << 60), min(step, 1 << 60))
    sign, low = (1, 0) if step > 0 else (-1, -1)
    require(step != 0)
    first, last = (low, n + low)[::sign]
    first = first if start is None else _clamp(start, n, low, (axis, "start"))
    last = last if stop is None else _clamp(stop, n, low, (axis, "stop"))
    distance = _limit(maximum, sign * (last - first), 0, (axis, "extent"))
    return Span(first, (distance + sign * step - 1) // (sign * step), step)


def _slice(x: Traced, entries: tuple[Any, ...]) -> Traced:
    """Returns a view, even of one element."""
    probe(x.shape)[get_hint(entries)]
    spans: list[Span] = []
    # For each axis of the view, that of `x`, or None if it is new.
    axes: list[int | None] = []
    for entry in _expand(entries, x.ndim):
        if entry is None or type(entry) is slice:
            axes.append(None if entry is None else len(spans))
        if entry is not None:
            spans.append(_get_span(entry, x.shape[len(spans)], len(spans)))
    shape = tuple(1 if i is None else spans[i].extent for i in axes)
    counts = tuple(span.extent for span in spans)
    lens = Lens(
        lambda node: graph.reshape(graph.window(node, spans), shape),
        lambda node, value: graph.insert(node, spans, graph.reshape(value, counts)),
        find_offset=lambda: sum(
            span.start * stride for span, stride in zip(spans, x.strides, strict=True)
        ),
    )
    return x.derive(
        lens,
        lambda: tuple(0 if i is None else x.strides[i] * spans[i].step for i in axes),
    )


def _find_runs(indices: Array) -> list[Span]:
    runs: list[range] = []
    for index in indices.tolist():
        last = runs[-1] if runs else range(0)
        step = index - last[-1] if last else 0
        if step and (len(last) == 1 or step == last.step):
            runs[-1] = range(last.start, index + step, step)
        else:
            runs.append(range(index, index + 1))
    if len(runs) > MAX_RUNS:
        reason = f"they are more than {MAX_RUNS} runs of even steps"
        raise untraceable("indexing with these indices", reason)
    return list(map(Span.of, runs or [range(0)]))


def _find_period(indices: Array, extent: int) -> tuple[int, int, int] | None:
    """Finds a pattern of indices that repeats in each of many blocks of an axis.

    Returns the length of the pattern, that of a block, and the number of blocks.
    """
    for length in range(2, min(len(indices) // 4, MAX_PERIOD) + 1):
        steps = indices[length:] - indices[:-length]
        step, first = int(steps[0]), int(indices[:length].min())
        if step > np.ptp(indices[:length]) and np.all(steps == step):
            return length, step, min(len(indices) // length, (extent - first) // step)
    return None


def _take(x: Node, axis: int, indices: Array) -> Node:
    """The indices are flat, and not negative."""
    before, after = x.shape[:axis], x.shape[axis + 1 :]
    is_even = len(set(np.diff(indices))) == 1 and indices[0] != indices[1]
    if is_even or not (period := _find_period(indices, pin(x.shape[axis]))):
        return graph.concat([graph.take(x, axis, r) for r in _find_runs(indices)], axis)
    (length, step, count), first = period, int(indices[: period[0]].min())
    blocks = graph.take(x, axis, Span(first, count * step))
    blocks = graph.reshape(blocks, (*before, count, step, *after))
    picked = _take(blocks, axis + 1, indices[:length] - first)
    picked = graph.reshape(picked, (*before, count * length, *after))
    return graph.concat([picked, _take(x, axis, indices[count * length :])], axis)


def _pick(shape: Shape, axis: int, indices: Array, is_first: bool = False) -> Lens:
    """Takes `indices` of an axis. Their axes replace it, or come first."""
    flat = indices.ravel().astype(np.intp) % max(pin(shape[axis]), 1)
    order = list(range(len(shape)))
    if is_first:
        order.insert(0, order.pop(axis))
        shape, axis = tuple(shape[i] for i in order), 0
    before, after = shape[:axis], shape[axis + 1 :]

    def get(x: Node) -> Node:
        y = _take(graph.transpose(x, order), axis, flat)
        return graph.reshape(y, (*before, *indices.shape, *after))

    def put(x: Node, value: Node) -> Node:
        x, done = graph.transpose(x, order), 0
        value = graph.reshape(value, (*before, indices.size, *after))
        for run in _find_runs(flat):
            part = graph.take(value, axis, Span(done, run.extent))
            spans = [run if i == axis else Span(0, n) for i, n in enumerate(shape)]
            x, done = graph.insert(x, spans, part), done + run.extent
        return graph.transpose(x, graph.invert(order))

    return Lens(get, put)


def _select(x: Traced, entries: tuple[Any, ...]) -> Traced:
    """Returns a view, although NumPy copies, if one subscript is an array."""
    probe(x.shape)[get_hint(entries)]
    arrays = [i for i, entry in enumerate(entries) if not _is_basic(entry)]
    indices = np.asarray(entries[arrays[0]])
    if len(arrays) > 1 or (indices.dtype == bool and indices.ndim != 1):
        reason = "only one axis can take a list of indices or a mask"
        raise untraceable("this advanced indexing", reason)
    if indices.dtype == bool:
        indices = np.flatnonzero(indices)

    # Integers count as arrays here, and scattered arrays put their axes first.
    integers = [i for i, e in enumerate(entries) if _is_integer(e)]
    advanced = sorted(arrays + integers)
    is_scattered = advanced[-1] - advanced[0] >= len(advanced)
    whole = slice(None)
    basic = (*entries[: arrays[0]], whole, *entries[arrays[0] + 1 :])
    kept = [e for e in _expand(basic, x.ndim) if not _is_integer(e)]
    axis = next(i for i, entry in enumerate(kept) if entry is whole)
    y = _slice(x, basic)
    return y.derive(_pick(y.shape, axis, indices, is_scattered), lambda: y.strides)


def _shrink(entry: Any) -> Any:
    """Returns an entry that does the same to the order of a miniature's axes."""
    if entry is None or entry is ...:
        return entry
    if _is_basic(entry):
        return 0 if _is_integer(entry) else slice(None)
    return np.zeros(np.minimum(np.shape(entry), 2), int)


def _is_field(x: Traced, key: Any) -> bool:
    return x.dtype.names is not None and isinstance(key, str)


def _get_view(x: Traced, key: Any) -> tuple[Traced, tuple[Any, ...]]:
    if _is_field(x, key):
        return get_field(x, key), (...,)
    if x.dtype.names and isinstance(key, list) and key and _is_field(x, key[0]):
        return view(x, sample(x)[key].dtype), (...,)
    entries = _get_entries(key)
    return (_slice if all(map(_is_basic, entries)) else _select)(x, entries), entries


@implements(".__getitem__")
def get_item(x: Traced, key: Any) -> Traced:
    y, entries = _get_view(x, key)
    if not all(map(_is_basic, entries)):
        return own_like(y.read(), lambda a: a[tuple(map(_shrink, entries))], x)
    if y.shape or any(entry is ... for entry in entries) or y.dtype.names:
        return y
    if y.dtype.kind in "SU":
        raise untraceable("a single string", "its type depends on its text")
    return Traced(convert(y, y.dtype.newbyteorder("=")), is_scalar=True)


def write_where(x: Any, mask: Any, value: Any) -> None:
    if not isinstance(x, Traced):
        raise untraceable(*CAPTURED)
    operands = [fit_value(mask, x.shape, BOOL), fit_value(value, x.shape, x.dtype)]
    x.write(graph.compute("where", x.dtype, x.shape, [*operands, x.read()]))


@implements(".__setitem__")
def set_item(x: Traced, key: Any, value: Any) -> None:
    if x.is_scalar:
        raise TypeError("a NumPy scalar does not support item assignment")
    is_mask = isinstance(key, Traced | np.ndarray) and key.dtype == BOOL
    # A mask of the leading axes sets all that follow them alike.
    if is_mask and key.ndim <= x.ndim and key.shape == x.shape[: key.ndim]:
        if len(get_shape(value)) <= x.ndim - key.ndim:
            write_where(x, key[(..., *[None] * (x.ndim - key.ndim))], value)
            return
    assign(_get_view(x, key)[0], value)


@implements("take .take")
def take(
    a: Any, indices: Any, axis: Any = None, out: Any = None, mode: Any = "raise"
) -> Traced:
    indices = get_indices(indices)
    x = lift(a).reshape(-1) if axis is None else lift(a)
    axis = get_axis(axis or 0, x.ndim)
    taken = np.asarray(np.take(np.arange(pin(x.shape[axis])), indices, mode=mode))
    y = own(_pick(x.shape, axis, taken).get(x.read()))
    return deliver(y if y.shape else y[()], out)


@implements("delete")
def delete(arr: Any, obj: Any, axis: Any = None) -> Traced:
    x = lift(arr)
    extent = x.size if axis is None else x.shape[get_axis(axis, x.ndim)]
    return take(x, np.delete(np.arange(pin(extent)), get_indices(obj)), axis)
