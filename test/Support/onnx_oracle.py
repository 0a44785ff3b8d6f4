"""Gives ONNX's answer for one node: that of any two of ONNX Runtime, the reference
evaluator and the text of the specification.

The text is written out only for the ops on which the other two are known to differ.
For any other op on which they do, the answer of each counts.
"""

import contextlib
import functools
import math
import signal
import warnings
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from fractions import Fraction

import numpy as np
import onnxruntime
from ml_dtypes import bfloat16, finfo
from onnx import helper
from onnx.reference import ReferenceEvaluator
from onnxruntime.capi import onnxruntime_pybind11_state as errors

warnings.simplefilter("ignore")
onnxruntime.set_default_logger_severity(4)
HALF = Fraction(1, 2)


class Undecided(Exception):
    """No two of the three agree, or the node does not fit its schema."""


def wrap(node, opset, feeds):
    codes = [helper.np_dtype_to_tensor_dtype(x.dtype) for x in feeds.values()]
    inputs = map(helper.make_tensor_value_info, feeds, codes, [None] * len(codes))
    outputs = map(helper.make_empty_tensor_value_info, node.output)
    graph = helper.make_graph([node], "g", list(inputs), list(outputs))
    opsets = [helper.make_opsetid("", opset)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10)


@functools.lru_cache(64)
def open_session(serialized):
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    levels = onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(serialized, options)


def run_session(serialized, feeds):
    signal.setitimer(signal.ITIMER_PROF, 2)
    try:
        return open_session(serialized).run(None, feeds)
    except errors.InvalidGraph:
        raise Undecided from None
    except errors.NotImplemented:
        return []
    except Exception:  # noqa: BLE001
        return None


@functools.cache
def get_worker():
    """ONNX Runtime crashes or hangs on some inputs, such as a divisor of 0."""
    return ProcessPoolExecutor(1)


def run_runtime(node, opset, feeds):
    """Returns None if it fails, as `run_reference` does, and no results if it lacks
    a kernel for the types.
    """
    if any(x.dtype == bfloat16 for x in feeds.values()):
        # It takes no array of bf16, but most ops can round an f32 afterwards.
        if node.op_type.endswith(("CastLike", "Clip", "Linear", "Sum")):
            return []
        wide = {
            k: x.astype("f4") if x.dtype == bfloat16 else x for k, x in feeds.items()
        }
        results = run_runtime(node, opset, wide)
        if not results or node.op_type == "Cast":
            return results
        return [y.astype(bfloat16) if y.dtype == "f4" else y for y in results]
    model = wrap(node, opset, feeds)
    try:
        return (
            get_worker().submit(run_session, model.SerializeToString(), feeds).result()
        )
    except BrokenExecutor:
        get_worker.cache_clear()
        raise Undecided from None


def run_reference(node, opset, feeds):
    model = wrap(node, opset, feeds)
    with contextlib.suppress(Exception):
        return list(map(np.asarray, ReferenceEvaluator(model).run(None, feeds)))


def clip(x, lowest=None, highest=None, *, min=None, max=None):
    limits = np.iinfo(x.dtype) if x.dtype.kind in "iu" else finfo(x.dtype)
    lowest = next(b for b in (lowest, min, limits.min) if b is not None)
    highest = next(b for b in (highest, max, limits.max) if b is not None)
    if np.isnan([float(lowest), float(highest)]).any():
        raise Undecided
    x = np.where(x < lowest, x.dtype.type(lowest), x)
    return np.where(x > highest, x.dtype.type(highest), x)


def slice_(x, starts, ends, axes=None, steps=None):
    axes = range(len(starts)) if axes is None else axes
    steps = [1] * len(starts) if steps is None else steps
    for *bounds, axis, step in zip(starts, ends, axes, map(int, steps), strict=True):
        n = x.shape[axis]
        start, end = (int(b) + n * int(b < 0) for b in bounds)
        start = min(max(start, 0), n - (step < 0))
        end = min(max(end, -(step < 0)), n - (step < 0))
        x = x.take(np.array(range(start, end, step), int), axis)
    return x


def quantize(x, scale, zero=None, *, axis=1, precision=0, output_dtype=2, **_):
    if zero is None:
        zero = np.zeros(scale.shape, helper.tensor_dtype_to_np_dtype(output_dtype))
    if scale.size != 1:
        shape = -1, *[1] * (x.ndim - 1 - axis % x.ndim)
        scale, zero = scale.reshape(shape), zero.reshape(shape)
    real = helper.tensor_dtype_to_np_dtype(precision) if precision else scale.dtype
    levels = np.rint(x.astype(real) / scale.astype(real)).astype("f8") + zero
    if np.isnan(levels).any():
        raise Undecided
    limits = np.iinfo(zero.dtype)
    return levels.clip(limits.min, limits.max).astype(zero.dtype).reshape(x.shape)


def resize(x, roi=None, scales=None, sizes=None, *, axes=None, **attributes):
    """Finds the nearest neighbours in exact arithmetic."""
    mode = attributes.get("coordinate_transformation_mode", b"half_pixel").decode()
    rounding = {
        b"round_prefer_floor": lambda at: math.ceil(at - HALF),
        b"round_prefer_ceil": lambda at: math.floor(at + HALF),
        b"floor": math.floor,
        b"ceil": math.ceil,
    }[attributes.get("nearest_mode", b"round_prefer_floor")]
    axes = axes or range(x.ndim)
    if sizes is None:
        scales = [Fraction(float(scale)) for scale in scales]
    else:
        scales = [Fraction(int(size), x.shape[i]) for size, i in zip(sizes, axes)]
    policy = attributes.get("keep_aspect_ratio_policy")
    if choose := {b"not_larger": min, b"not_smaller": max}.get(policy):
        scales = [choose(scales)] * len(scales)
    for axis, scale in zip(axes, scales, strict=True):
        n = x.shape[axis]
        size = math.floor(n * scale + (HALF if choose else 0))
        sources = []
        for j in range(size):
            centred = (j + HALF) / scale - HALF
            at = {
                "half_pixel": centred,
                "half_pixel_symmetric": centred + (n - size / scale) / 2,
                "pytorch_half_pixel": centred if size > 1 else 0,
                "align_corners": Fraction(j * (n - 1), max(size - 1, 1)),
                "asymmetric": j / scale,
                "tf_half_pixel_for_nn": j if scale == 1 else centred + HALF,
            }[mode]
            sources.append(min(max(rounding(at), 0), n - 1))
        x = x.take(np.array(sources, int), axis)
    return x


def pad(x, pads, value=None, axes=None, *, mode=b"constant"):
    widths = np.zeros((x.ndim, 2), int)
    widths[slice(None) if axes is None else axes] = np.reshape(pads, (2, -1)).T
    crops = np.maximum(-widths, 0)
    if (crops.sum(1) > x.shape).any():
        raise ValueError
    x = x[tuple(slice(low, n - high) for n, (low, high) in zip(x.shape, crops))]
    fill = (
        {"constant_values": value} if mode == b"constant" and value is not None else {}
    )
    return np.pad(x, np.maximum(widths, 0), mode.decode(), **fill)


REDUCTIONS = {
    b"none": lambda _, new: new,
    b"add": np.add,
    b"mul": np.multiply,
    b"max": np.maximum,
    b"min": np.minimum,
}


def gather_elements(x, indices, *, axis=0):
    positions = list(np.indices(indices.shape, sparse=True))
    positions[axis] = indices
    return x[tuple(positions)]


def gather_nd(x, indices, *, batch_dims=0):
    positions = np.indices(indices.shape[:-1], sparse=True)[:batch_dims]
    return np.asarray(x[(*positions, *np.moveaxis(indices, -1, 0))])


def reverse_sequence(x, lengths, *, batch_axis=1, time_axis=0):
    y = np.moveaxis(x, (batch_axis, time_axis), (0, 1)).copy()
    for row, length in zip(y, lengths, strict=True):
        if not 0 <= length <= len(row):
            raise IndexError
        row[:length] = row[:length][::-1].copy()
    return np.moveaxis(y, (0, 1), (batch_axis, time_axis))


def tensor_scatter(cache, update, starts=None, *, axis=-2, mode=b"linear"):
    y, update = (np.moveaxis(a, axis, 1).copy() for a in (cache, update))
    for batch, step in np.ndindex(update.shape[:2]):
        place = step + (0 if starts is None else int(starts[batch]))
        place = place % y.shape[1] if mode == b"circular" else place
        if place < 0:
            raise IndexError
        y[batch, place] = update[batch, step]
    return np.moveaxis(y, 1, axis)


def scatter_elements(x, indices, updates, *, axis=0, reduction=b"none"):
    y = x.copy()
    for at in np.ndindex(indices.shape):
        target = list(at)
        target[axis] = indices[at]
        old = y[tuple(target)]
        y[tuple(target)] = REDUCTIONS[reduction](old, updates[at])
    return y


def scatter_nd(x, indices, updates, *, reduction=b"none"):
    y = x.copy()
    for at in np.ndindex(indices.shape[:-1]):
        target = tuple(indices[at])
        y[target] = REDUCTIONS[reduction](y[target], updates[at])
    return y


def center_crop_pad(x, shape, *, axes=None):
    for axis, size in zip(axes or range(x.ndim), shape, strict=True):
        gain = size - x.shape[axis]
        if gain < 0:
            x = x.take(np.arange(size) + -gain // 2, axis)
        else:
            widths = [(0, 0)] * x.ndim
            widths[axis] = gain // 2, gain - gain // 2
            x = np.pad(x, widths)
    return x


TEXT = {
    "CenterCropPad": center_crop_pad,
    "Clip": clip,
    "GatherElements": gather_elements,
    "GatherND": gather_nd,
    "Pad": pad,
    "QuantizeLinear": quantize,
    "Resize": resize,
    "ReverseSequence": reverse_sequence,
    "ScatterElements": scatter_elements,
    "ScatterND": scatter_nd,
    "Slice": slice_,
    "TensorScatter": tensor_scatter,
}
# One of the two runs lets some of their indices through that are out of range.
LAX = ["GatherElements", "GatherND", "ReverseSequence", "TensorScatter"]


def follow_text(node, feeds):
    attributes = {a.name: helper.get_attribute_value(a) for a in node.attribute}
    try:
        return TEXT[node.op_type](*map(feeds.get, node.input), **attributes)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        return None


def compare(x, y):
    """Returns where two arrays are the same, or False if their types differ."""
    if (x.dtype, x.shape) != (y.dtype, y.shape):
        return np.False_
    x, y = (a.astype("f8") if "float" in a.dtype.name else a for a in (x, y))
    return (x == y) & (np.signbit(x) == np.signbit(y)) | (x != x) & (y != y)


def vote(text, others):
    """Returns the array in which each element is that of two of the three."""
    others = [y for y in others if (y.dtype, y.shape) == (text.dtype, text.shape)]
    is_seconded = sum(compare(text, y) for y in others) > 0
    if others and np.all(is_seconded):
        return text
    if len(others) == 2 and np.all(is_seconded | compare(*others)):
        return np.where(is_seconded, text, others[0])
    raise Undecided


def overflows(node, feeds, y):
    """The text leaves open what a cast gives for a float that is out of range."""
    if not node.op_type.startswith("Cast") or y.dtype.kind not in "iu":
        return False
    x = feeds[node.input[0]]
    return "float" in x.dtype.name and not np.all(np.trunc(x.astype("f8")) == y)


def overflows_f16(node, feeds):
    """Both runs then cast an infinity to an integer, which C leaves undefined."""
    x = feeds[node.input[0]] if node.op_type == "QuantizeLinear" else None
    return x is not None and x.dtype == "f2" and np.isposinf(x).any()


def orders_zeros(node, feeds):
    """The text does not say which of 0 and -0 is less."""
    if node.op_type not in ("Max", "Min"):
        return False
    signs = {bool(sign) for x in feeds.values() for sign in np.signbit(x[x == 0])}
    return len(signs) == 2


def is_open(node, feeds, runtime, reference):
    """Returns true if nothing tells the answer, given that the two runs differ."""
    if not reference:
        is_empty = node.op_type == "Resize" and not feeds[node.input[0]].size
        return runtime == [] or (is_empty and not runtime)
    # The reference loses the shapes of some empty tensors.
    return overflows(node, feeds, reference[0]) or not (runtime or reference[0].size)


def evaluate(node, opset, values, is_exact=True):
    """Returns each list of results that counts, and none if the node is invalid.

    An op that is not exact has ONNX Runtime's answer, if the reference gives its shape.
    """
    feeds = {name: values[name] for name in node.input if name}
    data = feeds.get(node.input[0]) if node.op_type == "Resize" else None
    if data is not None:
        # The reference multiplies by weights, which would spread a NaN.
        feeds[node.input[0]] = np.arange(data.size, dtype="f4").reshape(data.shape)
    runtime = run_runtime(node, opset, feeds)
    is_invalid = node.op_type in LAX and follow_text(node, feeds) is None
    if is_invalid and not (runtime and run_reference(node, opset, feeds)):
        return []
    runs = runtime, run_reference(node, opset, feeds)
    if not is_exact:
        if all(runs) and len({tuple(y.shape for y in run) for run in runs}) > 1:
            raise Undecided
        return [runs[0]] if runs[0] else []
    answers = list(filter(None, runs))
    is_agreed = len(answers) == 2 and all(y.all() for y in map(compare, *answers))
    if is_agreed and answers[0][0].dtype == "u4":
        # What each gives for a NaN depends on whether its loop is vectorized.
        is_agreed = not overflows(node, feeds, answers[0][0])
    if (
        overflows_f16(node, feeds)
        or orders_zeros(node, feeds)
        or (not is_agreed and is_open(node, feeds, *runs))
    ):
        raise Undecided
    if is_agreed:
        answers.pop()
    elif answers and node.op_type in TEXT:
        if (text := follow_text(node, feeds)) is not None:
            answers = [[vote(text, [answer[0] for answer in answers])]]
    if data is not None:
        answers = [[np.asarray(data.ravel()[y.astype(int)])] for (y,) in answers]
    return answers
