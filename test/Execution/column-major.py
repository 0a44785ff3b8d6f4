# Conversions into buffers whose columns are a run-time distance apart.
# RUN: %python %s --cpu=native
# RUN: %python %s

import ctypes
import itertools
import subprocess
import sys

import numpy as np

import tools

CONVERSIONS = [
    ("uitofp", "i16", "f32", np.uint16, np.float32),
    ("sitofp", "i8", "f64", np.int8, np.float64),
    ("extsi", "i16", "i64", np.int16, np.int64),
]
CASES = list(enumerate(itertools.product(CONVERSIONS, [2, 3, 6])))

source = ""
for i, ((op, old, new, *_), columns) in CASES:
    x, y = (f"tensor<?x{columns}x{element}>" for element in (old, new))
    buffer = f"memref<?x{columns}x{new}, strided<[1, ?]>>"
    source += f"""func.func @f{i}(%x: {x}, %buffer: {buffer}) {{
      %y = arith.{op} %x : {x} to {y}
      bufferization.materialize_in_destination %y in restrict writable %buffer : ({y}, {buffer}) -> ()
      return
    }}"""
tools.succeeds(
    "kerf-compile", tools.write("f.mlir", source), "-o", "f.o", *sys.argv[1:]
)
subprocess.run(["clang", "-shared", "-Wl,-z,defs", "f.o", "-o", "f.so"], check=True)
library = ctypes.CDLL("./f.so")

rng = np.random.default_rng(0)
for (i, ((*_, old, new), columns)), rows in itertools.product(CASES, [1, 7, 131]):
    x = rng.integers(0, 2**16, (rows, columns)).astype(old)
    buffer = np.full((columns, rows + 5), -1, new)
    expected = buffer.copy()
    expected[:, :rows] = x.T
    words = x.ctypes.data, rows, buffer.ctypes.data, rows, rows + 5
    assert library[f"f{i}"](*map(ctypes.c_int64, words)) == 0
    tools.assert_same(buffer, expected)
