"""The rule for operators, and for functions that depend only on their arguments.

On stand-ins, one of NumPy's goes to its handler. If it has none, NumPy's own code for it
is interpreted, which often leads to functions that do.
"""

import contextlib
import functools
import operator
import types
from collections.abc import Callable
from typing import Any

import numpy as np

from .._arrays.handlers import call_handler, creates_array, has_handler
from .._arrays.operands import CAPTURED, lift, own
from .._arrays.traced import Traced
from .._recording.errors import TraceError, untraceable
from .._recording.symbols import Symbol, Text, pin
from .._recording.trees import get_items, get_leaves, holds, rebuild
from .acts import Use
from .evaluation import call_on_values
from .kinds import (
    CONVERSIONS,
    IN_PLACE,
    OPERATORS,
    Missing,
    find_in_class,
    get_module,
    get_name,
    is_iterator,
    is_numpys,
    is_pure,
    is_tensor,
)
from .tracer import Args, Direct, Kwargs, Tracer

# These give a number for an array.
_READING = {bool, int, float, round, operator.index}
# What these say of a copy is not true of the array.
_ABOUT_MEMORY = {np.shares_memory, np.may_share_memory}


class _Quiet:
    """Stands for `np.errstate` in NumPy's own code. Kernels give no warnings anyway."""

    __enter__ = __exit__ = Direct(lambda *args: None)


class _Converter:
    """Stands for the class by which NumPy 2's own code takes and gives arrays."""

    def __init__(self, tracer: Tracer, values: Args) -> None:
        arrays = tuple(tracer.call(np.asarray, x) for x in values)
        self.as_arrays = Direct(lambda **_: arrays)
        self.wrap = Direct(lambda y, to_scalar=None: y[()] if to_scalar else y)


def apply(tracer: Tracer, function: Any, args: Args, kwargs: Kwargs) -> Any:
    if tracer.is_in_numpy and function is np.errstate:
        return _Quiet()
    if tracer.is_in_numpy and getattr(function, "__name__", "") == "_array_converter":
        return _Converter(tracer, args)
    if (result := _call_special_method(tracer, function, args, kwargs)) is not Missing:
        return result
    if not is_pure(function):
        return Missing

    given, (args, kwargs) = args, _localize(tracer, (tuple(args), kwargs))
    leaves = list(get_leaves((args, kwargs)))
    if function in (list.sort, list.remove):
        # They change the list, so a copy of it will not do.
        args = (given[0], *args[1:])
    if not all(map(tracer.world.is_inert, leaves)):
        return _apply_to_objects(tracer, function, args, kwargs)
    stand_ins = [x for x in leaves if isinstance(x, Traced)]
    is_read = function in _READING or get_module(function) == "math"
    if is_read and all(x.is_known() for x in stand_ins):
        return call_on_values(tracer.world, function, args, kwargs)
    if not stand_ins and not creates_array(function):
        return call_on_values(tracer.world, function, args, kwargs)

    before = tracer.tape.refusal
    try:
        return _apply_to_stand_ins(tracer, function, args, kwargs)
    except TraceError as error:
        if not (fallback := _find_fallback(tracer, function, stand_ins, error)):
            raise
    except Exception:
        # The function may catch it, and other numbers might not have raised it.
        pin([leaves, [x.shape for x in stand_ins]])
        raise
    tracer.tape.refusal = before
    return fallback(function, args, kwargs)


def _find_fallback(
    tracer: Tracer, function: Any, stand_ins: list[Traced], error: TraceError
) -> Callable[[Any, Args, Kwargs], Any] | None:
    """Returns how NumPy itself can make a call that no kernel can, if it is to."""
    if tracer.is_in_numpy or function in _ABOUT_MEMORY:
        return None
    is_known = all(x.is_known() for x in stand_ins)
    bases = (base for x in stand_ins for base in x.get_bases())
    if error.operation == CAPTURED[0]:
        if not is_known or any(base.protection == CAPTURED for base in bases):
            return tracer.act
    # An array that no kernel can hold is left to NumPy from its creation on.
    if creates_array(function):
        return tracer.act
    return functools.partial(call_on_values, tracer.world) if is_known else None


def _localize(tracer: Tracer, value: Any) -> Any:
    """Reads the items of outside containers and of iterators, at any depth."""
    if isinstance(value, Text):
        return value.pin()
    if is_iterator(value) and not tracer.world.is_outside(value):
        value = list(value)
    items = get_items(value := tracer.world.snapshot(value)) or ()
    found = [_localize(tracer, item) for item in items]
    return value if all(map(operator.is_, found, items)) else rebuild(value, found)


def _call_special_method(
    tracer: Tracer, function: Any, args: Args, kwargs: Kwargs
) -> Any:
    """Interprets an operator of the user's own class."""
    if not (name := OPERATORS.get(function)) or not args:
        return Missing
    plain = IN_PLACE.get(name, name)
    for special, order in (name, 1), (plain, 1), (f"__r{plain[2:]}", -1):
        owner, *_ = operands = args[::order]
        if method := tracer.find_method(owner, special, operands):
            result = tracer.call(method, *operands, **kwargs)
            if result is not NotImplemented:
                return result
        elif not isinstance(owner, int | float | Symbol):
            if tracer.world.is_inert(owner) or find_in_class(type(owner), special)[0]:
                break
    return Missing


def _apply_to_objects(tracer: Tracer, function: Any, args: Args, kwargs: Kwargs) -> Any:
    """An object of another library has its own say, as in a plain call."""
    if function in CONVERSIONS and args and not isinstance(args[0], np.ndarray):
        if hasattr(type(args[0]), "__array_interface__"):
            array = tracer.act(np.asarray, args[:1], use=Use.LOOKS)
            return tracer.apply(function, (array, *args[1:]), kwargs)
    if is_numpys(function) and any(map(is_tensor, get_leaves(args))):
        before = tracer.tape.refusal
        with contextlib.suppress(TraceError):
            return _interpret(tracer, function, args, kwargs)
        tracer.tape.refusal = before

    if name := OPERATORS.get(function):
        may_write = name in IN_PLACE or name in ("__setitem__", "__delitem__")
    else:
        has_array = holds((args, kwargs), Traced | np.ndarray)
        may_write = hasattr(function, "__objclass__") or (
            has_array and is_numpys(function)
        )
    return tracer.act(function, args, kwargs, Use.WRITES if may_write else Use.LOOKS)


def _apply_to_stand_ins(
    tracer: Tracer, function: Any, args: Args, kwargs: Kwargs
) -> Any:
    if has_handler(function):
        return call_handler(function, args, kwargs)
    if function is np.ndarray.tobytes and len(args) == 1 and not kwargs:
        if not args[0].is_known():
            return tracer.act(function, [own(args[0].read())], use=Use.LOOKS)
    if is_numpys(function):
        return _interpret(tracer, function, args, kwargs)
    if function is operator.getitem and isinstance(args[0], np.ndarray):
        if all(x.is_known() for x in get_leaves(args) if isinstance(x, Traced)):
            raise untraceable("a table's subscript", "NumPy itself is as good at it")
        return lift(args[0])[args[1]]
    if function is operator.setitem and isinstance(args[0], np.ndarray):
        raise untraceable(*CAPTURED)
    return function(*args, **kwargs)


def _interpret(tracer: Tracer, function: Any, args: Args, kwargs: Kwargs) -> Any:
    """Interprets one of NumPy's functions, which a refusal then names."""
    tape, implementation = tracer.tape, getattr(function, "__wrapped__", function)
    if type(implementation) is not types.FunctionType:
        raise untraceable(get_name(function))
    if tracer.is_in_numpy:
        return tracer.interpret(implementation, args, kwargs)
    before, tape.refusal, tracer.is_in_numpy = tape.refusal, None, True
    try:
        result = tracer.interpret(implementation, args, kwargs)
    except Exception:
        if tape.refusal is None:
            raise
    finally:
        cause, tape.refusal, tracer.is_in_numpy = tape.refusal, before, False
    if isinstance(cause, TraceError):
        raise untraceable(get_name(function), f"it needs {cause.operation}") from None
    return result
