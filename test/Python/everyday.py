# Functions as people write them, on a stream of arguments whose sizes vary.
# RUN: %python %s

import collections
import random
import tempfile

import kerf
import numpy as np
from compare import SEED, assert_same, check, check_stream, noise, numbers, raises

rng = random.Random(SEED)


def size(unit=1):
    return unit * rng.randint(2, 12)


def everyday(make_arguments):
    def run(function):
        traced, _ = check_stream(function, make_arguments, 20)
        assert traced <= 7, (function, traced)

    return run


@everyday(lambda: [noise((size(), size(), 3), "u1")])
def checked_to_tensor(picture):
    if not isinstance(picture, np.ndarray) or np.isscalar(picture):
        raise TypeError(f"expected an array, but found {type(picture)}")
    return np.float32(picture).transpose(2, 0, 1) / 255


Pair = collections.namedtuple("Pair", "image mask")


@everyday(lambda: [{"image": noise((size(), 5, 3), "u1"), "label": size()}])
def sample(item):
    image = item["image"][:, ::-1]
    return {
        "pair": Pair(image, image > 1),
        "label": item["label"],
        "scale": 9 / len(image),
    }


@everyday(lambda: [noise((size(3), size(2)), "u1")])
def nv12_planes(frame):
    h, w = frame.shape[0] * 2 // 3, frame.shape[1]
    uv = frame[h:].reshape(h // 2, w // 2, 2).astype(np.float32) - 128
    return np.dstack([frame[:h], uv.repeat(2, axis=0).repeat(2, axis=1)])


@everyday(lambda: [noise((size(), 2400), "u1")])
def unpack_raw10(data):
    data = data.astype(np.uint16) << 2
    for byte in range(4):
        data[:, byte::5] |= (data[:, 4::5] >> 2 * (byte + 1)) & 3
    return np.delete(data, np.s_[4::5], 1)


@everyday(lambda: [numbers((size(), 3, 8, 8), "f4")])
def patchify(images, p=4):
    x = images.reshape(len(images), 3, 2, p, 2, p)
    return np.einsum("nchpwq->nhwpqc", x).reshape(len(images), 4, -1)


@everyday(lambda: [numbers((size(), size(), 2), "f4").view("c8")[..., 0]])
def center_spectrum(k):
    k = np.fft.fftshift(k)
    return np.stack([k.real, k.imag])


@everyday(lambda: [noise((size(), 40), ">f4")])
def clean(data):
    return np.nan_to_num(np.flipud(data).astype(np.float32))


@everyday(lambda: [noise(size(6), "u1")])
def pcm24(raw):
    wide = np.zeros((len(raw) // 3, 4), np.uint8)
    wide[:, 1:] = raw.reshape(-1, 3)
    return wide.view("<i4").reshape(-1, 2).T / np.float32(2**31)


@everyday(lambda: [noise((size(), size()), "u1")])
def unpack_mask(bits):
    return np.unpackbits(bits, axis=-1).astype(bool)


@everyday(lambda: [numbers((size(), 65), "f4")])
def weigh_bands(spectra):
    weights = np.zeros((20, 65), np.float32)
    for band in range(20):
        for k in range(3 * band, 3 * band + 7):
            weights[band, k] = 1 - abs(k - 3 * band - 3) / 4
    return spectra[:, None] * (weights / weights.sum(axis=1, keepdims=True))


for fields in "xyz", "xyzw":

    @everyday(lambda f=fields: [noise(size(), [(name, "i4") for name in f])])
    def coordinates(points):
        return np.stack([points["x"], points["y"], points["z"]], axis=1)


for container in bytes, bytearray, memoryview:

    @everyday(lambda kind=container: [kind(noise(size(320), "u1").tobytes())])
    def bgra(buffer):
        return np.frombuffer(buffer, np.uint8).reshape(-1, 80, 4)[..., 2::-1].copy()


class Picture:
    """Has the parts of a PIL image that matter here."""

    def __init__(self, pixels):
        self.pixels, self.size = pixels, pixels.shape[1::-1]

    @property
    def __array_interface__(self):
        pixels = self.pixels
        return {"shape": pixels.shape, "typestr": "|u1", "data": pixels.tobytes()}


@everyday(lambda: [Picture(noise((size(), size(), 3), "u1"))])
def from_picture(picture):
    marked = np.array(picture)
    marked[0, : picture.size[0] // 2] = 0
    return np.asarray(picture, np.float32).transpose(2, 0, 1) / 255, marked


with tempfile.TemporaryFile() as file:
    tokens = np.memmap(file, np.uint16, "w+", shape=50000)
    tokens[:] = noise(50000, "u2")

    @everyday(lambda: [[rng.randrange(40000) for _ in range(3)]])
    def get_batch(starts):
        return np.stack([tokens[i : i + 64].astype(np.int64) for i in starts])

    check(lambda x: (isinstance(x[1:], np.memmap), x[:9] + 1), tokens)


class Dataset:
    def __init__(self):
        self.images, self.labels = noise((900, 4, 4), "u1"), noise(900, "i8")
        self.starts = np.arange(900) % 3

    def get(self, i):
        return self.images[i, self.starts[i] :].T / 255, int(self.labels[i])


dataset = Dataset()
everyday(lambda: [dataset, rng.randrange(900)])(Dataset.get)

x = numbers((4, 6), "u1")
out = {"b": np.empty((6, 4), "u1"), "a": np.empty((4, 6), "u1")}
for _ in range(2):
    found = kerf.jit(lambda x: {"a": x, "n": 1, "b": x.T})(x, out=out)
    assert found["a"] is out["a"] and found["b"] is out["b"]
    assert_same(found, {"a": x, "n": 1, "b": x.T})

if np.lib.NumpyVersion(np.__version__) >= "2.0.0":
    with raises(OverflowError):
        kerf.jit(lambda x: np.array([x[0, 1], 300], np.uint8))(x)
