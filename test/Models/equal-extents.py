# A part of a model relies on a shape only if that is proved, or checked.
# RUN: %python %s

import models
import numpy as np
import onnx_models
from onnx_models import Graph


def count(*shape):
    return np.arange(np.prod(shape), dtype="f4").reshape(shape)


def start():
    g = Graph()
    return g, g.input("a", count(1, 2), ["m", 2]), g.input("b", count(3, 2), ["n", 2])


def length(g, x):
    return g.Shape(x, end=1)


def sources(path):
    return [region["from"] for region in models.scan(path)]


# Either operand of a sum may be the one that is broadcast.
g, a, b = start()
shape = g.Shape(g.Exp(g.Add(a, b), to_name="t"))
path = g.save(g.Expand(a, shape, to_name="y"))
models.fails("they also depend on 'b'", path, [count(1, 2)], "--from=a")
assert sources(path) == [["a", "t"]]

# But their order does not matter, and neither does a second sum with one of them.
g, a, b = start()
t = g.Exp(g.Add(g.Add(b, a), b), to_name="t")
path = g.save(g.Tile(t, g.Concat(length(g, g.Add(a, b)), [1], axis=0)))
assert sources(path) == [["t"]]

# A Reshape reads an extent of 0 as that of its input.
g, a, b = start()
t = g.Exp(g.Reshape(b, g.Concat(length(g, a), [-1], axis=0)), to_name="t")
path = g.save(g.Slice(t, [0], length(g, a), to_name="y"))
models.fails("they also depend on 'a'", path, [count(3, 2)], "--from=t")
assert sources(path) == [["t", "a"]]
models.check(path, [count(3, 2), count(0, 2)], [count(0, 2)], "--from=t,a")

# That does no harm where the input's extent is then 0 too, or the call is invalid.
for entries, axis, shape in [
    (lambda g, n: [g.Div(g.Mul(n, [6]), [6]), [-1]], 0, "?x6xf32"),
    (lambda g, n: [[2], n, [3]], 1, "2x?x3xf32"),
]:
    g, a, b = start()
    tall = g.Tile(a, [3, 1])
    t = g.Exp(g.Reshape(tall, g.Concat(*entries(g, length(g, a)), axis=0)), to_name="t")
    region = models.scan(g.save(g.Slice(t, [1], length(g, a), [axis])))[-1]
    assert (region["from"], region["from_shapes"]) == (["t"], [shape]), region

# A list that is given may change values, but no extent that the model fixes.
for kind in "Slice", "Expand":
    g = Graph()
    x, s = g.input("x", count(1)), g.Shape(g.input("z", count(1)), to_name="s")
    y = g.Slice(x, [0], s) if kind == "Slice" else g.Expand(x, s)
    path, other = g.save(g.Shape(y)), [0 if kind == "Slice" else 4]
    models.check(path, [count(1), [1]], [[1]], "--from=x,s")
    message = f"the model fixes at 1: found {other[0]} and 1"
    models.fails(message, path, [count(1), other], "--from=x,s")
g = Graph()
path = g.save(g.Gather(g.input("x", count(3, 2)), g.Constant(value_int=0, to_name="i")))
models.check(path, [count(3, 2), 2], [count(3, 2)[2]], "--from=x,i")

# An extent that either of two inputs could give has to be the same in both.
g, a, b = start()
t, u = g.Exp(a, to_name="t"), g.Sin(a, to_name="u")
path = g.save(g.Concat(t, g.Expand(np.float32([1, 1]), g.Shape(g.Cos(u))), axis=0))
expected = np.concatenate([count(3, 2), np.ones((3, 2), "f4")])
models.check(path, [count(3, 2)] * 2, [expected], "--from=t,u")
models.fails("as axis 0 of 't'", path, [count(3, 2), count(2, 2)], "--from=t,u")

# A whole model keeps the checks of the ops whose shapes alone it needs.
g, a, b = start()
path = g.save(g.Shape(g.Add(a, count(3, 2))))
models.fails("extent", path, [count(2, 2), count(1, 2)])


def declare(g, result, **shapes):
    model = g.model(result)
    for name, shape in shapes.items():
        model.graph.value_info.append(onnx_models.describe(name, count(*shape)))
    return onnx_models.save(model)


# A declared shape may be that of a sample call, or be empty.
for shape in (2, 1), (), (0, 0), (7,):
    g, a, b = start()
    path = declare(g, g.Transpose(g.Exp(a, to_name="t"), to_name="y"), t=shape, y=shape)
    models.check(path, [count(3, 2)], [count(3, 2).T], "--from=t")

# It gives an input its type, and proves nothing of a tensor that the part lacks.
g, a, b = start()
t = g.Mystery(a, domain="my", to_name="t")
model = g.model(g.Tile(b, g.Shape(t), to_name="y"))
model.graph.value_info.append(onnx_models.describe(t, count(2, 1)))
path = onnx_models.save(model)
models.fails("they also depend on 'a'", path, [count(3, 2)], "--from=b")
assert models.scan(path)[0]["from_shapes"] == ["?x2xf32", "2x1xf32"]
