# Transposes of awkward shapes. Targets/ repeats this for other CPUs.
# RUN: %python %s
# RUN: %python %s --cpu=native --streaming-threshold=0 --costs=min-uncached-bytes=0
# RUN: %python %s --cpu=native --threads=3

import native
from ir_backend import IRBackend
from kerf_ir import Function, random_bits
from tracing import Traced, to_callable

_, flags = native.parse_arguments()
functions = []


def add(expression, element, *shapes, dynamic=()):
    f = Function(f"f{len(functions)}")
    backend = IRBackend(f)
    arrays = [random_bits(shape, element, seed) for seed, shape in enumerate(shapes)]
    inputs = [Traced(backend, f.argument(x, element, dynamic), x) for x in arrays]
    results = to_callable(expression, "xy"[: len(shapes)])(*inputs)
    functions.append(f.returns(*(result.value for result in results)))


# Rows that compete for the cache, in the source, the result or both.
add("x.T", "f32", (512, 512))
add("x.T", "f32", (77, 512))
add("x.transpose(2, 1, 0)", "f32", (48, 4, 128))
add("x.T", "i16", (150, 1025))
add("x.T", "i8", (2048, 70))
add("x.T", "i16", (2,) * 15)
add("x[::-1, ::-1].transpose(1, 0, 2)", "i8", (70, 2048, 3))
add("x[:, ::2].T.astype(np.int8)", "i32", (260, 512))
add("x.transpose(0, 2, 1)", "f64", (3, 70, 512), dynamic=[0])
add("np.concatenate([x.T, y.T], 1)", "f32", (70, 512), (90, 512))
add("x.T", "i8", (8192, 24))
add("x.transpose(2, 1, 0).astype(np.int32)", "i8", (32, 64, 30))
add("x.T.astype(np.int64)", "i8", (1024, 16))

# A transpose whose elements alternate with others.
shuffle = "np.stack([x.transpose(0, 2, 1), y * 3 + 1], 3)"
add(shuffle, "i8", (2, 58, 300), (2, 300, 58))
add(shuffle, "i16", (2, 300, 70), (2, 70, 300), dynamic=[0])
add("np.stack([x.T, y.transpose(0, 2, 1)], 3)", "i8", (40, 50, 30), (30, 40, 50))

# Few channels, known only at run time.
add("x.transpose(2, 0, 1)", "i8", (21, 50, 3), dynamic=[0, 1, 2])
add("x[::-1].transpose(1, 2, 0)", "i16", (7, 9, 40), dynamic=[0, 1, 2])
add("x.transpose(1, 0, 2)[::-1]", "i8", (70, 45, 3), dynamic=[0, 1, 2])
add("x.transpose(0, 2, 1).astype(np.int8)", "i32", (99, 2, 3), dynamic=[0, 1, 2])
add("np.concatenate([x, x, x]).T", "i16", (70, 45), dynamic=[0, 1])

# Run-time columns that do not fill the last square.
for columns in 9, 15, 17, 18, 24, 25, 31:
    add("x.T", "i8", (70, columns), dynamic=[1])
add("x[:, ::-1].T", "i16", (37, 13), dynamic=[0, 1])
add("x.transpose(0, 2, 1)", "i8", (2, 33, 7), dynamic=[0, 1, 2])
add("x[:, ::2].T.astype(np.int32)", "i16", (40, 21), dynamic=[1])

# Pixels that do not fill a lane.
add("x.transpose(1, 0, 2)", "i8", (37, 21, 5))
add("x[:, ::-1].transpose(1, 0, 2)", "i8", (18, 34, 7))
add("x.transpose(1, 0, 2)[::-1]", "i8", (70, 45, 3), dynamic=[0, 1])

# Outer loops in the order of the source.
add("x[::-1].transpose(1, 3, 2, 0, 4)", "f32", (24, 7, 5, 11, 32))
add("x.transpose(1, 3, 0, 4, 2)", "f32", (5, 6, 40, 7, 33))

# Bricks: many short axes, and rows that turn out to compete for the cache.
for expression, element, shape in [
    ("x.transpose(5, 3, 1, 4, 2, 0)", "i8", (8, 8, 8, 8, 8, 8)),
    ("x.transpose(3, 1, 0, 2, 4)", "i8", (9, 31, 14, 23, 5)),
    ("x[::-1, :, ::2, 1:, ::-1].transpose(2, 4, 0, 3, 1)", "i16", (7, 6, 9, 11, 13)),
    ("x[:, ::-1].transpose(3, 2, 1, 0).astype(np.int8)", "i32", (19, 7, 11, 21)),
    ("x.transpose(0, 3, 1, 4, 2).astype(np.int32) * 3", "i8", (40, 3, 5, 7, 6)),
    ("x.transpose(1, 3, 0, 2)", "f64", (5, 9, 3, 700)),
    ("x.transpose(1, 3, 0, 2)", "f32", (2, 3, 4, 5)),
    ("x.T", "f32", (1024, 160)),
    ("x[:, ::-1].T", "i8", (330, 2049)),
]:
    add(expression, element, shape, dynamic=range(len(shape)))
# A version for few channels has a tile, and bricks share its buffer.
add("x.transpose(0, 3, 2, 1)", "f32", (2, 64, 512, 9), dynamic=[0, 3])
native.check(functions, flags)
