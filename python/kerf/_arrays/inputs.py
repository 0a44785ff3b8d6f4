"""Makes stand-ins for real arrays, with guards on all that is assumed of them."""

import types
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from .._kernels.layout import (
    Memory,
    get_alignment,
    get_dense_strides,
    has_whole_strides,
    load,
    sort_by_stride,
)
from .._recording.symbols import from_word, get_hint, pin
from .._recording.tape import Op, Slot, Word, get_tape
from .traced import Layout, Traced

# Takes the name of an extent or a stride and its value, and says if it is a symbol.
Varies = Callable[[Hashable, int], bool]


def describe(slot: Slot, varies: Varies) -> Memory:
    tape, array = get_tape(), slot.value
    tape.guard(Op.IS_ARRAY, slot, array.dtype, Word(array.ndim))

    def get_number(op: Op, axis: int, value: int) -> Any:
        symbol = from_word(tape.add(op, value, slot, Word(axis)))
        return symbol, varies((op, axis), value)

    extents = (get_number(Op.EXTENT, *pair) for pair in enumerate(array.shape))
    shape = tuple(n if is_symbol else pin(n) for n, is_symbol in extents)
    # A stride that leaves no gap follows from the axes within it.
    strides, dense = [0] * array.ndim, array.itemsize
    for axis in sorted(range(array.ndim), key=lambda i: (abs(array.strides[i]), -i)):
        stride, is_symbol = get_number(Op.STRIDE, axis, array.strides[axis])
        sign = -1 if array.strides[axis] < 0 else 1
        # A plan for a view with gaps does for one without them too.
        if array.strides[axis] == sign * get_hint(dense) and stride == sign * dense:
            strides[axis] = sign * dense
        else:
            strides[axis] = stride if is_symbol and stride else pin(stride)
        if array.strides[axis] and (type(shape[axis]) is not int or shape[axis] != 1):
            dense = sign * strides[axis] * shape[axis]
    return Memory(array.dtype, shape, tuple(strides), slot)


def is_addressable(memory: Memory) -> bool:
    """Returns true if a kernel can read an array where it is."""
    alignment = get_alignment(memory.dtype)
    if alignment > 1:
        excess = memory.array.value.ctypes.data % alignment
        if get_tape().ask(Op.MISALIGNMENT, excess, memory.array, Word(alignment)):
            return False
    return has_whole_strides(memory)


def read_into(x: Traced, memory: Memory) -> None:
    """Has `x` stand for the array of `memory` from now on."""
    x.origin = memory.array
    if not is_addressable(memory):
        tape, order = (
            get_tape(),
            sort_by_stride(range(len(memory.shape)), memory.strides),
        )
        strides = get_dense_strides(memory.shape, memory.dtype.itemsize, order)
        copy = tape.compute(np.transpose, memory.array, tuple(order))
        copy = tape.compute(np.ndarray.copy, copy)
        memory = Memory(memory.dtype, memory.shape, strides, copy, memory.is_known)
    x.original = load(memory)
    x.replace(x.original)


def stand_in_for(memory: Memory) -> Traced:
    nothing = Memory(memory.dtype, (0,), (0,))
    x = Traced(load(nothing), Layout(lambda: memory.strides))
    read_into(x, memory)
    return x


def create_view(
    base: Any, dtype: Any, offset: int, shape: Any, strides: Any, is_read_only: bool
) -> Any:
    """Unlike `as_strided`, it takes an offset and a type."""
    data = base.ctypes.data + offset, is_read_only or not base.flags.writeable
    interface = {"data": data, "shape": shape, "strides": strides, "version": 3}
    interface["typestr"] = f"|V{dtype.itemsize}"
    holder = types.SimpleNamespace(__array_interface__=interface, base=base)
    return np.asarray(holder).view(dtype)


def copy_with_strides(array: Any) -> Any:
    reaches = [(n - 1) * s for n, s in zip(array.shape, array.strides, strict=True)]
    offset = -sum(reach for reach in reaches if reach < 0)
    memory = np.empty(sum(map(abs, reaches)) + array.itemsize, np.uint8)
    copy: Any = np.ndarray(array.shape, array.dtype, memory, offset, array.strides)
    copy[...] = array
    return copy
