# Slices among matmuls, loops and calls use no buffer after the host frees it.
# UNSUPPORTED: sanitized
# RUN: %python %s
# RUN: %python %s --dynamic-layouts

import dataclasses
import random

import host
import hosted
import mixed
import movement_ir
import native
import numpy as np
from kerf_ir import Function


def add_product(init, x, y):
    init = dataclasses.replace(init, array=init.array + x.array @ y.array)
    return movement_ir.structured("linalg.matmul", [x, y], init, f"-> {init.type}")


def slice_of_matmul():
    """Only the slice uses the product, so it is freed as early as can be."""
    f = Function("slice_of_matmul")
    x = f.argument(np.arange(1024, dtype=np.int32).reshape(32, 32), "i32")
    return f.returns(add_product(x, x, x)[::-2, 1::3])


def slice_of_overwritten():
    """The sum could take the place of its operand, which is sliced later."""
    f = Function("slice_of_overwritten")
    x = f.argument(np.arange(10, dtype=np.int64).reshape(2, 5), "i64")
    y = x[:, ::-1]
    unit = f.argument(np.eye(5, dtype=np.int64), "i64")
    return f.returns(add_product(y, x, unit), y[::-1])


def slice_across_rows():
    """A buffer of unknown layout goes through a temporary that Kerf frees."""
    f = Function("slice_across_rows")
    x = f.argument(np.arange(35, dtype=np.int32).reshape(5, 7), "i32", [0, 1])
    return f.returns(f.reshape(x, (7, 5))[::-1, 1:])


options, _ = native.parse_arguments("--dynamic-layouts")
# The calls stay, and their buffers get layouts that only run time knows.
settings = "bufferize-function-boundaries allow-return-allocs-from-loops"
if options.dynamic_layouts:
    settings += " function-boundary-type-conversion=fully-dynamic-layout-map"
bufferize = host.BUFFERIZE.replace(
    "one-shot-bufferize", f"one-shot-bufferize{{{settings}}}"
)
stages = [host.FUSE, bufferize, host.LOWER]
pipeline = ", ".join(["convert-elementwise-to-linalg", *stages, host.TO_LLVM])

for batch in range(native.SCALE):
    rng = random.Random(f"{native.SEED} {batch} {options}")
    functions = [mixed.random_function(rng, f"f{i}", i % 3 == 0) for i in range(12)]
    functions += [slice_of_matmul(), slice_of_overwritten(), slice_across_rows()]
    text = "".join(map(host.on_buffers, functions))
    hosted.check(functions, text, pipeline, hosted.ASAN)
