"""The functions that make an array: as a copy, by conversion, or from nothing."""

from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.graph import Array, Shape
from .._kernels.layout import get_dense_strides
from .._recording.errors import untraceable
from .indexing import get_item, write_where
from .operands import (
    as_shape,
    assign,
    check_movable,
    compute_constant,
    convert,
    fit_value,
    lift,
    own,
    own_like,
    probe,
    sample,
)
from .traced import Handler, Lens, Traced, holds_traced, implements, implements_each


def _arrange(node: graph.Node, x: Traced, order: Any) -> Traced:
    """Returns a new array in NumPy's `order`, which may be that of `x`."""
    np.empty_like(probe(()), order=order)
    letter = (order or "K").upper()
    if letter == "K" and len(node.shape) == x.ndim:
        return own_like(node, np.empty_like, x)
    if letter == "A":
        return own(node, lambda: "F" if x.is_column_major() else "C", x)
    return own(node, lambda: letter)


def _copy(x: Traced, dtype: Any = None, order: Any = "K") -> Traced:
    dtype = x.dtype if dtype is None else np.empty(0, x.dtype).astype(dtype).dtype
    return _arrange(convert(x, dtype), x, order)


def _copy_if_needed(x: Traced, dtype: Any = None, order: Any = "K") -> Traced:
    if x.is_scalar or (dtype is not None and x.dtype != dtype):
        return _copy(x, dtype, order)
    np.empty_like(probe(()), order=order)
    letter = (order or "K").upper()
    if letter not in "CF":
        return x
    axes = range(x.ndim)[:: 1 if letter == "C" else -1]
    lens = Lens(lambda node: node, lambda _, value: value, lambda: x.is_dense(letter))
    return x.derive(lens, lambda: get_dense_strides(x.shape, x.itemsize, axes))


def _keep_scalar(y: Traced, x: Traced) -> Traced:
    y.is_scalar = x.is_scalar
    return y


@implements(".astype astype")
def astype(
    x: Traced,
    dtype: Any,
    order: Any = "K",
    casting: Any = "unsafe",
    subok: bool = True,
    copy: bool = True,
) -> Traced:
    dtype = np.empty(0, x.dtype).astype(dtype, order, casting).dtype
    return _keep_scalar((_copy if copy else _copy_if_needed)(x, dtype, order), x)


def convert_to_scalar_type(kind: type, value: Any) -> Traced:
    """Is `np.float32(value)` and the like, which also take arrays."""
    y = _copy(lift(value, kind), kind)
    y.is_scalar = not y.shape
    return y


@implements(".copy")
def copy_method(x: Traced, order: Any = "C") -> Traced:
    return _keep_scalar(_copy(x, order=order), x)


@implements("copy .__copy__")
def copy(a: Traced, order: Any = "K", subok: bool = False) -> Traced:
    return _copy(a, order=order)


@implements(".__deepcopy__")
def deepcopy(x: Traced, memo: Any) -> Traced:
    return _copy(x)


@implements("array")
def array(
    object: Any,
    dtype: Any = None,
    *,
    copy: bool | None = True,
    order: Any = "K",
    subok: bool = False,
    ndmin: int = 0,
) -> Traced:
    x = lift(object, dtype)
    is_new = copy or x is not object
    y = (_copy if is_new else _copy_if_needed)(x, dtype, order)
    if copy is False and not any(base is object for base in y.get_bases()):
        # NumPy 2 refuses to copy here, and NumPy 1 does not.
        np.array([], copy=False)
    return get_item(y, (None,) * (ndmin - y.ndim)) if ndmin > y.ndim else y


@implements("asarray asanyarray")
def asarray(
    a: Any, dtype: Any = None, order: Any = None, *, copy: Any = None
) -> Traced:
    return array(a, dtype, copy=copy, order=order)


@implements("ascontiguousarray")
def ascontiguousarray(a: Any, dtype: Any = None) -> Traced:
    return array(a, dtype, copy=None, order="C", ndmin=1)


@implements("asfortranarray")
def asfortranarray(a: Any, dtype: Any = None) -> Traced:
    return array(a, dtype, copy=None, order="F", ndmin=1)


def _as_filler(value: Any, dtype: Any) -> Array:
    return np.full(np.shape(value), value, dtype)


def _fill(shape: Shape, value: Any, dtype: Any) -> graph.Node:
    """NumPy's `full` casts by other rules than an assignment does."""
    check_movable(dtype)
    if not holds_traced(value):
        value = own(compute_constant(_as_filler, value, dtype))
    return fit_value(value, shape, dtype)


def _get_filler(function: Handler, dtype: Any) -> Any:
    """An empty array is given zeros, which cost nothing once they are overwritten."""
    return (np.ones if function.__name__.startswith("ones") else np.zeros)((), dtype)


@implements("full_like")
def full_like(
    a: Any,
    fill_value: Any,
    dtype: Any = None,
    order: Any = "K",
    subok: bool = True,
    shape: Any = None,
    *,
    device: Any = None,
) -> Traced:
    x = lift(a)
    shape = x.shape if shape is None else as_shape(shape)
    dtype = x.dtype if dtype is None else np.empty(0, dtype).dtype
    return _arrange(_fill(shape, fill_value, dtype), x, order)


@implements_each("empty_like zeros_like ones_like")
def create_like(
    function: Handler, x: Any, /, dtype: Any = None, *args: Any, **kwargs: Any
) -> Traced:
    filler = _get_filler(function, lift(x).dtype if dtype is None else dtype)
    return full_like(x, filler, dtype, *args, **kwargs)


@implements("full")
def full(
    shape: Any,
    fill_value: Any,
    dtype: Any = None,
    order: Any = "C",
    *,
    device: Any = None,
    like: Any = None,
) -> Any:
    if dtype is None:
        dtype = np.asarray(sample(fill_value)).dtype
    element = np.empty(0, dtype, order)
    if element.ndim > 1:
        raise untraceable(f"an array of type {dtype}")
    node = _fill(as_shape(shape), fill_value, element.dtype)
    return own(node, lambda: (order or "C").upper())


@implements_each("empty zeros ones")
def create(
    function: Handler, shape: Any, dtype: Any = None, *args: Any, **kwargs: Any
) -> Any:
    return full(shape, _get_filler(function, dtype), np.dtype(dtype), *args, **kwargs)


@implements(".fill")
def fill(x: Traced, value: Any) -> None:
    assign(x, own(fit_value(value, (), lift(x).dtype)))


@implements("copyto")
def copyto(dst: Any, src: Any, casting: Any = "same_kind", where: Any = True) -> None:
    source = sample(src)
    with np.errstate(all="ignore"):
        np.copyto(np.empty(np.shape(source), dst.dtype), source, casting)
    value = own(convert(src, dst.dtype))
    if where is True:
        assign(dst, value)
    else:
        np.copyto(np.empty((1,) * dst.ndim), 0, where=sample(where))
        write_where(dst, where, value)
