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


def relu(a):
    return max(a, 0)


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
    (abs, "Abs - Abs abs"),
    (np.sign, "Sign sign Sign sign"),
    (relu, "Relu - Relu -"),
    (operator.xor, "BitwiseXor bitwise_xor BitwiseXor xor"),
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
    if function in (operator.neg, abs, np.sign, relu):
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


def start(dialect, runtime):
    graphs.append(Graph(f"f{len(graphs)}", dialect, runtime))
    return graphs[-1]


def apply(g, name, operands, values, attributes="", element="i64"):
    array = np.array(values, DTYPES.get(element))
    return g.op(name, operands, array, attributes, element, static=True)


for runtime in (False, True):
    # A select discards a division by zero, element by element.
    for dialect, division, select in [
        ("tf", "TruncateDiv", "SelectV2"),
        ("tfl", "floor_div", "select"),
        ("onnx", "Div", "Where"),
    ]:
        g = start(dialect, runtime)
        dividends, takes = g.indices([7, 9]), g.indices([False, True], "i1")
        quotients = apply(g, division, [dividends, g.indices([0, 3])], [0, 3])
        chosen = apply(g, select, [takes, quotients, dividends], [7, 3])
        g.returns(*use_as_index(g, chosen))

    g = start("onnx", runtime)
    v, one = g.indices([[4, -2, 3], [1, 6, 5]]), g.indices(1)
    columns, rows = g.indices([0], constant=True), "axes = [-1], keepdims = 0"
    sums = apply(g, "ReduceSum", [v, columns], [[5, 4, 8]])
    products = apply(g, "ReduceProd", [sums], [160], rows)
    highest = apply(g, "ReduceMax", [v], [4, 6], rows)
    lowest = apply(g, "ReduceMin", [v], [-2, 1], rows)
    bounds = [g.indices(n, constant=True) for n in (7, 0, -4)]
    vectors = [
        products,
        apply(g, "Clip", [lowest, one, g.no_value()], [1, 1]),
        apply(g, "Clip", [highest, g.no_value(), g.indices(5)], [4, 5]),
        apply(g, "Gather", [highest, g.indices([-1, 0])], [6, 4]),
        apply(g, "Max", [lowest, highest, g.indices([5, 0])], [5, 6]),
        apply(g, "Pow", [lowest, g.indices([3, 0])], [-8, 1]),
        apply(g, "Range", bounds, [7, 3]),
        apply(g, "Tile", [lowest, g.indices([2], constant=True)], [-2, 1, -2, 1]),
    ]
    g.returns(*(y for vector in vectors for y in use_as_index(g, vector)))

g = start("onnx", runtime=False)
size = apply(g, "Size", [g.data([2, 1, 3], dynamic=True)], 6)
matrix = apply(g, "Unsqueeze", [size, g.indices([0, 1])], [[6]])
g.returns(*use_as_index(g, apply(g, "Squeeze", [matrix, g.indices(-1)], [6])))

# Floats round as NumPy's do, also where they are too large to have a fraction.
FLOATS = np.float32([2.5, -2.5, 3.5, -0.25, 0.49999997, 2**23 - 0.5, -(2**23) - 1, 3e9])
for name, function in [("Floor", np.floor), ("Ceil", np.ceil), ("Round", np.round)]:
    g = start("onnx", runtime=True)
    rounded = apply(g, name, [g.argument(FLOATS, "f32")], FLOATS, element="f32")
    g.returns(*use_as_index(g, apply(g, "Cast", [rounded], function(FLOATS))))

native.check(graphs, flags)
