# Arrays of indices: where they may come from, and what a bad one does.
# RUN: %python %s

import random

import kerf
import numpy as np
from compare import SEED, assert_same, check, check_stream, compilations, noise, raises

rng = np.random.default_rng(SEED)
x = noise((40, 30, 3), "u1")
LUT, LARGE_LUT = noise((256, 3), "u1"), noise(1 << 16, "f4")


def draw(n, *shape, dtype="i8"):
    return rng.integers(-n * (np.dtype(dtype).kind == "i"), n, shape).astype(dtype)


for dtype in "i1 u1 i2 u2 i4 u4 i8 u8 >i4 >u2".split():
    check(lambda x, i: (x[i], x[:, i].T), x, draw(30, 5, 7, dtype=dtype), label=dtype)
check(lambda x, i: x[i], x, np.uint64([3, 2**64 - 1]))
check(lambda x: (LUT[x], np.take(LUT, x, 0), LUT.take(x), LUT[x >> 4, 1]), x)
check(lambda x: LARGE_LUT[x.view("u1")[..., :2].copy().view("u2")], x)
check(lambda x: (np.arange(300) * 3)[x.astype(int) + 44], x)
check(lambda x: LUT[(x / 3.5).astype(int)], x)
check(lambda x: (x[x[0, 0, 0] % 40], LUT[x[1, 1, 1]], x[[x[0, 0, 1] % 9, 2]]), x)
check(lambda x, i, j: x[np.ix_(i, j, [2, 0])], x, draw(40, 6), draw(30, 9))
check(lambda x, i: x[np.ix_([True, False] * 20, i)], x, draw(30, 9))
check(lambda x: (x[np.eye(40, 30, dtype=bool)], x[True], x[:, False], x[range(3)]), x)
check(lambda x: x[(1, 5, 2), ((0,), (9,))], x)
check(lambda x: np.pad(x[:2, :3], ((700, 900), (5, 1000), (0, 0)), "reflect"), x)
check(lambda x: x.ravel()[np.random.default_rng(1).permutation(x.size)], x)


def sums(x, i):
    once, each = np.zeros((9, 3), "i4"), np.zeros((9, 3), "i4")
    once[i] += x[0]
    np.add.at(each, i, x[0])
    np.maximum.at(each, (i, 1), 700)
    np.put(once.T, i[:5], [7, 8])
    once.put(i * 99, x[1, 1], mode="clip")
    return once, each


check(sums, x, draw(9, 30))
with raises(ValueError, "output array does not match"):
    kerf.jit(lambda x: np.take(x, [1], 0, out=np.empty_like(x)))(x)

# The error is NumPy's, whether or not the call is replayed, and nothing is written.
calls = []


def counted(x, i, j):
    calls.append("before")
    y = x[i, j]
    calls.append("after")
    return x.T, y[:2]


compiled, out = kerf.jit(counted), (np.zeros_like(x.T), np.zeros((2, 3), "u1"))
for _ in range(2):
    with raises(IndexError, "index -31 is out of bounds for axis 1 with size 30"):
        compiled(x, np.arange(4), np.array([0, 1, 2, -31]), out=out)
    assert calls.pop() == "before" and not out[0].any() and not out[1].any()
    compiled(x, np.arange(4), np.array([0, 1, 2, -30]))
    assert calls[-2:] == ["before", "after"]


def forgiving(x, i):
    try:
        return x[i * 2]
    except IndexError as error:
        return str(error)


check_stream(forgiving, lambda: [x, draw(23, 4)])

# New indices need no new trace, from wherever they come.
ORDER = np.arange(30)
LONG_ORDER = np.arange(x.size)


def shuffled():
    for order in ORDER, LONG_ORDER:
        order[:] = rng.permutation(len(order))
    return [x]


for function, make_arguments in [
    (
        lambda x, i: x[i],
        lambda: [x[: random.randint(20, 40)], draw(20, random.randint(2, 9))],
    ),
    (lambda x, i: x[i], lambda: [x, draw(40, 5).tolist()]),
    (lambda x: x[np.random.permutation(len(x))], lambda: [x]),
    (lambda x: x[:, ORDER], shuffled),
    (lambda x: x.ravel()[LONG_ORDER], shuffled),
    (lambda x: x[np.arange(16) * len(x) // 16], lambda: [x[: random.randint(9, 40)]]),
    (lambda x: x[[-1, 0, 3]], lambda: [x[: random.randint(9, 40)]]),
    (
        lambda x, i: x.take(i, 0, mode="wrap"),
        lambda: [x[: random.randint(9, 40)], draw(999, 7)],
    ),
]:
    counts = check_stream(function, make_arguments, 60)
    assert max(counts) <= 7, (function.__code__.co_firstlineno, counts)


def reshuffled(x, which):
    """The indices are those of the moment at which they are used."""
    order = (ORDER, LONG_ORDER)[which]
    y = x[order]
    np.random.shuffle(order)
    return y, x[order]


compiled, flat = kerf.jit(reshuffled), x.ravel()
for which, order in list(enumerate([ORDER, LONG_ORDER])) * 5:
    before = order.copy()
    assert_same(compiled(flat, which), (flat[before], flat[order]))

# Constant indices are in the kernel, as slices if they are evenly spaced.
for indices, is_sliced in [
    (np.arange(38, 0, -3), True),
    (np.arange(40) // 2, True),
    (np.arange(9)[:, None] * 3 + np.arange(5), True),
    (np.delete(np.arange(39), np.s_[1::4]), True),
    (np.arange(33) ** 2 % 37, False),
]:
    with compilations() as sources:
        check(lambda x: x[indices], x)  # noqa: B023
    assert ("tensor.extract " in sources[-1]) != is_sliced, sources
    assert "%arg1" not in sources[-1], sources

# Indices that are computed are not stored, where their bounds show them to be valid.
with compilations() as sources:
    check(lambda x, i: x[i[:, None] + np.arange(8)], x, draw(30, 5, dtype="u4"))
assert len(sources) == 1
