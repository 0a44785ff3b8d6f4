# Random slices and graphs, in the instructions of one CPU. The *.test files in
# Targets/ run this for each that the machine can execute.
# RUN: %python %s

import random

import generate
import native
from kerf_ir import ARMNN_TYPES

_, flags = native.parse_arguments()
rng = random.Random(f"{native.SEED} {flags}")
functions = []
for i in range(20 * native.SCALE):
    for j, elements in enumerate([300, 3000, 30000]):
        functions.append(generate.random_slice(rng, f"s{i}_{j}", elements, ARMNN_TYPES))
    functions.append(generate.random_graph(rng, f"g{i}", 2000))
native.check(functions, flags)

rng = random.Random(f"{native.SEED} {flags} dynamic")
count = 15 * native.SCALE
native.check(
    [
        generate.random_slice(rng, f"d{i}", 3000, ARMNN_TYPES, True)
        for i in range(count)
    ],
    flags,
)
