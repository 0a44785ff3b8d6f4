"""Turns what NumPy takes as an operand into nodes, and finds the layouts of results."""

import bisect
import operator
from collections.abc import Callable, Collection
from typing import Any

import numpy as np

from .._kernels import graph
from .._kernels.casts import BOUND, Promise
from .._kernels.graph import Array, DType, Kind, Node, Shape
from .._kernels.layout import Memory, get_dense_strides, get_magnitude, load
from .._kernels.scalars import is_movable, is_number
from .._recording.errors import untraceable
from .._recording.symbols import Symbol, as_index, get_hint, get_operand, is_surely
from .._recording.tape import Op, Word, get_tape
from .._recording.trees import holds, map_leaves
from .traced import Layout, Traced, holds_traced

# Kernels write to no array that the function has not made. NumPy may, in their place.
CAPTURED = "a write to a NumPy array", "create it in the function, or write to a copy"


def check_movable(dtype: DType) -> None:
    if not is_movable(dtype):
        reason = "an element must have 1, 2, 4, 8 or 16 bytes, and hold no object"
        raise untraceable(f"an array of type {dtype}", reason)


def compute_constant(function: Callable[..., Array], *args: Any) -> Node:
    """Returns the array that `function` makes of numbers, and of lists of them."""
    if not holds(args, Symbol):
        return graph.constant(function(*args))
    tape = get_tape()
    slot = tape.compute(function, *map(get_operand, args))
    array = slot.value
    tape.guard(Op.IS_ARRAY, slot, array.dtype, Word(array.ndim))
    check_movable(array.dtype)
    return load(Memory(array.dtype, array.shape, array.strides, slot))


def lift(value: Any, dtype: Any = None) -> Traced:
    """Is `np.asarray`. `dtype` is only for the items of a list."""
    if isinstance(value, Traced):
        return value
    if holds_traced(value):
        items = [lift(item, dtype) for item in value]
        if dtype is not None:
            items = [own(convert(x, np.dtype(dtype))) for x in items]
        stacked: Any = np.stack(items)
        return own(stacked.read())
    if isinstance(value, np.ndarray):
        check_movable(value.dtype)
        x = Traced(graph.constant(value), Layout(lambda: tuple(value.strides)))
    else:
        x = own(compute_constant(np.array, value, dtype))
        check_movable(x.dtype)
    x.freeze("it has been converted together with an argument")
    return x


def own(node: Node, order: Callable[[], str] = lambda: "C", *inputs: Traced) -> Traced:
    """Returns a new array, whose order may depend on that of `inputs`."""

    def find_strides() -> Shape:
        axes = range(len(node.shape))[:: -1 if order() == "F" else 1]
        return get_dense_strides(node.shape, node.dtype.itemsize, axes)

    return Traced(node, Layout(find_strides, inputs))


def own_like(node: Node, function: Callable[..., Any], *operands: Any) -> Traced:
    """Returns a new array, with its axes in the order that `function` would give."""

    def find_strides() -> Shape:
        with np.errstate(all="ignore"):
            strides = np.asarray(function(*map(_miniature, operands))).strides
        order = np.argsort(np.negative(strides), kind="stable").tolist()
        return get_dense_strides(node.shape, node.dtype.itemsize, order)

    inputs = tuple(x for x in operands if isinstance(x, Traced))
    return Traced(node, Layout(find_strides, inputs))


def _find_producer(x: Node, skipped: Collection[str]) -> tuple[str, Node]:
    """Returns the last formula that led to `x`, apart from moves and the `skipped`."""
    while len(x.operands) == 1 and x.operands[0].dtype == x.dtype:
        if x.kind == Kind.MAP and x.traits[0] not in ("copy", *skipped):
            break
        x = x.operands[0]
    return str(x.traits[0]) if x.kind == Kind.MAP else "", x


def _find_promise(x: Node, to: DType) -> Promise:
    if x.dtype.kind != "f":
        return Promise.NOTHING
    name, x = _find_producer(x, skipped=("rint", "floor", "ceil", "trunc"))
    if to.kind == "f" and name in ("add", "subtract", "multiply", "divide"):
        return Promise.QUIET
    if name.startswith("minimum") and x.operands[1].kind == Kind.CONSTANT:
        if float(x.operands[1].data.max()) <= BOUND - 1:
            return Promise.BOUNDED
    return Promise.NOTHING


def _cast(value: Any, dtype: DType) -> Array:
    return np.asarray(value).astype(dtype, "C")


def convert(value: Any, dtype: DType) -> Node:
    """Returns the elements of `value`, after NumPy's `astype`."""
    check_movable(dtype)
    if not holds_traced(value):
        return compute_constant(_cast, value, dtype)
    x = lift(value).read()
    if x.dtype == dtype:
        return x
    if not is_number(x.dtype) or not is_number(dtype):
        raise untraceable(f"a conversion from {x.dtype} to {dtype}")
    return graph.compute(_find_promise(x, dtype).value, dtype, x.shape, [x])


def get_shape(value: Any) -> Shape:
    return lift(value).shape if holds_traced(value) else np.shape(get_hint(value))


def probe(shape: Shape) -> Array:
    """Returns an array without bytes, on which NumPy can raise its errors.

    It has the extents of this call, so nothing else may be learned from it.
    """
    return np.empty(get_hint(shape), "V0")


def require(*conditions: bool) -> None:
    """Keeps the guards for what a probe has passed, which their evaluation has added."""
    assert all(conditions)


def as_integers(value: Any) -> Shape:
    """Takes one integer, or a sequence of them."""
    value = map_leaves(lambda x: x.get_numbers() if isinstance(x, Traced) else x, value)
    is_sequence = isinstance(value, tuple | list) or get_shape(value)
    return tuple(map(as_index, value if is_sequence else [value]))


def as_shape(value: Any) -> Shape:
    shape = as_integers(value)
    probe(shape)
    require(*(n >= 0 for n in shape))
    return shape


def sample(value: Any) -> Any:
    """Returns something small that NumPy promotes as it does `value`."""
    if holds_traced(value):
        return np.zeros((1,) * len(get_shape(value)), lift(value).dtype)
    if isinstance(value, Symbol):
        _guard_magnitude(value)
    value = get_hint(value)
    if np.ndim(value) == 0:
        return value
    array = np.asarray(value)
    return np.zeros((1,) * array.ndim, array.dtype)


_INTEGER_LIMITS = sorted(
    [0, *(n for k in (7, 15, 31) for n in (-(1 << k), 1 << k, 2 << k))]
)
_PROMOTES_BY_VALUE = np.result_type(np.int8, 300) != np.int8


def _guard_magnitude(x: Any) -> None:
    """The type of a result, or an error, may depend on which types can hold a scalar."""
    if not isinstance(x.value, float | np.floating):
        at = bisect.bisect(_INTEGER_LIMITS, x.value)
        low, high = [1 - (1 << 53), *_INTEGER_LIMITS, 1 << 53][at : at + 2]
        if not low <= x < high:
            x.pin()
    elif _PROMOTES_BY_VALUE:
        get_tape().pin(get_tape().compute(np.min_scalar_type, x.box()))


def _miniature(value: Any) -> Any:
    """Returns at most two elements of each axis, in the same order in memory."""
    if not isinstance(value, Traced | np.ndarray) or not value.ndim:
        shape = get_shape(value)
        sampled = sample(value)
        return np.resize(sampled, [min(n, 2) for n in shape]) if shape else sampled
    shape = tuple(2 if n > 1 else 1 for n in value.shape)
    steps = [get_magnitude(s) if n > 1 else 0 for n, s in zip(shape, value.strides)]  # noqa: B905
    ranks = [sum(0 < other < step for other in steps) for step in steps]
    strides = [value.itemsize << k if s else 0 for k, s in zip(ranks, steps)]  # noqa: B905
    memory = np.zeros(sum(strides) + value.itemsize, np.uint8)
    return np.ndarray(shape, value.dtype, memory, 0, strides)


def broadcast_shapes(*shapes: Shape) -> Shape:
    np.broadcast_shapes(*map(get_hint, shapes))
    extents: list[int] = []
    for axis in range(-max(map(len, shapes)), 0):
        extent = 1
        for n in (shape[axis] for shape in shapes if len(shape) >= -axis):
            if is_surely(extent, 1):
                extent = n
            elif not is_surely(n, 1) and n != extent and n != 1:
                require(extent == 1)
                extent = n
        extents.append(extent)
    return tuple(extents)


def assign(target: Any, value: Any) -> Traced:
    """Does `target[...] = value`, and returns `target`."""
    if not isinstance(target, Traced):
        raise untraceable(*CAPTURED)
    target.write(fit_value(value, target.shape, target.dtype))
    return target


def _assigned(value: Any, dtype: DType) -> Array:
    """An assignment casts by other rules than `astype` does."""
    array = np.empty(np.shape(np.array(value, dtype) if dtype.names else value), dtype)
    array[...] = value
    return array


def fit_value(value: Any, shape: Shape, dtype: DType) -> Node:
    """Converts and broadcasts the right-hand side of an assignment."""
    if holds_traced(value):
        x = convert(lift(value, dtype), dtype)
    elif isinstance(value, np.ndarray):
        x = convert(value, dtype)
    else:
        x = compute_constant(_assigned, value, dtype)
    wanted = (1,) * (len(x.shape) - len(shape)) + shape
    for n, m in zip(x.shape[::-1], wanted[::-1], strict=False):
        if not is_surely(n, 1) and n != m and n != 1:
            raise ValueError(
                f"could not broadcast input array from shape {x.shape}"
                f" into shape {shape}"
            )
    return graph.broadcast(x, shape)


def deliver(result: Traced, out: Any, casting: Any = "same_kind") -> Traced:
    """Handles the `out` that many of NumPy's functions take."""
    if out is None:
        return result
    if isinstance(out, Traced):
        if not np.can_cast(result.dtype, out.dtype, casting):
            raise TypeError(
                f"Cannot cast the result from {result.dtype} to {out.dtype}"
                f" with casting rule '{casting}'"
            )
        if result.ndim > out.ndim:
            raise ValueError(f"out has the shape {out.shape}, not {result.shape}")
    return assign(out, result)


def get_axis(axis: Any, rank: int) -> int:
    """Returns an axis that is not negative, or raises NumPy's error."""
    np.empty((0,) * rank).swapaxes(axis, axis)
    return operator.index(axis) % rank
