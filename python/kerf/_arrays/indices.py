"""Checks arrays of indices, at the moment when NumPy would.

Guards hold each index to its axis. So a call with a bad one fits no plan and is traced,
and NumPy raises its own error in the function, before any kernel has written.
"""

import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from .._kernels import graph, spacing
from .._kernels.bounds import Bounds, find_bounds, is_within, measure
from .._kernels.graph import Array, Node, Shape
from .._kernels.layout import Memory, load
from .._kernels.program import MAX_TABLE_BYTES
from .._recording.symbols import Symbol, get_hint, simplify
from .._recording.tape import get_tape
from .operands import convert, own
from .traced import MAX_PINNED_BYTES, Traced

INTP = np.dtype(np.intp)


class Positions(NamedTuple):
    """The valid indices of one axis."""

    shape: Shape
    # It is None if each position is its own index, along the first axis of `shape`.
    elements: Node | Array | None
    # Whether some may be negative.
    wraps: bool = False


def _get_constant(x: Traced | Array) -> Array | None:
    """Returns the indices, if they have been the same in each trace."""
    tape = get_tape()

    def varies(array: Array) -> bool:
        elements = hash((array.shape, array.tobytes()))
        return tape.history.varies((tape.visit_site(), "indices"), elements)

    if not isinstance(x, Traced):
        varies(x)
        return x
    if not x.is_known():
        return None
    if 4 * math.prod(get_hint(x.shape)) > MAX_TABLE_BYTES:
        # Only a slice is worth the comparison of so many in each call.
        real = x.origin.value if x.origin and x.is_original() else None
        if real is None or real.nbytes > MAX_PINNED_BYTES:
            return None
        flat = real.ravel().astype(INTP)
        most = spacing.count_slices(len(flat), 1)
        if not spacing.find_runs(flat, most) and not spacing.find_period(flat):
            return None
    slot = x.evaluate()
    return None if varies(slot.value) else np.asarray(x.reveal(slot=slot))


def _fits(bounds: Bounds, extent: int) -> bool:
    return is_within(bounds, -extent, extent - 1)


def _resolve_constant(array: Array, extent: int) -> Positions | None:
    array = array.astype(INTP)
    low, high = int(array.min()), int(array.max())
    if not _fits((low, high), extent):
        return None
    if low < 0 and isinstance(simplify(extent), Symbol):
        # The last items of an axis whose extent varies.
        return Positions(array.shape, graph.constant(array), wraps=True)
    return Positions(array.shape, np.asarray(array % get_hint(extent)))


def _get_node(x: Traced | Array) -> Node:
    """NumPy reads the largest unsigned integers as negative."""
    is_kept = x.dtype.kind in "iu" and x.dtype != np.uint64 and x.dtype.isnative
    return convert(x, x.dtype if is_kept else INTP)


def _leave_to_kernel(x: Node) -> Positions:
    """A kernel checks its indices too, but its error is not NumPy's."""
    return Positions(x.shape, x, x.dtype.kind == "i")


def _resolve(x: Traced | Array, extent: int) -> Positions | None:
    if (array := _get_constant(x)) is not None:
        return _resolve_constant(array, extent)
    node = _get_node(x)
    # Each attempt costs a call more: nothing, a pass over its arrays, and a new array.
    if _fits(bounds := find_bounds(node, 0), extent):
        return Positions(x.shape, node, bounds[0] < 0)
    if get_tape().is_exported:
        return _leave_to_kernel(node)
    if _fits(bounds := find_bounds(node, 2 * math.prod(get_hint(x.shape))), extent):
        return Positions(x.shape, node, bounds[0] < 0)
    memory = Memory.create(node, own(node).compute(), own(node).is_known())
    if not _fits(bounds := measure(memory), extent):
        return None
    return Positions(x.shape, load(memory), bounds[0] < 0)


def _get_zeros(x: Any) -> Any:
    if not isinstance(x, Traced):
        return x
    return np.broadcast_to(np.zeros((), x.dtype), get_hint(x.shape))


class IndexCheck:
    """Raises NumPy's errors for one operation with arrays of indices."""

    def __init__(self, probe: Callable[..., Any], arrays: Sequence[Any]) -> None:
        """Checks all but the elements of stand-ins.

        `probe` takes real arrays, and makes the operation on an array without bytes.
        """
        self._probe, self._arrays = probe, arrays
        try:
            probe(*map(_get_zeros, arrays))
        except IndexError:
            # The message may quote an index.
            if any(isinstance(x, Traced) for x in arrays):
                self._probe_elements()
            raise

    def _probe_elements(self) -> None:
        get_tape().is_reusable = False
        self._probe(
            *(x.compute().value if isinstance(x, Traced) else x for x in self._arrays)
        )

    def resolve(self, x: Traced | Array, extent: int) -> Positions:
        if not graph.is_empty(x.shape):
            if positions := _resolve(x, extent):
                return positions
            # NumPy lets some pass if the result is empty.
            self._probe_elements()
        return _leave_to_kernel(_get_node(x))
