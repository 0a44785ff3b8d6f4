"""Times Kerf and its peers. docs/performance.md gives the method."""

import argparse
import os
import pathlib
import re
import sys
import tempfile
from collections.abc import Callable, Sequence

import calibrate
import compile_cost
import compiled_peers
import estimate
import fused_c
import halide_peer
import host_suite
import in_host
import libyuv_peer
import model_files
import native
import numba_peer
import numpy_peer
import onnx_file
import onnx_peer
import report
import strided
import suites
import tflite_file
import torch_peer
import xla_peer
from contender import Absent, Contender, Workshop
from measure import Conditions, keep_freed_memory, measure, pin_to_one_core
from workloads import Workload

THREADED = "kerf-threads"
BASELINE = "kerf-baseline"

Factory = Callable[[Workshop, Sequence[Workload]], Contender]


def _kerf(name: str, *flags: str, dynamic: str = "") -> dict[str, Factory]:
    return {name: lambda shop, listed: native.Kerf(shop, listed, name, flags, dynamic)}


KERF = {
    **_kerf("kerf"),
    **_kerf("kerf-linalg", "--lowering=linalg"),
    **_kerf("kerf-affine", "--lowering=affine"),
}
ON_REQUEST: dict[str, Factory] = {
    **_kerf("kerf-batch", dynamic="batch"),
    **_kerf("kerf-extents", dynamic="extents"),
    **_kerf("kerf-dynamic", dynamic="all"),
    **_kerf("kerf-default", "--cpu="),
    **_kerf("kerf-avx2", "--cpu=x86-64-v3"),
    **_kerf("kerf-sse2", "--cpu=x86-64"),
    **_kerf(THREADED, "--threads=2"),
    "kerf-strided": strided.Strided,
    "kerf-host": in_host.Slices,
    "kerf-onnx": lambda shop, listed: model_files.FromFile(shop, listed, onnx_file),
    "kerf-tflite": lambda shop, listed: model_files.FromFile(shop, listed, tflite_file),
    "memref-copy": lambda shop, listed: in_host.Copies(shop, listed, "memref"),
    "linalg-copy": lambda shop, listed: in_host.Copies(shop, listed, "linalg"),
    BASELINE: lambda shop, listed: native.Kerf(
        shop, listed, BASELINE, (), tools=shop.baseline
    ),
}
PEERS: dict[str, Factory] = {
    "gcc": lambda shop, listed: compiled_peers.Loops(shop, listed, "gcc"),
    "clang": lambda shop, listed: compiled_peers.Loops(shop, listed, "clang-22"),
    "eigen": compiled_peers.Eigen,
    "armnn": compiled_peers.ArmNN,
    "libyuv": lambda shop, _: libyuv_peer.LibYuv(shop),
    "halide": halide_peer.Halide,
    "numba": lambda shop, _: numba_peer.Numba(shop),
    "xla": lambda *_: xla_peer.XLA(),
    "onnxruntime": lambda *_: onnx_peer.OnnxRuntime(),
    "pytorch": lambda *_: torch_peer.PyTorch(),
    "torch-compile": lambda *_: torch_peer.TorchCompile(),
    "numpy": lambda *_: numpy_peer.NumPy(),
}
# The peers of the suite `transposes`.
LIBRARIES: dict[str, Factory] = {
    "onednn": compiled_peers.OneDNN,
    "opencv": compiled_peers.OpenCV,
    # The newer build runs `cpuid` in each call, which takes microseconds in a VM.
    "opencv-debian": lambda shop, listed: compiled_peers.OpenCV(shop, listed, "/usr"),
}
LABELS = {
    "kerf": "Kerf",
    report.BEST: "best peer of each row",
    "gcc": "gcc loops",
    "clang": "clang loops",
    "eigen": "Eigen",
    "armnn": "Arm NN CpuRef",
    "libyuv": "libyuv",
    "halide": "Halide",
    "numba": "Numba",
    "torch-compile": "torch.compile",
    "xla": "XLA",
    "onnxruntime": "ONNX Runtime",
    "pytorch": "PyTorch",
    "numpy": "NumPy",
    "onednn": "oneDNN",
    "opencv": "OpenCV",
    "opencv-debian": "Debian's OpenCV",
}
CONTENDERS = KERF | ON_REQUEST | PEERS | LIBRARIES
PRINTERS: dict[str, Callable[[Workload], object]] = {
    "mlir": lambda w: w.to_function(),
    "mlir-batch": lambda w: w.to_function("batch"),
    "mlir-dynamic": lambda w: w.to_function("all"),
    "c": lambda w: "".join(compiled_peers.name_versions(w, fused_c.define(w)).values()),
    "numpy": lambda w: f"{w.name}\t{', '.join(map(str, w.inputs))}\t{w.expression}",
}
REPORTS: dict[str, Callable[[Sequence[Workload], Workshop], str]] = {
    "compile": lambda listed, shop: compile_cost.report(
        listed, shop.tools, shop.directory
    ),
    "estimate": lambda listed, shop: estimate.report(
        listed, shop.tools, shop.directory
    ),
    "calibrate": lambda _, shop: calibrate.report(shop),
    "hosts": lambda _, shop: host_suite.report(shop),
}


def parse_arguments() -> argparse.Namespace:
    build = pathlib.Path(__file__).resolve().parent.parent / "build"
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument(
        "suites",
        nargs="*",
        default=["slices", "graphs", "layouts", "conversions", "compile"],
        help="slices, graphs, layouts, conversions, more-slices, more-graphs,"
        " gathers, more-gathers, cliffs, dynamic, ttc,"
        f" {', '.join([*suites.GENERATED, *REPORTS])}, or a .tsv file",
    )
    parser.add_argument(
        "--contenders",
        type=lambda text: text.split(","),
        default=[],
        help=f"a comma-separated choice of {', '.join(CONTENDERS)}",
    )
    parser.add_argument(
        "--filter", default="", help="a regular expression on workload names"
    )
    parser.add_argument(
        "--print",
        choices=list(PRINTERS),
        help="prints the workloads in this form, and times nothing",
    )
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument(
        "--offset", type=int, help="where buffers begin in a cache line"
    )
    parser.add_argument(
        "--cold", action="store_true", help="evicts the buffers before each call"
    )
    parser.add_argument("--seed", type=int, default=0, help="of the random suites")
    parser.add_argument("--tools", type=pathlib.Path, default=build / "bin")
    parser.add_argument(
        "--baseline", type=pathlib.Path, help=f"the tools of {BASELINE}: another build"
    )
    parser.add_argument("--out", type=pathlib.Path, default=build / "bench")
    arguments = parser.parse_args()
    if unknown := set(arguments.contenders) - set(CONTENDERS):
        parser.error(f"unknown contenders: {', '.join(sorted(unknown))}")
    if (BASELINE in arguments.contenders) != bool(arguments.baseline):
        parser.error(f"--baseline and the contender {BASELINE} need each other")
    return arguments


def describe_machine() -> str:
    text = pathlib.Path("/proc/cpuinfo").read_text()
    model = re.search(r"model name\s*: (.*)", text)
    features = sorted({"avx2", "avx512bw", "avx512vbmi", "asimd"} & set(text.split()))
    return f"{model[1] if model else os.uname().machine} ({', '.join(features)})"


def select(suite: str, arguments: argparse.Namespace) -> list[Workload]:
    listed = [
        w
        for w in suites.load(suite, arguments.seed)
        if re.search(arguments.filter, w.name)
    ]
    if not listed:
        raise SystemExit(f"error: no workload of {suite} matches '{arguments.filter}'")
    return listed


def run_suite(suite: str, arguments: argparse.Namespace, workshop: Workshop) -> None:
    listed = select(suite, arguments)
    usual = (
        ["kerf", *LIBRARIES, "libyuv", "halide"]
        if suite == "transposes"
        else [*KERF, *PEERS]
    )
    contenders, versions = {}, []
    for name in arguments.contenders or usual:
        print(f"{suite}: preparing {name}", file=sys.stderr)
        try:
            contenders[name] = CONTENDERS[name](workshop, listed)
            versions.append(f"{name} {contenders[name].version}")
        except Absent as reason:
            print(f"{suite}: skipping {name}: {reason}", file=sys.stderr)
            versions.append(f"{name} absent")

    threads = 2 if THREADED in contenders else 1
    conditions = Conditions(arguments.rounds, arguments.offset, arguments.cold, threads)
    rows = {}
    for i, workload in enumerate(listed, 1):
        print(f"{suite}: {i}/{len(listed)} {workload.name}", file=sys.stderr)
        rows[workload.name] = measure(workshop, workload, contenders, conditions)
    times = {name: row.seconds for name, row in rows.items()}
    report.add_best_peer(times, PEERS | LIBRARIES)
    notes = report.spread(times) + report.comparisons(times) + report.remarks(rows)

    name = pathlib.Path(suite).stem
    text = f"{report.table(times, listed)}\n{notes}\n"
    text += f"{describe_machine()}; {', '.join(versions)}\n"
    print(f"\n{name}: time as a multiple of the floor\n\n{text}")
    (arguments.out / f"{name}.md").write_text(text)
    title = f"{name}: time as a multiple of a plain copy (geometric mean, log scale)"
    if LABELS.keys() & contenders.keys():
        (arguments.out / f"{name}.svg").write_text(report.chart(times, title, LABELS))


def run_report(suite: str, arguments: argparse.Namespace, workshop: Workshop) -> None:
    print(f"{suite}: measuring", file=sys.stderr)
    listed = suites.load("slices", arguments.seed)
    text = REPORTS[suite](listed, workshop)
    print(text)
    (arguments.out / f"{suite}.md").write_text(text)


def main() -> None:
    arguments = parse_arguments()
    if arguments.print:
        for suite in arguments.suites:
            for workload in select(suite, arguments):
                print(PRINTERS[arguments.print](workload))
        return
    arguments.out.mkdir(parents=True, exist_ok=True)
    keep_freed_memory()
    if THREADED not in arguments.contenders:
        pin_to_one_core()
    for suite in arguments.suites:
        with tempfile.TemporaryDirectory() as directory:
            workshop = Workshop(
                pathlib.Path(directory), arguments.tools, arguments.baseline
            )
            (run_report if suite in REPORTS else run_suite)(suite, arguments, workshop)


if __name__ == "__main__":
    main()
