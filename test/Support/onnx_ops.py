"""Draws each ONNX op that Kerf imports, and some that it does not.

Each function takes a `Program` and a tensor, and returns a tensor made from that.
"""

import hostile
import numpy as np
from onnx import helper, numpy_helper
from onnx_models import Graph
from onnx_programs import FLOATS, TYPES, get_code, is_float, need

IMPORTED, INDEXERS, FOREIGN = [], [], []


def among(ops, weight=1):
    def add(function):
        ops.extend([function] * weight)
        return function

    return add


def with_list(p, kind, x, name, values, since, **attributes):
    """The list was an attribute before the opset `since`."""
    if p.opset < since or values is None:
        return getattr(p, kind)(x, **{name: values}, **attributes)
    return getattr(p, kind)(x, np.array(values, "i8"), **attributes)


def extent(p, x, axis):
    """Returns an extent of `x` as a vector, in one of the ways that exporters do."""
    axis %= p[x].ndim
    if p.opset >= 15 and p.chance(0.4):
        return p.Shape(x, start=axis - p.pick([0, p[x].ndim]), end=axis + 1)
    if p.chance(0.5):
        return p.Gather(p.Shape(x), [axis])
    return with_list(p, "Unsqueeze", p.Gather(p.Shape(x), axis), "axes", [0], 13)


def computed(p):
    """Returns a vector with a small number that follows from some shapes."""
    tensors = [
        name for name, array in p.sample.items() if array.ndim and name[0] != "w"
    ]
    need(tensors)
    x = p.pick(tensors)
    n = extent(p, x, p.axis(p[x].ndim))
    if p.chance(0.5):
        return n
    other = computed(p) if p.chance(0.4) else [p.pick([1, 2, 3, -2])]
    match kind := p.pick(
        "Add Sub Sub Mul Div Mod Min Max Pow Where Float Size Reduce Neg Sign".split()
    ):
        case "Where":
            return p.Where(getattr(p, p.pick(["Equal", "Less"]))(n, other), [1], n)
        case "Float":
            scaled = p.Mul(p.Cast(n, to=1), np.float32(p.pick([0.5, 0.875, 1.5])))
            return p.Cast(getattr(p, p.pick(["Floor", "Ceil", "Round"]))(scaled), to=7)
        case "Size":
            return p.Min(p.Reshape(p.Size(x), [1]), [5])
        case "Reduce":
            kind = p.pick(["ReduceMax", "ReduceMin", "ReduceProd", "ReduceSum"])
            since = 13 if kind == "ReduceSum" else 18
            axes, noop = p.pick([None, [0], [-1]]), p.pick([None, 0])
            return with_list(
                p, kind, p.Shape(x), "axes", axes, since, noop_with_empty_axes=noop
            )
        case "Neg" | "Sign":
            return getattr(p, kind)(p.Sub(n, other))
    return getattr(p, kind)(n, other, fmod=p.pick([None, 0, 1]))


def number(p, value):
    return computed(p) if p.chance(0.15) else value


def spell_shape(p, x):
    """Returns the extents of `x`, as numbers or as what reads them."""
    reads = p.is_dynamic or p.chance(0.2)
    return [extent(p, x, i) if reads else n for i, n in enumerate(p[x].shape)]


def partner(p, x, dtype=None):
    """Returns a tensor that can be broadcast with `x`."""
    dtype, shape = np.dtype(dtype or p[x].dtype), p[x].shape
    peers = [k for k, y in p.sample.items() if (y.dtype, y.shape) == (dtype, shape)]
    if peers and p.chance(0.2):
        return p.pick(peers)
    first = p.between(0, len(shape)) * p.chance(0.4)
    if p.chance(0.3):
        tail = () if p.is_dynamic else shape[first:]
        return p.constant(p.numbers(tail, dtype))
    units = [i for i in range(len(shape)) if p.chance(0.2)]

    def reshape(extents):
        # A dynamic extent of 1 is broadcast too, on either side.
        varied = [n if n != 1 else p.pick([1, 1, 0, 3]) for n in extents]
        varied = [1 if p.chance(0.15) else n for n in varied]
        chosen = varied if p.is_dynamic else extents
        return [1 if i in units else n for i, n in enumerate(chosen)][first:]

    return p.like(x, dtype, reshape)


# Slices and shapes.


@among(IMPORTED, 4)
def slice_(p, x):
    shape = p[x].shape
    axes = p.axes(len(shape), p.between(1, len(shape)))
    need(axes)
    dtype = p.pick(["i8", "i8", "i8", "i4"])
    limits = np.iinfo(dtype)

    def bounds():
        values = [
            p.pick([limits.min, limits.max])
            if p.chance(0.2)
            else p.between(-shape[axis] - 2, shape[axis] + 2)
            for axis in axes
        ]
        if dtype == "i4":
            return p.indices(values, dtype)
        return p.vector([number(p, value) for value in values])

    steps = [p.pick([1, 1, 1, -1, -1, 2, -2, 3, limits.max]) for _ in axes]
    given_axes = p.constant(np.array(axes, dtype)) if p.chance(0.9) else ""
    given_steps = p.indices(steps, dtype) if p.chance(0.7) else ""
    return p.Slice(x, bounds(), bounds(), given_axes, given_steps)


@among(IMPORTED, 2)
def split(p, x):
    axis, count = p.axis(p[x].ndim), p.between(2, 3)
    n = p[x].shape[axis]
    if p.chance(0.5):
        return p.pick(p.Split(x, axis=axis, num_outputs=count, count=count))
    cuts = sorted(p.between(0, n) for _ in range(count - 1))
    sizes = np.diff([0, *cuts, n]).tolist()
    if p.opset < 13:
        return p.pick(p.Split(x, axis=axis, split=sizes, count=count))
    if p.is_dynamic:
        sizes[-1] = p.Sub(extent(p, x, axis), [cuts[-1]])
    return p.pick(p.Split(x, p.vector(sizes), axis=axis, count=count))


@among(IMPORTED, 2)
def concat(p, x):
    axis = p.axis(p[x].ndim)
    parts = [x]
    for n in p.rng.integers(0, 4, p.between(0, 2)):
        part = p.like(x, None, lambda s, n=n: (*s[:axis], n, *s[axis:][1:]))
        parts.insert(p.between(0, len(parts)), p.pick([part, part, x]))
    return p.Concat(*parts, axis=axis)


@among(IMPORTED, 4)
def reshape(p, x):
    entries = spell_shape(p, x)
    i = p.between(0, len(entries) - 1)
    match p.pick(["merge", "split", "shuffle", "unit"]) if entries else "unit":
        case "merge":
            pair = [e if isinstance(e, str) else [e] for e in entries[i : i + 2]]
            entries[i : i + 2] = [p.Mul(*pair) if len(pair) == 2 else entries[i]]
        case "split":
            whole = entries[i] if isinstance(entries[i], str) else [entries[i]]
            entries[i : i + 1] = p.pick([[2, p.Div(whole, [2])], [-1, 2], [3, -1]])
        case "shuffle":
            entries = [entries[j] for j in p.rng.permutation(len(entries))]
        case "unit":
            entries.insert(i, 1)
    if p.chance(0.6):
        entries[p.between(0, len(entries) - 1)] = p.pick([-1, -1, 0, number(p, -1)])
    return p.Reshape(x, p.vector(entries), allowzero=p.pick([None, 0, 1]))


@among(IMPORTED, 3)
def view(p, x):
    rank = p[x].ndim
    match p.pick(["Flatten", "Squeeze", "Unsqueeze", "Identity", "Dropout"]):
        case "Flatten":
            return p.Flatten(x, axis=p.pick([None, rank, p.between(-rank, rank)]))
        case "Squeeze":
            units = [i - p.pick([0, rank]) for i in range(rank) if p[x].shape[i] == 1]
            axes = p.pick([None, units, units[:1]])
            return with_list(p, "Squeeze", x, "axes", axes, 13)
        case "Unsqueeze":
            count = p.between(1, 2)
            return with_list(p, "Unsqueeze", x, "axes", p.axes(rank + count, count), 13)
        case "Identity":
            return p.Identity(x)
    operands = p.pick([[], [np.float32(0.5)], [np.float32(0.5), False], ["", False]])
    operands, count = operands * (p.opset >= 12), p.between(1, 1 + (p.opset >= 12))
    results = p.Dropout(x, *operands, count=count, ratio=0.3, seed=p.pick([None, 1]))
    return results if count == 1 else p.pick(results)


@among(IMPORTED)
def shape(p, x):
    if p.chance(0.5):
        return computed(p)
    start, end = (p.pick([None, p.between(-6, 6)]) for _ in range(2))
    return p.Shape(x, start=start, end=end)


# Data movement.


@among(IMPORTED, 3)
def transpose(p, x):
    order = p.rng.permutation(p[x].ndim).tolist()
    if p.chance(0.8):
        return p.Transpose(x, perm=p.pick([order, order, None]))
    labels = "".join(p.rng.permutation(list("abcDEfgh")))[: len(order)]
    result = "".join(labels[i] for i in order)
    dotted = f"...{labels[1:]} -> {labels[:0:-1]}..."
    return p.Einsum(x, equation=p.pick([f"{labels}->{result}", labels, dotted]))


@among(IMPORTED, 4)
def pad(p, x):
    rank = p[x].ndim
    need(rank)
    modes = [None, "constant", "edge", "reflect"] + ["wrap"] * (p.opset >= 19)
    axes = p.axes(rank, p.between(1, rank)) if p.opset >= 18 and p.chance(0.4) else []
    amounts = [
        p.pick([0, 0, 0, 1, 1, 2, 5, 9, -1]) for _ in range(2 * (len(axes) or rank))
    ]
    if p.opset < 11:
        return p.Pad(x, pads=amounts, mode=p.pick(modes), value=p.pick([None, 1.5]))
    value = p.pick(["", p.constant(p.numbers((), p[x].dtype))])
    pads = p.vector([number(p, amounts[0]), *amounts[1:]])
    return p.Pad(x, pads, value, axes or "", mode=p.pick(modes))


@among(IMPORTED)
def center_crop_pad(p, x):
    rank = p[x].ndim
    axes = p.pick([None, p.axes(rank, p.between(1, rank))])
    sizes = [number(p, p.between(0, 7)) for _ in axes or range(rank)]
    return p.CenterCropPad(x, p.vector(sizes), axes=axes)


@among(IMPORTED, 3)
def repeat(p, x):
    if p.chance(0.4):
        return p.Tile(
            x, p.vector([number(p, p.pick([0, 1, 1, 2, 3])) for _ in p[x].shape])
        )
    entries = [
        number(p, p.between(0, 3)) if n == 1 else p.pick([1, entry])
        for n, entry in zip(p[x].shape, spell_shape(p, x))
    ]
    entries = p.pick([entries, entries[1:], [number(p, 2), *entries]])
    return p.Expand(x, p.vector(entries))


@among(IMPORTED, 2)
def make(p, x):
    if p.chance(0.5):
        value = numpy_helper.from_array(p.numbers(1, p.pick(TYPES)))
        return p.ConstantOfShape(p.Shape(x), value=p.pick([None, value, value]))
    dtype = p.pick(["i8", "i8", "i4", "i2", "f4"])
    start, end = (p.indices(p.between(-4, 9), dtype) for _ in range(2))
    if p.chance(0.4):
        end = p.Cast(p.Reshape(computed(p), np.int64([])), to=get_code(dtype))
    return p.Range(start, end, np.array(p.pick([1, 1, 2, 3, -1, -2]), dtype))


@among(IMPORTED, 2)
def blocks(p, x):
    size, (n, c, h, w) = p.between(1, 3), p.rng.integers(1, 3, 4).tolist()
    is_to_depth = p.chance(0.5)
    if p[x].ndim != 4 or p.chance(0.7):
        shape = (n, c, h * size, w * size) if is_to_depth else (n, c * size**2, h, w)
        x = p.tensor(shape, p[x].dtype)
    if is_to_depth:
        return p.SpaceToDepth(x, blocksize=size)
    return p.DepthToSpace(x, blocksize=size, mode=p.pick([None, "DCR", "CRD"]))


def positions(p, n, count):
    """Returns distinct positions on an axis of `n`, some counted from its end."""
    need(n >= count)
    step = p.between(1, (n - 1) // max(count - 1, 1))
    picks = p.between(0, n - 1 - step * max(count - 1, 0)) + step * np.arange(count)
    picks = p.pick([picks, picks[::-1], p.rng.permutation(n)[:count]])
    return picks - n * p.pick([0, 0, 1, p.rng.random(count) < 0.5])


@among(IMPORTED, 4)
def gather(p, x):
    axis = p.axis(p[x].ndim)
    n = p[x].shape[axis]
    picks = positions(p, n, p.between(0, n))
    if p.chance(0.25):
        end = p.Reshape(extent(p, x, axis), np.int64([]))
        counted = p.Range(p.between(-1, 1), end, p.between(1, 2))
        kind, operand = p.pick([("Add", -1), ("Mul", -1), ("Sub", end), ("Add", 0)])
        return p.Gather(x, getattr(p, kind)(counted, operand), axis=axis)
    scalar = p.between(-n, n - 1)
    forms = [picks, picks, scalar, scalar, picks.repeat(2), picks[:, None] + [0, 0]]
    return p.Gather(x, p.indices(p.pick(forms), p.pick(["i8", "i4"])), axis=axis)


def element_indices(p, x, axis):
    shape = [p.pick([n, n, p.between(0, n)]) for n in p[x].shape]
    picks = positions(p, p[x].shape[axis], shape[axis])
    along = picks.reshape(len(picks), *[1] * (len(shape) - 1 - axis % len(shape)))
    return p.indices(np.broadcast_to(along, shape), p.pick(["i8", "i4"])), shape


def vector_indices(p, shape):
    need(shape)
    count = p.between(0, min(shape))
    columns = [positions(p, shape[0], count)]
    for n in shape[1 : p.between(1, len(shape))]:
        need(n)
        columns.append(p.pick([np.full(count, p.between(-n, n - 1)), np.arange(count)]))
    return np.stack(columns, -1)


@among(IMPORTED, 2)
def gather_more(p, x):
    if p.chance(0.5):
        axis = p.axis(p[x].ndim)
        return p.GatherElements(x, element_indices(p, x, axis)[0], axis=axis)
    batch = int(p.opset >= 12 and p.chance(0.3))
    vectors = vector_indices(p, p[x].shape[batch:])
    vectors = np.broadcast_to(vectors, p[x].shape[:batch] + vectors.shape)
    return p.GatherND(x, p.indices(vectors), batch_dims=batch)


def draw_reduction(p):
    return p.pick([None, "none", "add", "mul"] + ["max", "min"] * (p.opset >= 18))


@among(IMPORTED, 4)
def scatter(p, x):
    reduction = draw_reduction(p)
    if p.chance(0.5):
        axis = p.axis(p[x].ndim)
        indices, shape = element_indices(p, x, axis)
        updates = p.input(lambda _: p.numbers(shape, p[x].dtype))
        kind = p.Scatter if p.opset < 11 else p.ScatterElements
        return kind(x, indices, updates, axis=axis, reduction=reduction)
    vectors = vector_indices(p, p[x].shape)
    updates = p.like(x, None, lambda s: (len(vectors), *s[vectors.shape[1] :]))
    return p.ScatterND(x, p.indices(vectors), updates, reduction=reduction)


@among(INDEXERS, 3)
def gather_anywhere(p, x):
    axis, shape = p.axis(p[x].ndim), hostile.draw_shape(p.rng)
    indices = p.table(x, lambda s: (shape, s[axis]), p.pick(["i8", "i4"]))
    return p.Gather(x, indices, axis=axis)


@among(INDEXERS, 3)
def index_elements(p, x):
    axis, count = p.axis(p[x].ndim), p.pick(hostile.COUNTS)
    margins = [p.chance(0.15) for _ in p[x].shape]

    def describe(extents):
        shape = [max(n - margin, 0) for n, margin in zip(extents, margins)]
        shape[axis] = count
        return shape, extents[axis]

    indices = p.table(x, describe, p.pick(["i8", "i4"]))
    if p.chance():
        return p.GatherElements(x, indices, axis=axis)
    kind = p.Scatter if p.opset < 11 else p.ScatterElements
    updates = p.like(indices, p[x].dtype)
    return kind(x, indices, updates, axis=axis, reduction=draw_reduction(p))


@among(INDEXERS, 3)
def index_by_vectors(p, x):
    need(p[x].ndim)
    gathers, shape = p.chance(), hostile.draw_shape(p.rng)
    batch = p.between(0, p[x].ndim - 1) * (gathers and p.opset >= 12 and p.chance(0.3))
    end = p.between(batch + 1, p[x].ndim)
    indices = p.table(x, lambda s: ([*s[:batch], *shape, end - batch], s[batch:end]))
    if gathers:
        return p.GatherND(x, indices, batch_dims=batch)
    updates = p.like(x, None, lambda s: (*shape, *s[end:]))
    return p.ScatterND(x, indices, updates, reduction=draw_reduction(p))


@among(INDEXERS)
def reverse_sequences(p, x):
    need(p[x].ndim > 1)
    batch = p.between(0, 1)
    lengths = p.table(x, lambda s: ([s[batch]], s[1 - batch] + 1), wraps=False)
    return p.ReverseSequence(x, lengths, batch_axis=batch, time_axis=1 - batch)


@among(INDEXERS)
def update_cache(p, x):
    need(p[x].ndim > 1)
    axis, mode = p.between(1, p[x].ndim - 1), p.pick([None, "linear", "circular"])
    count = p.between(0, p[x].shape[axis])
    reach = 9 if mode == "circular" else 1 - count
    starts = p.table(x, lambda s: (s[:1], s[axis] + reach), wraps=False)
    update = p.like(x, None, lambda s: (*s[:axis], count, *s[axis + 1 :]))
    return p.TensorScatter(x, update, p.pick([starts] * 5 + [""]), axis=axis, mode=mode)


@among(IMPORTED)
def triangle(p, x):
    need(p[x].ndim > 1)
    diagonal = p.pick(["", p.indices(p.between(-7, 7))])
    return p.Trilu(x, diagonal, upper=p.pick([None, 0, 1]))


@among(IMPORTED, 5)
def resize(p, x):
    if p.chance(0.6):
        x = p.tensor([1, 1, 2, p.between(1, 24)][-p.between(1, 4) :], p[x].dtype)
    rank = p[x].ndim
    need(rank and p[x].size < 100)
    axes = p.axes(rank, p.between(1, 2)) if p.opset >= 18 and p.chance(0.4) else None
    changed = [a % rank >= rank - p.between(1, 2) for a in axes or range(rank)]
    factors = [0.3, 0.5, 0.6, 0.7, 1.1, 1.5, 1.7, 2, 2, 3, 3, 4, 7]
    scales = np.float32([p.pick(factors) if is_so else 1 for is_so in changed])
    if p.opset < 11:
        return p.Resize(x, scales)
    modes = [None, "half_pixel", "pytorch_half_pixel", "asymmetric", "asymmetric"]
    modes += ["align_corners"] + ["half_pixel_symmetric"] * 2 * (p.opset >= 19)
    modes += ["tf_half_pixel_for_nn"] * 2 * (p.opset < 13)
    ties = [None, "round_prefer_floor", "round_prefer_ceil", "floor", "floor", "ceil"]
    attributes = {
        "axes": axes,
        "coordinate_transformation_mode": p.pick(modes),
        "nearest_mode": p.pick(ties),
        "mode": p.pick([None, "nearest"]),
        "antialias": p.pick([None, 0]),
        "cubic_coeff_a": p.pick([None, -0.75]),
        "exclude_outside": p.pick([None, 0]),
        "extrapolation_value": p.pick([None, 9.0]),
        "keep_aspect_ratio_policy": p.pick(
            [None] * 4 + ["stretch", "not_larger", "not_smaller"]
        ),
    }
    nothing = "" if p.opset >= 13 else np.float32([])
    if p.chance(0.5):
        attributes["keep_aspect_ratio_policy"] = p.pick([None, "stretch"])
        given = p.input(lambda _: scales) if p.chance(0.2) else scales
        return p.Resize(x, nothing, given, **attributes)
    entries = spell_shape(p, x)
    sizes = [entries[axis] for axis in axes or range(rank)]
    for i in np.flatnonzero(changed):
        is_whole = isinstance(sizes[i], str) and p.chance(0.7)
        sizes[i] = p.Mul(sizes[i], [p.between(2, 3)]) if is_whole else p.between(1, 20)
    return p.Resize(x, nothing, nothing, p.vector(sizes), **attributes)


# Arithmetic.

UNARY = "Abs BitwiseNot Ceil Floor Neg Not Reciprocal Relu Round Sign Sqrt".split()
BINARY = (
    "Add Add And BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual Less "
    "LessOrEqual Max Min Mod Mul Mul Or Pow Sub Sum Xor"
).split()


@among(IMPORTED, 5)
def unary(p, x):
    return getattr(p, p.pick(UNARY))(x)


@among(IMPORTED, 9)
def binary(p, x):
    kind = p.pick(BINARY)
    # A power or a remainder of floats is not compiled.
    need(kind not in ("Mod", "Pow") or not is_float(p[x]))
    count = p.between(0, 2) if kind in ("Max", "Min", "Sum") else 1
    operands = [x, *(partner(p, x) for _ in range(count))]
    if kind == "Pow":
        return p.Pow(p.Mod(x, np.array(9, p[x].dtype)), np.array(p.between(0, 3), "i8"))
    if kind in ("Div", "Mod") and p[x].dtype.kind in "iu":
        divisor = np.array(p.pick([1, 2, 3, 7, -1, -2, -7])).astype(p[x].dtype)
        return getattr(p, kind)(x, divisor, fmod=p.pick([None, 0, 1]))
    return getattr(p, kind)(*operands[:: p.pick([1, -1])])


@among(IMPORTED, 2)
def where(p, x):
    return p.Where(partner(p, x, "?"), *[x, partner(p, x)][:: p.pick([1, -1])])


@among(IMPORTED, 2)
def clip(p, x):
    if p.opset < 11:
        return p.Clip(x, min=p.pick([None, -1.5]), max=p.pick([None, 6.0, -2.0]))

    def bound():
        draw = lambda _=None: p.numbers((), p[x].dtype)  # noqa: E731
        return p.pick([lambda: "", draw, lambda: p.input(draw)])()

    return p.Clip(x, bound(), bound())


@among(IMPORTED, 4)
def cast(p, x):
    dtype = p.pick(TYPES)
    attributes = {
        "saturate": p.pick([None, 0, 1]),
        "round_mode": p.pick([None, "down"]),
    }
    if p.chance(0.2):
        return p.CastLike(x, p.numbers(p.pick([(), 2]), dtype), **attributes)
    return p.Cast(x, to=get_code(dtype), **attributes)


@among(IMPORTED, 5)
def linear(p, x):
    levels = ["i1", "u1"] + ["i2", "u2"] * (p.opset >= 21)
    real = p.pick(["f4", "f2", p.pick(FLOATS)])
    axis = p.axis(p[x].ndim) if p.opset >= 13 and p.chance(0.3) else None
    shape = p.pick([(), (), (1,)]) if axis is None else p[x].shape[axis]
    scale = p.rng.choice([0.5, 1, 2, 0.1, 0.0123, 1 / 255, 37.3], shape)
    attributes = {"axis": axis, "block_size": p.pick([None, 0])}
    if is_float(p[x]):
        zero = p.numbers(shape, p.pick(levels))
        scale = scale.astype(real if p.opset >= 23 and p.chance(0.3) else p[x].dtype)
        attributes["output_dtype"] = p.pick([None, get_code(zero.dtype)])
        attributes["precision"] = p.pick([None, 0, get_code(real), get_code("f2")])
        attributes["saturate"] = p.pick([None, 0, 1])
        return p.QuantizeLinear(x, scale, p.pick([zero, zero, ""]), **attributes)
    if p[x].dtype not in [*levels, "i4"]:
        x = p.like(x, p.pick([*levels, "i4"]))
    zero = p.numbers(shape, p[x].dtype) * (p[x].dtype != "i4")
    attributes["output_dtype"] = p.pick([None, get_code(p.pick(FLOATS))])
    zero = p.pick([np.asarray(zero), ""])
    return p.DequantizeLinear(x, scale.astype(real), zero, **attributes)


@among(IMPORTED)
def quantized_move(p, x):
    dtype = p.pick(["i1", "u1", "i2"])
    first, other = (
        (np.float32(p.rng.random()), p.numbers((), dtype)) for _ in range(2)
    )
    y = p.DequantizeLinear(p.like(x, dtype), *first)
    y = p.pick([concat, gather, pad, repeat, reshape, slice_, split, transpose])(p, y)
    return p.QuantizeLinear(y, *p.pick([first, first, other, (first[0], "")]))


# The ops that regions lie between.


@among(FOREIGN, 8)
def foreign(p, x):
    if p[x].dtype != "f4":
        x = p.Cast(x, to=1)
    rank, shape = p[x].ndim, p[x].shape
    windows = {
        "strides": [p.between(1, 3) for _ in shape[2:]],
        "pads": p.pick([None, [p.between(0, 1) for _ in shape[2:] * 2]]),
        "kernel_shape": [2] * (rank - 2),
    }
    if not windows["pads"]:
        windows["auto_pad"] = p.pick([None, "SAME_UPPER", "VALID"])
    kinds = (
        "Sin Softmax MatMul Conv MaxPool ReduceMean NonZero OneHot TopK PRelu".split()
    )
    operands, attributes = [x], {}
    match kind := p.pick(kinds):
        case "MatMul":
            need(rank)
            operands.append(p.like(x, None, lambda s: (*s[:-2], s[-1], 3)))
        case "Conv":
            need(rank > 2)
            operands.append(p.numbers((2, shape[1], *windows["kernel_shape"]), "f4"))
            attributes = windows
        case "MaxPool":
            attributes = windows | {"ceil_mode": p.between(0, 1)}
        case "ReduceMean":
            attributes = {"keepdims": p.between(0, 1), "is_foreign": True}
            return with_list(p, kind, x, "axes", [p.axis(rank)], 18, **attributes)
        case "OneHot":
            depth = p.pick([3, np.float32(2), p.Add(computed(p), [1])])
            operands = [
                p.Cast(p.Less(x, np.float32(0)), to=7),
                depth,
                np.float32([2, 5]),
            ]
            attributes = {"axis": p.axis(rank + 1)}
        case "TopK":
            return p.pick(p.TopK(x, [1], axis=p.axis(rank), count=2, is_foreign=True))
        case "PRelu":
            operands.append(np.float32(0.25))
    return getattr(p, kind)(*operands, **attributes, is_foreign=True)


def make_body(name, arguments, build):
    body = Graph()
    body.inputs = [helper.make_tensor_value_info(*entry, None) for entry in arguments]
    graph = body.model(*build(body)).graph
    for node in graph.node:
        node.name = name + node.name
    return graph


@among(FOREIGN, 2)
def control_flow(p, x):
    need(p.opset >= 13 and p[x].ndim)
    name, code = f"body{len(p.sample)}", get_code(p[x].dtype)
    a, b, c, y, z = (name + letter for letter in "abcyz")

    def change(body, tensor, result):
        kind = p.pick(["Identity", "Transpose", "Concat"])
        if kind == "Concat":
            return body.Concat(tensor, tensor, axis=-1, to_name=result)
        return getattr(body, kind)(tensor, to_name=result)

    if p.chance(0.5):
        body = make_body(name, [(a, code)], lambda g: [g.Transpose(a, to_name=y)])
        axes = {f"scan_{end}_axes": [p.axis(p[x].ndim)] for end in ("input", "output")}
        need(p[x].size)
        return p.Scan(x, body=body, num_scan_inputs=1, **axes, is_foreign=True)
    arguments = (a, get_code("i8")), (b, get_code("?")), (c, code)
    body = make_body(
        name, arguments, lambda g: [g.Identity(b, to_name=z), change(g, c, y)]
    )
    return p.Loop(p.indices(p.between(0, 2)), True, x, body=body, is_foreign=True)
