# Random gathers and scatters give NumPy's bits, or its error for a hostile index, on
# views between guard pages. Each function runs on several shapes and indices.
# RUN: %python %s

import collections
import random

import kerf
import numpy as np
from compare import SCALE, SEED, as_tuple, assert_same, noise
from programs import TYPES, compile_program, fence, random_view

INTEGERS = ["i1", "u1", "i2", "u2", "i4", "i4", "u4", "i8", "i8", "u8", ">i4"]
COMPUTED = [
    "{} // 2",
    "{} & 3",
    "{} % 3",
    "{} >> 1",
    "{} - 1",
    "{} * 1",
    "{}.T.copy().T",
]
COMPUTED += [
    "np.clip({}, 0, 2)",
    "{}.astype(int)",
    "({} * 0.7).astype('i4')",
    "np.flip({})",
]
COMPUTED += [
    "np.where({0} > 1, {0}, 0)",
    "np.minimum({}, 1)",
    "np.arange(3)[::-1][{} % 3]",
]
BEFORE = ["x", "x", "x", "x[::-1]", "np.roll(x, 1, 0)", "x.T.copy().T", "x.copy('F')"]
AFTER = ["y", "y", "y", "y.T", "np.flip(y)", "np.stack([y, y], -1)", "y.ravel()[1::2]"]
AFTER += [
    "y.astype(complex if y.dtype.kind == 'c' else 'f4') + 1",
    "y.ravel('K')",
    "np.pad(y, 1)",
    "y != y.ravel()[::-1].reshape(y.shape)",
]


class Case:
    """A function of `x` and of arrays of indices, and how to draw its arguments."""

    def __init__(self, rng):
        self.rng, self.dtype = rng, np.dtype(rng.choice(TYPES))
        self.shape = [
            rng.choice([1, 3, 4, 5, 8, 17, 70]) for _ in range(rng.randint(1, 3))
        ]
        self.shape += [rng.choice([2, 3, 4])] * (rng.random() < 0.3)
        self.common = [
            rng.choice([1, 2, 3, 5, 16, 37]) for _ in range(rng.choice([1, 1, 2, 3]))
        ]
        if rng.random() < 0.3:
            # Tables that fill registers, and lists that are longer than any block.
            self.shape = [rng.choice([16, 64, 128, 256, 257, 1000])]
            self.shape.insert(rng.randint(0, 1), rng.choice([1, 1, 2, 3, 4, 7, 40]))
            self.common = [rng.choice([1, 3]), rng.choice([64, 65, 130, 517])][
                rng.randint(0, 1) :
            ]
        self.common[0] *= rng.random() < 0.97
        # For each argument after `x`: the axis that it indexes, its shape and its type.
        self.parameters = []
        self.has_fixed_shape = False
        make = rng.choice([self.read] * 4 + [self.write] * 3 + [self.take, self.along])
        self.lines = make()

    def indices(self, axis, shape):
        rng = self.rng
        if rng.random() < 0.35:
            n, size = self.shape[axis], int(np.prod(shape))
            start, step, period = (
                rng.randrange(n),
                rng.randint(-2, 2),
                rng.randint(1, 3),
            )
            array = rng.choice(
                [
                    np.array([rng.randrange(-n, n) for _ in range(size)], int),
                    (start + np.arange(size) // period * step) % n,
                    (
                        start
                        + np.arange(size) % period * step
                        + np.arange(size) // period
                    )
                    % n,
                    np.arange(size) * n // max(size, 1),
                ]
            ).reshape(shape)
            return f"np.array({array.ravel().tolist()}, int).reshape({shape})"
        name = f"i{len(self.parameters)}"
        self.parameters.append((axis, shape, rng.choice(INTEGERS)))
        return rng.choice(COMPUTED).format(name) if rng.random() < 0.3 else name

    def key(self):
        rng, entries = self.rng, []
        forced = rng.randrange(len(self.shape))
        for axis, n in enumerate(self.shape):
            if axis == forced or rng.random() < 0.3:
                shape = [m if rng.random() < 0.75 else 1 for m in self.common]
                entries.append(self.indices(axis, shape[rng.choice([0, 0, 1]) :]))
            elif rng.random() < 0.08:
                entries.append(str([i == n // 2 for i in range(n)]))
                self.has_fixed_shape = True
            else:
                entries.append(
                    rng.choice([":", ":", ":", "::-1", "1:", "::2", "0", "-1"])
                )
        if ":" in entries and rng.random() < 0.3:
            entries[entries.index(":")] = "..."
        if rng.random() < 0.2:
            entries.insert(
                rng.randint(0, len(entries)), rng.choice(["None", "None", "True"])
            )
        return ", ".join(entries)

    def read(self):
        rng = self.rng
        return [
            f"y = {rng.choice(BEFORE)}[{self.key()}]",
            f"return {rng.choice(AFTER)}",
        ]

    def write(self):
        rng, key = self.rng, self.key()
        # NumPy visits indices in other orders than row-major if their layout suggests it.
        lines = [
            f"key = in_order(np.s_[{key},])",
            f"y = {rng.choice(BEFORE)}.copy('K')",
        ]
        value = rng.choice(
            ["np.flip(np.flip(x)[key]).copy()"] * 3 + ["1", "x.ravel()[-1]"]
        )
        statements = [f"y[key] = {value}"] * 4
        if self.dtype.kind in "iu" or self.dtype == bool:
            statements += [f"y[key] ^= x.dtype.type({value})"]
        if self.dtype.kind != "c":
            name = rng.choice(["add", "add", "multiply", "maximum", "minimum"])
            statements += [f"np.{name}.at(y, key, {value})"] * 2
        return [*lines, rng.choice(statements), f"return {rng.choice(AFTER[:7])}"]

    def take(self):
        rng, axis = self.rng, self.rng.randrange(len(self.shape))
        mode = rng.choice(["raise", "wrap", "clip"])
        indices = self.indices(axis, self.common[rng.choice([0, 0, 1]) :])
        if rng.random() < 0.3:
            put = f"np.put(y, {indices}, x[..., ::-2].copy(), mode={mode!r})"
            return ["y = x.copy('K')", put, "return y"]
        axis = rng.choice([axis, axis - len(self.shape), None])
        return [f"y = np.take(x, {indices}, {axis}, mode={mode!r})", "return y"]

    def along(self):
        rng, axis = self.rng, self.rng.randrange(len(self.shape))
        shape = [n if rng.random() < 0.8 else 1 for n in self.shape]
        shape[axis], self.has_fixed_shape = self.common[0], True
        lines = [
            f"i = {self.indices(axis, shape)}",
            f"y = np.take_along_axis(x, i, {axis})",
        ]
        if rng.random() < 0.5:
            return [*lines, f"return {rng.choice(AFTER)}"]
        put = f"np.put_along_axis(z, i.copy(), np.flip(y).copy(), {axis})"
        return [*lines, "z = x.copy()", put, "return z"]

    def draw_arguments(self, growth, is_hostile):
        rng, layouts = self.rng, random.Random(str(self.lines))
        shape = [n + growth * (not self.has_fixed_shape) for n in self.shape]
        arguments = [random_view(layouts, shape, self.dtype)]
        for axis, extents, dtype in self.parameters:
            if (
                all("np.array(" not in line for line in self.lines)
                and not self.has_fixed_shape
            ):
                extents = [m + growth * (m > 1) for m in extents]
            n, limits = shape[axis], np.iinfo(np.dtype(dtype).newbyteorder("="))
            low = max(-n, limits.min) * (rng.random() < 0.6)
            size = int(np.prod(extents))
            values = [rng.randint(low, min(n - 1, limits.max)) for _ in range(size)]
            if is_hostile and values and rng.random() < 0.7:
                bad = [n, -n - 1, 127, 255, 256, -129]
                # NumPy wraps an index by subtracting the extent until it fits.
                if "'wrap'" not in str(self.lines):
                    bad += [limits.min, limits.max, limits.max // 2 + 1, 1 << 32]
                bad = [i for i in bad if limits.min <= i <= limits.max]
                values[rng.randrange(size)] = rng.choice(bad)
            array = random_view(layouts, extents, dtype, is_output=True)
            array[...] = np.array(values, dtype).reshape(extents)
            arguments.append(array)
        return [fence(array, at_end=rng.random() < 0.5) for array in arguments]


def run(function, arguments, **options):
    try:
        return function(*arguments, **options)
    except kerf.TraceError:
        raise
    except (IndexError, ValueError, TypeError, OverflowError) as error:
        return error


def compare(compiled, arguments, out):
    """Returns NumPy's result, which may be an error."""
    expected = run(compiled.__wrapped__, arguments)
    if not isinstance(expected, Exception):
        [y] = as_tuple(expected)
        out = fence(noise(y.shape, y.dtype), at_end=True) if out is not None else None
        assert_same(
            compiled(*arguments, out=out),
            expected,
            any_nan=".at(" in text or "+ 1" in text,
        )
        return np.asarray(expected)
    before = None if out is None else out.tobytes()
    found = run(compiled, arguments, out=out)
    assert isinstance(found, Exception), expected
    if isinstance(expected, IndexError):
        assert (type(found), str(found)) == (IndexError, str(expected)), (
            found,
            expected,
        )
    assert out is None or out.tobytes() == before
    return expected


counts = collections.Counter()
for number in range(SCALE * 120):
    case = Case(random.Random(f"{SEED} {number}"))
    names = ", ".join(["x", *(f"i{i}" for i in range(len(case.parameters)))])
    compiled, text, out = (
        kerf.jit(compile_program(case.lines, names)),
        str(case.lines),
        None,
    )
    calls = [(0, False), (0, True), (0, False)]
    calls += [(1, False), (2, False), (5, False), (5, True)] * (number % 4 == 0)
    for growth, is_hostile in calls:
        arguments = case.draw_arguments(growth, is_hostile)
        try:
            result = compare(compiled, arguments, out)
        except kerf.TraceError as error:
            counts["refused"] += 1
            print(f"case {number} is refused: {error.operation}")
            break
        except Exception as error:
            layouts = [(a.dtype, a.shape, a.strides) for a in arguments]
            error.add_note(f"case {number}: {case.lines} on {layouts}")
            raise
        counts["failed" if isinstance(result, Exception) else "equal"] += 1
        out = out if isinstance(result, Exception) else result.copy()
print(dict(counts))
assert counts["equal"] >= 250 * SCALE and counts["failed"] >= 30 * SCALE
assert counts["refused"] < 0.02 * 120 * SCALE
