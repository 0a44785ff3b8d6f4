# Random slices that are large enough to reach the vector loops and their tails.
# RUN: %python %s --cpu=native
# RUN: %python %s --cpu=native --dynamic
# RUN: %python %s --lowering=linalg --cpu=native
# RUN: %python %s --lowering=affine --cpu=native

import random

import generate
import native
from kerf_ir import ARMNN_TYPES, TYPES

options, flags = native.parse_arguments("--dynamic")
rng = random.Random(f"{native.SEED} {flags}")
functions = [
    generate.random_slice(
        rng,
        f"f{i}",
        elements=rng.choice([300, 3000, 30000]),
        types=ARMNN_TYPES * 3 + list(TYPES),
        dynamic=options.dynamic,
    )
    for i in range(150 * native.SCALE)
]
native.check(functions, flags)
