"""Writes MLIR's operations on single elements."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from .graph import DType

BOOL, INT8 = np.dtype(np.bool_), np.dtype(np.int8)
HALF, FLOAT, DOUBLE = map(np.dtype, ("f2", "f4", "f8"))
ELEMENT_SIZES = (1, 2, 4, 8, 16)


def is_number(dtype: DType) -> bool:
    """Returns false for the types that Kerf can only move."""
    return issubclass(dtype.type, np.number | np.bool_) and dtype.char not in "gGm"


def is_movable(dtype: DType) -> bool:
    return dtype.itemsize in ELEMENT_SIZES and not dtype.hasobject


def get_type(dtype: DType) -> str:
    """Returns MLIR's type for an element in memory."""
    bits = 8 * dtype.itemsize
    if (dtype.kind == "c" and is_number(dtype)) or bits == 128:
        return f"complex<f{bits // 2}>"
    is_float = dtype.kind == "f" and dtype.isnative and is_number(dtype)
    return f"f{bits}" if is_float else f"i{bits}"


def get_unsigned(dtype: DType) -> DType:
    return np.dtype(f"u{dtype.itemsize}")


class Scalar(NamedTuple):
    name: str
    dtype: DType
    # The number, if it is a constant of the program.
    value: Any = None

    @property
    def type(self) -> str:
        """A bool is a byte in memory, and a bit while it is computed with."""
        return "i1" if self.dtype == BOOL else get_type(self.dtype)


class Block:
    """The lines of a function or of a region in it."""

    def __init__(self, numbers: Iterator[int] | None = None) -> None:
        self.lines: list[str] = []
        self._numbers = numbers or itertools.count()

    def nest(self) -> "Block":
        return Block(self._numbers)

    def add(self, operation: str) -> str:
        name = f"%{next(self._numbers)}"
        self.lines.append(f"{name} = {operation}")
        return name

    def constant(self, value: float, dtype: DType) -> Scalar:
        bits = np.array(value, dtype).view(get_unsigned(dtype)).item()
        type = Scalar("", dtype).type
        return Scalar(self.add(f"arith.constant {bits:#x} : {type}"), dtype)

    def apply(self, operation: str, x: Scalar, *others: Scalar | float) -> Scalar:
        """Applies an operation whose operands and result have one type."""
        names = ", ".join(self._coerce(y, x.dtype).name for y in (x, *others))
        return Scalar(self.add(f"{operation} {names} : {x.type}"), x.dtype)

    def compare(self, predicate: str, x: Scalar, y: Scalar | float) -> Scalar:
        """The predicate is arith's, less the letter for the type's sign or order."""
        if x.dtype.kind == "f":
            spelled = {"ne": "une", "nan": "uno"}.get(predicate, f"o{predicate}")
            operation = f"arith.cmpf {spelled},"
        else:
            sign = "" if predicate in ("eq", "ne") else get_sign(x)
            operation = f"arith.cmpi {sign}{predicate},"
        return Scalar(self.apply(operation, x, y).name, BOOL)

    def select(self, condition: Scalar, x: Scalar, y: Scalar | float) -> Scalar:
        return self.apply(f"arith.select {condition.name},", x, y)

    def cast(self, operation: str, x: Scalar, dtype: DType) -> Scalar:
        type = Scalar("", dtype).type
        if type == x.type:
            return Scalar(x.name, dtype)
        return Scalar(self.add(f"{operation} {x.name} : {x.type} to {type}"), dtype)

    def bitcast(self, x: Scalar, dtype: DType) -> Scalar:
        return self.cast("arith.bitcast", x, dtype)

    def split(self, x: Scalar) -> list[Scalar]:
        """Returns the parts of a complex number."""
        part = np.dtype(f"f{x.dtype.itemsize // 2}")
        names = (self.apply(f"complex.{name}", x).name for name in ("re", "im"))
        return [Scalar(name, part) for name in names]

    def join(self, real: Scalar, imaginary: Scalar) -> Scalar:
        dtype = np.dtype(f"c{2 * real.dtype.itemsize}")
        operation = f"complex.create {real.name}, {imaginary.name} : {get_type(dtype)}"
        return Scalar(self.add(operation), dtype)

    def from_memory(self, x: Scalar) -> Scalar:
        return self.compare("ne", Scalar(x.name, INT8), 0) if x.dtype == BOOL else x

    def to_memory(self, x: Scalar) -> str:
        return (self.cast("arith.extui", x, INT8) if x.dtype == BOOL else x).name

    def _coerce(self, x: Scalar | float, dtype: DType) -> Scalar:
        return x if isinstance(x, Scalar) else self.constant(x, dtype)


def get_sign(x: Scalar) -> str:
    """Returns the letter by which arith tells signed from unsigned operations."""
    return "s" if x.dtype.kind == "i" else "u"
