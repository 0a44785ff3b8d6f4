# Every slice of one axis up to extent 8, with bounds and steps past both ends.
# RUN: %python %s --folded
# RUN: %python %s --cpu=native
# RUN: %python %s --lowering=linalg
# RUN: %python %s --lowering=affine

import ctypes
import itertools
import re

import native
import numpy as np
from kerf_ir import Function

import tools

MIN, MAX = -(2**63), 2**63 - 1


def all_slices(extent):
    near = range(-extent - 2, extent + 3)
    bounds = [None, MIN, MAX, *near]
    steps = [MIN, MIN + 1, MAX, *filter(None, near)]
    return list(itertools.starmap(slice, itertools.product(bounds, bounds, steps)))


AXES = [(np.arange(n, dtype=np.int16), all_slices(n)) for n in range(9)]


def check_folded():
    """Constant subscripts: the verifier checks each count, and the folder picks."""
    for x, slices in AXES:
        function = Function("f")
        literal = x.tolist() or ""
        constant = function.add(
            f"arith.constant dense<{literal}> : ", x, x.shape, "i16"
        )
        function.returns(*[constant[s] for s in slices])
        source = str(function).encode()
        text = tools.succeeds("kerf-opt", "--kerf-simplify", input=source).decode()
        values = dict(re.findall(r"(%\w+) = arith.constant dense<(.*)>(?= :)", text))
        values |= dict.fromkeys(re.findall(r"(%\w+) = tensor.empty", text), "")
        names = re.search(r"return (.*) :", text)[1].split(", ")
        for name, s in zip(names, slices, strict=True):
            assert values[name].strip("[]") == str(x[s].tolist())[1:-1], (len(x), s)


def check_static(flags):
    """Compiles each distinct selection, which is all that a lowering sees."""
    functions = []
    for x, slices in AXES:
        function = Function(f"f{len(x)}")
        argument = function.argument(x, "si16")
        distinct = {x[s].tobytes(): s for s in slices}.values()
        functions.append(function.returns(*[argument[s] for s in distinct]))
    native.check(functions, flags)


def check_run_time(flags):
    """Calls the same compiled code with every extent and every subscript."""
    source = "".join(
        f"""func.func @f{has_begin}{has_end}(%x: tensor<?xi16>, %b: index, %e: index, %s: index) -> tensor<?xi16> {{
          %y = kerf.slice %x[{"%b" * has_begin}:{"%e" * has_end}:%s] : tensor<?xi16> -> tensor<?xi16>
          return %y : tensor<?xi16>
        }}"""
        for has_begin, has_end in itertools.product((0, 1), repeat=2)
    )
    tools.succeeds("kerf-compile", "-", "-o", "f.o", *flags, input=source.encode())
    tools.succeeds("gcc", "-shared", "f.o", "-o", "f.so")
    library = ctypes.CDLL("./f.so")
    for x, slices in AXES:
        values = x.tolist()
        inputs = [(ctypes.c_int16 * len(x))(*values), ctypes.c_int64(len(x))]
        for s in slices:
            name = f"f{s.start is not None:d}{s.stop is not None:d}"
            indices = [(ctypes.c_int64 * 1)(i or 0) for i in (s.start, s.stop, s.step)]
            shape = (ctypes.c_int64 * 1)(-1)
            y = (ctypes.c_int16 * 16)(*[-1] * 16)
            assert getattr(library, name + "_shapes")(*inputs, *indices, shape) == 0
            assert getattr(library, name)(*inputs, *indices, y) == 0
            expected = values[s]
            assert shape[0] == len(expected), (len(x), s)
            assert y[:] == expected + [-1] * (16 - len(expected)), (len(x), s)


options, flags = native.parse_arguments("--folded")
if options.folded:
    check_folded()
else:
    check_static(flags)
    check_run_time(flags)
print(sum(len(slices) for _, slices in AXES), "slices")
