"""Compiles functions with kerf-compile, and runs them between guard pages."""

import argparse
import os
import pathlib
import platform
import struct
import subprocess
import sys
import tempfile

import numpy as np

# KERF_TEST_SCALE=20 runs twenty times the random cases, from KERF_TEST_SEED.
SCALE = int(os.environ.get("KERF_TEST_SCALE", "1"))
SEED = int(os.environ.get("KERF_TEST_SEED", "0"))

INTEGER, INPUT, OUTPUT = range(3)
# Stands for every status but 0.
ANY_FAULT = -1
# What runs the code of each other target. qemu's default AArch64 CPU has SVE, which
# would hide an accidental use of it.
EMULATORS = {
    "--target=aarch64-linux-gnu": ["qemu-aarch64", "-cpu", "cortex-a72"],
    "--target=riscv64-linux-gnu": ["qemu-riscv64"],
    "--target=armv7a-linux-gnueabihf": ["qemu-arm"],
}
OPENMP = ["-fopenmp", "-frtlib-add-rpath"]


def parse_arguments(*switches):
    """Returns the test's own switches, and the flags for kerf-compile."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    for switch in switches:
        parser.add_argument(switch, action="store_true")
    return parser.parse_known_args()


def _buffer(kind, array):
    alignment = array.dtype.alignment
    return struct.pack("<3q", kind, alignment, array.nbytes) + array.tobytes()


def _calls(function, has_companion):
    """Yields each symbol to call, with its packed arguments."""
    inputs = []
    for argument in function.arguments:
        inputs.append(_buffer(INPUT, argument.array))
        for declared, extent in zip(argument.shape, argument.array.shape):
            if declared is None:
                inputs.append(struct.pack("<3q", INTEGER, 0, extent))
    arrays = [result.array for result in function.results]
    yield function.name, inputs + [_buffer(OUTPUT, array) for array in arrays]
    if has_companion and not function.is_static:
        shapes = [_buffer(OUTPUT, np.array(a.shape, np.int64)) for a in arrays]
        yield function.name + "_shapes", inputs + shapes


def _thunk(index, symbol, arguments):
    words = ", ".join(
        f"a[{i}]" if argument[0] == INTEGER else f"(void *)a[{i}]"
        for i, argument in enumerate(arguments)
    )
    return (
        f"static int call{index}(const intptr_t *a) {{ return {symbol}({words}); }}\n"
    )


def _link(directory, arguments):
    """Returns the command that runs the linked test program."""
    runner = pathlib.Path(__file__).with_name("runner.c")
    link = ["clang", "-fuse-ld=lld", "-Werror", "-O1", "-o", "runner", runner]
    subprocess.run([*link, "table.c", *arguments, "-lm"], cwd=directory, check=True)
    emulator = [word for flag in arguments for word in EMULATORS.get(flag, [])]
    return [*emulator, directory / "runner"]


def blaming_one(build, functions):
    """Returns `build(functions)`. If a tool fails, prints a function that it fails on."""
    try:
        return build(functions)
    except subprocess.CalledProcessError as error:
        if len(functions) == 1:
            sys.exit(f"{error}\n{functions[0]}")
        middle = len(functions) // 2
        blaming_one(build, functions[:middle])
        blaming_one(build, functions[middle:])
        raise


def compile_in(directory, functions, flags):
    """Writes kernels.o and kernels.h, and returns the arguments of clang."""

    def compile_some(chosen):
        (directory / "kernels.mlir").write_text("".join(map(str, chosen)))
        command = ["kerf-compile", "kernels.mlir", "-o", "kernels.o"]
        command += ["--header=kernels.h", *flags]
        if all(function.is_static for function in functions):
            command.append("--check-plans")
        subprocess.run(command, cwd=directory, check=True)

    blaming_one(compile_some, functions)
    arguments = ["kernels.o"]
    for target in EMULATORS.keys() & flags:
        arguments += [target, "-static"]
    if any(flag.startswith("--threads") for flag in flags):
        arguments += OPENMP
    return arguments


def check(functions, flags, statuses=None):
    """Fails unless each function gives its NumPy answer, bit for bit.

    A function that `statuses` names must return that status and write nothing.
    Flags that name no CPU stand for the baseline, which a default object would
    not run here. Targets/versions.py tests that object.
    """
    names_machine = any(flag.startswith(("--cpu", "--target")) for flag in flags)
    if platform.machine() == "x86_64" and not names_machine:
        flags = [*flags, "--cpu=x86-64"]

    def build(directory):
        return compile_in(directory, functions, flags)

    check_built(functions, build, statuses, has_companions=True)
    print(f"{len(functions)} functions are exact with {' '.join(flags)}")


def check_built(functions, build, statuses=None, has_companions=False, launchers=((),)):
    """As `check`. `build` writes kernels.h, and returns the arguments of clang.

    The program is run once behind each of the commands `launchers`.
    """
    assert functions, "nothing to check"
    with tempfile.TemporaryDirectory() as name:
        directory = pathlib.Path(name)
        link = build(directory)
        calls = [(f, *call) for f in functions for call in _calls(f, has_companions)]
        table = '#include "kernels.h"\n#include <stdint.h>\n'
        table += "".join(_thunk(i, *call[1:]) for i, call in enumerate(calls))
        thunks = ", ".join(f"call{i}" for i in range(len(calls)))
        table += f"int (*const kFunctions[])(const intptr_t *) = {{{thunks}}};\n"
        (directory / "table.c").write_text(table)
        script = b"".join(
            struct.pack(
                "<3q", i, (statuses or {}).get(function.name, 0), len(arguments)
            )
            + b"".join(arguments)
            for i, (function, _, arguments) in enumerate(calls)
        )
        program = _link(directory, link)
        for launcher in launchers:
            _run([*launcher, *program], script, calls)


def _run(command, script, calls):
    run = subprocess.run(command, input=script, stdout=subprocess.PIPE)
    lines = run.stdout.decode().splitlines()
    started = [int(line.split()[1]) for line in lines if line.startswith("call")]
    if run.returncode != 0 or lines[-1] != "done" or len(started) != len(calls):
        function, symbol, _ = calls[started[-1]]
        values = [a.array.shape or a.array.item() for a in function.arguments]
        sys.exit(
            f"{symbol}: {lines[-1]} (exit {run.returncode}) on {values}\n"
            f"{' '.join(map(str, command))}\n{function}"
        )
