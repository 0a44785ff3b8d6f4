# Generic code converts f16 with integer ops, since libgcc may lack the helpers.
# RUN: %python %s --target=riscv64-linux-gnu

import native
import numpy as np
from kerf_ir import Function

_, flags = native.parse_arguments()
NAMES = {np.float16: "f16", np.float32: "f32", np.float64: "f64", np.int32: "i32"}


def convert(op, array, to):
    f = Function(f"{op}_{array.dtype}_{np.dtype(to)}")
    x = f.argument(array, NAMES[array.dtype.type])
    with np.errstate(over="ignore"):
        expected = array.astype(to)
    text = f"arith.{op} {x.name} : {x.type} to "
    return f.returns(f.add(text, expected, x.shape, NAMES[to]))


def around_ties(dtype):
    """Returns each f16, the middle between each two, and the neighbours of all."""
    exact = np.arange(0x7C01, dtype=np.uint16).view(np.float16).astype(dtype)
    exact[-1] = 2**16
    points = np.concatenate([exact, (exact[:-1] + exact[1:]) / 2])
    near = [np.nextafter(points, dtype(to)) for to in (0, np.inf)]
    far = np.array([np.inf, 1e30, 1e-40] + [np.nan] * (dtype is np.float32), dtype)
    return np.concatenate([s * x for s in (1, -1) for x in (points, *near, far)])


halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16)
# The bits of a signalling NaN may change.
halves = halves[~np.isnan(halves) | (halves.view(np.uint16) & 0x200 != 0)]
functions = [convert("sitofp", np.arange(-70000, 70000, dtype=np.int32), np.float16)]
functions.append(convert("extf", halves, np.float32))
# So may those of any NaN, when RISC-V widens an f32.
functions.append(convert("extf", halves[~np.isnan(halves)], np.float64))
for wide in np.float32, np.float64:
    functions.append(convert("truncf", around_ties(wide), np.float16))
native.check(functions, flags)
