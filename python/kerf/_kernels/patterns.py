"""Decides which values a kernel is compiled for, and which it is told when it runs.

It is always told its symbols. This file is about plain numbers that differ from one
trace to the next, as pinned ones do.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from .._recording.history import EXACT_TRACES
from .program import Elements, Value, Values


class Variable(NamedTuple):
    """Is `scale * values[source] + offset` when the kernel runs.

    Such relations let the compiler see that extents agree, and so fuse.
    """

    source: int
    scale: int = 1
    offset: int = 0


Pattern: TypeAlias = tuple[Value | Variable, ...]


def get_sources(pattern: Pattern) -> list[int]:
    """Returns the positions of the values that the others follow from."""
    return [
        i
        for i, entry in enumerate(pattern)
        if type(entry) is Variable and entry == Variable(i)
    ]


def _evaluate(entry: Value | Variable, values: Values) -> Value:
    if not isinstance(entry, Variable):
        return entry
    value = values[entry.source]
    return entry.scale * value + entry.offset if isinstance(value, int) else value


def _matches(pattern: Pattern, values: Values) -> bool:
    return all(_evaluate(e, values) == v for e, v in zip(pattern, values, strict=True))


def _relate(
    column: Sequence[int], source: int, known: Sequence[int]
) -> Variable | None:
    other = next(i for i, value in enumerate(known) if value != known[0])
    scale = (column[other] - column[0]) // (known[other] - known[0])
    offset = column[0] - scale * known[0]
    holds = all(y == scale * x + offset for x, y in zip(known, column, strict=True))
    return Variable(source, scale, offset) if holds else None


def fit(samples: Sequence[Values]) -> Pattern:
    """Returns a narrow pattern that all samples match."""
    pattern: list[Value | Variable] = []
    sources: dict[int, tuple[Any, ...]] = {}
    for position, column in enumerate(zip(*samples, strict=True)):
        first, varies = column[0], len(set(column)) > 1
        if isinstance(first, Elements):
            is_passed = varies or first.data is None
            pattern.append(Variable(position) if is_passed else first)
        elif varies:
            relations = (_relate(column, *source) for source in sources.items())
            pattern.append(next(filter(None, relations), Variable(position)))
            if pattern[-1] == Variable(position):
                sources[position] = column
        else:
            pattern.append(first)
    return tuple(pattern)


class Family:
    """The patterns for one structure, with one set of formulas.

    A new pattern is needed only if a sample breaks a relation that all before it obey.
    Each relation breaks once, so the patterns come to an end.
    """

    def __init__(self) -> None:
        self._samples: list[Values] = []
        self._patterns: list[Pattern] = []

    def choose(self, values: Values) -> Pattern:
        for pattern in self._patterns:
            if _matches(pattern, values):
                return pattern
        self._samples.append(values)
        is_exact = len(self._samples) <= EXACT_TRACES
        self._patterns.append(fit([values] if is_exact else self._samples))
        return self._patterns[-1]
