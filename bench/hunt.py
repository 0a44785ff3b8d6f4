"""Seeded layouts of every rank, size and alignment, to find where Kerf is slow."""

import math
import random

from cache_lines import CACHE_LINE
from workloads import Input, Workload

COUNT = 100
MIN_BYTES, MAX_BYTES = 1 << 10, 200 << 20
# Counting the lines that a workload reads takes 8 bytes for each element.
MAX_ELEMENTS = 64 << 20
SIZES = {"u8": 1, "f16": 2, "f32": 4, "f64": 8}
ARITHMETIC = {
    "u8": ["@.astype(np.float32) * 3", "@ + 1"],
    "f16": ["@.astype(np.float32)"],
    "f32": ["@.astype(np.float16)", "np.clip(@ * 64, 0, 255).astype(np.uint8)"],
    "f64": ["@.astype(np.float32)", "@ * 3"],
}


def _extent(rng: random.Random, bits: float) -> int:
    """Returns about 2**bits: a power of two, its neighbour, odd, or any number."""
    power, plain = 1 << max(round(bits), 0), round(2**bits)
    return max(rng.choice([power, power + rng.choice([-1, 1]), plain | 1, plain]), 2)


def _shape(rng: random.Random, elements: float) -> tuple[int, ...]:
    rank = rng.choice([2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 9, 10])
    shape = [rng.randint(2, 8) for _ in range(rank - 1) if rng.random() < 0.3]
    bits = math.log2(elements / math.prod(shape))
    shares = [rng.uniform(1, 3) for _ in range(rank - len(shape))]
    shape += [_extent(rng, bits * share / sum(shares)) for share in shares]
    rng.shuffle(shape)
    return tuple(shape)


def _expression(rng: random.Random, x: Input) -> str:
    text, rank = "x", len(x.shape)
    if rng.random() < 0.3:
        subscripts = rng.choices([":", "::-1", "::2", "1:"], [5, 1, 1, 1], k=rank)
        text += f"[{', '.join(subscripts)}]"
    order = list(range(rank))
    while order == sorted(order):
        rng.shuffle(order)
    text += f".transpose({', '.join(map(str, order))})"
    if rng.random() < 0.25:
        text = rng.choice(ARITHMETIC[x.type]).replace("@", text)
    return text


def draw(seed: int) -> list[Workload]:
    """Returns permutations. A name ends in the offset of its buffers in a line."""
    rng = random.Random(seed)
    workloads: list[Workload] = []
    while len(workloads) < COUNT:
        name, size = rng.choice(list(SIZES.items()))
        wanted = MIN_BYTES * (MAX_BYTES / MIN_BYTES) ** rng.random()
        shape = _shape(rng, wanted / size)
        if (
            not MIN_BYTES / size
            <= math.prod(shape)
            <= min(MAX_BYTES / size, MAX_ELEMENTS)
        ):
            continue
        chance = rng.choice([0, 0, 0, 0.3, 1])
        dynamic = tuple(i for i in range(len(shape)) if rng.random() < chance)
        x = Input("x", name, shape, dynamic)
        # Any element is aligned at a multiple of 8.
        offset = rng.choice([0, 16, rng.randrange(0, CACHE_LINE, 8)])
        title = f"hunt_{len(workloads)}_at_{offset}"
        workloads.append(Workload(title, (x,), _expression(rng, x), offset))
    return workloads
