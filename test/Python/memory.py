# A compiled function holds no more memory than it says, and a trace needs none.
# RUN: %python %s

import gc
import tracemalloc
import weakref

import kerf
import numpy as np
from compare import assert_same, check


def weigh(x, flips):
    y = x * np.arange(1 << 21)
    for _ in range(flips):
        y = y[::-1]
    return y[:4]


# Each plan has a constant of 16 MiB.
tracemalloc.start()
compiled = kerf.jit(weigh)
for flips in range(24):
    compiled(np.ones(1), flips)
gc.collect()
assert 200 << 20 < tracemalloc.get_traced_memory()[0] < 270 << 20
tracemalloc.stop()

row = kerf.jit(lambda x, k: x[range(k + 1)[-1]])
for k in range(1100):
    assert row(np.arange(1100), k) == k
assert len(row._plans) == 1024


class Dataset:
    table = np.ones(3)

    @kerf.jit
    def flip(self, x):
        return x[::-1] * self.table


for _ in range(4):
    dataset = Dataset()
    dataset.table = np.ones((1000, 3))
    dataset.flip(np.ones(3))
    references = weakref.ref(dataset), weakref.ref(dataset.table)
    del dataset
    gc.collect()
    assert not any(reference() is not None for reference in references)

# The intermediate would take 4 TiB.
huge = np.broadcast_to(np.uint8(1), (1 << 20, 1 << 20))
found = kerf.jit(lambda x: (x.astype(np.float32) + 1)[0, :4])(huge)
assert_same(found, np.full(4, 2, np.float32))


def drop(x):
    y = x.copy()
    for _ in range(1500):
        y = y[1:]
    y[0] = 0
    return y.reshape(2, -1), y.strides


check(drop, np.arange(2000))

# A result has memory of Kerf's, which NumPy can resize.
y = kerf.copy(np.arange(100))
y.resize(10000, refcheck=False)
assert y.ctypes.data % 64 == 0 and y[:100].tolist() == list(range(100))
