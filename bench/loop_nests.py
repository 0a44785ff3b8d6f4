"""Writes a tensor as a nest of C loops, given the expression of any one element.

The loops follow the result's order. Where an element's index would need a
division, a loop is split in two nested ones. Where it would need a test, a loop
is cut into consecutive ones. What neither resolves is left to run time.
"""

from __future__ import annotations

import dataclasses
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence

# The most iterations that are written out one by one, to resolve a test.
MAX_PEELED = 4
# The longest axis that is taken for a pixel's channels.
MAX_CHANNELS = 4


@dataclasses.dataclass(frozen=True)
class Variable:
    """A C expression that is at least 0 and below `extent`."""

    text: str
    extent: int


@dataclasses.dataclass(frozen=True)
class Sum:
    """An affine index."""

    terms: Mapping[Variable, int] = dataclasses.field(default_factory=dict)
    constant: int = 0

    @staticmethod
    def of(variable: Variable) -> Sum:
        return Sum({variable: 1} if variable.extent > 1 else {})

    def __add__(self, other: Sum | int) -> Sum:
        if isinstance(other, int):
            return Sum(self.terms, self.constant + other)
        terms = dict(self.terms)
        for v, c in other.terms.items():
            terms[v] = terms.get(v, 0) + c
        return Sum(
            {v: c for v, c in terms.items() if c}, self.constant + other.constant
        )

    def __mul__(self, factor: int) -> Sum:
        terms = {v: c * factor for v, c in self.terms.items() if factor}
        return Sum(terms, self.constant * factor)

    @property
    def low(self) -> int:
        steps = (min(c, 0) * (v.extent - 1) for v, c in self.terms.items())
        return self.constant + sum(steps)

    @property
    def high(self) -> int:
        return -(self * -1).low

    def replace(self, variable: Variable, by: Sum) -> Sum:
        return self + (by + Sum.of(variable) * -1) * self.terms.get(variable, 0)

    def __str__(self) -> str:
        terms = [v.text + f" * {c}" * (c != 1) for v, c in self.terms.items()]
        return " + ".join(terms + [f"{self.constant}"] * bool(self.constant)) or "0"


def flatten(index: Sequence[Sum], shape: Sequence[int]) -> Sum:
    offset = Sum()
    for i, extent in zip(index, shape, strict=True):
        offset = offset * extent + i
    return offset


@dataclasses.dataclass
class _Rewrite(Exception):
    """Asks for nests in place of a loop: the loops of each, and the old counter."""

    loop: Variable
    nests: list[tuple[list[Variable], Sum]]


def _cut(loop: Variable, cuts: Sequence[int]) -> _Rewrite:
    nests = []
    for first, end in itertools.pairwise(sorted({0, *cuts, loop.extent})):
        part = Variable(loop.text, end - first)
        nests.append(([part], Sum.of(part) + first))
    return _Rewrite(loop, nests)


def _split(loop: Variable, factor: int) -> _Rewrite:
    if remainder := loop.extent % factor:
        return _cut(loop, [loop.extent - remainder])
    outer = Variable(f"{loop.text}a", loop.extent // factor)
    inner = Variable(f"{loop.text}b", factor)
    return _Rewrite(loop, [([outer, inner], Sum.of(outer) * factor + Sum.of(inner))])


@dataclasses.dataclass
class Nest:
    """The loops that are yet to be written, and the index that they give."""

    loops: Sequence[Variable]
    index: Sequence[Sum]

    def is_negative(self, value: Sum) -> bool | str:
        """Returns the answer, or the C expression that gives it."""
        if value.high < 0 or value.low >= 0:
            return value.high < 0
        for loop in self.loops:
            if step := value.terms.get(loop, 0):
                rest = (value if step > 0 else value * -1 + -1).replace(loop, Sum())
                # The sign is undecided only in the iterations from `first` to `end`.
                first, end = (
                    min(max(-(bound // abs(step)), 0), loop.extent)
                    for bound in (rest.high, rest.low)
                )
                if end - first <= MAX_PEELED:
                    raise _cut(loop, range(first, end + 1))
                if end - first < loop.extent:
                    raise _cut(loop, [first, end])
        return f"{value} < 0"

    def divide(self, value: Sum, divisor: int) -> tuple[Sum, Sum]:
        """Returns the quotient and the remainder."""
        whole = {v: c // divisor for v, c in value.terms.items() if c % divisor == 0}
        rest = value + Sum(whole) * -divisor
        quotient = Sum(whole, rest.low // divisor)
        rest = value + quotient * -divisor
        if rest.high < divisor:
            return quotient, rest
        for loop in self.loops:
            period = divisor // math.gcd(rest.terms.get(loop, 0), divisor)
            if 1 < period < loop.extent:
                raise _split(loop, period)
        if rest.high < MAX_PEELED * divisor:
            self.is_negative(rest + -divisor)
        carry = Variable(f"({rest}) / {divisor}", rest.high // divisor + 1)
        remainder = Variable(f"({rest}) % {divisor}", divisor)
        return quotient + Sum.of(carry), Sum.of(remainder)

    def rewritten(self, rewrite: _Rewrite) -> Iterator[Nest]:
        at = self.loops.index(rewrite.loop)
        for loops, counter in rewrite.nests:
            kept = [loop for loop in loops if loop.extent > 1]
            yield Nest(
                [*self.loops[:at], *kept, *self.loops[at + 1 :]],
                [i.replace(rewrite.loop, counter) for i in self.index],
            )


# Returns the C expression of the element at an index.
Element = Callable[[Nest, Sequence[Sum]], str]


def _find_rewrites(element: Element, nest: Nest) -> Iterator[_Rewrite]:
    try:
        element(nest, nest.index)
    except _Rewrite as rewrite:
        yield rewrite
        for part in nest.rewritten(rewrite):
            yield from _find_rewrites(element, part)


@dataclasses.dataclass
class Loop:
    counter: Variable
    body: list[Statement]


Statement = Loop | str


def assign(
    name: str, shape: Sequence[int], element: Element, channels_inside: bool
) -> list[Statement]:
    """Returns the statements that assign to each element of the array `name`."""

    def statement(nest: Nest, index: Sequence[Sum]) -> str:
        return f"{name}[{flatten(index, shape)}] = {element(nest, index)};"

    return for_each(shape, statement, channels_inside)


def for_each(
    shape: Sequence[int], element: Element, channels_inside: bool = False
) -> list[Statement]:
    """Returns loops around the statement that `element` gives for each index."""

    def write(nest: Nest) -> list[Statement]:
        if not nest.loops:
            return [element(nest, nest.index)]
        outer, *inner = nest.loops
        for rewrite in _find_rewrites(element, nest):
            if rewrite.loop == outer:
                return [s for part in nest.rewritten(rewrite) for s in write(part)]
        return [Loop(outer, write(Nest(inner, nest.index)))]

    axes = [Variable(f"i{axis}", extent) for axis, extent in enumerate(shape)]
    loops = [axis for axis in axes if axis.extent > 1]
    if channels_inside:
        loops.sort(key=lambda loop: loop.extent <= MAX_CHANNELS)
    return write(Nest(loops, list(map(Sum.of, axes)))) if math.prod(shape) else []


def merge_loops(statements: Sequence[Statement]) -> list[Statement]:
    """Merges the loops that count alike. No statement depends on another."""
    bodies: dict[Variable, list[Statement]] = {}
    merged: list[Statement] = []
    for statement in statements:
        if isinstance(statement, str):
            merged.append(statement)
            continue
        if statement.counter not in bodies:
            merged.append(Loop(statement.counter, []))
        bodies.setdefault(statement.counter, []).extend(statement.body)
    return [
        s if isinstance(s, str) else Loop(s.counter, merge_loops(bodies[s.counter]))
        for s in merged
    ]
