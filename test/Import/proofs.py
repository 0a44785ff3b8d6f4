# A gather on a dynamic axis is just a slice only if no index can be clamped. Each of these
# takes `(n + slack) / step` indices from `start` on, in JAX's 32-bit arithmetic.
# RUN: %python %s

import itertools

import native
import numpy as np
from front_ends import Graph, share_code

import tools

GATHER = (
    "dimension_numbers = #stablehlo.gather<collapsed_slice_dims = [0],"
    " start_index_map = [0], index_vector_dim = 1>, slice_sizes = array<i64: 1>"
)


def build(name, n, start, step, slack):
    g = Graph(name, "stablehlo")
    x = g.data([n], dynamic=True)
    count = g.op("get_dimension_size", [x], n, "dimension = 0", "i32", static=True)
    for kind, operand in ("add", slack), ("divide", step):
        count = g.op(kind, [count, g.indices(operand, "i32")], 0, static=True)
    shape = g.op("reshape", [count], [0], static=True)
    picks = start + step * np.arange((n + slack) // step)
    indices = g.op("dynamic_iota", [shape], picks, "iota_dimension = 0")
    for kind, scalar in ("multiply", step), ("add", start):
        operands = [g.indices(scalar, "i32"), shape]
        attribute = "broadcast_dimensions = array<i64>"
        spread = g.op("dynamic_broadcast_in_dim", operands, picks, attribute)
        indices = g.op(kind, [spread, indices], picks)
    return g.returns(
        g.op("gather", [x, indices], x.array.take(picks, 0, mode="clip"), GATHER)
    )


graphs = []
for case in itertools.product([-1, 0, 2], [1, 3], [-2, 0, 1, 2]):
    start, step, slack = case
    path = tools.write("f.mlir", str(build("f", 9, *case)))
    imported = tools.succeeds("kerf-opt", path, "--kerf-import=standalone").decode()
    fits = start >= 0 and start + slack < step
    assert ("tensor.extract " not in imported) == fits, (case, imported)
    graphs += [build(f"f{len(graphs) + n}", n + 2, *case) for n in range(4)]

native.check(share_code(graphs, {}), [])
