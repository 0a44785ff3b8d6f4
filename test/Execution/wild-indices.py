# Random programs with wild indices give NumPy's answer, or a status if NumPy
# finds an index out of range. They touch nothing outside their buffers.
# RUN: %python %s --cpu=native
# RUN: %python %s --lowering=linalg
# RUN: %python %s --lowering=affine --simplify=false

import random

import native
import wild

_, flags = native.parse_arguments()
for batch in range(native.SCALE):
    rng = random.Random(f"{native.SEED} {batch} {flags}")
    programs = [wild.random_program(rng, f"f{i}", i % 2 == 0) for i in range(30)]
    native.check(programs, flags, {f.name: native.ANY_FAULT for f in programs[1::2]})
