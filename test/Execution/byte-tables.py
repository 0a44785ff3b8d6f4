# Arithmetic from a byte to a byte, which some CPUs look up in a table.
# RUN: %python %s --cpu=native

import native
import numpy as np
from ir_backend import IRBackend
from kerf_ir import Function
from tracing import Traced, to_callable

_, flags = native.parse_arguments()
functions = []


def add(expression, shape, dynamic=()):
    f = Function(f"f{len(functions)}")
    # An odd factor gives every byte, in an order that a lookup cannot keep.
    array = (np.arange(np.prod(shape)) * 77).astype(np.int8).reshape(shape)
    x = Traced(IRBackend(f), f.argument(array, "i8", dynamic), array)
    results = to_callable(expression, "x")(x)
    functions.append(f.returns(*(result.value for result in results)))


def requantize(x, scale):
    scaled = f"np.rint({x}.astype(np.float32) * {scale}) - 14"
    return f"np.clip({scaled}, -128, 127).astype(np.int8)"


for size in 1, 7, 40, 256, 1001:
    add(requantize("x", 1.25), (size,))
    add(requantize("x[::-1]", 0.75), (size,), dynamic=[0])
add(requantize("x.T", 0.375), (70, 90))
add(f"np.stack([{requantize('x', 0.5)}, {requantize('x.T', 1.5)}], 2)", (58, 58))
add(requantize("x.transpose(3, 1, 0, 2)", 2.5), (9, 11, 5, 13), dynamic=range(4))
native.check(functions, flags)
