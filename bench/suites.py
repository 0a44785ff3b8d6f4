"""The suites that are generated, and the lookup of any suite by its name."""

import math
import random
from collections.abc import Callable

import hunt
import random_layouts
from kerf_ir import ARMNN_TYPES
from workloads import Input, Workload, read_table


def _random_subscript(rng: random.Random, extent: int) -> str:
    if rng.random() < 0.35:
        return ":"
    step = rng.choice([s for s in (1, 1, -1, 2, 2, -2, 3, 4, 5, 7) if abs(s) <= extent])
    low, high = rng.randint(0, extent // 4), extent - rng.randint(0, extent // 4)
    if step > 0:
        return f"{low}:{high}:{step}"
    return f"{high - 1}:{low - 1 if low else ''}:{step}"


def random_slices(seed: int) -> list[Workload]:
    """Returns slices whose results have 64 KiB to 4 MiB."""
    rng = random.Random(seed)
    workloads: list[Workload] = []
    while len(workloads) < 100:
        shape = [round(2 ** rng.uniform(1, 11)) for _ in range(rng.randint(1, 3))]
        shape += [rng.choice([2, 3, 3, 4, 5, 6, 8])] * (rng.random() < 0.5)
        expression = f"x[{', '.join(_random_subscript(rng, n) for n in shape)}]"
        x = Input("x", rng.choice(ARMNN_TYPES), tuple(shape))
        workload = Workload(f"random_{len(workloads)}", (x,), expression)
        if math.prod(shape) <= 1 << 24 and 64 << 10 <= workload.result_bytes <= 4 << 20:
            workloads.append(workload)
    return workloads


def transposes() -> list[Workload]:
    """Returns plain transposes: powers of two, their neighbours, and rectangles."""
    sides = [32, 33, 64, 100, 128, 255, 256, 512, 513, 1000, 1024, 2048, 3001, 4096]
    shapes = [(n, n) for n in sides] + [(33, 4096), (4096, 33), (64, 1000), (1000, 64)]
    return [
        Workload(
            f"{name}_{rows}x{columns}", (Input("x", name, (rows, columns)),), "x.T"
        )
        for name in ("u8", "f16", "f32")
        for rows, columns in shapes
    ]


GENERATED: dict[str, Callable[[int], list[Workload]]] = {
    "random": random_slices,
    "random-layouts": random_layouts.layouts,
    "random-conversions": random_layouts.conversions,
    "hunt": hunt.draw,
    "transposes": lambda seed: transposes(),
}


def load(suite: str, seed: int = 0) -> list[Workload]:
    return GENERATED[suite](seed) if suite in GENERATED else read_table(suite)
