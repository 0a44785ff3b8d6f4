# Ordinary IR files work in all three tools, and bad ones get one error.
# RUN: %python %s

import os

import numpy as np

import tools

plain = tools.function(["tensor<4xi32>"], "::-1")
x = "--input=" + tools.write("x.npy", np.arange(4, dtype=np.int32))
REVERSED = b"tensor<4xi32>\n[3, 2, 1, 0]\n"
printed = tools.succeeds("kerf-opt", input=plain.encode())
compiled = tools.succeeds("kerf-compile", "-", "-o", "-", input=plain.encode())
assert b"kerf.slice" in printed and compiled.startswith(b"\x7fELF")

os.mkdir("my modèles")
for content in (
    f"// A comment\n{plain}".replace("\n", "\r\n"),
    f"// Größe, 切片, ✂\n{plain}// fin ✓",
    f"// Größe\n{plain}".encode("latin-1"),
    plain.encode("utf-8-sig"),
    tools.succeeds("kerf-opt", "--emit-bytecode", input=plain.encode()),
):
    path = tools.write("my modèles/a slice.mlir", content)
    assert tools.succeeds("kerf-run", path, x) == REVERSED
    assert tools.succeeds("kerf-opt", path) == printed
    assert tools.succeeds("kerf-compile", path, "-o", "-") == compiled

tools.write("old", "old")
RUN = ("kerf-run", "--output=old")
COMPILE = ("kerf-compile", "-o", "old")
OPT = ("kerf-opt", "-o", "old")


def refuse(content, message, commands=(RUN, COMPILE)):
    for command in commands:
        tools.fails(message, *command, tools.write("bad.mlir", content))


for command in RUN, COMPILE, OPT:
    tools.fails("cannot read 'none.mlir': No such file", *command, "none.mlir")
    tools.fails("cannot read '.': Is a directory", *command, ".")
refuse(plain[:-20], "expected", (RUN, COMPILE, OPT))
refuse(plain.replace("::-1", "::0"), "[D10]", (RUN, COMPILE, OPT))
refuse(tools.read("x.npy"), "unexpected character", (RUN, OPT))

# Each of these recurses in another part of MLIR.
DEPTH = 200_000
for attribute in (
    "[" * DEPTH + "]" * DEPTH,
    "tuple<" * DEPTH + ">" * DEPTH,
    f"affine_map<(i) -> ({'- ' * DEPTH}i)>",
):
    deep = f"func.func @f() attributes {{a = {attribute}}} {{ return }}"
    refuse(deep, "nested too deeply", (RUN, COMPILE, OPT))
refuse("module {" * DEPTH + "}" * DEPTH, "nested too deeply", (RUN, COMPILE, OPT))

NOTHING = "expected a public function, but found none"
refuse("", NOTHING)
refuse(plain.replace("func.func", "func.func private"), NOTHING)
refuse('func.func @f() { "my.op"() : () -> () return }', "cannot compile 'my.op'")
refuse("func.func @f() { call @f() : () -> () return }", "it is recursive")
refuse(tools.function(["tensor<2xi4>"]), "cannot pass 'tensor<2xi4>'")
refuse(tools.function([f"tensor<{2**61}x2xf32>"]), "does not fit in 63 bits")

# Neither a result nor an intermediate of this size can be allocated.
SPLAT = """
func.func @f(%n: index, %x: f32) -> tensor<?x?xf32> {
  %y = tensor.splat %x[%n, %n] : tensor<?x?xf32>
  return %y : tensor<?x?xf32>
}"""
splat = (*RUN, tools.write("splat.mlir", SPLAT))
if not tools.IS_SANITIZED:
    tools.fails(
        f"cannot allocate {2**34} bytes for 65536x65536xf32",
        *splat,
        "--input=65536",
        "--input=1",
    )
for extent in 2**32, -1:
    tools.fails(
        "extent is negative or too large", *splat, f"--input={extent}", "--input=1"
    )

# These constants are too large for LLVM itself.
for size, message in (2**33, "unable to grow"), (2**31, "out of memory"):
    if tools.IS_SANITIZED:
        break
    big = f"tensor<{size}xi8>"
    refuse(
        f"""func.func @f() -> {big} {{
          %y = arith.constant sparse<[[1]], [7]> : {big}
          return %y : {big}
        }}""",
        message,
        [COMPILE],
    )
assert tools.read("old") == b"old"
