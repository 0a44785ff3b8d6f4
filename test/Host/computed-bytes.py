# LLVM would never finish the AVX-512 version of this function, if its shuffles
# could see how their bytes are computed.
# REQUIRES: x86_64
# UNSUPPORTED: sanitized
# RUN: bash -c 'ulimit -t 60; %python %s'

import host
import hosted
import numpy as np
from kerf_ir import Function

f = Function("wrapped")
numbers = np.arange(96).reshape(2, 4, 3, 4, 1)
x, y = (f.argument(numbers % n == 0, "i1") for n in (3, 5))
select = f"arith.select {x.name}, {x.name}, {y.name} : {x.type}, "
x = f.add(select, x.array | y.array, x.shape, "i1")
for axis, before, after in (0, 1, 1), (1, 5, 0), (3, 1, 1), (0, 2, 2), (4, 0, 1):
    extent, parts = x.array.shape[axis], []
    for first in range(-before // extent * extent, extent + after, extent):
        part = slice(max(-before - first, 0), min(extent + after - first, extent))
        parts.append(x[(slice(None),) * axis + (part,)])
    x = f.concat(parts, axis)
pipeline = host.PIPELINE.replace(host.LOWER, "kerf-lower-copies")
assert "x86-64-v4" in hosted.check_inlined([f.returns(x)], pipeline)
