"""`kerf.jit`. The extension replays its plans, and this file makes them."""

import functools
import sys
import types
import warnings
from collections.abc import Callable, Hashable, Sequence
from typing import Any

import numpy as np

from . import _native
from ._calls.bytecode import IS_SUPPORTED
from ._calls.tracer import Direct
from ._calls.tracing import find_own_out, trace
from ._calls.world import World
from ._kernels import emit
from ._kernels.layout import store
from ._kernels.patterns import fit
from ._kernels.program import Program
from ._recording.history import MAX_ENTRIES, History, remember
from ._recording.tape import Journal, Tape, recording
from ._recording.trees import get_leaves

# For each function. Each plan has its own copy of its constants.
MAX_CONSTANT_BYTES = 1 << 28


def _classify(value: Any) -> Hashable:
    """Calls of one class differ only in numbers, as far as their arguments show."""
    if not isinstance(value, np.ndarray):
        return None
    order = np.argsort(np.abs(value.strides), kind="stable")
    return value.dtype, order.tobytes(), np.sign(value.strides).tobytes()


class Function(_native.Dispatcher):
    """What `kerf.jit` returns. It takes the arguments of its function, and `out`."""

    __module__ = "kerf"

    def __init__(self, function: Callable[..., Any]) -> None:
        if not callable(function):
            raise TypeError(f"expected a function, but found {type(function)}")
        functools.update_wrapper(self, function, updated=())
        self._function = function
        self._families: dict[Hashable, Any] = {}
        self._histories: dict[Hashable, History] = {}
        # The plans, newest first, with the bytes of their constants.
        self._plans: list[tuple[_native.Plan, int]] = []

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)

    def __reduce__(self) -> Any:
        """Is pickled as its function is: by name, if it has taken that name."""
        name = vars(self).get("__qualname__", "")
        found: Any = sys.modules.get(self.__module__)
        for part in name.split("."):
            found = getattr(found, part, None)
        return name if found is self else (Function, (self._function,))

    def mlir(self, /, *args: Any, **kwargs: Any) -> str:
        """Returns the module for these arguments, as text that kerf-compile takes."""
        tape = Tape(args, kwargs, History({}), Journal())
        tape.is_exported = True
        with recording(tape):
            world = World(tape, max_table_bytes=sys.maxsize)
            outputs = trace(world, self._function, len(args), list(kwargs)).outputs
            stores = [store(y, memory) for y, memory in outputs if not y.is_empty]
            program = Program(stores, {}, max_inlined_bytes=sys.maxsize)
        name = vars(self).get("__name__", "")
        if not (name.isidentifier() and name.isascii()):
            name = "main"
        return emit.emit(name, program.structure, fit([program.values]))

    def _trace(
        self,
        args: Sequence[Any],
        kwargs: dict[str, Any] | None,
        journal: Any,
        is_hot: bool,
    ) -> Any:
        """Makes a call that no plan fits, and keeps a plan for those like it."""
        kwargs = kwargs or {}
        if not IS_SUPPORTED and type(self._function) is not Direct:
            return self._call_plainly(args, dict(kwargs))
        key = tuple(map(_classify, [*args, *kwargs.values()]))
        history = self._histories.get(key) or History(self._families)
        remember(self._histories, key, history).traces += 1
        tape = Tape(args, kwargs, history, Journal(*journal))
        with recording(tape):
            ending = trace(World(tape), self._function, len(args), list(kwargs))
            start, result = ending.record(is_exact=is_hot)
            if tape.is_reusable:
                self._keep(*tape.create_plan(result))
            return tape.run(start, result)

    def _keep(self, plan: _native.Plan, constants: Sequence[Any]) -> None:
        held = get_leaves([x for x in constants if type(x) is not dict])
        size = sum(
            len(x) if type(x) is bytes else x.nbytes
            for x in held
            if type(x) in (bytes, np.ndarray)
        )
        plans = [(plan, size), *self._plans[: MAX_ENTRIES - 1]]
        total = sum(size for _, size in plans)
        while total > MAX_CONSTANT_BYTES:
            total -= plans.pop()[1]
        self._plans = plans
        self._set_plans(tuple(plan for plan, _ in plans))

    def _call_plainly(self, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
        warnings.warn(
            "Kerf cannot read the bytecode of this Python, so NumPy runs the function",
            RuntimeWarning,
            stacklevel=3,
        )
        out = None if find_own_out(self._function) else kwargs.pop("out", None)
        result = self._function(*args, **kwargs)
        return _pass_on(tuple(result) if type(result) is list else result, out=out)


def jit(function: Callable[..., Any]) -> Function:
    """Compiles a function that is written in NumPy, when it is first called.

    The result gives what the function gives, in new C-contiguous arrays or in `out`.
    """
    return Function(function)


_pass_on = Function(Direct(lambda x: x))
