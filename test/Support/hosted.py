"""Runs functions that a host's pipeline has compiled, between guard pages."""

import os
import pathlib
import re

import host
import native

PLUGIN = pathlib.Path(os.environ["KERF_PLUGIN"])
LLVM_LIBRARIES = os.environ["KERF_LLVM_LIBRARIES"]
ASAN = ["-fsanitize=address", "-mllvm", "-force-attribute=sanitize_address"]


def check(functions, text, pipeline, flags=("-O3",), has_bare_pointers=False):
    """Fails unless `host_<name>` of `text` gives each function's NumPy answer.

    Returns the module in the LLVM dialect.
    """
    lowered = host.optimize(text, pipeline, PLUGIN)

    def build(directory):
        code, entries = host.write_sources(
            lowered, functions, directory / "kernels", has_bare_pointers
        )
        prototypes = re.findall(r"^(int .*) \{$", entries.read_text(), re.M)
        (directory / "kernels.h").write_text(";\n".join(prototypes) + ";\n")
        # Arithmetic on bf16 is the host's, and needs a helper that libgcc lacks.
        return ["-Wno-override-module", "--rtlib=compiler-rt", *flags, code, entries]

    native.check_built(functions, build)
    print(f"{len(functions)} functions are exact")
    return lowered


def check_inlined(functions, pipeline):
    """As `check`, for whole functions on dense buffers."""
    return native.blaming_one(
        lambda chosen: check(chosen, inlined(chosen), pipeline), functions
    )


def inlined(functions, layouts=lambda function: ()):
    text = "".join(host.on_buffers(f, layouts(f)) for f in functions)
    return host.inline(text, PLUGIN)
