"""Writes a program as an MLIR function.

Its arguments are the loads, the constants that the pattern leaves open, the strided
stores, and then the numbers that are no extent of a load. It returns the dense stores.
"""

import functools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from . import formulas
from .graph import AxisMap, Kind, Table, own_axes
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


def _joined(values: Sequence[tuple[str, str]]) -> Iterable[str]:
    """Lists the names, and then the types."""
    return map(", ".join, zip(*values, strict=True))


def _spell_loops(rank: int) -> str:
    return ", ".join(f"d{i}" for i in range(rank))


def _spell_map(axes: AxisMap, rank: int) -> str:
    indices = ", ".join(" + ".join(f"d{i}" for i in terms) or "0" for terms in axes)
    return f"affine_map<({_spell_loops(rank)}) -> ({indices})>"


class _Input(NamedTuple):
    """An operand of a `linalg.generic`."""

    name: str
    type: str
    axes: AxisMap
    element: Scalar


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

    def _shaped(self, step: Step, element: str = "") -> str:
        return "x".join([*self._static(step.shape), element or get_type(step.dtype)])

    def _type(self, step: Step, element: str = "") -> str:
        return f"tensor<{self._shaped(step, element)}>"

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
        names, types = _joined(parts)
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
        region = self.body.nest()
        scalars, inputs = [], []
        for i, axes in enumerate(operand_axes):
            operand = self.structure[step.operands[i]]
            scalar = self._inline(operand, region)
            if not scalar:
                scalar = Scalar(f"%e{i}", operand.dtype)
                inputs.append(_Input(*self._operand(step, i), axes, scalar))
            scalars.append(scalar)
        result = formulas.emit(region, formula, scalars, step.dtype)
        if inputs:
            return self._generic(step, get_type(step.dtype), inputs, region, result)
        self.body.lines += region.lines
        extents = _listed(self._dynamic(step))
        return self.body.add(f"tensor.splat {result}{extents} : {self._type(step)}")

    def _dynamic(self, step: Step) -> list[str]:
        return [x for x in self._mixed(step.shape) if x.startswith("%")]

    def _generic(
        self,
        like: Step,
        element: str,
        inputs: Sequence[_Input],
        region: Block,
        result: str,
    ) -> str:
        """Returns a tensor of the shape of `like`, whose elements `region` computes."""
        rank, type = len(like.shape), self._type(like, element)
        init = self.body.add(f"tensor.empty({', '.join(self._dynamic(like))}) : {type}")
        maps = [*(x.axes for x in inputs), own_axes(rank)]
        spelled = _listed(_spell_map(axes, rank) for axes in maps)
        loops = _listed(['"parallel"'] * rank)
        names, types = _joined([(x.name, x.type) for x in inputs])
        y = self.body.add(
            f"linalg.generic {{indexing_maps = {spelled}, iterator_types = {loops}}}"
            f" ins({names} : {types}) outs({init} : {type}) {{"
        )
        parameters = [f"{x.element.name}: {get_type(x.element.dtype)}" for x in inputs]
        self.body.lines += [
            f"^bb0({', '.join(parameters)}, %unused: {element}):",
            *(f"  {line}" for line in region.lines),
            f"  linalg.yield {result} : {element}",
            f"}} -> {type}",
        ]
        return y

    def _table(self, step: Step, i: int, axes: AxisMap) -> _Input:
        element = Scalar(f"%e{i}", self.structure[step.operands[i]].dtype)
        return _Input(*self._operand(step, i), axes, element)

    def _position(self, region: Block, x: Scalar, step: Step, axis: int) -> str:
        """Makes an index of an element of the table for an axis of the first operand."""
        sources: Any = step.traits[0]
        extent = self.pattern[self.structure[step.operands[0]].shape[axis]]
        if sources[axis].wraps:
            # Narrow arithmetic fills fewer registers.
            is_narrow = (
                x.dtype.itemsize <= 4 and type(extent) is int and extent < 1 << 31
            )
            x = region.cast("arith.extsi", x, np.dtype("i4" if is_narrow else "i8"))
            n = region.add(
                f"arith.index_cast {self._value(extent)} : index to {x.type}"
            )
            wrapped = region.apply("arith.addi", x, Scalar(n, x.dtype))
            x = region.select(region.compare("lt", x, 0), wrapped, x)
        cast = "index_cast" if x.dtype.kind == "i" else "index_castui"
        return region.add(f"arith.{cast} {x.name} : {x.type} to index")

    def _lookup(self, step: Step) -> str:
        sources: Any = step.traits[0]
        (x, type), region = self._operand(step), self.body.nest()
        inputs: list[_Input] = []
        indices = []
        for axis, source in enumerate(sources):
            if isinstance(source, Table):
                axes = tuple((i,) for i in source.axes)
                inputs.append(self._table(step, 1 + len(inputs), axes))
                indices.append(self._position(region, inputs[-1].element, step, axis))
            else:
                indices.append(region.add(f"linalg.index {source} : index"))
        result = region.add(f"tensor.extract {x}{_listed(indices)} : {type}")
        return self._generic(step, get_type(step.dtype), inputs, region, result)

    def _signed_table(self, step: Step, i: int, axis: int) -> tuple[str, str]:
        """Returns a table of a scatter, which reads it as signed and wraps nothing."""
        sources: Any = step.traits[0]
        table = self.structure[step.operands[i]]
        if table.dtype.kind == "i" and not sources[axis].wraps:
            return self._operand(step, i)
        x, region = self._table(step, i, own_axes(len(table.shape))), self.body.nest()
        index = self._position(region, x.element, step, axis)
        y = self._generic(table, "index", [x], region, index)
        return y, self._type(table, "index")

    def _scatter(self, step: Step) -> str:
        sources: Any
        sources, formula = step.traits
        tables: list[tuple[str, str]] = []
        indices = []
        for axis, source in enumerate(sources):
            if isinstance(source, Table):
                indices.append(f"s{len(tables)}")
                tables.append(self._signed_table(step, 2 + len(tables), axis))
            else:
                indices.append(f"d{source}")
        (x, type), (value, part) = self._operand(step), self._operand(step, 1)
        loops = _spell_loops(len(self.structure[step.operands[1]].shape))
        symbols = _listed(f"s{i}" for i in range(len(tables)))
        y = self.body.add(
            f"kerf.scatter {value} into {x} by({' : '.join(_joined(tables))})"
            f" at affine_map<({loops}){symbols} -> ({', '.join(indices)})>"
            f" : {part} into {type}{' {' * bool(formula)}"
        )
        if formula:
            region, element = self.body.nest(), get_type(step.dtype)
            operands = [Scalar(name, step.dtype) for name in ("%old", "%new")]
            result = formulas.emit(region, str(formula), operands, step.dtype)
            self.body.lines += [
                f"^bb0(%old: {element}, %new: {element}):",
                *(f"  {line}" for line in region.lines),
                f"  kerf.yield {result} : {element}",
                "}",
            ]
        return y


def emit(name: str, structure: Structure, pattern: Pattern) -> str:
    return _Emitter(structure, pattern).emit(name)
