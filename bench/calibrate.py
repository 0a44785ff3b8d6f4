"""Fits the weights of the cost model to this CPU."""

import statistics
import sys
from collections.abc import Sequence

import native
import suites
from contender import Workshop
from measure import Conditions, measure
from workloads import Workload

# The values that are tried, for one weight after the other.
CHOICES: dict[str, Sequence[float]] = {
    "max-vector-bytes": (32, 64),
    "max-prefetched-row": (0, 512, 4096),
    "min-prefetched-bytes": (16384, 4 << 20),
    "prefetch-distance": (256, 512, 2048),
    "max-prefetched-streams": (8, 16, 1024),
    "shuffle-rate": (1, 2, 4),
    "issue-rate": (3, 6),
    "store-rate": (1, 2),
    "lane-insertion": (0.5, 1.5),
    "code-size": (0.002, 0.03),
    "straddling-load": (1, 3),
    "straddling-store": (2, 6),
    "min-memcpy-bytes": (2048, 8192),
    "band-rows": (16, 32, 64),
    "aliased-band-rows": (16, 32),
    "tile-rows": (64, 512),
    "min-rows-in-set": (4, 8, 16),
}
# A smaller gain is taken for noise.
MIN_GAIN = 1.01
# None of these is in a table that the weights are then judged by.
TRAINING = {"random": 40, "random-layouts": 20, "random-conversions": 10}
SEED = 1000


def _spell(costs: dict[str, float]) -> str:
    return ",".join(f"{name}={value}" for name, value in costs.items())


def _race(
    workshop: Workshop, listed: Sequence[Workload], settings: Sequence[str]
) -> list[float]:
    """Returns how much faster than the first each setting is."""
    contenders = {
        costs: native.Kerf(workshop, listed, workshop.new_name(), [f"--costs={costs}"])
        for costs in settings
    }
    rows = [measure(workshop, w, contenders, Conditions(rounds=7)) for w in listed]
    return [
        statistics.geometric_mean(
            row.seconds[settings[0]] / row.seconds[costs] for row in rows
        )
        for costs in settings
    ]


def report(workshop: Workshop) -> str:
    listed = [
        workload
        for suite, count in TRAINING.items()
        for workload in suites.load(suite, SEED)[:count]
    ]
    best: dict[str, float] = {}
    lines = []
    for name, values in CHOICES.items():
        trials = [best | {name: value} for value in values]
        gains = _race(workshop, listed, [_spell(one) for one in [best, *trials]])[1:]
        pairs = zip(values, gains, strict=True)
        lines.append(f"- {name}: " + ", ".join(f"{v} gains {g:.3f}" for v, g in pairs))
        print(lines[-1], file=sys.stderr)
        if max(gains) >= MIN_GAIN:
            best = trials[gains.index(max(gains))]
    return "\n".join([*lines, "", f"--costs={_spell(best)}", ""])
