# The objects of the benchmark's tables need nothing but memcpy and memset.
# RUN: env PYTHONPATH=%kerf_source/utils:%kerf_source/bench %python %s > %t.mlir
# RUN: kerf-compile %t.mlir --cpu=native -o %t.o
# RUN: llvm-nm %t.o | grep -Ev " U mem(cpy|set)$" | FileCheck %s --implicit-check-not=" U "
# CHECK: T conversions_rotate_half
# CHECK: T graphs_slice_of_concat
# CHECK: T layouts_im2col

import workloads

for suite in ("slices", "graphs", "more-graphs", "layouts", "conversions", "gathers"):
    for workload in workloads.read_table(suite):
        function = workload.to_function()
        function.name = f"{suite.replace('-', '_')}_{workload.name}"
        print(function)
