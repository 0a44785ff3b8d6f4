# The arithmetic that computes an index keeps its front end's meaning, wrap-around
# included. Each result is also returned, which shows all of its bits.
# RUN: %python %s

import itertools
import operator

import native
import numpy as np
from front_ends import DTYPES, Graph

_, flags = native.parse_arguments()


def divide(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def remainder(a, b):
    return a - divide(a, b) * b


# The names in tf, tfl, onnx and stablehlo.
OPERATORS = [
    (operator.add, "AddV2 add Add add"),
    (operator.sub, "Sub sub Sub subtract"),
    (operator.mul, "Mul mul Mul multiply"),
    (divide, "Div div Div divide"),
    (operator.floordiv, "FloorDiv floor_div - -"),
    (operator.mod, "FloorMod floor_mod Mod -"),
    (remainder, "- - - remainder"),
    (min, "Minimum minimum Min minimum"),
    (max, "Maximum maximum Max maximum"),
    (operator.neg, "Neg neg Neg negate"),
    (abs, "Abs abs Abs abs"),
    (np.sign, "- - - sign"),
    (operator.lt, "Less less Less LT"),
    (operator.le, "LessEqual less_equal LessOrEqual LE"),
    (operator.gt, "Greater greater Greater GT"),
    (operator.ge, "GreaterEqual greater_equal GreaterOrEqual GE"),
    (operator.eq, "Equal equal Equal EQ"),
    (operator.ne, "NotEqual not_equal - NE"),
]
DIALECTS = ("tf", "tfl", "onnx", "stablehlo")
CASTS = dict(zip(DIALECTS, ("Cast", "cast", "Cast", "convert")))
OPERANDS = {
    "i32": [(7, 2), (-7, 2), (7, -2), (-6, -2), (0, 5), (5, 5), (-(2**31), -1)],
    "ui8": [(200, 7), (7, 200), (255, 255), (0, 1)],
}


def use_as_index(g, vector):
    """Returns `vector` as i64, and a slice that starts at its first element."""
    starts = vector.array.astype(np.int64)
    wide = g.op(CASTS[g.dialect], [vector], starts, element="i64", static=True)
    x, first = g.data([9]), wide[:1]
    end, step = g.indices([9], constant=True), g.indices([1], constant=True)
    dialect, g.dialect = g.dialect, "tf"
    y = g.op("StridedSlice", [x, first, end, step], x.array[starts[0] :])
    g.dialect = dialect
    return wide, y


def build(dialect, name, function, element, runtime):
    g = Graph(f"{dialect}_{name}_{element}_{runtime}", dialect, runtime)
    columns = list(zip(*OPERANDS[element]))
    if function in (operator.neg, abs, np.sign):
        columns.pop()
    values = np.array(list(map(function, *columns)))
    result = "i1" if values.dtype == bool else element
    attributes = ""
    if name.isupper():
        attributes = f"comparison_direction = #stablehlo<comparison_direction {name}>"
        name = "compare"
    operands = [g.indices(column, element) for column in columns]
    expected = values.astype(DTYPES[result])
    vector = g.op(name, operands, expected, attributes, result, static=True)
    return g.returns(*use_as_index(g, vector))


graphs = []
for (function, names), runtime in itertools.product(OPERATORS, (False, True)):
    spellings = [(d, n) for d, n in zip(DIALECTS, names.split()) if n != "-"]
    # The dialects share their code, so one of them tries the other variants.
    for dialect, name in spellings[-1:] if runtime else spellings:
        graphs.append(build(dialect, name, function, "i32", runtime))
    graphs.append(build(*spellings[-1], function, "ui8", runtime))
native.check(graphs, flags)
