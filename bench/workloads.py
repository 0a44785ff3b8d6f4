"""The slices and graphs that are timed."""

import csv
import dataclasses
import functools
import math
import pathlib
import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from kerf_ir import (
    ARMNN_TYPES,
    TYPES,
    Array,
    Function,
    evaluate,
    expand_ellipsis,
    random_bits,
)

CACHE_LINE = 64


@dataclasses.dataclass(frozen=True)
class Workload:
    name: str
    type: str
    shape: tuple[int, ...]
    expression: str

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(TYPES[self.type].dtype)

    def apply(self, x: Array) -> list[Array]:
        return evaluate(self.expression, x, np.concatenate)

    def make_input(self) -> Array:
        # No NaNs, since some peers copy floats as numbers.
        array = aligned_empty(self.shape, self.dtype)
        array[...] = random_bits(self.shape, "i8")
        return array

    def placeholder(self) -> Array:
        return np.broadcast_to(np.zeros((), self.dtype), self.shape)

    def to_function(self, dynamic: str = "") -> Function:
        """Returns the IR. `dynamic` is "", "batch" or "all"."""
        function = Function(self.name, runtime_indices=dynamic == "all")
        axes = range({"": 0, "batch": 1, "all": len(self.shape)}[dynamic])
        x = function.argument(self.placeholder(), self.type, axes)
        return function.returns(*evaluate(self.expression, x, function.concat))

    @functools.cached_property
    def subscripts(self) -> tuple[Any, ...] | None:
        """The subscripts, if the workload is a single slice."""
        if self.expression.count("[") > 1 or not self.expression.startswith("x"):
            return None
        return tuple(evaluate(self.expression, np.s_, None))

    @functools.cached_property
    def result_bytes(self) -> int:
        return sum(result.nbytes for result in self.apply(self.placeholder()))

    @functools.cached_property
    def floor_bytes(self) -> int:
        """Half of the input's cache lines that are read and the bytes written."""
        size = math.prod(self.shape)
        per_line = CACHE_LINE // self.dtype.itemsize
        lines = (np.arange(size, dtype=np.uint32) // per_line).reshape(self.shape)
        is_read = np.zeros(size // per_line + 1, bool)
        for result in self.apply(lines):
            is_read[result] = True
        return (CACHE_LINE * int(is_read.sum()) + self.result_bytes) // 2


def resolve(shape: Sequence[int], subscripts: Any) -> tuple[list[range], list[int]]:
    """Returns the indices that are taken from each axis, and the result's shape."""
    entries = expand_ellipsis(np.index_exp[subscripts], len(shape))
    consuming = (entry for entry in entries if entry is not None)
    taken = [range(n)[entry] for entry, n in zip(consuming, shape, strict=True)]
    result = np.broadcast_to(0, shape)[subscripts].shape
    return [range(t, t + 1) if isinstance(t, int) else t for t in taken], list(result)


def aligned_empty(shape: tuple[int, ...], dtype: Any) -> Array:
    size = math.prod(shape) * np.dtype(dtype).itemsize
    storage = np.zeros(size + 2 * CACHE_LINE, np.uint8)
    start = -storage.ctypes.data % CACHE_LINE
    array: Array = storage[start : start + size].view(dtype)
    return array.reshape(shape)


def _random_subscript(rng: random.Random, extent: int) -> str:
    if rng.random() < 0.35:
        return ":"
    step = rng.choice([s for s in (1, 1, -1, 2, 2, -2, 3, 4, 5, 7) if abs(s) <= extent])
    low, high = rng.randint(0, extent // 4), extent - rng.randint(0, extent // 4)
    if step > 0:
        return f"{low}:{high}:{step}"
    return f"{high - 1}:{low - 1 if low else ''}:{step}"


def random_workloads(count: int, seed: int) -> list[Workload]:
    """Returns slices whose results have 64 KiB to 4 MiB."""
    rng = random.Random(seed)
    workloads: list[Workload] = []
    while len(workloads) < count:
        shape = [round(2 ** rng.uniform(1, 11)) for _ in range(rng.randint(1, 3))]
        shape += [rng.choice([2, 3, 3, 4, 5, 6, 8])] * (rng.random() < 0.5)
        expression = f"x[{', '.join(_random_subscript(rng, n) for n in shape)}]"
        name = f"random_{len(workloads)}"
        workload = Workload(name, rng.choice(ARMNN_TYPES), tuple(shape), expression)
        if math.prod(shape) <= 1 << 24 and 64 << 10 <= workload.result_bytes <= 4 << 20:
            workloads.append(workload)
    return workloads


def load(suite: str, seed: int) -> list[Workload]:
    """Reads bench/<suite>.tsv, or the file `suite`, or generates "random"."""
    if suite == "random":
        return random_workloads(100, seed)
    path = (
        pathlib.Path(suite)
        if suite.endswith(".tsv")
        else pathlib.Path(__file__).with_name(f"{suite}.tsv")
    )
    with open(path, newline="", encoding="utf-8-sig") as file:
        return [
            Workload(
                row["name"],
                row["type"],
                tuple(map(int, row["shape"].split("x"))),
                row["expression"],
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]
