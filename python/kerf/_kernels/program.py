"""Takes a graph apart, into its structure and its values.

The values are all extents, strides, indices and constants. Calls that differ only in
those have one structure, and can share a kernel.
"""

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from .._recording.symbols import Int, simplify
from . import graph
from .graph import Array, DType, Kind, Node, Shape

# A larger constant would slow the compiler down.
MAX_INLINED_BYTES = 1 << 12
# Indices gain more from being constant, since they can become shuffles.
MAX_TABLE_BYTES = 1 << 16


class Step(NamedTuple):
    """A node, without its values."""

    kind: Kind
    dtype: DType
    # Positions in the structure.
    operands: tuple[int, ...]
    traits: tuple[Hashable, ...]
    # Positions in the values.
    shape: range
    numbers: range


class Elements(NamedTuple):
    """The one number of a constant's step."""

    shape: Shape
    # It is None for a large constant, which is passed like an argument.
    data: bytes | None

    @staticmethod
    def of(array: Array, max_inlined_bytes: int) -> "Elements":
        is_inlined = array.nbytes <= max_inlined_bytes
        return Elements(array.shape, array.tobytes() if is_inlined else None)


class Term(NamedTuple):
    """A product of the program's parameters."""

    factors: tuple[int, ...]
    sign: int = 1
    # If it has a coefficient, the position of that in the values, from their end.
    coefficient: int | None = None


class Formula(NamedTuple):
    """The value of a symbol."""

    terms: tuple[Term, ...]

    @staticmethod
    def of(parameter: int) -> "Formula":
        return Formula((Term((parameter,)),))


Structure: TypeAlias = tuple[Step, ...]
Value: TypeAlias = int | Elements | Formula
Values: TypeAlias = tuple[Value, ...]


class Program:
    def __init__(
        self,
        stores: Sequence[Node],
        stored: Mapping[Node, Node],
        max_inlined_bytes: int = MAX_INLINED_BYTES,
    ) -> None:
        """`stored` has a load for each node that an earlier program has computed."""
        needed = graph.sort(stores, stored)
        loads = [x for x in needed if x.kind == Kind.LOAD]
        rest = [x for x in needed if x.kind not in (Kind.LOAD, Kind.STORE)]
        loads.sort(key=lambda x: int(x.data.memory.serial))
        self.nodes = [*loads, *rest, *stores]
        # The index of each parameter's word on the tape.
        self.parameters: list[int] = []
        self._formulas: dict[Hashable, Formula] = {}
        self._coefficients: list[int] = []
        positions = {node: i for i, node in enumerate(self.nodes)}
        tables = {y for x in needed for y in graph.get_tables(x)}
        values: list[Value] = []

        def add(more: Sequence[Value]) -> range:
            values.extend(map(self._spell, more))
            return range(len(values) - len(more), len(values))

        def describe(x: Node) -> Step:
            numbers: Sequence[Value] = x.numbers
            if x.kind == Kind.CONSTANT:
                limit = max(max_inlined_bytes, MAX_TABLE_BYTES * (x in tables))
                numbers = [Elements.of(x.data, limit)]
            operands = tuple(positions[stored.get(y, y)] for y in x.operands)
            return Step(x.kind, x.dtype, operands, x.traits, add(x.shape), add(numbers))

        self.structure: Structure = tuple(map(describe, self.nodes))
        self.values: Values = (*values, *reversed(self._coefficients))

    def _spell(self, value: Value) -> Value:
        symbol: Value | Int = simplify(value)
        if not isinstance(symbol, Int):
            return symbol
        terms = tuple(sorted(symbol.terms.items(), reverse=True))
        if terms not in self._formulas:
            self._formulas[terms] = Formula(tuple(self._spell_term(*x) for x in terms))
        return self._formulas[terms]

    def _spell_term(self, factors: Sequence[int], coefficient: int) -> Term:
        """A coefficient may come from a pinned number, so it is a value like others."""
        self.parameters += sorted(set(factors).difference(self.parameters))
        numbered = tuple(map(self.parameters.index, factors))
        if factors and abs(coefficient) == 1:
            return Term(numbered, coefficient)
        self._coefficients.append(coefficient)
        return Term(numbered, 1, -len(self._coefficients))
