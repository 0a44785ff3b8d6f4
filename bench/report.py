"""Turns times into a table and a chart."""

import html
import math
import statistics
from collections.abc import Collection, Mapping, Sequence

from measure import FLOOR, Measurement
from workloads import Workload

BEST = "best peer"
# Fewer rows have no 95th percentile.
MIN_SPREAD_ROWS = 20
NUM_WORST = 5

# For each workload, the seconds of each contender.
Times = dict[str, dict[str, float]]


def add_best_peer(times: Times, peers: Collection[str]) -> None:
    for row in times.values():
        if present := [row[name] for name in peers if name in row]:
            row[BEST] = min(present)


def mean_ratio(times: Times, name: str, other: str = FLOOR) -> float:
    """Returns the geometric mean over the workloads that both have."""
    return statistics.geometric_mean(
        row[name] / row[other] for row in times.values() if name in row and other in row
    )


def _columns(times: Times) -> list[str]:
    names = dict.fromkeys(name for row in times.values() for name in row)
    return sorted(set(names) - {FLOOR}, key=lambda n: (n == BEST, list(names).index(n)))


def _format(ratio: float) -> str:
    return f"{ratio:.2f}" if ratio < 10 else f"{ratio:.0f}"


def table(times: Times, workloads: Sequence[Workload]) -> str:
    """Returns Markdown, with each time as a multiple of the floor."""
    names = _columns(times)
    words = ["workload", "shape and type", "expression"]
    rows = [[*words, "floor (µs)", *names]]
    for workload in workloads:
        row = times[workload.name]
        floor = 1e6 * row[FLOOR]
        rows.append(
            [
                workload.name,
                ", ".join(map(str, workload.inputs)),
                f"`{workload.expression}`".replace("|", r"\|"),
                f"{floor:.{1 if floor >= 1 else 2}f}",
                *(_format(row[n] / row[FLOOR]) if n in row else "" for n in names),
            ]
        )
    means = [_format(mean_ratio(times, name)) for name in names]
    rows.append(["geometric mean", "", "", "", *means])

    columns = []
    for i, (head, *cells) in enumerate(zip(*rows, strict=True)):
        width = max(map(len, [head, *cells]))
        pad, rule = (str.ljust, "-") if i < len(words) else (str.rjust, ":")
        cells = [head, rule.rjust(width, "-"), *cells]
        columns.append([pad(cell, width) for cell in cells])
    return "".join(f"| {' | '.join(line)} |\n" for line in zip(*columns, strict=True))


def spread(times: Times) -> str:
    """Gives Kerf's median, 95th percentile and worst rows, if there are many."""
    rows = sorted((r["kerf"] / r[FLOOR], w) for w, r in times.items() if "kerf" in r)
    if len(rows) < MIN_SPREAD_ROWS:
        return ""
    ratios = [ratio for ratio, _ in rows]
    high = statistics.quantiles(ratios, n=20, method="inclusive")[-1]
    worst = ", ".join(f"{w} ({_format(ratio)})" for ratio, w in rows[::-1][:NUM_WORST])
    return (
        f"- kerf's median is {_format(statistics.median(ratios))}, and its 95th"
        f" percentile {_format(high)}; the worst rows are {worst}\n"
    )


def comparisons(times: Times) -> str:
    """Says how Kerf compares with each of the others, and where it does worst."""
    lines = []
    for name in _columns(times):
        ratios = {
            w: r[name] / r["kerf"]
            for w, r in times.items()
            if name in r and "kerf" in r
        }
        if name != "kerf" and ratios:
            low, high = (
                min(ratios, key=ratios.__getitem__),
                max(ratios, key=ratios.__getitem__),
            )
            lines.append(
                f"- {name} takes {_format(mean_ratio(times, name, 'kerf'))} times as long as kerf,"
                f" from {_format(ratios[low])} ({low}) to {_format(ratios[high])} ({high})\n"
            )
    return "".join(lines)


def remarks(rows: Mapping[str, Measurement]) -> str:
    """Says who allocates, and who rounds otherwise than NumPy."""
    lines = []
    for name in _columns({workload: row.seconds for workload, row in rows.items()}):
        if any(name in row.allocations for row in rows.values()):
            listed = ", ".join(
                f"{row.allocations[name]} in {workload}"
                for workload, row in rows.items()
                if row.allocations.get(name)
            )
            lines.append(f"- {name}'s allocations in one call: {listed or 'none'}\n")
        if inexact := [w for w, row in rows.items() if name in row.inexact]:
            lines.append(f"- {name} rounds otherwise on {', '.join(inexact)}\n")
    return "".join(lines)


def chart(times: Times, title: str, labels: Mapping[str, str]) -> str:
    """Returns an SVG of the geometric means, on a logarithmic axis."""
    means = sorted((mean_ratio(times, n), n) for n in _columns(times) if n in labels)
    left, width, pitch, top = 170, 440, 26, 62
    lowest = min(0.5, means[0][0] / 1.2)

    def position(ratio: float) -> float:
        return left + width * math.log(ratio / lowest) / math.log(
            max(means[-1][0], 2) / lowest
        )

    bottom = top + pitch * len(means)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 {bottom + 14}"'
        ' font-family="sans-serif" font-size="13">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<text x="12" y="22" font-weight="bold">{html.escape(title)}</text>',
    ]
    for i, (ratio, name) in enumerate(means):
        y, end = top + pitch * i, position(ratio)
        colour = "#1f6feb" if name == "kerf" else "#afb8c1"
        parts += [
            f'<text x="{left - 8}" y="{y + 14}" text-anchor="end">{labels[name]}</text>',
            f'<rect x="{left}" y="{y}" width="{end - left:.1f}" height="19" fill="{colour}"/>',
            f'<text x="{max(end, position(1)) + 6:.1f}" y="{y + 14}">{_format(ratio)}</text>',
        ]
    floor = f"{position(1):.1f}"
    parts += [
        f'<path d="M{floor} {top - 8}V{bottom}" stroke="black" stroke-dasharray="3"/>',
        f'<text x="{floor}" y="{top - 14}" text-anchor="middle">plain copy</text></svg>',
    ]
    return "\n".join(parts) + "\n"
