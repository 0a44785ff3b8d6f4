"""Compares what `kerf.jit` gives with what NumPy gives."""

import contextlib
import os
import random
import warnings

import kerf
import numpy as np

SCALE = int(os.environ.get("KERF_TEST_SCALE", "1"))
SEED = int(os.environ.get("KERF_TEST_SEED", "0"))

warnings.simplefilter("ignore")
np.seterr(all="ignore")
_rng = np.random.default_rng(SEED)


def noise(shape, dtype):
    """Returns random bits, so floats include NaNs of all kinds."""
    dtype = np.dtype(dtype)
    size = int(np.prod(shape)) * dtype.itemsize
    data = _rng.integers(0, 2 if dtype.kind == "b" else 256, size, dtype=np.uint8)
    return data.view(dtype).reshape(shape)


def numbers(shape, dtype):
    return np.asarray(_rng.uniform(0, 100, shape)).astype(dtype)


def as_tuple(results):
    return tuple(results) if isinstance(results, tuple | list) else (results,)


def assert_same(found, expected, label="", any_nan=False):
    """Compares types, shapes and bits. With `any_nan`, all NaNs count as one."""
    if type(expected) is list and type(found) is tuple:
        expected = tuple(expected)
    if not isinstance(expected, np.ndarray | np.generic):
        assert type(found) is type(expected), (label, found, expected)
        if isinstance(expected, dict):
            found, expected = (tuple(x.items()) for x in (found, expected))
        if not isinstance(expected, tuple | list):
            assert found is expected or repr(found) == repr(expected), (label, found)
            return
        for pair in zip(found, expected, strict=True):
            assert_same(*pair, label, any_nan)
        return
    y, e = found, np.asarray(expected)
    assert type(y) is np.ndarray, (label, type(y))
    assert (y.dtype, y.shape) == (e.dtype, e.shape), (label, y.dtype, y.shape, e)
    if any_nan and e.dtype.kind in "fc":
        y, e = (np.where(np.isnan(a), e.dtype.type("nan"), a) for a in (y, e))
    if y.tobytes() != e.tobytes():
        bits = (np.array(a, order="C").view(f"V{a.itemsize}") for a in (y, e))
        wrong = np.flatnonzero(next(bits) != next(bits))[:8]
        raise AssertionError((label, wrong, y.flat[wrong], e.flat[wrong]))


def check(function, *args, label="", any_nan=False):
    """The first call is traced, and the second is replayed."""
    compiled = kerf.jit(function)
    for _ in range(2):
        found = compiled(*args)
        for y in as_tuple(found):
            if isinstance(y, np.ndarray):
                assert y.flags.c_contiguous and y.flags.owndata, label
                assert y.ctypes.data % 64 == 0, label
        assert_same(found, function(*args), label, any_nan)


def check_stream(function, make_arguments, calls=40, label=""):
    """Returns how many of the calls were traced, and how many kernels they needed.

    Both functions get the same random numbers, and must use up as many.
    """
    compiled = kerf.jit(function)
    with traces() as traced, compilations() as sources:
        for _ in range(calls):
            args, seed, outcomes = make_arguments(), int(_rng.integers(1 << 32)), []
            for each in compiled, function:
                random.seed(seed)
                np.random.seed(seed)
                outcomes.append((each(*args), random.random(), np.random.random()))
            assert_same(*outcomes, label or function.__name__)
    return len(traced), len(sources)


@contextlib.contextmanager
def raises(kind, message=""):
    try:
        yield
    except kind as error:
        assert message in str(error), error
    else:
        raise AssertionError(f"expected {kind} with '{message}'")


@contextlib.contextmanager
def traces():
    """Gives a list that collects the function of each call that no plan fits."""
    functions, original = [], kerf.Function._trace
    kerf.Function._trace = lambda f, *args: functions.append(f) or original(f, *args)
    try:
        yield functions
    finally:
        kerf.Function._trace = original


@contextlib.contextmanager
def compilations():
    """Gives a list that collects the source of each kernel that is compiled."""
    sources, original = [], kerf._native.compile
    kerf._native.compile = lambda source: sources.append(source) or original(source)
    try:
        yield sources
    finally:
        kerf._native.compile = original
