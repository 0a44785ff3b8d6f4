"""Builds host programs with and without Kerf's passes, and runs both.

Apart from those passes, both sides go through the same stock pipeline.
"""

from __future__ import annotations

import dataclasses
import math
import pathlib
import re
import subprocess
from collections.abc import Mapping, Sequence

import host
from host_ir import KERF, Program

_BOUNDARIES = "bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map"
_DEALLOCATE = "buffer-deallocation-pipeline, func.func(optimize-allocation-liveness)"
_TRANSFORMS = pathlib.Path(__file__).with_name("host_transforms.mlir")

# A third side: the program with Kerf's ops, built by kerf-compile.
COMPILED = "compiled"

FUSE_ELEMENTWISE = "canonicalize, linalg-generalize-named-ops, linalg-fuse-elementwise-ops, canonicalize"


def transform(entry: str) -> str:
    """Returns the passes that run a sequence of host_transforms.mlir."""
    return (
        f"transform-preload-library{{transform-library-paths={_TRANSFORMS}}},"
        f" transform-interpreter{{entry-point={entry}}}, canonicalize"
    )


@dataclasses.dataclass(frozen=True)
class Pipeline:
    """What the host runs before `kerf-fuse`, and between that and bufferization."""

    before: str = ""
    after: str = ""
    lowers_before_deallocation: bool = False


@dataclasses.dataclass(frozen=True)
class Outcome:
    digest: str
    allocations: int
    bytes_written: int
    seconds: float


_WRITE = re.compile(
    r"(?:linalg\.|kerf\.transfer).* outs\((?P<names>[^:]*) : (?P<types>.*)"
    r"|memref\.copy \S+ (?P<target>\S+) : .* to (?P<target_type>memref.*)"
    r"|bufferization\.clone (?P<source>\S+) : (?P<source_type>.*) to"
)
_MEMREF = re.compile(r"memref<((?:[\d?]+x)*)[fi]32(?:, strided<[^>]*>)?>")


def _count_writes(text: str) -> str:
    """Reports the size of each buffer that an op writes, ahead of that op.

    A transfer does not count if Kerf explains that it makes its user faster.
    """
    lines = []
    for number, line in enumerate(text.splitlines()):
        found = _WRITE.search(line)
        if found and "is faster on a copy" not in line:
            names, types = (group for group in found.groups() if group)
            buffers = zip(names.split(", "), _MEMREF.finditer(types), strict=False)
            for i, (name, memref) in enumerate(buffers):
                size = f"%size.{number}.{i}"
                lines.append(f"{size} = arith.constant 4 : index")
                for axis in range(memref[1].count("x")):
                    lines += [
                        f"{size}.axis = arith.constant {axis} : index",
                        f"{size}.extent = memref.dim {name}, {size}.axis : {memref[0]}",
                        f"{size}_ = arith.muli {size}, {size}.extent : index",
                    ]
                    size += "_"
                lines.append(f"func.call @count_bytes({size}) : (index) -> ()")
        lines.append(line)
    lines.insert(1, "func.func private @count_bytes(index)")
    return "\n".join(lines)


def _optimize(text: str, plugin: pathlib.Path, *passes: str) -> str:
    pipeline = ", ".join(filter(None, passes))
    return host.optimize(text, pipeline, plugin, "--mlir-print-local-scope")


def bufferize(
    programs: Sequence[Program],
    side: str,
    pipeline: Pipeline,
    plugin: pathlib.Path,
    fuse: str = host.FUSE,
) -> str:
    text = "".join(program.text(side) for program in programs)
    passes = [
        pipeline.before,
        fuse * (side == KERF),
        pipeline.after,
        "eliminate-empty-tensors",
    ]
    # Elementwise fusion gives a new buffer to what a loop updated in place.
    in_loops = "allow-return-allocs-from-loops" * (FUSE_ELEMENTWISE in passes)
    passes.append(f"one-shot-bufferize{{{_BOUNDARIES} {in_loops}}}")
    if side == KERF and pipeline.lowers_before_deallocation:
        passes.append(host.LOWER)
    return _optimize(text, plugin, *passes, _DEALLOCATE)


def _call(program: Program, side: str) -> str:
    """Returns C statements that call one side, as a `Side` of host_race.h."""
    symbol, inputs = f"{side}_{program.name}", range(len(program.arguments))
    if side != COMPILED:
        arguments = "".join(f"inputs[{i}], " for i in inputs)
        return (
            f"void _mlir_ciface_{symbol}(long *, {'long *, ' * len(inputs)}long);"
            f" _mlir_ciface_{symbol}(results, {arguments}0);"
        )
    # Kerf's own ABI takes extents beside each pointer, and buffers for the results.
    words, allocations, position = [], "", 0
    for i, x in enumerate(program.arguments):
        words += [f"inputs[{i}][0]", *(str(n) for n in x.shape if n in program.dynamic)]
    words.append("(long)&zero")
    for y in program.results:
        words.append(f"results[{position}]")
        allocations += (
            f" {words[-1]} = results[{position + 1}] = (long)malloc({4 * math.prod(y.shape)});"
            f" results[{position + 2}] = 0;"
        )
        position += 3 + 2 * len(y.shape)
    return (
        f"int {symbol}({', '.join(['long'] * len(words))}); long zero = 0;{allocations}"
        f" if ({symbol}({', '.join(words)})) abort();"
    )


def _describe(programs: Sequence[Program], sides: Sequence[str]) -> str:
    """Returns the C table that host_race.c reads."""
    functions, rows = [], []
    for p in programs:
        for side in sides:
            head = f"static void call_{side}_{p.name}(long *results, long **inputs)"
            functions.append(f"{head} {{ {_call(p, side)} }}\n")
        shapes = ", ".join(
            f"{{{len(x.shape)}, {{{', '.join(map(str, x.shape))}}}}}"
            for x in p.arguments + p.results
        )
        calls = ", ".join(f"call_{side}_{p.name}" for side in sides)
        rows.append(
            f"{{{int(p.is_float)}, {len(p.arguments)}, {len(p.results)},"
            f" (const struct Shape[]){{{shapes}}}, {{{calls}}}}},\n"
        )
    return (
        f'#include "host_race.h"\n#include <stdlib.h>\n{"".join(functions)}'
        f"const struct Program programs[] = {{\n{''.join(rows)}}};\n"
        f"const int numPrograms = {len(programs)};\n"
    )


def run(
    programs: Sequence[Program],
    modules: Mapping[str, str],
    plugin: pathlib.Path,
    directory: pathlib.Path,
    flags: Sequence[str],
    seconds: float = 0,
) -> list[dict[str, Outcome]]:
    """Runs each program from each of the `modules`, by side. A host's are bufferized.

    With `seconds`, each program is timed for that long. Otherwise its writes are
    counted.
    """
    here = pathlib.Path(__file__).parent
    sources = [here / "host_race.c", directory / "programs.c"]
    sources[-1].write_text(_describe(programs, list(modules)))
    for side, text in modules.items():
        if side == COMPILED:
            sources.append(directory / f"{side}.o")
            command = ["kerf-compile", "-", "--cpu=native", "-o", str(sources[-1])]
            subprocess.run(command, input=text, text=True, check=True)
            continue
        lower = host.LOWER if side == KERF else ""
        text = text if seconds else _count_writes(text)
        text = text.replace("@dealloc_helper", f"@dealloc_helper.{side}")
        sources.append(directory / f"{side}.ll")
        subprocess.run(
            ["mlir-translate-22", "--mlir-to-llvmir", "-o", sources[-1]],
            input=_optimize(text, plugin, lower, "scf-forall-to-for", host.TO_LLVM),
            text=True,
            check=True,
        )
    libraries = subprocess.getoutput("llvm-config-22 --libdir")
    program = directory / "race"
    subprocess.run(
        [
            *("clang-22", "-march=native", "-Wno-override-module", *flags, f"-I{here}"),
            *map(str, sources),
            *("-o", str(program), "-fuse-ld=lld", "-Wl,--wrap=malloc", "-lm"),
            *(f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lmlir_c_runner_utils"),
        ],
        check=True,
    )
    printed = subprocess.check_output([program, str(seconds)], text=True)
    outcomes = (
        Outcome(digest, int(allocations), int(written), float(time))
        for digest, allocations, written, time in map(str.split, printed.splitlines())
    )
    return [{side: next(outcomes) for side in modules} for _ in programs]
