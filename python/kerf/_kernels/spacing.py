"""Takes constant indices as slices where they are evenly spaced, which is faster."""

import numpy as np

from . import graph
from .graph import Array, Node, Span

# A table does as well as more slices, or deeper nests of them.
_MAX_RUNS = 8
_MAX_LEVELS = 3


def _find_first_run(indices: Array) -> Span:
    """Its step may be 0."""
    steps = np.diff(indices)
    if not len(steps):
        return Span(int(indices[0]), 1)
    count = np.argmax(np.append(steps != steps[0], True)) + 1
    return Span(int(indices[0]), int(count), int(steps[0]))


def find_runs(indices: Array) -> list[Span] | None:
    """Cuts a list into a few ranges."""
    runs: list[Span] = []
    while len(indices) and len(runs) < _MAX_RUNS:
        run = _find_first_run(indices)
        runs.append(run if run.step else Span(run.start, 1))
        indices = indices[runs[-1].extent :]
    return None if len(indices) else runs


def find_range(indices: Array) -> Span | None:
    run = _find_first_run(indices)
    return run if run.step and run.extent == len(indices) else None


def _find_levels(indices: Array) -> list[Span] | None:
    """Finds nested loops, outermost first, whose steps add up to each index of a list."""
    levels: list[Span] = []
    while len(indices) > 1:
        _, count, step = _find_first_run(indices)
        if len(indices) % count or len(levels) == _MAX_LEVELS:
            return None
        if (np.diff(indices.reshape(-1, count)) != step).any():
            return None
        levels.insert(0, Span(max(-step, 0) * (count - 1), count, step))
        indices = indices[::count]
    return levels


def take(x: Node, axis: int, indices: Array) -> Node | None:
    """Is `np.take`, for indices that are not negative, unless they need a table."""
    before, after, flat = x.shape[:axis], x.shape[axis + 1 :], indices.ravel()
    if run := find_range(flat):
        y = graph.take(x, axis, run)
    elif levels := _find_levels(flat):
        y = graph.take(x, axis, Span(int(flat.min()), int(np.ptp(flat)) + 1))
        # Each level takes some of the windows that slide by one element.
        spans = [span if span.step else Span(0, span.extent) for span in levels]
        slid = [(span.extent - 1) * abs(span.step) + 1 for span in spans]
        axes = [(i + (len(levels) - 1) * (i > axis),) for i in range(len(x.shape))]
        sliding = tuple(i for i, span in enumerate(levels, axis) if span.step)
        y = graph.gather(
            y, (*before, *slid, *after), (*axes[:axis], sliding, *axes[axis + 1 :])
        )
        for i, span in enumerate(spans, axis):
            y = graph.take(y, i, span)
    elif runs := find_runs(flat):
        y = graph.concat([graph.take(x, axis, run) for run in runs], axis)
    else:
        return None
    return graph.reshape(y, (*before, *indices.shape, *after))
