# Where kerf-model scan ends a region, and what it says of the movement that is in none.
# RUN: %python %s

import re
import shlex

import models
import numpy as np
from onnx import helper
from onnx_models import Graph

import tools

rng = np.random.default_rng(0)
SCALE, ZERO = np.float32(0.1), np.uint8(3)


def draw(*shape):
    return rng.random(shape, np.float32)


def get_ends(path):
    return sorted((region["from"], region["to"]) for region in models.scan(path))


def left_out(path):
    return {e["nodes"][0]: e["reason"] for e in models.scan(path, "--left-out")}


def quantize(g, x, name=None):
    return g.QuantizeLinear(x, SCALE, ZERO, to_name=name)


def dequantize(g, x):
    return g.DequantizeLinear(x, SCALE, ZERO)


# An op on integers keeps its DequantizeLinear and QuantizeLinear, shared or not.
levels, weights = np.zeros((1, 4, 2, 2), "u1"), np.ones((4, 4, 1, 1), "u1")
g = Graph()
x = g.Conv(dequantize(g, g.input("x", levels)), dequantize(g, weights))
x = dequantize(g, quantize(g, g.Relu(x), "a"))
y = dequantize(g, quantize(g, g.Transpose(x, perm=[0, 1, 3, 2]), "b"))
z = dequantize(g, quantize(g, g.Conv(x, dequantize(g, weights))))
path = g.save(
    quantize(g, g.Add(y, z)), g.MatMul(y, dequantize(g, weights[:2, :2, 0, 0]))
)
assert get_ends(path) == [(["a"], ["b"])], get_ends(path)

# A pair around movement is skipped only if it cancels.
every = np.arange(256, dtype="u1").reshape(16, 16)
for scale, zero in (SCALE, ZERO), (SCALE, ZERO + np.uint8(1)), (2 * SCALE, ZERO):
    g = Graph()
    top, bottom = g.Split(dequantize(g, g.input("x", every)), count=2)
    y = g.Transpose(g.Concat(bottom, top, axis=0))
    path = g.save(g.QuantizeLinear(y, np.float32(scale), zero))
    y = (np.roll(every, 8, 0).T.astype("f4") - ZERO) * SCALE
    y = (np.rint(y / np.float32(scale)) + zero).clip(0, 255).astype("u1")
    models.check(path, [every], [y])
    code = tools.succeeds("kerf-compile", path, "--emit=llvm", "--symbol-prefix=m_")
    assert (b"fmul" in code) == ((scale, zero) != (SCALE, ZERO))

# Before an op on floats, the conversion is fused.
g = Graph()
y = g.Cast(g.Transpose(g.input("x", levels)), to=1, to_name="y")
assert get_ends(g.save(g.Exp(y))) == [(["x"], ["y"])]

# What goes from one region to the next stays narrow.
g = Graph()
a = g.Slice(g.input("x", levels), [0], [2], [1], to_name="a")
b = g.Slice(
    g.Transpose("x", perm=[0, 1, 3, 2], to_name="t"), [2], [4], [1], to_name="b"
)
wide = g.Neg(dequantize(g, g.Slice("t", [0], [2], [1], to_name="c")))
d = dequantize(g, g.MaxPool(b, kernel_shape=[1, 1], to_name="d"))
path = g.save(a, quantize(g, g.Concat(wide, d, axis=1), "y"))
assert get_ends(path) == [(["c", "d"], ["y"]), (["x"], ["a", "b", "c"])], get_ends(path)

# A rotary embedding is one region, with or without a transpose before it.
x, cos, sin = draw(1, 3, 3, 4), draw(1, 1, 3, 4), draw(1, 1, 3, 4)
for order in [0, 2, 1, 3], None:
    g = Graph()
    q = g.Transpose(g.input("x", x), perm=order) if order else g.input("x", x)
    low, high = g.Split(q, axis=3, count=2)
    turned = g.Mul(g.Concat(g.Neg(high), low, axis=3), g.input("sin", sin))
    path = g.save(g.Add(g.Mul(q, g.input("cos", cos)), turned, to_name="y"))
    (region,) = models.scan(path)
    q = x.swapaxes(1, 2) if order else x
    y = q * cos + np.concatenate([-q[..., 2:], q[..., :2]], 3) * sin
    assert region["to"] == ["y"] and region["bytes_fused"] == y.nbytes, region
    models.check_regions(path, [region], {"x": x, "cos": cos, "sin": sin, "y": y})

# A statistic of a tensor is no table, and its arithmetic is no part of a region.
g = Graph()
y = g.Sub(g.input("x", x), g.ReduceMean("x", axes=[3]), to_name="y")
assert get_ends(g.save(g.Transpose(y, to_name="t"))) == [(["y"], ["t"])]

# An op of whose result only the shape is read costs nothing.
g = Graph()
t = g.Transpose(g.input("x", draw(2, 3), ["n", 3]), to_name="t")
path = g.save(g.Exp(t), g.Shape(g.Transpose(t)))
assert [region["ops"] for region in models.scan(path)] == [["Transpose"]]
assert left_out(path) == {"Transpose_2": "no result needs its elements"}


def make_body(arguments, build):
    body = Graph()
    body.inputs = [helper.make_tensor_value_info(*entry, None) for entry in arguments]
    return body.model(*build(body)).graph


def branch(kind, *operands):
    return make_body([], lambda g: [getattr(g, kind)(*operands, to_name=kind)])


def choose(g, condition, first, second):
    return g.If(condition, then_branch=branch(*first), else_branch=branch(*second))


def loop(g, x, kind):
    def build(body):
        step = body.Concat("v", "v", axis=1) if kind == "Concat" else body.Exp("v")
        return body.Identity("c"), step, body.Exp("v")

    body = make_body([("i", 7), ("c", 9), ("v", 1)], build)
    return g.Loop(3, True, x, body=body, count=2)


def scan_rows(g, x):
    body = make_body(
        [("row", 1)], lambda body: [body.ReduceSum("row", [0], keepdims=0)]
    )
    return g.Scan(
        x, body=body, num_scan_inputs=1, scan_input_axes=[1], scan_output_axes=[-1]
    )


def blocked(g, x):
    """As ONNX Runtime's optimizer writes a convolution and a pool."""
    own = {"domain": "com.microsoft.nchwc"}
    x = g.Conv(g.ReorderInput(x, **own), draw(16, 8, 3, 3), **own)
    x = g.MaxPool(x, kernel_shape=[1, 2], strides=[1, 2], **own)
    return g.ReorderOutput(x, channels=10, channels_last=1, **own)


def pool_levels(g, x):
    x = g.NhwcMaxPool(quantize(g, x), kernel_shape=[2, 2], domain="com.microsoft")
    return g.QLinearAdd(*[x, SCALE, ZERO] * 2, SCALE, ZERO, domain="com.microsoft")


def fuse_product(g, x):
    return g.FusedMatMul(x, draw(5, 4), transA=1, transB=1, domain="com.microsoft")


# Shapes are found after ops that are not compiled.
for shape, build in [
    ("2x7x3x4x6xf32", lambda g, x: g.OneHot(x, 7, np.float32([0, 1]), axis=1)),
    ("2x3x4x6xf32", lambda g, x: choose(g, "c", ("Exp", x), ("Sin", x))),
    ("?x3x4x6xf32", lambda g, x: choose(g, "c", ("Exp", x), ("Tile", x, "r"))),
    ("4xi64", lambda g, x: choose(g, g.Equal(g.Size(x), 1), ("Exp", x), ("Shape", x))),
    ("2x3x4x6xf32", lambda g, x: loop(g, x, "Exp")[0]),
    ("2x?x4x6xf32", lambda g, x: loop(g, x, "Concat")[0]),
    ("?x?x?x?x?xf32", lambda g, x: loop(g, x, "Concat")[1]),
    ("4x6x3xf32", scan_rows),
    ("2x2x2x10xf32", blocked),
    ("2x2x3x6xui8", pool_levels),
    ("2x3x6x5xf32", fuse_product),
]:
    g = Graph()
    g.input("c", np.bool_(True))
    g.Identity([2, 1, 1, 1], to_name="r")
    y = build(g, g.input("x", draw(2, 3, 4, 6)))
    (region,) = models.scan(g.save(g.Concat(y, y, axis=0)))
    assert region["from_shapes"] == [shape], (region, shape)

# All other movement is listed, with the reason.
g = Graph()
x = g.input("x", draw(1, 1, 2, 2))
results = [
    g.Transpose(g.Relu(g.Transpose(g.Mystery(x, domain="my", to_name="m")))),
    g.Resize(x, "", np.float32([1, 1, 2, 2]), mode="linear"),
    g.Compress(x, [True]),
    choose(g, g.input("c", np.bool_(True)), ("Transpose", x), ("Exp", x)),
    g.Tile(g.input("u", draw(2)), [2]),
]
g.inputs[-1].type.tensor_type.ClearField("shape")
path = g.save(*results)
reasons = left_out(path)
assert len(reasons) == 5 and not models.scan(path)
text = tools.succeeds("kerf-model", "scan", path).decode()
assert "left out: Transpose (2), first at 'Transpose_1'" in text
for node, reason in [
    ("Transpose_1", "the shape of 'm', and Kerf cannot infer it for Mystery"),
    ("Resize_4", 'its mode is "linear"'),
    ("Compress_5", "Kerf does not compile this op"),
    ("Transpose_0", "nothing inside If"),
    ("Tile_7", "the input 'u'; --shape gives it"),
]:
    assert reason in reasons[node] and reason in text, reasons
assert models.scan(path, "--shape=u=5")[0]["to_shapes"] == ["10xf32"]

# Dynamic extents can be given values, and a region's flags repeat those.
g, x = Graph(), draw(2, 3, 4)
t = g.Exp(g.input("x", x, ["batch", None, 4]), to_name="t")
path = g.save(g.Transpose(t))
assert b"gives a value to batch" in tools.succeeds("kerf-model", "scan", path)
for shape, *flags in [
    ("2x?x4xf32", "--dim=batch=2"),
    ("?x3x4xf32", "--shape=x=?x3x?"),
    ("2x3x4xf32", "--dim=batch=2", "--shape=x=?x3x4"),
]:
    assert models.scan(path, *flags)[0]["from_shapes"] == [shape]
    text = tools.succeeds("kerf-model", "scan", path, *flags).decode()
    flags = shlex.split(re.search(".*--from=.*", text)[0])
    models.check(path, [x], [x.T], *flags)
    models.fails("expected float32 of shape", path, [x[:1, :1]], *flags)
    assert shape.encode() in tools.succeeds("kerf-translate", path, *flags)
for message, *flags in [
    ("no extent has that name; the inputs have batch", "--dim=n=2"),
    ("expected --dim=NAME=NUMBER", "--dim=batch=-1"),
    ("names 'batch' twice", "--dim=batch=1", "--dim=batch=2"),
    ("does not fit in 63 bits", f"--dim=batch={2**62}"),
    ("'t', which is no input", "--shape=t=2x3x4"),
    ("but it is of type", "--shape=x=2x3x5"),
    ("expected a shape such as", "--shape=x=2,3,4"),
]:
    tools.fails(message, "kerf-model", "scan", path, *flags)
