# Wherever Kerf's passes stand in a host's pipeline, the results are upstream's, ASan
# is clean, and no more bytes are written. A program without movement is unchanged.
# kerf-compile gives the same results.
# UNSUPPORTED: sanitized
# RUN: rm -rf %t && mkdir %t && %python %s %t

import pathlib
import random
import sys

import host
import host_race
import native
from host_ir import KERF, UPSTREAM
from host_programs import Drawing
from host_race import COMPILED, FUSE_ELEMENTWISE, Pipeline, transform
from hosted import ASAN, PLUGIN

PROGRAMS_PER_PIPELINE = 10
PIPELINES = {
    "plain": Pipeline(),
    "lowered early": Pipeline(lowers_before_deallocation=True),
    "after cse": Pipeline(before="canonicalize, cse"),
    "before cse": Pipeline(after="canonicalize, cse"),
    "after elementwise fusion": Pipeline(before=FUSE_ELEMENTWISE),
    "before elementwise fusion": Pipeline(after=FUSE_ELEMENTWISE),
    "after tiling": Pipeline(before=transform("tile")),
    "before tiling": Pipeline(after=transform("tile")),
    "after parallel tiling": Pipeline(before=transform("tile_in_parallel")),
    "before decomposition": Pipeline(after=transform("decompose_concat")),
}


def find_faults(programs, pipeline):
    directory = pathlib.Path(sys.argv[1])
    modules = {
        side: host_race.bufferize(
            programs, side, pipeline, PLUGIN, "kerf-fuse{explain}"
        )
        for side in (UPSTREAM, KERF)
    }
    text = host.optimize(
        "".join(p.text(KERF) for p in programs), pipeline.before, PLUGIN
    )
    modules[COMPILED] = text.replace(f"@{KERF}_", f"@{COMPILED}_")
    outcomes = host_race.run(programs, modules, PLUGIN, directory, ASAN)
    for program, sides in zip(programs, outcomes, strict=True):
        theirs, ours = sides[UPSTREAM].bytes_written, sides[KERF].bytes_written
        if len({outcome.digest for outcome in sides.values()}) != 1:
            yield f"{program.name} has other results: {sides}\n{program.text(KERF)}"
        elif ours > theirs:
            yield f"{program.name} writes {ours} bytes, not {theirs}\n{program.text(KERF)}"


faults = 0
for batch in range(native.SCALE):
    for name, pipeline in PIPELINES.items():
        rng = random.Random(f"{native.SEED} {batch} {name}")
        programs = [Drawing(rng, f"p{i}").draw() for i in range(PROGRAMS_PER_PIPELINE)]
        for fault in find_faults(programs, pipeline):
            print(f"batch {batch}, {name}: {fault}")
            faults += 1

    text = "".join(
        Drawing(rng, f"p{i}", moves=False).draw().text(KERF) for i in range(50)
    )
    assert host.optimize(text, "kerf-fuse", PLUGIN) == host.optimize(text, "", PLUGIN)

print(
    f"{native.SCALE * len(PIPELINES) * PROGRAMS_PER_PIPELINE} programs, {faults} faults"
)
sys.exit(faults != 0)
