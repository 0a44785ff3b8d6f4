# Threads and streaming stores, which only large sweeps use.
# RUN: %python %s --cpu=native --threads=2
# RUN: %python %s --threads=3 --streaming-threshold=0 --dynamic

import random

import generate
import native
import numpy as np
from kerf_ir import ARMNN_TYPES, Function, random_bits

options, flags = native.parse_arguments("--dynamic")
rng = random.Random(f"{native.SEED} {flags}")
functions = []
for i in range(6 * native.SCALE):
    functions.append(
        generate.random_slice(rng, f"s{i}", 900000, ARMNN_TYPES, options.dynamic)
    )
    functions.append(generate.random_graph(rng, f"g{i}", 100000, options.dynamic))

# These fill whole cache lines, or have few outer iterations.
for shape, subscripts in [
    ([3, 512, 256], np.s_[:, ::2, ::-1]),
    ([257, 1024], np.s_[::-1, 1::2]),
    ([300001], np.s_[1:]),
    ([100003, 3], np.s_[:, ::-1]),
]:
    f = Function(f"lines{len(functions)}")
    x = f.argument(random_bits(shape, "f32"), "f32", [0] * options.dynamic)
    functions.append(f.returns(x[subscripts]))
native.check(functions, flags)
