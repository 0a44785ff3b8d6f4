"""Traces NumPy expressions to Kerf's ops and to the upstream ones that it fuses."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import elementwise_ir
import lookup_ir
import movement_ir
import numpy as np
from kerf_ir import NUMBERS, Array, Function, Tensor
from lookups import Lookup
from movement_ir import Widths
from tracing import Backend, Traced


class IRBackend(Backend):
    """A value is a Tensor, or an array for a scalar that is not in the IR yet."""

    def __init__(self, function: Function) -> None:
        self.function = function

    def constant(self, array: Array) -> Tensor | Array:
        if array.ndim == 0:
            return array
        element = NUMBERS[elementwise_ir.name_of(array.dtype)].mlir
        return elementwise_ir.constant(self.function, array, element)

    def slice(self, x: Traced, subscripts: Any) -> Tensor:
        return self.function.slice(x.value, subscripts)

    def concat(self, parts: Sequence[Traced], axis: int) -> Tensor:
        return self.function.concat([part.value for part in parts], axis)

    def reshape(self, x: Traced, shape: Sequence[int]) -> Tensor:
        return movement_ir.regroup(x.value, shape)

    def transpose(self, x: Traced, axes: Sequence[int]) -> Tensor:
        return movement_ir.transpose(x.value, axes)

    def pad(self, x: Traced, widths: Widths, value: Array) -> Tensor:
        return movement_ir.pad(x.value, widths, value)

    def repeat(self, x: Traced, count: int, axis: int) -> Tensor:
        return movement_ir.repeat(x.value, count, axis)

    def frames(self, x: Traced, size: int, step: int, axis: int) -> Tensor:
        return movement_ir.frames(x.value, size, step, axis)

    def update(self, x: Traced, subscripts: Any, value: Traced) -> Tensor:
        return movement_ir.insert_slice(x.value, subscripts, value.value)

    def gather(self, x: Traced, lookup: Lookup) -> Tensor:
        return lookup_ir.gather(x.value, lookup)

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> Tensor:
        return lookup_ir.scatter(x.value, lookup, value.value)

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> Tensor:
        return elementwise_ir.convert(x.value, elementwise_ir.name_of(dtype))

    def apply(self, name: str, operands: Sequence[Traced]) -> Tensor:
        values = [x.value for x in operands]
        tensors = [value for value in values if isinstance(value, Tensor)]

        def compute(*given: Tensor) -> Tensor:
            rest = iter(given)
            filled = [
                next(rest)
                if isinstance(v, Tensor)
                else elementwise_ir.splat(given[0], v)
                for v in values
            ]
            return elementwise_ir.apply(name, *filled)

        if len({(x.shape, x.array.shape) for x in tensors}) == 1:
            return compute(*tensors)
        return elementwise_ir.in_linalg(tensors, compute)
