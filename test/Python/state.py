# A call sees the state of that moment, and leaves it as the plain function would.
# RUN: %python %s

import collections
import dataclasses
import functools
import io
import random

import kerf
import numpy as np
from compare import assert_same, check, check_stream, numbers, raises

x = numbers((4, 6), "f4")
bytes_ = numbers((4, 6), "u1")


def crop(x):
    top = np.random.randint(0, 900)
    return x[top : top + 4]


compiled = kerf.jit(crop)
assert len({int(compiled(np.arange(1000))[0]) for _ in range(50)}) > 30


def shuffle(x):
    order, noise = [0, 1, 2], np.random.normal(size=x.shape)
    random.shuffle(order)
    noise *= random.choice([0.5, 2])
    return x[order] + noise[:3], x[np.random.permutation(3)]


check_stream(shuffle, lambda: [x])


class Crop:
    size = 2

    @kerf.jit
    def __call__(self, x):
        return x[: self.size]


crop = Crop()
for crop.size in 2, 3, 1, 3:
    assert_same(crop(x), x[: crop.size])

scale = kerf.jit(lambda x: x * SCALE)
with raises(NameError, "SCALE"):
    scale(x)
for SCALE in 2, 3, 4, 4.0, x:
    assert_same(scale(bytes_), bytes_ * SCALE)

# Kerf's own write changes the captured array, be it small or large.
for shape in (4, 6), (400, 6):
    total = np.zeros(shape, "f4")
    add = kerf.jit(lambda x, total=total: total + x)
    for i in range(1, 6):
        assert add(np.float32(1), out=total) is total and (total == i).all()


@dataclasses.dataclass(frozen=True)
class Config:
    gain: float


scale = kerf.jit(lambda x, config: x * config.gain)
for gain in 2 * [2, 2.0, True]:
    assert_same(scale(bytes_, Config(gain)), bytes_ * gain)


# Helpers that remember arrays remember real ones.
@functools.cache
def get_weights(n):
    weights = np.ones(n, np.float32)
    weights[0] = 0.5
    return weights


def get_ramp(n, known={}):  # noqa: B006
    if n not in known:
        known[n] = ramp = np.zeros(n, np.float32)
        ramp[1:] += 2
    return known[n]


for helper in get_weights, get_ramp:
    weighted = kerf.jit(lambda x, helper=helper: x * helper(6))
    for _ in range(3):
        assert_same(weighted(x), x * helper(6))
        assert type(helper(6)) is np.ndarray and helper(6)[0] != helper(6)[1]
        helper(6)[2] += 1


def flip_sample(sample):
    sample["image"] = sample["image"][:, ::-1] + 1
    sample["image"][0] = sample.pop("fill")
    sample["seen"].append(len(sample["image"]))
    return sample


compiled, seen = kerf.jit(flip_sample), []
for fill in range(5):
    sample = {"image": x, "fill": fill, "seen": seen}
    expected = flip_sample({**sample, "seen": [4] * fill})
    assert compiled(sample) is sample
    assert_same(sample, expected)


class Stacker:
    def __init__(self):
        self.frames, self.count = collections.deque(maxlen=2), 0

    def push(self, frame):
        self.frames.append(frame.T / 2)
        self.count += 1
        return np.stack(list(self.frames)) * self.count


ours, theirs = Stacker(), Stacker()
push = kerf.jit(ours.push)
for i in range(6):
    assert_same(push(x + i), theirs.push(x + i))
assert_same(tuple(ours.frames), tuple(theirs.frames))


class Filter:
    """Keeps a view of its argument, and writes to arrays of its own."""

    def __init__(self, rows):
        self.last, self.total = np.zeros(6, "f4"), np.zeros(6, "f4")
        self.ring, self.order = np.zeros((rows, 6), "f4"), np.arange(4)

    def step(self, x, i):
        before, picked = self.ring[:3] + self.last, x[self.order]
        self.last = np.flip(x.T)[:, 1]
        self.total += x[0]
        self.ring[i % 3] = self.total
        np.multiply(x[1], 2, out=self.ring[-1])
        np.random.shuffle(self.order)
        return before, self.ring[:3] * 2, self.ring[-1] + 0, picked, x[self.order]


for rows in 4, 400:
    ours, theirs, y = Filter(rows), Filter(rows), x.copy()
    step = kerf.jit(ours.step)
    for i in range(12):
        y += 1
        np.random.seed(i)
        found = step(y, i)
        np.random.seed(i)
        assert_same(found, theirs.step(y, i))
        assert np.shares_memory(ours.last, y)


def shuffle_part(x):
    y = np.asfortranarray(x + 1)
    np.random.shuffle(y[::-1, 2:].T)
    y[0] = 0
    return y


assert (
    check_stream(shuffle_part, lambda: [numbers((random.randint(3, 9), 6), "f4")])[0]
    <= 4
)


def shuffle_table(x):
    """A shuffle that changes nothing leaves a plan, which fails after the next."""
    weights = np.arange(2.0)
    before = x[:2, :2] * weights
    np.random.shuffle(weights)
    return before, x[:2, :2] * weights


check_stream(shuffle_table, lambda: [x])


def shuffle_drawn(x):
    """The array is a constant in the first traces, and is computed in later ones."""
    weights = np.array([random.randrange(2), 5.0])
    np.random.shuffle(weights)
    return x[:, :2] * weights if random.random() < 0.5 else x * weights[0]


for _ in range(20):
    check_stream(shuffle_drawn, lambda: [x], 6)


def write_both_ways(x):
    y = x + 1
    alias = memoryview(y)
    y *= 2
    seen, before = alias.tobytes(), y + 0
    alias[0, 0] = 0.0
    return y, seen, before


check(write_both_ways, x)

COUNTER = np.zeros(1, int)


def count(x):
    COUNTER[0] += 1
    return x * COUNTER


compiled = kerf.jit(lambda x: count(x))
for i in range(1, 8):
    assert_same(compiled(x), x * np.array([i]))


def read_twice(file, buffer):
    """The buffer is overwritten before the kernel runs."""
    parts = []
    for _ in range(2):
        file.readinto(buffer)
        parts.append(np.frombuffer(buffer, np.uint8) + 1)
    return parts


buffer = bytearray(8)
check_stream(
    lambda data: read_twice(io.BytesIO(data), buffer), lambda: [random.randbytes(16)], 5
)


# A parameter that is called `out` is the function's own.
def accumulate(x, out=None):
    out = np.zeros_like(x) if out is None else out
    out += x
    return out


compiled, out = kerf.jit(accumulate), np.ones_like(x)
for _ in range(2):
    expected = out + x
    assert compiled(x, out=out) is out
    assert_same(out, expected)
    assert_same(compiled(x, out), expected + x)
    assert_same(compiled(out, out), 2 * (expected + x))
    assert_same(compiled(x), x)
with raises(kerf.TraceError, "shares memory"):
    compiled(out[::-1], out)


class Saturating(np.ndarray):
    def __add__(self, other):
        return np.minimum(np.asarray(self, int) + other, 255).astype(np.uint8)


check(lambda x: (x + 200)[::-1], bytes_.view(Saturating))
check(lambda x: np.asarray(x) + 200, bytes_.view(Saturating))
check(
    lambda x: x.view(np.ndarray).T if isinstance(x, Saturating) else 0,
    x.view(Saturating),
)
