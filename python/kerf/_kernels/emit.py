"""Writes a program as an MLIR function.

Its arguments are the loads, the constants that the pattern leaves open, the strided
stores, and then the numbers that are no extent of a load. It returns the dense stores.
"""

import functools
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from . import formulas
from .graph import AxisMap, Kind
from .patterns import Pattern, Variable, get_sources
from .program import Elements, Formula, Step, Structure, Term
from .scalars import Block, Scalar, get_type


def is_argument(step: Step, pattern: Pattern) -> bool:
    if step.kind == Kind.CONSTANT:
        return isinstance(pattern[step.numbers[0]], Variable)
    return step.kind == Kind.LOAD or (step.kind == Kind.STORE and bool(step.numbers))


def get_numbers(structure: Structure, pattern: Pattern) -> list[Variable | Formula]:
    """Returns what is passed as integers: variables, and then single parameters."""
    extents = {pattern[i] for s in structure if s.kind == Kind.LOAD for i in s.shape}
    constants = {s.numbers[0] for s in structure if s.kind == Kind.CONSTANT}
    formulas = (entry for entry in pattern if isinstance(entry, Formula))
    parameters = {i for f in formulas for term in f.terms for i in term.factors}
    numbers: list[Variable | Formula] = [
        *(Variable(i) for i in get_sources(pattern) if i not in constants),
        *map(Formula.of, sorted(parameters)),
    ]
    return [number for number in numbers if number not in extents]


def _listed(items: Iterable[Any]) -> str:
    return f"[{', '.join(map(str, items))}]"


def _spell_map(axes: AxisMap, rank: int) -> str:
    loops = ", ".join(f"d{i}" for i in range(rank))
    indices = ", ".join(" + ".join(f"d{i}" for i in terms) or "0" for terms in axes)
    return f"affine_map<({loops}) -> ({indices})>"


class _Emitter:
    def __init__(self, structure: Structure, pattern: Pattern) -> None:
        self.structure, self.pattern = structure, pattern
        self.body = Block()
        self.arguments: list[str] = []
        self.results: list[tuple[str, str]] = []
        self.tensors: list[str] = []
        self.variables = {
            number: f"%n{i}" for i, number in enumerate(get_numbers(structure, pattern))
        }

    def emit(self, name: str) -> str:
        parameters = [f"{variable}: index" for variable in self.variables.values()]
        for step in self.structure:
            self.tensors.append(getattr(self, f"_{step.kind.name.lower()}")(step))
        values = ", ".join(value for value, _ in self.results)
        types = ", ".join(type for _, type in self.results)
        self.body.lines.append(f"return {values} : {types}" if values else "return")
        head = f"func.func @{name}({', '.join(self.arguments + parameters)})"
        return "\n  ".join([f"{head} -> ({types}) {{", *self.body.lines]) + "\n}\n"

    def _static(self, positions: range) -> list[str]:
        entries = (self.pattern[i] for i in positions)
        return [str(entry) if isinstance(entry, int) else "?" for entry in entries]

    def _index(self, value: int) -> str:
        return self.body.add(f"arith.constant {value} : index")

    def _combine(self, operation: str, names: Iterable[str]) -> str:
        return functools.reduce(
            lambda x, y: self.body.add(f"arith.{operation} {x}, {y} : index"), names
        )

    def _value(self, entry: Any) -> str:
        if isinstance(entry, Variable | Formula):
            return self._number(entry)
        return self._index(entry)

    def _term(self, term: Term) -> str:
        factors = [self.variables[Formula.of(i)] for i in term.factors]
        if term.coefficient is not None:
            factors.append(self._value(self.pattern[term.coefficient]))
        if term.sign < 0:
            factors.append(self._index(-1))
        return self._combine("muli", factors)

    def _number(self, number: Variable | Formula) -> str:
        if number in self.variables:
            return self.variables[number]
        if isinstance(number, Formula):
            summands = list(map(self._term, number.terms))
        else:
            factors = self.variables[Variable(number.source)], self._index(number.scale)
            summands = [self._combine("muli", factors), self._index(number.offset)]
        return self.variables.setdefault(number, self._combine("addi", summands))

    def _mixed(self, positions: Sequence[int]) -> list[str]:
        entries = (self.pattern[i] for i in positions)
        return [
            self._number(e) if isinstance(e, Variable | Formula) else str(e)
            for e in entries
        ]

    def _shaped(self, step: Step) -> str:
        return "x".join([*self._static(step.shape), get_type(step.dtype)])

    def _type(self, step: Step) -> str:
        return f"tensor<{self._shaped(step)}>"

    def _operand(self, step: Step, i: int = 0) -> tuple[str, str]:
        position = step.operands[i]
        return self.tensors[position], self._type(self.structure[position])

    def _argument(self, type: str) -> str:
        name = f"%arg{len(self.arguments)}"
        self.arguments.append(f"{name}: {type}")
        return name

    def _memref(self, step: Step) -> tuple[str, str]:
        strides = _listed(self._static(step.numbers))
        type = f"memref<{self._shaped(step)}, strided<{strides}>>"
        return self._argument(type), type

    def _load(self, step: Step) -> str:
        type = self._type(step)
        if step.numbers:
            name, memref = self._memref(step)
            operation = f"bufferization.to_tensor {name} restrict : {memref} to {type}"
            x = self.body.add(operation)
        else:
            x = self._argument(type)
        for axis, i in enumerate(step.shape):
            number = self.pattern[i]
            if isinstance(number, Variable | Formula) and number not in self.variables:
                extent = self.body.add(f"tensor.dim {x}, {self._index(axis)} : {type}")
                self.variables[number] = extent
        return x

    def _store(self, step: Step) -> str:
        x, type = self._operand(step)
        if step.numbers:
            name, memref = self._memref(step)
            self.body.lines.append(
                f"bufferization.materialize_in_destination {x} in restrict writable"
                f" {name} : ({type}, {memref}) -> ()"
            )
        else:
            self.results.append((x, type))
        return x

    def _constant(self, step: Step) -> str:
        elements, type = self.pattern[step.numbers[0]], self._type(step)
        if not isinstance(elements, Elements) or elements.data is None:
            return self._argument(type)
        return self.body.add(
            f'arith.constant dense<"0x{elements.data.hex()}"> : {type}'
        )

    def _box(self, step: Step, shape: range) -> list[str]:
        """Returns the starts, the counts and the steps."""
        starts, steps = step.numbers[: len(shape)], step.numbers[len(shape) :]
        return [_listed(self._mixed(part)) for part in (starts, shape, steps)]

    def _window(self, step: Step) -> str:
        (x, type), (starts, counts, steps) = (
            self._operand(step),
            self._box(step, step.shape),
        )
        return self.body.add(
            f"kerf.window {x} starts {starts} counts {counts} steps {steps}"
            f" axes {_listed(range(len(step.shape)))} : {type} -> {self._type(step)}"
        )

    def _insert(self, step: Step) -> str:
        (x, type), (value, part) = self._operand(step), self._operand(step, 1)
        box = " ".join(self._box(step, self.structure[step.operands[1]].shape))
        return self.body.add(
            f"tensor.insert_slice {value} into {x}{box} : {part} into {type}"
        )

    def _reshape(self, step: Step) -> str:
        (x, type), list_type = self._operand(step), f"tensor<{len(step.shape)}xindex>"
        extents = ", ".join(
            extent if extent.startswith("%") else self._index(int(extent))
            for extent in self._mixed(step.shape)
        )
        shape = self.body.add(f"tensor.from_elements {extents} : {list_type}")
        return self.body.add(
            f"tensor.reshape {x}({shape}) : ({type}, {list_type}) -> {self._type(step)}"
        )

    def _concat(self, step: Step) -> str:
        parts = [self._operand(step, i) for i in range(len(step.operands))]
        names, types = map(", ".join, zip(*parts, strict=True))
        return self.body.add(
            f"tensor.concat dim({step.traits[0]}) {names} : ({types}) -> {self._type(step)}"
        )

    def _inline(self, step: Step, block: Block) -> Scalar | None:
        """Returns a scalar constant, so that checks of it fold away."""
        if step.kind != Kind.CONSTANT or step.shape or "complex" in self._type(step):
            return None
        elements = self.pattern[step.numbers[0]]
        if not isinstance(elements, Elements) or elements.data is None:
            return None
        bits = np.frombuffer(elements.data, f"u{len(elements.data)}").item()
        name = block.add(f"arith.constant {bits:#x} : {get_type(step.dtype)}")
        return Scalar(name, step.dtype, np.frombuffer(elements.data, step.dtype)[0])

    def _map(self, step: Step) -> str:
        formula: Any
        operand_axes: Any
        formula, operand_axes = step.traits
        rank, type, element = len(step.shape), self._type(step), get_type(step.dtype)
        region = self.body.nest()
        scalars, inputs, maps, parameters = [], [], [], []
        for i, axes in enumerate(operand_axes):
            operand = self.structure[step.operands[i]]
            scalar = self._inline(operand, region)
            if not scalar:
                scalar = Scalar(f"%e{i}", operand.dtype)
                inputs.append(self._operand(step, i))
                maps.append(_spell_map(axes, rank))
                parameters.append(f"{scalar.name}: {get_type(operand.dtype)}")
            scalars.append(scalar)
        result = formulas.emit(region, formula, scalars, step.dtype)

        extents = [x for x in self._mixed(step.shape) if x.startswith("%")]
        if not inputs:
            self.body.lines += region.lines
            return self.body.add(f"tensor.splat {result}{_listed(extents)} : {type}")
        init = self.body.add(f"tensor.empty({', '.join(extents)}) : {type}")
        maps.append(_spell_map(tuple((i,) for i in range(rank)), rank))
        loops = _listed(['"parallel"'] * rank)
        names, types = map(", ".join, zip(*inputs, strict=True))
        y = self.body.add(
            f"linalg.generic {{indexing_maps = {_listed(maps)}, iterator_types = {loops}}}"
            f" ins({names} : {types}) outs({init} : {type}) {{"
        )
        self.body.lines += [
            f"^bb0({', '.join(parameters)}, %unused: {element}):",
            *(f"  {line}" for line in region.lines),
            f"  linalg.yield {result} : {element}",
            f"}} -> {type}",
        ]
        return y


def emit(name: str, structure: Structure, pattern: Pattern) -> str:
    return _Emitter(structure, pattern).emit(name)
