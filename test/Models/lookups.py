# The ops of model files that look their elements up in a table of indices.
# RUN: %python %s

import models
import numpy as np
from onnx_models import Graph

import tools

rng = np.random.default_rng(0)


def draw(*shape):
    return rng.integers(1, 999, shape).astype("f4")


def check(build, x, *answers, opset=19):
    """Runs `build(g, x)` with static and with dynamic extents, whole and as a region."""
    for shape in None, ["?"] * x.ndim:
        g = Graph(opset)
        results = build(g, g.input("x", x, shape))
        path = g.save(*results)
        models.check(path, [x], answers)
        assert not models.scan(path, "--left-out"), models.scan(path, "--left-out")


# Any factor, as a size or as a scale.
x, floor = draw(2, 11, 64), {"nearest_mode": "floor", "axes": [1, 2]}
floor["coordinate_transformation_mode"] = "asymmetric"
rows, columns = np.arange(7) * 11 // 7, np.arange(23) * 64 // 23
check(
    lambda g, x: [
        g.Resize(x, "", "", [7, 23], **floor),
        g.Resize(x, "", np.float32([2, 1.25]), **floor),
        g.Resize(x, "", "", [8, 32], keep_aspect_ratio_policy="not_larger", **floor),
    ],
    x,
    x[:, rows][..., columns],
    x.repeat(2, 1)[..., np.arange(80) * 4 // 5],
    x[:, ::2, ::2],
)
g = Graph(19)
scales = np.float32([0.5, 3])
path = g.save(g.Resize(g.input("x", x), "", g.input("s", scales), **floor))
models.check(path, [x, scales], [x[:, :10:2].repeat(3, 2)])
for scale in 0, -1, np.nan, np.inf:
    models.fails("no certain extent", path, [x, np.float32([1, scale])])

# A margin may be wider than its axis.
for x in draw(1, 3, 4), draw(3, 9, 20):
    widths, wrapped = [(2, 0), (7, 1), (9, 13)], x
    for axis, (low, high) in enumerate(widths):
        wrapped = wrapped.take(range(-low, x.shape[axis] + high), axis, mode="wrap")
    check(
        lambda g, x: [
            g.Pad(x, [2, 7, 9, 0, 1, 13], mode=mode) for mode in ("reflect", "wrap")
        ],
        x,
        np.pad(x, widths, "reflect"),
        wrapped,
    )

x = draw(2, 5, 21)
check(
    lambda g, x: [g.Trilu(x), g.Trilu(x, -2, upper=0), g.Trilu(x, 2**63 - 1, upper=0)],
    x,
    np.triu(x),
    np.tril(x, -2),
    x,
)

# Each batch of a cache has its own position.
cache, update = draw(2, 3, 5, 4), draw(2, 3, 2, 4)
for mode, starts in ("linear", [3, 1]), ("circular", [4, 2**63 - 1]):
    g, y = Graph(24), cache.copy()
    for batch, start in enumerate(starts):
        y[batch][:, [start % 5, (start + 1) % 5]] = update[batch]
    inputs = [cache, update, np.int64(starts)]
    path = g.save(g.TensorScatter(*map(g.input, "cus", inputs), mode=mode))
    models.check(path, inputs, [y])
    if mode == "linear":
        models.fails("out of range", path, [cache, update, np.int64([4, 0])])

# PyTorch exports `x[1:] = y` like this.
g, x, y = Graph(), draw(6, 3), draw(5, 3)
rows = g.Range(0, g.Gather(g.Shape(g.input("x", x, ["?", 3])), 0), 1)
rows = g.Unsqueeze(g.Slice(rows, [1], [2**63 - 1]), [-1])
path = g.save(g.ScatterND("x", rows, g.input("y", y, ["?", 3])))
models.check(path, [x, y], [np.r_[x[:1], y]])
models.fails("the update's extent", path, [x, y[1:]])

# Indices may take more bytes than the data, and the scan still offers the op.
g, x = Graph(), np.arange(5, dtype="u1")
places = g.Range(0, g.Gather(g.Shape(g.input("x", x, ["?"])), 0), 1)
path = g.save(g.Gather("x", g.Div(places, 2)))
models.check(path, [x], [x // 2])
assert [region["ops"] for region in models.scan(path)] == [["Gather"]]

# Of two zeros, a maximum takes the new one.
g, x = Graph(18), np.float32([[0, -0.0, np.nan, 1]])
path = g.save(g.ScatterND(g.input("x", x), [[0]], -x[:, [0, 1, 3, 3]], reduction="max"))
models.check(path, [x], [np.float32([[-0.0, 0, np.nan, 1]])])

# A NaN among the updates of one element stays only if it is the last.
g, x = Graph(18), np.float32([0, 0, np.nan])
updates = np.float32([np.nan, 5, 5, np.nan, 5])
path = g.save(
    g.ScatterElements(g.input("x", x), [0, 0, 1, 1, 2], updates, reduction="max")
)
models.check(path, [x], [np.float32([5, np.nan, np.nan])])

# An embedding is counted, and can be an argument.
g, table, ids = Graph(), draw(5000, 64), np.int64([[4999, 0, -2, 7, 7]])
name = g.constant(table)
path = g.save(g.Mul(g.Gather(name, g.input("ids", ids, [1, "n"])), np.float32(2)))
(region,) = models.scan(path)
assert (region["from"], region["weights"]) == (["ids"], [name]), region
assert region["bytes_weights"] == table.nbytes, region
text = tools.succeeds("kerf-model", "scan", path).decode()
assert f"weights: {table.nbytes} bytes, in '{name}' (5000x64xf32)" in text, text
models.check(path, [ids], [2 * table[ids]])
models.check(path, [ids], [2 * table[ids]], f"--max-weight-bytes={table.nbytes}")
for flag in "--max-weight-bytes=0", f"--from=ids,{name}":
    models.check(path, [ids, -table], [-2 * table[ids]], flag)
    tools.succeeds(
        "kerf-compile", path, flag, "-o", "f.o", "--header=f.h", "--symbol-prefix=my_"
    )
    assert len(tools.read("f.o")) < table.nbytes / 10
    header = tools.read("f.h").decode()
    assert f"input1: 5000x64xf32, the tensor {name}" in header, header
models.fails("out of range", path, [np.int64([[5000]])])
