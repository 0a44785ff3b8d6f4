"""Times `kerf.jit` from Python. docs/python.md gives the method."""

import argparse
import contextlib
import functools
import operator
import pathlib
import random
import statistics
import tempfile
import time
import timeit
from collections.abc import Callable, Sequence
from typing import Any

import kerf
import numpy as np
import report
import suites
from contender import Absent, Buffers, Contender, Kernel, Workshop, python_kernel
from main import describe_machine
from measure import Conditions, keep_freed_memory, measure, pin_to_one_core
from numpy_peer import NumPy
from torch_peer import PyTorch
from workloads import Workload, aligned_empty
from xla_peer import XLA

OTHER_SHAPES, MAX_RANK = 6, 64
PEERS: dict[str, Callable[[], Contender]] = {
    "numpy": NumPy,
    "pytorch": PyTorch,
    "xla": XLA,
}


class Jit(Contender):
    def __init__(self) -> None:
        self.first_calls: list[float] = []

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        function: Callable[..., Sequence[Any]] = kerf.jit(workload.apply)
        inputs, out = buffers.inputs, tuple(buffers.results)
        start = time.perf_counter()
        function(*inputs, out=out)
        self.first_calls.append(time.perf_counter() - start)
        return [python_kernel(lambda: function(*inputs, out=out))]


def _show_other_shapes(workload: Workload, call: Callable[..., Any]) -> bool:
    """Varies every extent. Returns false if the workload needs some of them."""
    rng = random.Random(0)
    for _ in range(OTHER_SHAPES):
        growths = [rng.randint(1, 5) for _ in range(MAX_RANK)]
        shapes = (tuple(map(operator.add, x.shape, growths)) for x in workload.inputs)
        inputs = [
            np.zeros(s, x.dtype) for s, x in zip(shapes, workload.inputs, strict=True)
        ]
        try:
            out = tuple(
                aligned_empty(y.shape, y.dtype) for y in workload.apply(*inputs)
            )
        except (IndexError, ValueError):
            return False
        call(inputs, out)
    return True


def _keep_general(function: Any) -> kerf.Function:
    """A shape that comes often would get a kernel of its own, which is timed apart."""
    trace = functools.partial(type(function)._trace, function)
    function._trace = lambda args, kwargs, journal, _: trace(
        args, kwargs, journal, False
    )
    general: kerf.Function = function
    return general


class JitOfAnyShape(Contender):
    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        function: Callable[..., Sequence[Any]] = _keep_general(kerf.jit(workload.apply))
        if not _show_other_shapes(workload, lambda xs, out: function(*xs, out=out)):
            return []
        inputs, out = buffers.inputs, tuple(buffers.results)
        return [python_kernel(lambda: function(*inputs, out=out))]


class CopyOfAnyShape(Contender):
    """Takes the workloads that NumPy gives as one view."""

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        view, *others = workload.apply(*buffers.inputs)
        copy, out = _keep_general(kerf.copy), buffers.results[0]
        if others or not np.may_share_memory(view, buffers.inputs[0]):
            return []
        if not _show_other_shapes(
            workload, lambda xs, ys: copy(*workload.apply(*xs), out=ys[0])
        ):
            return []
        return [python_kernel(lambda: [copy(view, out=out)])]


def time_tables(
    names: list[str], rounds: int, workshop: Workshop, varies: bool
) -> None:
    jit = Jit()
    contenders: dict[str, Contender] = {"kerf": jit}
    if varies:
        contenders |= {"any-shape": JitOfAnyShape(), "copy-any-shape": CopyOfAnyShape()}
    for name, create in PEERS.items():
        with contextlib.suppress(Absent):
            contenders[name] = create()
    for suite in names:
        rows, conditions = suites.load(suite), Conditions(rounds)
        times = {
            row.name: measure(workshop, row, contenders, conditions).seconds
            for row in rows
        }
        report.add_best_peer(times, PEERS)
        print(f"{suite}: time as a multiple of the floor\n")
        print(report.table(times, rows), report.comparisons(times), sep="\n")
    median, longest = statistics.median(jit.first_calls), max(jit.first_calls)
    print(
        f"A first call takes {median:.3f} s in the median, and {longest:.3f} s at most."
    )
    versions = (
        f"{name} {contenders[name].version}" for name in PEERS if name in contenders
    )
    print(f"{describe_machine()}; {', '.join(versions)}\n")


def time_tiny_calls(rounds: int) -> None:
    x = np.zeros((3, 4), np.float32)
    scope = {"np": np, "kerf": kerf, "x": x, "view": x.T, "out": x.T.copy()}
    scope["transpose"] = kerf.jit(lambda x: x.T)
    calls = [
        "np.ascontiguousarray(view)",
        "kerf.copy(view)",
        "transpose(x)",
        "transpose(x, out=out)",
    ]
    timers, count = [timeit.Timer(call, globals=scope) for call in calls], 20000
    samples = [[timer.timeit(count) for timer in timers] for _ in range(rounds + 1)]
    best = np.min(samples, axis=0) / count
    for call, seconds in zip(calls, best, strict=True):
        print(
            f"{call}: {1e9 * seconds:.0f} ns, or {seconds / best[0]:.2f} of the first"
        )


def time_new_numbers() -> None:
    def crop(image: Any, top: int) -> Any:
        planes = image[top : top + 8, :8, ::-1].astype(np.float32) / 255
        return planes.transpose(2, 0, 1)

    def crop_pinned(image: Any, top: int) -> Any:
        return crop(image, range(top + 1)[-1])

    for function, label in (crop, "a new offset"), (crop_pinned, "a new trace"):
        call = functools.partial(kerf.jit(function), np.zeros((256, 8, 3), np.uint8))
        calls = (functools.partial(call, top) for top in range(200))
        seconds = statistics.median(timeit.timeit(f, number=1) for f in calls)
        print(f"A call with {label}: {1e6 * seconds:.1f} µs")


def time_allocation(rounds: int) -> None:
    """Compares a new result with an `out` that begins on a cache line."""
    x = np.ones((4736, 4736), np.float32)
    out = aligned_empty(x.shape, x.dtype)
    fresh, given = (
        min(timeit.repeat(call, number=1, repeat=rounds))
        for call in (lambda: kerf.copy(x.T), lambda: kerf.copy(x.T, out=out))
    )
    print(f"A transpose of 90 MB: {1e3 * fresh:.1f} ms, and {1e3 * given:.1f} with out")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "suites", nargs="*", default=["layouts", "conversions", "gathers"]
    )
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument(
        "--any-shape",
        action="store_true",
        help="also times kerf.jit and kerf.copy after they have seen other shapes",
    )
    arguments = parser.parse_args()
    keep_freed_memory()
    pin_to_one_core()
    with tempfile.TemporaryDirectory() as name:
        directory = pathlib.Path(name)
        time_tables(
            arguments.suites,
            arguments.rounds,
            Workshop(directory, directory),
            arguments.any_shape,
        )
    time_tiny_calls(arguments.rounds)
    time_new_numbers()
    time_allocation(arguments.rounds)


if __name__ == "__main__":
    main()
