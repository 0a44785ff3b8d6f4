"""Numba, on the loops that the C compilers get."""

from collections.abc import Iterator, Sequence
from typing import Any

import elements
import numpy as np
from contender import Buffers, Contender, Kernel, Workshop, import_peer
from elements import Fused, Inexpressible, Syntax, get_storage
from kerf_ir import Array
from loop_nests import Statement, Sum
from workloads import Workload

OPERATORS = elements.OPERATORS | {
    "divide": "np.true_divide({0}, {1})",
    "minimum": "min({0}, {1})",
    "maximum": "max({0}, {1})",
    "rint": "np.rint({0})",
    "floor": "np.floor({0})",
    "ceil": "np.ceil({0})",
}


class _Python(Syntax):
    def load(self, name: str, offset: Sum, size: int) -> str:
        # An array would test a signed index for being negative. A pointer does not.
        return f"{name}[{offset}]" if name[0] == "x" else f"{name}[np.uint64({offset})]"

    def literal(self, value: Array) -> str:
        return f"np.{value.dtype.name}({value.item()!r})"

    def choose(self, tests: Sequence[str], then: str, otherwise: str) -> str:
        return f"({then} if {' and '.join(tests)} else {otherwise})"

    def position(self, element: str, extent: int) -> str:
        return f"np.int64({element})"

    def number(self, element: str, dtype: np.dtype[Any]) -> str:
        if dtype == np.float16:
            raise Inexpressible("Numba has no f16 on the CPU")
        return f"({element})"

    def rounded(self, number: str, dtype: np.dtype[Any]) -> str:
        return f"np.{dtype.name}{self.number(number, dtype)}"

    def apply(self, name: str, numbers: Sequence[str], dtype: np.dtype[Any]) -> str:
        return OPERATORS[name].format(*numbers)


def _to_lines(statements: Sequence[Statement]) -> Iterator[str]:
    for statement in statements:
        if isinstance(statement, str):
            # Only integers are divided by this sign.
            yield statement.replace(" / ", " // ")
            continue
        yield f"for {statement.counter.text} in range({statement.counter.extent}):"
        yield from (f" {line}" for line in _to_lines(statement.body))


def _define(workload: Workload) -> tuple[list[str], dict[str, Array]]:
    """Returns each version of the function, and their constants."""
    fused = Fused.trace(workload, _Python())
    parameters = [f"x{i}" for i in range(len(workload.inputs))]
    parameters += [f"y{i}" for i in range(len(fused.results))]
    head = [f"def function({', '.join(parameters)}):"]
    for name, x, home in fused.get_arrays():
        new = f"np.empty({x.array.size}, np.{get_storage(x.dtype).name})"
        head.append(f"{name} = {home or new}")
    versions = (
        "\n ".join([*head, *_to_lines(statements), "return 0"])
        for statements in fused.get_versions()
    )
    return list(dict.fromkeys(versions)), fused.backend.constants


class Numba(Contender):
    """A `cfunc`, so that no call of Python's is timed."""

    def __init__(self, workshop: Workshop) -> None:
        self.workshop, self.numba = workshop, import_peer("numba")
        self.version = self.numba.__version__

        def define_pipelines(compiler: Any) -> Any:
            """Gives the pointers what C's `restrict` does."""
            compiler.state.flags.noalias = True
            return base.define_pipelines(compiler)

        base = import_peer("numba.core.compiler").Compiler
        restricting = type("Compiler", (base,), {"define_pipelines": define_pipelines})
        self.options = {"error_model": "numpy", "pipeline_class": restricting}

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        try:
            versions, constants = _define(workload)
        except Inexpressible:
            return []
        numba, arrays = self.numba, [*buffers.inputs, *buffers.results]
        types = (numba.from_dtype(get_storage(x.dtype)) for x in arrays)
        signature = numba.intc(*map(numba.types.CPointer, types))
        kernels = []
        for text in versions:
            scope: dict[str, Any] = {"np": np, **constants}
            exec(text, scope)
            compiled = numba.cfunc(signature, **self.options)(scope["function"])
            function = compiled.ctypes
            # The code lives as long as its object.
            function.owner = compiled
            kernels.append(self.workshop.bind(function, arrays, buffers.results))
        return kernels
