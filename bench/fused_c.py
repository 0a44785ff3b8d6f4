"""Turns a workload into C functions that make one pass, and one more for a scatter."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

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
    to_lines,
)
from movement_ir import Widths
from tracing import Backend, Traced, wrap_indices
from workloads import Workload, resolve

# An f16 is kept as its bits, since GCC 12 does not vectorize copies of _Float16.
PRELUDE = """#include <math.h>
#include <stdint.h>

typedef union { uint16_t bits; _Float16 value; } Half;
static inline float widen(uint16_t bits) { return (Half){.bits = bits}.value; }
#define narrow(number) ((Half){.value = (number)}.bits)
#define pick(a, op, b) ({ __auto_type p = (a); __auto_type q = (b); p op q ? p : q; })

"""
# These let a compiler vectorize, and change no result.
FLAGS = ["-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math"]
OPERATORS = {
    "add": "{0} + {1}",
    "subtract": "{0} - {1}",
    "multiply": "{0} * {1}",
    "divide": "{0} / {1}",
    # It rounds toward zero, which is the same for indices.
    "floor_divide": "{0} / {1}",
    "bitwise_and": "{0} & {1}",
    "bitwise_or": "{0} | {1}",
    "bitwise_xor": "{0} ^ {1}",
    "left_shift": "{0} << {1}",
    "right_shift": "{0} >> {1}",
    "minimum": "pick({0}, <, {1})",
    "maximum": "pick({0}, >, {1})",
    "negative": "-{0}",
    "rint": "rint{suffix}({0})",
    "floor": "floor{suffix}({0})",
    "ceil": "ceil{suffix}({0})",
}


def _type(dtype: np.dtype[Any]) -> str:
    floats = {"float16": "uint16_t", "float32": "float", "float64": "double"}
    return floats.get(dtype.name, "uint8_t" if dtype.kind == "b" else f"{dtype.name}_t")


def _literal(value: Array) -> str:
    if value.dtype == np.float16:
        value = value.view(np.uint16)
    text = float(value).hex() if value.dtype.kind == "f" else int(value)
    return f"({_type(value.dtype)}){text}"


def _load(name: str, shape: Sequence[int]) -> Element:
    return lambda nest, index: f"{name}[{flatten(index, shape)}]"


def _at(x: Traced, nest: Nest, index: Sequence[Sum]) -> str:
    element: Element = x.value
    return element(nest, index)


def _number(x: Traced, nest: Nest, index: Sequence[Sum]) -> str:
    """Returns an operand of arithmetic, broadcast to `index`."""
    own = zip(index[len(index) - len(x.shape) :], x.shape, strict=True)
    text = _at(x, nest, [Sum() if extent == 1 else i for i, extent in own])
    return f"widen({text})" if x.dtype == np.float16 else f"({text})"


def _rounded(number: str, dtype: np.dtype[Any]) -> str:
    return f"narrow({number})" if dtype == np.float16 else f"({_type(dtype)})({number})"


def _if_negative(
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
    return f"({' && '.join(tests)} ? {then()} : {otherwise()})" if tests else then()


def _with(index: Sequence[Sum], axis: int, i: Sum) -> list[Sum]:
    return [*index[:axis], i, *index[axis + 1 :]]


def _overlay(under: Element, ranges: Sequence[range], over: Element) -> Element:
    """Puts the elements of `over` at `ranges`."""

    def element(nest: Nest, index: Sequence[Sum]) -> str:
        inner, tests = [], []
        for i, taken in zip(index, ranges, strict=True):
            distance = (i + -taken.start) * (1 if taken.step > 0 else -1)
            count, remainder = nest.divide(distance, abs(taken.step))
            inner.append(count)
            tests += [count * -1 + -1, count + -len(taken), remainder + -1]
        return _if_negative(
            nest, tests, lambda: over(nest, inner), lambda: under(nest, index)
        )

    return element


def _reshaped(x: Element, old: Sequence[int], new: Sequence[int]) -> Element:
    def element(nest: Nest, index: Sequence[Sum]) -> str:
        offset, inner = flatten(index, new), []
        for extent in old[:0:-1]:
            offset, i = nest.divide(offset, extent)
            inner.append(i)
        return x(nest, [offset, *inner[::-1]][: len(old)])

    return element


class _CBackend(Backend):
    def __init__(self) -> None:
        self.declarations: list[str] = []
        # A scatter fills an array, before any result is written.
        self.statements: list[Statement] = []
        self.arrays: dict[Element, tuple[str, Traced]] = {}

    def constant(self, array: Array) -> Element:
        if array.ndim == 0:
            return lambda nest, index: _literal(array)
        name = f"c{len(self.declarations)}"
        values = ", ".join(_literal(np.asarray(value)) for value in array.flat)
        declared = f"static const {_type(array.dtype)} {name}[]"
        self.declarations.append(f"{declared} = {{{values}}};")
        return _load(name, array.shape)

    def slice(self, x: Traced, subscripts: Any) -> Element:
        ranges, shape = resolve(x.shape, subscripts)

        def element(nest: Nest, index: Sequence[Sum]) -> str:
            pairs = zip(index, ranges, strict=True)
            return _at(x, nest, [i * r.step + r.start for i, r in pairs])

        return _reshaped(element, list(map(len, ranges)), shape)

    def concat(self, parts: Sequence[Traced], axis: int) -> Element:
        def element(rest: Sequence[Traced], nest: Nest, index: Sequence[Sum]) -> str:
            beyond = index[axis] + -rest[0].shape[axis]
            return _if_negative(
                nest,
                [beyond] if rest[1:] else [],
                lambda: _at(rest[0], nest, index),
                lambda: element(rest[1:], nest, _with(index, axis, beyond)),
            )

        return functools.partial(element, [x for x in parts if x.shape[axis]])

    def reshape(self, x: Traced, shape: Sequence[int]) -> Element:
        return _reshaped(x.value, x.shape, shape)

    def transpose(self, x: Traced, axes: Sequence[int]) -> Element:
        return lambda nest, index: _at(x, nest, [index[i] for i in np.argsort(axes)])

    def pad(self, x: Traced, widths: Widths, value: Array) -> Element:
        ranges = [range(a, a + n) for (a, _), n in zip(widths, x.shape, strict=True)]
        return _overlay(self.constant(value), ranges, x.value)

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
        return _overlay(x.value, ranges, self.reshape(value, list(map(len, ranges))))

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
                position = f"(long)({_at(tables[k], nest, own)})"
                variable = Sum.of(Variable(position, x.shape[first + k]))
                found.append(own[0] if table.counts_up else variable)
            return [*index[:first], *found, *index[last:]]

        return locate

    def gather(self, x: Traced, lookup: Lookup) -> Element:
        locate = self._locate(x, lookup)
        return lambda nest, index: _at(x, nest, locate(nest, index))

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> Element:
        name, locate = f"t{len(self.arrays)}", self._locate(x, lookup)
        load = _load(name, x.shape)

        def store(nest: Nest, index: Sequence[Sum]) -> str:
            return f"{load(nest, locate(nest, index))} = {_at(value, nest, index)};"

        self.statements += assign(name, x.shape, x.value, False)
        self.statements += for_each(value.shape, store)
        self.arrays[load] = name, x
        return load

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> Element:
        return lambda nest, index: _rounded(_number(x, nest, index), dtype)

    def apply(self, name: str, operands: Sequence[Traced]) -> Element:
        dtype = operands[0].dtype
        suffix = "" if dtype == np.float64 else "f"

        def element(nest: Nest, index: Sequence[Sum]) -> str:
            numbers = [_number(x, nest, index) for x in operands]
            return _rounded(OPERATORS[name].format(*numbers, suffix=suffix), dtype)

        return element


def define(workload: Workload) -> list[str]:
    """Returns the parameters and the body of each version. They need `PRELUDE`.

    The first writes each result in order. The others read a source once where they
    can: they merge loops, and visit the channels of a pixel together.
    """
    backend, inputs = _CBackend(), list(enumerate(workload.inputs))
    loads = [_load(f"x{i}", x.shape) for i, x in inputs]
    results = list(enumerate(workload.trace(backend, loads)))
    parameters = [f"const {_type(x.dtype)} *restrict x{i}" for i, x in inputs]
    parameters += [f"{_type(y.dtype)} *restrict y{i}" for i, y in results]
    head = [f"({', '.join(parameters)}) {{", *backend.declarations]
    homes = {y.value: i for i, y in results if y.value in backend.arrays}
    for load, (name, y) in backend.arrays.items():
        if load in homes:
            head.append(f"{_type(y.dtype)} *{name} = y{homes[load]};")
        else:
            head.append(f"static {_type(y.dtype)} {name}[{y.array.size}];")
    head += to_lines(backend.statements)
    results = [(i, y) for i, y in results if i not in homes.values()]
    in_order, by_pixel = (
        [s for i, y in results for s in assign(f"y{i}", y.shape, y.value, inside)]
        for inside in (False, True)
    )
    versions = (
        "\n  ".join([*head, *to_lines(statements), "return 0;\n}\n"])
        for statements in (in_order, merge_loops(in_order), merge_loops(by_pixel))
    )
    return list(dict.fromkeys(versions))
