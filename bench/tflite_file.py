"""Saves a workload as a TFLite model, with TensorFlow's converter."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from contender import Absent, import_peer
from kerf_ir import Array
from lookups import Lookup
from movement_ir import Widths
from tracing import Backend, Traced, along, gather_by_takes
from workloads import Workload, resolve

UFUNCS = {"rint": "round"}


class _TensorFlow(Backend):
    def __init__(self, tf: Any) -> None:
        self.tf = tf

    def constant(self, array: Array) -> Any:
        return self.tf.constant(array)

    def slice(self, x: Traced, subscripts: Any) -> Any:
        return x.value[subscripts]

    def concat(self, parts: Sequence[Traced], axis: int) -> Any:
        return self.tf.concat([part.value for part in parts], axis)

    def reshape(self, x: Traced, shape: Sequence[int]) -> Any:
        return self.tf.reshape(x.value, shape)

    def transpose(self, x: Traced, axes: Sequence[int]) -> Any:
        return self.tf.transpose(x.value, axes)

    def pad(self, x: Traced, widths: Widths, value: Array) -> Any:
        # TFLite pads at most five axes, so a leading 1 has to go.
        if len(widths) > 5 and x.shape[0] == 1 and not any(widths[0]):
            return self.tf.expand_dims(
                self.pad(x.reshape(x.shape[1:]), widths[1:], value), 0
            )
        return self.tf.pad(x.value, widths, constant_values=value.item())

    def extend(self, x: Traced, widths: Widths, mode: str) -> Any:
        if mode not in ("reflect", "symmetric"):
            return super().extend(x, widths, mode)
        return self.tf.pad(x.value, widths, mode)

    def repeat(self, x: Traced, count: int, axis: int) -> Any:
        # TILE has no kernel for 16 bits.
        if x.dtype.itemsize == 2:
            indices = np.arange(x.shape[axis]).repeat(count)
            return self.tf.gather(x.value, indices, axis=axis)
        return self.tf.repeat(x.value, count, axis)

    def frames(self, x: Traced, size: int, step: int, axis: int) -> Any:
        order = [i for i in range(len(x.shape) + 1) if i != axis + 1] + [axis + 1]
        framed = self.tf.signal.frame(x.value, size, step, axis=axis)
        return self.tf.transpose(framed, order)

    def update(self, x: Traced, subscripts: Any, value: Traced) -> Any:
        """TFLite has no assignment, so models join the parts."""
        ranges, _ = resolve(x.shape, subscripts)
        (axis,) = (i for i, r in enumerate(ranges) if len(r) != x.shape[i])
        parts = [
            x[along(axis, np.s_[: ranges[axis].start])],
            value.reshape(list(map(len, ranges))),
            x[along(axis, np.s_[ranges[axis].stop :])],
        ]
        return self.concat([part for part in parts if part.array.size], axis)

    def gather(self, x: Traced, lookup: Lookup) -> Any:
        def take(y: Traced, indices: Traced, axis: int) -> Any:
            return self.tf.gather(y.value, indices.astype(np.int32).value, axis=axis)

        return gather_by_takes(x, lookup, take)

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> Any:
        raise Absent("TFLite has no scatter into a given tensor")

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> Any:
        return self.tf.cast(x.value, dtype)

    def apply(self, name: str, operands: Sequence[Traced]) -> Any:
        return getattr(self.tf.math, UFUNCS.get(name, name))(
            *(x.value for x in operands)
        )


def _retype(model: bytes, dtype: np.dtype[Any]) -> bytes:
    """Makes each f32 tensor one of integers that hold `dtype`."""
    schema = import_peer("tensorflow.lite.python.schema_py_generated")
    files = import_peer("tensorflow.lite.tools.flatbuffer_utils")
    parsed = files.convert_bytearray_to_object(model)
    for tensor in parsed.subgraphs[0].tensors:
        if tensor.type == schema.TensorType.FLOAT32:
            tensor.type = getattr(schema.TensorType, f"INT{8 * dtype.itemsize}")
            buffer = parsed.buffers[tensor.buffer]
            if buffer.data is not None:
                buffer.data = buffer.data.view(np.float32).astype(dtype).view(np.uint8)
    return bytes(files.convert_object_to_bytearray(parsed))


def convert(workload: Workload) -> bytes:
    tf = import_peer("tensorflow")
    function = tf.function(
        lambda *values: [y.value for y in workload.trace(_TensorFlow(tf), values)],
        autograph=False,
    )
    # The converter moves fewer types than the kernels, so f32 stands in for those.
    dtype = workload.inputs[0].dtype
    stands_in = dtype in (np.int8, np.float16) and "astype" not in workload.expression
    specs = [
        tf.TensorSpec(x.shape, "float32" if stands_in else x.dtype)
        for x in workload.inputs
    ]
    # Without the function that owns it, the converter keeps the order of the results.
    concrete = function.get_concrete_function(*specs)
    model = bytes(tf.lite.TFLiteConverter.from_concrete_functions([concrete]).convert())
    return _retype(model, dtype) if stands_in else model


def run(model: bytes, inputs: Sequence[Array]) -> Sequence[Array]:
    interpreter = import_peer("tensorflow").lite.Interpreter(model_content=model)
    interpreter.allocate_tensors()
    for port, x in zip(interpreter.get_input_details(), inputs, strict=True):
        interpreter.set_tensor(port["index"], x.view(port["dtype"]))
    interpreter.invoke()
    return [
        interpreter.get_tensor(y["index"]) for y in interpreter.get_output_details()
    ]
