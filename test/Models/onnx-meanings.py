# Corners of ONNX's ops, with the answer of two of its text, its reference evaluator and
# ONNX Runtime 1.24.
# RUN: %python %s

import models
import numpy as np
import onnx
import onnx_models
from onnx_models import Graph

f16, f32, f64 = np.float16, np.float32, np.float64


def save(build, x, opset):
    g = Graph(opset)
    return g.save(*np.atleast_1d(build(g, g.input("x", x))))


def check(build, x, *expected, opset=23):
    models.check(save(build, x, opset), [x], expected)


def refuse(reason, build, x, opset=23):
    assert reason in models.fails("", save(build, x, opset), [x])


# A bound that is left out is the largest finite value.
for real in f16, f32, f64:
    x, top = real([np.inf, -np.inf, np.nan]), np.finfo(real).max
    check(lambda g, x: g.Clip(x), x, real([top, -top, np.nan]))
    check(lambda g, x, t=real: g.Clip(x, t(0)), x, real([top, 0, np.nan]))
    check(lambda g, x, t=real: g.Clip(x, "", t(0)), x, real([0, -top, np.nan]))

check(lambda g, x: g.Clip(x, f16(0)), f16([np.inf]), f16([np.inf]), opset=11)

# A product of 16-bit floats is computed in f32, and a quotient as `precision` says.
x = np.int32([100000, 2049])
check(lambda g, x: g.DequantizeLinear(x, f16(0.0123)), x, f16([1230, 25.2]))
check(lambda g, x: g.DequantizeLinear(x, f16(2), output_dtype=1), x, f32(2 * x))
x, operands = f32([100.3, 811.9]), (f32(0.03), np.int16(0))
for precision, levels in (0, [3343, 27063]), (10, [3344, 27072]):
    check(
        lambda g, x, p=precision: g.QuantizeLinear(x, *operands, precision=p),
        x,
        np.int16(levels),
    )
refuse("its precision is 7", lambda g, x: g.QuantizeLinear(x, f32(1), precision=7), x)

# An f64 is rounded once.
x = f64([1 + 2**-11 + 2**-30, 65519.999])
check(lambda g, x: g.Cast(x, to=10), x, f16([1 + 2**-10, 65504]))
check(lambda g, x: g.CastLike(x, f16(0)), x, f16([1 + 2**-10, 65504]))

x, updates = np.bool_([0, 0, 1, 1]), np.bool_([0, 1, 0, 1])
for reduction, y in ("add", x | updates), ("mul", x & updates), ("max", x | updates):
    for kind, indices in ("ScatterND", np.c_[:4]), ("ScatterElements", np.r_[:4]):
        check(
            lambda g, x, k=kind, i=indices, r=reduction: getattr(g, k)(
                x, i, updates, reduction=r
            ),
            x,
            y,
        )

# The runtime alone misses the first tie, and the text alone hits the second.
x = np.arange(20, dtype=f32)
check(
    lambda g, x: g.Resize(x, "", "", [6], nearest_mode="round_prefer_ceil"),
    x,
    x[[1, 5, 8, 11, 15, 18]],
)
symmetric = {"coordinate_transformation_mode": "half_pixel_symmetric"}
check(
    lambda g, x: g.Resize(x, "", f32([1.7]), nearest_mode="floor", **symmetric),
    x[:9],
    f32([0, 0, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6, 7, 8]),
)
# Opset 10 has only the runtime's answer, which is a copy if no extent changes.
check(lambda g, x: g.Resize(x, f32([1.1])), x[:6], x[:6], opset=10)
# The runtime gives 14 elements, and the reference 13.
refuse("no certain extent", lambda g, x: g.Resize(x, "", f32([0.7])), x)

check(lambda g, x: g.Dropout(x, f32(0.5), False, count=2), x, x, x >= 0)
check(lambda g, x: g.Dropout(x, ratio=0.5, count=2)[0], x, x, opset=9)
refuse("at random", lambda g, x: g.Dropout(x, f32(0.5), True), x)
g = Graph()
path = g.save(g.Dropout(g.input("x", x), "", g.input("trains", np.bool_(False))))
models.check(path, [x, False], [x])
models.fails("at random", path, [x, True])

# An empty list of axes is like none as an attribute, and names none as an input.
check(lambda g, x: g.Squeeze(x, np.int64([])), x[None], x[None])
g = Graph(11)
y = g.Squeeze(g.input("x", x[None]))
g.nodes[0].attribute.add(name="axes", type=onnx.AttributeProto.INTS)
models.check(g.save(y), [x[None]], [x])

refuse("num_outputs is 3", lambda g, x: g.Split(x, num_outputs=3, count=2), x)
refuse("attribute newer = 1", lambda g, x: g.Transpose(x, newer=1), x)
g = Graph()
model = g.model(g.Cast(g.input("x", x), to=3, to_name="y"))
model.graph.value_info.append(onnx_models.describe("y", np.uint8(x)))
models.fails("but the file declares 'ui8'", onnx_models.save(model), [x])

# An integer of a model has a sign.
models.fails("found uint8", save(lambda g, x: g.Neg(x), np.int8(x), 23), [np.uint8(x)])
