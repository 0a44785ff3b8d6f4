# Run-time indices that a front end would reject are a fault, and touch no memory.
# RUN: %python %s

import native
import numpy as np
from front_ends import Graph, share_code

ZERO_STEP, OUT_OF_RANGE, MISMATCH, INVALID_EXTENT, ASSERTION = 1, 2, 3, 4, 6
LOW, HIGH = -(2**63), 2**63 - 1
# The op on x of shape [4, 6], its other operands, and its number of results.
CASES = [
    ("tf.StridedSlice", [[0], [4], [0]], 1, ZERO_STEP),
    ("tf.Slice", [[-1, 0], [1, 1]], 1, OUT_OF_RANGE),
    ("tf.Slice", [[5, 0], [-1, 1]], 1, OUT_OF_RANGE),
    ("tf.Slice", [[2, 0], [3, 1]], 1, OUT_OF_RANGE),
    ("tf.Slice", [[0, 0], [-2, 1]], 1, OUT_OF_RANGE),
    ("tf.Slice", [[HIGH, 0], [HIGH, 1]], 1, OUT_OF_RANGE),
    ("tf.Slice", [[LOW, 0], [-1, 1]], 1, OUT_OF_RANGE),
    ("tf.ReverseV2", [[2, 0]], 1, OUT_OF_RANGE),
    ("tf.ReverseV2", [[1, -1]], 1, ASSERTION),
    ("tf.SplitV", [[1, 2], 0], 2, MISMATCH),
    ("tf.SplitV", [[3, 2], 0], 2, OUT_OF_RANGE),
    ("tf.SplitV", [[HIGH, HIGH], 0], 2, OUT_OF_RANGE),
    ("tf.SplitV", [[-1, -1], 0], 2, INVALID_EXTENT),
    ("tf.SplitV", [[2, 2], -3], 2, OUT_OF_RANGE),
    ("tf.Reshape", [[5, -1]], 1, MISMATCH),
    ("tf.Reshape", [[0, -1]], 1, MISMATCH),
    ("tf.Reshape", [[-4, -6]], 1, INVALID_EXTENT),
    ("tf.Reshape", [[2**61 + 3, 8]], 1, INVALID_EXTENT),
    ("tf.Reshape", [[2**32, 2**32, -1]], 1, MISMATCH),
    ("tf.Pad", [[[0, -1], [0, 0]]], 1, INVALID_EXTENT),
    ("tf.Pad", [[[HIGH, HIGH], [0, 0]]], 1, INVALID_EXTENT),
    ("tf.MirrorPad", [[[0, 4], [0, 0]]], 1, INVALID_EXTENT),
    ("tf.Tile", [[1, -1]], 1, INVALID_EXTENT),
    ("tf.Tile", [[2**62, 1]], 1, INVALID_EXTENT),
    ("tf.BroadcastTo", [[4, 5]], 1, MISMATCH),
    ("tf.Gather", [[-1]], 1, OUT_OF_RANGE),
    ("onnx.Gather", [[-5]], 1, OUT_OF_RANGE),
    ("onnx.Gather", [[4]], 1, OUT_OF_RANGE),
    ("onnx.Pad", [[-3, 0, -2, 0]], 1, INVALID_EXTENT),
    ("onnx.Split", [[3, 2]], 2, MISMATCH),
    ("onnx.Split", [[-1, 5]], 2, MISMATCH),
    ("onnx.Reshape", [[0, 6, 0]], 1, INVALID_EXTENT),
    ("onnx.Slice", [[0], [1], [0], [0]], 1, ZERO_STEP),
    ("onnx.Slice", [[0], [1], [LOW], [1]], 1, OUT_OF_RANGE),
    ("stablehlo.real_dynamic_slice", [[0, 0], [5, 1], [1, 1]], 1, OUT_OF_RANGE),
    ("stablehlo.real_dynamic_slice", [[0, 0], [1, 1], [1, 0]], 1, ZERO_STEP),
]

graphs, statuses = [], {}


def start(dialect, status):
    g = Graph(f"f{len(graphs)}", dialect, runtime_indices=True)
    graphs.append(g)
    statuses[g.name] = status
    return g, g.data([4, 6])


for op, operands, count, status in CASES:
    dialect, name = op.split(".")
    g, x = start(dialect, status)
    rank = len(operands[0]) if name == "Reshape" else 2
    array = np.zeros([1] * rank, x.array.dtype)
    g.returns(*g.ops(name, [x, *map(g.indices, operands)], [array] * count))

# Arithmetic without a result, even if a select takes it.
for name, operands in [
    ("FloorDiv", [[1], [0]]),
    ("Pow", [[1], [-1]]),
    ("GatherV2", [[1, 0], [2], 0]),
]:
    g, x = start("tf", ASSERTION)
    axes = g.op(name, [*map(g.indices, operands)], [0], static=True)
    choices = [g.indices([True], "i1"), axes, g.indices([0])]
    axes = g.op("SelectV2", choices, [0], element="i64", static=True)
    g.returns(g.op("ReverseV2", [x, axes], x.array))

# As in TensorFlow, these become the lowest integer, which is no axis.
for value in (np.nan, 2.0**63):
    g, x = start("tf", OUT_OF_RANGE)
    floats = g.argument(np.float32([value]), "f32")
    axes = g.op("Cast", [floats], [0], element="i64", static=True)
    g.returns(g.op("ReverseV2", [x, axes], x.array))

g, x = start("tf", MISMATCH)
x = g.data([4, 6], dynamic=True)
g.returns(g.op("EnsureShape", [x], x.array, "shape = #tf_type.shape<?x5>"))

g, x = start("tf", ASSERTION)
g.ops("Assert", [g.indices(False, "i1")], [])
g.returns(x)

# Only an extent of 1 is broadcast, and StableHLO broadcasts nothing.
for dialect, name, rows in [
    ("tf", "Mul", 2),
    ("tf", "Mul", 0),
    ("stablehlo", "multiply", 1),
]:
    g, x = start(dialect, MISMATCH)
    g.returns(g.op(name, [x, g.data([rows, 6], dynamic=True)], x.array))

# An extent that does not fit in the shape's type.
g, _ = start("tf", INVALID_EXTENT)
x = g.argument(np.zeros((0, 2**31), np.float32), "f32", [1])
g.returns(g.op("Shape", [x], np.int32([0, 0]), element="i32", static=True))

for offset, size in [(3, 2), (-1, 1), (0, -1)]:
    g, x = start("tensor", OUT_OF_RANGE)
    lists = f"[{g.spell(offset)}, 0] [{g.spell(size)}, 6] [1, 1]"
    op = f"tensor.extract_slice {x.name}{lists} : {x.type} to "
    g.returns(g.add(op, x.array, (None, 6), x.element))

native.check(share_code(graphs, statuses), [], statuses)
