"""Saves the programs of the tables here as MLIR, with their front ends' answers.

usage: record.py DIALECT...    Needs TensorFlow, JAX, ONNX and ONNX Runtime.
"""

import csv
import importlib
import os
import pathlib
import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

# oneDNN replaces some of TensorFlow's kernels with ones that quantize differently.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"

HERE = pathlib.Path(__file__).parent
# The values of dynamic extents.
EXTENTS = {"b": 3, "h": 5, "n": 23}
DTYPES = {f"{kind}{8 * n}": f"{kind}{n}" for kind in "fiu" for n in (1, 2, 4, 8)}


class Argument(NamedTuple):
    name: str
    shape: list[str]
    array: Any

    @property
    def static_shape(self) -> list[int | None]:
        return [int(n) if n.isdigit() else None for n in self.shape]


Recording = tuple[str, list[Any]]


def draw(spelling: str, rng: np.random.Generator) -> Argument:
    """Returns `x: 2xbxf32`. Half of its floats are eighths, so that ties occur."""
    name, tensor = spelling.split(": ")
    *shape, element = tensor.split("x")
    extents = [EXTENTS.get(n) or int(n) for n in shape]
    dtype = np.dtype(DTYPES[element])
    if dtype.kind == "f":
        reals = rng.uniform(-3, 3, extents)
        array = np.where(rng.random(extents) < 0.5, np.round(reals * 8) / 8, reals)
    elif shape:
        array = rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, extents)
    else:
        array = np.array(2)
    return Argument(name, shape, array.astype(dtype))


def define(expression: str, arguments: list[Argument], **names: Any) -> Any:
    parameters = ", ".join(argument.name for argument in arguments)
    return eval(f"lambda {parameters}: ({expression},)", {"np": np, **names})


def trace_tf(expression: str, arguments: list[Argument]) -> Any:
    tf = importlib.import_module("tensorflow")
    xla = importlib.import_module("tensorflow.compiler.tf2xla.python.xla")
    function = tf.function(
        define(expression, arguments, tf=tf, xla=xla),
        autograph=False,
        jit_compile="xla." in expression,
    )
    specs = [tf.TensorSpec(a.static_shape, a.array.dtype, a.name) for a in arguments]
    return tf, function, function.get_concrete_function(*specs)


def record_tf(expression: str, arguments: list[Argument]) -> Recording:
    tf, _, concrete = trace_tf(expression, arguments)
    text = tf.mlir.experimental.convert_function(concrete, "tf-standard-pipeline")
    return text, list(concrete(*(tf.constant(a.array) for a in arguments)))


def record_tfl(expression: str, arguments: list[Argument]) -> Recording:
    """After a `#`, an expression may name the types inside and at the boundary."""
    expression, _, quantization = expression.partition(" # ")
    tf, function, concrete = trace_tf(expression, arguments)
    converter = tf.lite.TFLiteConverter.from_concrete_functions([concrete], function)
    if quantization:
        inside, boundary = quantization.split()
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
        converter.representative_dataset = lambda: [[a.array * 0.9 for a in arguments]]
        converter.target_spec.supported_ops = [
            tf.lite.OpsSet.EXPERIMENTAL_TFLITE_BUILTINS_ACTIVATIONS_INT16_WEIGHTS_INT8
            if inside == "int16"
            else tf.lite.OpsSet.TFLITE_BUILTINS_INT8
        ]
        converter.inference_input_type = tf.as_dtype(boundary)
        converter.inference_output_type = tf.as_dtype(boundary)
    model = converter.convert()
    interpreter = tf.lite.Interpreter(model_content=model)
    inputs = interpreter.get_input_details()
    order = [entry["name"] for entry in inputs]
    arguments.sort(key=lambda argument: order.index(argument.name))
    for i, entry in enumerate(inputs):
        array = arguments[i].array
        if array.dtype != entry["dtype"]:
            array = (array * np.iinfo(entry["dtype"]).max / 3).astype(int)
        arguments[i] = arguments[i]._replace(array=array.astype(entry["dtype"]))
        interpreter.resize_tensor_input(entry["index"], array.shape)
    interpreter.allocate_tensors()
    for argument, entry in zip(arguments, inputs):
        interpreter.set_tensor(entry["index"], argument.array)
    interpreter.invoke()
    tools = importlib.import_module(
        "tensorflow.compiler.mlir.lite.python.wrap_converter"
    )
    return tools.wrapped_flat_buffer_file_to_mlir(model, False), [
        interpreter.get_tensor(entry["index"])
        for entry in interpreter.get_output_details()
    ]


def record_jax(expression: str, arguments: list[Argument]) -> Recording:
    jax = importlib.import_module("jax")
    ir = importlib.import_module("jax.extend.mlir.ir")
    function = define(expression, arguments, jax=jax, jnp=jax.numpy, lax=jax.lax)
    used = [n for n in EXTENTS if any(n in a.shape for a in arguments)]
    scope = jax.export.SymbolicScope([f"{n} >= {EXTENTS[n] - 1}" for n in used])
    specs = [
        jax.ShapeDtypeStruct(
            jax.export.symbolic_shape(",".join(a.shape), scope=scope), a.array.dtype
        )
        for a in arguments
    ]
    exported = jax.export.export(jax.jit(function, keep_unused=True))(*specs)
    with jax.interpreters.mlir.make_ir_context():
        module = ir.Module.parse(exported.mlir_module())
        text = module.operation.get_asm(print_generic_op_form=True)
    # Op by op, since XLA would contract, and multiply by a reciprocal.
    with jax.disable_jit():
        return text, list(function(*(jax.numpy.array(a.array) for a in arguments)))


def record_onnx(expression: str, arguments: list[Argument]) -> Recording:
    graph = importlib.import_module("onnx_graph").Graph()
    inputs = [graph.add_input(a.name, a.static_shape, a.array) for a in arguments]
    results = define(expression, arguments, op=graph, f32=np.float32)(*inputs)
    return graph.to_mlir(results), graph.run(results)


RECORDERS: dict[str, Callable[[str, list[Argument]], Recording]] = {
    "tf": record_tf,
    "tfl": record_tfl,
    "jax": record_jax,
    "onnx": record_onnx,
}


def read_programs(dialect: str) -> Iterator[tuple[str, str, str]]:
    for table in ("workloads", dialect):
        with open(HERE / f"{table}.tsv") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                if dialect in row:
                    yield row["name"], row["inputs"], row[dialect]


def record(dialect: str) -> None:
    texts, arrays = [], {}
    for name, inputs, expression in read_programs(dialect):
        rng = np.random.default_rng(0)
        arguments = [draw(spelling, rng) for spelling in inputs.split(", ")]
        text, results = RECORDERS[dialect](expression, arguments)
        texts.append(f"// {name}\n{text.strip()}\n")
        arrays |= {f"{name} input {i}": a.array for i, a in enumerate(arguments)}
        arrays |= {f"{name} result {i}": np.asarray(y) for i, y in enumerate(results)}
    (HERE / f"{dialect}.mlir").write_text("// -----\n".join(texts))
    np.savez_compressed(HERE / f"{dialect}.npz", **arrays)


if __name__ == "__main__":
    for chosen in sys.argv[1:]:
        record(chosen)
