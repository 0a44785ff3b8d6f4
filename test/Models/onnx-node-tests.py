# Each of ONNX's own node tests gives the expected values, or is refused with a reason.
# The tests are read from an installed package.
# RUN: %python %s /usr/share/libonnx-testdata/data/node

import collections
import pathlib
import re
import sys

import models
import numpy as np
import onnx
from onnx import numpy_helper

import tools

# These must be compiled, and not refused.
COMPILED = re.compile(
    "test_(slice|split_(equal|variable|zero)|concat|reshape|flatten|transpose|shape"
    "|size|tile|depthtospace|spacetodepth|clip|where|constantofshape"
    "|gather|scatter|tensorscatter|reversesequence|tril|triu|upsample_nearest"
    "|resize_(up|down)sample_(sizes|scales)_nearest).*"
    "|test_((constant|edge|reflect|wrap)_pad|(de)?quantizelinear(_axis)?)"
)
# In ONNX 1.12, these truncate instead of rounding, or belie their input's shape.
FAULTY = re.compile("test_(cast_FLOAT_to_|castlike.*)BFLOAT16")


def load(path):
    tensor = onnx.load_tensor(str(path))
    array = numpy_helper.to_array(tensor)
    if tensor.data_type == onnx.TensorProto.BFLOAT16 and array.itemsize == 4:
        return (array.view("u4") >> 16).astype("u2")
    # NumPy has no type for these, so Kerf's files hold their bits.
    return array if array.dtype.isbuiltin == 1 else array.view(f"u{array.itemsize}")


def find_refusal(path):
    """Returns the one error that says why a model cannot be compiled, if any."""
    # Without inputs, a model that compiles ends at those.
    result = tools.run("kerf-run", path)
    errors = re.findall("error: (.*)", result.stderr.decode())
    assert result.returncode == len(errors) <= 1, result
    if not errors or " --input for @main" in errors[0]:
        return None
    assert re.match("Kerf does not compile|the input '|cannot pass", errors[0]), result
    return errors[0]


def load_all(folder, kind):
    return [load(file) for file in sorted(folder.glob(f"test_data_set_0/{kind}_*.pb"))]


def check(folder):
    inputs, answers = load_all(folder, "input"), load_all(folder, "output")
    found = models.run(folder / "model.onnx", inputs, len(answers))
    for y, answer in zip(found, answers):
        assert (y.dtype, y.shape) == (answer.dtype, answer.shape), folder
        # The answers are NumPy's, whose NaNs may have another sign.
        assert np.array_equal(y, answer, equal_nan=y.dtype.kind == "f"), folder


counts = collections.Counter()
for folder in sorted(pathlib.Path(sys.argv[1]).iterdir()):
    if onnx.__version__ == "1.12.0" and FAULTY.match(folder.name):
        continue
    reason = find_refusal(folder / "model.onnx")
    if not reason and folder.name.startswith("test_training_dropout"):
        reason = models.fails(
            "at random", folder / "model.onnx", load_all(folder, "input")
        )
    counts["refused" if reason else "passed"] += 1
    assert not (reason and COMPILED.fullmatch(folder.name)), (folder.name, reason)
    if not reason:
        check(folder)
print(dict(counts))
assert counts["passed"] > 200
