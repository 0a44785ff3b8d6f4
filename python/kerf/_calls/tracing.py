"""Traces one call of a function."""

import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import _native
from .._arrays.operands import assign, own
from .._arrays.traced import Traced
from .._recording.tape import Op
from .._recording.trees import get_items, map_leaves, rebuild
from . import attributes, containers, pure, tensors  # noqa: F401 (models)
from .builtins import models
from .kinds import is_numpys, is_tensor
from .results import Ending, check_output, match_outputs, settle
from .tracer import Direct, Tracer
from .world import Origin, Source, World

_RULES = tensors.apply, containers.apply, pure.apply


def find_own_out(function: Any) -> set[int | str]:
    """Returns the name and position of a parameter `out`, which then is not Kerf's."""
    try:
        parameters = inspect.signature(function).parameters
    except (TypeError, ValueError):
        return set()
    if "out" not in parameters or is_numpys(function):
        return set()
    if parameters["out"].kind is inspect.Parameter.KEYWORD_ONLY:
        return {"out"}
    return {"out", list(parameters).index("out")}


def _observe_arguments(
    world: World, function: Any, count: int, keywords: Sequence[str]
) -> tuple[list[Any], dict[str, Any], Any]:
    """Returns the positional arguments, the others, and the slot of Kerf's `out`."""
    names: list[int | str] = [*range(count), *keywords]
    slots = dict(zip(names, world.tape.arguments, strict=True))
    own_out, values, out = find_own_out(function), {}, None
    for name in sorted(slots, key=lambda name: name not in own_out):
        if name in own_out:
            origin = Origin(name, Source.SHARED)
            values[name] = world.own_out = world.observe(slots[name], origin)
        elif name != "out":
            values[name] = world.observe(slots[name], Origin(name, Source.ARGUMENT))
        elif slots[name].value is None:
            world.tape.pin(slots[name])
        else:
            out = slots[name]
    kwargs = {name: values[name] for name in keywords if name in values}
    return [values[i] for i in range(count)], kwargs, out


class _Definition:
    """Is blamed for what is wrong with a function's arguments or results."""

    def __init__(self, function: Any) -> None:
        self._code = getattr(function, "__code__", None)

    def get_line(self) -> tuple[str, int]:
        code = self._code
        return (code.co_filename, code.co_firstlineno) if code else ("", 0)

    def get_key(self) -> None:
        return None


def trace(world: World, function: Any, count: int, keywords: Sequence[str]) -> Ending:
    """Takes the arguments from the tape, where `count` are positional."""
    tape, tracer = world.tape, Tracer(world, function, _RULES)
    tape.places.append(_Definition(function))
    try:
        args, kwargs, out = _observe_arguments(world, function, count, keywords)
        returned = tracer.call(world.hold(function), *args, **kwargs)
        world.check_tables()
        ending = Ending(tracer, returned, out)
    except Exception:
        if tape.refusal is None:
            raise
    if tape.refusal is not None:
        raise tape.refusal
    return ending


@models(_native.Dispatcher)
def inline(tracer: Tracer, compiled: Any, /, *args: Any, **kwargs: Any) -> Any:
    """Makes a call of another compiled function part of this one."""
    world, function = tracer.world, compiled._function
    out = None if find_own_out(function) else kwargs.pop("out", None)
    found = tracer.get_part(compiled, "_function")
    if type(function) is Direct:
        world.tape.guard(Op.IS, world.get_operand(found), function)

    def copy(value: Any) -> Any:
        if is_tensor(value) or isinstance(value, Traced | np.ndarray):
            y = settle(tracer, value, converts=True)
            is_new = isinstance(y, Traced) and y is not kwargs.get("out")
            return own(y.read()) if is_new else value
        items = None if world.is_outside(value) else get_items(value)
        return value if items is None else rebuild(value, list(map(copy, items)))

    result = copy(tracer.call(found, *args, **kwargs))
    if type(result) is list and not world.is_outside(result):
        result = tuple(result)
    if out is None:
        return result
    outputs = iter(match_outputs(world.snapshot(out), result))

    def write(y: Any) -> Any:
        if not isinstance(y, Traced):
            return y
        check_output(target := next(outputs), y)
        return assign(target, y)

    return map_leaves(write, result)
