"""NumPy's universal functions on single elements, for those whose bits are defined.

Functions such as `exp` are absent, since NumPy's results depend on its own routines.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np

from .casts import Promise, convert
from .graph import DType
from .scalars import BOOL, FLOAT, HALF, Block, Scalar, get_sign, get_type, get_unsigned

# Takes a block, and then a scalar for each operand.
Formula: TypeAlias = Callable[..., Any]


def _op(operation: str, *constants: float) -> Formula:
    return lambda b, *operands: b.apply(operation, *operands, *constants)


def _compare(predicate: str) -> Formula:
    return lambda b, x, y: b.compare(predicate, x, y)


def _compare_parts(predicate: str, combine: str) -> Formula:
    return lambda b, x, y: b.apply(
        combine, *map(_compare(predicate), (b, b), b.split(x), b.split(y))
    )


def _always(value: bool) -> Formula:
    return lambda b, x: b.constant(value, BOOL)


def _same(b: Block, x: Scalar) -> Scalar:
    return x


def _rounded(formula: Formula) -> Formula:
    """NumPy computes with halves as floats."""

    def compute(b: Block, *operands: Scalar) -> Any:
        if operands[0].dtype != HALF:
            return formula(b, *operands)
        wide = (b.cast("arith.extf", x, FLOAT) for x in operands)
        return b.cast("arith.truncf", formula(b, *wide), HALF)

    return compute


def _partwise(operation: str) -> Formula:
    def compute(b: Block, *operands: Scalar) -> Any:
        parts = zip(*map(b.split, operands), strict=True)
        return b.join(*(b.apply(operation, *same) for same in parts))

    return compute


def _on_bits(formula: Formula) -> Formula:
    """Gives the formula a float's bits and its sign bit, so that a NaN keeps the rest."""

    def compute(b: Block, *operands: Scalar) -> Any:
        dtype = operands[0].dtype
        bits = (b.bitcast(x, get_unsigned(dtype)) for x in operands)
        return b.bitcast(formula(b, *bits, 1 << 8 * dtype.itemsize - 1), dtype)

    return compute


def _pick(predicate: str) -> Formula:
    """Takes the first operand if it is a NaN, or if the comparison holds."""

    def compute(b: Block, x: Scalar, y: Scalar) -> Scalar:
        if y.value is not None and not np.isnan(y.value):
            # A strict comparison is one instruction, and only zeros need another.
            is_strict = y.value != 0 or predicate in ("le", "ge")
            opposite = {"l": "g", "g": "l"}[predicate[0]] + ("t" if is_strict else "e")
            return b.select(b.compare(opposite, x, y), y, x)
        is_first = b.compare(predicate, x, y)
        return b.select(b.apply("arith.ori", is_first, b.compare("nan", x, x)), x, y)

    return compute


def _conjugate(b: Block, x: Scalar) -> Scalar:
    real, imaginary = b.split(x)
    return b.join(real, b.apply("arith.negf", imaginary))


def _sign(b: Block, x: Scalar) -> Scalar:
    y = b.select(b.compare("eq", x, 0), b.constant(0, x.dtype), x)
    y = b.select(b.compare("gt", x, 0), b.constant(1, x.dtype), y)
    if x.dtype.kind == "u":
        return y
    return b.select(b.compare("lt", x, 0), b.constant(-1, x.dtype), y)


def _has_sign_bit(b: Block, x: Scalar) -> Scalar:
    return b.compare("lt", b.bitcast(x, np.dtype(f"i{x.dtype.itemsize}")), 0)


def _shift(operation: str) -> Formula:
    """A count that is negative or too large shifts all bits out."""

    def compute(b: Block, x: Scalar, y: Scalar) -> Scalar:
        last = 8 * x.dtype.itemsize - 1
        shifted = b.apply(operation, x, b.apply("arith.minui", y, last))
        if operation == "arith.shrsi":
            return shifted
        count = b.bitcast(y, get_unsigned(y.dtype))
        return b.select(b.compare("le", count, last), shifted, 0)

    return compute


def _divide_integers(b: Block, x: Scalar, y: Scalar) -> tuple[Scalar, Scalar]:
    """Returns the floor of the quotient and the remainder, or zeros if `y` is 0."""
    is_divisor = b.compare("ne", y, 0)
    if x.dtype.kind == "i":
        # The CPU traps on the lowest integer over -1, where NumPy wraps around.
        negates = b.compare("eq", y, -1)
        x = b.select(negates, b.apply("arith.muli", x, y), x)
        y = b.select(negates, b.constant(1, y.dtype), y)
    x, y = b.select(is_divisor, x, 0), b.select(is_divisor, y, 1)
    operation = "arith.floordivsi" if x.dtype.kind == "i" else "arith.divui"
    quotient = b.apply(operation, x, y)
    return quotient, b.apply("arith.subi", x, b.apply("arith.muli", quotient, y))


def _divide_floats(b: Block, x: Scalar, y: Scalar) -> tuple[Scalar, Scalar]:
    """Returns what Python's `divmod` does, and infinities or NaNs if `y` is 0."""
    zero, ratio = b.constant(0, x.dtype), b.apply("arith.divf", x, y)
    rest = b.apply("arith.remf", x, y)
    has_rest = b.compare("ne", rest, 0)
    signs_differ = b.compare("ne", b.compare("lt", rest, 0), b.compare("lt", y, 0))
    wraps = b.apply("arith.andi", has_rest, signs_differ)
    remainder = b.select(wraps, b.apply("arith.addf", rest, y), rest)
    remainder = b.select(has_rest, remainder, b.apply("math.copysign", zero, y))

    near = b.apply("arith.divf", b.apply("arith.subf", x, rest), y)
    near = b.select(wraps, b.apply("arith.subf", near, 1), near)
    whole = b.apply("math.floor", near)
    is_short = b.compare("gt", b.apply("arith.subf", near, whole), 0.5)
    whole = b.select(is_short, b.apply("arith.addf", whole, 1), whole)
    signed_zero = b.apply("math.copysign", zero, ratio)
    whole = b.select(b.compare("ne", near, 0), whole, signed_zero)
    return b.select(b.compare("eq", y, 0), ratio, whole), remainder


def _divmod(part: int) -> dict[str, Formula]:
    return {
        "iu": lambda b, x, y: _divide_integers(b, x, y)[part],
        "f": _rounded(lambda b, x, y: _divide_floats(b, x, y)[part]),
    }


def _rounding(operation: str) -> dict[str, Formula]:
    return {"biu": _same, "f": _rounded(_op(operation))}


def _is_magnitude(predicate: str) -> Formula:
    return lambda b, x: b.compare(predicate, b.apply("math.absf", x), float("inf"))


def _extreme(name: str) -> dict[str, Formula]:
    return {"biu": lambda b, x, y: b.apply(f"arith.{name}{get_sign(x)}i", x, y)}


# For each name, the formula for each of NumPy's kinds of operand.
FORMULAS: dict[str, dict[str, Formula]] = {
    "add": {
        "b": _op("arith.ori"),
        "iu": _op("arith.addi"),
        "f": _rounded(_op("arith.addf")),
        "c": _partwise("arith.addf"),
    },
    "subtract": {
        "iu": _op("arith.subi"),
        "f": _rounded(_op("arith.subf")),
        "c": _partwise("arith.subf"),
    },
    "multiply": {"biu": _op("arith.muli"), "f": _rounded(_op("arith.mulf"))},
    "divide": {"f": _rounded(_op("arith.divf"))},
    "floor_divide": _divmod(0),
    "remainder": _divmod(1),
    "square": {
        "iu": lambda b, x: b.apply("arith.muli", x, x),
        "f": _rounded(lambda b, x: b.apply("arith.mulf", x, x)),
    },
    "reciprocal": {
        "f": _rounded(lambda b, x: b.apply("arith.divf", b.constant(1, x.dtype), x))
    },
    "sqrt": {"f": _rounded(_op("math.sqrt"))},
    "positive": {"iufc": _same},
    "negative": {
        "iu": lambda b, x: b.apply("arith.subi", b.constant(0, x.dtype), x),
        "f": _on_bits(_op("arith.xori")),
        "c": _partwise("arith.negf"),
    },
    "absolute": {
        "bu": _same,
        "i": _op("math.absi"),
        "f": _on_bits(lambda b, x, sign: b.apply("arith.andi", x, sign - 1)),
    },
    "sign": {"iuf": _sign},
    "conjugate": {"iuf": _same, "c": _conjugate},
    "rint": _rounding("math.roundeven"),
    "floor": _rounding("math.floor"),
    "ceil": _rounding("math.ceil"),
    "trunc": _rounding("math.trunc"),
    "minimum": _extreme("min") | {"f": _pick("lt")},
    "maximum": _extreme("max") | {"f": _pick("gt")},
    "bitwise_and": {"biu": _op("arith.andi")},
    "bitwise_or": {"biu": _op("arith.ori")},
    "bitwise_xor": {"biu": _op("arith.xori")},
    "invert": {
        "b": _op("arith.xori", True),
        "i": _op("arith.xori", -1),
        "u": lambda b, x: b.apply("arith.xori", x, 256**x.dtype.itemsize - 1),
    },
    "left_shift": {"iu": _shift("arith.shli")},
    "right_shift": {"i": _shift("arith.shrsi"), "u": _shift("arith.shrui")},
    "equal": {"biuf": _compare("eq"), "c": _compare_parts("eq", "arith.andi")},
    "not_equal": {"biuf": _compare("ne"), "c": _compare_parts("ne", "arith.ori")},
    "less": {"biuf": _compare("lt")},
    "less_equal": {"biuf": _compare("le")},
    "greater": {"biuf": _compare("gt")},
    "greater_equal": {"biuf": _compare("ge")},
    "signbit": {"f": _has_sign_bit},
    "isnan": {"biu": _always(False), "f": lambda b, x: b.compare("nan", x, x)},
    "isinf": {"biu": _always(False), "f": _is_magnitude("eq")},
    "isfinite": {"biu": _always(True), "f": _is_magnitude("lt")},
    # These are no universal functions.
    "minimum_or_first": {"f": _pick("le")},
    "maximum_or_first": {"f": _pick("ge")},
    "real": {"c": lambda b, x: b.split(x)[0]},
    "imag": {"c": lambda b, x: b.split(x)[1]},
    "complex": {"f": Block.join},
}


def find(name: str, dtype: DType) -> Formula | None:
    cases = FORMULAS.get(name, {})
    return next((f for kinds, f in cases.items() if dtype.kind in kinds), None)


def emit(b: Block, name: str, operands: Sequence[Scalar], dtype: DType) -> str:
    """Returns an element of a map. It and the operands are as they are in memory."""
    x, type = operands[0], get_type(dtype)
    if name == "copy":
        if get_type(x.dtype) == type:
            return x.name
        return b.add(f"arith.bitcast {x.name} : {get_type(x.dtype)} to {type}")
    if name == "where":
        names = ", ".join(y.name for y in (b.from_memory(x), *operands[1:]))
        return b.add(f"arith.select {names} : {type}")
    scalars = [b.from_memory(y) for y in operands]
    if name.startswith("convert"):
        return b.to_memory(convert(b, scalars[0], dtype, Promise(name)))
    formula = find(name, x.dtype)
    assert formula, "the tracer has checked that"
    return b.to_memory(formula(b, *scalars))
