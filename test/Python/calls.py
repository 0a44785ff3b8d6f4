# What a compiled function takes as arguments and as `out`, and `kerf.copy`.
# RUN: %python %s

import collections
import gc
import pickle
import random
import sys
import weakref

import kerf
import numpy as np
from compare import SEED, assert_same, check, noise, numbers, raises
from programs import TYPES, random_view

x = numbers((4, 6), "f4")


@kerf.jit
def mirror(x):
    """Mirrors."""
    return x[:, ::-1]


planes = kerf.jit(lambda x: (x[:, ::2], x[:, 1::2]))

# Each case runs twice, since the extension makes the second call by itself.
for _ in range(2):
    batch = np.zeros((3, 4, 6), "f4")
    out = batch[1]
    assert mirror(x, out=out) is out
    assert_same(batch, np.stack([0 * x, x[:, ::-1], 0 * x]))

    pairs = np.zeros((4, 3, 2), "f4")
    outs = pairs[..., 1], pairs[..., 0]
    assert list(map(id, planes(x, out=outs))) == list(map(id, outs))
    assert_same(pairs, x.reshape(4, 3, 2)[..., ::-1])

    for shift in (0, 1, 23):
        memory = numbers(48, "f4")
        source, out = memory[:24].reshape(4, 6), memory[shift:][:24].reshape(4, 6)
        expected = source[:, ::-1].copy()
        assert_same(mirror(source, out=out), expected)

    unaligned = np.zeros(x.nbytes + 1, "u1")[1:].view("f4").reshape(4, 6)
    assert_same(mirror(x, out=unaligned), x[:, ::-1])
    assert_same(mirror(unaligned), x)

    out = np.zeros((4, 6), "f4")
    out.flags.writeable = False
    for error, message, wrong in [
        (ValueError, "read-only", out),
        (ValueError, "shape (4, 6), but found (6, 4)", np.zeros((6, 4), "f4")),
        (TypeError, "type float32, but found int32", np.zeros((4, 6), "i4")),
        (TypeError, "type float32, but found >f4", np.zeros((4, 6), ">f4")),
        (ValueError, "1 array(s) as out, but found 2", (x.copy(), x.copy())),
        (ValueError, "1 array(s) as out, but found 0", ()),
        (TypeError, "expected an array as out", bytearray(96)),
    ]:
        with raises(error, message):
            mirror(x, out=wrong)
    assert not out.any()
    with raises(ValueError, "overlap each other"):
        planes(x, out=(np.zeros((4, 3), "f4"),) * 2)

# Arguments that compare equal are still told apart.
add = kerf.jit(lambda x, n: x + n)
for n in 2 * [1, 1.0, True, np.int8(1), np.float64(1), 1 + 0j]:
    assert_same(add(x > 50, n), (x > 50) + n, n)
scale = kerf.jit(lambda x, n: x * n)
for n in 2 * [0.0, -0.0, np.float32(0), np.float32(-0.0)]:
    assert_same(scale(x, n), x * n, n)

Box = collections.namedtuple("Box", "rows columns")
crop = kerf.jit(lambda xs, box, *, to: np.stack(xs["all"])[:, *box].astype(to))
for box in Box(slice(1, 3), 2), Box(slice(2, 3), 2), [0, slice(None)]:
    expected = np.stack([x, -x])[:, *box].astype("f8")
    assert_same(crop({"all": [x, -x]}, to=np.dtype("f8"), box=box), expected)
pick = kerf.jit(lambda x, rows: x[sorted(rows)])
for rows in {1}, {0, 3}, {1}:
    assert_same(pick(x, rows), x[sorted(rows)])
check(lambda a, b, unused: a + b.T, x[:4, :4], x[:4, :4], x)
assert kerf.jit(lambda: ())() == ()


class Tensor:
    """Stands for the tensor of another library."""

    def __init__(self, array):
        self.__dict__["array"] = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return self.array.__dlpack_device__()


assert_same(mirror(Tensor(x.T)), x.T[:, ::-1])
assert_same(kerf.copy(Tensor(x.T)), x.T)


class OwnTensor(Tensor):
    """Counts from 1, and swaps two axes as PyTorch does."""

    def __array__(self, *args, **kwargs):
        return self.array

    def __getitem__(self, i):
        return OwnTensor(self.array[i - 1])

    def transpose(self, first, second):
        return OwnTensor(self.array.swapaxes(first, second))


for function in lambda t: t.transpose(0, 1)[2], lambda t: np.asarray(t[1]) * 2:
    compiled = kerf.jit(function)
    for y in x, -x, x[1:]:
        assert_same(*(np.asarray(f(OwnTensor(y))) for f in (compiled, function)))
assert_same(
    kerf.jit(lambda t: (t.T * 2).astype("u1"))(Tensor(x)), (x.T * 2).astype("u1")
)
assert_same(mirror(x.view(np.recarray)), x[:, ::-1])
with raises(kerf.TraceError, "MaskedArray"):
    mirror(np.ma.masked_less(x, 50))


class Scaler:
    factor = 3

    @kerf.jit
    def apply(self, x):
        return mirror(x) * self.factor


assert_same(Scaler().apply(x), x[:, ::-1] * 3)
assert (mirror.__name__, mirror.__doc__) == ("mirror", "Mirrors.")
assert pickle.loads(pickle.dumps([mirror, kerf.copy])) == [mirror, kerf.copy]
assert_same(pickle.loads(pickle.dumps(kerf.jit(np.flipud)))(x), x[::-1])

# Nothing keeps an array alive, and a function is freed even in a cycle.
y, out = x.copy(), x.copy()
counts = sys.getrefcount(y), sys.getrefcount(out)
owner = Scaler()
owner.function = kerf.jit(lambda x, owner: x[::-1])
for _ in range(3):
    owner.function(y, owner, out=out)
    mirror(y, out=out)
    result = weakref.ref(planes(y)[0])
assert counts == (sys.getrefcount(y), sys.getrefcount(out)) and result() is None
owner = weakref.ref(owner)
gc.collect()
assert owner() is None

rng = random.Random(SEED)
for dtype in 3 * [*TYPES, "S3", "U5", "M8[D]", "i1,f8", np.clongdouble]:
    shape = [rng.choice([0, 1, 2, 3, 7, 40]) for _ in range(rng.randint(0, 3))]
    view = random_view(rng, shape, dtype)
    label = (view.shape, view.strides, dtype)
    copied = kerf.copy(view)
    assert copied.flags.c_contiguous and not np.shares_memory(copied, view), label
    assert_same(copied, view, label)
    assert_same(kerf.copy(view, out=random_view(rng, shape, dtype, True)), view, label)
square = noise((50, 50), "i2")
expected = square.T.copy()
assert_same(kerf.copy(square.T, out=square), expected)
with raises(TypeError, "hold no object"):
    kerf.copy(np.array([None]))
with raises(TypeError, "expected an array"):
    kerf.copy([1, 2])
