"""Numbers that may be different in the next call.

A symbol has its value in this call, and puts its arithmetic on the tape. A comparison
gives a plain `bool` and adds a guard. Code that insists on a real number gets one,
which is then **pinned**: guarded to be the same in later calls. So code that knows
nothing of symbols stays right, and annotations say `int` where an `Int` may stand.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from .tape import Op, Slot, Terms, Word, get_tape
from .trees import get_items, holds, is_record, map_leaves

_LIMIT = 1 << 62
_MAX_TERMS = 16
BINARY = "add sub mul truediv floordiv mod pow lshift rshift and or xor".split()
COMPARISONS = "eq ne lt le gt ge".split()


class Symbol:
    value: Any
    # Has NumPy's scalars and arrays leave an operator to the symbol.
    __array_ufunc__ = None

    def box(self) -> Slot:
        """Returns the slot of the number as an object."""
        raise NotImplementedError

    def pin(self) -> Any:
        raise NotImplementedError

    def _apply(self, name: str, x: Any, y: Any) -> Any:
        function = getattr(operator, f"__{name}__")
        if all(isinstance(z, Symbol | int | float | np.number) for z in (x, y)):
            return compute(function, x, y)
        if not any(isinstance(z, np.ndarray | np.generic | complex) for z in (x, y)):
            return NotImplemented
        return function(*(z.pin() if z is self else z for z in (x, y)))

    def __bool__(self) -> bool:
        return bool(self._apply("ne", self, 0))

    def __divmod__(self, other: Any) -> Any:
        return self._apply("floordiv", self, other), self._apply("mod", self, other)

    def __rdivmod__(self, other: Any) -> Any:
        return self._apply("floordiv", other, self), self._apply("mod", other, self)

    def __array__(self, *args: Any, **kwargs: Any) -> Any:
        return np.array(self.pin(), *args)


def _define_operators() -> None:
    def binary(name: str, order: int) -> Callable[..., Any]:
        return lambda x, y: x._apply(name, *(x, y)[::order])

    def computed(function: Any) -> Callable[..., Any]:
        return lambda x, *args: compute(function, x, *args)

    def pinned(function: Any) -> Callable[..., Any]:
        return lambda x, *args: function(x.pin(), *args)

    methods = {name: binary(name, 1) for name in BINARY + COMPARISONS}
    methods |= {f"r{name}": binary(name, -1) for name in BINARY}
    unary: list[Any] = [operator.neg, operator.pos, operator.invert, abs, round]
    methods |= {f.__name__: computed(f) for f in unary}
    conversions: list[Any] = [
        operator.index,
        int,
        float,
        complex,
        hash,
        str,
        repr,
        format,
    ]
    methods |= {f.__name__: pinned(f) for f in conversions}
    for name, method in methods.items():
        setattr(Symbol, f"__{name}__", method)


_define_operators()


class Boxed(Symbol):
    """A float, or any other number whose arithmetic is left to Python."""

    def __init__(self, slot: Slot) -> None:
        self.slot, self.value = slot, slot.value

    def box(self) -> Slot:
        return self.slot

    def pin(self) -> Any:
        return pin_object(self.slot)


class Text(Boxed):
    """A string that may only be handed on, as a file's name is. Any other use pins it."""

    def _apply(self, name: str, x: Any, y: Any) -> Any:
        return getattr(operator, f"__{name}__")(*pin((x, y)))

    def __bool__(self) -> bool:
        return bool(self.pin())

    def __len__(self) -> int:
        return len(self.pin())


class Int(Symbol):
    """An `int` or an `np.int64`, as a polynomial in the words of the tape."""

    def __init__(self, terms: Terms, value: Any) -> None:
        self.terms, self.value = terms, value

    def box(self) -> Slot:
        slot = get_tape().add(Op.BOX, int(self.value), get_word(self))
        return slot if type(self.value) is int else get_tape().compute(np.int64, slot)

    def pin(self) -> Any:
        _compare("eq", self, int(self.value))
        return self.value

    def __neg__(self) -> Any:
        return self._apply("mul", self, -1)

    def _apply(self, name: str, x: Any, y: Any) -> Any:
        values = get_hint(x), get_hint(y)
        if all(type(z) in (int, np.int64) and -_LIMIT < z < _LIMIT for z in values):
            if name in COMPARISONS:
                return _compare(name, x, y)
            if name in _POLYNOMIAL:
                function = getattr(operator, name)
                value = function(*map(int, values)) if values[1] else 0
                if abs(value) < _LIMIT and (values[1] or name in ("add", "sub", "mul")):
                    terms = _POLYNOMIAL[name](x, y)
                    if all(abs(c) < _LIMIT for c in terms.values()):
                        return _create(terms, function(*values))
        return super()._apply(name, x, y)


def pin_object(slot: Slot) -> Any:
    """Also tells apart the equal numbers that have other bits, as -0.0 and 0.0 do."""
    tape, kind = get_tape(), type(slot.value)
    if issubclass(kind, np.generic | complex):
        tape.guard(Op.HAS_TYPE, slot, kind)
        is_plain = np.asarray(slot.value).dtype.kind in "biu"
        tape.pin(slot if is_plain else tape.compute(_get_bits, slot))
        return slot.value
    return tape.pin(slot)


def _get_bits(number: Any) -> tuple[Any, bytes]:
    array = np.asarray(number)
    return array.dtype, array.tobytes()


def is_symbolic(value: Any) -> bool:
    """Returns true for the values that a symbol can stand for."""
    is_numpys = isinstance(value, np.number) and value.dtype.kind in "iuf"
    return is_numpys or type(value) in (int, float, str)


def from_word(slot: Slot) -> Any:
    return Int({(slot.index,): 1}, slot.value)


def from_object(slot: Slot) -> Any:
    """Returns a symbol for a number, and pins any other value."""
    tape, value = get_tape(), slot.value
    if not is_symbolic(value):
        return pin_object(slot)
    tape.guard(Op.HAS_TYPE, slot, type(value))
    if type(value) is str:
        return Text(slot)
    if type(value) not in (int, np.int64) or not -_LIMIT < value < _LIMIT:
        return Boxed(slot)
    word = tape.add(Op.UNBOX, int(value), slot)
    return Int({(word.index,): 1}, value)


def compute(function: Callable[..., Any], *args: Any) -> Any:
    """Applies a function that gives a number."""
    tape = get_tape()
    try:
        return from_object(tape.compute(function, *map(get_operand, args)))
    except Exception:
        pin(args)
        raise


def get_operand(value: Any, convert: Callable[[Any], Any] = lambda x: x) -> Any:
    """Returns what gives `value` on the tape. `convert` is for the other leaves."""
    if isinstance(value, Symbol):
        return value.box()
    operand = convert(value)
    if operand is not value or (items := get_items(value)) is None:
        return operand
    tape, kind = get_tape(), type(value)
    operands = [get_operand(item, convert) for item in items]
    if kind in (tuple, slice) and all(map(operator.is_, operands, items)):
        return value
    if kind is slice:
        return tape.compute(slice, *operands)
    values = tuple(x.value if type(x) is Slot else x for x in operands)
    packed = tape.add(Op.TUPLE, values, *operands)
    if kind is dict:
        return tape.compute(dict, tape.compute(zip, get_operand(tuple(value)), packed))
    if is_record(kind):
        return tape.compute(tuple.__new__, kind, packed)
    return packed if kind is tuple else tape.compute(list, packed)


def get_hint(value: Any) -> Any:
    """Returns the value in this call, with no guard. Only errors may depend on it."""
    if type(value) is int:
        return value
    return map_leaves(lambda x: x.value if isinstance(x, Symbol) else x, value)


def pin(value: Any) -> Any:
    return map_leaves(lambda x: x.pin() if isinstance(x, Symbol) else x, value)


def as_index(value: Any) -> int:
    """Is `operator.index`, but pins no symbol."""
    index: int
    if isinstance(value, Boxed):
        value = compute(operator.index, value)
    if isinstance(value, Int):
        index = _create(value.terms, int(value.value))
    else:
        index = operator.index(value)
    return index


def count_through(*bounds: Any) -> Iterator[int] | None:
    """Goes through `range(*bounds)`, and pins only its length.

    Returns None unless the bounds are integers, of which some are symbols.
    """
    is_integer = all(type(x) is int or isinstance(x, Int) for x in bounds)
    if not is_integer or not holds(bounds, Int) or len(bounds) not in (2, 3):
        return None
    start, stop, step = (*map(as_index, bounds), 1)[:3]
    if step == 0:
        return None
    count = -((start - stop) // step)
    return (start + i * step for i in range(count if count > 0 else 0))


# ---- Polynomials


def _get_terms(x: Any) -> Terms:
    return _substitute(x.terms) if isinstance(x, Int) else {(): int(x)} if x else {}


def _substitute(terms: Terms) -> Terms:
    equations = get_tape().equations
    if not any(factor in equations for factors in terms for factor in factors):
        return terms
    total: Terms = {}
    for factors, coefficient in terms.items():
        product: Terms = {(): coefficient}
        for factor in factors:
            known = equations.get(factor)
            replaced: Terms = {(factor,): 1} if known is None else _substitute(known)
            product = _multiply(product, replaced)
        total = _add(total, product)
    return total


def _add(x: Terms, y: Terms, scale: int = 1) -> Terms:
    total = dict(x)
    for factors, coefficient in y.items():
        total[factors] = total.get(factors, 0) + scale * coefficient
    return {factors: c for factors, c in total.items() if c}


def _multiply(x: Terms, y: Terms) -> Terms:
    total: Terms = {}
    for factors, coefficient in x.items():
        row = {tuple(sorted(factors + others)): c for others, c in y.items()}
        total = _add(total, row, coefficient)
    return total


def _divide(x: Any, y: Any) -> Terms:
    """Returns the floor of the quotient, as a polynomial if nothing remains."""
    dividend, divisor = _get_terms(x), _get_terms(y)
    if isinstance(y, Int):
        _compare("ne", y, 0)
    if len(divisor) == 1:
        [(taken, scale)], quotient = divisor.items(), {}
        for factors, coefficient in dividend.items():
            left = list(factors)
            for factor in taken:
                if factor in left:
                    left.remove(factor)
            is_exact = not coefficient % scale and len(left) + len(taken) == len(
                factors
            )
            if not is_exact and (factors or taken):
                break
            quotient[tuple(left)] = coefficient // scale
        else:
            return _add({}, quotient)
    value = int(get_hint(x)) // int(get_hint(y))
    return {(get_tape().add(Op.DIVIDE, value, get_word(x), get_word(y)).index,): 1}


_POLYNOMIAL: dict[str, Callable[[Any, Any], Terms]] = {
    "add": lambda x, y: _add(_get_terms(x), _get_terms(y)),
    "sub": lambda x, y: _add(_get_terms(x), _get_terms(y), -1),
    "mul": lambda x, y: _multiply(_get_terms(x), _get_terms(y)),
    "floordiv": _divide,
    "mod": lambda x, y: _add(
        _get_terms(x), _multiply(_divide(x, y), _get_terms(y)), -1
    ),
}


def _create(terms: Terms, value: Any) -> Any:
    if not any(terms):
        return value
    x = Int(terms, value)
    return x if len(terms) <= _MAX_TERMS else Int({(get_word(x).index,): 1}, value)


def get_word(x: Any) -> Any:
    """Returns what gives an integer on the tape."""
    tape, terms = get_tape(), _get_terms(x)

    def combine(op: Op, function: Any, operands: Sequence[Any]) -> Any:
        total, *others = operands
        for other in others:
            values = (z.value if type(z) is Slot else int(z) for z in (total, other))
            total = tape.add(op, function(*values), total, other)
        return total

    products = [
        combine(
            Op.MULTIPLY,
            operator.mul,
            [tape.slots[i] for i in factors] + [Word(c)] * (c != 1 or not factors),
        )
        for factors, c in sorted(terms.items(), reverse=True)
    ]
    return combine(Op.ADD, operator.add, products or [Word(0)])


def _compare(name: str, x: Any, y: Any) -> Any:
    answer = getattr(operator, name)(get_hint(x), get_hint(y))
    difference = _POLYNOMIAL["sub"](x, y)
    if not any(difference):
        return answer
    tape, words = get_tape(), [get_word(x), get_word(y)]
    if name not in ("eq", "ne"):
        is_strict = (name in ("lt", "gt")) == answer
        order = 1 if (name in ("lt", "le")) == answer else -1
        tape.guard(Op.LESS if is_strict else Op.AT_MOST, *words[::order])
    elif (name == "eq") != answer:
        tape.guard(Op.UNEQUAL, *words)
    else:
        tape.guard(Op.EQUAL, *words)
        # From here on, the newest word is spelled by the others. So the compiler sees
        # that two extents agree, and that a pinned one is constant.
        newest = max(max(factors, default=-1) for factors in difference)
        scale = difference.pop((newest,), 0)
        if abs(scale) == 1 and not any(newest in factors for factors in difference):
            tape.equations[newest] = _add({}, difference, -scale)
    return answer


def is_zero(x: int) -> bool:
    """Adds no guard if the answer is no. See `_launch._guard_extents` for why."""
    return get_hint(x) == 0 and x == 0


def simplify(x: Any) -> Any:
    """Returns a plain `int` if guards have left `x` only one value."""
    return _create(_get_terms(x), int(x.value)) if isinstance(x, Int) else x


def is_surely(x: Any, y: Any) -> bool:
    """Returns true if integers, or tuples of them, are equal with no further guard."""
    if isinstance(x, tuple | list):
        return len(x) == len(y) and all(map(is_surely, x, y))
    if isinstance(x, Int) or isinstance(y, Int):
        return _get_terms(x) == _get_terms(y)
    return bool(x == y)


def _choose(op: Op, function: Any, x: Any, y: Any) -> Any:
    values = get_hint(x), get_hint(y)
    if not isinstance(x, Symbol) and not isinstance(y, Symbol):
        return function(x, y)
    kinds = set(map(type, values))
    if kinds not in ({int}, {np.int64}) or any(isinstance(z, Boxed) for z in (x, y)):
        return compute(function, x, y)
    if not any(_POLYNOMIAL["sub"](x, y)) or any(abs(z) >= _LIMIT for z in values):
        return function(x, y)
    value = function(*values)
    slot = get_tape().add(op, int(value), get_word(x), get_word(y))
    return Int({(slot.index,): 1}, value)


def minimum(x: Any, y: Any) -> Any:
    """Is `min`, with no guard on which is less."""
    return _choose(Op.MINIMUM, min, x, y)


def maximum(x: Any, y: Any) -> Any:
    return _choose(Op.MAXIMUM, max, x, y)
