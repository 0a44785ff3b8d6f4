"""Converts an element to another type, with the bits that NumPy gives."""

import enum
import functools

import numpy as np

from .graph import DType
from .scalars import BOOL, DOUBLE, FLOAT, HALF, Block, Scalar, get_sign, get_unsigned


class Promise(enum.Enum):
    """What is known of a float, and saves work when it is converted."""

    NOTHING = "convert"
    # It is no signalling NaN.
    QUIET = "convert_quiet"
    # It is below `BOUND`, or a NaN.
    BOUNDED = "convert_bounded"


BOUND = 2**31


def convert(
    b: Block, x: Scalar, to: DType, promise: Promise = Promise.NOTHING
) -> Scalar:
    if x.dtype == to:
        return x
    if not x.dtype.isnative:
        return convert(b, _swap_bytes(b, x), to)
    if not to.isnative:
        return _swap_bytes(b, convert(b, x, to.newbyteorder()))
    if "c" in (x.dtype.kind, to.kind):
        return _convert_complex(b, x, to)
    if to == BOOL:
        return b.compare("ne", x, 0)
    if x.dtype.kind != "f":
        return _convert_integer(b, x, to)
    if to.kind != "f":
        return _truncate(b, _resize_float(b, x, max(x.dtype, FLOAT)), to, promise)
    y = _resize_float(b, x, to)
    if promise == Promise.QUIET or not _keeps_signalling_nans(x.dtype, to):
        return y
    return _restore_payload(b, x, y)


def _swap_bytes(b: Block, x: Scalar) -> Scalar:
    to = x.dtype.newbyteorder()
    if to.kind == "c":
        parts = [b.bitcast(_swap_bytes(b, part), part.dtype) for part in b.split(x)]
        return Scalar(b.join(*parts).name, to)
    y = b.bitcast(x, get_unsigned(to))
    for width in (1, 2, 4)[: to.itemsize.bit_length() - 1]:
        lanes = (b"\xff" * width + bytes(width)) * (to.itemsize // (2 * width))
        mask = int.from_bytes(lanes, "little")
        up = b.apply("arith.shli", b.apply("arith.andi", y, mask), 8 * width)
        down = b.apply("arith.andi", b.apply("arith.shrui", y, 8 * width), mask)
        y = b.apply("arith.ori", up, down)
    return b.bitcast(y, to)


def _convert_complex(b: Block, x: Scalar, to: DType) -> Scalar:
    parts = b.split(x) if x.dtype.kind == "c" else [x, b.constant(0, x.dtype)]
    if to == BOOL:
        return b.apply("arith.ori", *(convert(b, part, BOOL) for part in parts))
    if to.kind != "c":
        return convert(b, parts[0], to)
    return b.join(*(convert(b, y, np.dtype(f"f{to.itemsize // 2}")) for y in parts))


def _convert_integer(b: Block, x: Scalar, to: DType) -> Scalar:
    if to.kind == "f":
        wide = b.cast(f"arith.{get_sign(x)}itofp", x, max(to, FLOAT))
        return _resize_float(b, wide, to)
    if to.itemsize < x.dtype.itemsize:
        return b.cast("arith.trunci", x, to)
    return b.cast(f"arith.ext{get_sign(x)}i", x, to)


def _truncate(b: Block, x: Scalar, to: DType, promise: Promise) -> Scalar:
    """Goes through a signed integer as C does, so that -1.0 wraps around.

    LLVM leaves a value that this cannot hold undefined. It becomes the lowest one, as
    on x86-64.
    """
    signed = np.dtype("i4" if np.can_cast(to, np.int32) else "i8")
    lowest = -(256**signed.itemsize) // 2
    if to == np.uint64:
        is_high = b.compare("ge", x, -lowest)
        x = b.select(is_high, b.apply("arith.addf", x, lowest), x)
    if promise == Promise.BOUNDED:
        fits = b.compare("gt", x, lowest)
    else:
        fits = b.compare("lt", b.apply("math.absf", x), -lowest)
    y = b.cast("arith.fptosi", b.select(fits, x, lowest), signed)
    if to == np.uint64:
        y = b.select(is_high, b.apply("arith.xori", y, lowest), y)
    return _convert_integer(b, y, to)


def _resize_float(b: Block, x: Scalar, to: DType) -> Scalar:
    if (x.dtype, to) == (DOUBLE, HALF):
        x = _round_to_odd(b, x)
    is_wider = to.itemsize > x.dtype.itemsize
    return b.cast("arith.extf" if is_wider else "arith.truncf", x, to)


def _round_to_odd(b: Block, x: Scalar) -> Scalar:
    """Returns a float that rounds to a half as the double does. Few CPUs go directly."""
    lost = (1 << 29) - 1
    bits = b.bitcast(x, get_unsigned(DOUBLE))
    carried = b.apply("arith.addi", b.apply("arith.andi", bits, lost), lost)
    kept = b.apply("arith.andi", b.apply("arith.ori", bits, carried), 2**64 - 1 - lost)
    return b.cast("arith.truncf", b.bitcast(kept, DOUBLE), FLOAT)


@functools.cache
def _keeps_signalling_nans(source: DType, to: DType) -> bool:
    """A CPU makes them quiet, but NumPy may convert halves in software."""
    infinity = np.array([np.inf], source).view(get_unsigned(source))
    with np.errstate(invalid="ignore"):
        converted = (infinity + 1).view(source).astype(to)
    return not converted.view(get_unsigned(to)).item() >> np.finfo(to).nmant - 1 & 1


def _restore_payload(b: Block, x: Scalar, y: Scalar) -> Scalar:
    """Gives `y`, if it is a NaN, the top of the payload of `x`, or 1 if that is 0."""
    old, new = np.finfo(x.dtype), np.finfo(y.dtype)
    source, bits = (b.bitcast(z, get_unsigned(z.dtype)) for z in (x, y))
    source = b.apply("arith.andi", source, (1 << old.nmant) - 1)
    source = b.apply("arith.shrui", source, max(old.nmant - new.nmant, 0))
    payload = b.apply("arith.maxui", _convert_integer(b, source, bits.dtype), 1)
    payload = b.apply("arith.shli", payload, max(new.nmant - old.nmant, 0))

    # Most CPUs can compare halves only as integers.
    infinity = (1 << new.nexp) - 1 << new.nmant
    magnitude = b.apply("arith.andi", bits, (1 << new.bits - 1) - 1)
    is_nan = b.compare(
        "gt", b.bitcast(magnitude, np.dtype(f"i{new.bits // 8}")), infinity
    )
    head = b.apply("arith.andi", bits, infinity | 1 << new.bits - 1)
    return b.bitcast(
        b.select(is_nan, b.apply("arith.ori", head, payload), bits), y.dtype
    )
