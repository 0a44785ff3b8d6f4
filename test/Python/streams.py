# A call in which only numbers are new is neither traced nor compiled.
# RUN: %python %s %kerf_source/bench

import random
import sys

import kerf
import numpy as np
from compare import SEED, assert_same, check_stream, compilations, noise, traces
from numpy.lib.stride_tricks import as_strided

sys.path.append(sys.argv[1])
from python_streams import get_streams  # noqa: E402

rng = random.Random(SEED)
image = noise((64, 80, 3), "u1")

reverse = kerf.jit(lambda x: x[::-1])
with traces() as traced, compilations() as sources:
    for _ in range(3):
        for x in image.copy(), image[:9].copy():
            assert_same(reverse(x), x[::-1])
assert (len(traced), len(sources)) == (2, 2)


def varies(function, make_arguments, most=4, calls=200):
    counts = check_stream(function, make_arguments, calls)
    assert 0 < max(counts) <= most, (function.__code__.co_firstlineno, counts)


def number(low=2, high=30):
    return rng.randint(low, high)


def picture():
    return noise((number(), number(), 3), "u1")


varies(
    lambda x: (x[..., ::-1].astype("f4") / 255).transpose(2, 0, 1), lambda: [picture()]
)
varies(lambda x: x.T, lambda: [image[: number(), : number(), 0]])
varies(lambda x, i, j: x[i : i + 8, j : j + 8], lambda: [image, number(), number()])
varies(lambda x, i: x[i : i + 8], lambda: [image, np.int64(number())])
varies(lambda x, i: x[i : i + 8], lambda: [image, np.uint8(number())])
varies(lambda x, box: x[box], lambda: [image, np.s_[number() :, : number()]])
varies(lambda x, i: x[i - 20 : i + 50], lambda: [image, number(20, 40)])
varies(lambda x, k: x[::k, :: -k - 1], lambda: [image, number()])
varies(lambda x, k: np.roll(x, k, 1), lambda: [image, number()])
varies(lambda x, k: np.pad(x, k, "reflect"), lambda: [image[..., 0], number()])
varies(lambda x, k: np.pad(x, 1, constant_values=k), lambda: [picture(), number()], 5)
varies(lambda x, k: np.repeat(x, k, 0), lambda: [image, number()])
varies(lambda x, k: x // k + np.uint8([1, k, 3]), lambda: [image, number()])
varies(
    lambda x, k: np.stack([x[i : i + 4] for i in range(k, len(x) - 3, 16)]),
    lambda: [image[: number(50, 52)], number(2, 12)],
)
varies(lambda x, k: [x[i] for i in range(k, 20, -9)], lambda: [image, number(9, 47)], 7)
varies(lambda x, s: x * np.float32(s), lambda: [image, rng.random()])
varies(lambda x, s: x[: int(len(x) * s) + 1], lambda: [picture(), rng.random()], 6)
varies(lambda x: x * np.hanning(len(x))[:, None, None], lambda: [picture()], 5)
varies(lambda x: np.hstack([x, x]).reshape(-1, 6).view("u2"), lambda: [picture()], 5)
varies(
    lambda x: np.concatenate([x[len(x) // 2 :], x]).reshape(-1, 2),
    lambda: [noise((number(4, 400), 6), "i2")],
)
varies(
    lambda x: as_strided(x, ((len(x) - 5) // 3, 8), (3 * x.strides[0], x.strides[0])),
    lambda: [noise(number(11, 400), "i2")],
)


def augment(x):
    top, left = random.randrange(30), np.random.randint(0, 30)
    y = x[top : top + 32, left : left + 32]
    y = y[:, ::-1] if np.random.rand() < 0.5 else y
    return y * random.uniform(0.5, 2) + np.random.normal(size=3), (top, left)


varies(augment, lambda: [image], 6)


def pad_sequences(rows):
    batch = np.zeros((len(rows), max(len(row) for row in rows)), "i2")
    for i, row in enumerate(rows):
        batch[i, : len(row)] = row
    return batch.T * 2


varies(pad_sequences, lambda: [[noise(number(1, 900), "i2") for _ in range(8)]], 6)


def scribble(x, boxes):
    """Reads what it has written, and keeps an earlier state."""
    y, states = x.copy(), []
    for top, left in boxes:
        y[top : top + 9, left : left + 9] += y[:9, :9]
        states.append(y.copy())
        y[left, ::-2] = top
    return y, states[1]


varies(scribble, lambda: [image, [(number(), number()) for _ in range(3)]], 10)

for stream in get_streams(rng):
    varies(stream.function, stream.draw, 7, calls=60)

# Numbers that are pinned are traced each time, but still come to share a kernel.
counts = check_stream(
    lambda x, k: x[range(k)[-1] :], lambda: [image, number(2, 60)], 200
)
assert counts[0] > 40 and counts[1] <= 3, counts

# Writes at positions that vary do not each copy the whole array.
stream = get_streams(rng)[-2]
paste = kerf.jit(stream.function)
kerf._kernels.launch._compile.cache_clear()
for _ in range(2):
    paste(*stream.draw())
with compilations() as sources:
    paste(*stream.draw())
assert len(sources) == 2 and not any("insert_slice" in source for source in sources)

# Numbers that do much work get a kernel of their own after all, once.
shift = kerf.jit(lambda x, k: x[k : k + (1 << 24)])
x = np.resize(noise(251, "u1"), (1 << 24) + 9)
for k in range(1, 5):
    shift(x, k)
with compilations() as sources:
    for _ in range(80):
        y = shift(x, 4)
assert len(sources) == 1 and "starts [4]" in sources[0]
assert_same(y, x[4:-5])
