# A gather whose indices start, advance and end where run-time values say.
# RUN: %python %s

import native
import numpy as np
from front_ends import Graph, share_code

OUT_OF_RANGE, MISMATCH = 2, 3
GATHER = (
    "dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0],"
    " start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>"
)

graphs, statuses = [], {}
for start, step, count in [
    (1, 3, 3),
    (8, -4, 3),
    (2, 2**31 - 1, 1),
    (50, 1, 0),
    (1, 4, 3),
    (-1, 1, 2),
    (0, -(2**31), 3),
    (1, 0, 2),
]:
    for is_reversed in (False, True):
        g = Graph(f"f{len(graphs)}", "stablehlo", runtime_indices=True)
        x, shape = g.data([9], dynamic=True), g.indices([count], "i32")
        picks = (start + step * np.arange(count)).astype(np.int32)
        indices = g.op("dynamic_iota", [shape], picks, "iota_dimension = 0")
        for name, scalar in [("multiply", step), ("add", start)]:
            operands = [g.indices(scalar, "i32"), shape]
            attribute = "broadcast_dimensions = array<i64>"
            spread = g.op("dynamic_broadcast_in_dim", operands, picks, attribute)
            indices = g.op(name, [spread, indices], picks)
        if is_reversed:
            picks = picks[::-1]
            indices = g.op("reverse", [indices], picks, "dimensions = array<i64: 0>")
        expected = x.array.take(picks, mode="clip")
        graphs.append(g.returns(g.op("gather", [x, indices], expected, GATHER)))

# The slice sizes are run-time values too, and the start is clamped to fit them.
ROW = (
    "dimension_numbers = #stablehlo.gather<offset_dims = [0],"
    " collapsed_slice_dims = [0], start_index_map = [0, 1]>"
)
for sizes, status in [([1, 4], 0), ([2, 4], MISMATCH), ([1, 7], OUT_OF_RANGE)]:
    g = Graph(f"f{len(graphs)}", "stablehlo", runtime_indices=True)
    x = g.data([3, 6], dynamic=True)
    operands = [x, g.indices([1, 5]), g.indices(sizes)]
    graphs.append(g.returns(g.op("dynamic_gather", operands, x.array[1, 2:], ROW)))
    statuses[g.name] = status

native.check(share_code(graphs, statuses), [], statuses)
