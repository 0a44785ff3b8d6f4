"""Universal functions, and the other functions that work element by element."""

import functools
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from .._kernels import formulas, graph
from .._kernels.graph import DType, Node
from .._kernels.scalars import BOOL, is_number
from .._recording.errors import untraceable
from .._recording.symbols import Symbol, from_object, get_hint, maximum, minimum, pin
from .operands import broadcast_shapes, convert, deliver, get_shape, own_like, sample
from .traced import HANDLERS, Handler, Traced, holds_traced, implements

_ALIASES = {
    "true_divide": "divide",
    "fabs": "absolute",
    "logical_and": "bitwise_and",
    "logical_or": "bitwise_or",
    "logical_xor": "bitwise_xor",
    "logical_not": "invert",
}
_COMPARISONS = {"equal", "not_equal", "less", "less_equal", "greater", "greater_equal"}
_TESTS = {"isnan", "isinf", "isfinite", "signbit"}


def _resolve_scalars(name: str, operands: Sequence[Any]) -> Sequence[Any]:
    """NumPy 1 may take a type from the value of a 0-d array, which then must be known."""
    is_scalar = [isinstance(x, Traced) and not x.shape for x in operands]
    if not any(is_scalar) or not any(map(get_shape, operands)):
        return operands
    pairs = list(zip(operands, is_scalar, strict=True))
    if _promote([x[None] if s else x for x, s in pairs]) == _promote(operands):
        return operands
    if not all(x.is_known() for x, s in pairs if s):
        reason = "NumPy 1 takes its type from the value of a 0-d array; use astype"
        raise untraceable(f"numpy.{name}", reason)
    return [from_object(x[()].evaluate()) if s else x for x, s in pairs]


def _find_type(function: Handler, operands: Sequence[Any]) -> DType:
    broadcast_shapes(*map(get_shape, operands))
    with np.errstate(all="ignore"):
        return np.asarray(function(*map(sample, operands))).dtype


def _create(node: Node, function: Handler, operands: Sequence[Any]) -> Traced:
    y = own_like(node, function, *operands)
    y.is_scalar = not node.shape and function is not np.where
    return y


def _promote(operands: Sequence[Any]) -> DType:
    return np.result_type(*(sample(x) for x in operands if x is not None))


def _get_compared_type(name: str, operands: Sequence[Any]) -> DType:
    """NumPy compares integers by their values, even if their common type is too small."""
    dtype = _promote(operands)
    if dtype.kind in "iu":
        for x in get_hint(operands):
            if (
                isinstance(x, int)
                and not np.iinfo(dtype).min <= x <= np.iinfo(dtype).max
            ):
                dtype = np.promote_types(dtype, np.min_scalar_type(x))
    if dtype.kind not in "biu" and all(_promote([x]).kind in "iu" for x in operands):
        raise untraceable(f"numpy.{name}", "no integer type holds both operands")
    return dtype


@functools.cache
def _keeps_first_zero(function: Handler, dtype: DType, *bounds: Any) -> bool:
    """Which of -0 and +0 is the greater depends on NumPy's version and on the type."""
    others = (np.full(shape, value, dtype) for shape, value in bounds)
    return bool(np.signbit(function(np.full(2, -0.0, dtype), *others)[0]))


def _apply(name: str, dtype: DType, operands: Sequence[Node]) -> Node:
    source = operands[0].dtype
    if not is_number(source) or not formulas.find(name, source):
        raise untraceable(f"numpy.{name} on {source}")
    shape = broadcast_shapes(*(x.shape for x in operands))
    return graph.compute(name, dtype, shape, operands)


def _power(x: Node, exponent: Any) -> Node:
    exponent = pin(exponent)
    is_known = not holds_traced(exponent) and np.ndim(exponent) == 0
    if is_known and exponent == 2:
        return _apply("square", x.dtype, [x])
    if not is_known or x.dtype.kind not in "iu":
        reason = "only squares and constant powers of integers are exact"
        raise untraceable("numpy.power", reason)
    y = graph.fill(x.shape, np.ones((), x.dtype))
    for bit in f"{int(exponent):b}":
        y = _apply("square", x.dtype, [y])
        y = _apply("multiply", x.dtype, [y, x]) if bit == "1" else y
    return y


def apply_ufunc(ufunc: Any, *operands: Any, out: Any = None, **options: Any) -> Any:
    if (where := options.pop("where", True)) is not True:
        if out is None:
            raise untraceable(f"numpy.{ufunc.__name__} with where=", "give it out= too")
        [target] = out if isinstance(out, tuple) else [out]
        np.copyto(target, apply_ufunc(ufunc, *operands, **options), where=where)
        return target
    function = functools.partial(ufunc, **options)
    name = _ALIASES.get(ufunc.__name__, ufunc.__name__)
    if name not in formulas.FORMULAS and name != "power":
        raise untraceable(f"numpy.{ufunc.__name__}")
    if unknown := set(options) - {"dtype", "casting", "order", "subok"}:
        raise untraceable(f"numpy.{ufunc.__name__} with {unknown.pop()}=")
    if len(operands) > ufunc.nin:
        operands, out = operands[: ufunc.nin], operands[ufunc.nin :]
    [out] = out if isinstance(out, tuple) else [out]
    operands = tuple(_resolve_scalars(name, operands))
    result_type = _find_type(function, operands)

    if name in _COMPARISONS:
        dtype = _get_compared_type(name, operands)
    elif name in _TESTS or (name == "absolute" and _promote(operands).kind == "c"):
        dtype = _promote(operands)
    else:
        dtype = result_type
    if not is_number(dtype):
        raise untraceable(f"numpy.{ufunc.__name__} on {dtype}")
    if name in ("minimum", "maximum") and dtype.kind == "f":
        name += "_or_first" * _keeps_first_zero(ufunc, dtype, (2, 0))
    if name == "power":
        y = _power(convert(operands[0], dtype), operands[1])
    else:
        y = _apply(name, result_type, [convert(x, dtype) for x in operands])
    casting = options.get("casting", "same_kind")
    return deliver(_create(y, function, operands), out, casting)


HANDLERS[np.ufunc] = apply_ufunc


def find_combining_formula(ufunc: Any, dtype: DType, operand: Any) -> str:
    """Returns what `ufunc.at` does to an element, with the operand cast to its type.

    NumPy computes in the common type and casts the result, which has to be the same.
    """
    name = _ALIASES.get(ufunc.__name__, ufunc.__name__)
    other = np.asarray(sample(operand))
    ufunc.at(np.ones(1, dtype), 0, np.ones((), other.dtype))
    common = np.result_type(np.ones(1, dtype), other)
    if ufunc.__name__.startswith("logical"):
        is_same = dtype == BOOL
    elif common != dtype and dtype.kind in "iu" and common.kind in "iu":
        is_same = name not in ("minimum", "maximum") or _is_exact(operand, dtype)
    else:
        # Twice the precision rounds these operations to the same result.
        is_alike = dtype == BOOL or dtype.kind == common.kind == "f"
        is_same = common == dtype or (is_alike and _is_exact(operand, dtype))
    if not is_same or not is_number(dtype) or not formulas.find(name, dtype):
        operation = f"numpy.{ufunc.__name__}.at on {dtype} and {other.dtype}"
        raise untraceable(operation, "give both one type that it computes in")
    if name in ("minimum", "maximum") and dtype.kind == "f":
        zeros = np.full(2, -0.0, dtype)
        ufunc.at(zeros, [0, 1], np.zeros(2, dtype))
        name += "_or_first" * bool(np.signbit(zeros[0]))
    return name


def _is_exact(operand: Any, dtype: DType) -> bool:
    """Returns true for constants that a type can hold."""
    if holds_traced(operand):
        return False
    array = np.asarray(pin(operand))
    with np.errstate(all="ignore"):
        return bool(array.astype(dtype).tolist() == array.tolist())


_BINARY = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "matmul": np.matmul,
    "truediv": np.divide,
    "floordiv": np.floor_divide,
    "mod": np.remainder,
    "pow": np.power,
    "lshift": np.left_shift,
    "rshift": np.right_shift,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
}
_OTHERS = {
    "lt": np.less,
    "le": np.less_equal,
    "eq": np.equal,
    "ne": np.not_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
    "neg": np.negative,
    "pos": np.positive,
    "abs": np.absolute,
    "invert": np.invert,
}


def _operate(ufunc: Any, *operands: Any, out: Any = None) -> Any:
    x, y = operands[0], operands[-1]
    if ufunc is np.power and isinstance(x, Traced) and not holds_traced(y):
        # The operator has shortcuts of its own, which differ between versions.
        y = pin(y)
        dtype = _find_type(operator.pow, [x, y])
        if np.ndim(y) == 0 and y == 2 and x.shape:
            return apply_ufunc(np.square, x, dtype=dtype, out=out)
        if type(y) is float and y == 0.5 and x.shape and x.dtype.kind == "f":
            return apply_ufunc(np.sqrt, x, dtype=dtype, out=out)
    return apply_ufunc(ufunc, *operands, out=out)


def _define_operators() -> None:
    def define(name: str, method: Handler) -> None:
        setattr(Traced, f"__{name}__", method)

    for name, ufunc in (_BINARY | _OTHERS).items():
        define(name, lambda *operands, f=ufunc: _operate(f, *operands))
    for name, ufunc in _BINARY.items():
        define(f"r{name}", lambda x, y, f=ufunc: _operate(f, y, x))
        # An operator such as += gives a scalar a new value, and changes no array.
        define(
            f"i{name}",
            lambda x, y, f=ufunc: _operate(f, x, y, out=None if x.is_scalar else x),
        )
    define("divmod", lambda x, y: (x // y, x % y))


_define_operators()


@implements("clip .clip")
def clip(
    a: Any,
    a_min: Any = None,
    a_max: Any = None,
    out: Any = None,
    *,
    min: Any = None,
    max: Any = None,
    **options: Any,
) -> Traced:
    bounds = [min if a_min is None else a_min, max if a_max is None else a_max]
    if any(isinstance(x, Symbol | float | np.floating) and x != x for x in bounds):
        raise untraceable("numpy.clip with a bound of NaN")
    function = functools.partial(np.clip, **options)
    a, *bounds = _resolve_scalars("clip", [a, *bounds])
    dtype = _find_type(function, [a, *bounds])
    y = convert(a, dtype)
    for name, bound in zip(("maximum", "minimum"), bounds, strict=True):
        if bound is None:
            continue
        if isinstance(get_hint(bound), int) and dtype.kind in "iu":
            bound = minimum(maximum(bound, np.iinfo(dtype).min), np.iinfo(dtype).max)
        if dtype.kind == "f" and any(x is None for x in bounds):
            name += "_or_first" * _keeps_first_zero(getattr(np, name), dtype, (2, 0))
        elif dtype.kind == "f":
            shape = 2 if any(map(get_shape, bounds)) else ()
            name += "_or_first" * _keeps_first_zero(
                np.clip, dtype, (shape, 0), (shape, 1)
            )
        y = _apply(name, dtype, [y, convert(bound, dtype)])
    result = _create(y, function, [a, *bounds])
    return deliver(result, out, options.get("casting", "same_kind"))


@implements("where")
def where(condition: Any, *given: Any) -> Traced:
    if not given:
        raise untraceable("numpy.where with one argument")
    condition, *choices = _resolve_scalars("where", [condition, *given])
    dtype = _find_type(np.where, [condition, *choices])
    operands = [convert(condition, BOOL), *(convert(x, dtype) for x in choices)]
    shape = broadcast_shapes(*(x.shape for x in operands))
    y = graph.compute("where", dtype, shape, operands)
    return _create(y, np.where, [condition, *choices])


@implements("round around .round")
def round_(a: Traced, decimals: int = 0, out: Any = None) -> Traced:
    decimals = pin(decimals)
    if a.dtype.kind in "iu" and decimals >= 0:
        return deliver(a.copy("K"), out)
    if a.dtype.kind != "f" or not 0 <= decimals <= 22:
        raise untraceable(f"numpy.round to {decimals} decimals on {a.dtype}")
    if decimals == 0:
        return deliver(apply_ufunc(np.rint, a), out)
    scale = a.dtype.type(10.0**decimals)
    return deliver(apply_ufunc(np.rint, a * scale) / scale, out)


@implements(".conj .conjugate")
def conjugate(x: Traced) -> Any:
    return apply_ufunc(np.conjugate, x) if x.dtype.kind == "c" else x
