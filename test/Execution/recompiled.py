# The windows and transfers that Kerf's passes print pass their checks when
# they are compiled as input.
# RUN: %python %s --kerf-fuse
# RUN: %python %s --kerf-simplify

import random
import subprocess

import chains
import generate
import native

_, passes = native.parse_arguments()
rng = random.Random(f"{native.SEED} {passes}")
functions = []
for i in range(10 * native.SCALE):
    functions.append(chains.random_chain(rng, f"chain{i}", 60, True))
    functions.append(generate.random_graph(rng, f"graph{i}", 60, True))


def build(directory):
    source = "".join(map(str, functions)).encode()
    printed = subprocess.check_output(["kerf-opt", *passes], input=source)
    command = ["kerf-compile", "-", "-o", "kernels.o", "--header=kernels.h"]
    subprocess.run([*command, "--cpu=native"], input=printed, cwd=directory, check=True)
    return ["kernels.o"]


native.check_built(functions, build, has_companions=True)
