"""PyTorch in eager mode and under `torch.compile`, on one thread."""

from __future__ import annotations

import ctypes
import pathlib
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from contender import Buffers, Contender, Kernel, import_peer, python_kernel
from kerf_ir import Array
from lookups import Lookup
from movement_ir import Widths
from tracing import (
    Backend,
    Traced,
    flatten_indices,
    gather_by_takes,
    spread_indices,
    wrap_indices,
)
from workloads import Workload, resolve

UFUNCS = {
    "rint": "round",
    "left_shift": "bitwise_left_shift",
    "right_shift": "bitwise_right_shift",
}
PAD_MODES = {"reflect": "reflect", "edge": "replicate", "wrap": "circular"}


def _flat(widths: Widths) -> list[int]:
    return [width for pair in widths[::-1] for width in pair]


def _rising(x: Traced, subscripts: Any) -> tuple[str, list[int]]:
    """Returns subscripts with no negative step, and the axes that they reverse."""
    ranges, _ = resolve(x.shape, subscripts)
    rising = [r if r.step > 0 else r[::-1] for r in ranges]
    texts = [
        ":" if len(r) == n else f"{r.start}:{r.stop}:{r.step}"
        for r, n in zip(rising, x.shape, strict=True)
    ]
    return ", ".join(texts), [axis for axis, r in enumerate(ranges) if r.step < 0]


class Script(Backend):
    """Writes the lines of a Python function, so that no tracing is timed."""

    def __init__(self, torch: Any, takes: bool = False) -> None:
        """If it `takes`, it gathers and scatters along one axis at a time."""
        self.takes = takes
        self.lines: list[str] = []
        self.scope = {"torch": torch, "pad": torch.nn.functional.pad}

    def add(self, expression: str) -> str:
        name = f"v{len(self.lines)}"
        self.lines.append(f"{name} = {expression}")
        return name

    def constant(self, array: Array) -> str:
        name = f"c{len(self.scope)}"
        self.scope[name] = (
            self.scope["torch"].tensor(array) if array.ndim else array.item()
        )
        return name

    def slice(self, x: Traced, subscripts: Any) -> str:
        text, flipped = _rising(x, subscripts)
        ranges, shape = resolve(x.shape, subscripts)
        flip = f".flip({flipped})" if flipped else ""
        view = "" if shape == list(map(len, ranges)) else f".view({shape})"
        return self.add(f"{x.value}[{text}]{flip}{view}")

    def concat(self, parts: Sequence[Traced], axis: int) -> str:
        return self.add(f"torch.cat([{', '.join(x.value for x in parts)}], {axis})")

    def reshape(self, x: Traced, shape: Sequence[int]) -> str:
        return self.add(f"{x.value}.reshape({shape})")

    def transpose(self, x: Traced, axes: Sequence[int]) -> str:
        return self.add(f"{x.value}.permute({axes})")

    def pad(self, x: Traced, widths: Widths, value: Array) -> str:
        return self.add(f"pad({x.value}, {_flat(widths)}, value={value.item()})")

    def extend(self, x: Traced, widths: Widths, mode: str) -> Any:
        # PyTorch's modes pad the last one to three axes, after an axis of channels.
        first = next((axis for axis, pair in enumerate(widths) if any(pair)), 0)
        if mode not in PAD_MODES or len(widths) - first > 3:
            return super().extend(x, widths, mode)
        channels = f"{x.value}.reshape({(-1, *x.shape[first:])})"
        padded = f"pad({channels}, {_flat(widths[first:])}, '{PAD_MODES[mode]}')"
        shape = [n + sum(pair) for n, pair in zip(x.shape, widths, strict=True)]
        return self.add(f"{padded}.view({shape})")

    def roll(self, x: Traced, shifts: Sequence[int], axes: Sequence[int]) -> str:
        return self.add(f"{x.value}.roll({shifts}, {axes})")

    def repeat(self, x: Traced, count: int, axis: int) -> str:
        return self.add(f"{x.value}.repeat_interleave({count}, {axis})")

    def frames(self, x: Traced, size: int, step: int, axis: int) -> str:
        return self.add(f"{x.value}.unfold({axis}, {size}, {step})")

    def update(self, x: Traced, subscripts: Any, value: Traced) -> str:
        text, flipped = _rising(x, subscripts)
        shape = list(map(len, resolve(x.shape, subscripts)[0]))
        flip = f".flip({flipped})" if flipped else ""
        name = self.add(f"{x.value}.clone()")
        self.lines.append(f"{name}[{text}] = {value.value}.view({shape}){flip}")
        return name

    def _subscripts(self, x: Traced, lookup: Lookup) -> str:
        indices = spread_indices(x, lookup, np.int64)
        return ", ".join([":"] * lookup.axis + [index.value for index in indices])

    def gather(self, x: Traced, lookup: Lookup) -> Any:
        if self.takes:
            return gather_by_takes(x, lookup, self._take)
        return self.add(f"{x.value}[{self._subscripts(x, lookup)}]")

    def _take(self, x: Traced, indices: Traced, axis: int) -> str:
        if indices.dtype != np.int64:
            indices = indices.astype(np.int32)
        indices = wrap_indices(indices, x.shape[axis])
        if len(indices.shape) == 1:
            return self.add(f"{x.value}.index_select({axis}, {indices.value})")
        shape = (*x.shape[:axis], *indices.shape, *x.shape[axis + 1 :])
        return self.add(f"{self._take(x, indices.ravel(), axis)}.view({shape})")

    def take_along_axis(self, x: Traced, indices: Traced, axis: int) -> str:
        return self.add(f"{x.value}.gather({axis}, {indices.astype(np.int64).value})")

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> str:
        if self.takes:
            indices = flatten_indices(x, lookup).ravel()
            merged = x.reshape(lookup.replace(x.shape, [-1]))
            rows = value.reshape(lookup.replace(x.shape, indices.shape))
            copy = f"index_copy({lookup.axis}, {indices.value}, {rows.value})"
            return self.add(f"{merged.value}.{copy}.reshape({x.shape})")
        name = self.add(f"{x.value}.clone()")
        self.lines.append(f"{name}[{self._subscripts(x, lookup)}] = {value.value}")
        return name

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> str:
        unsigned = ".view(torch.uint16)" * (x.dtype == np.uint16)
        return self.add(f"{x.value}{unsigned}.to(torch.{dtype.name})")

    def apply(self, name: str, operands: Sequence[Traced]) -> str:
        if name in ("minimum", "maximum") and not operands[1].shape:
            name = "clamp_max" if name == "minimum" else "clamp_min"
        name = UFUNCS.get(name, name)
        return self.add(f"torch.{name}({', '.join(x.value for x in operands)})")

    def clip(self, x: Traced, low: Traced, high: Traced) -> str:
        return self.add(f"{x.value}.clamp({low.value}, {high.value})")

    def compile(
        self, parameters: Sequence[str], results: Sequence[str]
    ) -> Callable[..., list[Any]]:
        head = f"def function({', '.join(parameters)}):"
        exec(
            "\n ".join([head, *self.lines, f"return [{', '.join(results)}]"]),
            self.scope,
        )
        function: Callable[..., list[Any]] = self.scope["function"]
        return function


class PyTorch(Contender):
    may_round_otherwise = True

    def __init__(self) -> None:
        self.torch = import_peer("torch")
        self.torch.set_num_threads(1)
        self.version = self.torch.__version__

    def finish(self, function: Callable[..., list[Any]]) -> Callable[..., list[Any]]:
        return function

    def share(self, array: Array) -> Any:
        # Few of PyTorch's ops take uint16, which holds the bits of bf16 here.
        is_bits = array.dtype == np.uint16
        return self.torch.from_numpy(array.view(np.int16) if is_bits else array)

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        scripts = [Script(self.torch, takes) for takes in (False, True)]
        kernels = [self._bind(script, workload, buffers) for script in scripts]
        return kernels[:1] if scripts[0].lines == scripts[1].lines else kernels

    def _bind(self, script: Script, workload: Workload, buffers: Buffers) -> Kernel:
        inputs = list(map(self.share, buffers.inputs))
        parameters = [f"x{i}" for i in range(len(inputs))]
        results = [y.value for y in workload.trace(script, parameters)]
        # Only a view of an input, or a result in another order, has yet to be copied.
        storages = [x.untyped_storage().data_ptr() for x in inputs]
        for i, y in enumerate(script.compile(parameters, results)(*inputs)):
            if not y.is_contiguous() or y.untyped_storage().data_ptr() in storages:
                script.scope[f"y{i}"] = self.share(buffers.results[i])
                results[i] = f"y{i}.copy_({results[i]})"
        function = self.finish(script.compile(parameters, results))
        return python_kernel(lambda: function(*inputs))


class TorchCompile(PyTorch):
    def __init__(self) -> None:
        super().__init__()
        # Its vector code needs this library, which conda-forge's build does not link.
        # So it would fail its own test of that code, and emit scalar loops.
        if (sleef := pathlib.Path(sys.prefix, "lib", "libsleef.so")).exists():
            ctypes.CDLL(str(sleef), ctypes.RTLD_GLOBAL)
            import_peer("torch._inductor.config").cpp.vec_isa_ok = True

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        # It takes all of the scripts for one function, which it compiles only so often.
        self.torch.compiler.reset()
        return super().prepare(workload, buffers)

    def finish(self, function: Callable[..., list[Any]]) -> Callable[..., list[Any]]:
        compiled: Callable[..., list[Any]]
        compiled = self.torch.compile(function, dynamic=False, fullgraph=True)
        return compiled
