# Gathers and scatters by arbitrary indices, with each front end's rule for one that
# is out of range. The answers come from loops over the indices.
# RUN: %python %s
# RUN: %python %s --cpu=native

import itertools

import hostile
import native
import numpy as np
from front_ends import Graph, dense_array, share_code

_, flags = native.parse_arguments()
rng = np.random.default_rng(native.SEED)
OUT_OF_RANGE = 2
graphs, statuses = [], {}
ELEMENTS = {"i1": "i8", "u1": "ui8", "i4": "i32", "i8": "i64", "u8": "ui64"}


def place(rule, index, extent, size=1):
    """Returns where a window starts, or None if its index stays out of range."""
    if rule == "clamps":
        return min(max(index, 0), extent - size)
    index += extent * (rule == "wraps" and index < 0)
    return index if 0 <= index <= extent - size else None


def draw_calls(dialect, rule, shape, extents, dtype):
    """Yields a graph with its indices, which are valid, hostile or constant."""
    is_dynamic = rng.random() < 0.4
    for kind in ["valid", "constant"] + ["hostile"] * 5 * native.SCALE:
        array = hostile.draw_valid(rng, shape, extents, dtype, rule != "faults")
        if kind == "hostile" or (kind == "constant" and rule in ("clamps", "drops")):
            array = hostile.spoil(rng, array, extents)
        g = Graph(f"f{len(graphs)}", dialect)
        graphs.append(g)
        if kind == "constant":
            yield g, g.constant(array, ELEMENTS[dtype]), is_dynamic
        else:
            yield g, g.typed(array, ELEMENTS[dtype], [0] * is_dynamic), is_dynamic


def numbers(g, shape, is_dynamic=False):
    array = rng.integers(-99, 99, shape).astype("f4")
    return g.argument(array, "f32", range(len(shape) * is_dynamic))


def find_places(g, rule, vectors, extents):
    """Yields each position among `vectors` that has a place, with that."""
    for at in np.ndindex(vectors.shape[:-1]):
        found = tuple(place(rule, int(i), n) for i, n in zip(vectors[at], extents))
        if None not in found:
            yield at, found
        elif rule != "drops":
            statuses[g.name] = OUT_OF_RANGE


def gather(g, rule, x, vectors):
    y = np.zeros(vectors.shape[:-1] + x.shape[vectors.shape[-1] :], x.dtype)
    for at, found in find_places(g, rule, vectors, x.shape):
        y[at] = x[found]
    return y


def scatter(g, rule, x, vectors, updates, combine):
    y = x.copy()
    for at, found in find_places(g, rule, vectors, x.shape):
        y[found] = combine(y[found], updates[at])
    return y


def with_positions(indices, axis):
    """Returns vectors that have `indices` on `axis`, and else their own position."""
    components = list(np.indices(indices.shape).astype(object))
    components[axis] = indices.astype(object)
    return np.stack(components, -1)


def replace(_, new):
    return new


IGNORE = 'bad_indices_policy = "IGNORE"'
POINTS = (
    "dimension_numbers = #stablehlo.gather<offset_dims = [1], collapsed_slice_dims"
    " = [0, 1], start_index_map = [0, 1], index_vector_dim = 1>,"
    f" slice_sizes = {dense_array([1, 1, 3])}"
)
for op, rule, dtype, attributes in [
    ("onnx.GatherND", "wraps", "i8", ""),
    ("tf.GatherNd", "faults", "i4", ""),
    ("tf.GatherNd", "drops", "i8", IGNORE),
    ("tfl.gather_nd", "faults", "i8", ""),
    *(("stablehlo.gather", "clamps", dtype, POINTS) for dtype in ELEMENTS),
]:
    dialect, name = op.split(".")
    for g, i, is_dynamic in draw_calls(dialect, rule, [19, 2], [300, 5], dtype):
        x = numbers(g, [300, 5, 3], is_dynamic)
        g.returns(g.op(name, [x, i], gather(g, rule, x.array, i.array), attributes))

for op, rule, combine, attributes in [
    ("onnx.ScatterND", "wraps", replace, ""),
    ("onnx.ScatterND", "wraps", np.maximum, 'reduction = "max"'),
    ("tf.TensorScatterUpdate", "faults", replace, ""),
    ("tf.TensorScatterSub", "drops", np.subtract, IGNORE),
]:
    dialect, name = op.split(".")
    for g, i, is_dynamic in draw_calls(dialect, rule, [19, 2], [4, 3], "i8"):
        x, updates = numbers(g, [4, 3, 5], is_dynamic), numbers(g, [19, 5])
        y = scatter(g, rule, x.array, i.array, updates.array, combine)
        g.returns(g.op(name, [x, i, updates], y, attributes))

for g, i, is_dynamic in draw_calls("onnx", "wraps", [2, 21], 7, "i4"):
    x, updates = numbers(g, [3, 7], is_dynamic), numbers(g, [2, 21])
    vectors = with_positions(i.array, 1)
    y = scatter(g, "wraps", x.array, vectors, updates.array, np.add)
    g.returns(
        g.op(
            "GatherElements", [x, i], gather(g, "wraps", x.array, vectors), "axis = 1"
        ),
        g.op("ScatterElements", [x, i, updates], y, 'axis = 1, reduction = "add"'),
    )

for op, attributes in ("tosa.gather", ""), ("tfl.gather", "axis = 1, batch_dims = 1"):
    dialect, name = op.split(".")
    for g, i, _ in draw_calls(dialect, "faults", [2, 9], 6, "i4"):
        levels = rng.integers(-128, 128, [2, 6, 3], "i1")
        x = g.typed(levels, "!quant.uniform<i8:f32, 0.5:3>")
        y = gather(g, "faults", levels, with_positions(i.array, 1))
        g.returns(g.op(name, [x, i], y, attributes))

for g, i, _ in draw_calls("tosa", "faults", [2, 4], 6, "i4"):
    x, updates = numbers(g, [2, 6, 3]), numbers(g, [2, 4, 3])
    y = scatter(
        g, "faults", x.array, with_positions(i.array, 1), updates.array, replace
    )
    g.returns(g.op("scatter", [x, i, updates], y))

# Windows overlap, and one that does not fit is dropped whole. The body tells in which
# order they come, though their axis is the first of the updates.
WINDOWS = (
    "scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0],"
    " scatter_dims_to_operand_dims = [0], index_vector_dim = 1>"
)
BODY = """({
^bb0(%old: tensor<f32>, %new: tensor<f32>):
  %half = "stablehlo.constant"() {value = dense<0.5> : tensor<f32>} : () -> tensor<f32>
  %rest = "stablehlo.multiply"(%old, %half) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  %sum = "stablehlo.add"(%rest, %new) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  "stablehlo.return"(%sum) : (tensor<f32>) -> ()
})"""
for dtype in "i1", "u8":
    for g, i, is_dynamic in draw_calls("stablehlo", "drops", [6], 9, dtype):
        x, updates = numbers(g, [9], is_dynamic), numbers(g, [3, 6])
        y = x.array.copy()
        for index, window in zip(i.array.tolist(), updates.array.T):
            if place("drops", index, 9, size=3) is not None:
                y[index : index + 3] = y[index : index + 3] / 2 + window
        g.returns(g.op("scatter", [x, i, updates], y, WINDOWS, regions=BODY))

# One scatter may update several tensors.
TWO = """({
^bb0(%a: tensor<f32>, %b: tensor<f32>, %c: tensor<f32>, %d: tensor<f32>):
  %sum = "stablehlo.add"(%a, %c) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  "stablehlo.return"(%sum, %d) : (tensor<f32>, tensor<f32>) -> ()
})"""
for g, i, _ in draw_calls("stablehlo", "drops", [6], 9, "i4"):
    xs, us = ([numbers(g, shape) for _ in range(2)] for shape in ([9], [1, 6]))
    ys = [
        scatter(g, "drops", x.array, i.array[:, None], u.array[0], combine)
        for x, u, combine in zip(xs, us, [np.add, replace])
    ]
    g.returns(*g.ops("scatter", [*xs, i, *us], ys, WINDOWS, regions=TWO))

# JAX finds the indices that it fills by reducing a mask.
AND = """({
^bb0(%a: tensor<i1>, %b: tensor<i1>):
  %both = "stablehlo.and"(%a, %b) : (tensor<i1>, tensor<i1>) -> tensor<i1>
  "stablehlo.return"(%both) : (tensor<i1>) -> ()
})"""
g = Graph(f"f{len(graphs)}", "stablehlo")
mask = g.typed(rng.random([40, 3]) < 0.8, "i1", [0])
operands, axes = [mask, g.constant(np.True_, "i1")], f"dimensions = {dense_array([1])}"
graphs.append(g.returns(g.op("reduce", operands, mask.array.all(1), axes, regions=AND)))

for op, attributes in [
    ("onnx.ReverseSequence", ""),
    ("tf.ReverseSequence", "seq_dim = 0, batch_dim = 1"),
]:
    dialect, name = op.split(".")
    for g, lengths, is_dynamic in draw_calls(dialect, "faults", [4], 6, "i8"):
        x = numbers(g, [5, 4, 2], is_dynamic)
        y = x.array.copy()
        for (batch,), (n,) in find_places(g, "faults", lengths.array[:, None], [6]):
            y[:n, batch] = x.array[:n, batch][::-1]
        g.returns(g.op(name, [x, lengths], y, attributes))

# Indices that advance from a run-time start are a slice in some calls only.
COLUMNS = "[0], {} = [1], {} = [1], index_vector_dim = 1>"
TAKE = "dimension_numbers = #stablehlo.gather<offset_dims = " + COLUMNS.format(
    "collapsed_slice_dims", "start_index_map"
)
PUT = (
    "scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = "
    + COLUMNS.format("inserted_window_dims", "scatter_dims_to_operand_dims")
)
starts = [-10, -9, -3, -1, 0, 2, 4, 5, 8, 9, 2**31 - 2]
for start, step, is_dynamic in itertools.product(starts, [2, -1], [False, True]):
    picks = (start + step * np.arange(3)).astype("i4")
    for dialect, add in ("onnx", "Add"), ("stablehlo", "add"):
        g = Graph(f"f{len(graphs)}", dialect)
        graphs.append(g)
        x = g.argument(
            rng.integers(-99, 99, [2, 9]).astype("f4"), "f32", [1] * is_dynamic
        )
        terms = g.typed(np.int32(start), "i32"), g.indices(picks - picks[0], "i32")
        i = g.op(add, terms, picks, static=True)
        if dialect == "onnx":
            y = gather(g, "wraps", x.array.T, picks[:, None]).T
            g.returns(g.op("Gather", [x, i], y, "axis = 1"))
            continue
        updates, y = numbers(g, [2, 3]), x.array.copy()
        for at, found in find_places(g, "drops", picks[:, None], [9]):
            y[:, found] = y[:, found] / 2 + updates.array[:, at]
        taken = gather(g, "clamps", x.array.T, picks[:, None]).T
        g.returns(
            g.op("gather", [x, i], taken, f"{TAKE}, slice_sizes = array<i64: 2, 1>"),
            g.op("scatter", [x, i, updates], y, PUT, regions=BODY),
        )

# No index on an empty axis is no fault.
for op in "onnx.Gather", "tf.Gather":
    g = Graph(f"f{len(graphs)}", op.split(".")[0])
    x, i = numbers(g, [0, 3], True), g.typed(np.int32([]), "i32", [0])
    graphs.append(g.returns(g.op("Gather", [x, i], x.array)))

assert len(statuses) > 30
native.check(share_code(graphs, statuses), flags, statuses)
