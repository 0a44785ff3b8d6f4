# Every form in which NumPy saves an array gives the same result.
# RUN: %python %s

import io
import itertools
import struct

import numpy as np
from kerf_ir import TYPES, random_bits, tensor_type

import tools


def save(array, version=None):
    file = io.BytesIO()
    np.lib.format.write_array(file, array, version)
    return file.getvalue()


def check(cases):
    """Reverses each (element type, file), and compares with (expected array)."""
    types = [tensor_type([None] * x.ndim, element) for element, _, x in cases]
    results = tools.call(tools.function(types, "..., ::-1"), [c[1] for c in cases])
    for result, (_, _, x) in zip(results, cases):
        tools.assert_same(result, x[..., ::-1])


# Every element type, in both byte orders and both axis orders.
for order, byte_order in itertools.product("CF", "<>"):
    arrays = [random_bits((2, 3, 5), name) for name in TYPES]
    files = [
        save(x.astype(x.dtype.newbyteorder(byte_order), order=order)) for x in arrays
    ]
    types = [tensor_type((2, 3, 5), t.mlir) for t in TYPES.values()]
    results = tools.call(tools.function(types, "::-1"), files)
    for i, (result, x) in enumerate(zip(results, arrays)):
        tools.assert_same(result, x[::-1])
        assert tools.read(f"out {i}.npy") == save(result), "not as NumPy writes it"

x = random_bits((3, 4), "f32")
check([("f32", save(x, (major, 0)), x) for major in (1, 2, 3)])

# Headers of other writers. Their lengths leave the data unaligned.
headers = [
    "{'descr':'<f4','fortran_order':False,'shape':(3,4)}",
    '{"shape": (3, 4,), "fortran_order": False, "descr": "<f4"}\n',
    "{'descr': '=f4', 'fortran_order': False, 'shape': (3L, 4L), }  \n",
    "{ 'descr' : 'f4' ,\n 'fortran_order' : False , 'shape' : ( 3 , 4 ) }",
]
check(
    [
        ("f32", b"\x93NUMPY\1\0" + struct.pack("<H", len(h)) + h + x.tobytes(), x)
        for h in map(str.encode, headers)
    ]
)

# The other spellings of a type, and arrays without elements.
bits = random_bits((7,), "bf16")
empty = np.zeros((2, 0, 3), np.float32)
check(
    [
        ("bf16", bits.view("V2"), bits),
        ("i16", bits, bits.view(np.int16)),
        ("i128", bits.repeat(8).view("V16"), bits.repeat(8).view("V16")),
        ("f32", empty, empty),
        ("f32", empty.astype(">f4"), empty),
    ]
)

# NumPy ignores what follows the data. ml_dtypes saves float8_e5m2 as '<f1'.
octets = random_bits((7,), "ui8")
check(
    [
        ("f32", save(x) + b"\n", x),
        ("f32", save(np.asfortranarray(x)) + bytes(100), x),
        ("f8E5M2", save(octets).replace(b"|u1", b"<f1"), octets),
    ]
)

# The padding of a long double is not compared.
name = {63: "f80", 112: "f128"}[np.finfo(np.longdouble).nmant]
thirds = np.arange(4, dtype=np.longdouble) / 3
arrays = [thirds, thirds * (1 + 2j)]
source = tools.function([f"tensor<4x{name}>", f"tensor<4xcomplex<{name}>>"], "::-1")
for result, array in zip(tools.call(source, arrays), arrays):
    np.testing.assert_array_equal(result, array[::-1], strict=True)

# An odd width keeps its value, whether it is moved, made or computed with.
ODD = """
func.func @f(%a: tensor<3xi32>, %b: tensor<3xi12>, %c: tensor<3xui12>, %d: tensor<3xi1>, %e: i24)
    -> (tensor<3xi24>, tensor<3xi32>, tensor<3xui12>, tensor<3xi1>, i24) {
  %made = arith.trunci %a : tensor<3xi32> to tensor<3xi24>
  %bits = arith.extui %b : tensor<3xi12> to tensor<3xi32>
  %moved = kerf.slice %c[::-1] : tensor<3xui12> -> tensor<3xui12>
  %truths = kerf.slice %d[::-1] : tensor<3xi1> -> tensor<3xi1>
  return %made, %bits, %moved, %truths, %e
      : tensor<3xi24>, tensor<3xi32>, tensor<3xui12>, tensor<3xi1>, i24
}"""
signed, unsigned = np.int32([-1, -2, 3]), np.uint16([1, 2048, 4095])
inputs = [signed, np.int16(signed), unsigned, np.uint8([0, 2, 255]).view(bool), "-5"]
expected = [signed, signed & 4095, unsigned[::-1], np.bool_([1, 1, 0]), np.int32(-5)]
for lowering in "vector", "linalg":
    for pair in zip(tools.call(ODD, inputs, f"--lowering={lowering}"), expected):
        tools.assert_same(*pair)

scalar = np.array(1.5, np.float32)
for result in tools.call(
    tools.function(["f32", "tensor<f32>"]), [scalar, scalar.astype(">f4")]
):
    tools.assert_same(result, scalar)

# A file that is large enough to be mapped may be replaced by its own result.
x = random_bits((1 << 16,), "f32")
source = tools.write("f.mlir", tools.function(["tensor<?xf32>"], "::-1"))
tools.write("x.npy", x)
tools.succeeds("kerf-run", source, "--input=x.npy", "--output=x.npy")
tools.assert_same(np.load("x.npy"), x[::-1])

piped = tools.succeeds("kerf-run", source, "--input=-", "--output=-", input=save(x))
assert piped == save(x[::-1])

# The pages of a large file are given back while it is still being converted.
large = np.arange(2100 * 2100, dtype=np.int32).reshape(2100, 2100)
flip = tools.function(["tensor<?x?xi32>"], "::-1")
(y,) = tools.call(flip, [np.asfortranarray(large.astype(">i4"))])
tools.assert_same(y, large[::-1])
