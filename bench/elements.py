"""Gives the expression of any one element of a workload, in some language."""

from __future__ import annotations

import abc
import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from kerf_ir import Array
from lookups import Lookup
from loop_nests import (
    Element,
    Nest,
    Statement,
    Sum,
    Variable,
    assign,
    flatten,
    for_each,
    merge_loops,
)
from movement_ir import Widths
from tracing import Backend, Traced, wrap_indices
from workloads import Workload, resolve

# The ufuncs that the languages spell alike. An integer division may round toward zero,
# which is the same for indices.
OPERATORS = {
    "add": "{0} + {1}",
    "subtract": "{0} - {1}",
    "multiply": "{0} * {1}",
    "divide": "{0} / {1}",
    "floor_divide": "{0} / {1}",
    "bitwise_and": "{0} & {1}",
    "bitwise_or": "{0} | {1}",
    "bitwise_xor": "{0} ^ {1}",
    "left_shift": "{0} << {1}",
    "right_shift": "{0} >> {1}",
    "negative": "-{0}",
}


class Inexpressible(Exception):
    """A language has no way to write a workload."""


class Syntax(abc.ABC):
    """Spells expressions. An f16 is kept as its bits."""

    def load(self, name: str, offset: Sum, size: int) -> str:
        return f"{name}[{offset}]"

    @abc.abstractmethod
    def literal(self, value: Array) -> str: ...

    @abc.abstractmethod
    def choose(self, tests: Sequence[str], then: str, otherwise: str) -> str:
        """Gives `then` if all tests hold."""

    @abc.abstractmethod
    def position(self, element: str, extent: int) -> str:
        """Makes an index of an integer, which needs no check."""

    @abc.abstractmethod
    def number(self, element: str, dtype: np.dtype[Any]) -> str:
        """Makes an operand of arithmetic."""

    @abc.abstractmethod
    def rounded(self, number: str, dtype: np.dtype[Any]) -> str:
        """Makes an element."""

    @abc.abstractmethod
    def apply(self, name: str, numbers: Sequence[str], dtype: np.dtype[Any]) -> str: ...


def get_storage(dtype: np.dtype[Any]) -> np.dtype[Any]:
    return np.dtype({"float16": "uint16", "bool": "uint8"}.get(dtype.name, dtype.name))


def _at(x: Traced, nest: Nest, index: Sequence[Sum]) -> str:
    element: Element = x.value
    return element(nest, index)


def _with(index: Sequence[Sum], axis: int, i: Sum) -> list[Sum]:
    return [*index[:axis], i, *index[axis + 1 :]]


def _reshaped(x: Element, old: Sequence[int], new: Sequence[int]) -> Element:
    def element(nest: Nest, index: Sequence[Sum]) -> str:
        offset, inner = flatten(index, new), []
        for extent in old[:0:-1]:
            offset, i = nest.divide(offset, extent)
            inner.append(i)
        return x(nest, [offset, *inner[::-1]][: len(old)])

    return element


class ElementBackend(Backend):
    def __init__(self, syntax: Syntax) -> None:
        self.syntax = syntax
        self.constants: dict[str, Array] = {}
        # The operand of each reshape.
        self.reshaped: dict[Element, Traced] = {}
        # A scatter fills an array, before any result is written.
        self.statements: list[Statement] = []
        self.arrays: dict[Element, tuple[str, Traced]] = {}

    def _number(self, x: Traced, nest: Nest, index: Sequence[Sum]) -> str:
        """Returns an operand of arithmetic, broadcast to `index`."""
        own = zip(index[len(index) - len(x.shape) :], x.shape, strict=True)
        text = _at(x, nest, [Sum() if extent == 1 else i for i, extent in own])
        return self.syntax.number(text, x.dtype)

    def _if_negative(
        self,
        nest: Nest,
        values: Sequence[Sum],
        then: Callable[[], str],
        otherwise: Callable[[], str],
    ) -> str:
        """Chooses `then` where all the values are negative."""
        tests = []
        for value in values:
            test = nest.is_negative(value)
            if test is False:
                return otherwise()
            if isinstance(test, str):
                tests.append(test)
        return self.syntax.choose(tests, then(), otherwise()) if tests else then()

    def _overlay(
        self, under: Element, ranges: Sequence[range], over: Element
    ) -> Element:
        """Puts the elements of `over` at `ranges`."""

        def element(nest: Nest, index: Sequence[Sum]) -> str:
            inner, tests = [], []
            for i, taken in zip(index, ranges, strict=True):
                distance = (i + -taken.start) * (1 if taken.step > 0 else -1)
                count, remainder = nest.divide(distance, abs(taken.step))
                inner.append(count)
                tests += [count * -1 + -1, count + -len(taken), remainder + -1]
            return self._if_negative(
                nest, tests, lambda: over(nest, inner), lambda: under(nest, index)
            )

        return element

    def load(self, name: str, shape: Sequence[int]) -> Element:
        size = int(np.prod(shape))
        return lambda nest, index: self.syntax.load(name, flatten(index, shape), size)

    def constant(self, array: Array) -> Element:
        stored = array.view(get_storage(array.dtype))
        if array.ndim == 0:
            return lambda nest, index: self.syntax.literal(stored)
        name = f"c{len(self.constants)}"
        self.constants[name] = stored.ravel()
        return self.load(name, array.shape)

    def slice(self, x: Traced, subscripts: Any) -> Element:
        ranges, shape = resolve(x.shape, subscripts)

        def element(nest: Nest, index: Sequence[Sum]) -> str:
            pairs = zip(index, ranges, strict=True)
            return _at(x, nest, [i * r.step + r.start for i, r in pairs])

        return _reshaped(element, list(map(len, ranges)), shape)

    def concat(self, parts: Sequence[Traced], axis: int) -> Element:
        def element(rest: Sequence[Traced], nest: Nest, index: Sequence[Sum]) -> str:
            beyond = index[axis] + -rest[0].shape[axis]
            return self._if_negative(
                nest,
                [beyond] if rest[1:] else [],
                lambda: _at(rest[0], nest, index),
                lambda: element(rest[1:], nest, _with(index, axis, beyond)),
            )

        return functools.partial(element, [x for x in parts if x.shape[axis]])

    def reshape(self, x: Traced, shape: Sequence[int]) -> Element:
        element = _reshaped(x.value, x.shape, shape)
        self.reshaped[element] = x
        return element

    def transpose(self, x: Traced, axes: Sequence[int]) -> Element:
        return lambda nest, index: _at(x, nest, [index[i] for i in np.argsort(axes)])

    def pad(self, x: Traced, widths: Widths, value: Array) -> Element:
        ranges = [range(a, a + n) for (a, _), n in zip(widths, x.shape, strict=True)]
        return self._overlay(self.constant(value), ranges, x.value)

    def repeat(self, x: Traced, count: int, axis: int) -> Element:
        return lambda nest, index: _at(
            x, nest, _with(index, axis, nest.divide(index[axis], count)[0])
        )

    def frames(self, x: Traced, size: int, step: int, axis: int) -> Element:
        return lambda nest, index: _at(
            x, nest, _with(index[:-1], axis, index[axis] * step + index[-1])
        )

    def update(self, x: Traced, subscripts: Any, value: Traced) -> Element:
        ranges, _ = resolve(x.shape, subscripts)
        return self._overlay(
            x.value, ranges, self.reshape(value, list(map(len, ranges)))
        )

    def _locate(self, x: Traced, lookup: Lookup) -> Callable[..., list[Sum]]:
        """Maps an index of the gathered elements to one of `x`. Nothing is checked."""
        first, last = lookup.axis, lookup.axis + len(lookup.shape)
        tables = [
            wrap_indices(x.lift(table.positions), x.shape[axis])
            for axis, table in enumerate(lookup.tables, first)
        ]

        def locate(nest: Nest, index: Sequence[Sum]) -> list[Sum]:
            found = []
            for k, table in enumerate(lookup.tables):
                own = [index[first + axis] for axis in table.axes]
                position = self.syntax.position(
                    _at(tables[k], nest, own), x.shape[first + k]
                )
                variable = Sum.of(Variable(position, x.shape[first + k]))
                found.append(own[0] if table.counts_up else variable)
            return [*index[:first], *found, *index[last:]]

        return locate

    def gather(self, x: Traced, lookup: Lookup) -> Element:
        locate = self._locate(x, lookup)
        return lambda nest, index: _at(x, nest, locate(nest, index))

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> Element:
        name, locate = f"t{len(self.arrays)}", self._locate(x, lookup)
        load = self.load(name, x.shape)

        def store(nest: Nest, index: Sequence[Sum]) -> str:
            return f"{load(nest, locate(nest, index))} = {_at(value, nest, index)};"

        self.statements += assign(name, x.shape, x.value, False)
        self.statements += for_each(value.shape, store)
        self.arrays[load] = name, x
        return load

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> Element:
        return lambda nest, i: self.syntax.rounded(self._number(x, nest, i), dtype)

    def apply(self, name: str, operands: Sequence[Traced]) -> Element:
        dtype = operands[0].dtype

        def element(nest: Nest, index: Sequence[Sum]) -> str:
            numbers = [self._number(x, nest, index) for x in operands]
            return self.syntax.rounded(self.syntax.apply(name, numbers, dtype), dtype)

        return element


class Fused(NamedTuple):
    """A workload, whose inputs are `x0`, `x1`... and whose results are `y0`, `y1`..."""

    results: Sequence[Traced]
    backend: ElementBackend

    @staticmethod
    def trace(workload: Workload, syntax: Syntax) -> Fused:
        backend = ElementBackend(syntax)
        loads = [backend.load(f"x{i}", x.shape) for i, x in enumerate(workload.inputs)]
        return Fused(workload.trace(backend, loads), backend)

    def get_arrays(self) -> Iterator[tuple[str, Traced, str | None]]:
        """Yields each array that a scatter fills, and the result that it is, if any."""
        homes = {y.value: f"y{i}" for i, y in enumerate(self.results)}
        for load, (name, x) in self.backend.arrays.items():
            yield name, x, homes.get(load)

    def get_versions(self) -> list[list[Statement]]:
        """The first writes each result in order. The others read a source once where
        they can: they merge loops, and visit the channels of a pixel together.
        """
        filled = [home for *_, home in self.get_arrays()]
        rest = [
            (f"y{i}", y) for i, y in enumerate(self.results) if f"y{i}" not in filled
        ]
        in_order, by_pixel = (
            [s for name, y in rest for s in assign(name, y.shape, y.value, inside)]
            for inside in (False, True)
        )
        versions = in_order, merge_loops(in_order), merge_loops(by_pixel)
        return [self.backend.statements + statements for statements in versions]
