"""Sorts Python's values and functions by how much of them a trace can rely on."""

import builtins
import collections
import enum
import itertools
import operator
import os
import re
import types
from collections.abc import Sequence
from typing import Any

import numpy as np

from .._recording.symbols import BINARY, COMPARISONS

METHOD_DESCRIPTORS = types.MethodDescriptorType, types.WrapperDescriptorType
CONTAINERS = {list, tuple, dict, collections.OrderedDict, collections.defaultdict}
CONTAINERS |= {collections.deque}

_CONSTANTS = {type(None), bool, int, float, complex, str, range, types.CodeType}
_CONSTANTS |= {types.EllipsisType, types.NotImplementedType, types.UnionType}
_FIXED = type, types.ModuleType, enum.Enum, np.ufunc, *METHOD_DESCRIPTORS
_NUMPY_HELPERS = {
    type(vars(np)[name]) for name in "s_ r_ c_ mgrid ogrid _NoValue".split()
}
# What has no state but its value, if the function has made it.
_DATA: tuple[type, ...] = bytes, set, frozenset, np.ndarray, np.finfo, np.iinfo
_DATA += np.broadcast, BaseException, types.TracebackType, type({}.keys())
# NumPy's functions that make an array of any other object.
CONVERSIONS = {np.array, np.asarray, np.asanyarray, np.ascontiguousarray}
CONVERSIONS |= {np.asfortranarray, np.from_dlpack}


class Missing:
    """Stands for an attribute or an item that is not there."""


def is_constant(value: Any) -> bool:
    """Returns true for a value that never changes, and is known by its equals."""
    kind = type(value)
    if kind is types.BuiltinFunctionType:
        return value.__self__ is None or is_fixed(value.__self__)
    if kind is bytes:
        return len(value) <= 256
    return kind in _CONSTANTS or (
        issubclass(kind, np.generic | np.dtype) and not issubclass(kind, np.void)
    )


def is_fixed(value: Any) -> bool:
    """Returns true for an object that is known by its identity, such as a class."""
    kind = type(value)
    if kind in (types.FunctionType, type(np.concatenate)):
        return is_numpys(value)
    return issubclass(kind, _FIXED) or kind in _NUMPY_HELPERS


def is_data(value: Any) -> bool:
    """Returns true if NumPy and the built-in functions run no other code for it."""
    if isinstance(value, enum.Enum):
        return isinstance(value, int | str)
    return is_constant(value) or is_fixed(value) or issubclass(type(value), _DATA)


def is_iterator(value: Any) -> bool:
    """Returns true for a built-in iterator with an end, and for a view of a dict."""
    kind = type(value)
    is_builtin = kind.__module__ in ("builtins", "itertools")
    is_endless = kind in (itertools.count, itertools.cycle, itertools.repeat)
    is_view = kind in (type({}.values()), type({}.items()))
    return is_view or (is_builtin and not is_endless and hasattr(kind, "__next__"))


def is_tensor(value: Any) -> bool:
    """Returns true for another library's array."""
    return hasattr(type(value), "__dlpack__") and not isinstance(value, np.ndarray)


def get_generator_module(function: Any, args: Sequence[Any]) -> str:
    """Returns "random" or "numpy" for a method that draws random numbers."""
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    if owner is None and args and getattr(type(args[0]), name, None) is function:
        owner = args[0]
    module = get_module(find_in_class(type(owner), name)[0])
    is_generator = module in ("random", "_random") or module.startswith("numpy.random")
    return (
        module.strip("_").partition(".")[0]
        if is_generator and name != "shuffle"
        else ""
    )


def is_immutable_type(kind: type) -> bool:
    """Returns true for the types that are written in C, as a class's never is."""
    return bool(kind.__flags__ & 1 << 8)


def get_name(function: Any) -> str:
    """Returns the name that a user would call it by."""
    owner = getattr(function, "__objclass__", None)
    if isinstance(getattr(function, "__self__", None), np.ufunc):
        return f"numpy.{function.__self__.__name__}.{function.__name__}"
    prefix = owner.__name__ if owner else get_module(function)
    return f"{prefix}.{getattr(function, '__name__', type(function).__name__)}"


def get_module(function: Any) -> str:
    if isinstance(function, np.ufunc):
        # Other libraries make them too, and `np.frompyfunc` does of any function.
        is_own = vars(np).get(function.__name__) is function
        return "numpy" if is_own or function.__name__ == "clip" else ""
    if type(function) is types.BuiltinFunctionType and function.__module__ is None:
        owner = function.__self__
        return get_module(owner if isinstance(owner, type | np.ufunc) else type(owner))
    if type(function) in (*METHOD_DESCRIPTORS, types.ClassMethodDescriptorType):
        function = function.__objclass__
    elif not isinstance(
        function, type | types.FunctionType | types.BuiltinFunctionType
    ):
        if type(function) is not type(np.concatenate):
            return ""
    return str(function.__module__)


# NumPy's functions that touch files, settings or random state.
_IMPURE = re.compile(
    r"random|testing|ctypes|load|save|dump|file|txt|regex|memmap|^numpy\.info"
    r"|err|extobj|option|bufsize|repr|array2string|array_str|\.ma\b"
)
_NUMPY_FILES = os.path.join(os.path.dirname(np.__file__), ""), "<__array_function__"
_PURE_CLASSES: tuple[type, ...] = np.generic, np.dtype, np.finfo, np.iinfo, np.broadcast
_PURE_CLASSES += np.ndindex, np.ndenumerate


def is_numpys(function: Any) -> bool:
    """Returns true for NumPy's functions that depend only on their arguments."""
    module = get_module(function)
    if module.partition(".")[0] != "numpy":
        return False
    if isinstance(function, type):
        return issubclass(function, _PURE_CLASSES)
    if type(function) is types.FunctionType:
        # A wrapper may have taken the name of one, and a closure has its own state.
        is_inside = function.__code__.co_filename.startswith(_NUMPY_FILES)
        if not is_inside or "<locals>" in function.__qualname__:
            return False
    return not _IMPURE.search(f"{module}.{function.__name__}")


IN_PLACE = {f"__i{name}__": f"__{name}__" for name in [*BINARY, "matmul"]}
OPERATORS = {
    getattr(operator, f"__{name}__"): f"__{name}__"
    for name in [
        *BINARY,
        *COMPARISONS,
        *(f"i{name}" for name in BINARY),
        *"matmul imatmul neg pos invert abs getitem setitem delitem contains".split(),
    ]
}
OPERATORS |= {abs: "__abs__", divmod: "__divmod__", pow: "__pow__", round: "__round__"}

_PURE_BUILTINS = {
    vars(builtins)[name]
    for name in """ascii bin bool bytes chr complex float format frozenset hash hex int
    issubclass len max min ord range repr set sorted str sum""".split()
}
_PURE_TYPES = {*CONTAINERS, *_CONSTANTS, bytes, set, frozenset, slice}
_CALLING = operator.call, operator.attrgetter, operator.methodcaller


def is_pure(function: Any) -> bool:
    """Returns true if it depends on, and changes, nothing but its arguments."""
    if type(function) in METHOD_DESCRIPTORS and function.__objclass__ in _PURE_TYPES:
        return True
    if get_module(function) in ("math", "cmath", "_operator", "itertools"):
        return function not in _CALLING
    return function in _PURE_BUILTINS or function in OPERATORS or is_numpys(function)


def find_in_class(kind: type, name: str, after: type | None = None) -> tuple[Any, Any]:
    """Returns the class that defines a name and the definition, and runs no code."""
    classes = kind.__mro__[kind.__mro__.index(after) + 1 if after else 0 :]
    return next(
        ((c, vars(c)[name]) for c in classes if name in vars(c)), (None, Missing)
    )
