"""Random programs give what TensorFlow's eager execution gives, or are refused."""

import differential
import numpy as np
import tensorflow as tf
import tensorflow_ops as ops
from random_program import Program, Refusal
from tensorflow.compiler.tf2xla.ops import gen_xla_ops
from tensorflow.python.framework import op_def_registry

import tools

tf.get_logger().setLevel("ERROR")

DTYPES = [*["f4"] * 6, "f2", "f8", tf.bfloat16.as_numpy_dtype, bool]
DTYPES += "i1 u1 u1 i2 u2 i4 i4 u4 i8 u8".split()
EXTREMA = ["ClipByValue", "Maximum", "Minimum", "Relu", "Relu6"]
MODES = ["MIN_COMBINED", "MIN_FIRST", "SCALED"]
XLA_OPS = {
    "XlaDynamicSlice": gen_xla_ops.xla_dynamic_slice,
    "XlaDynamicUpdateSlice": gen_xla_ops.xla_dynamic_update_slice,
    "XlaPad": gen_xla_ops.xla_pad,
}


def apply(step, values):
    operands = tf.nest.map_structure(tf.convert_to_tensor, step.look_up(values))
    if step.op in XLA_OPS:
        # Only XLA has a kernel for these.
        function = XLA_OPS[step.op]
        if tf.executing_eagerly():
            function = tf.function(function, jit_compile=True, autograph=False)
        return [function(*operands)]
    names = [argument.name for argument in op_def_registry.get(step.op).input_arg]
    attributes = {
        key.replace("squeeze_dims", "axis"): x for key, x in step.attributes.items()
    }
    if step.op in ("Sum", "Prod", "Max", "Min", "All", "Any"):
        names[1] = "axis"
    names = {
        "Split": ["axis", "value"],
        "SplitV": [*names[:2], "axis"],
        "ExpandDims": ["input", "axis"],
        "Select": ["condition", "x", "y"],
    }.get(step.op, names)
    return tf.nest.flatten(
        getattr(tf.raw_ops, step.op)(**dict(zip(names, operands)), **attributes)
    )


def to_numpy(tensor):
    """A quantized type of TensorFlow's is passed as its integer."""
    array = np.asarray(tensor.numpy())
    return array.view(array.dtype[0]) if array.dtype.names else array


class TensorFlowProgram(Program):
    def add(self, op, *operands, **attributes):
        # Whether these prefer 0 or -0 changes with the position in the tensor.
        if op in EXTREMA and operands[0].dtype in ("f4", "f8"):
            zero = self.constant(0, operands[0].dtype)
            operands = [self.add("AddV2", x, zero) for x in operands]
        return super().add(op, *operands, **attributes)

    def run_step(self, step, levels):
        try:
            results = apply(step, {x: x.array for x in step.flat_operands()})
        except (tf.errors.OpError, TypeError, ValueError) as error:
            raise Refusal from error
        return [tensor.numpy() for tensor in results]

    def __call__(self, *arguments):
        return self.evaluate(apply, arguments)

    def save(self):
        specs = [
            tf.TensorSpec(
                [None if i in x.dynamic_axes else n for i, n in enumerate(x.shape)],
                x.dtype,
            )
            for x in self.arguments
        ]
        function = tf.function(self.__call__, autograph=False).get_concrete_function(
            *specs
        )
        # The standard pipeline would also simplify, and not always exactly.
        passes = "func.func(tf-executor-to-functional-conversion)"
        return tools.write(
            "f.mlir", tf.mlir.experimental.convert_function(function, passes)
        )


def more_arithmetic(p, x):
    if p.chance(0.3):
        names = "Invert Rint OnesLike Identity StopGradient Snapshot Size"
        return p.add(p.pick(names.split()), x)
    names = "Add BitwiseAnd BitwiseOr LeftShift Mod TruncateMod TruncateDiv"
    return p.add(p.pick(names.split()), x, p.like(x, p.broadcast_shape(x)))


def clip(p, x):
    bounds = [p.like(x, p.pick([[], x.shape])) for _ in range(2)]
    return p.add("ClipByValue", x, *bounds)


def add_bias(p, x):
    layout, axis = p.pick([("NHWC", -1), ("NCHW", 1)])
    if x.rank > 1:
        return p.add("BiasAdd", x, p.like(x, [x.shape[axis]]), data_format=layout)


def check_shape(p, x):
    if p.chance():
        return p.add("IdentityN", [x, p.add("ShapeN", [x, x])])
    return p.add("EnsureShape", x, shape=[p.pick([n, None]) for n in x.shape])


def roll(p, x):
    axes = [p.axis(x.rank) for _ in range(p.integer(1, 2))]
    return p.add(
        "Roll", x, p.indices(p.integers(len(axes), -9, 9)), p.constant(axes, "i4")
    )


def permute(p, x):
    labels = "abcdefgh"[: x.rank]
    return p.add(
        "Einsum", [x], equation=f"{labels}->{''.join(p.rng.permutation([*labels]))}"
    )


def patches(p, x):
    sizes, strides, rates = ([1, *p.integers(2, 1, n), 1] for n in (3, 3, 2))
    attributes = {"ksizes": sizes, "strides": strides, "rates": rates}
    padding = p.pick(["VALID", "SAME"])
    return p.add(
        "ExtractImagePatches", ops.draw_image(p, x), padding=padding, **attributes
    )


def square_blocks(p, x):
    name, multiples = p.pick(
        [("SpaceToBatch", (1, 2, 2, 1)), ("BatchToSpace", (4, 1, 1, 1))]
    )
    amounts = p.indices([[p.integer(0, 1)] * 2 for _ in range(2)])
    return p.add(name, ops.draw_image(p, x, multiples), amounts, block_size=2)


def update_slice(p, x):
    vectors, masks = ops.draw_slice(p, x.shape)
    part = p.add("StridedSlice", x, *vectors, **masks)
    if p.chance():
        return p.add("StridedSliceGrad", p.add("Shape", x), *vectors, part, **masks)
    value = p.like(x, p.pick([part.shape, p.broadcast_shape(part)]))
    return p.add("TensorStridedSliceUpdate", x, *vectors, value, **masks)


def scatter(p, x):
    if x.rank:
        depth, count = p.integer(1, x.rank), p.integer(1, 4)
        name = "TensorScatter" + p.pick(["Update", "Add", "Sub", "Min", "Max"])
        indices = ops.draw_positions(p, x.shape[:depth], count)
        policy = p.pick(["", "", "ERROR", "IGNORE"])
        value = p.like(x, [count, *x.shape[depth:]])
        return p.add(name, x, indices, value, bad_indices_policy=policy)


def index_anywhere(p, x):
    if not x.rank:
        return None
    policy = {"bad_indices_policy": p.pick(["", "ERROR", "IGNORE"])}
    indices, shape = ops.draw_vectors(p, x.shape, "IGNORE" in policy.values())
    name = p.pick(
        ["GatherNd", "ScatterNd", "Update", "Update", "Add", "Sub", "Min", "Max"]
    )
    if name == "GatherNd":
        return p.add(name, x, indices, **policy)
    if name == "ScatterNd":
        extents = p.constant(x.shape, indices.dtype)
        return p.add(name, indices, p.like(x, shape), extents, **policy)
    return p.add("TensorScatter" + name, x, indices, p.like(x, shape), **policy)


def gather_rows(p, x):
    if x.rank:
        return p.add("Gather", x, p.constant(p.even_indices(x.shape[0], 3)))


def xla_layouts(p, x):
    if p.chance():
        sizes = p.constant([p.integer(0, n) for n in x.shape], "i4")
        return p.add("XlaDynamicSlice", x, p.indices(p.integers(x.rank, -2, 5)), sizes)
    amounts = [p.constant(p.integers(x.rank, low, 2), "i4") for low in (-1, -1, 0)]
    return p.add("XlaPad", x, p.like(x, []), *amounts)


def draw_ranges(p, shape):
    lowest = p.pick([-6, -1, 0, -0.3, 0.5]) * p.rng.uniform(0.5, 1, shape)
    highest = lowest + p.pick([1, 2, 12, 255 / 8]) * p.pick(
        [1, p.rng.uniform(1, 2, shape)]
    )
    return p.constant(lowest, "f4"), p.constant(highest, "f4")


def fake_quantize(p, x):
    attributes = {"num_bits": p.pick([2, 4, 8, 8, 16]), "narrow_range": p.chance()}
    if p.chance(0.3):
        lowest, highest = (float(end.array) for end in draw_ranges(p, ()))
        return p.add(
            "FakeQuantWithMinMaxArgs", x, min=lowest, max=highest, **attributes
        )
    shape = x.shape[-1:] if p.chance() else ()
    if p.chance():
        name = "FakeQuantWithMinMaxVars" + "PerChannel" * len(shape)
        return p.add(name, x, *draw_ranges(p, shape), **attributes)
    attributes |= {"signed_input": p.chance(), "range_given": True}
    attributes |= {"axis": x.rank - 1 if shape else -1}
    attributes |= {"round_mode": p.pick(["HALF_TO_EVEN", "HALF_UP"])}
    name = p.pick(["QuantizeAndDequantizeV2", "QuantizeAndDequantizeV4"])
    return p.add(name, x, *draw_ranges(p, shape), **attributes)


def quantize(p, x):
    axis = p.integer(-1, x.rank - 1) if p.chance() else -1
    attributes = {"mode": p.pick(MODES), "narrow_range": p.chance(), "axis": axis}
    ranges = draw_ranges(p, x.shape[axis : axis + 1])
    y = p.add(
        "QuantizeV2",
        x,
        *ranges,
        T=p.pick([tf.quint8, tf.qint8, tf.quint16, tf.qint16]),
        round_mode=p.pick(["HALF_AWAY_FROM_ZERO"] * 2 + ["HALF_TO_EVEN"]),
        ensure_minimum_range=p.pick([0.01, 0.01, 0, 0.5]),
        **attributes,
    )
    if p.chance():
        return p.add("Dequantize", y, *ranges, **attributes)


DRAWERS = [
    *ops.SHARED,
    more_arithmetic,
    clip,
    add_bias,
    check_shape,
    roll,
    permute,
    patches,
]
DRAWERS += [square_blocks, update_slice, scatter, scatter, gather_rows, xla_layouts]
DRAWERS += [fake_quantize, quantize] * 2


def draw_calls(rng, indexing_share):
    program = TensorFlowProgram(rng, DTYPES)
    if not program.grow(
        DRAWERS, [*ops.INDEXERS, *[index_anywhere] * 3], indexing_share
    ):
        return
    try:
        path = program.save()
    except (tf.errors.OpError, ValueError):
        # Shape inference refuses a few ops that eager execution takes.
        return
    for arguments in program.calls():
        try:
            answers = [list(map(to_numpy, program(*arguments)))]
        except (tf.errors.OpError, ValueError):
            answers = []
        yield differential.Call(
            path, arguments, answers, (), str(program), program.has_table
        )


differential.main(draw_calls, count=5500)
