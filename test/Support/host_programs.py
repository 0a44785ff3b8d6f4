"""Draws host programs: data movement among matmuls, convolutions, sums and loops."""

import math

from host_ir import ZERO, Program, Range, whole

EXTENTS = [1, 2, 3, 4, 5, 8, 16, 17, 20]
MAX_ELEMENTS = 6000


class Drawing:
    """Each step takes an earlier tensor, and gives a new one or None."""

    def __init__(self, rng, name, moves=True):
        self.rng = rng
        dynamic = rng.sample(range(2, 24), 6) if rng.random() < 0.3 else ()
        self.p = Program(name, "i32", dynamic)
        self.steps = [self.project, self.matmul, self.convolve, self.sum, self.add]
        self.steps += [self.accumulate]
        if moves:
            self.steps += [self.slice, self.concat, self.pad] * 2
            self.steps += [self.update, self.update_in_place, self.transpose]
            self.steps += [self.add_bias, self.repeat, self.reshape, self.stack]
            self.steps += [self.tiles, self.cache]
        self.values = []

    def draw(self):
        rng = self.rng
        rank = rng.choice([2, 2, 3])
        self.values = [self.p.argument(*rng.choices(EXTENTS[1:], k=rank))]
        for _ in range(rng.randint(2, 9)):
            x = self.values[-1] if rng.random() < 0.8 else rng.choice(self.values)
            if math.prod(x.shape) <= MAX_ELEMENTS and (y := rng.choice(self.steps)(x)):
                self.values.append(y)
        # A host's canonicalization leaves nothing dead.
        text = self.p.text("upstream").replace(",", " ").replace("[", " ")
        unused = [
            x
            for x in self.values[1:]
            if text.count(f"{x.name} ") <= ("#" not in x.name)
        ]
        if not unused or rng.random() < 0.2:
            unused.append(self.p.elementwise(rng.choice(self.values)))
        return self.p.returns(*unused)

    def note(self):
        return self.rng.choice(["", "tile"])

    def like(self, shape):
        """Returns a tensor of `shape` that is given, computed or used before."""
        p, rng = self.p, self.rng
        known = [x for x in self.values if x.shape == tuple(shape)]
        kind = rng.randrange(6)
        if kind == 0 and known:
            return rng.choice(known)
        if kind == 1:
            return p.argument(*shape)
        if kind == 2:
            return p.elementwise(p.argument(*shape), note=self.note())
        note = self.note() if len(shape) > 1 else ""
        return p.project(p.argument(*shape[:-1], 2), p.argument(2, shape[-1]), note)

    def project(self, x):
        weights = self.p.argument(x.shape[-1], self.rng.choice(EXTENTS))
        return self.p.project(x, weights, self.note() if len(x.shape) > 1 else "")

    def matmul(self, x):
        if len(x.shape) not in (2, 3):
            return None
        *batch, rows, columns = x.shape
        n = self.rng.choice(EXTENTS)
        if self.rng.random() < 0.5:
            inputs, shape = [x, self.p.argument(*batch, columns, n)], (rows, n)
        else:
            inputs, shape = [self.p.argument(*batch, n, rows), x], (n, columns)
        op = "batch_matmul" if batch else "matmul"
        return self.p.named(op, inputs, self.p.zeros((*batch, *shape)))

    def convolve(self, x):
        if len(x.shape) != 3 or min(x.shape[:2]) < 3:
            return None
        return self.p.depthwise(x, self.p.argument(3, 2, x.shape[2]), self.note())

    def sum(self, x):
        if len(x.shape) == 1:
            return None
        axis = self.rng.randrange(len(x.shape))
        return self.p.sum(x, axis, self.note() if axis else "")

    def add(self, x):
        y = self.like(x.shape)
        if self.rng.random() < 0.3:
            return self.p.named("add", [x, y], self.p.empty(x.shape))
        init = x if self.rng.random() < 0.3 else None
        return self.p.elementwise(x, y, init=init, note=self.note())

    def accumulate(self, x):
        """Adds to a tensor that a loop carries, in place."""
        p = self.p

        def body(_, total):
            return [p.elementwise(total, x, init=total)]

        return p.loop(range(2), [p.zeros(x.shape)], body)[0]

    def ranges(self, shape):
        rng, ranges = self.rng, whole(shape)
        for axis in rng.sample(range(len(shape)), rng.randint(1, len(shape))):
            start = rng.choice([0, rng.randrange(shape[axis])])
            step = rng.choice([1, 1, 1, 2, 3])
            count = rng.randint(1, -((start - shape[axis]) // step))
            if rng.random() < 0.25:
                start = self.p.add_index(ZERO, start)
            # Upstream cannot tell which of several axes of extent 1 is dropped.
            drops = axis == 0 and len(shape) > 1 and rng.random() < 0.2
            ranges[axis] = Range(start, None if drops else count, 1 if drops else step)
        if ranges[0].count is None and any(r.count == 1 for r in ranges):
            ranges[0] = Range(ranges[0].start, 1)
        return ranges

    def slice(self, x):
        return self.p.slice(x, *self.ranges(x.shape))

    def update(self, x):
        ranges = self.ranges(x.shape)
        return self.p.update(x, ranges, self.like([r.count for r in ranges if r.count]))

    def update_in_place(self, x):
        def add(part):
            return self.p.elementwise(part, self.like(part.shape), init=part)

        return self.p.update(x, self.ranges(x.shape), add)

    def concat(self, x):
        rng, parts = self.rng, [x]
        axis = rng.randrange(len(x.shape))
        for _ in range(rng.randint(1, 3)):
            shape = list(x.shape)
            shape[axis] = rng.choice([shape[axis], *EXTENTS[:6]])
            parts.insert(rng.randint(0, len(parts)), self.like(shape))
        return self.p.concat(axis, *parts)

    def stack(self, x):
        if len(x.shape) > 3 or self.p.dynamic:
            return None
        axis = self.rng.randrange(len(x.shape))
        parts = [self.p.split_axis(y, axis, 1) for y in (x, self.like(x.shape))]
        return self.p.concat(axis, *parts)

    def pad(self, x):
        low, high = (self.rng.choices([0, 0, 1, 2], k=len(x.shape)) for _ in "lh")
        return self.p.pad(x, low, high)

    def transpose(self, x):
        return self.p.transpose(x, *self.rng.sample(range(len(x.shape)), len(x.shape)))

    def repeat(self, x):
        if len(x.shape) > 3:
            return None
        return self.p.broadcast(
            x, self.rng.randint(0, len(x.shape)), self.rng.choice([2, 16])
        )

    def add_bias(self, x):
        if len(x.shape) == 1:
            return None
        axis = self.rng.randrange(len(x.shape))
        bias = self.p.argument(*x.shape[:axis], *x.shape[axis + 1 :])
        return self.p.elementwise(x, self.p.broadcast(bias, axis, x.shape[axis]))

    def reshape(self, x):
        axis = self.rng.randrange(len(x.shape))
        if self.p.dynamic:
            return None
        if axis + 1 < len(x.shape):
            return self.p.merge_axes(x, axis)
        return (
            self.p.split_axis(x, axis, 2)
            if x.shape[axis] % 2 == 0 and axis < 3
            else None
        )

    def tiles(self, x):
        """Computes a tensor row by row, in a loop that is written by hand."""
        p, rng = self.p, self.rng
        if len(x.shape) != 3 or x.shape[1] != x.shape[2] and rng.random() < 0.5:
            return None
        transposes = x.shape[1] == x.shape[2]

        def body(i, result):
            row = [Range(i, 1), *whole(x.shape[1:])]
            tile = p.slice(x, *row)

            def compute(place):
                if transposes:
                    return p.transpose(tile, 0, 2, 1, init=place)
                return p.elementwise(tile, init=place)

            return [p.update(result, row, compute)]

        return p.loop(range(x.shape[0]), [p.empty(x.shape)], body)[0]

    def cache(self, x):
        """Writes a row in each iteration, and sums the two newest."""
        p = self.p
        if len(x.shape) != 2 or 1 in x.shape:
            return None
        columns = Range(0, x.shape[1])

        def body(i, cache, total):
            row = p.slice(x, Range(i), columns)
            cache = p.update(cache, [Range(p.add_index(i, 1)), columns], row)
            recent = p.slice(cache, Range(i, 2), columns)
            return [cache, p.generic("td: t d, d -> d", [recent, row], total)]

        carried = [p.zeros(x.shape), p.zeros(x.shape[1:])]
        return p.loop(range(x.shape[0] - 1), carried, body)[1]
