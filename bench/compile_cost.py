"""Measures what compiling costs: time, memory and code size."""

import dataclasses
import os
import pathlib
import random
import statistics
import subprocess
from collections.abc import Callable, Sequence

import numpy as np
from kerf_ir import Function, Tensor
from workloads import Workload

RUNS = 3


@dataclasses.dataclass
class Cost:
    milliseconds: float
    mebibytes: float
    code_bytes: int


def measure(function: Function, tools: pathlib.Path, directory: pathlib.Path) -> Cost:
    """Returns the CPU time and peak memory of kerf-compile, start-up included."""
    source, code = directory / "cost.mlir", directory / "cost.o"
    source.write_text(str(function))
    command = [f"{tools}/kerf-compile", str(source), "-o", str(code), "--cpu=native"]
    seconds = []
    for _ in range(RUNS):
        _, status, usage = os.wait4(os.spawnv(os.P_NOWAIT, command[0], command), 0)
        if status != 0:
            raise SystemExit(f"error: {function.name} does not compile")
        seconds.append(usage.ru_utime + usage.ru_stime)
    # The first column counts constants too.
    sizes = subprocess.check_output(["llvm-size-22", code], text=True)
    return Cost(1000 * min(seconds), usage.ru_maxrss / 1024, int(sizes.split()[6]))


def _input(name: str, *shape: int) -> Tensor:
    return Function(name).argument(np.broadcast_to(np.float32(0), shape), "f32")


def _chain(count: int) -> Function:
    x = _input("chain", count + 100, 16)
    for i in range(count):
        x = x[1:] if i % 2 else x[::-1]
    return x.function.returns(x)


def _even_fan(count: int) -> Function:
    x = _input("even_fan", 4 * count, 16)
    parts = [x[4 * i : 4 * i + 2] for i in range(count)]
    return x.function.returns(x.function.concat(parts, 0))


def _uneven_fan(count: int) -> Function:
    x, rng = _input("uneven_fan", 4 * count, 16), random.Random(0)
    starts = [rng.randrange(3 * count) for _ in range(count)]
    parts = [x[i : i + rng.randint(1, 9), :: rng.choice([1, -1])] for i in starts]
    return x.function.returns(x.function.concat(parts, 0))


def _one_slice(rows: int) -> Function:
    x = _input("rows_in_one_slice", rows, 4096, 3)
    return x.function.returns(x[:, ::2])


GROWTH: list[tuple[Callable[[int], Function], int, int]] = [
    (_chain, 500, 5000),
    (_even_fan, 500, 5000),
    (_uneven_fan, 500, 5000),
    (_one_slice, 500, 5_000_000),
]


def report(
    listed: Sequence[Workload], tools: pathlib.Path, directory: pathlib.Path
) -> str:
    costs = [measure(workload.to_function(), tools, directory) for workload in listed]
    times = [cost.milliseconds for cost in costs]
    sizes = [cost.code_bytes for cost in costs]
    lines = [
        f"One slice: {statistics.median(times):.0f} ms (at most {max(times):.0f})"
        f" and {statistics.median(sizes):.0f} bytes of code (at most {max(sizes)}).",
        "",
        "| function | size | ms | MiB | bytes of code |",
        "| --- | --: | --: | --: | --: |",
    ]
    for build, *counts in GROWTH:
        for count in counts:
            function = build(count)
            cost = measure(function, tools, directory)
            lines.append(
                f"| {function.name.replace('_', ' ')} | {count} | {cost.milliseconds:.0f}"
                f" | {cost.mebibytes:.0f} | {cost.code_bytes} |"
            )
    return "\n".join(lines) + "\n"
