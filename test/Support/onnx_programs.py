"""A random ONNX program that is being drawn, and its values in random calls."""

import hostile
import ml_dtypes
import numpy as np
import onnx
import onnx_oracle
from onnx import helper, numpy_helper
from onnx_models import Graph
from onnx_oracle import Undecided

FLOATS = ["f4"] * 5 + ["f2", "f2", "f8", ml_dtypes.bfloat16]
INTEGERS = ["i1", "u1", "i2", "u2", "i4", "i4", "u4", "i8", "i8", "u8"]
TYPES = FLOATS + INTEGERS + ["?"] * 3
EDGES = [np.nan, np.inf, -np.inf, -0.0, 0.0, 0.5, 1.5, 2.5, -0.5, 255.5, 65520, 1e30]
MAX_ELEMENTS = 3000


class Unfit(Exception):
    """The op that is being drawn does not suit its operand, or the opset."""


def need(condition):
    if not condition:
        raise Unfit


def is_float(array):
    return "float" in array.dtype.name


def get_code(dtype):
    return helper.np_dtype_to_tensor_dtype(np.dtype(dtype))


class Program:
    """`program.Pad(x, pads)` adds a node as `Graph` does, and works out its results in
    a sample call. `program[x]` is the value of a tensor in that call.
    """

    def __init__(self, rng):
        self.rng = rng
        self.opset = self.pick([10, 11, 13, 13, 18, 18, 19, 21, 21, 23, 24])
        self.is_dynamic = self.chance(0.6)
        self.graph = Graph(self.opset)
        self.sample = {}
        # Each is a node, or an input's name, the function that draws it, and its shape.
        self.steps = []
        # The results of the nodes that Kerf does not compile.
        self.foreign = set()
        self.has_table = False

    def __getitem__(self, name):
        return self.sample[name]

    def pick(self, choices):
        return choices[self.rng.integers(len(choices))]

    def chance(self, probability=0.5):
        return self.rng.random() < probability

    def between(self, lowest, highest):
        return int(self.rng.integers(lowest, max(lowest, highest) + 1))

    def axis(self, rank):
        need(rank > 0)
        return self.between(-rank * (self.opset > 10), rank - 1)

    def axes(self, rank, count):
        chosen = self.rng.permutation(rank)[:count].tolist()
        return [a - rank * (self.opset > 10 and self.chance(0.3)) for a in chosen]

    def numbers(self, shape, dtype):
        dtype = np.dtype(dtype)
        if dtype.kind == "b":
            return np.asarray(self.rng.random(shape) < 0.5)
        if dtype.kind in "iu":
            limits = np.iinfo(dtype)
            plain = self.rng.integers(max(limits.min, -99), 100, shape).astype(dtype)
            edges = np.array([limits.min, limits.max, limits.max // 3, 0, 1], dtype)
        else:
            plain = self.rng.normal(size=shape) * self.pick([1, 1, 30, 3000])
            edges = np.array(EDGES)
        is_edge = self.rng.random(shape) < self.pick([0, 0.2, 0.6])
        return np.where(is_edge, self.rng.choice(edges, shape), plain).astype(dtype)

    def input(self, draw, is_dynamic=()):
        """`draw(values)` gives the input from the tensors before it."""
        name, array = f"x{len(self.sample)}", np.asarray(draw(self.sample))
        shape = [None if i in is_dynamic else n for i, n in enumerate(array.shape)]
        self.steps.append((name, draw, shape))
        self.sample[self.graph.input(name, array, shape)] = array
        return name

    def tensor(self, shape, dtype):
        """Returns an input whose dynamic extents are often 0 or 1 in other calls."""
        axes = [i for i in range(len(shape)) if self.is_dynamic and self.chance(0.5)]

        def draw(values):
            choices = [[n, n, 0, 1, 1, 2 * n, n + 1] for n in shape]
            varied = [
                self.pick(c) if i in axes else c[0] for i, c in enumerate(choices)
            ]
            return self.numbers(shape if values is self.sample else varied, dtype)

        return self.input(draw, axes)

    def like(self, x, dtype=None, reshape=tuple):
        """Returns an input whose shape is a function of that of `x`."""
        rank = len(reshape(self[x].shape))
        axes = [i for i in range(rank) if self.is_dynamic and self.chance(0.9)]
        dtype = dtype or self[x].dtype
        return self.input(lambda v: self.numbers(reshape(v[x].shape), dtype), axes)

    def constant(self, array):
        array = np.asarray(array)
        if self.chance(0.2):
            return self.Constant(value=numpy_helper.from_array(array))
        name = self.graph.constant(array)
        self.sample[name] = array
        return name

    def indices(self, values, dtype="i8"):
        """Returns a constant, or an input that is a little off in some calls."""
        array = np.array(values).astype(dtype)
        if self.chance(0.8):
            return self.constant(array)

        def draw(values):
            is_off = values is not self.sample and self.chance(0.6)
            is_small = abs(array.astype("f8")) < 100
            offsets = self.rng.choice([-2, -1, 0, 0, 0, 1], array.shape) * is_small
            return (array + is_off * offsets).astype(dtype)

        return self.input(draw)

    def table(self, x, describe, dtype="i8", wraps=True):
        """Returns arbitrary indices, which are out of range in some calls.

        `describe` gives their shape and their extents from the shape of `x`.
        """
        self.has_table = True

        def draw(values):
            shape, extents = describe(values[x].shape)
            array = hostile.draw_valid(self.rng, shape, extents, dtype, wraps)
            is_spoiled = values is not self.sample and self.chance(0.4)
            return hostile.spoil(self.rng, array, extents) if is_spoiled else array

        if self.chance(0.25):
            return self.constant(draw(self.sample))
        shape, extents = describe(self[x].shape)
        return self.input(
            draw, range((len(shape) - np.ndim(extents)) * self.is_dynamic)
        )

    def vector(self, entries):
        """Joins numbers, and the names of tensors with one each."""
        if not any(isinstance(entry, str) for entry in entries):
            return self.indices(entries)
        return self.Concat(*(e if isinstance(e, str) else [e] for e in entries), axis=0)

    def __getattr__(self, kind):
        def add(*operands, is_foreign=False, count=1, **attributes):
            need(onnx.defs.has(kind, self.opset))
            known = onnx.defs.get_schema(kind, self.opset).attributes
            given = {
                k: v for k, v in attributes.items() if k in known and v is not None
            }
            need([] not in given.values())
            names = [x if isinstance(x, str) else self.constant(x) for x in operands]
            while names and not names[-1]:
                names.pop()
            need(
                self.opset >= 13
                or all(self[x].dtype.name != "bfloat16" for x in names if x)
            )
            results = getattr(self.graph, kind)(*names, count=count, **given)
            node = self.graph.nodes[-1]
            answers = onnx_oracle.evaluate(
                node, self.opset, self.sample, not is_foreign
            )
            need(answers and all(y.size <= MAX_ELEMENTS for y in answers[0]))
            self.sample |= zip(node.output, answers[0])
            self.steps.append(node)
            self.foreign.update(node.output if is_foreign else ())
            return results

        return add

    def attempt(self, draw_op, x):
        """Returns the result of `draw_op`, or undoes it and returns None."""
        graph = self.graph
        lists = self.steps, graph.nodes, graph.inputs, graph.initializers
        lengths, sample = list(map(len, lists)), dict(self.sample)
        try:
            return draw_op(self, x)
        except (Unfit, Undecided):
            for entries, length in zip(lists, lengths):
                del entries[length:]
            self.sample = sample
            self.foreign &= sample.keys()
            return None

    def call(self, is_sample):
        """Returns the inputs of a call, and each set of all values that counts."""
        inputs = {info.name: self[info.name] for info in self.graph.inputs}
        worlds = [
            {tensor.name: self[tensor.name] for tensor in self.graph.initializers}
        ]
        for step in self.steps:
            if isinstance(step, tuple):
                name, draw, shape = step
                if worlds and not is_sample:
                    inputs[name] = np.asarray(draw(worlds[0]))
                found = inputs[name].shape
                if len(shape) != len(found) or any(
                    n not in (None, m) for n, m in zip(shape, found)
                ):
                    raise Undecided
                worlds = [values | {name: inputs[name]} for values in worlds]
                continue
            is_exact = step.output[0] not in self.foreign
            worlds = [
                values | dict(zip(step.output, answer))
                for values in worlds
                for answer in onnx_oracle.evaluate(step, self.opset, values, is_exact)
            ]
        return list(inputs.values()), worlds
