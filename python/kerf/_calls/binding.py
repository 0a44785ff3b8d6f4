"""Gives the arguments of a call to the parameters of a function, as Python does."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any


def bind(
    function: Any,
    args: Sequence[Any],
    kwargs: dict[str, Any],
    get_defaults: Callable[[str], Any],
) -> dict[str, Any]:
    """`get_defaults` reads an attribute of the function, and is only called if needed."""
    code, left = function.__code__, dict(kwargs)
    count, names = code.co_argcount, code.co_varnames
    named = names[: count + code.co_kwonlyargcount]
    keywords = named[code.co_posonlyargcount :]
    bound = dict(zip(names[:count], args, strict=False))
    bound |= {x: left.pop(x) for x in keywords if x in left and x not in bound}
    if any(name not in bound for name in names[:count]):
        defaults = get_defaults("__defaults__") or ()
        bound = dict(zip(names[:count][::-1], defaults[::-1], strict=False)) | bound
    if any(name not in bound for name in named[count:]):
        bound = (get_defaults("__kwdefaults__") or {}) | bound

    is_wrong = bound.keys() != set(named) or any(name in left for name in keywords)
    rest = iter(names[len(named) :])
    for flag, more in (
        (inspect.CO_VARARGS, tuple(args[count:])),
        (inspect.CO_VARKEYWORDS, left),
    ):
        if code.co_flags & flag:
            bound[next(rest)] = more
        else:
            is_wrong |= bool(more)
    if is_wrong:
        try:
            inspect.signature(function, follow_wrapped=False).bind(*args, **kwargs)
        except TypeError as error:
            raise TypeError(f"{code.co_qualname}(): {error}") from None
    return bound
