# NumPy's many ways to say one thing give its results, and its choice of view or copy.
# With --symbols, every extent and stride is taken as one that varies.
# RUN: %python %s
# RUN: %python %s --symbols

import copy  # noqa: F401
import sys

import kerf
import numpy as np
from compare import check, noise, numbers
from numpy import ascontiguousarray
from numpy.lib.stride_tricks import as_strided, sliding_window_view  # noqa: F401

TABLE = numbers((4, 6), "f4")
LARGE = numbers((300, 4, 6), "f4")
PAIR = np.dtype([("a", "f4"), ("b", "i4")])
MIXED = np.dtype([("rgb", "u1", 3), ("flag", "i1"), ("depth", ">f4")])

# Each line is compiled as one function of x, which has the shape (3, 4, 6).
EXPRESSIONS = """
x, x, x[()], x[...], x[1], x[-1, 2, 3], x[1, 2, 3, ...], x[None, ..., None, ::-2], x[9:]
x[:: 10**30], x[-(10**30) : 10**30], x[np.int8(1) :, np.int64(2)], x[5:1], x[:, :0, 1]
x[..., [2, 1, 0]], x[[0, 0, -1]], x[1, :, [5, 0]], x[:, 1, [[0], [3]]], x[[True, False, True]]
x[..., np.random.default_rng(0).permutation(6)], x[:, []], x[0, None, [1]], np.take(x, [1, 9], 2, mode="wrap"), x.take(5), np.delete(x, 1, 1)
x.T, x.transpose(), x.transpose((1, 0, 2)), np.transpose(a=x, axes=[-1, 0, 1]), x[0, 0, 0].T
x.swapaxes(0, 2), np.moveaxis(x, [0, 1], [-1, 0]), np.rollaxis(x, 2), x[:1, :0].T
np.flip(x), np.flip(m=x, axis=(0, 2)), np.fliplr(x), np.flipud(x), np.rot90(x, k=-1, axes=(2, 1))
x.reshape(-1), x.reshape((6, 12)), np.reshape(x, [2, -1], order="F"), x.T.reshape(8, 9)
np.broadcast_to(x[:, :1], x.shape).ravel("K"), x.ravel(), x.T.ravel("K"), x.T.ravel("A"), x.flatten("F"), np.ravel(x[::-1]), x[0, 0, :1].reshape(())
x[:1].squeeze(), np.squeeze(x[:1, :1], axis=1), np.expand_dims(x, (0, -1)), np.atleast_3d(x[0])
*np.atleast_2d(x[0, 0], TABLE), *np.broadcast_arrays(x[:, :1], TABLE), np.broadcast_to(x, (2, 3, 4, 6))
np.concatenate((x, x[:1])), np.concatenate(x, axis=-1), np.concatenate([x, TABLE], None)
np.concatenate([x, x.astype("u1")], 1, dtype="f8"), np.concatenate([x[:0], x]), np.append(x, 1)
np.stack([x, x], axis=-1), np.stack(list(x), 1), np.hstack([x, x]), np.hstack([x[0, 0], 5])
np.vstack([x[0], TABLE]), np.dstack([x[0], x[1]]), np.column_stack([x[0], x[1, :, 0]])
np.block([[x[0], x[1]], [x[2], TABLE]]), np.array([x[0], x[1]]), np.asarray([[x[0, 0, 0], 2]])
*np.split(x, 3), *np.split(x, [1, 5, 2], axis=2), *np.array_split(x, 4, -1)
*np.hsplit(x, 2), *np.vsplit(x, [1]), *np.dsplit(x, 2), *np.hsplit(x[0, 0], 2)
np.roll(x, 5), np.roll(x, -1, 0), np.roll(x, (1, 20), axis=(1, 2)), np.roll(x, (1, 1), (2, -1))
np.pad(x, 1), np.pad(x, (1, 2), constant_values=-1.5), np.pad(x[0], [[1], [2]], constant_values=(1, 2))
np.pad(x[0], 2, constant_values=((1, 2), (3, 4))), np.pad(x, 1, constant_values=x[0, 0, 0])
*(np.pad(x[0], ((0, 3), (2, 1)), mode=mode) for mode in ("edge", "wrap", "reflect", "symmetric"))
*(np.pad(x[0, :2], (7, 13), mode) for mode in ("wrap", "reflect", "symmetric")), np.pad(x[:0], 1)
np.pad(x[0, :1], 2, "reflect"), np.pad(x[0, 0, :3], 900, "symmetric"), np.pad(x, 1, "empty")[1:-1, 1:-1, 1:-1]
np.repeat(x, 2), x.repeat(3, axis=1), np.repeat(x, [2, 0, 1], 0), np.repeat(x, 0, 1), x[0, 0, 0].repeat(2)
np.tile(x, 2), np.tile(x[0], (2, 1, 3)), np.tile(x, (0, 1)), np.tile(A=x[0, 0, 0], reps=3)
sliding_window_view(x, (2, 2, 3)), sliding_window_view(x, window_shape=(2, 3), axis=(-1, 2))[::2]
x.diagonal(), np.diagonal(x, 2, 1, 2), np.diagonal(x, -1, 2, 0), x.diagonal(9)
x.copy(), np.copy(x.T), np.array(x, "f8", ndmin=4), np.asarray(x), copy.copy(x), copy.deepcopy(x)
np.ascontiguousarray(x.T, dtype=np.float16), np.asfortranarray(x), np.ascontiguousarray(x[0, 0, 0])
np.zeros_like(x), np.ones_like(x, "u1"), np.full_like(x, 2.5, shape=(2, 2)), np.full((2, 6), x[0, 0])
np.zeros(3), np.ones((2, 2), bool), np.full(2, 7), TABLE, np.float32(3), np.zeros(2, "c16") + x[0, 0, :2]
x.view("u4"), x.view("u1"), x.view("c8"), x.view("f8"), x[..., :4].copy().view("c16"), x.byteswap()
x.view("c8").view("u2"), x.view("i8").view("c8"), x.view("c8").view("i8"), x.view("V4")[::-1]
x * TABLE, [1, 2, 3, 4, 5, 6] - x, x[0] + LARGE, 1 / x, x // 7, x % 7, x.real, x.imag, x.round()
x.clip(10, 20), np.clip(x, a_min=None, a_max=TABLE), np.where(x > 50, x, 0), np.where(TABLE > 50, 1, x)
np.add(x, 1, dtype="f8"), (x > 20) & ~(x > 70), x.astype("i2") ** 13, x[0, 0, 0] * 2, x.astype("f4", copy=False)
np.float32(x), np.uint8(x[0]), np.int64(x[0, 0, 0]), np.bool_(x), np.float64([x[0], x[1]]), (x > 50) ** 2
np.fft.fftshift(x), np.fft.ifftshift(x, axes=(0, -1)), np.diff(x), np.diff(x, 2, 1), np.triu(x), np.tril(x[0], -1)
np.nan_to_num(np.where(x > 70, np.nan, x / (x > 30))), np.nan_to_num(-x / 0, nan=1, neginf=-5), np.signbit(50 - x)
np.einsum("abc->cab", x), np.einsum("cba", x), np.einsum("...ij->...ji", x), np.einsum("iij->ji", x[:, :3]), np.einsum(x, [0, 1, 2], [2, 0, 1])
as_strided(x, (5, 7), (12, 4)), as_strided(x.T, (2, 3), (96, 8)), as_strided(x[0, :, 1], (2, 3, 2), (24, 24, 0)), as_strided(x * 2, (9,))
*(np.unpackbits(x.astype("u1"), axis, count) for axis in (None, 0, -1) for count in (None, 5, -3, 600)), np.unpackbits(x.view("u1"), 1, bitorder="little")
*(np.packbits(x > 50, axis, order) for axis in (None, 1) for order in ("big", "little")), np.packbits(x.astype("i2") % 3)
x.view(PAIR)["b"], x.view(MIXED)[["flag", "depth"]]["flag"], x.view(PAIR)[::-1, 1]["a"], x.view(PAIR)[0, 0, 0]["b"], x.view(MIXED)["rgb"], x.view(MIXED).T["depth"]
np.block([[x[0].T, x[1].T]]).ravel("K"), np.c_[x[0], x[1]], np.r_[x[0, 0], 1], np.resize(x, (5, 20)), np.kron(x[0], np.ones((2, 2), "f4"))
x.T.tobytes(), np.insert(x, 2, 7, axis=2), x**0.5, np.delete(x.ravel(), np.s_[4::5]), x.ravel()[np.arange(120) // 2], np.outer(x[0, 0], x[0, 1])
x * np.cumsum(np.ones(6, "f4")), x[: int(np.ones(2).sum())], x[..., np.argsort(np.zeros(6) - TABLE[0])], x / LARGE.max(), x + LARGE[7]
isinstance(x, np.ndarray), type(x) is np.ndarray, np.isscalar(x), np.isscalar(x[0, 0, 0]), isinstance(x[0, 0, 0], np.float32), hasattr(x, "sum")
x.strides, x.T.flags.f_contiguous, x[:, :2].flags["C"], (x.T + 1).strides, x[::-1, ::2].reshape(3, 2, 2, 3).strides, np.asarray(x) is x
x[: len(x) - 1, : np.shape(x)[1] // 2, : x.size // x.nbytes + np.ndim(x)], x.astype(np.result_type(x, "i8"))
"""

# Each line runs after `y = x.copy()`, and y is returned.
STATEMENTS = """
y[1] = 0; y[..., ::-2] = x[..., :3]; y[0, 0, 0] = 5; y[2] = TABLE; y[:, :0] = 1
y[1:] = y[:-1]; y[:, 1] = [1, 2, 3, 4, 5, 6]; y[0] = x[None, None, 1, :1]
y[..., [0, 2]] = y[..., [2, 0]]; y[1, :, [0, 0]] = x[0, :, :2].T; y[y > 50] = 0
y += 1; y[0] *= x[1]; y.T[::2] -= 3; y[0, 0, 0] /= 2; y[1] += np.float64([0.1])
v = y[1].T; v[0] = 1; y[1, 0] = 2; y[2] = v.T
y.reshape(-1)[::5] = 0; y.T.reshape(-1)[:] = 1; y[:, ::2].reshape(6, 2, 3)[1] = 2
y.ravel()[0] = 0; y.flatten()[1] = 0; y[..., ::2].ravel()[2] = 0; y[..., ::2].reshape(-1)[3] = 0
y = y.T + 1; y.reshape(-1)[0] = 0; y.T.reshape(-1)[1] = 0
y = np.concatenate([y.T, y.T]); y.reshape(-1)[0] = 0; y.T.reshape(-1)[1] = 0
np.asarray(y)[0] = 0; np.array(y)[1] = 1; np.ascontiguousarray(y.T)[2] = 2; np.ascontiguousarray(y)[2] = 3
s = y[0, 0, 0]; t = s; v = y[0, 0, 0, ...]; y[0] = 1; s += 1; t[...][...] = 9; y[1, 0, :3] = [s, t, v]
np.split(y, 3)[1][:] = 0; np.rot90(y)[0] = 1; np.flip(y, 2)[..., 0] = 2
y.view("u1")[..., 3::4] = 0; y.view("c8").imag[0] = 4; y.view("c8")[1].real = 5
y = np.empty((4, 6, 4), np.uint8); y[..., :3] = np.moveaxis(x, 0, -1); y[..., 3] = 255
y = np.empty_like(x.T, "f8"); y[::2] = x.T[::2]; y[1::2].fill(3)
np.copyto(y[0], x[1]); np.multiply(x[0], 2, out=y[1]); np.clip(y, 9, 60, out=y)
np.concatenate([x[2:], x[:2]], out=y); np.rint(y, y)
np.divide(1, x, out=y, where=x > 20); np.copyto(y, 3, where=x > 50); np.copyto(y[0], x[1], where=TABLE > 50); y[x[..., 0] > 50] = x[0, 0]
y.view(PAIR)["a"][1] = 7; y.view(MIXED)[0]["rgb"] = 1; np.einsum("abc->cab", y)[0] = 2; np.nan_to_num(y, False)
z = np.zeros((4, 6), "f4"); np.fill_diagonal(z, 1); z[[0, 1], [2, 3]] = 5; z[0].sort(); y += z
kerf.copy(x[0, ::-1], out=y[1]); kerf.copy(y)[0] = 0
"""

if "--symbols" in sys.argv:
    kerf._recording.history.History.varies = lambda *_: True
x = numbers((3, 4, 6), "f4")
for line in EXPRESSIONS.strip().splitlines():
    check(eval(f"lambda x: ({line},)"), x, label=line)
for line in STATEMENTS.strip().splitlines():
    exec(f"def program(x):\n y = x.copy(); {line}\n return y")
    check(globals()["program"], x, label=line)

check(lambda x: ascontiguousarray(x.T), x)
check(np.ascontiguousarray, x.T)

for dtype in ["M8[s]", "S4", "U2", "V16", [("a", "i2"), ("b", "u2")]]:
    check(lambda x: np.concatenate([x.T[::-1], x.T]), noise((3, 5), dtype), label=dtype)
