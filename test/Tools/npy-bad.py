# A bad array gets one error, and the old output stays.
# RUN: %python %s

import io
import os
import struct

import numpy as np

import tools

source = tools.write("f.mlir", tools.function(["tensor<?x?xf32>"]))
tools.write("y.npy", b"old")


def refuse(content, message):
    tools.write("x.npy", content)
    command = ["kerf-run", source, "--input=x.npy", "--output=y.npy"]
    tools.fails(f"--input=x.npy: {message}", *command)


def with_header(text, data=bytes(24)):
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(text)) + text.encode() + data


def npy(descr="'<f4'", order="False", shape="(2, 3)", data=bytes(24)):
    text = f"{{'descr': {descr}, 'fortran_order': {order}, 'shape': {shape}}}"
    return with_header(text, data)


good = npy()
tools.succeeds("kerf-run", source, f"--input={tools.write('x.npy', good)}")

archive = io.BytesIO()
np.savez(archive, np.zeros((2, 3), np.float32))
NOT_NPY = "expected a .npy file, but found "
refuse(b"", NOT_NPY + "an empty file")
refuse(b"1,2,3\n4,5,6\n", NOT_NPY + 'one that begins with "1,2,3\\0A')
refuse(archive.getvalue(), NOT_NPY + "an archive such as .npz")

refuse(good + good, "expected one array, but a second one follows float32 of shape")
refuse(good[:9], "expected a header, but the file ends after 9 bytes")
refuse(good[:30], "expected a header of 57 bytes, but the file ends after 20")
refuse(good[:-1], "expected 24 bytes of data for float32 of shape (2, 3), but found 23")
refuse(b"\x93NUMPY\2\0\xff\xff\xff\xff{", "expected a header of 4294967295 bytes")
refuse(b"\x93NUMPY\4\0" + good[8:], "expected format version 1.0, 2.0 or 3.0")

refuse(with_header("[]"), "expected '{' in the header, but found \"[]\"")
refuse(with_header("{'descr': '<f4'}"), "expected the key 'fortran_order'")
refuse(npy(shape="(2, 3), 'x': 1"), "expected 'descr', 'fortran_order' or 'shape'")
refuse(npy(order="0"), "expected True or False")
refuse(
    npy(shape="(2, -3)"), 'expected an extent in [0, 2^63) in the header, but found "-3'
)
refuse(npy(shape=f"({2**63}, 1)"), "expected an extent in [0, 2^63)")
refuse(npy(shape=str((1,) * 65)), "expected at most 64 axes")

# Nothing is allocated on the header's word.
refuse(
    npy(shape=f"({2**20}, {2**20})", order="True"), f"expected {2**42} bytes of data"
)
for shape in (2**62, 1), (2**32, 2**32), (0, 2**62):
    refuse(
        npy(shape=str(shape), data=b""),
        f"the size of float32 of shape {shape} overflows",
    )

refuse(np.array([[{}]]), "expected numbers, but found an array of Python objects")
refuse(np.array([["a"]]), "expected a numeric type in the header, but found \"'<U1'")
refuse(np.zeros((2, 3), "f4,f4"), "expected a numeric type")
EXPECTED = "expected float32 of shape (?, ?) for tensor<?x?xf32>, but found "
refuse(np.zeros((2, 3)), EXPECTED + "float64 of shape (2, 3)")
refuse(np.zeros((2, 3), np.int32), EXPECTED + "int32 of shape (2, 3)")
refuse(np.zeros(6, np.float32), EXPECTED + "float32 of shape (6)")

tools.fails(
    "cannot read 'none.npy': No such file", "kerf-run", source, "--input=none.npy"
)
tools.fails("cannot read '.': Is a directory", "kerf-run", source, "--input=.")

if not tools.IS_SANITIZED:
    # A sparse file, whose array is larger than the address space.
    tools.write("x.npy", npy(shape=f"({2**30}, 2)", data=b""))
    os.truncate("x.npy", os.path.getsize("x.npy") + 2**33)
    tools.fails("Cannot allocate memory", "kerf-run", source, "--input=x.npy")

tools.write(source, tools.function(["tensor<2x4xf32>"]))
refuse(
    good,
    "expected float32 of shape (2, 4) for tensor<2x4xf32>, but found float32 of shape (2, 3)",
)
tools.write(source, tools.function(["tensor<2x!quant.uniform<u8:f32, 0.5>>"]))
refuse(
    np.zeros(2, np.int8),
    "expected uint8 of shape (2) for tensor<2xui8>, but found int8",
)
for name, value in ("i24", 2**24), ("si24", 2**23), ("i12", -2049):
    tools.write(source, tools.function([f"tensor<2x{name}>"]))
    refuse(
        np.array([0, value], np.int16 if name == "i12" else np.int32),
        f"expected values of type {name}, but element 1 is {value}",
    )
assert tools.read("y.npy") == b"old"

# In a front end's program, an integer without a sign is a signed one.
CAST = """
func.func @f(%x: tensor<i8>) -> tensor<f32> {
  %y = "tf.Cast"(%x) : (tensor<i8>) -> tensor<f32>
  return %y : tensor<f32>
}"""
source = tools.write("f.mlir", CAST)
refuse(np.array(200, "u1"), "expected int8 of shape () for tensor<i8>, but found uint8")
tools.fails("expected a value of type i8", "kerf-run", source, "--input=200")
assert b"-56" in tools.succeeds("kerf-run", source, "--input=-56")
