"""Compiles NumPy's slices, transposes and conversions to one pass over memory."""

from ._copy import copy
from ._function import Function, jit
from ._recording.errors import TraceError

__all__ = ["Function", "TraceError", "copy", "jit"]
