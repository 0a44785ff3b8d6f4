"""Kerf's objects, as kerf-compile writes them."""

import ctypes
import pathlib
import subprocess
from collections.abc import Sequence
from typing import Any

from contender import MAX_ARGUMENTS, Buffers, Contender, Kernel, Workshop, output_of
from workloads import Workload

# A workload may have the name of one of the C library's functions.
PREFIX = "row_"


def kerf_version(tools: pathlib.Path) -> str:
    return output_of(tools / "kerf-compile", "--version").removeprefix("Kerf ")


def compile_library(
    workshop: Workshop,
    tools: pathlib.Path,
    name: str,
    text: str,
    flags: Sequence[str] = (),
) -> ctypes.CDLL:
    source = workshop.directory / f"{name}.mlir"
    source.write_text(text)
    code = source.with_suffix(".o")
    cpu = ["--cpu=native"] * all(not flag.startswith("--cpu") for flag in flags)
    subprocess.run(
        [tools / "kerf-compile", source, "-o", code, *cpu, *flags], check=True
    )
    has_threads = any(flag.startswith("--threads") for flag in flags)
    openmp = ["-fopenmp", "-frtlib-add-rpath"] * has_threads
    counter = [pathlib.Path(__file__).with_name("allocations.c"), "-Wl,--wrap=malloc"]
    return workshop.build(name, ["clang-22", "-O2", code, *counter, *openmp])


class Kerf(Contender):
    def __init__(
        self,
        workshop: Workshop,
        workloads: Sequence[Workload],
        name: str,
        flags: Sequence[str],
        dynamic: str = "",
        tools: pathlib.Path | None = None,
    ) -> None:
        self.workshop = workshop
        self.functions = {w.name: w.to_function(dynamic) for w in workloads}
        tools = tools or workshop.tools
        text = "".join(map(str, self.functions.values()))
        flags = [*flags, f"--symbol-prefix={PREFIX}"]
        self.library = compile_library(workshop, tools, name, text, flags)
        self.version = kerf_version(tools)

    def count_allocations(self) -> int:
        return ctypes.c_int64.in_dll(self.library, "numAllocations").value

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        arguments: list[Any] = []
        for i, x in enumerate(self.functions[workload.name].arguments):
            # The indices come after the inputs.
            arguments.append(buffers.inputs[i] if i < len(buffers.inputs) else x.array)
            pairs = zip(x.array.shape, x.shape, strict=True)
            arguments += [n for n, declared in pairs if declared is None]
        arguments += buffers.results
        if len(arguments) > MAX_ARGUMENTS:
            return []
        function = self.library[PREFIX + workload.name]
        return [self.workshop.bind(function, arguments, buffers.results)]
