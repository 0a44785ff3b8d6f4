# What cannot be traced is named, with the user's line. Faults are NumPy's exceptions.
# RUN: %python %s

import kerf
import numpy as np
from compare import assert_same, raises

x = np.arange(24, dtype="f4").reshape(4, 6)
captured = np.zeros_like(x)


def define(line):
    scope = {"np": np, "captured": captured}
    exec(
        compile(f"def f(x):\n y = x.copy()\n {line}\n return y", "user.py", "exec"),
        scope,
    )
    return scope["f"]


for line, name in [
    ("np.sort(x)", "numpy.sort"),
    ("np.fft.fft(x)", "numpy.fft"),
    ("x.sum()", "ndarray.sum"),
    ("x.tolist()", "ndarray.tolist"),
    ("np.exp(x)", "numpy.exp"),
    ("x @ x.T", "numpy.matmul"),
    ("x ** 1.7", "numpy.power"),
    ("np.add.reduce(x)", "numpy.add.reduce"),
    ("np.add(x, 1, where=x > 2)", "numpy.add with where="),
    ("x.astype('c8') * 1j", "numpy.multiply on complex64"),
    ("abs(x.astype('c8'))", "numpy.absolute on complex64"),
    ("x.astype('S4')", "a conversion from float32 to |S4"),
    ("x[x > 2]", "indexing with a traced mask"),
    ("np.delete(x, x.astype(int))", "a shape that depends on a traced array"),
    ("np.add.at(y, [0, 0], x[0].astype('f8'))", "numpy.add.at on float32 and float64"),
    ("x[: x.astype(int)[0, 0]]", "an array that is used as an integer"),
    ("np.pad(x, 1, 'mean')", "numpy.pad in mode 'mean'"),
    ("np.pad(x, 1, 'reflect', reflect_type='odd')", "numpy.pad in mode 'reflect'"),
    ("np.where(x)", "numpy.where with one argument"),
    ("y = x if x[0, 0] else -x", "the truth value of an array"),
    ("float(x[0, 0])", "float() of an array"),
    ("y.flat = 1", "an assignment to ndarray.flat"),
    ("x[0] = 1", "a write to an argument"),
    ("x.T[0] += 1", "a write to an argument"),
    ("np.lib.stride_tricks.as_strided(x, [25], [4])", "as_strided"),
    ("np.einsum('ij->i', x)", "numpy.einsum"),
    ("y.view('f4,f4')[['f0']] = 1", "a write to a view whose elements"),
    ("np.median(x)", "numpy.median: it needs"),
    ("np.put_along_axis(x, x.astype(int) % 2, 1, 0)", "a write to an argument"),
    ("f'{x}'", "the text of an array"),
]:
    with raises(kerf.TraceError, f"user.py:3: Kerf cannot trace {name}"):
        kerf.jit(define(line))(x)
assert not captured.any() and x[0, 0] == 0

for line in [
    "x[4]",
    "x[0, -7]",
    "x[0, 0, 0]",
    "x[::0]",
    "x[1.5]",
    "x[:, [6]]",
    "x.reshape(5, -1)",
    "x.transpose(0, 0)",
    "np.flip(x, 2)",
    "np.roll(x, 1, 2)",
    "np.repeat(x, -1)",
    "np.repeat(x, 2, 2)",
    "np.tile(x, -1)",
    "np.concatenate([x, x.T])",
    "np.stack([x, x[1:]])",
    "np.split(x, 3)",
    "np.pad(x, -1)",
    "np.pad(x, 1.5)",
    "np.pad(x[:0], 1, 'edge')",
    "np.pad(x[:0], 1, 'wrap')",
    "np.broadcast_to(x, (4, 7))",
    "np.broadcast_to(y, (2, 4, 6))[0] = 1",
    "np.lib.stride_tricks.sliding_window_view(x, 7, 1)",
    "x + x.T",
    "x & 1",
    "x.astype('i4', casting='safe')",
    "y[0] = x",
    "y[0] = [1, 2]",
    "y = x.astype(int); y += 0.5",
    "y = x[0].copy(); y += x[:1]",
    "x.missing",
]:
    function = define(line)
    try:
        function(x)
    except Exception as error:
        # NumPy has a private subclass of TypeError.
        with raises(TypeError if isinstance(error, TypeError) else type(error)):
            kerf.jit(function)(x)
    else:
        raise AssertionError(f"NumPy takes {line}")

# An index is still checked once the kernel takes it at run time.
row = kerf.jit(lambda x, i: x[i])
for i in range(-4, 4):
    assert_same(row(x, i), x[i])
with raises(IndexError, "index 4 is out of bounds"):
    row(x, 4)

with raises(MemoryError):
    kerf.jit(lambda x: np.broadcast_to(x, (1 << 50, 4, 6)))(x)
with raises(kerf.TraceError, "an iterator as a result"):
    kerf.jit(lambda x: (row for row in x))(x)


def scale(x):
    try:
        peak = float(x.max())
    except Exception:
        peak = 1.0
    return x / peak


line = scale.__code__.co_firstlineno + 2
with raises(kerf.TraceError, f"errors.py:{line}: Kerf cannot trace ndarray.max"):
    kerf.jit(scale)(x)

try:
    kerf.jit(define("x[4]"))(x)
except IndexError as error:
    assert error.__notes__ == ["Kerf was tracing user.py:3"]
