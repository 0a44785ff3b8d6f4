"""Remembers which of a function's numbers have changed from one trace to another."""

import contextlib
from collections.abc import Hashable
from typing import Any, TypeVar

# So many traces take all numbers as constants, which gives the best kernels.
EXACT_TRACES = 2
MAX_ENTRIES = 1024
_MAX_NUMBERS = 1 << 16
_VARIED = object()

V = TypeVar("V")


def remember(cache: dict[Any, V], key: Hashable, value: V) -> V:
    """Adds an entry, and drops the oldest if there are too many."""
    cache[key] = value
    if len(cache) > MAX_ENTRIES:
        # Another thread may have been quicker.
        with contextlib.suppress(KeyError):
            del cache[list(cache)[0]]
    return value


class History:
    """It only guides what is treated as a variable. No result depends on it."""

    def __init__(self, families: dict[Hashable, Any]) -> None:
        self.traces = 0
        # The kernels that have been chosen for each structure of a program.
        self.families = families
        self._values: dict[Hashable, Any] = {}

    def varies(self, source: Hashable, value: Hashable) -> bool:
        """Notes the value of a source, and returns true if it has had others."""
        if source not in self._values and len(self._values) >= _MAX_NUMBERS:
            return self.traces > EXACT_TRACES
        if self._values.setdefault(source, value) != value:
            self._values[source] = _VARIED
        return self._values[source] is _VARIED and self.traces > EXACT_TRACES
