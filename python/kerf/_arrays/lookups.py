"""Reads and writes the elements at which arrays of indices point."""

import math
from collections.abc import Mapping

import numpy as np

from .._kernels import graph, spacing
from .._kernels.graph import Array, Node, Shape, Source, Span, Table
from .._recording.symbols import get_hint, is_surely
from .indices import Positions
from .operands import broadcast_shapes

# A slice pays if it saves so many entries of a table. In a write it also saves the
# copy of what it replaces.
_INDICES_PER_SLICE = 64
_WRITES_PER_SLICE = 1024


def _as_table(array: Array) -> Node:
    return graph.constant(array.astype(np.int32) if array.max() < 1 << 31 else array)


class Lookup:
    """Replaces some axes by those that their indices have in common."""

    def __init__(self, shape: Shape, indices: Mapping[int, Positions], first: int):
        """`indices` is by axis. In the result, `first` of the other axes come first."""
        common = broadcast_shapes(*(x.shape for x in indices.values()))
        others = [axis for axis in range(len(shape)) if axis not in indices]
        extents = [shape[axis] for axis in others]
        self.shape = (*extents[:first], *common, *extents[first:])
        self._indices, self._first, self._rank = indices, first, len(common)
        # For each axis, those of the result along which the position on it varies.
        self._axes: dict[int, tuple[int, ...]] = {
            axis: (i + len(common) * (i >= first),) for i, axis in enumerate(others)
        }
        for axis, x in indices.items():
            spanned = graph.get_broadcast_axes(x.shape, common)
            self._axes[axis] = tuple(
                first + i
                for terms in spanned
                for i in terms
                if not is_surely(common[i], 1)
            )

    def _get_extents(self, axis: int) -> Shape:
        return tuple(self.shape[i] for i in self._axes[axis])

    def _get_sliced(self, x: Node) -> Node | None:
        """Returns None if some indices need a table."""
        for axis, (_, elements, _) in sorted(self._indices.items(), reverse=True):
            if not isinstance(elements, np.ndarray):
                return None
            is_alone = len(self._indices) == 1
            most = spacing.count_slices(elements.size * is_alone, _INDICES_PER_SLICE)
            if not (y := spacing.take(x, axis, elements.ravel(), most)):
                return None
            own = [n for n in elements.shape if n != 1]
            x = graph.reshape(y, (*x.shape[:axis], *own, *x.shape[axis + 1 :]))
        axes = tuple((i,) for _, own in sorted(self._axes.items()) for i in own)
        return graph.gather(x, self.shape, axes)

    def _locate(self, shape: Shape) -> tuple[list[Span], list[Source], list[Node]]:
        """Returns a window, the source of the position on each axis of it, and tables."""
        spans = [Span(0, n) for n in shape]
        sources: list[Source] = []
        tables = []
        for axis, own in sorted(self._axes.items()):
            _, elements, wraps = self._indices.get(axis, Positions((), None))
            # No two axes of a scatter can follow the same one of its updates.
            if isinstance(elements, np.ndarray) and len(own) == 1:
                runs = spacing.find_runs(elements.ravel(), 1)
                if runs and own[0] not in sources:
                    spans[axis], elements = runs[0], None
            if elements is None and own:
                sources.append(own[0])
                continue
            if not isinstance(elements, Node):
                elements = _as_table(np.array(0) if elements is None else elements)
            tables.append(graph.reshape(elements, self._get_extents(axis)))
            sources.append(Table(own, wraps))
        return spans, sources, tables

    def get(self, x: Node) -> Node:
        if graph.is_empty(self.shape):
            return graph.empty(self.shape, x.dtype)
        if y := self._get_sliced(x):
            return y
        spans, sources, tables = self._locate(x.shape)
        return graph.look_up(graph.window(x, spans), self.shape, sources, tables)

    def _put_sliced(self, x: Node, value: Node) -> Node | None:
        (axis, (shape, elements, _)), *others = self._indices.items()
        if others or not isinstance(elements, np.ndarray):
            return None
        most = spacing.count_slices(math.prod(get_hint(self.shape)), _WRITES_PER_SLICE)
        if not (runs := spacing.find_runs(elements.ravel(), most)):
            return None
        first, done = self._first, 0
        before, after = self.shape[:first], self.shape[first + self._rank :]
        order = [i for i in range(len(x.shape)) if i != first]
        order.insert(axis, first)
        value = graph.reshape(value, (*before, math.prod(shape), *after))
        value = graph.transpose(value, order)
        for run in runs:
            part = graph.take(value, axis, Span(done, run.extent))
            spans = [run if i == axis else Span(0, n) for i, n in enumerate(x.shape)]
            x, done = graph.insert(x, spans, part), done + run.extent
        return x

    def put(self, x: Node, value: Node, formula: str = "") -> Node:
        """Writes in row-major order. A formula combines the old and the new element."""
        if value.is_empty:
            return x
        if not formula and (y := self._put_sliced(x, value)):
            return y
        spans, sources, tables = self._locate(x.shape)
        y = graph.scatter(graph.window(x, spans), value, sources, tables, formula)
        return graph.insert(x, spans, y)
