"""Whole programs in a host's pipeline, with and without Kerf's two passes."""

import re
import statistics
from collections.abc import Callable

import host_race
import tosa_networks
from contender import Workshop
from host_ir import KERF, UPSTREAM, Program, Range, Value, whole
from host_race import FUSE_ELEMENTWISE, Pipeline, transform

SECONDS_EACH = 0.6


def slice_into_matmul(p: Program) -> Value:
    weights = p.slice(p.argument(1152, 768), Range(384, 384), Range(0, 768))
    return p.project(p.argument(2, 384), weights)


def slice_into_sum(p: Program) -> Value:
    return p.sum(p.slice(p.argument(3000, 192), Range(700, 1500), Range(0, 192)), 0)


def strided_slice_into_matmul(p: Program) -> Value:
    weights = p.slice(p.argument(96, 512), Range(0, 96), Range(1, 256, 2))
    return p.project(p.argument(48, 96), weights)


def sum_of_halves(p: Program) -> Value:
    x = p.argument(197, 1536)
    return p.elementwise(*(p.slice(x, Range(0, 197), Range(i, 768)) for i in (0, 768)))


def key_value_cache(p: Program) -> Value:
    x, columns = p.argument(400, 96), Range(0, 96)

    def step(i: str, cache: Value, total: Value) -> list[Value]:
        row = p.slice(x, Range(i), columns)
        cache = p.update(cache, [Range(p.add_index(i, 63)), columns], row)
        recent = p.slice(cache, Range(i, 64), columns)
        return [cache, p.generic("td: t d, d -> d", [recent, row], total)]

    return p.loop(range(400), [p.zeros((463, 96)), p.zeros((96,))], step)[1]


def joined_convolutions(p: Program) -> Value:
    x = p.argument(40, 40, 3)
    return p.concat(2, *(p.project(x, p.argument(3, n)) for n in (64, 96, 32)))


def padded_convolution(p: Program) -> Value:
    padded = p.pad(p.argument(40, 40, 96), [1, 1, 0], [1, 1, 0])
    return p.depthwise(padded, p.argument(3, 3, 96), "tile")


def two_convolutions(p: Program) -> Value:
    x = p.project(p.argument(40, 40, 3), p.argument(3, 96))
    return p.depthwise(p.pad(x, [1, 1, 0], [1, 1, 0]), p.argument(3, 3, 96))


def grouped_attention(p: Program) -> Value:
    values = p.broadcast(p.argument(4, 300, 96), 1, 3)
    inputs = [p.argument(4, 3, 300), values]
    return p.generic("ghtd: g h t, g h t d -> g h d", inputs, p.zeros((4, 3, 96)))


def attention(p: Program) -> Value:
    x = p.argument(48, 576)
    q, k, v = (
        p.split_axis(p.slice(x, Range(0, 48), Range(i, 192)), 1, 3)
        for i in (0, 192, 384)
    )

    def multiply(a: Value, b: Value) -> Value:
        init = p.zeros((*a.shape[:2], b.shape[2]))
        return p.generic("bikj: b i k, b k j -> b i j", [a, b], init)

    scores = multiply(p.transpose(q, 1, 0, 2), p.transpose(k, 1, 2, 0))
    mixed = multiply(p.elementwise(scores), p.transpose(v, 1, 0, 2))
    return p.merge_axes(p.transpose(mixed, 1, 0, 2), 1)


def channel_shuffle(p: Program) -> Value:
    joined = p.concat(0, p.argument(48, 20, 20), p.argument(48, 20, 20))
    shuffled = p.merge_axes(p.transpose(p.split_axis(joined, 0, 2), 1, 0, 2, 3), 0)
    return p.transpose(shuffled, 1, 2, 0)


def pack(p: Program) -> Value:
    x, packed = p.argument(250, 380), p.empty((32, 48, 8, 8))
    return p.tensor(
        packed.shape,
        f"linalg.pack {x.name} padding_value({p.nothing} : f32) inner_dims_pos = [0, 1]"
        f" inner_tiles = [8, 8] into {packed.name} : {p.type(x.shape)} -> {p.type(packed.shape)}",
    )


def update_of_argument(p: Program) -> Value:
    return p.update(p.argument(600, 160), [Range(9), *whole([160])], p.argument(160))


def sum_without_movement(p: Program) -> Value:
    return p.elementwise(p.argument(300, 400), p.argument(300, 400), note="tile")


CASES: list[tuple[Callable[[Program], Value], str, Pipeline]] = [
    (slice_into_matmul, "", Pipeline()),
    (slice_into_sum, "", Pipeline()),
    (strided_slice_into_matmul, "", Pipeline()),
    (sum_of_halves, "", Pipeline()),
    (key_value_cache, "", Pipeline()),
    (joined_convolutions, "", Pipeline()),
    (joined_convolutions, "decomposed", Pipeline(after=transform("decompose_concat"))),
    (padded_convolution, "", Pipeline()),
    (padded_convolution, "tiled", Pipeline(before=transform("tile_and_fuse"))),
    (two_convolutions, "", Pipeline()),
    (grouped_attention, "", Pipeline()),
    (grouped_attention, "fused", Pipeline(after=FUSE_ELEMENTWISE)),
    (attention, "", Pipeline()),
    (channel_shuffle, "fused", Pipeline(before=FUSE_ELEMENTWISE)),
    (pack, "", Pipeline(after=transform("lower_pack"))),
    (update_of_argument, "", Pipeline()),
    (sum_without_movement, "tiled", Pipeline(before=transform("tile"))),
]


def list_programs() -> list[tuple[Program, Pipeline]]:
    programs = []
    for define, variant, pipeline in CASES:
        program = Program("_".join(filter(None, [define.__name__, variant])))
        programs.append((program.returns(define(program)), pipeline))
    for build in tosa_networks.NETWORKS:
        network = tosa_networks.Network(f"tosa_{build.__name__}")
        pipeline = Pipeline(before=tosa_networks.TO_LINALG)
        programs.append((network.returns(build(network)), pipeline))
    return programs


def _with_loops(text: str) -> str:
    """Upstream's strided `memref.copy` is so slow that some hosts avoid it."""
    copy = r"memref\.copy (\S+), (\S+) : (.*) to (.*)"
    loops = re.sub(copy, r"linalg.copy ins(\1 : \3) outs(\2 : \4)", text)
    return loops.replace(f"@{UPSTREAM}_", "@loops_")


def report(workshop: Workshop) -> str:
    plugin = workshop.tools.parent / "lib" / "KerfPlugin.so"
    lines = [
        "| Program | Upstream, µs | Kerf ÷ upstream | KiB written | Allocations |",
        "|---|--:|--:|--:|--:|",
    ]
    ratios = []
    for program, pipeline in list_programs():
        modules = {
            s: host_race.bufferize([program], s, pipeline, plugin)
            for s in (UPSTREAM, KERF)
        }
        [counted] = host_race.run(
            [program], modules, plugin, workshop.directory, ["-O1"]
        )
        modules["loops"] = _with_loops(modules[UPSTREAM])
        [timed] = host_race.run(
            [program], modules, plugin, workshop.directory, ["-O3"], SECONDS_EACH
        )
        if len({outcome.digest for outcome in timed.values()}) != 1:
            raise SystemExit(f"error: {program.name} gives other results with Kerf")
        best = min(timed[UPSTREAM].seconds, timed["loops"].seconds)
        ratios.append(timed[KERF].seconds / best)
        theirs, ours = counted[UPSTREAM], counted[KERF]
        lines.append(
            f"| {program.name} | {best * 1e6:.0f} | {ratios[-1]:.2f}"
            f" | {theirs.bytes_written >> 10} → {ours.bytes_written >> 10}"
            f" | {timed[UPSTREAM].allocations} → {timed[KERF].allocations} |"
        )
    mean = statistics.geometric_mean(ratios)
    return "\n".join([*lines, f"| geometric mean | | {mean:.2f} | | |"])
