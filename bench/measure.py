"""Checks and times the contenders on one workload."""

import ctypes
import dataclasses
import math
import os
import random
from collections.abc import Mapping, Sequence

import numpy as np
from contender import Buffers, Contender, Kernel, Workshop
from kerf_ir import Array
from workloads import Workload, aligned_empty

FLOOR = "floor"
SECONDS_PER_SAMPLE = 0.002
# A contender that is slower than this gets two rounds only.
PATIENCE = 0.05
# An eviction takes far longer than most calls.
COLD_CALLS = 4
# The parameters of glibc's mallopt.
M_TRIM_THRESHOLD, M_MMAP_MAX = -1, -4


@dataclasses.dataclass(frozen=True)
class Conditions:
    rounds: int
    # Where the contenders' buffers begin in a cache line. The floor's begin one.
    offset: int | None = None
    # Whether each call finds its data outside the cache.
    is_cold: bool = False
    # The threads of the floor.
    threads: int = 1


@dataclasses.dataclass
class Measurement:
    # The best time of one call, for each contender and for the floor.
    seconds: dict[str, float] = dataclasses.field(default_factory=dict)
    # The calls of malloc in one call, for the contenders that count them.
    allocations: dict[str, int] = dataclasses.field(default_factory=dict)
    # The contenders that round otherwise than NumPy.
    inexact: set[str] = dataclasses.field(default_factory=set)


def _is_near(found: Array, expected: Array) -> bool:
    if expected.dtype.kind != "f":
        return bool(np.abs(found.astype(np.float64) - expected).max() <= 1)
    tolerance = 4 * np.finfo(expected.dtype).eps * np.abs(expected).max()
    return bool(np.abs(found - expected).max() <= tolerance)


def _check(
    name: str,
    contender: Contender,
    kernel: Kernel,
    workload: Workload,
    buffers: Buffers,
) -> bool:
    """Returns whether the bits are NumPy's, and exits if the result is wrong."""
    for result in buffers.results:
        result.fill(113)
    results = map(np.asarray, kernel.run())
    pairs = zip(results, workload.apply(*buffers.inputs), strict=True)
    differing = [pair for pair in pairs if pair[0].tobytes() != pair[1].tobytes()]
    if not all(contender.may_round_otherwise and _is_near(*p) for p in differing):
        raise SystemExit(f"error: {name} computes {workload.name} wrongly")
    return not differing


def _floor_kernels(
    workshop: Workshop, size: int, conditions: Conditions
) -> list[Kernel]:
    source, dest = aligned_empty((size,), np.uint8), aligned_empty((size,), np.uint8)
    source.fill(1)
    kernels = [
        workshop.bind(workshop.timing[name], [source, dest, size], [])
        for name in ("copyWithMemcpy", "copyWithVectors")
    ]
    if conditions.threads > 1:
        arguments = [source, dest, size, conditions.threads]
        kernels.append(workshop.bind(workshop.threaded_copy, arguments, []))
    if conditions.is_cold:
        return [_chill(workshop, kernel, [source, dest]) for kernel in kernels]
    return kernels


def _chill(workshop: Workshop, kernel: Kernel, arrays: Sequence[Array]) -> Kernel:
    """Returns a kernel that has `arrays` evicted before each call."""

    def time_calls(count: int) -> float:
        seconds = 0.0
        for _ in range(min(count, COLD_CALLS)):
            for array in arrays:
                workshop.timing.evict(array.ctypes, ctypes.c_size_t(array.nbytes))
            seconds += kernel.time(1)
        return seconds * count / min(count, COLD_CALLS)

    return Kernel(time_calls, kernel.run)


def _race(kernels: Sequence[Kernel], rounds: int) -> list[float]:
    """Returns the best time of one call of each."""
    best = [math.inf] * len(kernels)
    for round_number in range(rounds):
        # In a fixed order, the first contender loses up to 25%.
        for i, kernel in random.sample(list(enumerate(kernels)), len(kernels)):
            if round_number >= 2 and best[i] > PATIENCE:
                continue
            warm_up = kernel.time(1)
            count = math.ceil(SECONDS_PER_SAMPLE / max(min(warm_up, best[i]), 1e-8))
            if warm_up < PATIENCE:
                kernel.time(count)
            best[i] = min(best[i], kernel.time(count) / count)
    return best


def measure(
    workshop: Workshop,
    workload: Workload,
    contenders: Mapping[str, Contender],
    conditions: Conditions,
) -> Measurement:
    offset = workload.offset if conditions.offset is None else conditions.offset
    inputs = workload.make_inputs(offset)
    results = [aligned_empty(y.shape, y.dtype, offset) for y in workload.apply(*inputs)]
    buffers, found = Buffers(inputs, results), Measurement()
    entries = []
    for name, contender in contenders.items():
        for kernel in contender.prepare(workload, buffers):
            before = contender.count_allocations()
            if not _check(name, contender, kernel, workload, buffers):
                found.inexact.add(name)
            if (after := contender.count_allocations()) is not None:
                found.allocations[name] = after - (before or 0)
            entries.append((name, kernel))
    if conditions.is_cold:
        entries = [(n, _chill(workshop, k, inputs + results)) for n, k in entries]
    floors = _floor_kernels(workshop, workload.floor_bytes, conditions)
    entries += [(FLOOR, kernel) for kernel in floors]

    times = _race([kernel for _, kernel in entries], conditions.rounds)
    for (name, _), seconds in zip(entries, times, strict=True):
        found.seconds[name] = min(seconds, found.seconds.get(name, math.inf))
    return found


def pin_to_one_core() -> None:
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def keep_freed_memory() -> None:
    """Spares the peers that allocate the page faults of fresh memory on each call."""
    mallopt = ctypes.CDLL(None).mallopt
    mallopt(M_TRIM_THRESHOLD, 1 << 30)
    mallopt(M_MMAP_MAX, 0)
