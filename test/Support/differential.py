"""Compares `kerf-run` with the system that a random program is written for.

A fuzzer gives `main` a function that draws the calls of one program. Each program
has a seed of its own, so `--first=N --count=1 --keep=FOLDER` brings one back. The
seed also says how many of its ops are gathers and scatters by arbitrary indices.
"""

import argparse
import collections
import dataclasses
import os
import pathlib
import re
import shutil
import subprocess
import sys
import types

import native
import numpy as np

LAUNCH_FOLDER = pathlib.Path.cwd()

import tools  # noqa: E402 (It moves to a scratch folder.)

# The share of such ops, by the seed's remainder.
INDEXING_SHARES = 1, 0.5, 0, 0
# Of the valid calls of programs that have only those, Kerf may refuse this share.
MAX_REFUSED = 0.02


@dataclasses.dataclass
class Call:
    path: str
    arguments: list
    # The lists of results that count as right. There is none if the system fails
    # on this call, and then Kerf has to refuse it too, or give no element.
    answers: list
    flags: tuple = ()
    # Says what the program does, in the report of a fault.
    description: str = ""
    # It is run a second time, as an object between guard pages.
    is_guarded: bool = False
    # The system gives an answer only because it does not notice a bad index.
    is_unchecked: bool = False


def as_stored(array):
    """Returns an array as a .npy file holds it, which has only the bits of a bf16."""
    array = np.asarray(array)
    return array.view(np.uint16) if array.dtype.name == "bfloat16" else array


def is_same(found, expected):
    """Compares bits, but for those of a NaN and for subnormals, which may be flushed."""
    expected = np.asarray(expected)
    if found.shape != expected.shape or found.dtype != as_stored(expected).dtype:
        return False
    if "float" not in expected.dtype.name:
        return np.array_equal(found, expected)
    tiny = np.finfo("f4").tiny
    with np.errstate(invalid="ignore"):
        x, y = (a.astype("f8") for a in (found.view(expected.dtype), expected))
    is_flushed = (y == 0) & (x != 0) & (abs(x) < tiny)
    is_equal = (x == y) & (np.signbit(x) == np.signbit(y))
    return bool(np.all(is_equal | is_flushed | np.isnan(x) & np.isnan(y)))


def run_guarded(call, results, status=0):
    """Returns what goes wrong between guard pages, if `call` should give `results`.

    After a fault there are none, and a result has no room at all.
    """

    def build(directory):
        files = "-o", directory / "kernels.o", f"--header={directory}/kernels.h"
        command = "kerf-compile", call.path, *call.flags, *files, "--cpu=native"
        subprocess.run(command, check=True, capture_output=True)
        header = (directory / "kernels.h").read_text()
        # A comment lists the types of the arguments, and then of the results.
        comment, function.name = re.search(
            r"(/\* @.*?\*/)\nint (\w+)\(", header, re.DOTALL
        ).groups()
        shapes = re.findall(r"^ \*   .*: ((?:[\d?]+x)*)", comment, re.MULTILINE)
        for array, shape in zip(map(as_stored, call.arguments), shapes):
            extents = [None if n == "?" else n for n in shape.split("x")[:-1]]
            function.arguments.append(types.SimpleNamespace(array=array, shape=extents))
        nothing = [np.zeros(0)] * (len(shapes) - len(call.arguments))
        function.results = [types.SimpleNamespace(array=y) for y in results or nothing]
        statuses[function.name] = status
        return ["kernels.o"]

    function, statuses = types.SimpleNamespace(arguments=[]), {}
    try:
        native.check_built([function], build, statuses)
    except subprocess.CalledProcessError as error:
        # A refusal need not wait for the call.
        return None if status and error.cmd[0] == "kerf-compile" else str(error)
    except SystemExit as error:
        return f"between guard pages: {str(error).splitlines()[0]}"


def judge(call):
    """Returns a verdict, such as "right", "refused" or "wrong", and the reason."""
    command = ["kerf-run", call.path, *call.flags]
    for i, array in enumerate(call.arguments):
        command.append(f"--input={tools.write(f'in{i}.npy', as_stored(array))}")
    outputs = [f"out{i}.npy" for i in range(len((call.answers or [[]])[0]))]
    command += [f"--output={name}" for name in outputs]
    try:
        # Unlike `tools.run`, this need not fork a process that holds a framework.
        run = subprocess.run(command, capture_output=True, timeout=100)
    except subprocess.TimeoutExpired:
        return "wrong", "Kerf hangs"
    log = run.stderr.decode(errors="replace")
    if run.returncode == 1 and "error: " in log and "Stack dump" not in log:
        if trouble := call.is_guarded and run_guarded(call, None, native.ANY_FAULT):
            return "wrong", trouble
        return "refused", re.search("(?:remark|error): (.*)", log)[1]
    if run.returncode != 0:
        return "wrong", f"Kerf ends with the status {run.returncode}\n{log[:2000]}"
    if not call.answers:
        types = re.findall(r"^tensor<(.*)>$", run.stdout.decode(), re.MULTILINE)
        if types and all("0" in type.split("x") for type in types):
            return "empty where the system fails", ""
        return (
            "wrong",
            f"the system fails, but Kerf gives {run.stdout.split()[0].decode()}",
        )
    found = list(map(np.load, outputs))
    if any(all(map(is_same, found, answer)) for answer in call.answers):
        trouble = call.is_guarded and run_guarded(call, found)
        return ("wrong", trouble) if trouble else ("right", "")
    return "wrong", describe_difference(found, call.answers[0])


def describe_difference(found, expected):
    i = list(map(is_same, found, expected)).index(False)
    x, y = found[i], np.asarray(expected[i])
    if (x.shape, x.dtype) != (y.shape, as_stored(y).dtype):
        return f"result {i} is {x.dtype}{[*x.shape]}, not {y.dtype}{[*y.shape]}"
    places = [at for at in np.ndindex(x.shape) if not is_same(x[at], y[at])]
    examples = (f"{x.view(y.dtype)[at]!s} for {y[at]!s} at {at}" for at in places[:4])
    return f"result {i} has {len(places)} wrong of {x.size}: {', '.join(examples)}"


def report(seed, call, reason, folder):
    print(f"\nWRONG: program {seed}: {call.description}", *call.flags)
    for array in map(np.asarray, call.arguments):
        print(f"  on {array.dtype}{[*array.shape]}", *array.flat[:12])
    print(reason, flush=True)
    if folder:
        folder = LAUNCH_FOLDER / folder / str(seed)
        folder.mkdir(parents=True, exist_ok=True)
        for name in call.path, *(f"in{i}.npy" for i in range(len(call.arguments))):
            shutil.copy(name, folder)


def main(draw_calls, count):
    """`draw_calls(rng, indexing_share)` yields the calls of a program, if it finds one."""
    parser = argparse.ArgumentParser()
    scale = float(os.environ.get("KERF_TEST_SCALE", 1))
    parser.add_argument("--count", type=int, default=round(count * scale))
    first = int(os.environ.get("KERF_TEST_SEED", 0)) * 10**6
    parser.add_argument("--first", type=int, default=first, help="the first seed")
    parser.add_argument("--keep", help="a folder for the files of each wrong call")
    parser.add_argument("--reasons", action="store_true", help="list the refusals")
    parser.add_argument(
        "--indexing", action="store_true", help="skip the seeds with no such share"
    )
    options = parser.parse_args()

    verdicts, reasons = collections.Counter(), collections.defaultdict(list)
    indexing = collections.Counter()
    seed, remaining = options.first, options.count
    while remaining:
        before = verdicts.total()
        share = INDEXING_SHARES[seed % len(INDEXING_SHARES)]
        is_skipped = options.indexing and not share
        for call in (
            [] if is_skipped else draw_calls(np.random.default_rng(seed), share)
        ):
            verdict, reason = judge(call)
            if verdict == "wrong":
                report(seed, call, reason, options.keep)
            elif verdict == "refused" and not call.answers:
                verdict = "refused by both"
            elif verdict == "refused" and call.is_unchecked:
                verdict = "refused for an index that the system overlooks"
            elif verdict == "refused":
                reasons[re.sub(r"-?\b\d+", "N", reason)[:150]].append(seed)
            verdicts[verdict] += 1
            indexing[verdict] += share == 1
        remaining -= verdicts.total() > before
        seed += 1

    if options.reasons:
        for reason, seeds in sorted(reasons.items(), key=lambda row: -len(row[1])):
            print(f"{len(seeds):5} such as {seeds[0]}: {reason}")
    shares = (f"{n} {verdict}" for verdict, n in sorted(verdicts.items()))
    print(f"{options.count} programs, {verdicts.total()} calls: {', '.join(shares)}")
    valid = indexing["right"] + indexing["refused"]
    print(f"{indexing['refused']} of {valid} valid gathers and scatters are refused")
    # A compiler that refuses everything is never wrong.
    is_idle = options.count > 20 and verdicts["right"] < verdicts["refused"]
    is_idle |= valid > 200 and indexing["refused"] > MAX_REFUSED * valid
    sys.exit(verdicts["wrong"] > 0 or is_idle)
