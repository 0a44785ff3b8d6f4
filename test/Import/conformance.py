# The conformance cases, written as their front end's op, are exact or refused as
# listed, with constant indices and with run-time ones.
# RUN: %python %s tensorflow
# RUN: %python %s tensorflow --runtime --lowering=affine
# RUN: %python %s onnx
# RUN: %python %s onnx --runtime
# RUN: %python %s real_models
# RUN: %python %s real_models --runtime

import cases
import native
import numpy as np
from front_ends import Graph, share_code

# What only run-time indices reveal becomes a fault, with this status.
FAULTS = {"S3": 2, "S4": 6}

options, (suite, *flags) = native.parse_arguments("--runtime")


def build(i, case):
    is_tflite = ".tflite" in case.get("source", "")
    dialect = "onnx" if "starts" in case else "tfl" if is_tflite else "tf"
    graph = Graph(f"f{i}", dialect, options.runtime)
    # TensorFlow's masks leave little code to share, and static extents compile faster.
    dynamic = options.runtime and suite != "tensorflow"
    x = graph.data(case["shape"], case.get("type", "f32"), dynamic, seed=i)
    if "refused" in case:
        subscripts = cases.to_subscripts(case)
        dropped = sum(isinstance(s, int) for s in subscripts)
        rank = max(len(case["shape"]) + subscripts.count(None) - dropped, 0)
        expected = np.zeros([1] * rank, np.float32)
    else:
        expected = cases.expected_result(case, x.array)
    static = not options.runtime and "refused" not in case
    y = graph.slice_case(x, case, expected, static)
    return graph.returns(y)


def get_status(case):
    """A case may break both S3 and S4, and the strides are checked first."""
    shrinks = [isinstance(s, int) for s in cases.to_subscripts(case)]
    is_backward = any(s and stride < 0 for s, stride in zip(shrinks, case["stride"]))
    return FAULTS["S4" if is_backward else "S3"]


def is_fault(case):
    return options.runtime and case.get("refused") in FAULTS


pairs = [(case, build(i, case)) for i, case in enumerate(cases.load(suite))]
verdicts = [(case, str(graph)) for case, graph in pairs if not is_fault(case)]
cases.check_verdicts(*zip(*verdicts), "--kerf-import")
statuses = {graph.name: get_status(case) for case, graph in pairs if is_fault(case)}
graphs = [graph for case, graph in pairs if "refused" not in case or is_fault(case)]
if suite == "tensorflow" and options.runtime and native.SCALE == 1:
    # Compiling all takes a minute. KERF_TEST_SCALE=2 does.
    graphs = graphs[native.SEED % 4 :: 4]
native.check(share_code(graphs, statuses), flags, statuses)
