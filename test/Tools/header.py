# Whatever the functions are called, the header compiles as C and C++, and each
# declaration links to its own function.
# RUN: %python %s

import re
import subprocess

import numpy as np
from kerf_ir import TYPES

import tools

SYMBOLS = {
    "crop": "crop",
    "_crop2": "_crop2",
    "__inference_f_12": "__inference_f_12",
    "input0": "input0",
    "main": "kerf_main",
    "a.b": "kerf_a_b_1",
    "a-b": "kerf_a_b_2",
    "kerf_a_b": "kerf_a_b",
    "": "kerf_",
    "2d": "kerf_2d",
    "größe": "kerf_gr____e",
    "llvm.memcpy": "kerf_llvm_memcpy",
    "a\0b": "kerf_a_b_3",
    "*/ int injected; /*": "kerf____int_injected____",
    "f(void);\n#error injected\n//\\": "kerf_f_void____error_injected____",
    "??/": "kerf____",
}
for name in (
    "int class restrict linux int32_t INT64_MAX KERF_ZERO_STEP __cplusplus _Bool "
    "memcpy malloc free exit abort omp_get_thread_num _start _init stdout errno NULL"
).split():
    SYMBOLS[name] = f"kerf_{name}"


def quote(name):
    return '"' + "".join(f"\\{byte:02X}" for byte in name.encode()) + '"'


source = "".join(
    f"""func.func @{quote(name)}(%x: tensor<99xi32>) -> tensor<i32> {{
      %y = kerf.slice %x[{i}] : tensor<99xi32> -> tensor<i32>
      return %y : tensor<i32>
    }}\n"""
    for i, name in enumerate(SYMBOLS)
)
types = [f"tensor<2x{t.mlir}>" for t in TYPES.values()]
source += tools.function(types, name="types")
source += tools.function(["tensor<?xf32>"], name="open")
source += tools.function(["tensor<?xf32>"], name="any")
source += "func.func @any_shapes() { return }\n"
tools.write("f.mlir", source)
tools.succeeds("kerf-compile", "f.mlir", "-o", "f.o", "--header=f.h")

header = tools.read("f.h").decode("ascii")
declared = re.findall(r"^int (\w+)\(", header, re.MULTILINE)
others = "types kerf_open kerf_open_shapes any any_shapes_1 any_shapes".split()
assert declared == [*SYMBOLS.values(), *others], declared
code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
assert not re.search(r"\binjected\b", code), header

C_TYPES = {"float16": "uint16_t", "float32": "float", "float64": "double"}
C_TYPES |= {"bool": "uint8_t", "complex64": "void", "complex128": "void"}
c_types = [C_TYPES.get(t.dtype, f"{t.dtype}_t") for t in TYPES.values()]
parameters = [f"const {t} *" for t in c_types] + [f"{t} *" for t in c_types]
checks = "".join(
    f"if ({symbol}(x, &y) || y != {i}) return {i + 1};\n"
    for i, symbol in enumerate(SYMBOLS.values())
)
program = f"""
#include <errno.h>
#include <stdio.h>
#include "f.h"
#include "f.h"
int (*typed)({", ".join(parameters)}) = types;
int main(void) {{
  int32_t x[] = {{{", ".join(map(str, range(99)))}}}, y;
  {checks}
  return any_shapes();
}}
"""
STRICT = ["-Wall", "-Wextra", "-pedantic", "-Werror"]
for *compiler, path in (
    ("gcc", "-std=c99", "main.c"),
    ("clang", "-std=gnu23", "main.c"),
    ("g++", "-std=c++20", "main.cpp"),
):
    tools.write(path, program)
    subprocess.run([*compiler, *STRICT, path, "f.o", "-o", "main"], check=True)
    subprocess.run(["./main"], check=True)

# kerf-run goes by the name in the IR.
x = np.arange(99, dtype=np.int32)
for name in "main", "a.b", "memcpy":
    (y,) = tools.call(source, [x], f"--function={name}")
    assert y == list(SYMBOLS).index(name)
