"""`kerf.copy`."""

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np

from ._calls.kinds import is_tensor
from ._calls.results import check_output
from ._calls.tensors import share_memory
from ._calls.tracer import Direct
from ._function import Function
from ._kernels.graph import Array
from ._kernels.scalars import is_movable


def _as_array(value: Any, role: str) -> tuple[Array, str]:
    """Returns an array with the bits of `value`, and the name of their type.

    NumPy lacks bf16 and the 8-bit floats, so PyTorch's are taken as integers.
    """
    if isinstance(value, np.matrix | np.ma.MaskedArray):
        raise TypeError(f"expected a plain array{role}, but found {type(value)}")
    if not isinstance(value, np.ndarray) and not is_tensor(value):
        raise TypeError(f"expected an array{role}, but found {type(value)}")
    array = share_memory(value) if is_tensor(value) else np.asarray(value)
    if array is None and _is_torch(value):
        torch, size = sys.modules["torch"], value.element_size()
        if size <= 2 and not value.requires_grad and not value.is_neg():
            array = share_memory(value.view([torch.uint8, torch.int16][size - 1]))
            if array is not None:
                return array, str(value.dtype).removeprefix("torch.")
    elif array is None and not role:
        array = np.asarray(value)
    if array is None:
        reason = "it must be on the CPU, need no gradient, and be no lazy negation"
        raise TypeError(f"cannot use this tensor{role}: {reason}")
    if array.dtype.hasobject:
        raise TypeError("an element must hold no object")
    return array, str(array.dtype)


def _is_torch(value: Any) -> bool:
    return "torch" in sys.modules and isinstance(value, sys.modules["torch"].Tensor)


class _Copy(Function):
    """Also takes the elements that no kernel or no NumPy array can hold."""

    def _trace(
        self, args: Sequence[Any], kwargs: dict[str, Any] | None, *state: Any
    ) -> Any:
        x, out = _get_arguments(*args, **kwargs or {})
        is_plain = type(x) is np.ndarray and is_movable(x.dtype)
        if is_plain and (out is None or type(out) is np.ndarray):
            return super()._trace(args, kwargs, *state)

        x = x.resolve_neg().resolve_conj() if _is_torch(x) else x
        source, name = _as_array(x, "")
        if out is None and name != str(source.dtype):
            out = x.new_empty(x.shape)
        elif out is None and is_movable(source.dtype):
            return self(source)
        elif out is None:
            out = np.empty(source.shape, source.dtype)
        target, found = _as_array(out, " as out")
        if found != name:
            raise TypeError(f"expected out of type {name}, but found {found}")
        check_output(target := target.view(source.dtype), source)
        if not is_movable(source.dtype):
            source, target = (y[..., None].view(np.uint8) for y in (source, target))
        self(source, out=target)
        return out


def _get_arguments(x: Any, /, *, out: Any = None) -> tuple[Any, Any]:
    return x, out[0] if type(out) in (tuple, list) and len(out) == 1 else out


copy = _Copy(Direct(lambda x: x))
copy.__name__ = copy.__qualname__ = "copy"  # type: ignore[attr-defined]
copy.__module__ = __name__
copy.__doc__ = (
    "Returns a new C-contiguous array with the elements of `x`, or fills `out`."
)
