"""Random NumPy programs, as source text, and random views to run them on."""

import ctypes
import mmap

import numpy as np
from compare import noise

TYPES = ["?", "u1", "i1", "i2", "u2", "i4", "u4", "i8", "f2", "f4", "f8", "c8", "c16"]
TYPES += [">i2", ">f4", ">c16"]
MAX_SIZE = 20000


def in_order(key):
    return tuple(x.copy() if isinstance(x, np.ndarray) else x for x in key)


SCOPE = {"np": np, "windows": np.lib.stride_tricks.sliding_window_view}
SCOPE["in_order"] = in_order


def fence(array, at_end):
    """Returns a copy with the same strides, next to a page that nothing may touch."""
    if not array.size:
        return array
    reaches = [(n - 1) * stride for n, stride in zip(array.shape, array.strides)]
    size, page = sum(map(abs, reaches)) + array.itemsize, mmap.PAGESIZE
    room = -(-size // page) * page
    memory = np.frombuffer(mmap.mmap(-1, room + 2 * page), np.uint8)
    for guard in memory, memory[-page:]:
        assert ctypes.CDLL(None).mprotect(guard.ctypes, ctypes.c_size_t(page), 0) == 0
    offset = page + (room - size) * at_end - sum(min(reach, 0) for reach in reaches)
    copy = np.ndarray(array.shape, array.dtype, memory, offset, array.strides)
    copy[...] = array
    return copy


def random_view(rng, shape, dtype, is_output=False):
    """May be transposed, reversed, spaced, unaligned, overlapping or read-only."""
    dtype = np.dtype(dtype)
    if rng.random() < 0.3:
        return noise(shape, dtype)
    order = rng.sample(range(len(shape)), len(shape))
    order = order if rng.random() < 0.5 else sorted(order)
    strides, size = [0] * len(shape), dtype.itemsize
    gap = 1 if rng.random() < 0.1 else dtype.itemsize
    for axis in reversed(order):
        if is_output or rng.random() < 0.9:
            strides[axis] = size * rng.choice([1, 1, 1, 2]) + gap * rng.choice(
                [0, 0, 3]
            )
            size = strides[axis] * max(shape[axis], 1)
        elif axis % 2:
            strides[axis] = dtype.itemsize
            size += dtype.itemsize * shape[axis]
    offset = rng.choice([0, 0, 0, 1, dtype.itemsize])
    memory = noise(size + offset, "?" if dtype.kind == "b" else "u1")
    view = np.ndarray(shape, dtype, memory, offset, strides)
    view = view[(*(slice(None, None, rng.choice([1, 1, -1])) for _ in shape), ...)]
    view.flags.writeable = is_output or rng.random() < 0.7
    return view


def read_only(x):
    view = x.view()
    view.flags.writeable = False
    return view


def _subscripts(rng, shape):
    def bound(n):
        return rng.choice(["", "", rng.randint(-n // 2 - 1, n // 2 + 1)])

    def entry(n):
        if n and rng.random() < 0.12:
            return str(rng.randrange(-n, n))
        step = rng.choice([1, 1, 1, -1, -1, 2, -2, 3])
        return f"{bound(n)}::{step}" if rng.random() < 0.7 else f":{bound(n)}:{step}"

    return ", ".join([*(entry(n) for n in shape[: rng.randint(0, len(shape))]), "..."])


def _statement(rng, x, y, a):
    """Returns a line that makes `y` from `x`, whose value is `a`, or that writes to it."""
    axis, other = (rng.randrange(-a.ndim, a.ndim or 1) for _ in range(2))
    key, small = _subscripts(rng, a.shape), rng.randint(1, 3)
    widths = [(rng.randint(0, 3), rng.randint(0, 3)) for _ in a.shape]
    mode = rng.choice(["constant", "edge", "reflect", "symmetric", "wrap"])
    expressions = [
        f"{x}[{key}]",
        f"{x}[{key}]",
        f"{x}.transpose({rng.sample(range(a.ndim), a.ndim)})",
        f"{x}.reshape({rng.choice([(-1,), (small + 1, -1), (-1, small), a.shape[::-1]])})",
        f"{x}.reshape(*{x}.shape[:{axis}], -1)",
        f"{x}.ravel({rng.choice('CFAK')!r})",
        f"np.moveaxis({x}, {axis}, {other})",
        f"np.rot90({x}, {small}, ({axis}, {other}))",
        f"np.expand_dims({x}, {axis})",
        f"np.concatenate([{x}, np.flip({x}, {other})], {axis})",
        f"np.stack([{x}, np.roll({x}, {small}, {other})], {axis})",
        f"np.array_split({x}, {small}, {axis})[-1]",
        f"np.pad({x}, {widths}, {mode!r})",
        f"np.repeat({x}, {small}, {axis})",
        f"np.tile({x}, ({small}, 2))",
        f"np.broadcast_to({x}, (2, *{x}.shape))",
        f"windows({x}, {small}, {axis})",
        f"{x}[..., [0, -1, 0]]",
        f"np.take({x}, {[rng.randint(-3, 30) for _ in range(19)]}, {axis}, mode='wrap')",
        f"{x}.copy({rng.choice('CFK')!r})",
        f"np.array({x})",
        f"np.ascontiguousarray({x})",
        f"np.zeros_like({x})",
    ]
    if a.dtype.kind in "biu":
        expressions += [
            f"{x}.astype({rng.choice(TYPES)!r})",
            f"{x} {rng.choice(['+', '*', '/', '//', '%', '>>', '&', '>'])} {small}",
            f"np.clip({x}, 3, 90)",
        ]
    if rng.random() < 0.75:
        return f"{y} = {rng.choice(expressions)}"
    value = rng.choice([small, f"np.flip({x}[{key}])", "v0[(0,) * v0.ndim]"])
    return f"{y} = {x}; {x}[{key}] = {value}"


def compile_program(lines, parameters="v0"):
    scope = dict(SCOPE)
    exec("\n ".join([f"def program({parameters}):", *lines]), scope)
    return scope["program"]


def random_program(rng, x):
    """Returns the lines of a function of `v0` that NumPy can run on `x`."""
    scope, lines, length = {**SCOPE, "v0": read_only(x)}, [], rng.randint(1, 8)
    while len(lines) < length:
        source = f"v{max(0, len(lines) - rng.choice([0, 0, 0, 1, 2]))}"
        name = f"v{len(lines) + 1}"
        line = _statement(rng, source, name, scope[source])
        try:
            exec(line, scope)
        except (ValueError, IndexError, OverflowError, TypeError):
            continue
        if scope[name].size <= MAX_SIZE and scope[name].ndim <= 6:
            lines.append(line)
    results = {f"v{length}", f"v{rng.randint(1, length)}"}
    return [*lines, f"return {', '.join(sorted(results))}"]
