# Upstream's copies between random strided views, with no Kerf op in sight. Some
# views overlap, and every byte outside the destination has to stay.
# UNSUPPORTED: sanitized
# RUN: %python %s

import dataclasses
import random

import host
import hosted
import native
import numpy as np
from kerf_ir import TYPES, Function, random_bits, tensor_type

SIZE = 6000


@dataclasses.dataclass
class View:
    shape: list
    strides: list
    offset: int

    def positions(self):
        indices = np.indices(self.shape, dtype=int)
        return self.offset + sum(i * step for i, step in zip(indices, self.strides))

    def is_contiguous(self):
        positions = np.ravel(self.positions())
        return (positions == self.offset + np.arange(positions.size)).all()

    def define(self, rng, name, buffer, element, hides, hides_extents):
        """Returns the IR of the view, whose type hides some numbers, and that type."""
        lines = []

        def spell(number, hides=hides):
            if rng.random() >= hides:
                return str(number), str(number)
            lines.append(f"{name}.{len(lines)} = arith.constant {number} : index")
            lines.append(
                f"{name}.{len(lines)} = arith.addi {name}.{len(lines) - 1}, %zero : index"
            )
            return f"{name}.{len(lines) - 1}", "?"

        sizes, extents = zip(*(spell(n, hides_extents) for n in self.shape))
        steps, strides = zip(*map(spell, self.strides))
        start, offset = spell(self.offset)
        layout = f"strided<[{', '.join(strides)}], offset: {offset}>"
        type_ = f"memref{tensor_type(extents, element)[6:-1]}, {layout}>"
        lines.append(
            f"{name} = memref.reinterpret_cast {buffer} to offset: [{start}],"
            f" sizes: [{', '.join(sizes)}], strides: [{', '.join(steps)}]"
            f" : memref<{SIZE}x{element}> to {type_}"
        )
        return "\n  ".join(lines), type_


def random_view(rng, shape, near=None):
    order = list(range(len(shape)))
    if rng.random() < 0.2:
        rng.shuffle(order)
    strides, pitch = [0] * len(shape), rng.choice([1, 1, 1, 2, 3])
    for axis in reversed(order):
        strides[axis] = pitch * rng.choice([1, 1, 1, 1, 1, -1])
        pitch = pitch * max(shape[axis], 1) + rng.choice([0, 0, 1, 5])
    before = sum((1 - n) * step for n, step in zip(shape, strides) if step < 0 and n)
    spare = SIZE - pitch
    start = rng.randrange(spare) if near is None else near + rng.randint(-9, 9)
    return View(shape, strides, before + min(max(start, 0), spare - 1))


def random_copy(rng, name):
    type_name = rng.choice(["i8", "f16", "f32", "f64"])
    element, hides = TYPES[type_name].mlir, rng.choice([0, 0, 0.4, 1])
    shape = [rng.choice([1, 2, 3, 5, 8]) for _ in range(rng.randint(0, 2))]
    shape.insert(rng.randint(0, len(shape)), rng.choice([0, 1, 4, 7, 16, 19]))
    kind = rng.choice(["memref", "memref", "copy", "transpose", "broadcast"])
    axes = list(range(len(shape)))
    if kind == "transpose":
        rng.shuffle(axes)
    if kind == "broadcast" and len(shape) > 1:
        axes.remove(rng.choice(axes))
    elif kind == "broadcast":
        kind = "copy"

    # Source axis i runs along the destination's axes[i].
    overlaps = rng.random() < 0.35
    dest = random_view(rng, shape)
    source = random_view(
        rng, [shape[i] for i in axes], dest.offset if overlaps else None
    )
    steps = [
        source.strides[axes.index(i)] if i in axes else 0 for i in range(len(shape))
    ]
    reads = np.ravel(View(shape, steps, source.offset).positions())

    f = Function(name)
    x = f.argument(random_bits([SIZE], type_name, rng.getrandbits(32)), type_name)
    f.index_argument(0)
    y = x.array.copy()
    bits = y.view(f"u{y.itemsize}")
    read = bits if overlaps else bits.copy()
    # The two types of these ops have to agree on which extents are dynamic.
    hidden = hides, int(hides == 1) if kind in ("transpose", "broadcast") else hides
    source_ir, source_type = source.define(
        rng, "%source", "%y" if overlaps else "%x", element, *hidden
    )
    dest_ir, dest_type = dest.define(rng, "%dest", "%y", element, *hidden)
    # Upstream moves a block that it knows to be contiguous at once, and all else
    # in the order of the destination.
    if (
        overlaps
        and kind == "memref"
        and source.is_contiguous()
        and dest.is_contiguous()
    ):
        if hides or 1 in shape:
            return random_copy(rng, name)
        read = bits.copy()
    for to, origin in zip(np.ravel(dest.positions()), reads):
        bits[to] = read[origin]

    operands = f"ins(%source : {source_type}) outs(%dest : {dest_type})"
    op = {
        "memref": f"memref.copy %source, %dest : {source_type} to {dest_type}",
        "copy": f"linalg.copy {operands}",
        "transpose": f"linalg.transpose {operands} permutation = "
        + str([axes.index(i) for i in sorted(axes)]),
        "broadcast": f"linalg.broadcast {operands} dimensions = "
        + str([i for i in range(len(shape)) if i not in axes]),
    }[kind]
    buffer = f"memref<{SIZE}x{element}>"
    text = f"""func.func @host_{name}(%x: {buffer}, %late: memref<index>, %y: {buffer}) {{
  %zero = memref.load %late[] : memref<index>
  memref.copy %x, %y : {buffer} to {buffer}
  {source_ir}
  {dest_ir}
  {op}
  return
}}
"""
    return f.returns(dataclasses.replace(x, array=y)), text


for batch in range(native.SCALE):
    rng = random.Random(f"{native.SEED} {batch}")
    functions, texts = zip(*(random_copy(rng, f"f{i}") for i in range(60)))
    # With `standalone`, the smallest of these get vector code too.
    for options in "cpu=native", "cpu=native standalone":
        lower = f"kerf-lower-copies{{{options}}}"
        lowered = host.optimize("".join(texts), lower, hosted.PLUGIN)
        assert "memref.copy" not in lowered and "linalg." not in lowered
        hosted.check(functions, lowered, host.TO_LLVM, ["-O1"])
