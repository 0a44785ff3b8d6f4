"""Random models give what TFLite's default interpreter gives, or are refused."""

import contextlib
import multiprocessing
import os
import re
import signal

import differential
import flatbuffers
import hostile
import numpy as np
import tensorflow as tf
import tensorflow_ops as ops
from random_program import Program, Refusal, Tensor
from tensorflow.lite.python import schema_py_generated as schema

import tools

DTYPES = [*["f4"] * 8, "f2", "f8", bool, *"i1 u1 i2 i4 i4 u4 i8".split()]
# The operators whose names are not TensorFlow's in capitals.
OPERATORS = {
    "AddV2": "ADD",
    "All": "REDUCE_ALL",
    "Any": "REDUCE_ANY",
    "BatchToSpaceND": "BATCH_TO_SPACE_ND",
    "ConcatV2": "CONCATENATION",
    "GatherV2": "GATHER",
    "Max": "REDUCE_MAX",
    "Min": "REDUCE_MIN",
    "PadV2": "PADV2",
    "Prod": "REDUCE_PROD",
    "RealDiv": "DIV",
    "SpaceToBatchND": "SPACE_TO_BATCH_ND",
    "XlaDynamicUpdateSlice": "DYNAMIC_UPDATE_SLICE",
}
KERNELS = tf.lite.experimental.OpResolverType
BUILTIN = KERNELS.BUILTIN_WITHOUT_DEFAULT_DELEGATES
COMPARISONS = "Equal NotEqual Less LessEqual Greater GreaterEqual".split()
READ_LEVELS = ["Dequantize", "EmbeddingLookup", "Shape", "Rank"]
UP_TO_RANK_4 = [*COMPARISONS, "BitwiseXor", "RightShift"]


def get_operator(name):
    return OPERATORS.get(name) or re.sub("(?<=[a-z])(?=[A-Z])", "_", name).upper()


def get_type(dtype):
    return getattr(schema.TensorType, np.dtype(dtype).name.upper())


def create_options(step):
    """Returns the kind of the operator's options, and those."""
    operator, attributes = get_operator(step.op), dict(step.attributes)
    kind = operator.title().replace("_", "") + "Options"
    if step.op in ("Sum", "Prod", "Max", "Min", "All", "Any"):
        kind = "ReducerOptions"
    if step.op in ("ConcatV2", "GatherV2"):
        attributes["axis"] = int(step.operands[-1].array)
    if step.op == "Pack":
        attributes["values_count"] = len(step.operands[0])
    if step.op == "Shape":
        attributes["out_type"] = get_type("i4")
    if "num_split" in attributes:
        attributes["num_splits"] = attributes.pop("num_split")
    if "mode" in attributes:
        attributes["mode"] = getattr(schema.MirrorPadMode, attributes["mode"])
    if not attributes or step.op in ("Cast", "Bitcast", "EmbeddingLookup", "Quantize"):
        return 0, None
    options = getattr(schema, kind + "T")()
    for key, value in attributes.items():
        setattr(options, re.sub("_(.)", lambda m: m[1].upper(), key), value)
    return getattr(schema.BuiltinOptions, kind), options


def serialize(arguments, steps, results):
    model, graph = schema.ModelT(), schema.SubGraphT()
    model.version, model.subgraphs = 3, [graph]
    model.buffers, model.operatorCodes = [schema.BufferT()], []
    graph.tensors, graph.operators, indices = [], [], {}

    def find(x):
        if x not in indices:
            indices[x], tensor = len(graph.tensors), schema.TensorT()
            graph.tensors.append(tensor)
            tensor.name, tensor.type = f"t{indices[x]}", get_type(x.dtype)
            tensor.shape, tensor.hasRank = list(x.shape), True
            if x.dynamic_axes is None:
                tensor.shape, tensor.hasRank = [], False
            elif x.dynamic_axes:
                axes = enumerate(x.shape)
                tensor.shapeSignature = [
                    -1 if i in x.dynamic_axes else n for i, n in axes
                ]
            if x.levels:
                levels = tensor.quantization = schema.QuantizationParametersT()
                levels.scale, levels.zeroPoint, levels.quantizedDimension = x.levels
            if x.is_constant:
                tensor.buffer = len(model.buffers)
                model.buffers.append(schema.BufferT())
                model.buffers[-1].data = np.frombuffer(x.array.tobytes(), np.uint8)
        return indices[x]

    graph.inputs = list(map(find, arguments))
    for step in steps:
        code, operator = schema.OperatorCodeT(), schema.OperatorT()
        code.builtinCode = getattr(schema.BuiltinOperator, get_operator(step.op))
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        code.version = 2 if step.op == "BroadcastTo" else 1
        operator.opcodeIndex = len(model.operatorCodes)
        operands = step.flat_operands()
        has_axis = step.op in ("ConcatV2", "GatherV2")
        operator.inputs = list(map(find, operands[: len(operands) - has_axis]))
        operator.outputs = list(map(find, step.results))
        operator.builtinOptionsType, operator.builtinOptions = create_options(step)
        model.operatorCodes.append(code)
        graph.operators.append(operator)
    graph.outputs = list(map(find, results))
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    return bytes(builder.Output())


def interpret(content, arrays, kernels):
    interpreter = tf.lite.Interpreter(
        model_content=content, experimental_op_resolver_type=kernels
    )
    inputs = [details["index"] for details in interpreter.get_input_details()]
    for index, array in zip(inputs, arrays):
        interpreter.resize_tensor_input(index, array.shape)
    interpreter.allocate_tensors()
    for index, array in zip(inputs, arrays):
        if array.size:
            interpreter.set_tensor(index, array)
    interpreter.invoke()
    return [
        interpreter.get_tensor(x["index"])
        if x["shape"].all()
        else np.zeros(x["shape"], x["dtype"])
        for x in interpreter.get_output_details()
    ]


class Worker:
    """TFLite crashes or hangs on some bad input, so a child process runs it."""

    def __init__(self):
        self.child = None

    def serve(self):
        os.close(2)
        while request := self.pipe.recv():
            signal.alarm(1)
            try:
                self.pipe.send(interpret(*request))
            except (RuntimeError, ValueError):
                self.pipe.send(None)
            signal.alarm(0)

    def start(self):
        self.pipe, other = multiprocessing.Pipe()
        if (child := os.fork()) == 0:
            try:
                self.pipe = other
                self.serve()
            finally:
                os._exit(0)
        self.child = child

    def stop(self):
        if self.child:
            os.kill(self.child, signal.SIGKILL)
            os.waitpid(self.child, 0)
        self.child = None

    def interpret(self, content, arrays, kernels=KERNELS.AUTO):
        if not self.child:
            self.start()
        try:
            self.pipe.send((content, arrays, kernels))
            results = self.pipe.recv()
        except (ConnectionError, EOFError):
            self.stop()
            results = None
        if results is None:
            raise Refusal
        return results


worker = Worker()


def get_result_type(step):
    if step.op in COMPARISONS:
        return bool
    if step.op in ("Shape", "Rank", "Dequantize"):
        return "f4" if step.op == "Dequantize" else "i4"
    position = step.op in ("Split", "Fill", "ScatterNd", "Select", "SelectV2")
    own = step.flat_operands()[position].dtype
    return step.attributes.get("DstT", step.attributes.get("type", own))


class LiteProgram(Program):
    def draw_levels(self, dtype):
        scale = self.pick([1, 0.5, 1 / 128, 2 / 255, 0.02, 0.05, 0.1, 1e-5, 40])
        scale *= self.pick([1, self.rng.uniform(0.5, 2)])
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
        zero = self.pick([0, low, (low + high) // 2, self.integer(low, high)])
        return [float(np.float32(scale))], [zero * (dtype != "i2")], 0

    def start(self):
        if self.chance(0.65):
            return super().start()
        dtype = self.pick(["i1", "i1", "u1", "i2"])
        return self.data(self.shape(), dtype, self.draw_levels(dtype))

    def run_step(self, step, levels):
        # TFLite would take the integers of a quantized tensor for plain ones.
        if not levels and any(x.levels for x in step.flat_operands()):
            if step.op not in (*READ_LEVELS, *COMPARISONS):
                raise Refusal
        # A select of lone elements keeps whatever shape the file states, and
        # some kernels cannot broadcast above rank 4.
        arrays = [x.array for x in step.flat_operands()]
        if step.op.startswith("Select") and all(array.size == 1 for array in arrays):
            raise Refusal
        if step.op in UP_TO_RANK_4 and any(array.ndim > 4 for array in arrays):
            raise Refusal
        # The transpose of a scalar is left unwritten.
        if step.op == "Transpose" and arrays[0].ndim == 0:
            raise Refusal
        count = step.attributes.get("num_split", step.attributes.get("num", 1))
        blank = np.zeros((), get_result_type(step))
        step.results = [Tensor(blank, levels) for _ in range(count)]
        if levels and len(levels[0]) > 1:
            if step.op == "Pack":
                raise Refusal
            step.results[0].array = np.zeros(arrays[0].shape, blank.dtype)
        inputs = list(
            dict.fromkeys(x for x in step.flat_operands() if not x.is_constant)
        )
        content = serialize(inputs, [step], step.results)
        feeds = [x.array for x in inputs]
        arrays = worker.interpret(content, feeds)
        # XNNPACK takes an end of 0 for the extent, unless the file says that the
        # result is empty, as a converter would.
        if step.op == "StridedSlice":
            arrays = worker.interpret(content, feeds, BUILTIN)
        # A negative subnormal that is flushed to -0 gets past an activation.
        if step.op == "RealDiv" and step.attributes.get("fused_activation_function"):
            if np.signbit(arrays[0][arrays[0] == 0]).any():
                raise Refusal
        # Above rank 5, many of its kernels give up.
        if any(array.dtype != blank.dtype or array.ndim > 5 for array in arrays):
            raise Refusal
        return arrays

    def save(self):
        is_dynamic = any(x.dynamic_axes or x.is_index for x in self.arguments)
        has_select = any(step.op.startswith("Select") for step in self.steps)
        states_ranks = self.chance(0.3) or has_select
        for result in (x for step in self.steps for x in step.results):
            if is_dynamic and not (result.levels and len(result.levels[0]) > 1):
                result.dynamic_axes = range(result.rank) if states_ranks else None
        return tools.write(
            "f.tflite", serialize(self.arguments, self.steps, self.results)
        )


def activated(p, x):
    """Adds arithmetic with a fused activation, which may be quantized."""
    name = p.pick(["AddV2", "AddV2", "Sub", "Mul", "Mul", "RealDiv"])
    y, levels = p.like(x, p.broadcast_shape(x)), None
    if x.levels:
        y = p.data(y.shape, x.dtype, p.pick([x.levels, p.draw_levels(x.dtype)]))
        levels = p.pick([x.levels, p.draw_levels(x.dtype)])
    activation = p.pick([0, 0, 1, 2, 3, 4])
    operands = [x, y][:: p.pick([1, -1])]
    return p.add(name, *operands, levels=levels, fused_activation_function=activation)


def activation(p, x):
    levels = x.levels and p.pick([x.levels, p.draw_levels(x.dtype)])
    if p.chance(0.3):
        return p.add(
            p.pick(["Maximum", "Minimum"]),
            x,
            p.like(x, p.broadcast_shape(x)),
            levels=levels,
        )
    return p.add(
        p.pick(["Relu", "Relu6", "RELU_N1_TO_1", "RELU_0_TO_1"]), x, levels=levels
    )


def quantize(p, x):
    if p.chance(0.3) and (x.levels or x.dtype == "f2"):
        return p.add("Dequantize", x)
    if not x.levels and x.dtype != "f4":
        return None
    dtype = p.pick(["i1", "i1", "u1", "i2", "i4"])
    levels = p.draw_levels(dtype if dtype != "i4" else "i2")
    if x.rank and not x.levels and p.chance(0.15):
        axis = p.integer(0, x.rank - 1)
        rows = [p.draw_levels(dtype) for _ in range(max(x.shape[axis], 1))]
        levels = (
            [row[0][0] for row in rows],
            [row[1][0] for row in rows],
            axis * (len(rows) > 1),
        )
    return p.add("Quantize", x, levels=levels, DstT=dtype)


def join_scales(p, x):
    if x.levels and x.rank:
        y = p.data(x.shape, x.dtype, p.draw_levels(x.dtype))
        levels = p.pick([x.levels, y.levels, p.draw_levels(x.dtype)])
        return p.add("ConcatV2", [x, y], p.constant(p.axis(x.rank)), levels=levels)


def slice_by_offset(p, x):
    """Where this leaves the input, TFLite does not write all of its result."""
    begin = [p.integer(0, n) for n in x.shape]
    lengths = [p.integer(0, n - i) for i, n in zip(begin, x.shape)]
    vectors = (p.constant(v, "i4") for v in (begin, lengths, p.integers(x.rank, 1, 3)))
    masks = {
        f"{name}_mask": p.pick([0, 0, 0, 1]) for name in ("begin", "end", "shrink_axis")
    }
    if not p.dynamic_share and not p.runtime_share:
        return ops.move(p, "StridedSlice", x, *vectors, offset=True, **masks)


def look_up(p, x):
    if x.rank < 2 or not x.array.size:
        return None
    rows = p.table([p.pick(hostile.COUNTS[1:])], x.shape[0], "i4")
    if p.chance():
        return p.add("EmbeddingLookup", rows, x, levels=x.levels, DstT=x.dtype)
    scales = [p.draw_levels("i1")[0][0] for _ in range(p.pick([1, x.shape[0]]))]
    table = p.constant(p.values(x.shape, "i1"), levels=(scales, [0] * len(scales), 0))
    return p.add("EmbeddingLookup", rows, table, DstT="f4")


DRAWERS = [
    *ops.SHARED,
    *[activated, quantize] * 5,
    activation,
    activation,
    join_scales,
    slice_by_offset,
]


def find_answers(content, arrays, has_empty):
    """XNNPACK may forget the shape of an empty tensor, so the others count too."""
    answers = []
    with contextlib.suppress(Refusal):
        answers.append(worker.interpret(content, arrays))
        if has_empty:
            answers.append(worker.interpret(content, arrays, BUILTIN))
    return answers


def leaves_axis(step, values):
    """TFLite only checks that an element lies somewhere in its tensor."""
    x, indices, *others = step.look_up(values)
    if step.op == "ScatterNd":
        indices, extents = x, others[0][: x.shape[-1]]
    elif step.op == "EmbeddingLookup":
        indices, extents = x, len(indices)
    elif step.op == "GatherNd":
        extents = x.shape[: indices.shape[-1]]
    elif step.op == "GatherV2":
        extents = x.shape[others[0]]
    else:
        extents = x.shape[step.attributes["seq_dim"]] + 1
    return np.any((indices < 0) | (indices >= extents))


def has_bad_index(program, arrays):
    kinds = "EmbeddingLookup", "GatherNd", "GatherV2", "ReverseSequence", "ScatterNd"
    if not (steps := [step for step in program.steps if step.op in kinds]):
        return False
    tensors = [x for step in program.steps for x in step.results]
    content = serialize(program.arguments, program.steps, tensors)
    with contextlib.suppress(Refusal):
        values = dict(zip(program.arguments, arrays))
        values |= zip(tensors, worker.interpret(content, arrays))
        return any(leaves_axis(step, values) for step in steps)
    return False


def draw_calls(rng, indexing_share):
    program = LiteProgram(rng, DTYPES)
    if not program.grow(DRAWERS, [*ops.INDEXERS, look_up], indexing_share):
        return
    path = program.save()
    drawn = [x.array for step in program.steps for x in step.results]
    for arguments in program.calls():
        has_empty = any(array.size == 0 for array in [*drawn, *arguments])
        answers = find_answers(tools.read(path), arguments, has_empty)
        # Many kernels fail on an empty tensor, only because it has no buffer. One
        # may also have hidden that the kernel lacks the type.
        if answers or not has_empty:
            call = differential.Call(
                path, arguments, answers, (), str(program), program.has_table
            )
            call.is_unchecked = answers and has_bad_index(program, arguments)
            yield call
    # Bad input may also have damaged its memory.
    worker.stop()


try:
    differential.main(draw_calls, count=7000)
finally:
    worker.stop()
