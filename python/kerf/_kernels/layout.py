"""Describes any of NumPy's views as a memref, whose strides are never negative."""

import dataclasses
import itertools
import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from .._recording.symbols import get_hint, is_surely, is_zero
from . import graph
from .graph import DType, Kind, Node, Shape, Span

MAX_COORDINATES = 256
_serials = itertools.count()


@dataclasses.dataclass(eq=False)
class Memory:
    """An array that exists when the tape is run. Its strides count bytes."""

    dtype: DType
    shape: Shape
    strides: Shape
    # What gives it on the tape. It is None until a new array has been allocated.
    array: Any = None
    # Whether the function may look at its elements. It may not at an argument's.
    is_known: bool = True
    # Whether guards depend on its elements.
    is_inspected: bool = False
    serial: int = dataclasses.field(default_factory=_serials.__next__)

    def holds_coordinates(self) -> bool:
        """Returns true for a few integers, such as the corners of a box."""
        is_integer = self.dtype.kind == "i" and self.dtype.itemsize >= 4
        return is_integer and math.prod(get_hint(self.shape)) <= MAX_COORDINATES

    @staticmethod
    def create(x: Node, array: Any = None, is_known: bool = True) -> "Memory":
        """Returns the memory of a C-contiguous array like `x`."""
        strides = get_dense_strides(x.shape, x.dtype.itemsize)
        return Memory(x.dtype, x.shape, strides, array, is_known)


class Address(NamedTuple):
    """Where the memref of a load or a store begins."""

    memory: Memory
    offset: int


def get_alignment(dtype: DType) -> int:
    """Returns what a kernel needs, which may be more than NumPy does."""
    return dtype.itemsize // 2 if dtype.kind == "c" else min(dtype.itemsize, 8)


def get_dense_strides(
    shape: Shape, itemsize: int, order: Iterable[int] | None = None
) -> Shape:
    """`order` lists the axes from the outermost on."""
    strides = [0] * len(shape)
    for axis in reversed(range(len(shape)) if order is None else list(order)):
        strides[axis] = itemsize
        itemsize *= 1 if is_zero(shape[axis]) else shape[axis]
    return tuple(strides)


def has_whole_strides(memory: Memory) -> bool:
    axes = zip(memory.shape, memory.strides, strict=True)
    return all(stride % memory.dtype.itemsize == 0 or n == 1 for n, stride in axes)


def get_magnitude(stride: int) -> int:
    return -stride if stride < 0 else stride


def sort_by_stride(axes: Iterable[int], strides: Shape) -> list[int]:
    """Any order is right, so there is no guard on it."""
    return sorted(axes, key=lambda axis: -abs(int(get_hint(strides[axis]))))


def may_overlap_itself(memory: Memory) -> bool:
    reach = memory.dtype.itemsize
    for axis in sort_by_stride(range(len(memory.shape)), memory.strides)[::-1]:
        n, stride = memory.shape[axis], get_magnitude(memory.strides[axis])
        if stride < reach and n > 1:
            return True
        reach += (n - 1) * stride
    return False


class _Memref:
    """The axes of a view in the order of memory, less those that repeat."""

    def __init__(self, shape: Shape, strides: Shape, itemsize: int) -> None:
        def is_dense(axes: list[int]) -> bool:
            dense = get_dense_strides(tuple(shape[i] for i in axes), itemsize)
            return is_surely([get_magnitude(strides[i]) for i in axes], dense)

        long = graph.get_long_axes(shape)
        moving = sort_by_stride((i for i in long if strides[i] != 0), strides)
        backward = [i for i in moving if strides[i] < 0]
        self.offset = sum((shape[i] - 1) * strides[i] for i in backward)
        # A dense memref needs no strides, however its extents vary.
        self.axes, self.strides = moving, Shape()
        if not is_dense(moving):
            self.strides = tuple(get_magnitude(strides[i]) // itemsize for i in moving)
        elif moving == long:
            self.axes = list(range(len(shape)))
        self.flipped = [self.axes.index(i) for i in backward]


def load(memory: Memory) -> Node:
    shape, dtype = memory.shape, memory.dtype
    if graph.is_empty(shape):
        return graph.empty(shape, dtype)
    memref = _Memref(shape, memory.strides, dtype.itemsize)
    extents = tuple(shape[i] for i in memref.axes)
    address = Address(memory, memref.offset)
    x = Node(Kind.LOAD, dtype, extents, (), (), memref.strides, address)
    axes = tuple((axis,) for axis in memref.axes)
    return graph.gather(graph.flip(x, memref.flipped), shape, axes)


def store(x: Node, memory: Memory, spans: Iterable[Span] | None = None) -> Node:
    """Writes `x` to `memory`, or to a window of it."""
    offset, shape, strides = 0, memory.shape, memory.strides
    if spans is not None:
        pairs = list(zip(spans, strides, strict=True))
        offset = sum(span.start * stride for span, stride in pairs)
        shape, strides = x.shape, tuple(span.step * stride for span, stride in pairs)
    memref = _Memref(shape, strides, x.dtype.itemsize)
    axes = tuple(
        (memref.axes.index(i),) if i in memref.axes else () for i in range(len(shape))
    )
    extents = tuple(x.shape[i] for i in memref.axes)
    x = graph.flip(graph.gather(x, extents, axes), memref.flipped)
    address = Address(memory, offset + memref.offset)
    return Node(Kind.STORE, x.dtype, x.shape, (x,), (), memref.strides, address)
