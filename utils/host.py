"""Compiles functions as a host does: in stock mlir-opt, with Kerf's plugin.

The result has Kerf's own C ABI, so the tests and the benchmark call it alike.
"""

from __future__ import annotations

import pathlib
import re
import subprocess
from collections.abc import Sequence

from kerf_ir import Function, Tensor

# The pipeline of docs/lowering.md.
FUSE = "kerf-fuse"
BUFFERIZE = (
    "eliminate-empty-tensors, one-shot-bufferize, buffer-deallocation-pipeline,"
    " func.func(optimize-allocation-liveness)"
)
LOWER = "kerf-lower-copies{cpu=native}"
TO_LLVM = (
    "convert-bufferization-to-memref, convert-linalg-to-loops, convert-vector-to-scf,"
    " expand-strided-metadata, lower-affine, convert-scf-to-cf, convert-func-to-llvm,"
    " convert-to-llvm, reconcile-unrealized-casts"
)
PIPELINE = ", ".join([FUSE, BUFFERIZE, LOWER, TO_LLVM])


def without_quantization(text: str) -> str:
    """Replaces quantized types with their storage, since no memref holds them."""
    return re.sub(r"!quant\.uniform<[iu](\d+)[^>]*>", r"i\1", text)


def optimize(text: str, pipeline: str, plugin: pathlib.Path, *flags: str) -> str:
    command = ["mlir-opt-22", f"--load-dialect-plugin={plugin}", *flags]
    command.append(f"--pass-pipeline=builtin.module({pipeline})")
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def memref_type(tensor: Tensor, layout: str = "") -> str:
    text = without_quantization(tensor.type)
    return f"memref{text.removeprefix('tensor')[:-1]}{layout and ', '}{layout}>"


def on_buffers(function: Function, layouts: Sequence[str] = ()) -> str:
    """Returns `function`, and `host_<name>` which calls it on memrefs.

    `layouts` has an entry for each argument and result, unless all are dense.
    """
    tensors = function.arguments + function.results
    layouts = layouts or [""] * len(tensors)
    memrefs = [memref_type(*pair) for pair in zip(tensors, layouts, strict=True)]
    lines, types = [], []
    for i, x in enumerate(function.arguments):
        if function.is_scalar(x):
            lines.append(f"{x.name} = memref.load %m{i}[] : {memrefs[i]}")
        else:
            source = f"%m{i} restrict : {memrefs[i]}"
            lines.append(f"{x.name} = bufferization.to_tensor {source} to {x.type}")
        types.append(x.element if function.is_scalar(x) else x.type)
    lines.append(
        f"%y:{len(function.results)} = func.call @{function.name}.tensors"
        f"({', '.join(x.name for x in function.arguments)})"
        f" : ({', '.join(types)}) -> ({', '.join(y.type for y in function.results)})"
    )
    for i, y in enumerate(function.results):
        dest = len(function.arguments) + i
        lines.append(
            f"bufferization.materialize_in_destination %y#{i} in restrict writable"
            f" %m{dest} : ({y.type}, {memrefs[dest]}) -> ()"
        )
    parameters = ", ".join(f"%m{i}: {memref}" for i, memref in enumerate(memrefs))
    head = f"func.func @host_{function.name}({parameters}) {{"
    callee = str(function).replace("func.func @", "func.func private @")
    callee = callee.replace(f"@{function.name}(", f"@{function.name}.tensors(")
    return without_quantization(callee + "\n  ".join([head, *lines, "return\n}\n"]))


def inline(text: str, plugin: pathlib.Path) -> str:
    """Leaves only the functions on memrefs, with nothing simplified."""
    return optimize(text, "inline{default-pipeline=''}, symbol-dce", plugin)


def define_entry(function: Function, has_bare_pointers: bool) -> str:
    """Returns a C function that passes dense buffers to `host_<name>`."""
    parameters, words = [], []
    for i, x in enumerate(function.arguments + function.results):
        parameters.append(f"void *p{i}")
        if i < len(function.arguments):
            parameters += [
                f"long n{i}_{axis}" for axis, n in enumerate(x.shape) if n is None
            ]
        strides = [1] * x.array.ndim
        for axis in reversed(range(x.array.ndim - 1)):
            strides[axis] = strides[axis + 1] * x.array.shape[axis + 1]
        words.append(f"(long)p{i}")
        if not has_bare_pointers:
            words += [f"(long)p{i}", *map(str, (0, *x.array.shape, *strides))]
    return (
        f"void host_{function.name}({', '.join(['long'] * len(words))});\n"
        f"int {function.name}({', '.join(parameters)}) {{\n"
        f"  host_{function.name}({', '.join(words)});\n  return 0;\n}}\n"
    )


def write_sources(
    lowered: str,
    functions: Sequence[Function],
    stem: pathlib.Path,
    has_bare_pointers: bool = False,
) -> list[pathlib.Path]:
    """Writes the files that clang needs, from a module in the LLVM dialect."""
    code, entries = stem.with_suffix(".ll"), stem.with_suffix(".c")
    command = ["mlir-translate-22", "--mlir-to-llvmir", "-o", str(code)]
    subprocess.run(command, input=lowered, text=True, check=True)
    entries.write_text("".join(define_entry(f, has_bare_pointers) for f in functions))
    return [code, entries]
