# The code of kerf-lower-copies is right however a host takes it to LLVM.
# UNSUPPORTED: sanitized
# RUN: %python %s nested
# RUN: %python %s narrow-index
# RUN: %python %s narrow-layout
# RUN: %python %s bare-pointers
# RUN: %python %s deallocated-later
# RUN: %python %s generic
# RUN: %python %s threads

import random
import re
import sys

import chains
import host
import hosted
import native

mode = sys.argv[1]
LOOPS = "convert-bufferization-to-memref, convert-linalg-to-loops"
VIEWS = "expand-strided-metadata, lower-affine"
DIALECTS = ["convert-arith-to-llvm", "finalize-memref-to-llvm", "convert-func-to-llvm"]
DIALECTS += ["convert-cf-to-llvm", "convert-ub-to-llvm"]

# Upstream itself would align an allocation with an address in an index.
UNALIGNED = host.BUFFERIZE.replace("bufferize", "bufferize{buffer-alignment=0}")


def by_dialect(options=""):
    """Returns passes of which none converts all that it meets."""
    nested = f"{LOOPS}, {VIEWS}, convert-scf-to-cf, convert-math-to-llvm"
    passes = [f"func.func({nested})", *(f"{name}{{{options}}}" for name in DIALECTS)]
    return ", ".join([*passes, "reconcile-unrealized-casts"])


stages = {
    "nested": [host.BUFFERIZE, "kerf-lower-copies", by_dialect()],
    "narrow-index": [UNALIGNED, host.LOWER, by_dialect("index-bitwidth=32")],
    "narrow-layout": [
        UNALIGNED,
        host.LOWER,
        host.TO_LLVM.replace(" convert-to-llvm", " convert-to-llvm{dynamic}"),
    ],
    "bare-pointers": [
        host.BUFFERIZE,
        host.LOWER,
        by_dialect().replace(
            "func-to-llvm{", "func-to-llvm{use-bare-ptr-memref-call-conv"
        ),
    ],
    "deallocated-later": [
        host.BUFFERIZE.replace(
            "one-shot-bufferize", "one-shot-bufferize, kerf-lower-copies, inline, cse"
        ),
        host.TO_LLVM,
    ],
    "threads": [host.BUFFERIZE, "kerf-lower-copies{threads=2}", by_dialect()],
    "generic": [host.BUFFERIZE, "kerf-lower-copies{target=powerpc}", host.TO_LLVM],
}[mode]
pipeline = ", ".join([host.FUSE, "convert-elementwise-to-linalg", *stages])

rng = random.Random(f"{native.SEED} {mode}")
functions = []
while len(functions) < (3 if mode == "threads" else 12) * native.SCALE:
    is_dynamic = mode != "bare-pointers" and len(functions) % 3 == 0
    size = 250000 if mode == "threads" else rng.choice([30, 3000, 3000])
    function = chains.random_chain(rng, f"f{len(functions)}", size, is_dynamic)
    # The test's own buffers hold an index in 64 bits.
    if all(x.element != "index" for x in function.arguments + function.results):
        functions.append(function)

text = hosted.inlined(functions)
if mode == "narrow-layout":
    layout = "dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>"
    text = text.replace("module {", f"module attributes {{{layout}}} {{", 1)
flags = ["-O1"] + native.OPENMP * (mode == "threads")
lowered = hosted.check(
    functions, text, pipeline, flags, has_bare_pointers=mode == "bare-pointers"
)
assert ("@sweep" in lowered) == (mode != "generic")
assert bool(re.search(r"struct<\(ptr, ptr, i32", lowered)) == mode.startswith("narrow")
assert ("omp.parallel" in lowered) == (mode == "threads")
