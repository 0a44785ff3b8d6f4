# Every other op that is imported gives NumPy's answer, on random operands.
# RUN: %python %s --cpu=native

import itertools
import random

import native
import numpy as np
from front_ends import Graph, dense_array

_, flags = native.parse_arguments()
rng = random.Random(native.SEED)
TFLITE_NAMES = {
    "ReverseV2": "reverse_v2",
    "SplitV": "split_v",
    "ExpandDims": "expand_dims",
}


def named(g, name):
    return name if g.dialect == "tf" else TFLITE_NAMES.get(name, name.lower())


def signed(axis, rank):
    return axis - rank * rng.randrange(2)


def pick_axis(x):
    axis = rng.randrange(x.array.ndim)
    return axis, signed(axis, x.array.ndim)


def pick_bounds(x):
    return zip(*(sorted(rng.choices(range(n + 1), k=2)) for n in x.array.shape))


def slice_by_size(g, x):
    begin, end = pick_bounds(x)
    size = [-1 if e == n else e - b for b, e, n in zip(begin, end, x.array.shape)]
    expected = x.array[tuple(map(slice, begin, end))]
    return [g.op(named(g, "Slice"), [x, g.indices(begin), g.indices(size)], expected)]


def reverse(g, x):
    rank = x.array.ndim
    axes = rng.sample(range(rank), rng.randint(0, rank))
    expected = np.flip(x.array, axes)
    if g.dialect == "stablehlo":
        return [g.op("reverse", [x], expected, f"dimensions = {dense_array(axes)}")]
    axes = g.indices([signed(axis, rank) for axis in axes], "i32")
    return [g.op(named(g, "ReverseV2"), [x, axes], expected)]


def split(g, x):
    axis, spelled = pick_axis(x)
    count = rng.choice([k for k in (1, 2, 3, 5) if x.array.shape[axis] % k == 0][-2:])
    parts = np.split(x.array, count, axis)
    return g.ops(named(g, "Split"), [g.indices(spelled), x], parts, element=x.element)


def split_v(g, x):
    axis, spelled = pick_axis(x)
    cuts = sorted(rng.choices(range(x.array.shape[axis] + 1), k=2))
    parts = np.split(x.array, cuts, axis)
    sizes = [part.shape[axis] for part in parts]
    if rng.randrange(2):
        sizes[rng.randrange(3)] = -1
    return g.ops(named(g, "SplitV"), [x, g.indices(sizes), g.indices(spelled)], parts)


def unpack_and_pack(g, x):
    axis, spelled = pick_axis(x)
    arrays = [np.asarray(part) for part in np.moveaxis(x.array, axis, 0)]
    parts = g.ops(named(g, "Unpack"), [x], arrays, f"axis = {spelled}")[::-1]
    axis, spelled = pick_axis(x)
    expected = np.stack(arrays[::-1], axis)
    return [g.op(named(g, "Pack"), parts, expected, f"axis = {spelled}")]


def offset(g, x):
    n = x.array.shape[-1]
    begin, length = rng.randint(-n - 1, n + 1), rng.randint(-n - 2, n + 2)
    step = rng.choice([1, 2]) * (-1 if length < 0 else 1)
    first = slice(begin, None, step).indices(n)[0]
    picks = [i for i in range(first, first + length, step) if 0 <= i < n]
    *whole, _ = x.array.shape
    case = {"begin": [0] * len(whole) + [begin], "end": [*whole, length]}
    case["stride"] = [1] * len(whole) + [step]
    return [g.slice_case(x, case, x.array[..., picks], extra="offset = true")]


def masked_index(g, x):
    case = {"begin": [-1], "end": [0], "stride": [1]}
    case |= {"begin_mask": 1, "shrink_axis_mask": 1}
    return [g.slice_case(x, case, x.array[0 if g.dialect == "tfl" else -1])]


def reshape(g, x):
    shape = rng.sample([1, *x.array.shape], x.array.ndim + 1)
    expected = x.array.reshape(shape)
    shape[rng.randrange(len(shape))] = -1
    if g.dialect == "onnx":
        shape = [0 if n == m else n for n, m in zip(shape, [*x.array.shape, 0])]
    name = "reshape" if g.dialect == "tfl" else "Reshape"
    return [g.op(name, [x, g.indices(shape)], expected)]


def unit_axes(g, x):
    axis = rng.randint(0, x.array.ndim)
    spelled = signed(axis, x.array.ndim + 1)
    expected = np.expand_dims(x.array, axis)
    if g.dialect == "onnx":
        axes = g.indices([spelled], constant=True)
        y = g.op("Unsqueeze", [x, axes], expected)
        return [y, g.op("Squeeze", [y, axes], x.array)]
    y = g.op(named(g, "ExpandDims"), [x, g.indices(spelled, constant=True)], expected)
    return [y, g.op(named(g, "Squeeze"), [y], x.array, f"squeeze_dims = [{spelled}]")]


def second_half(g, x):
    """What PyTorch exports for x[..., x.shape[-1] // 2 :]."""
    n = np.int64(x.array.shape[-1])
    shape = g.op("Shape", [x], np.int64(x.array.shape), element="i64")
    extent = g.op("Gather", [shape, g.indices(-1, constant=True)], n)
    half = g.op("Div", [extent, g.indices(2)], n // 2)
    start = g.op("Unsqueeze", [half, g.indices([0], constant=True)], [n // 2])
    end = g.op("Shape", [x], [n], "start = -1 : si64", element="i64")
    axes = g.indices([-1], constant=True)
    return [g.op("Slice", [x, start, end, axes], x.array[..., n // 2 :])]


def strided(g, x):
    lists = [*pick_bounds(x), rng.choices([1, 2, 3], k=x.array.ndim)]
    expected = x.array[tuple(map(slice, *lists))]
    if g.runtime_indices:
        return [g.op("real_dynamic_slice", [x, *map(g.indices, lists)], expected)]
    names = ("start_indices", "limit_indices", "strides")
    attributes = ", ".join(f"{k} = {dense_array(v)}" for k, v in zip(names, lists))
    return [g.op("slice", [x], expected, attributes)]


def dynamic_slice(g, x):
    element = rng.choice(["i32", "ui8"])
    choices = [0, 1, 2, 200] + [-1, -(2**31)] * (element == "i32")
    starts = rng.choices(choices, k=x.array.ndim)
    sizes = [rng.randint(1, n) for n in x.array.shape]
    begin = np.clip(starts, 0, np.subtract(x.array.shape, sizes))
    expected = x.array[tuple(map(slice, begin, begin + sizes))]
    operands = [x, *(g.indices(start, element) for start in starts)]
    attributes = f"slice_sizes = {dense_array(sizes)}"
    return [g.op("dynamic_slice", operands, expected, attributes, static=True)]


def gather(g, _):
    """Gathers ranges on some axes, which stay in their place."""
    x = g.data(rng.choices(range(2, 8), k=rng.randint(1, 4)))
    shape, rank = x.array.shape, x.array.ndim
    axes = sorted(rng.sample(range(rank), rng.randint(1, rank)))
    subscripts = [slice(rng.randint(1, n)) for n in shape]
    for axis in axes:
        step = rng.choice([1, 2, 3, -1, -2])
        subscripts[axis] = slice(rng.randrange(shape[axis]), None, step)
    grids = np.meshgrid(*(range(shape[a])[subscripts[a]] for a in axes), indexing="ij")
    order = rng.sample(range(len(axes)), len(axes))
    vector_axis = rng.randint(0, len(axes))
    indices = np.stack([grids[k] for k in order], vector_axis)
    # An index that is out of range is clamped.
    indices[indices == 0] = -rng.randrange(3)
    sizes = [1 if a in axes else subscripts[a].stop for a in range(rank)]
    attributes = (
        "dimension_numbers = #stablehlo.gather<"
        f"offset_dims = {[a for a in range(rank) if a not in axes]}, "
        f"collapsed_slice_dims = {axes}, start_index_map = {[axes[k] for k in order]}, "
        f"index_vector_dim = {vector_axis}>, slice_sizes = {dense_array(sizes)}"
    )
    operands = [x, g.indices(indices, "i32", constant=True)]
    return [g.op("gather", operands, x.array[tuple(subscripts)], attributes)]


def extract_slice(g, x):
    begin, end = pick_bounds(x)
    steps = rng.choices([1, 2, -1], k=x.array.ndim)
    picks = [range(b, e)[::s] for b, e, s in zip(begin, end, steps)]
    lists = [[p[0] if p else 0 for p in picks], [len(p) for p in picks], steps]
    text = "".join(f"[{', '.join(map(g.spell, values))}]" for values in lists)
    expected = x.array[np.ix_(*picks)]
    shape = (None,) * expected.ndim if g.runtime_indices else expected.shape
    op = f"tensor.extract_slice {x.name}{text} : {x.type} to "
    return [g.add(op, expected, shape, x.element)]


KINDS = {
    "tf": [slice_by_size, reverse, split, split_v, unpack_and_pack, masked_index],
    "tfl": [slice_by_size, reverse, split, split_v, unpack_and_pack, masked_index],
    "onnx": [second_half],
    "stablehlo": [strided, reverse, dynamic_slice, *[gather] * 5],
    "tensor": [extract_slice] * 2,
}
for dialect in ("tf", "tfl", "onnx"):
    KINDS[dialect] += [reshape, unit_axes]
KINDS["tfl"] += [offset] * 4

graphs = []
for dialect, kinds in KINDS.items():
    for kind, runtime, dynamic in itertools.product(
        kinds * native.SCALE, (False, True), (False, True)
    ):
        g = Graph(f"{dialect}_{kind.__name__}_{len(graphs)}", dialect, runtime)
        shape = rng.choices(range(1, 7), k=rng.randint(1, 3))
        x = g.data(shape, rng.choice(["f32", "qasymms8", "i64"]), dynamic)
        graphs.append(g.returns(*kind(g, x)))
native.check(graphs, flags)
