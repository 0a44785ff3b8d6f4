"""Subscripts, and assignment to them."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.graph import Array, Node, Span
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
from .._recording.tape import Slot, get_tape
from .._recording.trees import holds, map_leaves
from .bits import get_field, view
from .indices import IndexCheck
from .lookups import Lookup
from .operands import (
    CAPTURED,
    assign,
    convert,
    fit_value,
    get_shape,
    lift,
    own_like,
    probe,
    require,
    sample,
)
from .traced import Lens, Traced, implements


def _is_integer(entry: Any) -> bool:
    return isinstance(entry, int | np.integer | Symbol) and not isinstance(entry, bool)


def _is_basic(entry: Any) -> bool:
    return _is_integer(entry) or entry is None or entry is ... or type(entry) is slice


def _as_symbol(integer: Slot) -> Any:
    return from_object(get_tape().compute(operator.index, integer))


def _resolve(entry: Any, operation: str = "an array that is used as an integer") -> Any:
    """Replaces a stand-in by its elements, or by a symbol if it has only one."""
    if not isinstance(entry, Traced):
        return entry
    if entry.shape or entry.dtype.kind not in "iu":
        return entry.reveal(operation)
    return _as_symbol(entry.evaluate(operation))


def get_indices(indices: Any) -> Any:
    """Returns indices that decide a shape, and so must be known."""
    operation = "a shape that depends on a traced array"
    return pin(map_leaves(lambda x: _resolve(x, operation), indices))


def as_array(indices: Any) -> Traced | Array:
    """Takes an array, or numbers in any nesting of sequences."""
    if holds(indices, Traced | Symbol):
        return lift(indices)
    array = np.asarray(indices)
    return array if array.size or array is indices else array.astype(np.intp)


def _get_entries(key: Any) -> tuple[Any, ...]:
    """Returns basic entries, real masks, and arrays of indices or their stand-ins."""

    def resolve(entry: Any) -> Any:
        if type(entry) is slice:
            return map_leaves(_resolve, entry)
        if _is_basic(entry):
            return entry
        array = as_array(entry)
        if not isinstance(array, Traced):
            # NumPy words its error by what it was given.
            return array if array.dtype.kind in "biu" else entry
        if array.dtype == BOOL:
            return np.asarray(array.reveal("indexing with a traced mask"))
        if array.is_scalar and array.dtype.kind in "iu":
            return _as_symbol(array.compute())
        if not array.shape and array.dtype == np.uint64:
            # NumPy refuses one that is too large, where it wraps a list of them.
            index = _as_symbol(array.compute())
            return lift(index if index < 1 << 63 else int(index), np.intp)
        return array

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


def _substitute(entries: Sequence[Any], arrays: Iterable[Any]) -> tuple[Any, ...]:
    """Puts other arrays in the places of the entries that are not basic."""
    rest = iter(arrays)
    return tuple(entry if _is_basic(entry) else next(rest) for entry in entries)


def _spell_out_masks(entries: Sequence[Any]) -> list[tuple[Any, Any]]:
    """Returns a basic entry for each axis, with the indices to take from it, if any."""
    pairs: list[tuple[Any, Any]] = []
    for entry in entries:
        if _is_basic(entry):
            pairs.append((entry, None))
        elif entry.dtype != BOOL:
            pairs.append((slice(None), entry))
        elif entry.ndim:
            pairs += ((slice(None), array) for array in entry.nonzero())
        else:
            pairs.append((None, np.flatnonzero(entry)))
    return pairs


def _select(x: Traced, entries: tuple[Any, ...]) -> tuple[Traced, Lookup]:
    """Returns the view that the basic entries give, and what the arrays do to that."""
    given = [entry for entry in entries if not _is_basic(entry)]

    def ask(*arrays: Array) -> None:
        probe(x.shape)[get_hint(_substitute(entries, arrays))]

    check = IndexCheck(ask, given)
    pairs = _spell_out_masks(entries)
    y = _slice(x, tuple(entry for entry, _ in pairs))
    arrays: dict[int, Traced | Array] = {}
    axis = 0
    for entry, array in pairs:
        if array is not None:
            arrays[axis] = array
        if entry is ...:
            axis += y.ndim - sum(e is None or type(e) is slice for e, _ in pairs)
        elif not _is_integer(entry):
            axis += 1
    # A mask has to match its axes.
    masks = (n for e in given if e.dtype == BOOL for n in e.shape or [1])
    masked = (i for i, array in arrays.items() if all(array is not e for e in given))
    require(*(y.shape[i] == n or not n for i, n in zip(masked, masks, strict=True)))

    # Integers count as arrays here, and arrays that are not adjacent come first.
    advanced = [i for i, (e, a) in enumerate(pairs) if a is not None or _is_integer(e)]
    first = min(arrays) if advanced[-1] - advanced[0] < len(advanced) else 0
    positions = {i: check.resolve(array, y.shape[i]) for i, array in arrays.items()}
    return y, Lookup(y.shape, positions, first)


def _copy_selected(x: Traced, entries: Sequence[Any], node: Node) -> Traced:
    """The order of the axes in memory follows those of `x` and of the indices."""
    shrunk: list[Any] = []
    for entry in entries:
        if _is_basic(entry):
            is_kept = entry is None or entry is ...
            shrunk.append(
                entry if is_kept else 0 if _is_integer(entry) else slice(None)
            )
        elif entry.dtype == BOOL and entry.ndim:
            shrunk += entry.nonzero()
        else:
            shrunk.append(entry if entry.ndim else np.array(entry.dtype == BOOL or 0))

    def on_miniatures(a: Array, *arrays: Array) -> Any:
        return a[_substitute(shrunk, arrays)]

    return own_like(node, on_miniatures, x, *(e for e in shrunk if not _is_basic(e)))


def _is_field(x: Traced, key: Any) -> bool:
    return x.dtype.names is not None and isinstance(key, str)


def _split_key(x: Traced, key: Any) -> tuple[Traced, Lookup | None, tuple[Any, ...]]:
    if _is_field(x, key):
        return get_field(x, key), None, (...,)
    if x.dtype.names and isinstance(key, list) and key and _is_field(x, key[0]):
        return view(x, sample(x)[key].dtype), None, (...,)
    entries = _get_entries(key)
    if all(map(_is_basic, entries)):
        return _slice(x, entries), None, entries
    return *_select(x, entries), entries


def select(x: Traced, key: Any) -> tuple[Traced, Lookup | None]:
    """Returns a view, and what the arrays among the subscripts take from it, if any."""
    return _split_key(x, key)[:2]


@implements(".__getitem__")
def get_item(x: Traced, key: Any) -> Traced:
    y, lookup, entries = _split_key(x, key)
    if lookup:
        y = _copy_selected(x, entries, lookup.get(y.read()))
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
    y, lookup = select(x, key)
    if lookup:
        y.write(lookup.put(y.read(), fit_value(value, lookup.shape, y.dtype)))
    else:
        assign(y, value)
