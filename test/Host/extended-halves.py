# LLVM would interleave the wrong halves in this function's code for Zen 5, if its
# shuffles could see that their floats are extended.
# REQUIRES: avx512vbmi
# UNSUPPORTED: sanitized
# RUN: %python %s

import elementwise_ir
import host
import hosted
import movement_ir
import native
import numpy as np
from kerf_ir import Function

shape = 15, 8, 4, 7, 3, 16, 6
numbers = (np.arange(np.prod(shape)) % 2039).astype(np.float16).reshape(shape)
f = Function("widened")
x = movement_ir.transpose(f.argument(numbers, "f16"), [5, 0, 3, 1, 4, 6, 2])
f.returns(elementwise_ir.convert(x, "f32"))
native.check([f], ["--cpu=znver5"])
pipeline = host.PIPELINE.replace(host.LOWER, "kerf-lower-copies{cpu=znver5}")
hosted.check_inlined([f], pipeline)
