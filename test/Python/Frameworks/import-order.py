# Kerf's LLVM works beside those of PyTorch and JAX, in every order of imports.

import itertools
import subprocess
import sys

# Each compiles or starts its threads before the next is loaded, and again after.
USES = {
    "kerf": "kerf.jit(lambda a: a[::-1].T * 2)(x)",
    "torch": "(torch.from_numpy(x).flip(0).T * 2).numpy()",
    "jax": "jax.jit(lambda a: a[::-1].T * 2)(x)",
}

for order in itertools.permutations(USES):
    lines = ["import numpy as np"]
    for rows, name in enumerate(order * 2, 500):
        lines += [
            f"import {name}",
            f"x = np.arange({rows} * 400, dtype=np.float32).reshape(-1, 400)",
            f"assert np.array_equal({USES[name]}, x[::-1].T * 2), '{name}'",
        ]
    subprocess.run([sys.executable, "-c", "\n".join(lines)], check=True)
