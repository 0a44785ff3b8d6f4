# Random graphs of slices, concatenations and reshapes.
# RUN: %python %s --cpu=native
# RUN: %python %s --cpu=native --simplify=false
# RUN: %python %s --cpu=native --dynamic
# RUN: %python %s --dynamic --simplify=false
# RUN: %python %s --lowering=linalg
# RUN: %python %s --lowering=linalg --simplify=false
# RUN: %python %s --lowering=linalg --dynamic
# RUN: %python %s --lowering=affine
# RUN: %python %s --lowering=affine --simplify=false
# RUN: %python %s --lowering=affine --dynamic

import random

import generate
import native

options, flags = native.parse_arguments("--dynamic")
rng = random.Random(f"{native.SEED} {flags}")
functions = [
    generate.random_graph(rng, f"f{i}", rng.choice([30, 500, 5000]), options.dynamic)
    for i in range((25 if options.dynamic else 50) * native.SCALE)
]
native.check(functions, flags)
