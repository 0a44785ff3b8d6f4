"""Runs a NumPy expression on stand-ins for arrays, which report to a backend."""

from __future__ import annotations

import abc
import ast
import math
from collections.abc import Callable, Sequence
from typing import Any

import lookups
import numpy as np
from kerf_ir import Array
from lookups import Lookup
from movement_ir import Widths, sliding_frames, updated


def along(axis: int, subscript: Any) -> tuple[Any, ...]:
    return (np.s_[:],) * axis + (subscript,)


class Backend(abc.ABC):
    """Gives the value of each op. Axes are not negative, and operands' types agree."""

    @abc.abstractmethod
    def constant(self, array: Array) -> Any: ...

    @abc.abstractmethod
    def slice(self, x: Traced, subscripts: Any) -> Any: ...

    @abc.abstractmethod
    def concat(self, parts: Sequence[Traced], axis: int) -> Any: ...

    @abc.abstractmethod
    def reshape(self, x: Traced, shape: Sequence[int]) -> Any: ...

    @abc.abstractmethod
    def transpose(self, x: Traced, axes: Sequence[int]) -> Any: ...

    @abc.abstractmethod
    def pad(self, x: Traced, widths: Widths, value: Array) -> Any: ...

    @abc.abstractmethod
    def repeat(self, x: Traced, count: int, axis: int) -> Any: ...

    @abc.abstractmethod
    def frames(self, x: Traced, size: int, step: int, axis: int) -> Any: ...

    @abc.abstractmethod
    def update(self, x: Traced, subscripts: Any, value: Traced) -> Any: ...

    @abc.abstractmethod
    def gather(self, x: Traced, lookup: Lookup) -> Any: ...

    @abc.abstractmethod
    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> Any:
        """`value` has the shape that the gather would have."""

    @abc.abstractmethod
    def convert(self, x: Traced, dtype: np.dtype[Any]) -> Any: ...

    @abc.abstractmethod
    def apply(self, name: str, operands: Sequence[Traced]) -> Any:
        """Applies one of NumPy's ufuncs, with broadcasting."""

    def clip(self, x: Traced, low: Traced, high: Traced) -> Any:
        return x.apply("maximum", low).apply("minimum", high).value

    def take_along_axis(self, x: Traced, indices: Traced, axis: int) -> Any:
        grid: list[Any] = list(np.indices(x.shape, sparse=True))
        grid[axis] = indices
        return x[tuple(grid)].value

    def roll(self, x: Traced, shifts: Sequence[int], axes: Sequence[int]) -> Any:
        for shift, axis in zip(shifts, axes, strict=True):
            parts = [x[along(axis, np.s_[-shift:])], x[along(axis, np.s_[:-shift])]]
            x = _concatenate(parts, axis)
        return x.value

    def extend(self, x: Traced, widths: Widths, mode: str) -> Any:
        """Pads with the tensor's own elements."""
        for axis, (low, high) in enumerate(widths):
            if low or high:
                before = [_border(x, axis, mode, low, is_low=True)] if low else []
                after = [_border(x, axis, mode, high, is_low=False)] if high else []
                x = _concatenate([*before, x, *after], axis)
        return x.value


def gather_by_takes(
    x: Traced, lookup: Lookup, take: Callable[[Traced, Traced, int], Any]
) -> Any:
    """Gathers with an op that takes the positions of one axis, as `np.take` does."""
    indices = [x.lift(table.positions) for table in lookup.tables]
    axis, shape = lookup.axis, lookup.shape
    if [i for table in lookup.tables for i in table.axes] != list(range(len(shape))):
        indices = [flatten_indices(x, lookup)]
        x = x.reshape(lookup.replace(x.shape, [-1]))
    for index in indices:
        x = x.derive(take(x, index, axis), np.take(x.array, index.array, axis))
        axis += len(index.shape)
    return x.value


def spread_indices(x: Traced, lookup: Lookup, dtype: Any) -> list[Traced]:
    """Returns the positions on each axis, to be broadcast against the others."""
    return [x.operand(lookup.spread(table), np.dtype(dtype)) for table in lookup.tables]


def wrap_indices(indices: Traced, extent: int) -> Traced:
    """Does nothing unless some are negative, as a programmer would know."""
    if not (indices.array < 0).any():
        return indices
    wrapped: Traced = (indices.astype(np.int64) + extent) % extent
    return wrapped


def flatten_indices(x: Traced, lookup: Lookup) -> Traced:
    """Returns the positions on the one axis that the indexed ones would merge into."""
    extents, terms = x.shape[lookup.axis : lookup.end], []
    for i, index in enumerate(spread_indices(x, lookup, np.int64)):
        index = wrap_indices(index, extents[i])
        terms.append(index * math.prod(extents[i + 1 :]) if extents[i + 1 :] else index)
    flat: Traced = sum(terms[1:], terms[0])
    return flat


def _border(x: Traced, axis: int, mode: str, width: int, is_low: bool) -> Traced:
    if mode == "edge":
        return _repeat(x[along(axis, np.s_[:1] if is_low else np.s_[-1:])], width, axis)
    low, high = {
        "reflect": (np.s_[width:0:-1], np.s_[-2 : -2 - width : -1]),
        "symmetric": (np.s_[width - 1 :: -1], np.s_[: -1 - width : -1]),
        "wrap": (np.s_[-width:], np.s_[:width]),
    }[mode]
    return x[along(axis, low if is_low else high)]


class Traced(np.lib.mixins.NDArrayOperatorsMixin):
    """A backend's value, and the array that NumPy has in its place."""

    def __init__(self, backend: Backend, value: Any, array: Any) -> None:
        self.backend, self.value = backend, value
        self.array: Array = np.asarray(array)
        self.shape, self.dtype = self.array.shape, self.array.dtype

    def derive(self, value: Any, array: Any) -> Traced:
        return Traced(self.backend, value, array)

    def axis(self, axis: int) -> int:
        return range(len(self.shape))[axis]

    def operand(self, other: Any, dtype: np.dtype[Any]) -> Traced:
        if isinstance(other, Traced):
            return other.astype(dtype)
        array = np.asarray(other, dtype)
        return self.derive(self.backend.constant(array), array)

    def lift(self, other: Any) -> Traced:
        return self.operand(other, other.dtype)

    def __getitem__(self, subscripts: Any) -> Traced:
        array = self.array[_concrete(subscripts)]
        if not lookups.has_arrays(subscripts):
            return self.derive(self.backend.slice(self, subscripts), array)
        basic, order, lookup = lookups.split(self.shape, subscripts)
        view = _permute(_view(self, basic), order)
        return self.derive(self.backend.gather(view, lookup), array)

    def take(self, indices: Any, axis: int | None = None) -> Traced:
        x = self.ravel() if axis is None else self
        return x[along(x.axis(axis or 0), indices)]

    def ravel(self) -> Traced:
        return self.reshape(-1)

    def reshape(self, *shape: Any) -> Traced:
        array = self.array.reshape(*shape)
        return self.derive(self.backend.reshape(self, array.shape), array)

    def transpose(self, *given: Any) -> Traced:
        axes = np.ravel(given).tolist()
        order = [self.axis(axis) for axis in axes or range(len(self.shape))[::-1]]
        value = self.backend.transpose(self, order)
        return self.derive(value, self.array.transpose(order))

    @property
    def T(self) -> Traced:
        return self.transpose()

    def astype(self, dtype: Any) -> Traced:
        if self.dtype == dtype:
            return self
        value = self.backend.convert(self, np.dtype(dtype))
        return self.derive(value, self.array.astype(dtype))

    def apply(self, name: str, *others: Any) -> Traced:
        return self.__array_ufunc__(getattr(np, name), "__call__", self, *others)

    def __array_ufunc__(
        self, ufunc: Any, method: Any, *inputs: Any, **_: Any
    ) -> Traced:
        array = ufunc(*(x.array if isinstance(x, Traced) else x for x in inputs))
        operands = [self.operand(x, array.dtype) for x in inputs]
        name = ufunc.__name__.removeprefix("true_")
        if name == "remainder":
            rest: Traced = operands[0] - operands[0] // operands[1] * operands[1]
            return rest
        return self.derive(self.backend.apply(name, operands), array)

    def __array_function__(
        self, function: Any, types: Any, args: Any, kwargs: Any
    ) -> Any:
        if function not in _FUNCTIONS:
            return NotImplemented
        return _FUNCTIONS[function](*args, **kwargs)


def _concrete(subscripts: Any) -> tuple[Any, ...]:
    entries = np.index_exp[subscripts]
    return tuple(x.array if isinstance(x, Traced) else x for x in entries)


def _view(x: Traced, subscripts: Any) -> Traced:
    return x if all(e in (..., lookups.WHOLE) for e in subscripts) else x[subscripts]


def _permute(x: Traced, order: Sequence[int]) -> Traced:
    return x if list(order) == sorted(order) else x.transpose(*order)


def _broadcast_to(x: Traced, shape: Sequence[int]) -> Traced:
    if len(x.shape) != len(shape):
        x = x.reshape((1,) * (len(shape) - len(x.shape)) + x.shape)
    for axis, extent in enumerate(shape):
        x = x if x.shape[axis] == extent else _repeat(x, extent, axis)
    return x


def _scatter(x: Traced, subscripts: Any, value: Any) -> Traced:
    basic, order, lookup = lookups.split(x.shape, subscripts)
    view = _view(x, basic)
    part = _permute(view, order)
    shape = lookup.replace(part.shape, lookup.shape)
    value = value if isinstance(value, Traced) else np.atleast_1d(value)
    value = _broadcast_to(x.operand(value, x.dtype), shape)
    key = _concrete(lookup.subscripts(map(lookup.spread, lookup.tables)))
    array = updated(part.array, key, value.array)
    part = x.derive(x.backend.scatter(part, lookup, value), array)
    part = _permute(part, np.argsort(order).tolist())
    whole: Traced = part if view is x else update(x, basic, part)
    return whole


def _take_along_axis(x: Traced, indices: Any, axis: int = -1) -> Traced:
    indices = x.lift(indices)
    array = np.take_along_axis(x.array, indices.array, axis)
    # The frameworks' own ops do not broadcast.
    owner: Any = type(x.backend) if array.shape == indices.shape else Backend
    return x.derive(owner.take_along_axis(x.backend, x, indices, x.axis(axis)), array)


def _open_mesh(*indices: Any) -> tuple[Any, ...]:
    shapes = 1 - 2 * np.eye(len(indices), dtype=int)
    arrays: Any = (x if isinstance(x, Traced) else np.asarray(x) for x in indices)
    return tuple(x.reshape(shape) for x, shape in zip(arrays, shapes, strict=True))


def _concatenate(parts: Sequence[Traced], axis: int = 0) -> Traced:
    x, array = parts[0], np.concatenate([part.array for part in parts], axis)
    return x.derive(x.backend.concat(parts, x.axis(axis)), array)


def _stack(parts: Sequence[Traced], axis: int = 0) -> Traced:
    shape = np.expand_dims(parts[0].array, axis).shape
    return _concatenate([part.reshape(shape) for part in parts], axis)


def _pad(
    x: Traced, widths: Any, mode: Any = "constant", constant_values: Any = 0
) -> Traced:
    pairs = [(a, b) for a, b in np.broadcast_to(widths, (len(x.shape), 2)).tolist()]
    if mode not in ("constant", "edge"):
        # The frameworks refuse a border that is wider than its axis.
        for axis, (n, pair) in enumerate(zip(x.shape, pairs, strict=True)):
            if max(pair) > n - (mode == "reflect"):
                x, pairs[axis] = x.take(np.pad(np.arange(n), pair, mode), axis), (0, 0)
    if mode != "constant":
        return x.derive(x.backend.extend(x, pairs, mode), np.pad(x.array, pairs, mode))
    value = np.asarray(constant_values, x.dtype)
    array = np.pad(x.array, pairs, constant_values=value)
    return x.derive(x.backend.pad(x, pairs, value), array)


def _roll(x: Traced, shift: Any, axis: Any) -> Traced:
    shifts, axes = (a.ravel().tolist() for a in np.broadcast_arrays(shift, axis))
    axes = [x.axis(i) for i in axes]
    shifts = [
        int(np.fmod(n, x.shape[i] or 1)) for n, i in zip(shifts, axes, strict=True)
    ]
    return x.derive(x.backend.roll(x, shifts, axes), np.roll(x.array, shift, axis))


def _delete(x: Traced, deleted: Any, axis: int) -> Traced:
    return x.take(np.delete(np.arange(x.shape[axis]), deleted), axis)


def _repeat(x: Traced, repeats: Any, axis: int) -> Traced:
    if np.ndim(repeats):
        return x.take(np.repeat(np.arange(x.shape[axis]), repeats), axis)
    value = x.backend.repeat(x, repeats, x.axis(axis))
    return x.derive(value, np.repeat(x.array, repeats, axis))


def _clip(x: Traced, low: Any, high: Any) -> Traced:
    low, high = x.operand(low, x.dtype), x.operand(high, x.dtype)
    array = np.clip(x.array, low.array, high.array)
    return x.derive(x.backend.clip(x, low, high), array)


_FUNCTIONS: dict[Any, Callable[..., Any]] = {
    np.concatenate: _concatenate,
    np.stack: _stack,
    np.pad: _pad,
    np.roll: _roll,
    np.repeat: _repeat,
    np.clip: _clip,
    np.delete: _delete,
    np.take: Traced.take,
    np.take_along_axis: _take_along_axis,
    np.ix_: _open_mesh,
    np.broadcast_to: _broadcast_to,
}


def frames(x: Any, size: int, step: int, axis: int) -> Any:
    if not isinstance(x, Traced):
        return sliding_frames(x, size, step, axis)
    value = x.backend.frames(x, size, step, x.axis(axis))
    return x.derive(value, sliding_frames(x.array, size, step, axis))


def update(x: Any, subscripts: Any, value: Any) -> Any:
    if not isinstance(x, Traced):
        return updated(x, subscripts, value)
    if lookups.has_arrays(subscripts):
        return _scatter(x, subscripts, value)
    array = updated(x.array, subscripts, value.array)
    return x.derive(x.backend.update(x, subscripts, value), array)


def _subscript(x: Any, subscripts: Any) -> Any:
    """NumPy lets no stand-in answer for a real array that it indexes."""
    traced = [e for e in np.index_exp[subscripts] if isinstance(e, Traced)]
    return (traced[0].lift(x) if traced and isinstance(x, np.ndarray) else x)[
        subscripts
    ]


class _RouteSubscripts(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        key = ast.Subscript(ast.Name("np.s_"), node.slice)
        return ast.Call(ast.Name("subscript"), [node.value, key], [])


def to_callable(
    expression: str, names: Sequence[str], *, for_stand_ins: bool = False
) -> Callable[..., Sequence[Any]]:
    """Returns a function from arrays, or their stand-ins, to a tuple of results."""
    scope = {
        "np": np,
        "cat": np.concatenate,
        "frames": frames,
        "update": update,
        "subscript": _subscript,
    }
    text = f"lambda {', '.join(names)}: ({expression},)"
    if for_stand_ins:
        text = ast.unparse(_RouteSubscripts().visit(ast.parse(text)))
    function: Callable[..., Sequence[Any]] = eval(text, scope)
    return function
