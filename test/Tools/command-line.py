# Choosing a function, and mistakes in the flags.
# RUN: %python %s

import re

import numpy as np

import tools

TYPE = ["tensor<3xi32>"]
source = tools.function(TYPE, "::-1", "flip") + tools.function(TYPE, ":", "keep")
source += tools.function(TYPE, ":", "hidden").replace("func @", "func private @")
x = np.arange(3, dtype=np.int32)
tools.assert_same(tools.call(source, [x], "--function=keep")[0], x)
for lowering in "vector", "linalg", "affine":
    (y,) = tools.call(source, [x], "--function=flip", f"--lowering={lowering}")
    tools.assert_same(y, x[::-1])

RUN = ("kerf-run", tools.write("f.mlir", source))
X = "--input=" + tools.write("x.npy", x)
tools.fails("name the function to run; expected one of: flip, keep", *RUN, X)
for name in "flop", "hidden":
    message = f"no public function '{name}'; expected one of: flip, keep"
    tools.fails(message, *RUN, X, f"--function={name}")

RUN += ("--function=flip",)
tools.fails("expected 1 --input for @flip, but found 0", *RUN)
tools.fails("expected 1 --input for @flip, but found 2", *RUN, X, X)
tools.fails(
    "expected 1 --output for @flip, but found 2", *RUN, X, "--output=a", "--output=b"
)
tools.fails("expected at least 1 thread, but found 0", *RUN, X, "--threads=0")
for mistake, *command in (
    ("'-1' value invalid", *RUN, X, "--threads=-1"),
    ("'fast'", *RUN, X, "--lowering=fast"),
    ("'--inptu=x.npy'", *RUN, "--inptu=x.npy"),
    ("Must specify at least 1 positional argument", "kerf-run"),
    ("'--kerf-simplfy'", "kerf-opt", "f.mlir", "--kerf-simplfy"),
    ("FILE option: must be specified", "kerf-compile", "-o", "f.o"),
    ("-o option: must be specified", "kerf-compile", "f.mlir"),
):
    assert mistake in tools.fails("invalid command line", *command), command

COMPILE = ("kerf-compile", "f.mlir", "-o", "f.o", "--header=f.h")
X86, ARM = "--target=x86_64-linux-gnu", "--target=aarch64-linux-gnu"
for target, cpu in (X86, "zen9"), (X86, "i486"), (ARM, "haswell"):
    tools.fails(f"unknown CPU '{cpu}'", *COMPILE, target, f"--cpu={cpu}")
for target, cpu, meant in (X86, "Haswel", "haswell"), (ARM, "cortexa72", "cortex-a72"):
    tools.fails(f"did you mean '{meant}'?", *COMPILE, target, f"--cpu={cpu}")
    listed = tools.succeeds("kerf-compile", "--cpu=help", target).decode().split()
    assert meant in listed and "i486" not in listed, listed
tools.fails("'kerf-compile --cpu=help' lists them", *COMPILE, "--cpu=abacus")
tools.fails(
    "expected a C identifier as the symbol prefix", *COMPILE, "--symbol-prefix=a*/"
)

tools.fails("this build of LLVM has no target 'vax'", *COMPILE, "--target=vax")
for target in "avr", "nvptx64-nvidia-cuda", "bpf", "x86_64-goff":
    tools.fails("expected a CPU of 32 or 64 bits", *COMPILE, f"--target={target}")
tools.fails(
    "unknown CPU 'sifive-e20'", *COMPILE, "--target=riscv64", "--cpu=sifive-e20"
)
for target in (
    "aarch64_be-linux-gnu",
    "aarch64-linux-gnu_ilp32",
    "i686-linux-gnu",
    "riscv32-unknown-elf",
    "wasm32",
    "x86_64-linux-gnux32",
):
    tools.succeeds("kerf-compile", "f.mlir", "-o", "other.o", f"--target={target}")


def check_idle(names, *command):
    result = tools.run(*command)
    found = re.findall(r"warning: '(\S+)' has no effect", result.stderr.decode())
    assert result.returncode == 0 and found == names, result


VECTOR = ["threads=2", "streaming-threshold=0", "explain=true", "check-plans=true"]
names = [option.partition("=")[0] for option in VECTOR]
flags = [f"--{option}" for option in VECTOR]
check_idle([], *COMPILE, X86, *flags)
untuned = [name for name in names if name != "explain"]
check_idle(untuned, *COMPILE, "--target=riscv64-linux-gnu", *flags)
check_idle(["streaming-threshold"], *COMPILE, ARM, *flags)
check_idle(names, *COMPILE, "--lowering=linalg", *flags)
check_idle(names, *RUN, X, "--lowering=affine", *flags)
check_idle(
    names, "kerf-opt", "f.mlir", f"--kerf-to-llvm=lowering=linalg {' '.join(VECTOR)}"
)
check_idle(["print-all"], *RUN, X, "--output=y.npy", "--print-all")

# Under the cap, there is no room for the stacks of as many threads as it could use.
large = np.arange(1 << 24, dtype=np.int32)
flip = tools.function(["tensor<?xi32>"], "::-1")
tools.assert_same(tools.call(flip, [large], "--threads=1000")[0], large[::-1])

for tool in "kerf-run", "kerf-compile", "kerf-opt":
    assert tools.succeeds(tool, "--version").startswith(b"Kerf ")
assert b"--input" in tools.succeeds("kerf-run", "--help")
