"""Writes ops as the front ends do, with NumPy's answer alongside."""

import types

import numpy as np
from kerf_ir import MASKS, Function, Tensor, random_bits, tensor_type

CONSTANTS = {
    "tf": "tf.Const",
    "tfl": "tfl.pseudo_const",
    "onnx": "onnx.Constant",
    "stablehlo": "stablehlo.constant",
    "tosa": "tosa.const",
}
DTYPES = {"i32": np.int32, "i64": np.int64, "ui8": np.uint8, "i1": np.bool_}


def dense_array(values):
    return f"array<i64{': ' if len(values) else ''}{', '.join(map(str, values))}>"


class Graph(Function):
    """A function of one front end's ops. Its indices are constants or arguments."""

    def __init__(self, name, dialect, runtime_indices=False):
        super().__init__(name, runtime_indices)
        self.dialect = dialect
        self.is_duplicate = False

    def data(self, shape, type_name="f32", dynamic=False, seed=0):
        axes = range(len(shape)) if dynamic else ()
        return self.argument(random_bits(shape, type_name, seed), type_name, axes)

    def typed(self, array, element, dynamic_axes=()):
        """Returns an argument with any element type."""
        tensor = self.argument(array, "i8", dynamic_axes)
        tensor.element = element
        self._parameters[-1] = f"{tensor.name}: {tensor.type}"
        return tensor

    def shape(self, values):
        """Returns a constant of TOSA's shape type."""
        kind = f"!tosa.shape<{len(values)}>"
        value = f"dense<{values}> : tensor<{len(values)}xindex>"
        name = self.add_line(f"tosa.const_shape {{values = {value}}} : () -> {kind}")
        return types.SimpleNamespace(name=name, type=kind, element="index")

    def constant(self, array, element):
        text = str(array.tolist()).lower() if array.size else ""
        value = f"dense<{text}> : {tensor_type(array.shape, element)}"
        key = "values" if self.dialect == "tosa" else "value"
        op = f'"{CONSTANTS[self.dialect]}"() <{{{key} = {value}}}> : () -> '
        return self.add(op, array, array.shape, element)

    def indices(self, values, element="i64", constant=False):
        array = np.array(values, DTYPES[element])
        if self.runtime_indices and not constant:
            return self.argument(array, element)
        return self.constant(array, element)

    def ops(
        self,
        name,
        operands,
        arrays,
        attributes="",
        element=None,
        static=False,
        regions="",
    ):
        """Appends an op with one result for each of `arrays`."""
        element = element or operands[0].element
        shapes = [a.shape if static else (None,) * a.ndim for a in arrays]
        first = f"%v{len(self._lines)}"
        results = f"{first}:{len(arrays)} = " if arrays else ""
        self._lines.append(
            f'{results}"{self.dialect}.{name}"'
            f"({', '.join(x.name for x in operands)}){regions} {{{attributes}}}"
            f" : ({', '.join('none' if x.element is None else x.type for x in operands)})"
            f" -> ({', '.join(tensor_type(shape, element) for shape in shapes)})"
        )
        return [
            Tensor(self, f"{first}#{i}", array, shape, element)
            for i, (array, shape) in enumerate(zip(arrays, shapes))
        ]

    def op(self, name, operands, array, *args, **kwargs):
        return self.ops(name, operands, [np.asarray(array)], *args, **kwargs)[0]

    def slice_case(self, x, case, expected, static=False, extra=""):
        """Appends a conformance case as this front end's op."""
        if self.dialect == "onnx":
            operands = [
                self.indices(case[key]) if key in case else self.no_value()
                for key in ("starts", "ends", "axes", "steps")
            ]
            return self.op("Slice", [x, *operands], expected, static=static)
        vectors = [case[key] for key in ("begin", "end", "stride")]
        is_wide = any(not -(2**31) <= i < 2**31 for v in vectors for i in v)
        operands = [self.indices(v, "i64" if is_wide else "i32") for v in vectors]
        name, width = (
            ("StridedSlice", 64) if self.dialect == "tf" else ("strided_slice", 32)
        )
        masks = [f"{key} = {case[key]} : i{width}" for key in MASKS if key in case]
        attributes = ", ".join(masks + [extra] * bool(extra))
        return self.op(name, [x, *operands], expected, attributes, static=static)

    def no_value(self):
        name = self.add_line('"onnx.NoValue"() {value} : () -> none')
        return Tensor(self, name, None, (), None)

    def __str__(self):
        return "" if self.is_duplicate else super().__str__()


def share_code(graphs, statuses):
    """Lets the graphs that differ only in their arguments call one function."""
    names = {}
    for graph in graphs:
        key = str(graph).replace(f"@{graph.name}(", "("), statuses.get(graph.name)
        graph.is_duplicate = key in names
        graph.name = names.setdefault(key, graph.name)
    print(f"{len(graphs)} cases share {len(names)} functions")
    return graphs
