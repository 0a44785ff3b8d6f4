# Random gathers and scatters, with hostile indices among them.
# RUN: %python %s --cpu=native
# RUN: %python %s --cpu=native --dynamic
# RUN: %python %s --cpu=native --large --threads=2
# RUN: %python %s --lowering=linalg --dynamic
# RUN: %python %s --lowering=affine

import random

import indexed
import native

options, flags = native.parse_arguments("--dynamic", "--large")
count = 12 if options.dynamic or options.large else 30
for batch in range(native.SCALE):
    rng = random.Random(f"{native.SEED} {batch} {options} {flags}")
    sizes = [400_000] if options.large else [100, 3000, 30_000]
    made = [
        indexed.random_function(rng, f"f{i}", rng.choice(sizes), options.dynamic, True)
        for i in range(count)
    ]
    statuses = {function.name: status for function, status in made}
    functions = [function for function, _ in made] + indexed.upstream_functions(rng)
    functions += [
        indexed.image_function(rng, f"image{i}", options.dynamic)
        for i in range(count // 2)
    ]
    native.check(functions, flags, statuses)
