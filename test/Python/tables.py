# Each row of the benchmark's tables gives NumPy's bits, on random bits.
# RUN: %python %s %kerf_source/bench

import sys

from compare import check
from kerf_ir import random_bits

sys.path.append(sys.argv[1])
from workloads import read_table  # noqa: E402

for table in ("slices", "graphs", "layouts", "conversions"):
    for row in read_table(table):
        inputs = [random_bits(x.shape, x.type) for x in row.inputs]
        check(row.apply, *inputs, label=row.name)
for row in read_table("gathers") + read_table("more-gathers"):
    check(row.apply, *row.make_inputs(), label=row.name)
