"""Writes programs as a host compiler has them: linalg ops on tensors.

Each has two spellings. One slices and updates with upstream's ops, and the other
with Kerf's.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Callable, Collection, Sequence

UPSTREAM, KERF = "upstream", "kerf"
# The last argument of each program. It is 0, which the compiler cannot know.
ZERO = "%zero"


@dataclasses.dataclass(frozen=True)
class Value:
    name: str
    shape: tuple[int, ...]


@dataclasses.dataclass(frozen=True)
class Range:
    """Indices on one axis. Without a count, it is one index and drops the axis."""

    start: int | str
    count: int | None = None
    step: int = 1


def _map(loops: str, indices: Sequence[str]) -> str:
    return f"affine_map<({', '.join(loops)}) -> ({', '.join(indices)})>"


class Program:
    """One function. The extents in `dynamic` are known only at run time."""

    def __init__(
        self, name: str, element: str = "f32", dynamic: Collection[int] = ()
    ) -> None:
        self.name, self.element, self.dynamic = name, element, dynamic
        self.arguments: list[Value] = []
        self.results: list[Value] = []
        self.lines: dict[str, list[str]] = {UPSTREAM: [], KERF: []}
        self.count = 0
        self.nothing = self.emit(f"arith.constant 0{'.0' * self.is_float} : {element}")

    @property
    def is_float(self) -> bool:
        return self.element.startswith("f")

    def type(self, shape: Sequence[int]) -> str:
        extents = "".join(f"{'?' if n in self.dynamic else n}x" for n in shape)
        return f"tensor<{extents}{self.element}>"

    def new_name(self) -> str:
        self.count += 1
        return f"%v{self.count}"

    def append(self, text: str, kerf: str = "") -> None:
        self.lines[UPSTREAM].append(text)
        self.lines[KERF].append(kerf or text)

    def emit(self, text: str, kerf: str = "") -> str:
        name = self.new_name()
        self.append(f"{name} = {text}", kerf and f"{name} = {kerf}")
        return name

    def tensor(self, shape: Sequence[int], text: str, kerf: str = "") -> Value:
        return Value(self.emit(text, kerf), tuple(shape))

    def index(self, number: int) -> str:
        return self.emit(f"arith.constant {number} : index")

    def add_index(self, index: str, number: int) -> str:
        return self.emit(f"arith.addi {index}, {self.index(number)} : index")

    def extent(self, number: int) -> str:
        return self.add_index(ZERO, number) if number in self.dynamic else str(number)

    def operands(self, *values: Value) -> str:
        types = ", ".join(self.type(x.shape) for x in values)
        return f"{', '.join(x.name for x in values)} : {types}"

    def argument(self, *shape: int) -> Value:
        self.arguments.append(Value(self.new_name(), shape))
        return self.arguments[-1]

    def returns(self, *results: Value) -> Program:
        self.results = []
        for y in results:
            # Upstream returns a view with dynamic strides as if it were dense.
            if any(n in self.dynamic for n in y.shape[1:]):
                operands = f"ins({self.operands(y)}) outs({self.operands(self.empty(y.shape))})"
                types = f"{self.type(y.shape)} to {self.type(y.shape)}"
                y = self.tensor(
                    y.shape,
                    f"linalg.copy {operands} -> {self.type(y.shape)}",
                    f"tensor.cast {y.name} : {types}",
                )
            self.results.append(y)
        return self

    def text(self, side: str) -> str:
        read_only = "{bufferization.writable = false}"
        parameters = [f"{self.operands(x)} {read_only}" for x in self.arguments]
        types = ", ".join(self.type(y.shape) for y in self.results)
        head = (
            f"func.func @{side}_{self.name}({', '.join(parameters)}, {ZERO}: index)"
            f" -> ({types}) attributes {{llvm.emit_c_interface}} {{"
        )
        end = f"return {self.operands(*self.results)}\n}}\n"
        return "\n  ".join([head, *self.lines[side], end])

    def empty(self, shape: Sequence[int]) -> Value:
        extents = ", ".join(self.extent(n) for n in shape if n in self.dynamic)
        return self.tensor(shape, f"tensor.empty({extents}) : {self.type(shape)}")

    def structured(self, head: str, inputs: str, init: Value, tail: str) -> Value:
        operands = f"ins({inputs}) outs({self.operands(init)})"
        return self.tensor(init.shape, f"linalg.{head} {operands} {tail}")

    def zeros(self, shape: Sequence[int]) -> Value:
        scalar = f"{self.nothing} : {self.element}"
        return self.structured(
            "fill", scalar, self.empty(shape), f"-> {self.type(shape)}"
        )

    def named(self, op: str, inputs: Sequence[Value], init: Value) -> Value:
        result = f"-> {self.type(init.shape)}"
        return self.structured(op, self.operands(*inputs), init, result)

    def generic(
        self, formula: str, inputs: Sequence[Value], init: Value, note: str = ""
    ) -> Value:
        """Computes a formula such as "ikj: i k, k j -> i j", loops first.

        With a loop that the result lacks, it adds the inputs' product to `init`.
        Otherwise it gives their sum, or the square of a single one.
        """
        loops, rest = formula.split(": ")
        indices = [part.split() for part in rest.replace("->", ",").split(",")]
        kinds = ['"parallel"' if c in indices[-1] else '"reduction"' for c in loops]
        add, multiply = (f"arith.{op}{'if'[self.is_float]}" for op in ("add", "mul"))
        names = [self.new_name() for _ in range(len(inputs) + 3)]
        old, product, result = names[-3:]
        first, last, e = names[0], names[len(inputs) - 1], self.element
        body = f"{product} = {multiply} {first}, {last} : {e} "
        if '"reduction"' in kinds:
            term = product if len(inputs) > 1 else first
            body = f"{body * (len(inputs) > 1)}{result} = {add} {old}, {term} : {e}"
        elif len(inputs) > 1:
            body = f"{result} = {add} {first}, {last} : {e}"
        else:
            result = product
        arguments = ", ".join(f"{name}: {e}" for name in names[:-2])
        return self.structured(
            f"generic {{indexing_maps = [{', '.join(_map(loops, i) for i in indices)}],"
            f" iterator_types = [{', '.join(kinds)}]}}",
            self.operands(*inputs),
            init,
            f"{note and f'attrs = {{{note}}}'} {{ ^bb0({arguments}): {body}"
            f" linalg.yield {result} : {e} }} -> {self.type(init.shape)}",
        )

    def elementwise(
        self, *inputs: Value, init: Value | None = None, note: str = ""
    ) -> Value:
        loops = "abcdefgh"[: len(inputs[0].shape)]
        indices = " ".join(loops)
        formula = f"{loops}: {', '.join([indices] * len(inputs))} -> {indices}"
        return self.generic(formula, inputs, init or self.empty(inputs[0].shape), note)

    def project(self, x: Value, weights: Value, note: str = "") -> Value:
        """Multiplies the last axis of `x` by a matrix."""
        outer = " ".join("abcdef"[: len(x.shape) - 1])
        formula = f"{outer.replace(' ', '')}kj: {outer} k, k j -> {outer} j"
        init = self.zeros((*x.shape[:-1], weights.shape[1]))
        return self.generic(formula, [x, weights], init, note)

    def sum(self, x: Value, axis: int, note: str = "") -> Value:
        loops = "abcdefgh"[: len(x.shape)]
        kept = " ".join(loops.replace(loops[axis], ""))
        init = self.zeros(x.shape[:axis] + x.shape[axis + 1 :])
        return self.generic(f"{loops}: {' '.join(loops)} -> {kept}", [x], init, note)

    def depthwise(self, x: Value, weights: Value, note: str = "") -> Value:
        """Convolves each channel of an image by itself."""
        (h, w, c), (i, j, _) = x.shape, weights.shape
        init = self.zeros((h - i + 1, w - j + 1, c))
        return self.generic(
            "hwijc: h+i w+j c, i j c -> h w c", [x, weights], init, note
        )

    def transpose(self, x: Value, *order: int, init: Value | None = None) -> Value:
        init = init or self.empty([x.shape[axis] for axis in order])
        tail = f"permutation = {list(order)}"
        return self.structured("transpose", self.operands(x), init, tail)

    def broadcast(self, x: Value, axis: int, count: int) -> Value:
        init = self.empty((*x.shape[:axis], count, *x.shape[axis:]))
        return self.structured(
            "broadcast", self.operands(x), init, f"dimensions = [{axis}]"
        )

    def _groups(self, rank: int, axis: int) -> list[list[int]]:
        return [[i, i + 1] if i == axis else [i + (i > axis)] for i in range(rank)]

    def split_axis(self, x: Value, axis: int, outer: int) -> Value:
        shape = (*x.shape[:axis], outer, x.shape[axis] // outer, *x.shape[axis + 1 :])
        return self.tensor(
            shape,
            f"tensor.expand_shape {x.name} {self._groups(len(x.shape), axis)}"
            f" output_shape [{', '.join(map(self.extent, shape))}]"
            f" : {self.type(x.shape)} into {self.type(shape)}",
        )

    def merge_axes(self, x: Value, axis: int) -> Value:
        merged = math.prod(x.shape[axis : axis + 2])
        shape = (*x.shape[:axis], merged, *x.shape[axis + 2 :])
        return self.tensor(
            shape,
            f"tensor.collapse_shape {x.name} {self._groups(len(shape), axis)}"
            f" : {self.type(x.shape)} into {self.type(shape)}",
        )

    def concat(self, axis: int, *parts: Value) -> Value:
        shape = list(parts[0].shape)
        shape[axis] = sum(x.shape[axis] for x in parts)
        operands = self.operands(*parts).replace(": ", ": (")
        return self.tensor(
            shape, f"tensor.concat dim({axis}) {operands}) -> {self.type(shape)}"
        )

    def pad(self, x: Value, low: Sequence[int], high: Sequence[int]) -> Value:
        shape = [sum(extents) for extents in zip(low, x.shape, high, strict=True)]
        # The verifier wants a static result wherever all its parts are static.
        after = [
            self.add_index(ZERO, amount) if n in self.dynamic else str(amount)
            for amount, n in zip(high, shape, strict=True)
        ]
        arguments = ", ".join(f"{self.new_name()}: index" for _ in shape)
        return self.tensor(
            shape,
            f"tensor.pad {x.name} low{list(low)} high[{', '.join(after)}] {{"
            f" ^bb0({arguments}): tensor.yield {self.nothing} : {self.element} }}"
            f" : {self.type(x.shape)} to {self.type(shape)}",
        )

    def _subscripts(self, ranges: Sequence[Range]) -> tuple[str, str]:
        """Returns upstream's three lists, and Kerf's subscripts."""
        subscripts = []
        for r in ranges:
            length = ((r.count or 1) - 1) * r.step + 1
            if r.count is None:
                subscripts.append(str(r.start))
            elif isinstance(r.start, str):
                subscripts.append(
                    f"{r.start}:{self.add_index(r.start, length)}:{r.step}"
                )
            else:
                subscripts.append(f"{r.start}:{r.start + length}:{r.step}")
        lists = (
            [str(r.start) for r in ranges],
            [self.extent(r.count or 1) for r in ranges],
            [str(r.step) for r in ranges],
        )
        return " ".join(
            f"[{', '.join(entries)}]" for entries in lists
        ), f"[{', '.join(subscripts)}]"

    def slice(self, x: Value, *ranges: Range) -> Value:
        return self._slice(x, ranges, self._subscripts(ranges))

    def _slice(
        self, x: Value, ranges: Sequence[Range], where: tuple[str, str]
    ) -> Value:
        shape = [r.count for r in ranges if r.count is not None]
        source, result = self.type(x.shape), self.type(shape)
        return self.tensor(
            shape,
            f"tensor.extract_slice {x.name}{where[0]} : {source} to {result}",
            f"kerf.slice {x.name}{where[1]} : {source} -> {result}",
        )

    def update(
        self, x: Value, ranges: Sequence[Range], new: Value | Callable[[Value], Value]
    ) -> Value:
        """Replaces a slice of `x` with a value, or with a function of that slice."""
        where = self._subscripts(ranges)
        if callable(new):
            new = new(self._slice(x, ranges, where))
        types = f"{self.type(new.shape)} into {self.type(x.shape)}"
        return self.tensor(
            x.shape,
            f"tensor.insert_slice {new.name} into {x.name}{where[0]} : {types}",
            f"kerf.update {x.name}{where[1]} = {new.name} : {types}",
        )

    def loop(
        self,
        indices: range,
        carried: Sequence[Value],
        body: Callable[..., Sequence[Value]],
    ) -> list[Value]:
        """Calls `body` with the index and the carried tensors, for their next values."""
        low, high, step = map(self.index, (indices.start, indices.stop, indices.step))
        index, result = self.new_name(), self.new_name()
        inner = [Value(self.new_name(), x.shape) for x in carried]
        pairs = [f"{a.name} = {x.name}" for a, x in zip(inner, carried, strict=True)]
        self.append(
            f"{result}:{len(carried)} = scf.for {index} = {low} to {high} step {step}"
            f" iter_args({', '.join(pairs)})"
            f" -> ({', '.join(self.type(x.shape) for x in carried)}) {{"
        )
        self.append(f"scf.yield {self.operands(*body(index, *inner))} }}")
        return [Value(f"{result}#{i}", x.shape) for i, x in enumerate(carried)]


def whole(shape: Sequence[int]) -> list[Range]:
    return [Range(0, extent) for extent in shape]
