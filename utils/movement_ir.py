"""Builds the ops that move elements, each with NumPy's answer."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from kerf_ir import (
    Array,
    Function,
    Index,
    Tensor,
    expand_ellipsis,
    known,
    listed,
    literal,
)

Widths = Sequence[tuple[int, int]]


def scalar(f: Function, value: Array, element: str) -> str:
    return f.add_line(f"arith.constant {literal(value, element)} : {element}")


def structured(op: str, inputs: Sequence[Tensor], init: Tensor, tail: str) -> Tensor:
    """Appends a linalg op. `init` already holds the array of the result."""
    names = ", ".join(x.name for x in inputs)
    types = ", ".join(x.type for x in inputs)
    op += f" ins({names} : {types})" if inputs else ""
    op += f" outs({init.name} : {init.type}) {tail}"
    return dataclasses.replace(init, name=init.function.add_line(op))


def generic(
    inputs: Sequence[Tensor], maps: Sequence[Sequence[str]], init: Tensor, body: str
) -> Tensor:
    """Appends a parallel op over `d0`, `d1`... whose body takes `%e0`, `%e1`..."""
    loops = [f"d{axis}" for axis in range(len(init.shape))]
    texts = listed(
        f"affine_map<({', '.join(loops)}) -> ({', '.join(results)})>"
        for results in [*maps, loops]
    )
    kinds = listed(['"parallel"'] * len(loops))
    op = f"linalg.generic {{indexing_maps = {texts}, iterator_types = {kinds}}}"
    block = ", ".join(f"%e{i}: {x.element}" for i, x in enumerate([*inputs, init]))
    tail = f"{{\n  ^bb0({block}):\n    {body}\n  }} -> {init.type}"
    return structured(op, inputs, init, tail)


def fill(init: Tensor, value: Array) -> Tensor:
    f = init.function
    op = f"linalg.fill ins({scalar(f, value, init.element)} : {init.element})"
    op += f" outs({init.name} : {init.type}) -> "
    return f.add(op, np.full(init.array.shape, value), init.shape, init.element)


def transpose(x: Tensor, axes: Sequence[int]) -> Tensor:
    extents = [x.extent(axis) for axis in axes]
    init = x.function.empty(extents, x.array.transpose(axes), x.element)
    return structured("linalg.transpose", [x], init, f"permutation = {list(axes)}")


def broadcast(x: Tensor, added: Mapping[int, int]) -> Tensor:
    """Adds axes. `added` has the position of each in the result, and its extent."""
    axes, extents, shape = sorted(added), x.extents(), list(x.array.shape)
    for axis in axes:
        extents.insert(axis, x.function.given(added[axis]))
        shape.insert(axis, added[axis])
    array = np.broadcast_to(np.expand_dims(x.array, axes), shape)
    init = x.function.empty(extents, array, x.element)
    return structured("linalg.broadcast", [x], init, f"dimensions = {axes}")


def collapse(x: Tensor, groups: Sequence[Sequence[int]]) -> Tensor:
    if len(groups) == len(x.shape):
        return x
    array = x.array.reshape([math.prod(x.array.shape[i] for i in g) for g in groups])
    shape = tuple(
        None if any(x.shape[i] is None for i in group) else n
        for group, n in zip(groups, array.shape, strict=True)
    )
    op = f"tensor.collapse_shape {x.name} {listed(map(list, groups))} : {x.type} into "
    return x.function.add(op, array, shape, x.element)


def _expand(x: Tensor, groups: Sequence[Sequence[int]], shape: Sequence[int]) -> Tensor:
    """A dynamic extent passes to the first axis of its group that is not 1."""
    if len(groups) == len(shape):
        return x
    extents: list[Index] = list(shape)
    for axis, group in enumerate(groups):
        if x.shape[axis] is None:
            heir = next((i for i in group if shape[i] != 1), group[0])
            others = math.prod(shape[i] for i in group if i != heir)
            extents[heir] = x.extent(axis)
            if others != 1:
                extents[heir] = x.function.compute("divui", extents[heir], others)
    op = f"tensor.expand_shape {x.name} {listed(map(list, groups))}"
    op += f" output_shape {listed(extents)} : {x.type} into "
    return x.function.add(op, x.array.reshape(shape), known(extents), x.element)


def _group_axes(shape: Sequence[int], ends: Sequence[int]) -> list[list[int]]:
    """Closes a group where the product of the extents reaches each of `ends`."""
    groups: list[list[int]] = [[] for _ in ends]
    for axis in range(len(shape) if ends else 0):
        size = math.prod(shape[: axis + 1])
        groups[sum(end < size for end in ends)].append(axis)
    return groups


def regroup(x: Tensor, shape: Sequence[int]) -> Tensor:
    """Reshapes by collapsing and expanding as few axes as it can."""
    old = x.array.shape
    if x.array.size == 0 or not shape:
        x = x.cast(old)
    if x.array.size == 0:
        flat = collapse(x, [range(len(old))])
        return _expand(flat, [range(len(shape))], shape)
    ends = sorted({*np.cumprod(old).tolist()} & {*np.cumprod(shape).tolist()})
    return _expand(collapse(x, _group_axes(old, ends)), _group_axes(shape, ends), shape)


def repeat(x: Tensor, count: int, axis: int) -> Tensor:
    groups = [[i + (i > axis)] for i in range(len(x.shape))]
    groups[axis].append(axis + 1)
    return collapse(broadcast(x, {axis + 1: count}), groups)


def pad(x: Tensor, widths: Widths, value: Array) -> Tensor:
    f = x.function
    low, high = ([n and f.given(n) for n in side] for side in zip(*widths, strict=True))
    array = np.pad(x.array, widths, constant_values=value)
    shape = tuple(
        n if all(isinstance(part, int) for part in parts) else None
        for n, *parts in zip(array.shape, x.shape, low, high, strict=True)
    )
    block = ", ".join(f"%i{axis}: index" for axis in range(array.ndim))
    op = f"tensor.pad {x.name} low{listed(low)} high{listed(high)} {{\n  ^bb0({block}):"
    op += f"\n    tensor.yield {scalar(f, value, x.element)} : {x.element}\n  }}"
    return f.add(f"{op} : {x.type} to ", array, shape, x.element)


def sliding_frames(array: Array, size: int, step: int, axis: int) -> Array:
    """Returns every `step`-th window along `axis`. Its elements are a new last axis."""
    windows: Array = np.lib.stride_tricks.sliding_window_view(array, size, axis)
    return windows[(np.s_[:],) * (axis % array.ndim) + (np.s_[::step],)]


def frames(x: Tensor, size: int, step: int, axis: int) -> Tensor:
    f, array = x.function, sliding_frames(x.array, size, step, axis)
    extents = [*x.extents(), size]
    if x.shape[axis] is None:
        room = f.compute("subi", extents[axis], size)
        extents[axis] = f.compute("addi", f.compute("divui", room, step), 1)
    else:
        extents[axis] = array.shape[axis]
    indices = [f"d{i}" for i in range(len(x.shape))]
    indices[axis] += f" * {step} + d{len(indices)}"
    init = f.empty(extents, array, x.element)
    return generic([x], [indices], init, f"linalg.yield %e0 : {x.element}")


def updated(array: Array, subscripts: Any, value: Any) -> Array:
    result = array.copy()
    result[subscripts] = value
    return result


def _box(x: Tensor, subscripts: Any, sizes: Sequence[Index]) -> str:
    """Spells integers and rising ranges that are not empty, as upstream's slices do."""
    f, rest, axes = x.function, iter(sizes), []
    entries = expand_ellipsis(np.index_exp[subscripts], len(x.shape))
    for entry, n in zip(entries, x.array.shape, strict=True):
        taken = range(n)[entry]
        if isinstance(taken, range):
            # MLIR 22 crashes on a subview that drops axes and steps over one element.
            step = taken.step if len(taken) > 1 else 1
            axes.append((f.given(taken.start), next(rest), step))
        else:
            axes.append((f.given(taken), 1, 1))
    return x.name + " ".join(map(listed, zip(*axes, strict=True)))


def extract_slice(x: Tensor, subscripts: Any) -> Tensor:
    array = np.asarray(x.array[subscripts])
    sizes = [x.function.given(n) for n in array.shape]
    op = f"tensor.extract_slice {_box(x, subscripts, sizes)} : {x.type} to "
    return x.function.add(op, array, known(sizes), x.element)


def insert_slice(x: Tensor, subscripts: Any, value: Tensor) -> Tensor:
    op = f"tensor.insert_slice {value.name} into {_box(x, subscripts, value.extents())}"
    array = updated(x.array, subscripts, value.array)
    return x.function.add(f"{op} : {value.type} into ", array, x.shape, x.element)


def _tiling(tiles: Mapping[int, int], order: Sequence[int]) -> str:
    return (
        f"outer_dims_perm = {list(order)} inner_dims_pos = {list(tiles)}"
        f" inner_tiles = {list(tiles.values())}"
    )


def _split_tiles(tiles: Mapping[int, int], order: Sequence[int]) -> list[int]:
    """Returns the packed order of the axes, if each is split in two: outer, inner."""
    untiled = [2 * axis + 1 for axis in order if axis not in tiles]
    return [2 * axis for axis in order] + [2 * axis + 1 for axis in tiles] + untiled


def pack(
    x: Tensor, tiles: Mapping[int, int], order: Sequence[int], value: Array
) -> Tensor:
    """`tiles` has the axis and the extent of each inner axis of the result."""
    f, rank = x.function, len(x.shape)
    sizes = [(n, tiles.get(axis, 1)) for axis, n in enumerate(x.array.shape)]
    array = np.pad(
        x.array, [(0, -n % tile) for n, tile in sizes], constant_values=value
    )
    array = array.reshape([m for n, tile in sizes for m in (-(-n // tile), tile)])
    array = array.transpose(_split_tiles(tiles, order))
    array = array.reshape(array.shape[: rank + len(tiles)])
    extents: list[Index] = list(array.shape)
    for position, axis in enumerate(order):
        if x.shape[axis] is None:
            extents[position] = f.compute("ceildivsi", x.extent(axis), sizes[axis][1])
    op = f"linalg.pack {x.name}"
    if array.size > x.array.size:
        op += f" padding_value({scalar(f, value, x.element)} : {x.element})"
    init = f.empty(extents, array, x.element)
    op += f" {_tiling(tiles, order)} into {init.name} : {x.type} -> "
    return f.add(op, array, init.shape, x.element)


def unpack(x: Tensor, crops: Mapping[int, int], order: Sequence[int]) -> Tensor:
    """`crops` has the axis that each inner one joins, and the padding that it drops."""
    f, rank = x.function, len(order)
    x = x.cast(x.shape[:rank] + x.array.shape[rank:])
    tiles = dict(zip(crops, x.array.shape[rank:], strict=True))
    array = x.array.reshape(x.array.shape + (1,) * (rank - len(tiles)))
    array = array.transpose(np.argsort(_split_tiles(tiles, order)))
    array = array.reshape(np.multiply(array.shape[::2], array.shape[1::2]))
    array = array[tuple(np.s_[: -crops.get(axis, 0) or None] for axis in range(rank))]
    extents: list[Index] = list(array.shape)
    for position, axis in enumerate(order):
        if x.shape[position] is None:
            padded = f.compute("muli", x.extent(position), tiles.get(axis, 1))
            extents[axis] = f.compute("subi", padded, crops.get(axis, 0))
    init = f.empty(extents, array, x.element)
    op = f"linalg.unpack {x.name} {_tiling(tiles, order)} into {init.name} : {x.type} -> "
    return f.add(op, array, init.shape, x.element)
