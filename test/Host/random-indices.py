# Random gathers and scatters, in the host's pipeline.
# UNSUPPORTED: sanitized
# RUN: %python %s

import random

import host
import hosted
import indexed
import native

for batch in range(native.SCALE):
    rng = random.Random(f"{native.SEED} {batch}")
    functions = [
        indexed.random_function(rng, f"f{i}", rng.choice([30, 3000]), i % 4 == 0)[0]
        for i in range(24)
    ]
    functions += indexed.upstream_functions(rng)
    # Arithmetic that is not fused is the host's to lower.
    lowered = f"{host.FUSE}, convert-elementwise-to-linalg"
    hosted.check_inlined(functions, host.PIPELINE.replace(host.FUSE, lowered))
