"""Saves a workload as an ONNX model."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from contender import import_peer
from kerf_ir import Array
from lookups import Lookup
from movement_ir import Widths, sliding_frames
from tracing import Backend, Traced, flatten_indices, gather_by_takes
from workloads import Workload, resolve

OPS = {
    "add": "Add",
    "subtract": "Sub",
    "multiply": "Mul",
    "divide": "Div",
    "minimum": "Min",
    "maximum": "Max",
    "negative": "Neg",
    "rint": "Round",
    "floor": "Floor",
    "ceil": "Ceil",
    # It rounds toward zero, which is the same for indices.
    "floor_divide": "Div",
    "bitwise_and": "BitwiseAnd",
    "bitwise_or": "BitwiseOr",
    "bitwise_xor": "BitwiseXor",
}


def _widened(indices: Traced) -> Any:
    return (indices if indices.dtype == np.int64 else indices.astype(np.int32)).value


class _Graph(Backend):
    """A value is a name."""

    def __init__(self, onnx: Any) -> None:
        self.onnx = onnx
        self.nodes: list[Any] = []

    def add(self, op: str, *operands: Any, **attributes: Any) -> str:
        """An operand is a name, or the integers of a constant."""
        inputs = [
            x if isinstance(x, str) else self.constant(np.array(x, np.int64))
            for x in operands
        ]
        name = f"v{len(self.nodes)}"
        self.nodes.append(self.onnx.helper.make_node(op, inputs, [name], **attributes))
        return name

    def constant(self, array: Array) -> str:
        return self.add("Constant", value=self.onnx.numpy_helper.from_array(array))

    def slice(self, x: Traced, subscripts: Any) -> str:
        ranges, shape = resolve(x.shape, subscripts)
        value = self.add(
            "Slice",
            x.value,
            [r.start for r in ranges],
            [r.stop if r.stop >= 0 else -(2**63) for r in ranges],
            range(len(ranges)),
            [r.step for r in ranges],
        )
        is_shaped = shape == list(map(len, ranges))
        return value if is_shaped else self.add("Reshape", value, shape)

    def concat(self, parts: Sequence[Traced], axis: int) -> str:
        return self.add("Concat", *(part.value for part in parts), axis=axis)

    def reshape(self, x: Traced, shape: Sequence[int]) -> str:
        return self.add("Reshape", x.value, shape)

    def transpose(self, x: Traced, axes: Sequence[int]) -> str:
        return self.add("Transpose", x.value, perm=axes)

    def pad(self, x: Traced, widths: Widths, value: Array) -> str:
        return self.add("Pad", x.value, np.ravel(widths, "F"), self.constant(value))

    def extend(self, x: Traced, widths: Widths, mode: str) -> Any:
        if mode == "symmetric":
            return super().extend(x, widths, mode)
        return self.add("Pad", x.value, np.ravel(widths, "F"), mode=mode)

    def repeat(self, x: Traced, count: int, axis: int) -> str:
        # Resize is up to ten times as fast as Expand, but lacks the other types.
        if x.dtype.name in ("float32", "int32", "int8", "uint8"):
            scales = np.where(np.arange(len(x.shape)) == axis, count, 1)
            return self.add(
                "Resize",
                x.value,
                "",
                self.constant(scales.astype(np.float32)),
                coordinate_transformation_mode="asymmetric",
                nearest_mode="floor",
            )
        before, extent, after = x.shape[:axis], x.shape[axis], x.shape[axis + 1 :]
        value = self.add("Unsqueeze", x.value, [axis + 1])
        value = self.add("Expand", value, [*before, extent, count, *after])
        return self.add("Reshape", value, [*before, extent * count, *after])

    def frames(self, x: Traced, size: int, step: int, axis: int) -> str:
        indices = sliding_frames(np.arange(x.shape[axis]), size, step, 0)
        order = [i for i in range(len(x.shape) + 1) if i != axis + 1] + [axis + 1]
        value = self.add("Gather", x.value, indices, axis=axis)
        return self.add("Transpose", value, perm=order)

    def update(self, x: Traced, subscripts: Any, value: Traced) -> str:
        ranges, _ = resolve(x.shape, subscripts)
        # ScatterND moves whole blocks, which are the last axes that are not cut.
        cut = [i for i, r in enumerate(ranges) if r != range(x.shape[i])]
        indexed = ranges[: max(cut, default=0) + 1]
        indices = np.stack(np.meshgrid(*indexed, indexing="ij"), -1)
        blocks = self.reshape(value, list(map(len, ranges)))
        return self.add("ScatterND", x.value, indices, blocks)

    def gather(self, x: Traced, lookup: Lookup) -> Any:
        def take(y: Traced, indices: Traced, axis: int) -> str:
            return self.add("Gather", y.value, _widened(indices), axis=axis)

        return gather_by_takes(x, lookup, take)

    def take_along_axis(self, x: Traced, indices: Traced, axis: int) -> str:
        return self.add("GatherElements", x.value, _widened(indices), axis=axis)

    def scatter(self, x: Traced, lookup: Lookup, value: Traced) -> str:
        indices = flatten_indices(x, lookup)
        merged = self.reshape(x, lookup.replace(x.shape, [-1]))
        if lookup.axis == 0:
            rows = self.reshape(indices, [*lookup.shape, 1])
            return self.add(
                "Reshape", self.add("ScatterND", merged, rows, value.value), x.shape
            )
        shape = lookup.replace(x.shape, [indices.array.size])
        column = self.reshape(indices, lookup.replace([1] * len(x.shape), [-1]))
        operands = self.add("Expand", column, shape), self.reshape(value, shape)
        merged = self.add("ScatterElements", merged, *operands, axis=lookup.axis)
        return self.add("Reshape", merged, x.shape)

    def convert(self, x: Traced, dtype: np.dtype[Any]) -> str:
        return self.add("Cast", x.value, to=self.element(dtype))

    def apply(self, name: str, operands: Sequence[Traced]) -> str:
        if name.endswith("_shift"):
            x, count = operands
            if x.dtype.kind == "i" and not count.shape:
                return self.apply(
                    "multiply" if name == "left_shift" else "floor_divide",
                    [x, x.lift(np.asarray(1 << count.array, x.dtype))],
                )
            direction = name.removesuffix("_shift").upper()
            return self.add("BitShift", x.value, count.value, direction=direction)
        return self.add(OPS[name], *(x.value for x in operands))

    def clip(self, x: Traced, low: Traced, high: Traced) -> str:
        return self.add("Clip", x.value, low.value, high.value)

    def element(self, dtype: np.dtype[Any]) -> Any:
        return self.onnx.helper.np_dtype_to_tensor_dtype(dtype)

    def serialize(self, inputs: dict[str, Any], outputs: dict[str, Any]) -> Any:
        helper = self.onnx.helper
        declared = [
            [
                helper.make_tensor_value_info(name, self.element(x.dtype), x.shape)
                for name, x in side.items()
            ]
            for side in (inputs, outputs)
        ]
        return helper.make_model(
            helper.make_graph(self.nodes, "workload", *declared),
            opset_imports=[helper.make_opsetid("", 19)],
            ir_version=9,
        ).SerializeToString()


def convert(workload: Workload) -> bytes:
    graph = _Graph(import_peer("onnx"))
    inputs = {x.name: x for x in workload.inputs}
    results = workload.trace(graph, list(inputs))
    return bytes(graph.serialize(inputs, {y.value: y for y in results}))


def run(model: bytes, inputs: Sequence[Array]) -> Sequence[Array]:
    session = import_peer("onnxruntime").InferenceSession(model)
    names = [x.name for x in session.get_inputs()]
    return list(session.run(None, dict(zip(names, inputs, strict=True))))
