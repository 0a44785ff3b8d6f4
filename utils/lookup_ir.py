"""Builds gathers and scatters by tables of indices, each with NumPy's answer."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any

import elementwise_ir
import movement_ir
import numpy as np
from kerf_ir import Index, Tensor
from lookups import Lookup, Table


def _positions(table: Table, x: Tensor) -> Tensor:
    if table.is_constant:
        return elementwise_ir.constant(x.function, table.positions, "i32")
    positions: Tensor = table.positions.value
    return positions


def _subscripts(lookup: Lookup) -> Any:
    def spread(table: Table) -> Any:
        array = table.positions if table.is_constant else table.positions.value.array
        return lookup.spread(Table(array, table.axes))

    return lookup.subscripts(map(spread, lookup.tables))


def _to_index(name: str, table: Table, x: Tensor, axis: int) -> list[str]:
    """Returns the ops that define `name.at`. A negative position counts from the end."""
    element = "i32" if table.is_constant else table.positions.value.element
    if table.is_constant or table.positions.dtype.kind == "u":
        return [f"{name}.at = arith.index_castui {name} : {element} to index"]
    # Narrow arithmetic fills fewer registers.
    wide = "i64" if element == "i64" or x.shape[axis] is None else "i32"
    cast = "bitcast" if wide == element else "extsi"
    extent = x.function.index(x.extent(axis))
    return [
        f"{name}.given = arith.{cast} {name} : {element} to {wide}",
        f"{name}.zero = arith.constant 0 : {wide}",
        f"{name}.extent = arith.index_cast {extent} : index to {wide}",
        f"{name}.is_negative = arith.cmpi slt, {name}.given, {name}.zero : {wide}",
        f"{name}.sum = arith.addi {name}.given, {name}.extent : {wide}",
        f"{name}.wrapped = arith.select {name}.is_negative, {name}.sum, {name}.given"
        f" : {wide}",
        f"{name}.at = arith.index_cast {name}.wrapped : {wide} to index",
    ]


def gather(x: Tensor, lookup: Lookup) -> Tensor:
    inputs: list[Tensor] = []
    maps, lines, indices = [], [], []
    extents: list[Index] = list(lookup.shape)
    for axis, table in enumerate(lookup.tables, lookup.axis):
        loops = [lookup.axis + i for i in table.axes]
        if table.counts_up:
            indices.append(f"%i{loops[0]}")
            continue
        lines += _to_index(f"%e{len(inputs)}", table, x, axis)
        indices.append(f"%e{len(inputs)}.at")
        inputs.append(_positions(table, x))
        maps.append([f"d{loop}" for loop in loops])
        for i, extent in zip(table.axes, inputs[-1].extents(), strict=True):
            extents[i] = extent

    array = np.asarray(x.array[_subscripts(lookup)])
    init = x.function.empty(lookup.replace(x.extents(), extents), array, x.element)
    own = [f"%i{i}" for i in range(array.ndim)]
    indices = own[: lookup.axis] + indices + own[lookup.axis + len(extents) :]
    body = [
        *(f"{name} = linalg.index {i} : index" for i, name in enumerate(own)),
        *lines,
        f"%found = tensor.extract {x.name}[{', '.join(indices)}] : {x.type}",
        f"linalg.yield %found : {x.element}",
    ]
    return movement_ir.generic(inputs, maps, init, "\n    ".join(body))


def _spread(
    table: Table, x: Tensor, axis: int, loops: Sequence[int], rank: int
) -> Tensor:
    """Returns positions that are not negative, with the rank of the updates."""
    positions = _positions(table, x)
    if not table.is_constant:
        init = x.function.empty(positions.extents(), positions.array, "index")
        body = [*_to_index("%e0", table, x, axis), "linalg.yield %e0.at : index"]
        own = [f"d{i}" for i in range(len(loops))]
        positions = movement_ir.generic([positions], [own], init, "\n    ".join(body))
    extents = dict(zip(loops, positions.array.shape, strict=True))
    return movement_ir.regroup(positions, [extents.get(i, 1) for i in range(rank)])


def scatter(x: Tensor, lookup: Lookup, value: Tensor) -> Tensor:
    rank = len(value.shape)
    operands: list[Tensor] = []
    indices = []
    for axis, table in enumerate(lookup.tables, lookup.axis):
        loops = [lookup.axis + i for i in table.axes]
        indices.append(f"d{loops[0]}" if table.counts_up else f"s{len(operands)}")
        if not table.counts_up:
            operands.append(_spread(table, x, axis, loops, rank))
    own = [f"d{i}" for i in range(rank)]
    indices = own[: lookup.axis] + indices + own[lookup.axis + len(lookup.shape) :]
    symbols = ", ".join(f"s{i}" for i in range(len(operands)))
    names = ", ".join(y.name for y in operands)
    types = ", ".join(y.type for y in operands)
    name = x.function.add_line(
        f"kerf.scatter {value.name} into {x.name} by({names} : {types})"
        f" at affine_map<({', '.join(own)})[{symbols}] -> ({', '.join(indices)})>"
        f" : {value.type} into {x.type}"
    )
    array = movement_ir.updated(x.array, _subscripts(lookup), value.array)
    return dataclasses.replace(x, name=name, array=array)
