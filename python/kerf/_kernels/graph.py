"""Immutable tensors, and the few operations from which all others are made.

An empty tensor is never an operand, so the compiler sees none. Any extent or index may
be a symbol. An operation is left out only if it surely does nothing, so that the graph
is the same for all values of those.
"""

from __future__ import annotations

import dataclasses
import enum
import math
from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._recording.symbols import Symbol, is_surely, is_zero
from .._recording.trees import holds

Array: TypeAlias = NDArray[Any]
DType: TypeAlias = np.dtype[Any]
Shape: TypeAlias = tuple[int, ...]
# For each axis of an operand, the axes of the result whose indices add up to its own.
AxisMap: TypeAlias = tuple[tuple[int, ...], ...]

MAX_FOLDED_BYTES = 1 << 18


class Kind(enum.IntEnum):
    LOAD = enum.auto()
    STORE = enum.auto()
    CONSTANT = enum.auto()
    WINDOW = enum.auto()
    INSERT = enum.auto()
    RESHAPE = enum.auto()
    CONCAT = enum.auto()
    MAP = enum.auto()
    LOOKUP = enum.auto()
    SCATTER = enum.auto()


@dataclasses.dataclass(eq=False, repr=False, slots=True)
class Node:
    kind: Kind
    dtype: DType
    shape: Shape
    operands: tuple[Node, ...] = ()
    # What a kernel is always compiled for.
    traits: tuple[Hashable, ...] = ()
    # What a kernel may be told when it runs, as it may be told the shape.
    numbers: tuple[int, ...] = ()
    # The elements of a constant, or the place of a load or a store.
    data: Any = None

    @property
    def is_empty(self) -> bool:
        return is_empty(self.shape)


def is_empty(shape: Shape) -> bool:
    return any(map(is_zero, shape))


class Span(NamedTuple):
    """Is a `range`, whose numbers may be symbols."""

    start: int
    extent: int
    step: int = 1

    @staticmethod
    def of(indices: range) -> Span:
        # A step that is never taken may exceed any integer type.
        is_kept = len(indices) > 1 or abs(indices.step) < 1 << 16
        return Span(indices.start, len(indices), indices.step if is_kept else 1)

    def reverse(self) -> Span:
        return Span(self.start + (self.extent - 1) * self.step, self.extent, -self.step)


class Table(NamedTuple):
    """Says that the positions on an axis are the elements of the next table."""

    # The axes of the looked-up or the scattered elements that the table has.
    axes: tuple[int, ...]
    # Whether a negative position counts from the end.
    wraps: bool


# Where the position on an axis comes from: a table, or an axis of the moved elements.
Source: TypeAlias = Table | int


def sort(roots: Iterable[Node], replaced: Mapping[Node, Node] = {}) -> list[Node]:
    """Returns all that `roots` need, with operands before their users."""
    done: dict[Node, None] = {}
    pending = [replaced.get(x, x) for x in roots][::-1]
    while pending:
        operands = (replaced.get(x, x) for x in pending[-1].operands)
        if missing := [x for x in operands if x not in done]:
            pending += reversed(missing)
        else:
            done[pending.pop()] = None
    return list(done)


def constant(array: Array) -> Node:
    return Node(Kind.CONSTANT, array.dtype, array.shape, data=array.copy())


def empty(shape: Shape, dtype: DType) -> Node:
    assert is_empty(shape)
    return Node(Kind.CONSTANT, dtype, shape)


def _get_elements(x: Node, *numbers: Any) -> Array | None:
    """Returns those of a small constant, unless some of the numbers are symbols.

    A function that fills a table in a loop then leaves one constant, and no long chain.
    """
    if holds((x.shape, numbers), Symbol):
        return None
    if math.prod(x.shape) * x.dtype.itemsize > MAX_FOLDED_BYTES or x.is_empty:
        return None
    is_fill = x.traits[:1] == ("copy",) and x.operands[0].dtype == x.dtype
    source = x.operands[0] if is_fill and not x.operands[0].shape else x
    return (
        np.broadcast_to(source.data, x.shape) if source.kind == Kind.CONSTANT else None
    )


def _get_key(spans: Sequence[Span]) -> Any:
    """The steps must be positive."""
    return (*(slice(s.start, s.start + s.extent * s.step, s.step) for s in spans), ...)


def _derive(kind: Kind, x: Node, shape: Shape, **fields: Any) -> Node:
    if is_empty(shape):
        return empty(shape, x.dtype)
    return Node(kind, x.dtype, shape, (x,), **fields)


def _starts_and_steps(spans: Sequence[Span]) -> tuple[int, ...]:
    return (*(span.start for span in spans), *(span.step for span in spans))


def window(x: Node, spans: Sequence[Span]) -> Node:
    """Takes the given indices of each axis."""
    if is_surely(spans, [Span(0, n) for n in x.shape]):
        return x
    shape = tuple(span.extent for span in spans)
    if x.kind == Kind.CONSTANT and (table := _get_elements(x, spans)) is not None:
        if all(span.step > 0 for span in spans):
            return constant(table[_get_key(spans)])
    return _derive(Kind.WINDOW, x, shape, numbers=_starts_and_steps(spans))


def take(x: Node, axis: int, span: Span) -> Node:
    return window(x, [span if i == axis else Span(0, n) for i, n in enumerate(x.shape)])


def flip(x: Node, axes: Sequence[int]) -> Node:
    spans = [Span(0, n) for n in x.shape]
    return window(x, [s.reverse() if i in axes else s for i, s in enumerate(spans)])


def insert(x: Node, spans: Sequence[Span], value: Node) -> Node:
    """Returns `x` with `value` in place of a window."""
    if value.is_empty:
        return x
    value = flip(value, [axis for axis, span in enumerate(spans) if span.step < 0])
    if is_surely(value.shape, x.shape):
        return value
    spans = [span.reverse() if span.step < 0 else span for span in spans]
    table, part = (_get_elements(y, spans) for y in (x, value))
    if table is not None and part is not None:
        y = constant(table)
        y.data[_get_key(spans)] = part
        return y
    numbers = _starts_and_steps(spans)
    return Node(Kind.INSERT, x.dtype, x.shape, (x, value), numbers=numbers)


def concat(parts: Sequence[Node], axis: int) -> Node:
    first = parts[0]
    extent = sum(part.shape[axis] for part in parts)
    shape = (*first.shape[:axis], extent, *first.shape[axis + 1 :])
    if is_empty(shape):
        return empty(shape, first.dtype)
    kept = tuple(part for part in parts if not part.is_empty)
    if len(kept) == 1:
        return kept[0]
    return Node(Kind.CONCAT, first.dtype, shape, kept, (axis,))


def own_axes(rank: int) -> AxisMap:
    return tuple((axis,) for axis in range(rank))


def gather(x: Node, shape: Shape, axes: AxisMap) -> Node:
    """Transposes, repeats or overlaps the elements of `x`."""
    if axes == own_axes(len(shape)) and is_surely(shape, x.shape):
        return x
    return _derive(Kind.MAP, x, shape, traits=("copy", (axes,)))


def _get_subscripts(
    shape: Shape, sources: Sequence[Source], tables: Sequence[Node]
) -> tuple[Array, ...] | None:
    """Returns NumPy's, if all tables are small constants."""
    arrays = [_get_elements(x, shape) for x in tables]
    if any(array is None for array in arrays) or holds(shape, Symbol):
        return None
    if math.prod(shape) > MAX_FOLDED_BYTES:
        return None
    grid, rest = np.indices(shape, sparse=True), iter(arrays)

    def spread(source: Source) -> Any:
        if isinstance(source, int):
            return grid[source]
        return np.reshape(next(rest), _keep_axes(shape, source.axes))  # type: ignore[arg-type]

    return tuple(np.broadcast_to(spread(source), shape) for source in sources)


def _keep_axes(shape: Shape, axes: Sequence[int]) -> Shape:
    return tuple(n if axis in axes else 1 for axis, n in enumerate(shape))


def look_up(
    x: Node, shape: Shape, sources: Sequence[Source], tables: Sequence[Node]
) -> Node:
    """Takes the elements of `x` at the positions that `sources` give for each axis."""
    if (elements := _get_elements(x)) is not None:
        if key := _get_subscripts(shape, sources, tables):
            return constant(np.asarray(elements[key], x.dtype))
    if not tables:
        return gather(x, shape, tuple((i,) for i in sources if isinstance(i, int)))
    return Node(Kind.LOOKUP, x.dtype, shape, (x, *tables), (tuple(sources),))


def scatter(
    x: Node,
    value: Node,
    sources: Sequence[Source],
    tables: Sequence[Node],
    formula: str,
) -> Node:
    """Returns `x` with `value` where `look_up` would read, or combined with that."""
    old, new = _get_elements(x), _get_elements(value)
    if old is not None and new is not None and not formula:
        if key := _get_subscripts(value.shape, sources, tables):
            y = constant(old)
            y.data[tuple(i.ravel() for i in key)] = new.ravel()
            return y
    axes = (source.axes for source in sources if isinstance(source, Table))
    spread = map(reshape, tables, (_keep_axes(value.shape, own) for own in axes))
    traits = tuple(sources), formula
    return Node(Kind.SCATTER, x.dtype, x.shape, (x, value, *spread), traits)


def get_tables(x: Node) -> Sequence[Node]:
    first = {Kind.LOOKUP: 1, Kind.SCATTER: 2}.get(x.kind)
    return x.operands[first:] if first else ()


def invert(permutation: Sequence[int]) -> list[int]:
    return sorted(range(len(permutation)), key=permutation.__getitem__)


def transpose(x: Node, order: Sequence[int]) -> Node:
    shape = tuple(x.shape[axis] for axis in order)
    return gather(x, shape, tuple((axis,) for axis in invert(order)))


def get_broadcast_axes(source: Shape, shape: Shape) -> AxisMap:
    """`source` may also have more axes than `shape`, if they are first and of extent 1."""
    numbered = enumerate(source, len(shape) - len(source))
    return tuple((i,) if i >= 0 and _spans(n, shape[i]) else () for i, n in numbered)


def _spans(extent: int, wanted: int) -> bool:
    """Returns false if an axis of one element is repeated."""
    return is_surely(wanted, 1) if is_surely(extent, 1) else extent == wanted


def broadcast(x: Node, shape: Shape) -> Node:
    return gather(x, shape, get_broadcast_axes(x.shape, shape))


def fill(shape: Shape, value: Array) -> Node:
    return broadcast(constant(value), shape)


def get_long_axes(shape: Shape) -> list[int]:
    """Returns the axes that may have other than one element."""
    return [axis for axis, n in enumerate(shape) if not is_surely(n, 1)]


def reshape(x: Node, shape: Shape) -> Node:
    if x.kind == Kind.CONSTANT and (table := _get_elements(x, shape)) is not None:
        return constant(table.reshape(shape))
    old, new = get_long_axes(x.shape), get_long_axes(shape)
    if not is_surely([x.shape[i] for i in old], [shape[i] for i in new]):
        return _derive(Kind.RESHAPE, x, shape)
    if is_surely(shape, x.shape):
        return x
    axes = ((new[old.index(i)],) if i in old else () for i in range(len(x.shape)))
    return gather(x, shape, tuple(axes))


def repeat(x: Node, axis: int, count: int, *, is_tiled: bool = False) -> Node:
    """Repeats each element of an axis, or the whole axis if it `is_tiled`."""
    before, extent, after = x.shape[:axis], x.shape[axis], x.shape[axis + 1 :]
    if is_surely(count, 1) or is_surely(extent, 1):
        return broadcast(x, (*before, extent * count, *after))
    pair = (count, extent) if is_tiled else (extent, count)
    axes = tuple((i + (i + is_tiled > axis),) for i in range(len(x.shape)))
    repeated = gather(x, (*before, *pair, *after), axes)
    return reshape(repeated, (*before, extent * count, *after))


def compute(formula: str, dtype: DType, shape: Shape, operands: Iterable[Node]) -> Node:
    """Applies one of `_formulas.FORMULAS` to operands that are broadcast."""
    if is_empty(shape):
        return empty(shape, dtype)
    operands = tuple(operands)
    maps = tuple(get_broadcast_axes(x.shape, shape) for x in operands)
    return Node(Kind.MAP, dtype, shape, operands, (formula, maps))
