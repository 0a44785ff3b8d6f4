"""The expressions that are timed, and the tables that list them."""

import ast
import bisect
import csv
import dataclasses
import functools
import math
import pathlib
import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from cache_lines import CACHE_LINE, count_read
from ir_backend import IRBackend
from kerf_ir import ELEMENTS, Array, Function, expand_ellipsis, random_bits
from lookups import has_arrays
from tracing import Backend, Traced, to_callable


@dataclasses.dataclass(frozen=True)
class Input:
    name: str
    type: str
    shape: tuple[int, ...]
    # The axes whose extents Kerf learns only at run time.
    dynamic: tuple[int, ...] = ()

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(ELEMENTS[self.type].dtype)

    def placeholder(self, value: int = 1) -> Array:
        return np.broadcast_to(np.array(value, self.dtype), self.shape)

    def make(self, seed: int, offset: int = 0, bound: int | None = None) -> Array:
        """Returns random elements, or random indices below `bound`."""
        array = aligned_empty(self.shape, self.dtype, offset)
        if bound:
            array[...] = np.random.default_rng(seed).integers(0, bound, self.shape)
        elif self.dtype.kind == "f":
            # No NaNs, since some peers copy floats as numbers.
            array[...] = random_bits(self.shape, "i16", seed) / np.float32(13001)
        else:
            array[...] = random_bits(self.shape, self.type, seed)
        return array

    def __str__(self) -> str:
        extents = ["?" * (i in self.dynamic) + str(n) for i, n in enumerate(self.shape)]
        return f"{self.name}: {'x'.join([*extents, self.type])}"


@dataclasses.dataclass(frozen=True)
class Workload:
    name: str
    inputs: tuple[Input, ...]
    expression: str
    # Where its buffers begin in a cache line, unless `--offset` says otherwise.
    offset: int = 0

    @functools.cached_property
    def apply(self) -> Callable[..., Sequence[Any]]:
        """The function from the inputs to the results."""
        return to_callable(self.expression, [x.name for x in self.inputs])

    @functools.cached_property
    def _apply_traced(self) -> Callable[..., Sequence[Traced]]:
        names = [x.name for x in self.inputs]
        return to_callable(self.expression, names, for_stand_ins=True)

    def make_inputs(self, offset: int = 0) -> list[Array]:
        return [self._make(i, offset) for i in range(len(self.inputs))]

    def _make(self, i: int, offset: int = 0) -> Array:
        return self.inputs[i].make(i, offset, self._bounds.get(i))

    def placeholders(self) -> list[Array]:
        """Returns the inputs, of which only the indices have their real elements."""
        return [
            self._make(i) if i in self._bounds else x.placeholder()
            for i, x in enumerate(self.inputs)
        ]

    @functools.cached_property
    def _bounds(self) -> dict[int, int]:
        """For each input that is used as indices, how many values are valid."""
        names = _find_index_names(self.expression)
        bounds = {
            i: self._find_bound(i)
            for i, x in enumerate(self.inputs)
            if x.name in names and x.dtype.kind in "iu"
        }
        # Several may add up to one index.
        while max(bounds.values(), default=0) > 1:
            if not self._fails({i: bound - 1 for i, bound in bounds.items()}):
                break
            bounds = {i: -(-bound // 2) for i, bound in bounds.items()}
        return bounds

    def _fails(self, values: dict[int, int]) -> bool:
        """Asks NumPy about some inputs' values, since the expression may compute."""
        inputs = (x.placeholder(values.get(i, 0)) for i, x in enumerate(self.inputs))
        try:
            self.apply(*inputs)
        except IndexError:
            return True
        return False

    def _find_bound(self, i: int) -> int:
        def fails(value: int) -> bool:
            return self._fails({i: value})

        limit, bound = min(int(np.iinfo(self.inputs[i].dtype).max) + 1, 1 << 31), 1
        while bound < limit and not fails(bound):
            bound *= 2
        return bisect.bisect(range(bound), False, bound // 2, key=fails)

    def trace(self, backend: Backend, values: Sequence[Any]) -> Sequence[Traced]:
        """Returns the results, given the backend's value for each input."""
        pairs = zip(values, self.placeholders(), strict=True)
        return self._apply_traced(*(Traced(backend, *pair) for pair in pairs))

    def to_function(self, dynamic: str = "", arrays: Sequence[Array] = ()) -> Function:
        """Returns the IR. `dynamic` is "", "batch", "extents" or "all"."""
        function = Function(self.name, runtime_indices=dynamic == "all")
        arguments = []
        for x, array in zip(self.inputs, arrays or self.placeholders(), strict=True):
            axes = range({"": 0, "batch": 1}.get(dynamic, array.ndim))
            arguments.append(function.argument(array, x.type, {*axes, *x.dynamic}))
        results = self.trace(IRBackend(function), arguments)
        return function.returns(*(y.value for y in results))

    @functools.cached_property
    def subscripts(self) -> tuple[Any, ...] | None:
        """The subscripts, if the workload is a single slice."""
        name = self.inputs[0].name
        if len(self.inputs) > 1 or not re.fullmatch(
            rf"{name}\[[^[]*\]", self.expression
        ):
            return None
        subscripts = tuple(self.apply(np.index_exp)[0])
        return None if has_arrays(subscripts) else subscripts

    @functools.cached_property
    def result_bytes(self) -> int:
        return sum(result.nbytes for result in self.apply(*self.placeholders()))

    @functools.cached_property
    def floor_bytes(self) -> int:
        """Half of the inputs' cache lines that are read and the bytes written."""
        lines = count_read(self._apply_traced, self.placeholders())
        return (CACHE_LINE * lines + self.result_bytes) // 2


def _find_index_names(expression: str) -> set[str]:
    """Returns the names that occur in a subscript, or in an argument that is one."""
    indices: list[ast.AST] = []
    for node in ast.walk(ast.parse(expression)):
        if isinstance(node, ast.Subscript):
            indices.append(node.slice)
        elif isinstance(node, ast.Call):
            name = ast.unparse(node.func)
            if name in ("update", "np.take", "np.take_along_axis"):
                indices += node.args[1:2]
            elif name.endswith(".take"):
                indices += node.args[:1]
    nodes = (node for index in indices for node in ast.walk(index))
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def resolve(shape: Sequence[int], subscripts: Any) -> tuple[list[range], list[int]]:
    """Returns the indices that are taken from each axis, and the result's shape."""
    entries = expand_ellipsis(np.index_exp[subscripts], len(shape))
    consuming = (entry for entry in entries if entry is not None)
    taken = [range(n)[entry] for entry, n in zip(consuming, shape, strict=True)]
    result = np.broadcast_to(0, shape)[subscripts].shape
    return [range(t, t + 1) if isinstance(t, int) else t for t in taken], list(result)


def aligned_empty(shape: tuple[int, ...], dtype: Any, offset: int = 0) -> Array:
    """Returns an array that begins `offset` bytes into a cache line."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    storage = np.zeros(size + 2 * CACHE_LINE, np.uint8)
    start = (offset - storage.ctypes.data) % CACHE_LINE
    array: Array = storage[start : start + size].view(dtype)
    return array.reshape(shape)


def _parse_input(text: str) -> Input:
    match = re.fullmatch(r"\s*(\w+):\s*((?:\??\d+x)*)(\w+)\s*", text)
    if not match or match[3] not in ELEMENTS:
        raise SystemExit(
            f"error: expected an input like 'x: 4x3xu8', but found '{text}'"
        )
    extents = match[2].split("x")[:-1]
    dynamic = tuple(i for i, n in enumerate(extents) if n.startswith("?"))
    return Input(
        match[1], match[3], tuple(int(n.lstrip("?")) for n in extents), dynamic
    )


def read_table(suite: str) -> list[Workload]:
    """Reads bench/<suite>.tsv, or the file `suite`.

    A row lists its `inputs`, or has the `type` and `shape` of the one input `x`.
    An extent such as `?40` is dynamic.
    """
    path = pathlib.Path(suite)
    if path.suffix != ".tsv":
        path = pathlib.Path(__file__).with_name(f"{suite}.tsv")
    if not path.is_file():
        raise SystemExit(f"error: '{suite}' is neither a suite nor a .tsv file")
    workloads = []
    with open(path, newline="", encoding="utf-8-sig") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            listed = row.get("inputs") or f"x: {row['shape']}x{row['type']}"
            inputs = tuple(map(_parse_input, listed.split(",")))
            workloads.append(Workload(row["name"], inputs, row["expression"]))
    return workloads
