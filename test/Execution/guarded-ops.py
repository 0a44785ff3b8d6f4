# Each op that upstream leaves undefined for some operands has an answer or a
# status. wild-indices.py tries the ops that take an index.
# RUN: %python %s --cpu=native
# RUN: %python %s --lowering=linalg --simplify=false
# RUN: %python %s --lowering=affine

import itertools

import numpy as np
from handwritten import Cases

OUT_OF_RANGE, MISMATCH, INVALID_EXTENT, UNDEFINED = 2, 3, 4, 6
LOWEST, HIGHEST = -(2**63), 2**63 - 1
ROW, MATRIX = "tensor<?xi32>", "tensor<?x?xi32>"
X = np.arange(12)
cases = Cases()

for op, quotient in ("divsi", -3), ("floordivsi", -4), ("ceildivsi", -3), ("remsi", -1):
    cases.add(
        "(%a: i64, %b: i64) -> i64",
        f"%y = arith.{op} %a, %b : i64",
        gives=[(-7, 2, quotient)],
        faults=[(1, 0, UNDEFINED), (LOWEST, -1, UNDEFINED)],
    )
for body in (
    f"%y = arith.divui %a, %b : {ROW}",
    f"%y = linalg.div ins(%a, %b : {ROW}, {ROW}) outs(%a : {ROW}) -> {ROW}",
):
    cases.add(
        f"(%a: {ROW}, %b: {ROW}) -> {ROW}",
        body,
        gives=[([7, 9], [2, 3], [3, 3])],
        faults=[([7, 9], [2, 0], UNDEFINED), ([7, 9], [], MISMATCH)],
    )
cases.add(
    "(%a: index, %b: index) -> index",
    """%v = vector.from_elements %a, %b : vector<2xindex>
    %q = arith.remui %v, %v : vector<2xindex>
    %r = vector.extract %q[%a] : index from vector<2xindex>
    %y = index.divu %b, %a""",
    gives=[(1, 5, 5)],
    faults=[(1, 0, UNDEFINED), (2, 1, MISMATCH)],
)

# Each part has a size, but their sum has none.
cases.add(
    "(%n: index) -> i32",
    f"""%seven = arith.constant 7 : i32
    %x = tensor.splat %seven[%n] : {ROW}
    %z = tensor.concat dim(0) {", ".join(["%x"] * 128)} : ({", ".join([ROW] * 128)}) -> {ROW}
    %y = tensor.extract %z[%c0] : {ROW}""",
    gives=[(2, 7)],
    faults=[(2**57, INVALID_EXTENT), (2**57 + 1, INVALID_EXTENT)],
)

# The first and the last index of the fourth call are in range, but not the others.
cases.add(
    f"(%x: {ROW}, %end: index, %step: index, %stride: index) -> i32",
    f"""%zero = arith.constant 0 : i32
    %y = scf.for %i = %c0 to %end step %step iter_args(%sum = %zero) -> i32 {{
      %at = arith.muli %i, %stride : index
      %element = tensor.extract %x[%at] : {ROW}
      %next = arith.addi %sum, %element : i32
      scf.yield %next : i32
    }}""",
    gives=[(X, 12, 1, 1, 66), (X, 5, HIGHEST, 1, 0), ([], -3, 1, 1, 0)],
    faults=[
        (X, 5, 1, 2**62, MISMATCH),
        (X, 13, 1, 1, MISMATCH),
        (X, HIGHEST, 1, 1, MISMATCH),
        (X, 5, 0, 1, UNDEFINED),
        (X, 5, -1, 1, UNDEFINED),
        (X, HIGHEST, 2**62 + 1, 0, UNDEFINED),
    ],
)

# A view may run backwards, or stand still, by steps that only run time knows.
VIEW = "memref<?x?xi8, strided<[?, ?], offset: ?>>"
IMAGE = np.arange(70 * 40).reshape(70, 40).astype(np.int8)
views = []
for down, across in itertools.product([1, -1, -2, 0], [1, -1, 2, -3]):
    part = IMAGE[:: down or 1, ::across] if down else IMAGE[[0] * 70, ::across]
    corner = 69 * (down < 0), 39 * (across < 0)
    views.append((IMAGE, *corner, *part.shape, down, across, part))
cases.add(
    "(%m: memref<?x?xi8>, %i: index, %j: index, %h: index, %w: index, %s: index, %t: index) -> tensor<?x?xi8>",
    f"""%view = memref.subview %m[%i, %j] [%h, %w] [%s, %t] : memref<?x?xi8> to {VIEW}
    %y = bufferization.to_tensor %view restrict : {VIEW} to tensor<?x?xi8>""",
    gives=views,
)

# A value is not computed in its place before that place has been checked.
for update in [
    f"%new = kerf.update %old[%i] = %row : {ROW} into {MATRIX}",
    f"%new = tensor.insert_slice %row into %old[%i, 0] [1, %n] [1, 1] : {ROW} into {MATRIX}",
]:
    cases.add(
        f"(%x: {MATRIX}, %v: {ROW}, %start: index) -> {MATRIX}",
        f"""%n = tensor.dim %v, %c0 : {ROW}
        %y, %end = scf.for %k = %c0 to %n step %c4 iter_args(%old = %x, %i = %start) -> ({MATRIX}, index) {{
          %row = kerf.slice %v[::-1] : {ROW} -> {ROW}
          {update}
          %next = arith.addi %i, %c1 : index
          scf.yield %new, %next : {MATRIX}, index
        }}""",
        gives=[(X.reshape(3, 4), X[:4], 0, [X[3::-1], X[4:8], X[8:]])],
        faults=[(X.reshape(3, 4), X[:4], 2**40, OUT_OF_RANGE)],
    )

# An index that no rule defines is still one number.
for undefined in (
    "%big = arith.shli %c1, %n : index",
    "%big = ub.poison : index",
    """%f = arith.constant 1.0e30 : f32
    %i = arith.fptosi %f : f32 to i64
    %big = arith.index_cast %i : i64 to index""",
    """%unwritten = tensor.empty(%n) : tensor<?xindex>
    %big = tensor.extract %unwritten[%c1] : tensor<?xindex>""",
):
    cases.add(
        "(%x: tensor<4xi32>, %n: index) -> i32",
        undefined
        + """
        %at = arith.andi %big, %c3 : index
        %y = tensor.extract %x[%at] : tensor<4xi32>""",
        gives=[([7] * 4, 100, 7)],
    )

cases.add(
    "(%x: tensor<2xi32>, %flag: i1) -> i32",
    """%at = arith.index_castui %flag : i1 to index
    %y = tensor.extract %x[%at] : tensor<2xi32>""",
    gives=[([5, 7], np.array(255, np.uint8).view(bool), 7)],
)

cases.add(
    "(%m: memref<?xi32>, %offset: index, %stride: index) -> i32",
    """%view = memref.reinterpret_cast %m to offset: [%offset], sizes: [2, 3], strides: [%stride, 1]
      : memref<?xi32> to memref<2x3xi32, strided<[?, 1], offset: ?>>
    %y = memref.load %view[%c1, %c2] : memref<2x3xi32, strided<[?, 1], offset: ?>>""",
    gives=[(X, 1, 8, 11), (X, 9, -9, 2)],
    faults=[(X, *numbers, MISMATCH) for numbers in [(2, 8), (1, -2), (0, LOWEST)]],
)
cases.add(
    "(%m: memref<?xi8>, %shift: index, %n: index) -> i16",
    """%view = memref.view %m[%shift][%n] : memref<?xi8> to memref<?xi16>
    %y = memref.load %view[%c0] : memref<?xi16>""",
    gives=[(X, 2, 5, 0x302)],
    faults=[(X, 2, 6, MISMATCH), (X, -2, 1, MISMATCH), (X, 0, -1, INVALID_EXTENT)],
)
PART = "memref<?x?xi32, strided<[?, ?]>>"
for use in (
    f"""%dense = memref.cast %part : {PART} to memref<?x?xi32>
    %y = memref.load %dense[%c1, %c1] : memref<?x?xi32>""",
    f"""%flat = memref.collapse_shape %part [[0, 1]] : {PART} into memref<?xi32, strided<[?]>>
    %five = arith.constant 5 : index
    %y = memref.load %flat[%five] : memref<?xi32, strided<[?]>>""",
):
    cases.add(
        "(%m: memref<?x?xi32>, %n: index, %step: index) -> i32",
        f"%part = memref.subview %m[0, 0] [%c2, %n] [%step, %c1] : memref<?x?xi32> to {PART}\n"
        + use,
        gives=[(X.reshape(3, 4), 4, 1, 5)],
        faults=[(X.reshape(3, 4), *numbers, MISMATCH) for numbers in [(3, 1), (4, 2)]],
    )
for reshape in (
    "%z = memref.expand_shape %m [[0, 1]] output_shape [%n, 4] : memref<?xi32> into memref<?x4xi32>",
    """%shape = memref.alloca() : memref<2xindex>
    memref.store %n, %shape[%c0] : memref<2xindex>
    memref.store %c4, %shape[%c1] : memref<2xindex>
    %z = memref.reshape %m(%shape) : (memref<?xi32>, memref<2xindex>) -> memref<?x4xi32>""",
):
    cases.add(
        "(%m: memref<?xi32>, %n: index) -> i32",
        reshape + "\n%y = memref.load %z[%c2, %c3] : memref<?x4xi32>",
        gives=[(X, 3, 11)],
        faults=[(X, 4, MISMATCH), (X[:8], 3, MISMATCH)],
    )
cases.add(
    f"(%x: {MATRIX}, %axis: index) -> index",
    f"%y = tensor.dim %x, %axis : {MATRIX}",
    gives=[(X.reshape(3, 4), 1, 4)],
    faults=[(X.reshape(3, 4), axis, MISMATCH) for axis in (2, -1)],
)
cases.add(
    f"(%x: {ROW}) -> tensor<3xi32>",
    f"""%any = tensor.cast %x : {ROW} to tensor<*xi32>
    %y = tensor.cast %any : tensor<*xi32> to tensor<3xi32>""",
    gives=[(X[:3], X[:3])],
    faults=[(X[:2], MISMATCH)],
)

TILES = "inner_dims_pos = [0] inner_tiles = [4]"
cases.add(
    f"(%x: {ROW}, %n: index) -> tensor<?x4xi32>",
    f"""%init = tensor.empty(%n) : tensor<?x4xi32>
    %y = linalg.pack %x {TILES} into %init : {ROW} -> tensor<?x4xi32>""",
    gives=[(X, 3, X.reshape(3, 4))],
    faults=[(X, 4, MISMATCH), (X[:11], 3, MISMATCH)],
)
cases.add(
    f"(%x: tensor<?x4xi32>, %n: index) -> {ROW}",
    f"""%init = tensor.empty(%n) : {ROW}
    %y = linalg.unpack %x {TILES} into %init : tensor<?x4xi32> -> {ROW}""",
    gives=[(X.reshape(3, 4), 10, X[:10])],
    faults=[(X.reshape(3, 4), 13, MISMATCH)],
)
QUANTIZED = "tensor<?x!quant.uniform<i8:f32:0, {1.0, 2.0}>>"
cases.add(
    "(%x: tensor<?xi8>) -> tensor<?xf32>",
    f"""%q = quant.scast %x : tensor<?xi8> to {QUANTIZED}
    %y = quant.dcast %q : {QUANTIZED} to tensor<?xf32>""",
    gives=[([3, 4], [3, 8])],
    faults=[([3, 4, 5], MISMATCH)],
)
cases.add(
    f"(%x: {MATRIX}, %n: index, %first: index) -> tensor<3xi32>",
    f"""%init = tensor.empty() : tensor<3xi32>
    %y = kerf.transfer ins(%x : {MATRIX}) outs(%init : tensor<3xi32>) extents(%n) [s0, 4, 3] {{
      kerf.piece(%first) [3] out 0[d0] = in 0[s0 - d0 * 2]
    }} -> tensor<3xi32>""",
    gives=[(X.reshape(3, 4), 3, 11, [11, 9, 7])],
    faults=[
        (X.reshape(3, 4), 4, 11, MISMATCH),
        (X.reshape(3, 4), 3, 12, OUT_OF_RANGE),
        (X.reshape(3, 4), 3, 3, OUT_OF_RANGE),
    ],
)

# Neither a large buffer nor one in a long loop overflows the stack.
cases.add(
    "(%n: index) -> index",
    """%large = memref.alloca(%n) : memref<?xindex>
    %y = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %c0) -> index {
      %pair = tensor.from_elements %i, %c1 : tensor<2xindex>
      %at = arith.andi %sum, %c1 : index
      %picked = tensor.extract %pair[%at] : tensor<2xindex>
      memref.store %picked, %large[%i] : memref<?xindex>
      %again = memref.load %large[%c0] : memref<?xindex>
      %next = arith.maxsi %again, %picked : index
      scf.yield %next : index
    }""",
    gives=[(4_000_000, 1)],
    faults=[(-1, INVALID_EXTENT)],
)

# Promises that are false change nothing.
cases.add(
    "(%m: memref<8xi32>) -> i32",
    """%aligned = memref.assume_alignment %m, 64 : memref<8xi32>
    %v = vector.load %aligned[%c1] {alignment = 16} : memref<8xi32>, vector<4xi32>
    %own = memref.alloc() : memref<4xi32>
    vector.store %v, %own[%c0] : memref<4xi32>, vector<4xi32>
    memref.dealloc %own : memref<4xi32>
    memref.dealloc %m : memref<8xi32>
    %y = memref.load %own[%c3] : memref<4xi32>""",
    gives=[(X[:8], 4)],
)

# A function may have several blocks.
cases.add(
    f"(%x: {ROW}, %start: index) -> index",
    f"""cf.br ^next(%start : index)
    ^next(%y: index):
      %element = tensor.extract %x[%y] : {ROW}
      %after = arith.index_cast %element : i32 to index
      %goes_on = arith.cmpi ne, %after, %y : index
      cf.cond_br %goes_on, ^next(%after : index), ^done
    ^done:""",
    gives=[([2, 1, 1], 0, 1)],
    faults=[([2, 1, 3], 0, MISMATCH)],
)

cases.check()
