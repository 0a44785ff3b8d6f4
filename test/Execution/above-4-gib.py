# Offsets beyond 32 bits. The input is a sparse file, so little of it is real.
# RUN: %python %s %t

import subprocess
import sys

import numpy as np
from kerf_ir import Function

source, code, result = (f"{sys.argv[1]}.{end}" for end in ("x.npy", "mlir", "y.npy"))
x = np.lib.format.open_memmap(source, "w+", np.uint8, (5, 2**30 + 192))
subscripts = np.s_[::-2, -1000::3]
x[:, -1000:] = np.random.default_rng(0).integers(1, 256, (5, 1000))
x.flush()
try:
    for dynamic in ([], [0, 1]):
        f = Function("f")
        with open(code, "w") as file:
            file.write(str(f.returns(f.argument(x, "ui8", dynamic)[subscripts])))
        for lowering in ("vector", "linalg", "affine"):
            command = ["kerf-run", code, f"--input={source}", f"--output={result}"]
            subprocess.run([*command, f"--lowering={lowering}"], check=True)
            assert np.array_equal(np.load(result), x[subscripts]), (dynamic, lowering)
finally:
    open(source, "w").close()
