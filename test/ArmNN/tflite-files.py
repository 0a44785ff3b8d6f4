# What check-armnn says of each kind of slice, and what legalize-armnn keeps of a file.
# RUN: %python %s

import io
import zipfile

import armnn_tflite
import models
import numpy as np
import tflite
from flatbuffers.table import Table

import tools

X = np.arange(24, dtype="f4").reshape(2, 3, 4)
QKV = np.arange(3 * 2 * 2 * 5 * 4, dtype="f4").reshape(3, 2, 2, 5, 4)
SECOND = {"begin": [1, 0, 0, 0, 0], "end": [2, 0, 0, 0, 0], "stride": [1] * 5}
SECOND |= {"begin_mask": 30, "end_mask": 30, "shrink_axis_mask": 1}


def run(command, path, *flags):
    result = tools.run("kerf-model", command, path, *flags)
    assert not result.stdout, result
    return result.returncode, result.stderr.decode()


def flagged(array, case, expected, message, is_repaired=True, signatures=(None, None)):
    graph = tflite.graph()
    x = graph.input(array, signature=signatures[0])
    y = graph.strided_slice(x, case, expected, name="y/1", signature=signatures[1])
    path = graph.returns(y).save()
    assert not armnn_tflite.agrees(path, [array], [expected])
    status, warning = run("check-armnn", path)
    assert status == 1 and warning.startswith("y/1: warning: Arm NN"), warning
    assert message in warning, warning
    status, left = run("legalize-armnn", path, "-o", "legal.tflite")
    assert status != is_repaired
    if is_repaired:
        assert not left and armnn_tflite.agrees("legal.tflite", [array], [expected])
    else:
        assert left.startswith("y/1: warning: cannot legalize this slice"), left
    models.check("legal.tflite", [array], [expected])


plain = {"begin": [1, 1, 1], "end": [2, 3, 4], "stride": [1, 1, 1]}
flagged(QKV, SECOND, QKV[1], "[D6]")
flagged(X, {"begin": [1], "end": [2], "stride": [1]}, X[1:], "[D7]")
flagged(X, plain | {"end": [1, 1, 2], "offset": True}, X[1:, 1:2, 1:3], "'offset'")
flagged(X, plain | {"shrink_axis_mask": 4}, X[1:, 1:, 1], "more than 1 apart")
flagged(X.astype("i4"), plain, X[1:, 1:, 1:].astype("i4"), "[D3]", False)
flagged(X, plain | {"shrink_axis_mask": 7}, X[1, 1, 1], "scalar", False)
flagged(QKV, SECOND, QKV[1], "[D6]", False, signatures=([-1, 2, 2, 5, 4], None))

# A dynamic batch stays one.
flagged(QKV, SECOND, QKV[1], "[D6]", signatures=([3, -1, 2, 5, 4], [-1, 2, 5, 4]))
larger = np.concatenate([QKV, -QKV], 1)
models.check("legal.tflite", [larger], [larger[1]])

# An unused part of a split shares its memory with the next, which it may overwrite.
for cut, used, axis in (1, 1, 2), (3, 1, 2), (2, 1, 2), (1, 0, 2), (1, 1, 1):
    for array in X, X[:1]:
        graph = tflite.graph()
        operands = [graph.input(array), [cut, -1], np.array(axis)]
        parts = graph.ops("SPLIT_V", operands, np.split(array, [cut], axis), [2])
        path = graph.returns(parts[used]).save()
        is_right = armnn_tflite.agrees(path, [array], graph.outputs)
        assert run("check-armnn", path)[0] == (not is_right), (cut, used, axis)
        assert run("legalize-armnn", path, "-o", "legal.tflite") == (0, "")
        assert armnn_tflite.agrees("legal.tflite", [array], graph.outputs)

# The version decides whether a mask counts.
graph = tflite.graph()
case = plain | {"ellipsis_mask": 2}
path = graph.returns(graph.strided_slice(graph.input(X), case, X[1:, :, 1:])).save()
assert run("check-armnn", path)[0] == 1
assert run("check-armnn", path, "--armnn-version=24.08") == (0, "")
tools.fails("but found '8'", "kerf-model", "check-armnn", path, "--armnn-version=8")
tools.fails(path, "kerf-model", "legalize-armnn", path, "-o", path)

# It also decides what the parser takes.
for code, array, build, results, options, is_taken in [
    ("SLICE", X, lambda x: [x, [0, 1, 0], [2, -1, 4]], [X[:, 1:]], [], True),
    ("SPLIT", X, lambda x: [np.array(-1), x], np.split(X, 2, -1), [2], True),
    ("REVERSE_V2", X, lambda x: [x, [-1]], [X[..., ::-1]], [], True),
    ("REVERSE_V2", QKV, lambda x: [x, [0]], [QKV[::-1]], [], False),
    ("UNPACK", X, lambda x: [x], list(X), [2, -3], False),
]:
    graph = tflite.graph()
    parts = graph.ops(code, build(graph.input(array)), results, options)
    path = graph.returns(*parts).save()
    assert run("check-armnn", path, "--armnn-version=24.02")[0] == 1, code
    assert run("check-armnn", path, "--armnn-version=24.05")[0] != is_taken, code


def get_table(table, slot, index):
    start = table.Vector(table.Offset(4 + 2 * slot))
    return Table(table.Bytes, table.Indirect(start + 4 * index))


def read_like(table, written):
    """Reads from a table the fields that `written` has, with their types."""
    found = {}
    for slot, value in written.items():
        field = table.Offset(4 + 2 * slot)
        at = table.Pos + field
        if isinstance(value, np.generic):
            found[slot] = np.frombuffer(table.Bytes, value.dtype, 1, at)[0]
        elif isinstance(value, str):
            found[slot] = table.String(at).decode()
        elif isinstance(value, np.ndarray):
            start, count = table.Vector(field), table.VectorLen(field)
            assert start % 16 == 0
            found[slot] = np.frombuffer(table.Bytes, value.dtype, count, start)
        elif isinstance(value, dict):
            found[slot] = read_like(Table(table.Bytes, table.Indirect(at)), value)
        else:
            found[slot] = [
                read_like(get_table(table, slot, i), x) for i, x in enumerate(value)
            ]
    return found


# Everything else survives: fields of any kind that no schema has, buffers after the
# flatbuffer, other subgraphs, and an archive at the end.
for unknown in ({}, {20: np.int64(-7), 21: "later", 22: np.int32(8), 23: [{0: "x"}]}):
    model = tflite.Model()
    graph, other = model.subgraph(), model.subgraph()
    weights = np.arange(2 * 2 * 5 * 4, dtype="f4").reshape(QKV.shape[1:])
    x = graph.op(
        "ADD", [graph.input(QKV), graph.constant(weights, "f4")], QKV + weights
    )
    graph.returns(graph.strided_slice(x, SECOND, QKV[1] + weights))
    other.returns(other.input(X, name="other"))
    model.table |= {3: "description", 6: [{0: "min_runtime_version", 1: np.uint32(1)}]}
    model.table[7] = [{2: "first", 0: [{0: "x", 1: np.uint32(0)}]}]
    graph.table[4] = "name"
    for table in model.table, graph.table, graph.table[0][0], graph.table[3][0]:
        table |= unknown

    for buffers_after in True, False:
        path = model.save(buffers_after=buffers_after)
        with zipfile.ZipFile(path, "a") as archive:
            archive.writestr("labels.txt", "cat")
        assert run("legalize-armnn", path, "-o", "legal.tflite") == (0, "")
        assert run("check-armnn", "legal.tflite") == (0, "")
        models.check("legal.tflite", [QKV], graph.outputs, "--function=first")
        data = tools.read("legal.tflite")
        assert zipfile.ZipFile(io.BytesIO(data)).read("labels.txt") == b"cat"
    assert unknown or len(data) < len(tools.read(path)) + 2000
    graph.table[3].pop()
    root = Table(data, int.from_bytes(data[:4], "little"))
    np.testing.assert_equal(read_like(root, model.table), model.table)


def legalize_metadata(name, content):
    """The middle one of three operators becomes several, in the first subgraph."""
    model = tflite.Model()
    graph, other = model.subgraph(), model.subgraph()
    x = graph.op("SOFTMAX", [graph.input(QKV)], QKV)
    graph.returns(graph.op("SOFTMAX", [graph.strided_slice(x, SECOND, QKV[1])], QKV[1]))
    other.returns(other.input(X, name="other"))
    model.table[6] = [{0: name, 1: np.uint32(len(model.table[4]))}]
    model.table[4].append({0: np.frombuffer(content, np.uint8)})
    status, log = run("legalize-armnn", model.save(), "-o", "legal.tflite")
    if status:
        return log
    data = tools.read("legal.tflite")
    root = Table(data, int.from_bytes(data[:4], "little"))
    buffer = get_table(root, 4, len(model.table[4]) - 1)
    first = get_table(root, 2, 0)
    counts = (first.VectorLen(first.Offset(4 + 2 * slot)) for slot in (0, 3))
    return read_like(buffer, {0: np.uint8([])})[0], *counts


# A memory plan keeps its offsets, and leaves the new tensors to the runtime.
offsets = [0, 960, -1, -1, -1, 0, 320]
plan = tflite.int32s([0, 2, 8, *offsets, 64]).tobytes()
found, tensors, _ = legalize_metadata("OfflineMemoryAllocation", plan)
added = [-1] * (tensors - len(offsets))
assert added and list(found.view("i4")) == [0, 2, tensors + 1, *offsets, *added, 64]
assert "does not fit" in legalize_metadata("OfflineMemoryAllocation", plan[:-4])

# An edge from the first operator to the last still ends at the last.
name = "model_control_dependencies"
found, _, operators = legalize_metadata(name, bytes([1, 2, 1, 0, 4, 0]))
assert operators > 3 and list(found) == [1, 2, 1, 0, 2 * (operators - 1), 0]
for edges in [1, 2, 1, 0, 6, 0], [1, 2, 1, 0], [2, 2, 0, 0]:
    assert "does not fit" in legalize_metadata(name, bytes(edges))
