# The text that `mlir` returns is all that Kerf's tools need, and is fused.
# RUN: %python %s

import kerf
import numpy as np
from compare import assert_same, check_stream, compilations, noise

import tools

offsets = noise((40, 40, 3), "u1").astype("f4")


@kerf.jit
def prepare(image):
    pixels = np.pad(image[4:42, 4:42, ::-1], [(1, 1), (1, 1), (0, 0)]).astype("f4")
    return ((pixels - offsets) / 255).transpose(2, 0, 1)


image = noise((48, 48, 3), "u1")
path = tools.write("prepare.mlir", prepare.mlir(image))
header = tools.succeeds("kerf-compile", path, "-o", "prepare.o", "--header=-")
assert b"int prepare(const int8_t *input0,\n" in header, header
assert b"malloc" not in tools.succeeds("llvm-nm", "-u", "prepare.o")
tools.succeeds(
    "kerf-run", path, f"--input={tools.write('x.npy', image)}", "--output=y.npy"
)
assert_same(np.load("y.npy"), prepare.__wrapped__(image))

path = tools.write("copy.mlir", kerf.copy.mlir(image[::-2, :9].T))
tools.succeeds("kerf-compile", path, "-o", "copy.o")

# No guard precedes the text, so it takes any index, whichever it was traced with.
path = tools.write(
    "rows.mlir", kerf.jit(lambda x, i: x[i + 1]).mlir(image, np.arange(3))
)
rows = "kerf-run", path, "--input=x.npy", "--output=y.npy"
tools.succeeds(*rows, f"--input={tools.write('i.npy', np.array([-49, 46, -2]))}")
assert_same(np.load("y.npy").view("u1"), image[[0, 47, 47]])
tools.fails(
    "out of range", *rows, f"--input={tools.write('i.npy', np.array([0, 47, 0]))}"
)

# Guards equate the extents of two arguments, so a kernel for any shape is fused too.
shapes = ((n, n * n % 11 + 2) for n in range(2, 9))
pairs = ([noise(shape, "f4"), noise(shape[::-1], "f4")] for shape in shapes)
with compilations() as sources:
    check_stream(lambda x, y: np.stack([y, x.T]), pairs.__next__, 7)
assert "tensor<2x?x?xf32>" in sources[-1]
tools.succeeds("kerf-compile", tools.write("stack.mlir", sources[-1]), "-o", "stack.o")
assert b"malloc" not in tools.succeeds("llvm-nm", "-u", "stack.o")
