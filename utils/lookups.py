"""Takes NumPy's subscripts with arrays apart, into a view and a lookup by tables."""

from __future__ import annotations

import dataclasses
from typing import Any

import numpy as np
from kerf_ir import expand_ellipsis

WHOLE = np.s_[:]


@dataclasses.dataclass(frozen=True)
class Table:
    """The positions on one axis of a source."""

    # An array, or a stand-in for one, without the axes along which it is broadcast.
    positions: Any
    # The axes of the lookup's shape that it has.
    axes: tuple[int, ...]

    @property
    def is_constant(self) -> bool:
        return isinstance(self.positions, np.ndarray)

    @property
    def counts_up(self) -> bool:
        """Whether each position is its own index."""
        return self.is_constant and np.array_equal(
            self.positions, np.arange(self.positions.size)
        )


@dataclasses.dataclass(frozen=True)
class Lookup:
    """Replaces adjacent axes, one for each table, by the axes of `shape`."""

    axis: int
    tables: tuple[Table, ...]
    shape: tuple[int, ...]

    @property
    def end(self) -> int:
        return self.axis + len(self.tables)

    def spread(self, table: Table) -> Any:
        """Returns the positions with all axes of `shape`, to be broadcast."""
        shape = tuple(n if i in table.axes else 1 for i, n in enumerate(self.shape))
        positions = table.positions
        return positions if positions.shape == shape else positions.reshape(shape)

    def subscripts(self, indices: Any) -> tuple[Any, ...]:
        return (*[WHOLE] * self.axis, *indices)

    def replace(self, source: Any, middle: Any) -> list[Any]:
        """Returns the items for the result's axes, given those for the source's."""
        return [*source[: self.axis], *middle, *source[self.end :]]


def _is_array(entry: Any) -> bool:
    is_shaped = hasattr(entry, "shape") and not isinstance(entry, np.generic)
    return is_shaped or isinstance(entry, list | tuple | range)


def has_arrays(subscripts: Any) -> bool:
    return any(map(_is_array, np.index_exp[subscripts]))


def _without_masks(entry: Any) -> tuple[Any, ...]:
    if isinstance(entry, list | tuple | range):
        entry = np.asarray(entry)
    is_mask = isinstance(entry, np.ndarray) and entry.dtype == bool
    return tuple(entry.nonzero()) if is_mask else (entry,)


def _create_table(positions: Any, extent: int, shape: tuple[int, ...]) -> Table:
    numbered = enumerate(positions.shape, len(shape) - len(positions.shape))
    axes = tuple(i for i, n in numbered if n == shape[i])
    if len(axes) < len(positions.shape):
        positions = positions.reshape([shape[i] for i in axes])
    if isinstance(positions, np.ndarray):
        positions = np.asarray(positions.astype(np.int64) % extent, np.int32)
    return Table(positions, axes)


def split(shape: tuple[int, ...], subscripts: Any) -> tuple[Any, list[int], Lookup]:
    """Returns basic subscripts, an order of the axes that they leave, and a lookup."""
    entries = [e for entry in np.index_exp[subscripts] for e in _without_masks(entry)]
    arrays = list(filter(_is_array, entries))
    # An object of its own marks the place of each array.
    mark = slice(None)
    basic = tuple(mark if _is_array(entry) else entry for entry in entries)

    def is_kept(entry: Any) -> bool:
        return entry is None or entry is ... or isinstance(entry, slice)

    kept = list(filter(is_kept, expand_ellipsis(basic, len(shape))))
    axes = [i for i, entry in enumerate(kept) if entry is mark]
    # Integers count as arrays here, and arrays that are not adjacent come first.
    advanced = [i for i, entry in enumerate(entries) if not is_kept(entry)]
    first = axes[0] if advanced[-1] - advanced[0] < len(advanced) else 0
    others = [i for i in range(len(kept)) if i not in axes]

    extents = np.broadcast_to(0, shape)[basic].shape
    common = np.broadcast_shapes(*(x.shape for x in arrays))
    pairs = zip(arrays, axes, strict=True)
    tables = tuple(_create_table(x, extents[i], common) for x, i in pairs)
    return basic, others[:first] + axes + others[first:], Lookup(first, tables, common)
