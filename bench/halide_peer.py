"""Halide, compiled ahead of time with the schedules that one would try by hand."""

import math
import subprocess
from collections.abc import Iterator, Sequence
from typing import Any

import elements
import numpy as np
from compiled_peers import GeneratedSource, package_version
from contender import Workshop
from elements import Fused, Syntax
from fused_c import declare_constant, get_type, spell_literal
from kerf_ir import Array
from loop_nests import MAX_CHANNELS, Nest, Sum, Variable
from tracing import Traced
from workloads import Workload

INCLUDES = "-I/usr/include/halide14"
MAX_UNROLLED = 16
VECTOR_BYTES = 64
OPERATORS = elements.OPERATORS | {
    "minimum": "min({0}, {1})",
    "maximum": "max({0}, {1})",
    "rint": "round({0})",
    "floor": "floor({0})",
    "ceil": "ceil({0})",
}
GENERATOR = """#include <Halide.h>
using namespace Halide;

// Halide 14 takes Zen 4 and 5 for this CPU, whose instructions for f16 they lack.
static const Target target = get_host_target()
    .without_feature(Target::AVX512_SapphireRapids).with_feature(Target::NoAsserts);
static Var u, v;

/// The axes of a buffer are dense and constant, and the innermost comes first.
static void fix(OutputImageParam buffer, std::vector<int> extents) {
  for (int i = 0, stride = 1; i < buffer.dimensions(); stride *= extents[i++])
    buffer.dim(i).set_bounds(0, extents[i]).set_stride(stride);
}

/// Loads a square along `y`, and transposes it in registers.
static void transpose(Func result, Func source, Var x, Var y, int side) {
  result.tile(x, y, u, v, side, side).vectorize(u).unroll(v);
  source.compute_at(result, x).reorder_storage(y, x).vectorize(y).unroll(x);
  source.in().compute_at(result, x).vectorize(y).unroll(x);
}
"""
CALLER = """#include <HalideBuffer.h>

template <typename T>
halide_buffer_t *at(Halide::Runtime::Buffer<T> &buffer, void *data) {
  buffer.raw_buffer()->host = static_cast<uint8_t *>(data);
  return buffer.raw_buffer();
}
"""


class _Halide(Syntax):
    def __init__(self) -> None:
        # Where the inputs have been read.
        self.offsets: list[Sum] = []

    def load(self, name: str, offset: Sum, size: int) -> str:
        self.offsets += [offset] * name.startswith("x")
        # Both arms of a choice are evaluated.
        if offset.low < 0 or offset.high >= size:
            return f"{name}(clamp(likely(Expr({offset})), 0, {size - 1}))"
        return f"{name}(Expr({offset}))"

    def literal(self, value: Array) -> str:
        return f"Expr({spell_literal(value)})"

    def choose(self, tests: Sequence[str], then: str, otherwise: str) -> str:
        return f"select({' && '.join(tests)}, likely({then}), {otherwise})"

    def position(self, element: str, extent: int) -> str:
        return f"unsafe_promise_clamped(cast<int>({element}), 0, {extent - 1})"

    def number(self, element: str, dtype: np.dtype[Any]) -> str:
        is_half = dtype == np.float16
        return f"cast<float>(reinterpret(Float(16), {element}))" if is_half else element

    def rounded(self, number: str, dtype: np.dtype[Any]) -> str:
        if dtype == np.float16:
            return f"reinterpret<uint16_t>(cast(Float(16), {number}))"
        return f"cast<{get_type(dtype)}>({number})"

    def apply(self, name: str, numbers: Sequence[str], dtype: np.dtype[Any]) -> str:
        return OPERATORS[name].format(*numbers)


def _names(loops: Sequence[Variable]) -> str:
    return ", ".join(loop.text for loop in loops)


def _extents(loops: Sequence[Variable]) -> str:
    return f"{{{', '.join(str(loop.extent) for loop in loops)}}}"


class _Result:
    """Has the loops of a result before any last reshapes, with the innermost first."""

    def __init__(self, name: str, y: Traced, fused: Fused, syntax: _Halide) -> None:
        while y.value in fused.backend.reshaped:
            y = fused.backend.reshaped[y.value]
        axes = [Variable(f"i{i}", n) for i, n in enumerate(y.shape)]
        self.name, self.dtype = name, y.dtype
        self.loops = [axis for axis in axes if axis.extent > 1][::-1] or [
            Variable("i0", 1)
        ]
        syntax.offsets = []
        self.element = y.value(Nest([], []), list(map(Sum.of, axes)))
        self._steps = syntax.offsets[0].terms if syntax.offsets else {}

    def define(self) -> str:
        name, index = self.name, _names(self.loops)
        return f"""  Func {name}, {name}_source;
  {name}_source({index}) = {self.element};
  {name}({index}) = {name}_source({index});
  fix({name}.output_buffer(), {_extents(self.loops)});
"""

    def _vectorize(self, unrolled: list[Variable], long: Variable) -> str:
        rest = [loop for loop in self.loops if loop not in (*unrolled, long)]
        lanes = min(
            VECTOR_BYTES // self.dtype.itemsize, 1 << long.extent.bit_length() - 1
        )
        steps = [f"reorder({{{_names([*unrolled, long, *rest])}}})"]
        steps += [f"unroll({loop.text})" for loop in unrolled]
        return f"{self.name}.{'.'.join(steps)}.vectorize({long.text}, {lanes});"

    def get_schedules(self) -> Iterator[str]:
        """Vectorizes rows, then also visits a pixel's channels together, then tiles."""
        long = [loop for loop in self.loops if loop.extent > MAX_CHANNELS] or self.loops
        short = [loop for loop in self.loops if loop not in long]
        for unrolled in self.loops[: self.loops.index(long[0])], short:
            is_small = math.prod(loop.extent for loop in unrolled) <= MAX_UNROLLED
            yield self._vectorize(unrolled * is_small, long[0])
        read = min(long, key=lambda loop: abs(self._steps.get(loop, math.inf)))
        for side in 8, 16:
            if read != long[0] and side <= min(read.extent, long[0].extent):
                operands = f"{self.name}, {self.name}_source, {_names([long[0], read])}"
                yield f"transpose({operands}, {side});"


class Halide(GeneratedSource):
    # It may fuse a multiply and an add, or multiply by a reciprocal.
    may_round_otherwise = True

    def __init__(self, workshop: Workshop, workloads: Sequence[Workload]) -> None:
        self.version = package_version("libhalide14-0-dev")
        self._pipelines: list[str] = []
        self._callers = {w.name: self._add(w) for w in workloads}
        folder = workshop.directory / "halide"
        folder.mkdir()
        calls = "".join(f"  emit{i}();\n" for i in range(len(self._pipelines)))
        main = f'int main() {{\n{calls}  compile_standalone_runtime("runtime.o", target);\n}}\n'
        (folder / "main.cpp").write_text(GENERATOR + "".join(self._pipelines) + main)
        command = ["clang++-22", "-std=c++17", "-w", INCLUDES, "main.cpp", "-lHalide14"]
        for step in command, ["./a.out"]:
            subprocess.run(step, cwd=folder, check=True)
        command = ["g++", INCLUDES, *map(str, folder.glob("*.o"))]
        super().__init__(workshop, workloads, "halide.cpp", CALLER, command)

    def _add(self, workload: Workload) -> list[str]:
        """Adds a pipeline for each schedule, and returns the functions that call them."""
        syntax = _Halide()
        fused = Fused.trace(workload, syntax)
        if fused.backend.arrays or not all(y.array.size for y in fused.results):
            return []
        results = [
            _Result(f"y{i}", y, fused, syntax) for i, y in enumerate(fused.results)
        ]
        inputs = {f"x{i}": x for i, x in enumerate(workload.inputs)}
        counters = sorted({loop.text for y in results for loop in y.loops})
        text = f"  Var {', '.join(counters)};\n"
        buffers = {}
        for name, x in inputs.items():
            size = f"{{{math.prod(x.shape)}}}"
            buffers[name] = get_type(x.dtype), size
            text += f"  ImageParam {name}(type_of<{get_type(x.dtype)}>(), 1);\n"
            text += f"  fix({name}, {size});\n"
        for name, array in fused.backend.constants.items():
            text += f"  {declare_constant(f'{name}_data', array)}\n"
            element = get_type(array.dtype)
            text += (
                f"  Buffer<{element}> {name}(({element} *){name}_data, {array.size});\n"
            )
        for y in results:
            buffers[y.name] = get_type(y.dtype), _extents(y.loops)
            text += y.define()

        callers = []
        for schedules in dict.fromkeys(zip(*(y.get_schedules() for y in results))):  # noqa: B905
            i, outputs = len(self._pipelines), ", ".join(y.name for y in results)
            self._pipelines.append(f"""static void emit{i}() {{
{text}  {" ".join(schedules)}
  Pipeline(std::vector<Func>{{{outputs}}}).compile_to_object(
      "pipeline{i}.o", {{{", ".join(inputs)}}}, "pipeline{i}",
      target.with_feature(Target::NoRuntime).with_feature(Target::NoBoundsQuery));
}}
""")
            callers.append(_define_caller(f"pipeline{i}", buffers))
        return callers

    def define(self, workload: Workload) -> list[str]:
        return self._callers[workload.name]


def _define_caller(pipeline: str, buffers: dict[str, tuple[str, str]]) -> str:
    """`buffers` has the element type and the extents of each operand."""
    lines = [f"({', '.join(f'void *{name}' for name in buffers)}) {{"]
    lines.append(f"int {pipeline}({', '.join(['halide_buffer_t *'] * len(buffers))});")
    for name, (element, extents) in buffers.items():
        lines.append(
            f"static Halide::Runtime::Buffer<{element}> {name}_buffer("
            f"({element} *){name}, std::vector<int>{extents});"
        )
    arguments = ", ".join(f"at({name}_buffer, {name})" for name in buffers)
    return "\n  ".join([*lines, f"return {pipeline}({arguments});\n}}\n"])
