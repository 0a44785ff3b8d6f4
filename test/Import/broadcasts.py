# An extent that turns out to be 1 at run time is repeated, as in NumPy.
# RUN: %python %s
# RUN: %python %s --cpu=native
# RUN: %python %s --lowering=linalg
# RUN: %python %s --lowering=affine

import itertools

import native
import numpy as np
from front_ends import Graph, dense_array, share_code

_, flags = native.parse_arguments()
graphs = []


def start(dialect):
    graphs.append(Graph(f"f{len(graphs)}", dialect, runtime_indices=True))
    return graphs[-1]


def numbers(g, shape, dynamic_axes=(0, 1)):
    values = np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
    return g.argument(values * 7 + len(g.arguments), "i32", dynamic_axes)


for rows, columns in [(3, 37), (0, 2), (1, 1)]:
    shapes = list(itertools.product({1, rows}, {1, columns}))
    for first, second in itertools.product(shapes, shapes):
        for dialect, name in [
            ("tf", "Sub"),
            ("tfl", "sub"),
            ("onnx", "Sub"),
            ("tosa", "sub"),
        ]:
            g = start(dialect)
            x, y = numbers(g, first), numbers(g, second)
            g.returns(g.op(name, [x, y], x.array - y.array))

        # The broadcast is fused with what is around it.
        g = start("onnx")
        x, y = numbers(g, first), numbers(g, second[::-1])
        y = g.op("Transpose", [y], y.array.T)
        mask = g.op("Less", [x, y], x.array < y.array, element="i1")
        z = g.op("Where", [mask, y, x], np.maximum(x.array, y.array), element="i32")
        g.returns(z[::-1, 1:])

        # ONNX's Expand also broadcasts its shape.
        g = start("onnx")
        x = numbers(g, first)
        g.returns(
            g.op("Expand", [x, g.indices(second)], x.array + np.zeros(second, "i4"))
        )

    for shape in shapes:
        g = start("tf")
        x, y = numbers(g, shape), numbers(g, (2, rows, columns), ())
        g.returns(g.op("AddV2", [x, y], x.array + y.array))

        whole = (2, rows, columns)
        for dialect, name, attributes in [
            ("tf", "BroadcastTo", ""),
            (
                "stablehlo",
                "dynamic_broadcast_in_dim",
                f"broadcast_dimensions = {dense_array([1, 2])}",
            ),
        ]:
            g = start(dialect)
            x = numbers(g, shape)
            spread = np.broadcast_to(x.array, whole)
            g.returns(g.op(name, [x, g.indices(whole)], spread, attributes))

# The two parts share their outer loops, whatever the steps turn out to be.
for shape in (4, 3, 4, 3), (1, 1, 4, 1):
    g = start("onnx")
    x, y = numbers(g, (4, 3, 4, 3), [0, 1, 3]), numbers(g, shape, [0, 1, 3])
    parts = [numbers(g, (4, 3, 8, 3), ()), g.op("Sub", [x, y], x.array - y.array)]
    joined = np.concatenate([part.array for part in parts], 2)
    z = g.op("Concat", parts, joined, "axis = 2", static=True)
    g.returns(g.op("Neg", [z], -joined, static=True))

# The parts of a pad are too many for one block, and differ in their number of rows.
for shape in (13, 4), (1, 4):
    g = start("onnx")
    x, y = (np.int16(np.arange(n) * 37 % 19 - 9) for n in (18, np.prod(shape)))
    x, y = (
        g.argument(x.reshape(6, 3), "i16"),
        g.argument(y.reshape(shape), "i16", [0, 1]),
    )
    pads = g.indices([2, 1, 5, 0], constant=True)
    x = g.op("Pad", [x, pads], np.pad(x.array, [(2, 5), (1, 0)]), static=True)
    g.returns(g.op("Greater", [y, x], y.array > x.array, "", "i1", static=True))

native.check(share_code(graphs, {}), flags)
