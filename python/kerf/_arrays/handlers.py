"""Calls what stands for NumPy's functions. Importing it registers all of those."""

import inspect
from collections.abc import Sequence
from typing import Any

import numpy as np

from .._recording.errors import untraceable
from . import arithmetic, bits, creation, joins, padding, takes  # noqa: F401 (handlers)
from .operands import lift
from .traced import HANDLERS, Traced, dispatch, holds_traced

_CREATING = {np.empty, np.zeros, np.ones, np.full}
# The first argument of any other is one array, even if it is spelled as a list.
_TAKING_LISTS = {"concatenate", "stack", "array", "asarray", "asanyarray", "full"}
_TAKING_LISTS |= {"ascontiguousarray", "asfortranarray", "empty", "zeros", "ones"}
# These take a stand-in as indices into a real array, where NumPy would not dispatch.
_TAKING_INDICES = {
    takes.take,
    takes.put,
    takes.take_along_axis,
    takes.put_along_axis,
    takes.apply_at,
}


def creates_array(function: Any) -> bool:
    return function in _CREATING


def _is_scalar_type(function: Any) -> bool:
    return isinstance(function, type) and issubclass(function, np.number | np.bool_)


def has_handler(function: Any) -> bool:
    is_ufunc = isinstance(function, np.ufunc)
    return is_ufunc or function in HANDLERS or _is_scalar_type(function)


def call_handler(function: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    try:
        if isinstance(function, np.ufunc):
            return arithmetic.apply_ufunc(function, *args, **kwargs)
        if _is_scalar_type(function):
            return creation.convert_to_scalar_type(function, *args, **kwargs)
        if getattr(HANDLERS[function], "func", HANDLERS[function]) in _TAKING_INDICES:
            return dispatch(function, args, kwargs)
        if args and not holds_traced(args[0]) and not creates_array(function):
            # NumPy knows which of the other arguments count.
            return function(*args, **kwargs)
        if args and not isinstance(args[0], Traced):
            if function.__name__ not in _TAKING_LISTS:
                args = (lift(args[0]), *args[1:])
        return dispatch(function, args, kwargs)
    except TypeError as error:
        # The function must not catch an error that NumPy would not raise.
        if function in HANDLERS and not _takes(HANDLERS[function], args, kwargs):
            operation = f"{function.__name__} with these arguments"
            raise untraceable(operation) from error
        raise


def _takes(handler: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> bool:
    try:
        inspect.signature(handler).bind(*args, **kwargs)
    except TypeError:
        return not args
    return True
