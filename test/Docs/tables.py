# docs/performance.md counts the rows of each suite as the benchmark does, and the
# benchmark's report has each of them.
# RUN: env PYTHONPATH=%kerf_source/utils:%kerf_source/bench %python %s %kerf_source

import pathlib
import re
import sys

import report
import suites
from measure import FLOOR

page = pathlib.Path(sys.argv[1], "docs", "performance.md").read_text()
counts = dict(re.findall(r"^\| `([a-z-]+)` \| (\d+) \|", page, re.MULTILINE))
assert {"slices", "graphs", "layouts", "conversions"} <= counts.keys(), counts

for suite, count in counts.items():
    listed = suites.load(suite, 0)
    assert len(listed) == int(count), suite
    times = {w.name: {FLOOR: 2e-6, "kerf": 3e-6} for w in listed}
    _, _, *rows, means = (
        [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
        for line in report.table(times, listed).splitlines()
    )
    assert means == ["geometric mean", "", "", "", "1.50"], means
    for row, workload in zip(rows, listed, strict=True):
        inputs = ", ".join(map(str, workload.inputs))
        assert row == [workload.name, inputs, f"`{workload.expression}`", "2.0", "1.50"]
