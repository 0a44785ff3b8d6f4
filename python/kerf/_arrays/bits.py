"""The functions that read the bytes or the bits of elements as another type."""

import dataclasses
import functools
import math
import operator
from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.graph import DType, Kind, Node, Span
from .._kernels.layout import get_alignment
from .._kernels.scalars import get_unsigned, is_number
from .._recording.errors import untraceable
from .operands import check_movable, get_axis, own, sample
from .traced import Lens, Traced, implements


def _apply(formula: str, dtype: DType, x: Node, *others: Node) -> Node:
    return graph.compute(formula, dtype, x.shape, [x, *others])


def _cast(x: Node, dtype: DType) -> Node:
    return x if x.dtype == dtype else _apply("copy", dtype, x)


def _is_pair(dtype: DType) -> bool:
    """Returns true for the types that a kernel holds as complex numbers."""
    return dtype.kind == "c" or dtype.itemsize == 16


def _halve(x: Node) -> Node:
    """Splits each element in two, along the last axis."""
    size = x.dtype.itemsize // 2
    if _is_pair(x.dtype):
        pair = _cast(x, np.dtype(f"c{2 * size}"))
        halves = [_apply(name, np.dtype(f"f{size}"), pair) for name in ("real", "imag")]
    else:
        low = _cast(x, get_unsigned(x.dtype))
        width = graph.constant(np.array(8 * size, low.dtype))
        high = _apply("right_shift", low.dtype, low, width)
        halves = [_apply("convert", np.dtype(f"u{size}"), y) for y in (low, high)]
    pairs = graph.concat(
        [graph.reshape(y, (*x.shape, 1)) for y in halves], len(x.shape)
    )
    return graph.reshape(pairs, (*x.shape[:-1], 2 * x.shape[-1]))


def _double(x: Node, is_pair: bool) -> Node:
    """Joins each two elements of the last axis."""
    size, axis = x.dtype.itemsize, len(x.shape) - 1
    x = _cast(x, np.dtype(f"{'f' if is_pair else 'u'}{size}"))
    halves = [graph.take(x, axis, Span(i, x.shape[axis] // 2, 2)) for i in (0, 1)]
    if is_pair:
        return _apply("complex", np.dtype(f"c{2 * size}"), *halves)
    wide = np.dtype(f"u{2 * size}")
    low, high = (_apply("convert", wide, y) for y in halves)
    width = graph.constant(np.array(8 * size, wide))
    return _apply("bitwise_or", wide, low, _apply("left_shift", wide, high, width))


def _reinterpret(x: Node, dtype: DType) -> Node:
    if x.kind == Kind.LOAD and x.shape and not x.numbers:
        if get_alignment(dtype) <= get_alignment(x.dtype):
            last = x.shape[-1] * x.dtype.itemsize // dtype.itemsize
            return dataclasses.replace(x, dtype=dtype, shape=(*x.shape[:-1], last))
    if not x.shape and _is_pair(x.dtype) != _is_pair(dtype):
        return graph.reshape(_reinterpret(graph.reshape(x, (1,)), dtype), ())
    while x.dtype.itemsize > dtype.itemsize or _is_pair(x.dtype) > _is_pair(dtype):
        x = _halve(x)
    if x.dtype.itemsize == dtype.itemsize and _is_pair(x.dtype) < _is_pair(dtype):
        x = _halve(x)
    while (size := 2 * x.dtype.itemsize) <= dtype.itemsize:
        x = _double(x, size == dtype.itemsize and _is_pair(dtype))
    return _cast(x, dtype)


def _has_gaps(dtype: DType) -> bool:
    fields = [dtype[name] for name in dtype.names or ()]
    size = sum(field.itemsize for field in fields)
    return bool(fields) and (size != dtype.itemsize or any(map(_has_gaps, fields)))


@implements(".view")
def view(x: Traced, dtype: Any = None) -> Traced:
    if isinstance(dtype, type) and issubclass(dtype, np.ndarray):
        if dtype is not np.ndarray:
            raise untraceable(f"a view of type {dtype.__name__}")
        dtype = None
    to = x.dtype if dtype is None else np.dtype(dtype)
    check_movable(to)
    if to.shape:
        raise untraceable(f"a view of type {dtype}")
    is_resized = to.itemsize != x.itemsize
    if is_resized and not x.shape:
        sample(x).view(to)
    if is_resized and x.strides[-1] != x.itemsize and x.shape[-1] != 1 and x.size:
        raise ValueError(
            "To change to a dtype of a different size, the last axis must be contiguous"
        )
    if is_resized and x.shape[-1] * x.itemsize % to.itemsize:
        np.empty(x.shape[-1], x.dtype).view(to)
    lens = Lens(lambda node: _reinterpret(node, to))
    # A write would have to leave the bytes between the fields alone.
    if not _has_gaps(to):
        lens = lens._replace(put=lambda node, value: _reinterpret(value, node.dtype))
    y = x.derive(
        lens, lambda: (*x.strides[:-1], to.itemsize) if is_resized else x.strides
    )
    y.is_scalar = x.is_scalar
    return y


def get_field(x: Traced, name: str) -> Traced:
    """Returns a view of one field of each element."""
    sample(x)[name]
    fields: Any = x.dtype.fields
    dtype, offset = fields[name][:2]
    check_movable(dtype.base)
    unit = np.dtype(f"u{math.gcd(offset, dtype.base.itemsize, x.itemsize, 8)}")
    first, count = offset // unit.itemsize, dtype.itemsize // unit.itemsize
    shape, row = (*x.shape, x.itemsize // unit.itemsize), x.shape or (1,)

    def put(node: Node, value: Node) -> Node:
        flat = graph.reshape(value, (*row[:-1], row[-1] * shape[-1]))
        return graph.reshape(_reinterpret(flat, node.dtype), node.shape)

    lens = Lens(
        lambda node: graph.reshape(_reinterpret(graph.reshape(node, row), unit), shape),
        put,
    )
    units = x.derive(lens, lambda: (*x.strides, unit.itemsize))
    units = units[..., first : first + count]
    field: Traced = view(units, dtype.base).reshape(x.shape + dtype.shape)
    field.is_scalar = x.is_scalar and not dtype.shape
    return field


def _get_shifts(bitorder: str) -> list[int]:
    return list(range(8))[:: -1 if bitorder.startswith("b") else 1]


@implements("unpackbits")
def unpackbits(
    a: Traced, axis: Any = None, count: Any = None, bitorder: Any = "big"
) -> Traced:
    np.unpackbits(sample(a), axis, bitorder=bitorder)
    x: Any = a.reshape(-1) if axis is None or not a.ndim else a
    axis = get_axis(axis or 0, x.ndim)
    masks = np.array([1 << shift for shift in _get_shifts(bitorder)], np.uint8)
    masks = masks.reshape(8, *[1] * (x.ndim - 1 - axis))
    bits = (np.expand_dims(x, axis + 1) & masks != 0).view(np.uint8)
    n = 8 * x.shape[axis]
    bits = bits.reshape((*x.shape[:axis], n, *x.shape[axis + 1 :]))
    if count is not None and count < -n:
        raise ValueError("-count larger than number of elements")
    if count is not None and count > n:
        bits = np.pad(bits, [(0, (count - n) * (i == axis)) for i in range(x.ndim)])
    return _own_as(bits[(slice(None),) * axis + (slice(count),)], x)


@implements("packbits")
def packbits(a: Traced, axis: Any = None, bitorder: Any = "big") -> Traced:
    np.packbits(sample(a), axis, bitorder=bitorder)
    x: Any = a.reshape(-1) if axis is None or not a.ndim else a
    axis = get_axis(axis or 0, x.ndim)
    bits = (x != 0).view(np.uint8)
    if missing := -x.shape[axis] % 8:
        bits = np.pad(bits, [(0, missing * (i == axis)) for i in range(x.ndim)])
    parts = (
        bits[(slice(None),) * axis + (slice(i, None, 8),)] << np.uint8(shift)
        for i, shift in enumerate(_get_shifts(bitorder))
    )
    return _own_as(functools.reduce(operator.or_, parts), x)


def _own_as(y: Traced, x: Traced) -> Traced:
    return own(y.read(), lambda: "F" if x.is_column_major() else "C", x)


@implements(".byteswap")
def byteswap(x: Traced, inplace: bool = False) -> Traced:
    if inplace or not is_number(x.dtype):
        raise untraceable(f"ndarray.byteswap on {x.dtype}")
    swapped = x.astype(x.dtype.newbyteorder(), order="A")
    return view(swapped, x.dtype)


def _get_part(x: Traced, name: str) -> Traced:
    if not x.dtype.isnative or not is_number(x.dtype):
        raise untraceable(f"ndarray.{name} on {x.dtype}")
    dtype = sample(x).real.dtype

    def put(node: Node, value: Node) -> Node:
        parts = (
            value if part == name else _apply(part, value.dtype, node)
            for part in ("real", "imag")
        )
        return _apply("complex", node.dtype, *parts)

    offset: int = dtype.itemsize * (name == "imag")
    lens = Lens(lambda node: _apply(name, dtype, node), put, find_offset=lambda: offset)
    y = x.derive(lens, lambda: x.strides)
    y.is_scalar = x.is_scalar
    return y


@implements("real .real")
def real(x: Traced) -> Traced:
    return _get_part(x, "real") if x.dtype.kind == "c" else x


@implements("imag .imag")
def imag(x: Traced) -> Traced:
    if x.dtype.kind == "c":
        return _get_part(x, "imag")
    zeros = own(graph.fill(x.shape, np.zeros((), x.dtype)))
    zeros.is_read_only, zeros.is_scalar = True, x.is_scalar
    return zeros
