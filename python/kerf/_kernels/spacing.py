"""Takes constant indices as slices, where that is faster than a table of them."""

import numpy as np

from . import graph
from .graph import Array, Node, Span

# So many slices are always worth their code.
_FEW_SLICES = 8
# The compiler would not fuse more.
_MAX_SLICES = 256
_MIN_REPEATS = 3


def count_slices(size: int, size_per_slice: int) -> int:
    """Returns how many slices are better than a table, for a move of some size."""
    return max(_FEW_SLICES, min(size // size_per_slice, _MAX_SLICES))


def find_runs(indices: Array, most: int) -> list[Span] | None:
    """Cuts a list into at most so many ranges."""
    steps = np.diff(indices)
    # Each range ends before the first step that differs from its own.
    changes = np.append(np.flatnonzero(np.diff(steps)) + 1, len(steps))
    runs: list[Span] = []
    done = 0
    while done < len(indices) and len(runs) < most:
        if done == len(steps) or steps[done] == 0:
            runs.append(Span(int(indices[done]), 1))
        else:
            count = int(changes[np.searchsorted(changes, done, "right")]) - done + 1
            runs.append(Span(int(indices[done]), count, int(steps[done])))
        done += runs[-1].extent
    return runs if done == len(indices) else None


def find_period(indices: Array) -> int | None:
    """Finds the length of a pattern that comes again and again, at even distances."""
    steps = np.diff(indices.astype(np.int64))
    text = steps.tobytes()
    length, rest = divmod(text.find(steps[: len(steps) // 2].tobytes(), 8), 8)
    if rest or not 0 < length <= len(indices) // _MIN_REPEATS:
        return None
    return length if np.array_equal(steps[length:], steps[:-length]) else None


def _get_windows(x: Node, axis: int, starts: Span, width: int) -> Node:
    """Replaces an axis by two: the windows, and the elements of each."""
    first, count, step = starts
    reach = (count - 1) * abs(step)
    x = graph.take(x, axis, Span(min(first, first + (count - 1) * step), reach + width))
    axes: list[tuple[int, ...]] = [(i + (i > axis),) for i in range(len(x.shape))]
    axes[axis] = (axis, axis + 1) if step else (axis + 1,)
    shape = (*x.shape[:axis], reach + 1 if step else count, width, *x.shape[axis + 1 :])
    # These slide by one element.
    windows = graph.gather(x, shape, tuple(axes))
    return graph.take(windows, axis, Span(reach * (step < 0), count, step or 1))


def _take_periods(x: Node, axis: int, indices: Array, most: int) -> Node | None:
    if not (length := find_period(indices)):
        return None
    pattern, count = indices[:length], len(indices) // length
    low, step = int(pattern.min()), int(indices[length] - indices[0])
    windows = _get_windows(x, axis, Span(low, count, step), int(np.ptp(pattern)) + 1)
    if not (y := take(windows, axis + 1, pattern - low, most)):
        return None
    y = graph.reshape(y, (*x.shape[:axis], count * length, *x.shape[axis + 1 :]))
    if not len(rest := indices[count * length :]):
        return y
    tail = take(x, axis, rest, most)
    return tail and graph.concat([y, tail], axis)


def take(x: Node, axis: int, indices: Array, most: int) -> Node | None:
    """Takes a list of indices that are not negative, by at most so many slices a period."""
    runs = find_runs(indices, most)
    if not runs or len(runs) > 1:
        if y := _take_periods(x, axis, indices, most):
            return y
    return graph.concat([graph.take(x, axis, r) for r in runs], axis) if runs else None
