# The benchmark's smaller layouts, conversions and gathers give what their
# expressions give in NumPy.
# RUN: env PYTHONPATH=%S/../Support:%kerf_source/utils:%kerf_source/bench %python %s --cpu=native

import native
import workloads

_, flags = native.parse_arguments()
tables = "layouts", "conversions", "gathers", "more-gathers"
rows = [row for table in tables for row in workloads.read_table(table)]
for dynamic, limit in ("", 1 << 20), ("batch", 1 << 19):
    functions = []
    for workload in rows:
        if workload.result_bytes < limit:
            inputs = workload.make_inputs()
            functions.append(workload.to_function(dynamic, inputs))
            functions[-1].name = f"row_{workload.name}"
            for result, array in zip(functions[-1].results, workload.apply(*inputs)):
                result.array = array
    native.check(functions, flags)
