# Where the front ends depart from NumPy and from each other. The answers are those
# of TensorFlow 2.19, its default TFLite interpreter and JAX 0.9.
# RUN: %python %s
# RUN: %python %s --cpu=native
# RUN: %python %s --target=aarch64-linux-gnu

import native
import numpy as np
from front_ends import Graph, dense_array
from numpy import float16 as f16
from numpy import float32 as f32
from numpy import inf, int8, int16, int32, nan, uint8

_, flags = native.parse_arguments()
MISMATCH, INVALID_EXTENT = 3, 4
LOWEST, LARGEST = -(2**31), np.finfo(f32).max
graphs, statuses = [], {}


def get_element(array):
    kind = {"f": "f", "i": "i", "u": "ui"}[array.dtype.kind]
    return f"{kind}{8 * array.itemsize}"


def start(dialect, status=0):
    graphs.append(Graph(f"f{len(graphs)}", dialect, runtime_indices=True))
    statuses[graphs[-1].name] = status
    return graphs[-1]


def check(op, operands, answer, attributes=""):
    """Computes the op on data, and on scalars, which take the way of an index."""
    dialect, name = op.split(".")
    g = start(dialect)
    tensors = [g.typed(array, get_element(array)) for array in operands]
    element = get_element(answer)
    g.returns(g.op(name, tensors, answer, attributes, element, static=True))
    if len(operands) == 1 and answer.dtype.kind != "f":
        g = start(dialect)
        scalars = [g.typed(np.asarray(x), get_element(x)) for x in operands[0]]
        g.returns(
            *(g.op(name, [x], y, "", element, True) for x, y in zip(scalars, answer))
        )


WILD = f32([300, -1.5, 40000.7, 1e10, -inf, nan])
check("stablehlo.convert", [WILD], uint8([255, 0, 255, 255, 0, 0]))
check("stablehlo.convert", [WILD], int32([300, -1, 40000, ~LOWEST, LOWEST, 0]))
check("tf.Cast", [WILD], uint8([44, 255, 64, 0, 0, 0]))
check("tf.Cast", [WILD], int32([300, -1, 40000, LOWEST, LOWEST, LOWEST]))
check("tfl.cast", [WILD], uint8([255, 0, 255, 255, 0, 0]))
check("tfl.cast", [WILD], int8([44, -1, 64, 0, 0, 0]))
check("tfl.cast", [WILD], int16([300, -1, 32767, 32767, -32768, 0]))
check("tfl.cast", [WILD], int32([300, -1, 40000, ~LOWEST, LOWEST, ~LOWEST]))
for op in "tf.Cast", "tfl.cast":
    check(op, [np.float64([1.0004882821813226, 65519.999])], f16([1, inf]))

# TFLite's maximum gives its second operand, unless XNNPACK has swapped them.
check("tfl.maximum", [f32([nan, 1, -0.0]), f32([2, nan, 0])], f32([2, nan, 0]))
check("tfl.minimum", [f32([nan, 1]), f32([0])], f32([0, 0]))
check("tfl.maximum", [f32([0]), f32([nan, 1])], f32([0, 1]))
check("tfl.maximum", [f32([nan]), f32([0])], f32([nan]))
check("tfl.neg", [f32([0, 1])], f32([0, -1]))
check("tfl.abs", [int32([LOWEST, -3])], int32([0, 3]))
check("tfl.round", [f32([-0.3, 2.5])], f32([-0.0, 2]))
check("tfl.add_n", [f32([inf, 1]), f32([1, -inf])], f32([LARGEST, -LARGEST]))
check("tf.Relu", [f16([-0.0, nan, -1])], f16([-0.0, nan, 0]))
check(
    "tf.Maximum",
    [f32([-0.0, 0, 1, nan]), f32([0, -0.0, nan, 1])],
    f32([0, -0.0, nan, nan]),
)
check("tf.AddN", [f32([2**24]), f32([0]), *[f32([1])] * 8], f32([2**24 + 8]))

g = start("tf")
x, updates = g.typed(f32([1, 2, nan]), "f32"), g.typed(f32([nan, 5, 0]), "f32")
rows = g.indices([[0], [1], [2]], constant=True)
g.returns(
    g.op("TensorScatterMax", [x, rows, updates], f32([1, 5, nan])),
    g.op("TensorScatterMin", [x, rows, updates], f32([1, 2, nan])),
)

g = start("stablehlo")
g.returns(g.op("iota", [], f16(range(5)), "iota_dimension = 0", "f16", static=True))

# In f32, 41 times its reciprocal is less than 1.
for counts in (3, 3), (42, 40):
    g = start("tf")
    x, size = g.data([1, 1, 2, 1], dynamic=True), g.indices([1, sum(counts)], "i32")
    g.returns(g.op("ResizeNearestNeighbor", [x, size], x.array.repeat(counts, 2)))

# On unsigned bytes TFLite counts in fixed point, and so does not fall short.
for dynamic_axes in (), (2,):
    g = start("tfl")
    x = g.typed(uint8([[[[3], [200]]]]), "ui8", dynamic_axes)
    size, answer = g.indices([1, 94], "i32", constant=True), x.array.repeat(47, 2)
    g.returns(g.op("resize_nearest_neighbor", [x, size], answer, "", "ui8"))

g = start("tfl", MISMATCH)
mask, x, y = (
    g.typed(np.array([[True]]), "i1"),
    g.data([1, 2], dynamic=True),
    g.data([1, 1]),
)
g.returns(g.op("select", [mask, x, y], x.array, "", "f32"))

g = start("tf", INVALID_EXTENT)
x, size = g.data([1, 1, 2, 0], dynamic=True), g.indices([1, 2], "i32")
g.returns(g.op("ResizeNearestNeighbor", [x, size], x.array))

# JAX adds the extent to a negative index, whether or not its indices advance.
GATHER = (
    "dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0],"
    " start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>"
)
for first, step in (-1, 0), (-4, 1), (1, 1), (-2, 1):
    g = start("stablehlo")
    x, picks = g.data([5]), int32(first + step * np.arange(3))

    def spread(scalar, g=g, picks=picks):
        attribute = f"broadcast_dimensions = {dense_array([])}"
        return g.op("broadcast_in_dim", [scalar], picks, attribute, static=True)

    indices = spread(g.indices(first, "i32"))
    offsets = g.indices(step * np.arange(3), "i32", constant=True)
    indices = g.op("add", [indices, offsets], picks, static=True)
    zero, extent = (spread(g.indices(n, "i32", constant=True)) for n in (0, 5))
    less = "comparison_direction = #stablehlo<comparison_direction LT>"
    is_negative = g.op("compare", [indices, zero], picks < 0, less, "i1", static=True)
    wrapped = g.op("add", [indices, extent], picks, static=True)
    indices = g.op("select", [is_negative, wrapped, indices], picks, "", "i32", True)
    g.returns(g.op("gather", [x, indices], x.array[picks], GATHER, static=True))

g = start("tf", INVALID_EXTENT)
g.returns(g.op("Range", [g.indices(n, "i32", n == 1) for n in (6, 4, 1)], int32([])))

g = start("tf", INVALID_EXTENT)
window = "ksizes = [1, 1, 3, 1], strides = [1, 1, 1, 1], rates = [1, 1, 1, 1]"
x = g.data([1, 1, 1, 1], dynamic=True)
g.returns(g.op("ExtractImagePatches", [x], x.array, f'{window}, padding = "VALID"'))

g = start("tf", MISMATCH)
x, bound = g.data([2], dynamic=True), g.data([1])
g.returns(g.op("ClipByValue", [x, bound, bound], x.array))

# LLVM's AVX-512 back end would hang on a shuffle of these computed bytes.
g = start("stablehlo")
x, y = (g.typed(np.arange(96).reshape(2, 4, 3, 4, 1) % n == 0, "i1") for n in (3, 5))
x = g.op("select", [x, x, y], x.array | y.array, "", "i1", static=True)
for axis, before, after in (0, 1, 1), (1, 5, 0), (3, 1, 1), (0, 2, 2), (4, 0, 1):
    extent, parts = x.array.shape[axis], []
    for first in range(-before // extent * extent, extent + after, extent):
        begin, end = [0] * 5, list(x.array.shape)
        begin[axis] = max(-before - first, 0)
        end[axis] = min(extent + after - first, extent)
        window = (
            f"start_indices = {dense_array(begin)}, limit_indices = {dense_array(end)},"
            f" strides = {dense_array([1] * 5)}"
        )
        part = x.array[tuple(map(slice, begin, end))]
        parts.append(g.op("slice", [x], part, window, "i1", static=True))
    whole = np.concatenate([part.array for part in parts], axis)
    x = g.op("concatenate", parts, whole, f"dimension = {axis}", "i1", static=True)
g.returns(x)

# A batch of indices must be as long as that of the input.
g = start("tf", MISMATCH)
x, rows = g.data([3, 2], dynamic=True), g.indices([[0], [0]], constant=True)
axis = g.indices(1, constant=True)
g.returns(g.op("GatherV2", [x, rows, axis], x.array[:2, :1], "batch_dims = 1"))

native.check(graphs, flags, statuses)
