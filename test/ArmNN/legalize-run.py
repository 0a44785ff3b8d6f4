# The legalized form of a slice gives TensorFlow's answer in the real Arm NN, passes
# the check, and is legalized no further.
# RUN: %python %s

import random
import re
import subprocess

import cases
import native
import numpy as np
from kerf_ir import ARMNN_TYPES, Function, random_bits

armnn = subprocess.Popen(
    ["armnn-slice"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)
steps_run = []


def run_in_armnn(x, shape, lists):
    data = np.frombuffer(x.tobytes(), np.uint8)
    print(x.itemsize, x.ndim, *x.shape, *shape, *lists, *data, file=armnn.stdin)
    armnn.stdin.flush()
    steps_run[-1] += 1
    result = np.array(armnn.stdout.readline().split(), np.uint8)
    return result.view(x.dtype).reshape(shape)


def interpret(text, x):
    """Runs a chain of reshapes and of descriptors that have no masks."""
    values = {"%arg0": x}
    steps_run.append(0)
    for line in text.splitlines()[1:]:
        if returned := re.match(r" *return (%\w+)", line):
            return values[returned[1]]
        result, op, operand = re.match(r" *(%\w+) = ([\w.]+) ?(%\w+)?", line).groups()
        extents = re.match(r"(\d+x)*", line.rpartition("tensor<")[2])[0]
        shape = [int(extent) for extent in extents.split("x")[:-1]]
        if op == "tensor.empty":
            assert 0 in shape, line
            values[result] = np.empty(shape, x.dtype)
        elif op in ("tensor.collapse_shape", "tensor.expand_shape"):
            values[result] = values[operand].reshape(shape)
        else:
            lists = re.search(r"begin \[(.*)\] end \[(.*)\] stride \[(.*)\] :", line)
            integers = ", ".join(lists.groups()).split(", ")
            values[result] = run_in_armnn(values[operand], shape, integers)


def opt(source, *flags):
    run = subprocess.run(
        ["kerf-opt", *flags], input=source, capture_output=True, text=True
    )
    assert run.returncode == 0 and not run.stderr, run.stderr
    return run.stdout


def check(name, slices):
    """Checks (shape, build) pairs, where `build` slices a tensor."""
    functions = []
    for i, (shape, build) in enumerate(slices):
        function, type_name = Function(f"f{i}"), ARMNN_TYPES[i % 6]
        x = function.argument(random_bits(shape, type_name, i), type_name)
        functions.append(function.returns(build(x)))
    legal = opt("".join(map(str, functions)), "--kerf-legalize-armnn")
    assert opt(legal, "--kerf-check-armnn", "--kerf-legalize-armnn") == legal
    steps_run.clear()
    for function, text in zip(functions, legal.split("func.func")[1:], strict=True):
        actual = interpret(text, function.arguments[0].array)
        expected = function.results[0].array
        assert actual.shape == expected.shape, text
        assert actual.tobytes() == expected.tobytes(), text
    print(f"{name}: {len(functions)} exact; by steps: {np.bincount(steps_run)}")


def as_subscripts(case):
    def build(x):
        y = x[cases.to_subscripts(case)]
        y.array = cases.expected_result(case, x.array)
        return y

    return case["shape"], build


def as_descriptor(case):
    return case["shape"], lambda x: x.function.strided_slice(
        x, case, cases.expected_result(case, x.array)
    )


def of_high_rank(rng):
    shape = rng.choices([2, 3, 3], k=rng.randint(5, 8))
    choices = np.s_[:, ::-1, ::2, ::-2, 1:, :2, :2, 1:, ::-1, 1]
    subscripts = tuple(rng.choices(choices, k=len(shape)))
    return shape, lambda x: x[subscripts]


for name, spell in (("tensorflow", as_subscripts), ("descriptors", as_descriptor)):
    check(name, [spell(case) for case in cases.load(name) if "refused" not in case])
rng = random.Random(native.SEED)
check("high ranks", [of_high_rank(rng) for _ in range(100 * native.SCALE)])
assert max(steps_run) > 1
armnn.stdin.close()
assert armnn.wait() == 0
