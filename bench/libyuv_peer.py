"""libyuv, on the workloads that one of its functions computes."""

import itertools
import math

from compiled_peers import package_version
from contender import Buffers, Contender, Kernel, Workshop
from workloads import Workload

TURNS = {"90": "h", "180": "w", "270": "h"}


def _plain(name: str, read: int, written: int) -> tuple[int, int, str]:
    return read, written, f"{name}(x, w * {read}, y, w * {written}, w, h)"


def _planes(name: str, order: tuple[int, ...]) -> str:
    return ", ".join(f"{name} + {i} * w * h, w" for i in order)


# The bytes of a pixel that each call reads and writes. A negative height flips.
CALLS = [
    (1, 1, "CopyPlane(x, w, y, w, w, -h)"),
    (1, 1, "TransposePlane(x, w, y, h, w, h)"),
    *(
        (1, 1, f"RotatePlane{turn}(x, w, y, {row}, w, h)")
        for turn, row in TURNS.items()
    ),
    *(
        (size, size, f"{name}({x}, w * {step}, {y}, {row} * {step}, w, {h}, {turn})")
        for size, name, x, y, step in [
            (2, "RotatePlane_16", "x16", "y16", 1),
            (4, "ARGBRotate", "x", "y", 4),
        ]
        for turn, row in TURNS.items()
        for h in ("h", "-h")
    ),
    _plain("MirrorPlane", 1, 1),
    _plain("MirrorUVPlane", 2, 2),
    _plain("RGB24Mirror", 3, 3),
    _plain("ARGBMirror", 4, 4),
    _plain("SwapUVPlane", 2, 2),
    _plain("RAWToRGB24", 3, 3),
    _plain("ARGBToABGR", 4, 4),
    _plain("ARGBToBGRA", 4, 4),
    _plain("J400ToARGB", 1, 4),
    _plain("RGB24ToARGB", 3, 4),
    _plain("RAWToARGB", 3, 4),
    _plain("ARGBToRGB24", 4, 3),
    _plain("ARGBToRAW", 4, 3),
    _plain("ARGBExtractAlpha", 4, 1),
    *(
        (len(order) * size, len(order) * size, call)
        for name, order, size, x, y, depth in [
            ("UVPlane", (0, 1), 1, "x", "y", ""),
            ("UVPlane_16", (0, 1), 2, "x16", "y16", ", 16"),
            ("RGBPlane", (0, 1, 2), 1, "x", "y", ""),
            ("ARGBPlane", (2, 1, 0, 3), 1, "x", "y", ""),
        ]
        for call in (
            f"Split{name}({x}, w * {len(order)}, {_planes(y, order)}, w, h{depth})",
            f"Merge{name}({_planes(x, order)}, {y}, w * {len(order)}, w, h{depth})",
        )
    ),
]


class LibYuv(Contender):
    """Tries each function on each height and width, and keeps those that are right."""

    def __init__(self, workshop: Workshop) -> None:
        self.version = package_version("libyuv-dev")
        self.workshop, source = workshop, workshop.directory / "libyuv.c"
        functions = (
            f"""int call{i}(const uint8_t *x, uint8_t *y, long h, long w) {{
  const uint16_t *x16 = (const uint16_t *)x;
  uint16_t *y16 = (uint16_t *)y;
  {call};
  return 0;
}}
"""
            for i, (_, _, call) in enumerate(CALLS)
        )
        source.write_text("#include <libyuv.h>\n" + "".join(functions))
        self.library = workshop.build("yuv", ["gcc", "-O2", source, "-lyuv"])

    def prepare(self, workload: Workload, buffers: Buffers) -> list[Kernel]:
        if len(buffers.inputs) != 1 or len(buffers.results) != 1:
            return []
        [x], [y], kernels = buffers.inputs, buffers.results, []
        expected = workload.apply(x)[0].tobytes()
        heights = {math.prod(x.shape[:end]) for end in range(x.ndim)}
        for (i, (read, written, _)), h in itertools.product(enumerate(CALLS), heights):
            w = x.nbytes // (read * h)
            if (x.nbytes, y.nbytes) == (h * w * read, h * w * written):
                kernel = self.workshop.bind(self.library[f"call{i}"], [x, y, h, w], [y])
                y.fill(113)
                kernel.run()
                kernels += [kernel] * (y.tobytes() == expected)
        return kernels
