"""The error for what cannot be traced."""

import functools
import os
import sysconfig

from .tape import get_tape

_STANDARD = tuple(
    os.path.join(sysconfig.get_path(name), "") for name in ("stdlib", "platstdlib")
)


class TraceError(TypeError):
    """A function does something that Kerf cannot compile."""

    __module__ = "kerf"

    operation = ""


@functools.lru_cache(1024)
def is_library(file: str) -> bool:
    """Returns true for the files of Python itself and of installed packages."""
    folders = file.split(os.sep)
    return (
        file.startswith((*_STANDARD, "<frozen ", "<__array_function__"))
        or "site-packages" in folders
        or "dist-packages" in folders
    )


def get_users_line() -> str:
    lines = [place.get_line() for place in get_tape().places]
    lines = [line for line in lines if line[0]]
    own = [line for line in lines if not is_library(line[0])] or lines[:1]
    return "{}:{}".format(*own[-1]) if own else ""


def untraceable(operation: str, reason: str = "") -> TraceError:
    """Returns an error that names the operation, and the user's line.

    The trace ends with this error even if the function catches it.
    """
    parts = get_users_line(), f"Kerf cannot trace {operation}", reason
    error = TraceError(": ".join(filter(None, parts)))
    error.operation = operation
    tape = get_tape()
    tape.refusal = tape.refusal or error
    return error
