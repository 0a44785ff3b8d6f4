# --from and --to select a part of a model, and kerf-model scan finds the parts.
# RUN: %python %s

import re
import shlex
import subprocess

import models
import numpy as np
from onnx_models import Graph

import tools

rng = np.random.default_rng(0)


def draw(*shape):
    return rng.random(shape, np.float32)


def save_network(batch):
    """A convolution, tokens with a class token, attention's heads, and a residual."""
    g = Graph()
    image = g.input("image", draw(1, 3, 8, 8), [batch, 3, 8, 8])
    n = g.Unsqueeze(g.Gather(g.Shape(image), 0), [0], to_name="n")
    x = g.Conv(image, draw(6, 3, 4, 4), strides=[4, 4], to_name="/stem/conv")
    x = g.Transpose(g.Reshape(x, g.Concat(n, [6, 4], axis=0)), perm=[0, 2, 1])
    token = g.Expand(TOKEN, g.Concat(n, [1, 1], axis=0))
    tokens = g.Concat(token, x, axis=1, to_name="tokens")
    x = g.MatMul(g.Softmax(tokens), draw(6, 12), to_name="qk")
    x = g.Reshape(g.Add(x, BIAS), g.Concat(n, [5, 2, 6], axis=0))
    q, k = (g.Gather(x, i, axis=2, to_name=name) for i, name in enumerate("qk"))
    x = g.MatMul(g.MatMul(q, g.Transpose(k, perm=[0, 2, 1], to_name="kt")), q)
    return g.save(g.Add(g.Relu(x), tokens, to_name="out"))


TOKEN, BIAS = draw(1, 1, 6), draw(12)
for batch, count in (2, 2), ("batch", 3):
    path = save_network(batch)
    conv, qk = draw(count, 6, 2, 2), draw(count, 5, 12)
    patches = conv.reshape(count, 6, 4).swapaxes(1, 2)
    tensors = {"/stem/conv": conv, "qk": qk, "q": (qk + BIAS)[..., :6]}
    tensors["tokens"] = np.concatenate([TOKEN.repeat(count, 0), patches], 1)
    tensors["kt"] = (qk + BIAS)[..., 6:].swapaxes(1, 2)

    # The batch is read from the image, which neither region needs.
    regions = models.scan(path)
    ends = [(region["from"], region["to"]) for region in regions]
    assert ends == [(["qk"], ["q", "kt"]), (["/stem/conv"], ["tokens"])], regions
    assert regions[0]["ops"] == ["Add", "Reshape", "Gather", "Gather", "Transpose"]
    size = tensors["q"][0].nbytes * (2 if batch == 2 else 1)
    assert regions[0]["bytes_op_by_op"] == 5 * size, regions
    assert regions[0]["bytes_fused"] == 2 * size, regions
    models.check_regions(path, regions, tensors)
    models.check(path, [qk], [tensors["kt"], qk], "--from=qk", "--to=kt", "--to=qk")

    text = tools.succeeds("kerf-translate", path, "--from=qk", "--to=kt")
    assert b"Conv" not in text and b"MatMul" not in text
    models.check(tools.write("part.mlir", text), [qk], [tensors["kt"]])

# A tensor that is given counts, whatever the model would compute for it.
flags = "--from=qk,n", "--to=q"
models.check(path, [qk, np.array([3])], [tensors["q"]], *flags)
assert models.fails("extent", path, [qk, [4]], *flags).startswith("Reshape_")

for message, *flags in [
    ("these ops: Conv, Softmax, MatMul (3); 'kerf-model scan'",),
    ("these ops: Softmax, MatMul;", "--from=tokens", "--to=q"),
    ("no such tensor; the nearest names are 'tokens'", "--from=tokesn"),
    ("--to names 'stem', but there is no such tensor; the nearest", "--to=stem"),
    ("nearest names are '/stem/conv'", "--from=qk", "--to=STEM/conv"),
    ("they also depend on 'image'", "--from=qk"),
    ("--from names 'qk' twice", "--from=qk,qk"),
]:
    tools.fails(message, "kerf-run", path, *flags)
    tools.fails(message, "kerf-compile", path, "-o", "part.o", *flags)
tools.fails("no .onnx or .tflite file", "kerf-run", "part.mlir", "--from=qk")
tools.fails("kerf-translate prints it", "kerf-opt", path)
tools.fails("expected an .onnx or .tflite file", "kerf-model", "scan", "part.mlir")
tools.fails("expected scan, check-armnn or legalize-armnn", "kerf-model")

# An op that is imported only in part says why it is not, at its node.
g, x = Graph(), draw(1, 1, 2, 2)
y = g.Resize(g.input("x", x), "", np.float32([1, 1, 2, 2]), mode="linear", to_name="y")
path = g.save(g.Transpose(y))
assert "Resize_0: note: " in tools.fails("these ops: Resize;", "kerf-run", path)
assert models.scan(path)[0]["from_shapes"] == ["1x1x4x4xf32"]

# No path leaves a region and comes back, and slices of one tensor share a region.
g, x = Graph(), draw(4, 6)
a, b = (g.Slice(g.input("x", x) if i else "x", [i], [i + 2]) for i in (0, 2))
path = g.save(g.Concat(a, g.Exp(b, to_name="e"), axis=0, to_name="y"), g.Transpose("x"))
ends = sorted((region["from"], region["ops"]) for region in models.scan(path))
assert ends == [(["x"], ["Slice", "Transpose"]), (["x", "e"], ["Slice", "Concat"])], (
    ends
)

# An extent that no input of a region has brings its tensor along.
g, x, z = Graph(), draw(6), draw(2, 3)
shape = g.Shape(g.input("z", z, ["h", "w"]))
path = g.save(g.Transpose(g.Reshape(g.input("x", x, ["n"]), shape), to_name="y"))
assert models.scan(path)[0]["from"] == ["x", "z"]
models.check_regions(path, models.scan(path), {"x": x, "z": z, "y": x.reshape(2, 3).T})

# Files give one name, such as "?", to extents that differ.
g, x = Graph(), draw(2, 6)
end = g.Sub(g.Gather(g.Shape(g.input("x", x, ["?", "?"])), [1]), 1)
path = g.save(g.Slice(g.Exp("x", to_name="e"), [0], end, [1]))
models.check(path, [x], [x[:, :-1]], "--from=e")

# Any name stays text: in a shell, in JSON and in a header.
for name in "a,b", "*/ #error /*", 'it\'s $(exit) `a` "b" \\', "é\n??/", "-x":
    g = Graph()
    path = g.save(g.Transpose(g.input(name, z), to_name=name + ",y"))
    (region,) = models.scan(path)
    assert region["from"] == [name] or "\n" in name
    models.check_regions(path, [region], {region["from"][0]: z, region["to"][0]: z.T})
    line = re.search("--from=.*", tools.succeeds("kerf-model", "scan", path).decode())[
        0
    ]
    assert shlex.split(line) == [f"--{end}={region[end][0]}" for end in ("from", "to")]
    command = f"kerf-compile {path} {line} --symbol-prefix=my_ -o a.o --header=a.h"
    tools.succeeds("sh", "-c", command)
    subprocess.run(["clang-22", "-fsyntax-only", "-Wall", "-Werror", "a.h"], check=True)
assert b"input0: 2x3xf32, the tensor -x\n" in tools.read("a.h")
