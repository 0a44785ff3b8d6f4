"""Draws the ops that TensorFlow and TFLite share, under TensorFlow's names.

A drawer adds ops on `x` to the program `p`, and returns the tensor to go on with.
"""

import hostile
import numpy as np

SHARED, INDEXERS = [], []
UNARY = "Abs Ceil Floor LogicalNot Neg Relu Relu6 Round Sign Sqrt Square ZerosLike"
BINARY = """AddV2 AddV2 Sub Mul Mul RealDiv Div FloorDiv FloorMod Maximum Minimum Pow
    SquaredDifference Equal NotEqual Less LessEqual Greater GreaterEqual LogicalAnd
    LogicalOr BitwiseXor RightShift"""


def shared(drawer):
    SHARED.append(drawer)
    return drawer


def indexer(drawer):
    INDEXERS.append(drawer)
    return drawer


def move(p, name, *operands, **attributes):
    """Adds an op whose result is quantized as its data is."""
    tensors = [t for x in operands for t in (x if isinstance(x, list) else [x])]
    levels = next((x.levels for x in tensors if x.levels), None)
    return p.add(name, *operands, levels=levels, **attributes)


def draw_slice(p, shape):
    """Returns the three vectors of a strided slice, and its masks."""
    count = p.integer(1, len(shape) + p.chance(0.2))
    extents = (list(shape) + [1] * count)[:count]
    begin, end = ([p.integer(-n - 2, n + 2) for n in extents] for _ in range(2))
    strides = [p.pick([1, 1, 1, 1, 2, 3, -1, -1, -2]) for _ in extents]
    masks = {
        f"{name}_mask": sum(p.chance(share) << i for i in range(count))
        for name, share in [
            ("begin", 0.5),
            ("end", 0.6),
            ("ellipsis", 0.08),
            ("new_axis", 0.08),
            ("shrink_axis", 0.15),
        ]
    }
    return [p.indices(v) for v in (begin, end, strides)], masks


@shared
def strided_slice(p, x):
    vectors, masks = draw_slice(p, x.shape)
    return move(p, "StridedSlice", x, *vectors, **masks)


@shared
def slice_by_size(p, x):
    begin = [p.integer(0, n - p.chance(0.9)) for n in x.shape]
    size = [p.pick([-1, p.integer(1, n - i)]) for i, n in zip(begin, x.shape)]
    dtype = p.pick([np.int32, np.int64])
    return move(p, "Slice", x, p.indices(begin, dtype), p.indices(size, dtype))


@shared
def reverse(p, x):
    axes = p.rng.permutation(x.rank)[: p.integer(1, 2)] - x.rank * p.chance(0.3)
    return move(p, "ReverseV2", x, p.indices(axes))


@shared
def split(p, x):
    if not x.rank:
        return None
    axis, count = p.axis(x.rank), p.integer(1, 3)
    extent = x.shape[axis]
    if p.chance(0.3) and 0 < extent < 5:
        return move(p, "Unpack", x, num=extent, axis=axis)
    if p.chance():
        return move(p, "Split", p.indices(axis), x, num_split=count)
    sizes = np.diff([0, *sorted(p.integers(count - 1, 0, extent)), extent])
    sizes[p.axis(count)] = -1 if p.chance() else sizes[0]
    return move(p, "SplitV", x, p.indices(sizes), p.indices(axis), num_split=count)


@shared
def join(p, x):
    if p.chance(0.3) or not x.rank:
        parts = [x, *(p.like(x) for _ in range(p.integer(0, 2)))]
        return move(p, "Pack", parts, axis=p.axis(x.rank + 1))
    axis, parts = p.axis(x.rank), [x]
    for _ in range(p.integer(1, 2)):
        shape = list(x.shape)
        shape[axis] = p.extent()
        parts.insert(p.integer(0, 1), p.like(x, shape))
    return move(p, "ConcatV2", parts, p.constant(axis, np.int32))


@shared
def reshape(p, x):
    shape = list(x.shape)
    if len(shape) > 1 and p.chance():
        i = p.integer(0, len(shape) - 2)
        shape[i : i + 2] = [shape[i] * shape[i + 1]]
    shape = list(p.rng.permutation(shape + [1] * p.chance()))
    if shape and p.chance(0.7):
        shape[p.axis(len(shape))] = -1
    return move(p, "Reshape", x, p.indices(shape))


@shared
def unit_axes(p, x):
    if p.chance():
        return move(p, "ExpandDims", x, p.constant(p.axis(x.rank + 1), np.int32))
    axes = [i - x.rank * p.chance() for i, n in enumerate(x.shape) if n == 1]
    return move(p, "Squeeze", x, squeeze_dims=axes[: p.integer(0, 2)])


@shared
def transpose(p, x):
    return move(p, "Transpose", x, p.constant(p.rng.permutation(x.rank), np.int32))


@shared
def pad(p, x):
    amounts = p.rng.choice([0, 0, 1, 2, 3], (x.rank, 2))
    amounts = p.indices(amounts, p.pick([np.int32, np.int64]))
    if p.chance(0.4):
        return move(p, "MirrorPad", x, amounts, mode=p.pick(["REFLECT", "SYMMETRIC"]))
    if p.chance():
        return move(p, "Pad", x, amounts)
    return move(p, "PadV2", x, amounts, p.like(x, []))


@shared
def repeat(p, x):
    if p.chance(0.4):
        repeats = [p.pick([1, 1, 2, 3] + [0] * p.chance(0.2)) for _ in x.shape]
        return move(p, "Tile", x, p.indices(repeats))
    if not x.rank:
        return move(p, "Fill", p.indices(p.shape()), x)
    shape = [p.extent() if n == 1 else n for n in x.shape]
    return move(p, "BroadcastTo", x, p.indices([2] * p.chance() + shape))


def draw_image(p, x, multiples=(1, 1, 1, 1)):
    """Returns `x` if it is a batch of images that fits, and else a new one."""
    if x.rank == 4 and all(n % m == 0 for n, m in zip(x.shape, multiples)):
        return x
    return p.data([p.integer(1, 3) * m for m in multiples], x.dtype, x.levels)


@shared
def blocks(p, x):
    size = p.integer(2, 3)
    if p.chance():
        image = draw_image(p, x, (1, size, size, 1))
        return move(p, "SpaceToDepth", image, block_size=size)
    image = draw_image(p, x, (1, 1, 1, size * size))
    return move(p, "DepthToSpace", image, block_size=size)


@shared
def batches(p, x):
    sizes = p.integers(2, 1, 3)
    block = p.constant(sizes, np.int32)
    if p.chance():
        image = draw_image(p, x, (sizes[0] * sizes[1], 1, 1, 1))
        crops = p.indices(p.rng.choice([0, 0, 1], (2, 2)))
        return move(p, "BatchToSpaceND", image, block, crops)
    image, lows = draw_image(p, x), p.integers(2, 0, 2)
    amounts = [[i, -(n + i) % m] for i, n, m in zip(lows, image.shape[1:], sizes)]
    return move(p, "SpaceToBatchND", image, block, p.indices(amounts))


@shared
def resize(p, x):
    image = draw_image(p, x)
    factors = [1, 2, 2, 3, 4, 7, 25, 41, 47]
    size = [p.pick([n * p.pick(factors), p.integer(1, 40)]) for n in image.shape[1:3]]
    flags = {"align_corners": p.chance(0.3), "half_pixel_centers": p.chance(0.4)}
    return move(p, "ResizeNearestNeighbor", image, p.indices(size), **flags)


def draw_positions(p, extents, count):
    """Returns `count` vectors of indices, as a constant or from a run-time start."""
    columns = np.stack([p.even_indices(n, count) for n in extents], axis=-1)
    if count == 1:
        return p.indices(columns)
    if p.chance(p.runtime_share):
        return p.add("AddV2", p.constant(columns, np.int32), p.indices(0))
    return p.constant(columns, p.pick([np.int32, np.int64]))


@shared
def gather(p, x):
    if not x.rank:
        return None
    if p.chance(0.3):
        extents = x.shape[: p.integer(1, x.rank)]
        return move(p, "GatherNd", x, draw_positions(p, extents, p.integer(1, 4)))
    axis, batch_dims = p.axis(x.rank), 0
    extent = x.shape[axis]
    if p.chance(0.3):
        start = p.indices(p.integer(0, extent - 1))
        bounds = p.indices(p.integer(-1, extent)), p.indices(p.pick([1, 2, -1]))
        indices = p.add("Range", start, *bounds)
    elif p.chance(0.3):
        indices = p.indices(p.integer(0, extent - 1))
    elif axis % x.rank and p.chance(0.3):
        row, batch_dims = p.even_indices(extent, 3), 1
        indices = p.constant(np.tile(row, (x.shape[0], 1)), np.int32)
    else:
        shape = p.pick([[1], [3], [6], [2, 2], [0]])
        indices = p.constant(
            p.even_indices(extent, np.prod(shape)).reshape(shape), "i8"
        )
    axis = p.constant(axis, np.int32)
    return move(p, "GatherV2", x, indices, axis, batch_dims=batch_dims)


@shared
def scatter_into_zeros(p, x):
    if not x.rank or not x.shape[0]:
        return None
    extents = [p.integer(1, 9) for _ in range(p.integer(1, 2))]
    indices = draw_positions(p, extents, x.shape[0])
    return p.add(
        "ScatterNd", indices, x, p.indices([*extents, *x.shape[1:]], indices.dtype)
    )


@indexer
def gather_anywhere(p, x):
    if not x.rank:
        return None
    axis = p.axis(x.rank)
    batch_dims = p.integer(0, axis % x.rank) * p.chance(0.4)
    shape = [*x.shape[:batch_dims], *hostile.draw_shape(p.rng)]
    indices = p.table(shape, x.shape[axis], p.pick(["i2", "i4", "i4", "i8"]))
    axis = p.constant(axis, np.int32)
    return move(p, "GatherV2", x, indices, axis, batch_dims=batch_dims)


def draw_vectors(p, extents, is_wild=False):
    """Returns vectors of indices on some of the first axes, and a shape for data."""
    depth = p.integer(1, len(extents))
    shape = hostile.draw_shape(p.rng)
    dtype = p.pick(["i4", "i8"])
    indices = p.table([*shape, depth], extents[:depth], dtype, is_wild)
    return indices, [*shape, *extents[depth:]]


@indexer
def gather_by_vectors(p, x):
    if x.rank:
        return move(p, "GatherNd", x, draw_vectors(p, x.shape)[0])


@indexer
def scatter_anywhere_into_zeros(p, x):
    if x.rank:
        extents = p.integers(p.integer(1, 2), 1, 9)
        dtype = p.pick(["i4", "i8"])
        indices = p.table([x.shape[0], len(extents)], extents, dtype)
        shape = p.constant([*extents, *x.shape[1:]], dtype)
        return p.add("ScatterNd", indices, x, shape)


@indexer
def reverse_sequences(p, x):
    if x.rank > 1:
        batch, sequence = p.rng.permutation(x.rank)[:2].tolist()
        lengths = p.table([x.shape[batch]], x.shape[sequence] + 1, p.pick(["i4", "i8"]))
        return move(p, "ReverseSequence", x, lengths, seq_dim=sequence, batch_dim=batch)


@shared
def update(p, x):
    value = p.like(x, [p.integer(1, n) for n in x.shape])
    starts = p.indices([p.integer(-2, n + 1) for n in x.shape])
    return move(p, "XlaDynamicUpdateSlice", x, value, starts)


def unary(p, x):
    return p.add(p.pick(UNARY.split()), x)


def binary(p, x):
    operands = [x, p.like(x, p.broadcast_shape(x))]
    return p.add(p.pick(BINARY.split()), *operands[:: p.pick([1, -1])])


def cast(p, x):
    dtype = np.dtype(p.pick(p.dtypes))
    if dtype.itemsize == x.dtype.itemsize and "b" not in dtype.kind + x.dtype.kind:
        # Bits would show which NaN arithmetic has made. Small integers become
        # subnormals, which further arithmetic may flush.
        if x in p.arguments and p.chance():
            p.add("Bitcast", x, type=dtype)
            return None
    if x.is_float and dtype in ("u4", "u8"):
        # Out of range, what these give changes with the position in the tensor.
        x = p.add("Abs", x)
        fits = p.add("Less", x, p.constant(60000, x.dtype))
        x = p.add("SelectV2", fits, x, p.constant(0, x.dtype))
    return p.add("Cast", x, DstT=dtype)


SHARED += [unary] * 3 + [binary] * 6 + [cast] * 3


@shared
def select(p, x):
    if p.chance():
        mask = p.like(x, p.pick([x.shape, x.shape[:1], []]), bool)
        return p.add("Select", mask, x, p.like(x))
    mask = p.like(x, p.broadcast_shape(x), bool)
    return p.add("SelectV2", mask, x, p.like(x, p.broadcast_shape(x)))


@shared
def add_many(p, x):
    return p.add("AddN", [x, *(p.like(x) for _ in range(p.pick([1, 2, 7, 8, 9, 17])))])


def compute_index(p, x):
    """Returns a scalar that is computed from the shape of `x`."""
    shape = p.add("Shape", x)
    zero, one = p.constant(0, np.int32), p.constant(1, np.int32)
    if p.chance(0.3):
        flags = {"exclusive": p.chance(), "reverse": p.chance()}
        shape = p.add("Cumsum", shape, zero, **flags)
    if p.chance(0.4):
        name = p.pick(["Sum", "Prod", "Max", "Min"])
        n = p.add(name, shape, zero, keep_dims=False)
    else:
        n = p.add("GatherV2", shape, p.indices(p.integer(0, x.rank - 1)), zero)
    if p.chance(0.4):
        real = p.add("Cast", n, DstT=np.dtype("f4"))
        name = p.pick(["Mul", "Mul", "RealDiv", "Sub", "Maximum", "Minimum"])
        real = p.add(name, real, p.like(real))
        if p.chance():
            real = p.add(p.pick(["Floor", "Ceil", "Round"]), real)
        return p.add("Cast", real, DstT=np.dtype("i4"))
    name = p.pick("AddV2 Sub Mul FloorDiv FloorMod Div Maximum Minimum Pow".split())
    n = p.add(name, n, p.indices(p.integer(-2, 3)))
    if p.chance(0.3):
        return p.add("SelectV2", p.add("Less", n, one), p.add("Rank", x), n)
    return n


@shared
def slice_by_shape(p, x):
    if not x.rank:
        return None
    bounds = [
        p.add("Pack", [compute_index(p, x)], axis=0),
        p.indices([p.integer(-3, 3)]),
    ]
    masks = {"begin_mask": 0, "end_mask": int(p.chance())}
    step = p.constant([p.pick([1, -1, 2])], np.int32)
    return move(p, "StridedSlice", x, *bounds[:: p.pick([1, 1, -1])], step, **masks)
