"""Draws small programs of another system's ops, and calls of them.

Each op is run as it is drawn, so the next one can be made to fit its result.
"""

import dataclasses

import hostile
import numpy as np

TIES = [0.5, 1.5, 2.5, -0.5, -1.5, 127.5, -128.5, 254.5, 255.5]
LIMITS = [255, 256, 300, -129, 32768, 65504, 65519.999, 1.0004882821813226]
LIMITS += [2.0**24, 2.0**31, -(2.0**31), 2.0**32, 2.0**63, 2.0**64, 1e30, -3e38]
EDGES = [np.nan, np.inf, -np.inf, 0.0, -0.0, 1, -1, 6, *TIES, *LIMITS]


class Refusal(Exception):
    """The system fails on an op."""


@dataclasses.dataclass(eq=False)
class Tensor:
    array: np.ndarray
    # The scales, zero points and axis of a quantized tensor.
    levels: tuple = None
    is_constant: bool = False
    is_index: bool = False
    dynamic_axes: tuple = ()
    # What arbitrary indices stay below. It is broadcast to their shape.
    extents: object = None

    shape = property(lambda self: self.array.shape)
    rank = property(lambda self: self.array.ndim)
    dtype = property(lambda self: self.array.dtype)
    is_float = property(lambda self: "float" in self.dtype.name)


@dataclasses.dataclass
class Step:
    op: object
    # A list of tensors among these stands for one variadic operand.
    operands: list
    attributes: dict
    results: list = ()

    def flat_operands(self):
        return [t for x in self.operands for t in (x if isinstance(x, list) else [x])]

    def look_up(self, values):
        """Returns the operands, with each tensor replaced by its entry in `values`."""

        def find(x):
            if isinstance(x, list):
                return list(map(find, x))
            return x.array if x.is_constant else values[x]

        return find(self.operands)


class Program:
    """A subclass runs a step in its system, in `run_step`."""

    def __init__(self, rng, dtypes):
        self.has_table = False
        self.rng, self.dtypes = rng, dtypes
        self.arguments, self.steps = [], []
        self.dynamic_share = self.pick([0, 0, 0.4, 1])
        self.runtime_share = self.pick([0, 0, 0.5, 1])

    def pick(self, choices):
        return choices[self.rng.integers(len(choices))]

    def chance(self, share=0.5):
        return self.rng.random() < share

    def integer(self, lowest, highest):
        return int(self.rng.integers(lowest, max(highest, lowest) + 1))

    def integers(self, count, lowest, highest):
        return [self.integer(lowest, highest) for _ in range(count)]

    def axis(self, rank):
        return self.integer(-rank, rank - 1)

    def extent(self):
        return self.pick([1, 1, 2, 2, 3, 4, 4, 5, 6, 8, 19] + [0] * self.chance(0.2))

    def shape(self, rank=None):
        rank = self.pick([0, 1, 1, 2, 2, 3, 3, 4, 4, 5]) if rank is None else rank
        shape = [self.extent() for _ in range(rank)]
        return shape if np.prod(shape) < 600 else self.shape(rank)

    def values(self, shape, dtype):
        dtype, rng = np.dtype(dtype), self.rng
        if dtype.kind == "b":
            return np.asarray(rng.random(shape) < 0.5)
        if dtype.kind in "iu":
            low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
            small = rng.integers(max(low, -9), 10, shape).astype(dtype)
            plain = rng.integers(low, high, shape, dtype, endpoint=True)
            plain = small if self.chance() else plain
            edges = np.array([low, high, 0, 1, max(low, -1)], dtype)
        else:
            plain = rng.normal(size=shape) * self.pick([1, 1, 10, 300])
            plain, edges = np.round(plain * 8) / 8 if self.chance() else plain, EDGES
        is_edge = rng.random(shape) < self.pick([0, 0.2, 0.6])
        with np.errstate(over="ignore"):
            return np.where(is_edge, rng.choice(edges, shape), plain).astype(dtype)

    def constant(self, values, dtype=None, **details):
        return Tensor(np.array(values, dtype), is_constant=True, **details)

    def argument(self, array, **details):
        self.arguments.append(Tensor(np.asarray(array), **details))
        return self.arguments[-1]

    def data(self, shape, dtype, levels=None):
        # More dynamic axes mostly take longer to compile.
        candidates = sorted(self.rng.permutation(len(shape))[:3].tolist())
        axes = [i for i in candidates if self.chance(self.dynamic_share)]
        array = self.values(shape, dtype)
        return self.argument(array, levels=levels, dynamic_axes=tuple(axes))

    def indices(self, values, dtype=np.int32):
        """Returns a constant, or an argument that a later call may change."""
        if self.chance(self.runtime_share) and np.size(values) <= 4:
            return self.argument(np.array(values, dtype), is_index=True)
        return self.constant(values, dtype)

    def table(self, shape, extents, dtype, is_wild=False):
        """Returns arbitrary indices. Only wild ones may be out of range at first."""
        self.has_table = True
        array = hostile.draw_valid(self.rng, shape, extents, dtype, is_wild)
        if is_wild and self.chance(0.4):
            array = hostile.spoil(self.rng, array, extents)
        if self.chance(0.25):
            return self.constant(array)
        # The components of a vector are not among the dynamic axes.
        axes = range(len(shape) - np.ndim(extents))
        axes = tuple(i for i in axes if self.chance(self.dynamic_share))
        return self.argument(array, dynamic_axes=axes, extents=extents)

    def like(self, x, shape=None, dtype=None):
        """Returns a tensor of the type of `x`, which may exist already."""
        shape = tuple(x.shape if shape is None else shape)
        levels, dtype = (x.levels, x.dtype) if dtype is None else (None, dtype)
        found = [
            y
            for y in self.arguments + [r for s in self.steps for r in s.results]
            if (y.shape, y.dtype, y.levels) == (shape, dtype, levels)
        ]
        if found and self.chance(0.2):
            return self.pick(found)
        if self.chance(0.3):
            return self.constant(self.values(shape, dtype), levels=levels)
        return self.data(shape, dtype, levels)

    def broadcast_shape(self, x):
        """Returns a shape that NumPy can broadcast with that of `x`."""
        shape = [self.pick([n, n, 1]) if n != 1 else self.pick([1, 3]) for n in x.shape]
        return self.pick(
            [x.shape, shape, shape[self.integer(0, x.rank) :], [2, *shape]]
        )

    def even_indices(self, extent, count):
        """Returns indices that advance evenly, or that form a few such runs."""
        if self.chance(0.25):
            return self.rng.integers(0, max(extent, 1), count)
        step = self.pick([1, 1, 2, -1, 0, 3])
        span = abs(step) * max(count - 1, 0)
        start = self.integer(0, extent - 1 - span) + span * (step < 0)
        return start + step * np.arange(count)

    def add(self, op, *operands, levels=None, **attributes):
        """Runs an op, and returns its first result."""
        step = Step(op, list(operands), attributes)
        arrays = self.run_step(step, levels)
        if any(array.size > 5000 for array in arrays):
            raise Refusal
        step.results = [Tensor(np.asarray(array), levels) for array in arrays]
        self.steps.append(step)
        return step.results[0]

    def grow(self, drawers, indexers, indexing_share):
        """Applies a few of the two kinds in a row. Returns whether any has fitted."""
        x, wanted = self.start(), self.pick([1, 1, 2, 3, 4])
        for _ in range(12):
            before = len(self.arguments), len(self.steps)
            try:
                x = (
                    self.pick(indexers if self.chance(indexing_share) else drawers)(
                        self, x
                    )
                    or x
                )
            except Refusal:
                del self.arguments[before[0] :], self.steps[before[1] :]
            if len(self.steps) >= wanted:
                break
        used = {x for step in self.steps for x in step.flat_operands()}
        self.arguments = [x for x in self.arguments if x in used]
        self.results = [r for s in self.steps for r in s.results if r not in used]
        return bool(self.steps and self.arguments)

    def start(self):
        return self.data(self.shape(), self.pick(self.dtypes))

    def evaluate(self, apply, arguments):
        """Returns the results, if `apply(step, values)` gives those of a step."""
        values = dict(zip(self.arguments, arguments))
        for step in self.steps:
            values |= zip(step.results, apply(step, values))
        return [values[x] for x in self.results]

    def calls(self):
        """Yields the arguments that it was drawn with, and then others."""
        yield [x.array for x in self.arguments]
        if any(x.dynamic_axes or x.is_index for x in self.arguments):
            # Extents that were equal mostly stay so.
            extents = {n: self.pick([n, n, 0, 1, 2 * n, n + 1]) for n in range(999)}
            yield [self.vary(x, extents) for x in self.arguments]
        if any(x.extents is not None for x in self.arguments):
            yield [
                x.array
                if x.extents is None
                else hostile.spoil(self.rng, x.array, x.extents)
                for x in self.arguments
            ]

    def redraw(self, x, shape):
        if x.extents is None:
            return self.values(shape, x.dtype)
        return hostile.draw_valid(self.rng, shape, x.extents, x.dtype)

    def vary(self, x, extents):
        if x.is_index:
            change = self.rng.choice([0, 0, 0, 1, -1, 2, -3, 7, -9], x.shape)
            change = self.pick([0, change, self.pick([-1, 1, -4, 5, -40])])
            return np.asarray(x.array + change).astype(x.dtype)
        shape = list(x.shape)
        for axis in x.dynamic_axes:
            shape[axis] = 1 if self.chance(0.15) else extents.get(shape[axis], 2)
        return self.redraw(x, shape)

    def __str__(self):
        names = {x: f"a{i}" for i, x in enumerate(self.arguments)}

        def spell(x):
            if isinstance(x, list):
                return f"[{', '.join(map(spell, x))}]"
            return names.get(x) or f"{x.dtype}({x.array.tolist()})"[:80]

        lines = [
            f"{n}: {x.dtype}{[*x.shape]} {x.dynamic_axes} {x.levels or ''}"
            for x, n in names.items()
        ]
        for i, step in enumerate(self.steps):
            names |= {r: f"r{i}.{j}" for j, r in enumerate(step.results)}
            op = getattr(step.op, "__name__", step.op)
            levels = step.results[0].levels or ""
            lines.append(
                f"r{i} = {op}{spell(step.operands)} {step.attributes} {levels}"
            )
        return "\n  ".join(["", *lines])
