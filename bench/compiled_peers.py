"""The peers that are C or C++: fused loops, Eigen, Arm NN, oneDNN and OpenCV."""

import pathlib
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from typing import Any

import fused_c
from contender import Absent, Library, Workshop, output_of
from workloads import Input, Workload, resolve

UTILS = pathlib.Path(__file__).parent.parent / "utils"


def package_version(package: str) -> str:
    try:
        version = output_of("dpkg-query", "-W", "-f=${Version}", package)
    except (OSError, subprocess.CalledProcessError):
        version = ""
    if not version:
        raise Absent(f"{package} is not installed")
    return version


def _header_version(prefix: str, header: str, macro: str) -> str:
    path = pathlib.Path(prefix, "include", header)
    if not path.is_file():
        raise Absent(f"{path} is missing")
    pattern = rf"#define {macro}_(?:MAJOR|MINOR|PATCH|REVISION) +(\d+)"
    return ".".join(re.findall(pattern, path.read_text()))


def _link_with(prefix: str, library: str) -> list[str]:
    return [f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", f"-l{library}"]


def _list(values: Iterable[int]) -> str:
    return "{" + ", ".join(map(str, values)) + "}"


def name_versions(workload: Workload, versions: Sequence[str]) -> dict[str, str]:
    """Returns the name and the definition of each."""
    named = {f"{workload.name}_{i}": text for i, text in enumerate(versions)}
    return {name: f"int {name}{text}" for name, text in named.items()}


class GeneratedSource(Library):
    """Compiles functions for the workloads that it can express."""

    def __init__(
        self,
        workshop: Workshop,
        workloads: Sequence[Workload],
        file_name: str,
        prelude: str,
        command: Sequence[Any],
    ) -> None:
        if not shutil.which(command[0]):
            raise Absent(f"{command[0]} is not installed")
        defined = {w.name: name_versions(w, self.define(w)) for w in workloads}
        functions = "".join("".join(each.values()) for each in defined.values())
        if not functions:
            raise Absent("it can express none of the workloads")
        self.workshop = workshop
        self.symbols = {name: list(each) for name, each in defined.items()}
        source = workshop.directory / file_name
        if source.suffix == ".cpp":
            functions = f'extern "C" {{\n{functions}}}\n'
        source.write_text(prelude + functions)
        self.library = workshop.build(
            source.stem,
            [command[0], "-O3", "-march=native", "-DNDEBUG", source, *command[1:]],
        )

    def define(self, workload: Workload) -> list[str]:
        """Returns the parameters and the body of each version of the function."""
        raise NotImplementedError


class Loops(GeneratedSource):
    """Fused loops with constant shapes and `restrict`."""

    def __init__(
        self, workshop: Workshop, workloads: Sequence[Workload], compiler: str
    ) -> None:
        command = [compiler, *fused_c.FLAGS, "-lm"]
        super().__init__(workshop, workloads, f"{compiler}.c", fused_c.PRELUDE, command)
        self.version = output_of(compiler, "-dumpfullversion", "-dumpversion")

    def define(self, workload: Workload) -> list[str]:
        return fused_c.define(workload)


class Eigen(GeneratedSource):
    def __init__(self, workshop: Workshop, workloads: Sequence[Workload]) -> None:
        self.version = package_version("libeigen3-dev")
        prelude = "#include <unsupported/Eigen/CXX11/Tensor>\nusing namespace Eigen;\n"
        command = ["g++", "-isystem", "/usr/include/eigen3"]
        super().__init__(workshop, workloads, "eigen.cpp", prelude, command)

    def define(self, workload: Workload) -> list[str]:
        if not workload.subscripts:
            return []
        (x,) = workload.inputs
        ranges, _ = resolve(x.shape, workload.subscripts)
        t, rank = f"std::uint{8 * x.dtype.itemsize}_t", len(ranges)
        return [
            f"""({t} *x, {t} *y) {{
  using Indices = array<Index, {rank}>;
  using Map = TensorMap<Tensor<{t}, {rank}, RowMajor>, Aligned>;
  Map(y, Indices{_list(map(len, ranges))}) = Map(x, Indices{_list(x.shape)})
      .stridedSlice(Indices{_list(r.start for r in ranges)},
                    Indices{_list(r.stop for r in ranges)},
                    Indices{_list(r.step for r in ranges)});
  return 0;
}}
"""
        ]


class ArmNN(GeneratedSource):
    """The reference backend, with its runtime's copies."""

    def __init__(self, workshop: Workshop, workloads: Sequence[Workload]) -> None:
        self.version = package_version("libarmnn-cpuref-backend22")
        package_version("libarmnn-dev")
        prelude = '#include "ArmNNSlice.h"\n'
        command = ["g++", "-I", UTILS, "-larmnn"]
        super().__init__(workshop, workloads, "armnn.cpp", prelude, command)

    def define(self, workload: Workload) -> list[str]:
        x = workload.inputs[0]
        if not workload.subscripts or len(x.shape) > 4:
            return []
        ranges, _ = resolve(x.shape, workload.subscripts)
        # A negative end would count from the back, so mask it.
        end_mask = sum(1 << i for i, r in enumerate(ranges) if r.stop < 0)
        return [
            f"""(const void *x, void *y) {{
  static auto *slice = new ArmNNSlice(
      {x.dtype.itemsize}, {_list(x.shape)}, {_list(map(len, ranges))},
      {_list(r.start for r in ranges)}, {_list(r.stop for r in ranges)},
      {_list(r.step for r in ranges)}, 0, {end_mask}, 0);
  return !slice->run(x, y);
}}
"""
        ]


def _transposed_matrix(workload: Workload) -> Input | None:
    x = workload.inputs[0]
    is_plain = workload.expression == f"{x.name}.T" and len(x.shape) == 2
    return x if is_plain and x.dtype.itemsize <= 4 else None


class OneDNN(GeneratedSource):
    """A reorder, which is created before it is timed."""

    # The types that can stand for an element of each size, and how many it takes.
    # Which of them has a fast kernel depends on the CPU.
    TYPES = {
        1: [("u8", 1)],
        2: [("f16", 1), ("bf16", 1), ("u8", 2)],
        4: [("f32", 1)],
    }
    PRELUDE = """#include <dnnl.hpp>
#include <omp.h>
using namespace dnnl;

struct Transpose {
  Transpose(memory::dims shape, memory::data_type type)
      : source({shape, type, memory::format_tag::abc}, cpu, nullptr),
        dest({shape, type, memory::format_tag::bac}, cpu, nullptr) {
    omp_set_num_threads(1);
    primitive = reorder(source, dest);
  }
  int run(void *x, void *y) {
    source.set_data_handle(x);
    dest.set_data_handle(y);
    dnnl_exec_arg_t arguments[] = {{DNNL_ARG_FROM, source.get()},
                                   {DNNL_ARG_TO, dest.get()}};
    return dnnl_primitive_execute(primitive.get(), queue.get(), 2, arguments);
  }
  engine cpu{engine::kind::cpu, 0};
  stream queue{cpu};
  memory source, dest;
  reorder primitive;
};
"""

    def __init__(self, workshop: Workshop, workloads: Sequence[Workload]) -> None:
        header = "oneapi/dnnl/dnnl_version.h"
        self.version = _header_version(sys.prefix, header, "DNNL_VERSION")
        command = ["g++", "-fopenmp", f"-I{sys.prefix}/include"]
        command += _link_with(sys.prefix, "dnnl")
        super().__init__(workshop, workloads, "onednn.cpp", self.PRELUDE, command)

    def define(self, workload: Workload) -> list[str]:
        if not (x := _transposed_matrix(workload)):
            return []
        return [
            f"""(void *x, void *y) {{
  static auto *transpose = new Transpose(
      {_list([*x.shape, count])}, memory::data_type::{element});
  return transpose->run(x, y);
}}
"""
            for element, count in self.TYPES[x.dtype.itemsize]
        ]


class OpenCV(GeneratedSource):
    """`cv::transpose`, which uses one thread."""

    TYPES = {1: "CV_8U", 2: "CV_16U", 4: "CV_32F"}

    def __init__(
        self,
        workshop: Workshop,
        workloads: Sequence[Workload],
        prefix: str = sys.prefix,
    ) -> None:
        header = "opencv4/opencv2/core/version.hpp"
        self.version = _header_version(prefix, header, "CV_VERSION")
        prelude = "#include <opencv2/core.hpp>\n"
        command = [
            "g++",
            f"-I{prefix}/include/opencv4",
            *_link_with(prefix, "opencv_core"),
        ]
        file_name = f"opencv-{self.version}.cpp"
        super().__init__(workshop, workloads, file_name, prelude, command)

    def define(self, workload: Workload) -> list[str]:
        if not (x := _transposed_matrix(workload)):
            return []
        (rows, columns), element = x.shape, self.TYPES[x.dtype.itemsize]
        return [
            f"""(void *x, void *y) {{
  cv::Mat source({rows}, {columns}, {element}, x), dest({columns}, {rows}, {element}, y);
  cv::transpose(source, dest);
  return 0;
}}
"""
        ]
