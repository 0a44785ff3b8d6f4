# check-armnn flags just the TFLite slices that the real Arm NN refuses or gets
# wrong. Once they are legalized, it gives NumPy's answer.
# RUN: %python %s

import collections
import re

import armnn_tflite
import native
import numpy as np
import tflite_slices

import tools

rng = np.random.default_rng(native.SEED)
counts = collections.Counter()
for number in range(200 * native.SCALE):
    graph = tflite_slices.draw(rng)
    path = graph.model.save(buffers_after=rng.random() < 0.05)
    is_right = armnn_tflite.agrees(path, graph.inputs, graph.outputs)
    check = tools.run("kerf-model", "check-armnn", path)
    warning = check.stderr.decode()
    context = number, graph.table, warning
    assert check.returncode == warning.count("warning: ") <= 1, context
    # What is undefined in Arm NN's C++ may do no harm.
    assert bool(warning) != is_right or re.search("overflows|crashes", warning), context

    left = tools.run("kerf-model", "legalize-armnn", path, "-o", "legal.tflite")
    assert left.returncode == bool(left.stderr), left
    if not warning or left.stderr:
        assert tools.read("legal.tflite") == tools.read(path), context
        assert not warning or re.search(b"scalar|dynamic", left.stderr), (context, left)
        counts["reported" if warning else "right"] += 1
        continue
    assert f"t{graph.table[2][0]}" in warning, context
    tools.succeeds("kerf-model", "check-armnn", "legal.tflite")
    assert armnn_tflite.agrees("legal.tflite", graph.inputs, graph.outputs), context
    counts["repaired"] += 1
print(dict(counts))
assert min(counts["right"], counts["repaired"]) > 3 * counts["reported"] > 0
