from typing import Any

def compile(source: str, /) -> object:
    """Returns a kernel."""

def find_bounds(array: Any, itemsize: int, is_signed: bool, /) -> tuple[int, int]:
    """Returns the least and the greatest integer. `Bounds.h` has the details."""

class Plan:
    """A tape, ready to be replayed. `Plan.h` explains the parameters."""

    def __new__(
        cls,
        num_arguments: int,
        keywords: tuple[str, ...],
        code: tuple[int, ...],
        words: tuple[int, ...],
        objects: tuple[Any, ...],
        /,
    ) -> Plan: ...
    def run(self) -> Any:
        """Runs a plan that has no arguments and no guards."""

class Dispatcher:
    """Runs the first plan that fits a call, or leaves the call to `_trace`."""

    def _set_plans(self, plans: tuple[Plan, ...], /) -> None: ...
    def __call__(self, *args: Any, **kwargs: Any) -> Any: ...
