# Each system's casts of quantized types, on every byte and on every tie.
# RUN: %python %s

import math

import native
import numpy as np
from front_ends import Graph
from kerf_ir import tensor_type

f32 = np.float32
BYTES = np.arange(256).astype(np.uint8)
REALS = f32([*np.arange(-300, 300) / 8, 0.124999993, 1e30, -np.inf])
graphs = []


def quantized(storage, scale, zero):
    return f"!quant.uniform<{storage}:f32, {float(f32(scale))!r}:{zero}>"


def start(dialect, array, element):
    graphs.append(Graph(f"f{len(graphs)}", dialect))
    return graphs[-1], graphs[-1].typed(array, element)


def saturate(values, storage):
    dtype = np.dtype({"i8": "i1", "u8": "u1", "i16": "i2"}[storage])
    return np.clip(values, np.iinfo(dtype).min, np.iinfo(dtype).max).astype(dtype)


def round_away(x):
    return np.trunc(x.astype(float) + np.copysign(0.5, x))


for dialect, prefix, formula in [
    ("tfl", "", lambda scale: np.rint(REALS * (1 / scale)) - 3),
    ("stablehlo", "uniform_", lambda scale: np.rint(REALS / scale - f32(3))),
]:
    for scale in (0.25, 0.1, 2 / 255):
        g, x = start(dialect, REALS, "f32")
        stored = saturate(formula(f32(scale)), "i8")
        q = g.op(f"{prefix}quantize", [x], stored, element=quantized("i8", scale, -3))
        reals = (stored.astype(f32) + 3) * f32(scale)
        g.returns(q, g.op(f"{prefix}dequantize", [q], reals, element="f32"))

    stored = BYTES.view(np.int8).reshape(2, 128)
    g, x = start(dialect, stored, "!quant.uniform<i8:f32:0, {0.5:1, 0.3:-7}>")
    reals = (stored - f32([[1], [-7]])) * f32([[0.5], [0.3]])
    g.returns(g.op(f"{prefix}dequantize", [x], reals, element="f32"))


def scale_in_fixed_point(value, factor, is_vector):
    fraction, exponent = math.frexp(factor)
    product = (value << max(exponent, 0)) * round(fraction * 2**31)
    high = (product + 2**30) >> 31
    shifted = np.array(high / 2 ** max(-exponent, 0))
    return int(np.floor(shifted + 0.5) if is_vector else round_away(shifted))


# XNNPACK takes neither a change of the storage, nor so small a factor.
for scale, storage, zero in [
    (0.1, "i8", 0),
    (40, "u8", 9),
    (0.7, "i8", -3),
    (0.9, "i16", 0),
    (0.003, "i16", 0),
]:
    g, x = start("tfl", BYTES, quantized("u8", 0.1, 128))
    factor = float(f32(0.1)) / float(f32(scale))
    values = [
        scale_in_fixed_point(i - 128, factor, storage != "i16") + zero
        for i in range(256)
    ]
    element = quantized(storage, scale, zero)
    g.returns(g.op("quantize", [x], saturate(values, storage), element=element))

for scale, zero in [(0.5, 0), (0.3, 77), (2.5, 128)]:
    g, x = start("tfl", BYTES, quantized("u8", scale, zero))
    y = g.typed(BYTES[:3], quantized("u8", 1, 5))
    part = round_away(BYTES * f32(scale) + f32(-zero) * f32(scale)) + 5
    joined = np.concatenate([saturate(part, "u8"), y.array])
    g.returns(g.op("concatenation", [x, y], joined, "axis = 0", y.element))

# XNNPACK keeps 8 bits of a factor's fraction, and 21 bits of a term's factor.
g, x = start("tfl", BYTES, quantized("u8", 0.02, 128))
levels = ((np.arange(256) - 128) * round(256 * 0.4) + 128 >> 8) + 9
g.returns(
    g.op("quantize", [x], saturate(levels, "u8"), element=quantized("u8", 0.05, 9))
)

g, x = start("tfl", np.int8([10, 5, 0, 29]), quantized("i8", 0.031, 3))
y = g.typed(np.int8([-113, -103, -93, -93]), quantized("i8", 0.0039, -128))
g.returns(
    g.op("add", [x, y], np.int8([0, -4, -8, 23]), element=quantized("i8", 0.029, -9))
)

# The built-in kernel divides in f64, and overflows before it saturates.
g, x = start("tfl", f32([0.25, -0.75, 1e5, 1e30]), "f32")
stored = np.int16([2, -7, 32767, -32768])
g.returns(g.op("quantize", [x], stored, element=quantized("i16", 0.1, 0)))

# Only unsigned bytes are rescaled when they are joined.
g, x = start("tfl", np.int16([10, 20]), quantized("i16", 0.5, 0))
y = g.typed(np.int16([30]), quantized("i16", 2, 0))
g.returns(g.op("concatenation", [x, y], np.int16([10, 20, 30]), "axis = 0", y.element))

# Weights are constants, and may be stored as f16.
g, x = start("tfl", np.float16([1.5, -2]), "f16")
element = quantized("i8", 0.5, 1)
value = f"dense<[3, -1]> : {tensor_type([2], 'i8')}"
weights = g.op("pseudo_qconst", [], [3, -1], f"value = {value}", element, static=True)
g.returns(
    g.op("dequantize", [x], f32([1.5, -2]), element="f32"),
    g.op("dequantize", [weights], f32([1, -1]), element="f32"),
)

native.check(graphs, [])
