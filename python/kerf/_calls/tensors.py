"""The tensors of other libraries, which offer their memory through DLPack.

An operation on a tensor has the tensor's own meaning. The few that are known to agree
with one of NumPy's are traced as that. For any other, the library itself is called, for
it and for the operations that led to it.
"""

import functools
import operator
import sys
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .._arrays.operands import as_integers, convert, own
from .._arrays.traced import Traced
from .._arrays.traced import get_attribute as get_array_attribute
from .._kernels.graph import Array
from .._recording.errors import TraceError
from .._recording.symbols import get_hint
from .._recording.tape import get_tape
from .._recording.trees import get_leaves, map_leaves
from .acts import Use
from .kinds import CONVERSIONS, OPERATORS, Missing, is_tensor
from .tracer import Tracer
from .world import Deferred


class Tensor(Deferred):
    """The result of an operation on a tensor, which its library has not been asked for."""

    def __init__(
        self, tracer: Tracer, array: Traced, kind: type, make: Callable[[], Any]
    ):
        self.array, self.kind = array, kind
        self._make, self._real = make, None
        tracer.world.deferred.append(self)
        array.freeze("it is part of another library's array")

    def __dlpack__(self) -> None:
        """Is never called, but marks it as a tensor."""

    def is_pending(self) -> bool:
        return self._real is None

    def force(self) -> Any:
        if self._real is None:
            self._real = self._make()
        return self._real


def _get_library(kind: type) -> str:
    """Names those that are known. A subclass may have operators of its own."""
    package = kind.__module__.partition(".")[0]
    return {("torch", "Tensor"): "torch", ("jaxlib", "ArrayImpl"): "jax"}.get(
        (package, kind.__name__), ""
    )


def share_memory(tensor: Any) -> Array | None:
    """Returns None if NumPy cannot hold the tensor, or would lose something of it."""
    if hasattr(tensor, "is_neg") and (tensor.is_neg() or tensor.is_conj()):
        return None
    try:
        return np.from_dlpack(tensor)
    except (BufferError, RuntimeError, TypeError, ValueError):
        return None


def as_array(tracer: Tracer, tensor: Any) -> Traced | None:
    if isinstance(tensor, Tensor) and tensor.is_pending():
        return tensor.array
    if not tracer.world.is_outside(tensor):
        return None
    real = tensor.force() if isinstance(tensor, Tensor) else tensor
    array = tracer.world.view(share_memory, real)
    return array if isinstance(array, Traced) else None


def _get_kind(tensor: Any) -> type:
    return tensor.kind if isinstance(tensor, Tensor) else type(tensor)


def _get_item(x: Traced, key: Any) -> Any:
    entries = key if type(key) is tuple else (key,)
    for leaf in get_leaves(get_hint(entries)):
        if not (leaf is None or leaf is ... or type(leaf) in (int, np.int64)):
            raise TypeError
    if any(type(entry) is list for entry in entries):
        raise TypeError
    return x[entries if any(entry is ... for entry in entries) else (*entries, ...)]


def _has_default_type() -> bool:
    tape, torch = get_tape(), sys.modules["torch"]
    return tape.pin(tape.compute(torch.get_default_dtype)) is torch.float32


def _scale(function: Any) -> Callable[..., Any]:
    def apply(x: Traced, y: Any) -> Any:
        kind = type(get_hint(y))
        gives_floats = kind is float or function is operator.truediv
        if x.dtype.kind in "iu" and gives_floats and _has_default_type():
            x = x.astype(np.float32)
        if x.dtype not in (np.float32, np.float64) or kind not in (int, float):
            raise TypeError
        return function(x, own(convert(y, x.dtype)))[...]

    return apply


def _join(extents: Sequence[Any]) -> Any:
    return as_integers(extents[0] if len(extents) == 1 else extents)


# Each raises an error for the arguments on which the libraries do not agree.
_AGREED: dict[str, Callable[..., Any]] = {
    "__getitem__": _get_item,
    "reshape": lambda x, *shape: x.reshape(_join(shape)),
    "swapaxes": lambda x, first, second: x.swapaxes(first, second),
    "ravel": lambda x: x.ravel(),
    "flatten": lambda x: x.flatten(),
}
_TORCH: dict[str, Callable[..., Any]] = _AGREED | {
    "permute": lambda x, *axes: x.transpose(_join(axes)),
    "transpose": lambda x, *axes: (x.swapaxes if len(axes) == 2 else x.transpose)(
        *axes
    ),
    "contiguous": lambda x: x.astype(x.dtype, "C", copy=False),
    "clone": lambda x: x.copy(),
    "unsqueeze": lambda x, axis: np.expand_dims(x, axis),
    "flip": lambda x, *axes: np.flip(x, _join(axes)),
    "float": lambda x: x.astype(np.float32, copy=False),
    "__add__": _scale(operator.add),
    "__sub__": _scale(operator.sub),
    "__mul__": _scale(operator.mul),
    "__truediv__": _scale(operator.truediv),
}


def _defer(
    tracer: Tracer, tensor: Any, trace: Callable[..., Any], make: Callable[[], Any]
) -> Any:
    if (array := as_array(tracer, tensor)) is None:
        return make()
    before = tracer.tape.refusal
    try:
        return Tensor(tracer, trace(array), _get_kind(tensor), make)
    except (TraceError, TypeError, ValueError, IndexError):
        tracer.tape.refusal = before
    return make()


def _get_table(kind: type) -> dict[str, Callable[..., Any]]:
    return {"torch": _TORCH, "jax": _AGREED}.get(_get_library(kind), {})


def _call(
    tracer: Tracer, name: str, function: Any, tensor: Any, /, *args: Any, **kwargs: Any
) -> Any:
    def make() -> Any:
        return tracer.act(function, (tensor, *args), kwargs, Use.LOOKS)

    if not all(map(tracer.world.is_inert, get_leaves((args, kwargs)))):
        return make()
    trace = _get_table(_get_kind(tensor))[name]
    return _defer(tracer, tensor, lambda x: trace(x, *args, **kwargs), make)


def get_attribute(tracer: Tracer, tensor: Any, name: str) -> Any:
    """Returns `Missing` if the tensor itself is to be asked."""
    kind = _get_kind(tensor)
    library = _get_library(kind)
    if name in _get_table(kind):
        method = tracer.get_part(kind, name)
        return functools.partial(_call, tracer, name, method, tensor)
    if library and name == "T":
        make = functools.partial(tracer.act, getattr, [tensor, name], use=Use.LOOKS)
        return _defer(tracer, tensor, lambda x: x.T, make)
    if library == "torch" and name == "numpy":
        if (shared := as_array(tracer, tensor)) is not None:
            return lambda: shared
    if library:
        is_numpys = name in ("shape", "ndim") or not hasattr(kind, name)
    else:
        is_numpys = not hasattr(kind, name) and not tracer.world.read(
            hasattr, tensor, name
        )
    # What only NumPy has, such as `astype`, can have no other meaning.
    if is_numpys and name in vars(np.ndarray) and not name.startswith("_"):
        if (array := as_array(tracer, tensor)) is not None:
            return get_array_attribute(array, name)
    return Missing


def apply(
    tracer: Tracer, function: Any, args: Sequence[Any], kwargs: dict[str, Any]
) -> Any:
    """Returns `Missing` unless this is an operator or a conversion that can be traced."""
    if args and (function is np.concatenate or function in CONVERSIONS):
        given = tracer.world.snapshot(args[0])
        if not any(map(is_tensor, get_leaves(given))):
            return Missing

        def convert_leaf(x: Any) -> Any:
            kind = _get_kind(x)
            is_shared = _get_library(kind) or not hasattr(kind, "__array__")
            array = as_array(tracer, x) if is_tensor(x) and is_shared else None
            return x if array is None else array

        arrays = map_leaves(convert_leaf, given)
        if any(map(is_tensor, get_leaves(arrays))):
            return Missing
        function = np.asarray if function is np.from_dlpack else function
        return tracer.apply(function, (arrays, *args[1:]), kwargs)
    if not (args and is_tensor(args[0]) and (name := OPERATORS.get(function))):
        return Missing
    kind = _get_kind(args[0])
    if not hasattr(kind, name) and (array := as_array(tracer, args[0])) is not None:
        return tracer.apply(function, (array, *args[1:]), kwargs)
    if name in _get_table(kind):
        return _call(tracer, name, function, *args)
    return Missing
