# A conversion to bf16 rounds once, and no float needs a helper that libgcc lacks.
# RUN: %python %s --cpu=native
# RUN: %python %s --lowering=linalg
# RUN: %python %s --target=aarch64-linux-gnu

import fractions
import math
import random

import numpy as np
from handwritten import Cases

INFINITY = 0x7F80
rng = random.Random(0)
cases = Cases()


def to_bits(number):
    """Rounds an exact number to the nearest bf16, and a tie to the even one."""
    sign = 0x8000 * (math.copysign(1, number) < 0)
    if math.isinf(number):
        return sign | INFINITY
    magnitude = abs(fractions.Fraction(number))
    exponent = -126
    while magnitude >= fractions.Fraction(2) ** (exponent + 1):
        exponent += 1
    units = round(magnitude / fractions.Fraction(2) ** (exponent - 7))
    return sign | min(((exponent + 126) << 7) + units, INFINITY)


def convert(op, source, result, values, expected):
    types = f"tensor<{len(values)}x{source}>", f"tensor<{len(values)}x{result}>"
    body = f"%y = {op} %x : {' to '.join(types[: 1 + op.startswith('arith')])}"
    cases.add("(%x: {}) -> {}".format(*types), body, gives=[(values, expected)])


doubles = [0.0, -0.0, math.inf, -math.inf, 1e300, -1e-300, 5e-324]
for exponent in [-143, -142, -141, -135, -134, -8, 0, 30, 118, 119, 120]:
    for tie in 1, 3, 257, 259, 511:
        middle = rng.choice([-1, 1]) * math.ldexp(tie, exponent)
        doubles += [np.nextafter(middle, to) for to in (0, middle, 2 * middle)]
convert("arith.truncf", "f64", "bf16", doubles, list(map(to_bits, doubles)))

for width in 32, 64:
    near = [
        (tie << shift) + offset
        for shift in range(width - 9)
        for tie in (257, 259)
        for offset in (-1, 0, 1)
    ]
    signed = [0, -(2 ** (width - 1)), *near, *(-n for n in near)]
    convert("arith.sitofp", f"i{width}", "bf16", signed, list(map(to_bits, signed)))
    unsigned = [2**width - 1, *(2 * n + 1 for n in near), *(2 * n for n in near)]
    stored = np.array(unsigned, f"u{width // 8}").view(f"i{width // 8}")
    convert("arith.uitofp", f"i{width}", "bf16", stored, list(map(to_bits, unsigned)))

# Only the lowest of 128 bits breaks the tie.
cases.add(
    "(%high: i64, %low: i64) -> bf16",
    """%shift = arith.constant 64 : i128
    %h = arith.extsi %high : i64 to i128
    %l = arith.extui %low : i64 to i128
    %top = arith.shli %h, %shift : i128
    %n = arith.ori %top, %l : i128
    %y = arith.sitofp %n : i128 to bf16""",
    gives=[
        (high, low, to_bits((high << 64) + low))
        for high in (257, 257 << 50, -259 << 30)
        for low in (0, 1)
    ],
)

numbers = [0.25, 2.0, 9.0, 2.0**-130, 3.0e38]
bits = list(map(to_bits, numbers))
exact = (np.array(bits, np.uint32) << 16).view(np.float32).astype(np.float64)
convert("arith.extf", "bf16", "f64", bits, exact)
convert("math.sqrt", "bf16", "bf16", bits, list(map(to_bits, np.sqrt(exact))))

# A NaN keeps its payload on the way through a loop and a selection.
cases.add(
    "(%a: bf16, %b: bf16, %n: index) -> bf16",
    """%y, %z = scf.for %i = %c0 to %n step %c1 iter_args(%p = %a, %q = %b) -> (bf16, bf16) {
      %is_first = arith.cmpi eq, %i, %c0 : index
      %one = arith.constant 1.0 : bf16
      %r = arith.select %is_first, %p, %one : bf16
      scf.yield %q, %r : bf16, bf16
    }""",
    gives=[(0x7F81, 1, 2, 0x7F81), (0x7F81, 1, 1, 1), (0, 0, 3, 0x3F80)],
)
# LLVM has no minimum and maximum for the widest floats.
for op, picks in (
    ("maximumf", [2, 0, math.nan, math.nan]),
    ("minimumf", [1, -0.0, math.nan, math.nan]),
):
    pairs = [(1, 2), (0, -0.0), (math.nan, 1), (1, math.nan)]
    cases.add(
        "(%a: f64, %b: f64) -> f64",
        f"""%p = arith.extf %a : f64 to f128
        %q = arith.extf %b : f64 to f128
        %r = arith.{op} %p, %q : f128
        %y = arith.truncf %r : f128 to f64""",
        gives=[(*pair, pick) for pair, pick in zip(pairs, picks)],
    )
cases.check()
