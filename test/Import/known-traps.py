# Slices of the kinds that other compilers have got wrong. Each is a function that
# is named after its trap, with constant and run-time indices and extents.
# RUN: %python %s --lowering=vector --cpu=native
# RUN: %python %s --lowering=linalg

import itertools
import re

import cases
import native
import numpy as np
from front_ends import Graph
from kerf_ir import TYPES

_, flags = native.parse_arguments()
traps = {re.sub(r"\W+", "_", c["kind"].lower()): c for c in cases.load("known_traps")}
graphs = []


def start(name, suffix, runtime=False):
    dialect = "onnx" if "starts" in traps[name] else "tf"
    graphs.append(Graph(f"trap_{name}_{suffix}", dialect, runtime))
    return graphs[-1]


def apply(name, x):
    expected = cases.expected_result(traps[name], x.array)
    return x.function.slice_case(x, traps[name], expected)


def plain(name):
    for runtime, dynamic in itertools.product((False, True), repeat=2):
        graph = start(name, f"{runtime:d}{dynamic:d}", runtime)
        graph.returns(apply(name, graph.data(traps[name]["shape"], dynamic=dynamic)))


def element_type_refused_at_load_time(name):
    for type_name in TYPES:
        graph = start(name, type_name)
        graph.returns(apply(name, graph.data(traps[name]["shape"], type_name)))


def int32_data_unsupported(name):
    graph = start(name, "i32")
    graph.returns(apply(name, graph.data(traps[name]["shape"], "i32")))


def slice_of_a_constant_gives_wrong_values(name):
    array = np.arange(15).reshape(traps[name]["shape"])
    for element in ("i32", "ui8"):
        graph = start(name, element)
        graph.returns(apply(name, graph.indices(array, element)))


def adjacent_strided_slices_merged_wrongly(name):
    graph = start(name, "joined")
    x = graph.data(traps[name]["shape"])
    after = {"begin": [2], "end": [6], "stride": [2]}
    parts = [apply(name, x), graph.slice_case(x, after, x.array[2:6:2])]
    axis = graph.indices(0, "i32")
    graph.returns(graph.op("ConcatV2", [*parts, axis], x.array[[1, 2, 4]]))


def empty_slice_of_a_shape_vector(name):
    graph = start(name, "shape")
    x = graph.data((2, 3, 4), dynamic=True)
    shape = graph.op("Shape", [x], np.int64([2, 3, 4]), element="i64")
    graph.returns(apply(name, shape))


def index_vectors_of_unequal_length_accepted(name):
    for runtime in (False, True):
        graph = Graph(name, "tf", runtime)
        x = graph.data(traps[name]["shape"])
        graph.returns(graph.slice_case(x, traps[name], x.array))
        (errors,) = cases.diagnose([str(graph)], "--kerf-import")
        assert errors == [
            "'tf.StridedSlice' op strides has length 3, but must have length 2"
        ], errors


# The trap of the no-op slice after a pad is a matter of form: see pipeline.mlir.
for name, case in traps.items():
    if "refused" not in case:
        plain(name)
for test in (
    element_type_refused_at_load_time,
    int32_data_unsupported,
    slice_of_a_constant_gives_wrong_values,
    adjacent_strided_slices_merged_wrongly,
    empty_slice_of_a_shape_vector,
    index_vectors_of_unequal_length_accepted,
):
    test(test.__name__)
native.check(graphs, flags)
