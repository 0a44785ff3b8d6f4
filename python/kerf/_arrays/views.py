"""The functions that give another view of the same elements, where NumPy can."""

import itertools
import math
from typing import Any

import numpy as np
from numpy.lib import stride_tricks

from .._kernels import graph
from .._kernels.graph import AxisMap, Node, Shape, Span
from .._kernels.layout import get_dense_strides, get_magnitude
from .._recording.errors import untraceable
from .._recording.symbols import as_index, get_hint, minimum, pin
from .indexing import get_item
from .operands import (
    as_integers,
    as_shape,
    broadcast_shapes,
    get_axis,
    lift,
    own,
    own_like,
    probe,
    require,
    sample,
)
from .traced import HANDLERS, Handler, Lens, Traced, implements, implements_each


@implements_each(
    ".T .mT .transpose .swapaxes transpose swapaxes moveaxis rollaxis matrix_transpose"
    " flip fliplr flipud rot90"
)
def permute(function: Handler, x: Traced, /, *args: Any, **kwargs: Any) -> Traced:
    # Each axis is labelled by its stride. The elements have no bytes.
    labelled = stride_tricks.as_strided(probe((1,)), [2] * x.ndim, range(1, x.ndim + 1))
    moved = function(labelled, *pin(args), **pin(kwargs))
    # NumPy flips a 0-d array into a scalar.
    if isinstance(moved, np.generic) or x.is_scalar:
        return get_item(x, ())
    labels = moved.strides
    order = [abs(label) - 1 for label in labels]
    flipped = [axis for axis, label in enumerate(labels) if label < 0]
    lens = Lens(
        lambda node: graph.flip(graph.transpose(node, order), flipped),
        lambda _, value: graph.transpose(
            graph.flip(value, flipped), graph.invert(order)
        ),
        find_offset=lambda: sum(
            (x.shape[order[i]] - 1) * x.strides[order[i]] for i in flipped
        ),
    )
    return x.derive(
        lens, lambda: tuple(x.strides[abs(k) - 1] * (k // abs(k)) for k in labels)
    )


def _find_reshaped_strides(x: Traced, shape: Shape) -> Shape | None:
    """Returns None if a gap between the rows of `x` does not end a row of `shape`."""
    if x.is_dense("C"):
        return get_dense_strides(shape, x.itemsize)
    axes = [(n, s) for n, s in zip(x.shape, x.strides, strict=True) if n != 1]
    strides: list[int] = []
    # A run of evenly spaced elements, and how many of them the new axes cover.
    length, stride, covered = 1, x.itemsize, 1
    for extent in reversed(shape):
        if covered == length and extent != 1:
            (length, stride), covered = axes.pop(), 1
        strides.insert(0, covered * stride)
        covered *= extent
        while covered > length:
            n, outer = axes.pop()
            if outer != length * stride:
                return None
            length *= n
    return tuple(strides)


def _view_reshaped(x: Traced, shape: Shape, needs_dense: bool = False) -> Traced:
    def find_strides() -> Shape | None:
        is_copied = needs_dense and not x.is_dense("C")
        return None if is_copied else _find_reshaped_strides(x, shape)

    lens = Lens(
        lambda node: graph.reshape(node, shape),
        lambda node, value: graph.reshape(value, node.shape),
        lambda: find_strides() is not None,
    )
    return x.derive(
        lens, lambda: find_strides() or get_dense_strides(shape, x.itemsize)
    )


@implements_each(".squeeze squeeze expand_dims")
def change_unit_axes(
    function: Handler, x: Traced, /, *args: Any, **kwargs: Any
) -> Traced:
    if function.__name__ == "squeeze":
        pin([n for n in x.shape if n == 1])
    long = graph.get_long_axes(x.shape)
    marked = probe(tuple(1 + (axis in long) for axis in range(x.ndim)))
    marks, axes = function(marked, *pin(args), **pin(kwargs)).shape, iter(long)
    return _view_reshaped(x, tuple(1 if n == 1 else x.shape[next(axes)] for n in marks))


@implements_each("atleast_1d atleast_2d atleast_3d")
def add_unit_axes(function: Handler, *arrays: Any) -> Any:
    views = [change_unit_axes(function, lift(x)) for x in arrays]
    return views[0] if len(views) == 1 else type(function(0, 0))(views)


def _reshape(x: Traced, shape: Shape, order: Any, needs_dense: bool = False) -> Traced:
    letter = (order or "C").upper()
    if letter == "F" or (letter == "A" and x.is_column_major()):
        transposed: Traced = _view_reshaped(x.T, shape[::-1], needs_dense).T
        return transposed
    return _view_reshaped(x, shape, needs_dense)


@implements(".reshape")
def reshape_method(
    x: Traced, *shape: Any, order: Any = "C", copy: Any = None
) -> Traced:
    extents = as_integers(shape[0] if len(shape) == 1 else shape)
    probe(x.shape).reshape(get_hint(extents), order=order)
    known = math.prod(n for n in extents if n >= 0)
    extents = tuple(n if n >= 0 else x.size // known for n in extents)
    require(math.prod(extents) == x.size)
    y = _reshape(x, extents, order)
    if copy is False and not any(base is x for base in y.get_bases()):
        raise ValueError("Unable to avoid creating a copy while reshaping.")
    return own(y.read(), lambda: str(order).upper()) if copy else y


@implements("reshape")
def reshape(
    a: Traced,
    shape: Any = None,
    order: Any = "C",
    *,
    newshape: Any = None,
    copy: Any = None,
) -> Traced:
    return reshape_method(
        lift(a), newshape if shape is None else shape, order=order, copy=copy
    )


@implements("ravel .ravel")
def ravel(a: Any, order: Any = "C") -> Traced:
    x = lift(a)
    probe(()).ravel(order)
    if order in ("K", "k"):
        # An iterator allocates in the order in which it would visit the elements.
        visited = own_like(x.read(), lambda y: np.nditer([y, None]).operands[1], x)
        x = x.transpose(sorted(range(x.ndim), key=lambda i: -visited.strides[i]))
    return _reshape(x, (x.size,), order, needs_dense=True)


@implements(".flatten")
def flatten(x: Traced, order: Any = "C") -> Traced:
    return own(ravel(x, order).read())


def _gather(x: Traced, shape: Shape, axes: AxisMap) -> Traced:
    """Returns a view whose elements may repeat."""

    def find_strides() -> Shape:
        pairs = list(zip(axes, x.strides, strict=True))
        return tuple(sum(s for to, s in pairs if i in to) for i in range(len(shape)))

    y = x.derive(Lens(lambda node: graph.gather(node, shape, axes)), find_strides)
    y.is_read_only = True
    return y


@implements("broadcast_to")
def broadcast_to(array: Any, shape: Any, subok: bool = False) -> Traced:
    x, shape = lift(array), as_shape(shape)
    np.broadcast_to(probe(x.shape), get_hint(shape))
    require(broadcast_shapes(shape, x.shape) == shape)
    return _gather(x, shape, graph.get_broadcast_axes(x.shape, shape))


@implements("broadcast_arrays")
def broadcast_arrays(*arrays: Any, subok: bool = False) -> Any:
    lifted = list(map(lift, arrays))
    shape = broadcast_shapes(*(x.shape for x in lifted))
    views: Any = (x if x.shape == shape else broadcast_to(x, shape) for x in lifted)
    return type(np.broadcast_arrays(0))(views)


def sliding_window_view(
    x: Traced, window_shape: Any, axis: Any = None, *, writeable: bool = False, **_: Any
) -> Traced:
    window, axis = as_integers(window_shape), pin(axis)
    stride_tricks.sliding_window_view(probe(x.shape), get_hint(window), axis)
    slid = range(x.ndim) if axis is None else (np.ravel(axis) % x.ndim).tolist()
    shape = list(x.shape)
    for along, n in zip(slid, window, strict=True):
        require(0 <= n <= shape[along])
        shape[along] -= n - 1
    axes = tuple(
        (i, *(x.ndim + k for k, along in enumerate(slid) if along == i))
        for i in range(x.ndim)
    )
    y = _gather(x, (*shape, *window), axes)
    y.is_read_only = not writeable
    return y


def _find_steps(x: Traced, shape: Shape, strides: Shape) -> list[Span] | None:
    """Finds for each stride an axis of `x` and a step, as the start and step of a span."""
    axes = [i for i in range(x.ndim) if x.shape[i] != 1 and x.strides[i] != 0]
    axes.sort(key=lambda i: -get_magnitude(x.strides[i]))
    steps, room = [], [n - 1 for n in x.shape]
    for n, stride in zip(shape, strides, strict=True):
        if n <= 1 or stride == 0:
            steps.append(Span(-1, n))
            continue
        axis = next((i for i in axes if stride % x.strides[i] == 0), None)
        if axis is None or (step := stride // x.strides[axis]) < 0:
            return None
        steps.append(Span(axis, n, step))
        room[axis] -= (n - 1) * step
    return steps if all(n >= 0 for n in room) else None


def as_strided(
    x: Any,
    shape: Any = None,
    strides: Any = None,
    subok: bool = False,
    writeable: bool = True,
    **_: Any,
) -> Traced:
    x = lift(x)
    if strides is None and shape is not None and x.is_dense("C"):
        strides = get_dense_strides(as_shape(shape), x.itemsize)
    shape = x.shape if shape is None else as_shape(shape)
    strides = x.strides if strides is None else as_integers(strides)
    if len(shape) != len(strides):
        raise ValueError("mismatch in length of strides and shape")
    steps = _find_steps(x, shape, strides)
    if steps is None and (x.is_dense("C") or x.is_dense("F")):
        x = ravel(x, "A")
        steps = _find_steps(x, shape, strides)
    if steps is None:
        raise untraceable("as_strided", "the view must keep to the array's elements")

    # The view takes some of the windows that slide by one element.
    slid = tuple((span.extent - 1) * span.step + 1 for span in steps)
    axes = tuple(
        tuple(k for k, span in enumerate(steps) if span.start == i)
        for i in range(x.ndim)
    )
    reached = [Span(0, sum(slid[k] - 1 for k in terms) + 1) for terms in axes]

    taken = [Span(0, span.extent, span.step) for span in steps]

    def get(node: Node) -> Node:
        windows = graph.gather(graph.window(node, reached), slid, axes)
        return graph.window(windows, taken)

    y = x.derive(Lens(get), lambda: strides)
    y.is_read_only = not writeable
    return y  # type: ignore[no-any-return]


for _function in stride_tricks.sliding_window_view, stride_tricks.as_strided:
    HANDLERS[_function] = globals()[_function.__name__]


@implements("diagonal .diagonal")
def diagonal(a: Traced, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Traced:
    probe(a.shape).diagonal(get_hint(offset), axis1, axis2)
    first, second = get_axis(axis1, a.ndim), get_axis(axis2, a.ndim)
    starts = {first: max(-as_index(offset), 0), second: max(as_index(offset), 0)}
    count = max(minimum(*(a.shape[i] - start for i, start in starts.items())), 0)
    entries = (
        slice(starts[i], starts[i] + count) if i in starts else slice(None)
        for i in range(a.ndim)
    )
    others = [i for i in range(a.ndim) if i not in starts]
    axes = tuple(
        (others.index(i) if i in others else a.ndim - 2,) for i in range(a.ndim)
    )
    return _gather(a[tuple(entries)], (*(a.shape[i] for i in others), count), axes)


@implements("einsum")
def einsum(*operands: Any, out: Any = None, optimize: Any = False) -> Traced:
    """Takes only the subscripts that permute axes or take diagonals."""
    arrays = [x for x in operands if isinstance(x, Traced | np.ndarray)]
    x = lift(arrays[0])
    # Each axis is labelled by a bit of its stride.
    labelled = np.zeros([2] * x.ndim, np.uint8)
    y = None
    if len(arrays) == 1 and out is None:
        y = np.einsum(*(labelled if z is arrays[0] else pin(z) for z in operands))
    if y is None or not np.may_share_memory(y, labelled):
        raise untraceable("numpy.einsum", "it may only permute axes or take diagonals")
    to = [next(k for k, s in enumerate(y.strides) if s & b) for b in labelled.strides]
    if len(set(to)) == len(to):
        return permute(np.transpose, x, graph.invert(to))
    shape = tuple(x.shape[to.index(k)] for k in range(y.ndim))
    if any(n != shape[k] for n, k in zip(x.shape, to, strict=True)):
        raise ValueError(
            "dimensions in single operand for collapsing index don't match"
        )
    view = _gather(x, shape, tuple((k,) for k in to))
    view.is_read_only = False
    return view


@implements("array_split")
def array_split(ary: Traced, indices_or_sections: Any, axis: int = 0) -> list[Traced]:
    axis = get_axis(axis, ary.ndim)
    if isinstance(indices_or_sections, tuple | list) or np.ndim(indices_or_sections):
        cuts = list(indices_or_sections)
    elif (count := int(indices_or_sections)) > 0:
        size, rest = divmod(ary.shape[axis], count)
        cuts = [i * size + min(i, rest) for i in range(1, count)]
    else:
        raise ValueError("number sections must be larger than 0.")
    bounds = itertools.pairwise([None, *cuts, None])
    return [ary[(slice(None),) * axis + (slice(*pair),)] for pair in bounds]


@implements_each("result_type can_cast iscomplexobj isrealobj")
def inquire(function: Handler, *args: Any, **kwargs: Any) -> Any:
    return function(
        *(sample(x) if isinstance(x, Traced) else x for x in args), **kwargs
    )


@implements("shape")
def get_shape(a: Any) -> Shape:
    return lift(a).shape


@implements("ndim")
def get_rank(a: Any) -> int:
    return len(lift(a).shape)


@implements("size")
def get_size(a: Any, axis: Any = None) -> int:
    shape = lift(a).shape
    axes = range(len(shape)) if axis is None else as_integers(axis)
    return math.prod(shape[get_axis(i, len(shape))] for i in axes)
