# UNSUPPORTED: sanitized
# RUN: %python %s %kerf_build/lib/libKerfCAPI.so
"""The C API, loaded as another language would, gives TensorFlow's answers."""

import ctypes as c
import sys

import cases
import numpy as np

MASKS = ("begin", "end", "ellipsis", "new_axis", "shrink_axis")
STORAGE = (np.uint32, np.uint16, np.uint16, np.uint8, np.uint8, np.uint16)


class View(c.Structure):
    """A KerfIntArray or an MlirStringRef."""

    _fields_ = [("data", c.c_void_p), ("size", c.c_ssize_t)]


class Descriptor(c.Structure):
    _fields_ = [("vectors", View * 3), ("masks", c.c_uint32 * 5)]


class Options(c.Structure):
    _fields_ = [
        ("lowering", c.c_int),
        ("names", View * 2),
        ("threads", c.c_uint),
        ("prefix", View),
    ]


class Input(c.Structure):
    _fields_ = [("data", c.c_void_p), ("shape", View), ("strides", View)]


kerf = c.CDLL(sys.argv[1])
kerf.kerfDescriptorValidate.restype = c.c_bool
kerf.kerfDescriptorInferShape.restype = c.c_bool
kerf.kerfKernelCreateFromDescriptor.restype = c.c_void_p
errors = []
alive = []


@c.CFUNCTYPE(None, View, c.c_void_p)
def on_error(message, _):
    errors.append(c.string_at(message.data, message.size).decode())


def view(integers):
    alive.append(np.array(integers, np.int64))
    return View(alive[-1].ctypes.data, len(integers))


def arguments(case):
    vectors = tuple(view(case[key]) for key in ("begin", "end", "stride"))
    masks = tuple(case.get(f"{name}_mask", 0) for name in MASKS)
    return c.byref(Descriptor(vectors, masks)), view(case["shape"])


def check_verdict(case):
    rank, shape = c.c_ssize_t(), (c.c_int64 * 8)()
    errors.clear()
    is_valid = kerf.kerfDescriptorValidate(*arguments(case), None, None)
    assert is_valid == ("refused" not in case), case
    assert is_valid == kerf.kerfDescriptorInferShape(
        *arguments(case), c.byref(rank), shape, on_error, None
    )
    if is_valid:
        assert not errors
        assert shape[: rank.value] == case.get("out_shape", case["shape"]), case
    else:
        rules = ["S3", "S4"] if case["refused"] in ("S3", "S4") else [case["refused"]]
        (error,) = errors
        assert any(error.startswith(f"[{rule}]") for rule in rules), (case, error)


def check_values(case, data_type, lowering):
    kernel = kerf.kerfKernelCreateFromDescriptor(
        *arguments(case), data_type, c.byref(Options(lowering)), on_error, None
    )
    assert kernel, (case, errors)
    x = np.random.default_rng(0).integers(2**32, size=case["shape"])
    x = np.asarray(x, STORAGE[data_type])
    y = np.zeros(case["out_shape"], x.dtype)
    one, results = c.c_ssize_t(1), c.byref(c.c_void_p(y.ctypes.data))
    inputs = c.byref(Input(x.ctypes.data))
    kernel = c.c_void_p(kernel)
    assert kerf.kerfKernelRun(kernel, one, inputs, one, results, None, None) == 0
    kerf.kerfKernelDestroy(kernel)
    assert np.array_equal(y, cases.expected_result(case, x)), case


descriptors = cases.load("descriptors")
# The rules about element types are the op's to check.
verdicts = [
    case
    for case in descriptors + cases.load("validate")
    if case.get("refused") not in ("D3", "D4", "D5")
]
for case in verdicts:
    check_verdict(case)
valid = [case for case in descriptors if "refused" not in case][::20]
for i, case in enumerate(valid):
    check_values(case, data_type=i % 6, lowering=i // 6 % 3)

errors.clear()
assert not kerf.kerfKernelCreateFromDescriptor(
    *arguments(valid[0]), 6, None, on_error, None
)
assert errors == ["6 is no KerfDataType"], errors
print(f"{len(verdicts)} verdicts and {len(valid)} kernels are right")
