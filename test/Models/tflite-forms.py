# The ways in which converters write TFLite give NumPy's answer.
# RUN: %python %s

import models
import numpy as np
import tflite

import tools

X = np.arange(24, dtype="f4").reshape(2, 3, 4)


def check(graph, *results):
    for buffers_after in True, False:
        path = graph.returns(*results).save(buffers_after=buffers_after)
        models.check(path, graph.inputs, graph.outputs)
    tools.succeeds("kerf-translate", "--import-tflite", path, "-o", "model.mlir")
    models.check("model.mlir", graph.inputs, graph.outputs)


# Options of each kind, with their defaults left out, and a code above 127.
graph = tflite.graph()
x = graph.input(X)
weights = np.arange(400, dtype="f4").reshape(2, 50, 4) - 200
joined = np.maximum(np.concatenate([X, weights], 1) - 9, 0)
y = graph.op("CONCATENATION", [x, graph.constant(weights, "f4")], joined, [1])
widths = [[0, 0], [1, 2], [0, 0]]
check(
    graph,
    graph.op("ADD", [y, graph.constant(-9, "f4")], joined, [np.int8(1)]),
    graph.op("CONCATENATION", [x, x], np.concatenate([X, X])),
    graph.op("MIRROR_PAD", [x, widths], np.pad(X, widths, "symmetric"), [np.int8(1)]),
    graph.op("BROADCAST_TO", [x, [2, 2, 3, 4]], np.stack([X, X])),
)

# A reshape that has its shape among its options, as old converters write it.
graph = tflite.graph()
x, one = graph.input(X), graph.input(X[:1, :1, 1:2])
check(
    graph,
    graph.op("RESHAPE", [x], X.reshape(6, 4), [tflite.int32s([-1, 4])]),
    graph.op("RESHAPE", [one], X[0, 0, 1], [tflite.int32s([0])]),
    graph.op("SQUEEZE", [one], X[:1, 0, 1:2], [tflite.int32s([1])]),
)

# Quantization per tensor and per axis. A scale of 0 stands for none.
for dtype, levels, reals in [
    ("i1", (0.5, -3), (X + 3) * 0.5),
    ("u1", (0.25, 128), (X - 128) * 0.25),
    ("i2", (2, 0), X * 2),
    ("i1", ([1, 2, 4], [0, 0, 0], 1), X * np.float32([[1], [2], [4]])),
]:
    graph = tflite.graph()
    x = graph.input(X.astype(dtype), levels=levels)
    constant = graph.constant(X, dtype, levels=levels)
    check(graph, *(graph.op("DEQUANTIZE", [q], reals) for q in (x, constant)))
graph = tflite.graph()
x = graph.input(X.astype("u1"), levels=(0, 0))
check(graph, graph.op("TRANSPOSE", [x, [2, 1, 0]], X.T.astype("u1")))

# A signature makes an extent dynamic, which the shape arithmetic then reads.
graph = tflite.graph()
x = graph.input(X[:1], signature=[-1, 3, 4])
first = {"begin": [0], "end": [1], "stride": [1], "shrink_axis_mask": 1}
n = graph.strided_slice(graph.op("SHAPE", [x], np.int32([1, 3, 4])), first, np.int32(1))
shape = graph.op("PACK", [n, graph.constant(12)], np.int32([1, 12]), [2])
y = graph.op("RESHAPE", [x, shape], X[:1].reshape(1, 12), signature=[-1, 12])
models.check(graph.returns(y).save(), [X], [X.reshape(2, 12)])

# Several signatures, and a subgraph that has none.
model = tflite.Model()
for axis in range(3):
    graph = model.subgraph()
    x = graph.input(X, name=f"input_{axis}")
    graph.returns(graph.op("REVERSE_V2", [x, [axis]], np.flip(X, axis), name="Call:0"))
aliases = {0: [{0: "x", 1: np.uint32(0)}], 1: [{0: "y", 1: np.uint32(2)}]}
model.table[7] = [aliases | {2: key, 4: np.uint32(i)} for i, key in enumerate("ab")]
path = model.save()
for axis, flags in [
    (0, []),
    (0, ["--function=a"]),
    (0, ["--from=x", "--to=y"]),
    (1, ["--function=b"]),
    (1, ["--function=b", "--from=x", "--to=y"]),
    (1, ["--from=input_1"]),
    (2, ["--from=input_2"]),
]:
    models.check(path, [X], [np.flip(X, axis)], *flags)
tools.fails(
    "no signature 'c'; expected one of: 'main', 'b'", "kerf-run", path, "--function=c"
)
tools.fails("not in the graph 'b'", "kerf-run", path, "--from=input_1", "--to=input_0")
tools.succeeds("kerf-compile", path, "--symbol-prefix=m_", "-o", "m.o", "--header=m.h")
assert b"int m_main(" in tools.read("m.h") and b"int m_b(" in tools.read("m.h")

# Tensors that share a name can still be told apart.
regions = models.scan(path)
tensors = {}
for axis, region in enumerate(regions):
    tensors |= {region["from"][0]: X, region["to"][0]: np.flip(X, axis)}
assert len(tensors) == 6
models.check_regions(path, regions, tensors)

graph = tflite.graph()
y = graph.op("CUSTOM", [graph.op("SOFTMAX", [graph.input(X)], X), -1], X)
graph.model.table[1][1][1] = "MyOp"
tools.fails(
    "these ops: SOFTMAX, MyOp; 'kerf-model scan'", "kerf-run", graph.returns(y).save()
)

# A custom operator may take working memory, as those of Arm's Vela compiler do.
graph = tflite.graph()
x = graph.op("REVERSE_V2", [graph.input(X), [0]], X[::-1], name="reversed")
y = graph.op("CUSTOM", [graph.tensor(np.zeros(64, "u1")), x], X)
path = graph.returns(y).save()
models.check(path, [X], [X[::-1]], "--to=reversed")
assert models.scan(path)[0]["to"] == ["reversed"]

# An option that Kerf does not know is not passed over.
graph = tflite.graph()
y = graph.op("SQUEEZE", [graph.input(X)], X, [tflite.int32s([]), 1])
assert "option_1" in models.fails("these ops: SQUEEZE", graph.returns(y).save(), [X])
