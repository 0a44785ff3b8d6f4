"""Finds the cache lines of its inputs that an expression reads."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from kerf_ir import Array
from lookups import Lookup
from movement_ir import Widths, sliding_frames, updated
from tracing import Backend, Traced, spread_indices

CACHE_LINE = 64
NO_LINE = 0

# For each operand that an element is computed from, the line that it is on.
Lines = list[Array]


def _move(move: Callable[..., Any], *operands: Traced) -> Lines:
    nothing = [np.broadcast_to(np.uint32(NO_LINE), x.shape) for x in operands]
    return [
        move(*(b if a is None else a for a, b in zip(arrays, nothing, strict=True)))
        for arrays in itertools.zip_longest(*(x.value for x in operands))
    ]


class _LineBackend(Backend):
    def __init__(self) -> None:
        # Those of the indices, which all count as read.
        self.tables: Lines = []

    def _subscripts(self, x: Traced, lookup: Lookup) -> Any:
        indices = spread_indices(x, lookup, np.int64)
        self.tables += [lines for index in indices for lines in index.value]
        return lookup.subscripts(index.array for index in indices)

    def gather(self, x: Traced, lookup: Lookup) -> Lines:
        return self.slice(x, self._subscripts(x, lookup))

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> Lines:
        return self.update(x, self._subscripts(x, lookup), value)

    def constant(self, array: Array) -> Lines:
        return []

    def slice(self, x: Traced, subscripts: Any) -> Lines:
        return _move(lambda a: a[subscripts], x)

    def concat(self, parts: Sequence[Traced], axis: int) -> Lines:
        return _move(lambda *arrays: np.concatenate(arrays, axis), *parts)

    def reshape(self, x: Traced, shape: Sequence[int]) -> Lines:
        return _move(lambda a: a.reshape(shape), x)

    def transpose(self, x: Traced, axes: Sequence[int]) -> Lines:
        return _move(lambda a: a.transpose(axes), x)

    def pad(self, x: Traced, widths: Widths, value: Array) -> Lines:
        return _move(lambda a: np.pad(a, widths, constant_values=NO_LINE), x)

    def repeat(self, x: Traced, count: int, axis: int) -> Lines:
        return _move(lambda a: a.repeat(count, axis), x)

    def frames(self, x: Traced, size: int, step: int, axis: int) -> Lines:
        return _move(lambda a: sliding_frames(a, size, step, axis), x)

    def update(self, x: Traced, subscripts: Any, value: Traced) -> Lines:
        return _move(lambda a, b: updated(a, subscripts, b), x, value)

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> Lines:
        return list(x.value)

    def apply(self, name: str, operands: Sequence[Traced]) -> Lines:
        shape = np.broadcast_shapes(*(x.shape for x in operands))
        return [np.broadcast_to(a, shape) for x in operands for a in x.value]


def count_read(
    function: Callable[..., Sequence[Traced]], inputs: Sequence[Array]
) -> int:
    """Counts the lines, for inputs that each start on one."""
    backend, traced, first = _LineBackend(), [], NO_LINE + 1
    for array in inputs:
        lines = np.arange(array.size, dtype=np.uint32) // (CACHE_LINE // array.itemsize)
        traced.append(Traced(backend, [(lines + first).reshape(array.shape)], array))
        first += array.nbytes // CACHE_LINE + 1
    is_read = np.zeros(first, bool)
    results = [lines for result in function(*traced) for lines in result.value]
    for lines in results + backend.tables:
        is_read[lines] = True
    return int(is_read[NO_LINE + 1 :].sum())
