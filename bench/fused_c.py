"""Turns a workload into C functions that make one pass, and one more for a scatter."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import elements
import numpy as np
from elements import Fused, Syntax, get_storage
from kerf_ir import Array
from loop_nests import Statement
from workloads import Workload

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
OPERATORS = elements.OPERATORS | {
    "minimum": "pick({0}, <, {1})",
    "maximum": "pick({0}, >, {1})",
    "rint": "rint{suffix}({0})",
    "floor": "floor{suffix}({0})",
    "ceil": "ceil{suffix}({0})",
}


def get_type(dtype: np.dtype[Any]) -> str:
    name = get_storage(dtype).name
    return {"float32": "float", "float64": "double"}.get(name, f"{name}_t")


def spell_literal(value: Array) -> str:
    text = float(value).hex() if value.dtype.kind == "f" else int(value)
    return f"({get_type(value.dtype)}){text}"


def declare_constant(name: str, array: Array) -> str:
    values = ", ".join(spell_literal(np.asarray(value)) for value in array)
    return f"static const {get_type(array.dtype)} {name}[] = {{{values}}};"


class _C(Syntax):
    def literal(self, value: Array) -> str:
        return spell_literal(value)

    def choose(self, tests: Sequence[str], then: str, otherwise: str) -> str:
        return f"({' && '.join(tests)} ? {then} : {otherwise})"

    def position(self, element: str, extent: int) -> str:
        return f"(long)({element})"

    def number(self, element: str, dtype: np.dtype[Any]) -> str:
        return f"widen({element})" if dtype == np.float16 else f"({element})"

    def rounded(self, number: str, dtype: np.dtype[Any]) -> str:
        is_half = dtype == np.float16
        return f"narrow({number})" if is_half else f"({get_type(dtype)})({number})"

    def apply(self, name: str, numbers: Sequence[str], dtype: np.dtype[Any]) -> str:
        return OPERATORS[name].format(*numbers, suffix="f" * (dtype != np.float64))


def _to_lines(statements: Sequence[Statement]) -> Iterator[str]:
    for statement in statements:
        if isinstance(statement, str):
            yield statement
            continue
        i, extent = statement.counter.text, statement.counter.extent
        yield f"for (long {i} = 0; {i} < {extent}; ++{i}) {{"
        yield from (f"  {line}" for line in _to_lines(statement.body))
        yield "}"


def define(workload: Workload) -> list[str]:
    """Returns the parameters and the body of each version. They need `PRELUDE`."""
    fused = Fused.trace(workload, _C())
    inputs, results = enumerate(workload.inputs), enumerate(fused.results)
    parameters = [f"const {get_type(x.dtype)} *restrict x{i}" for i, x in inputs]
    parameters += [f"{get_type(y.dtype)} *restrict y{i}" for i, y in results]
    head = [f"({', '.join(parameters)}) {{"]
    head += (declare_constant(*pair) for pair in fused.backend.constants.items())
    for name, x, home in fused.get_arrays():
        declared = f"*{name} = {home}" if home else f"static {name}[{x.array.size}]"
        head.append(f"{get_type(x.dtype)} {declared};")
    versions = (
        "\n  ".join([*head, *_to_lines(statements), "return 0;\n}\n"])
        for statements in fused.get_versions()
    )
    return list(dict.fromkeys(versions))
