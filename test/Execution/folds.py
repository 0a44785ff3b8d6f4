# Upstream's folds change no value, and make no constant of dynamic shape.
# RUN: %python %s --cpu=native
# RUN: %python %s --simplify=false
# RUN: %python %s --lowering=linalg --simplify=false
# RUN: %python %s --lowering=affine

import numpy as np
from handwritten import Cases

T = "tensor<?x4xi8>"
X = np.arange(12).reshape(3, 4)
cases = Cases()

for op, element, value in [
    ("xori", "i8", 0),
    ("subi", "i8", 0),
    ("cmpi eq,", "i1", 1),
    ("cmpi slt,", "i1", 0),
    ("cmpi uge,", "i1", 1),
]:
    signature = f"(%x: {T}) -> tensor<?x4x{element}>"
    same = np.full(X.shape, value)
    cases.add(signature, f"%y = arith.{op} %x, %x : {T}", gives=[(X, same)])
    cases.add(
        signature,
        f"""%a = kerf.slice %x[1:] : {T} -> {T}
        %b = kerf.slice %x[1:] : {T} -> {T}
        %y = arith.{op} %a, %b : {T}""",
        gives=[(X, same[1:])],
    )

# The first rounding makes a tie of the second.
for op in "sitofp", "uitofp":
    cases.add(
        "(%n: i64) -> f32",
        f"%d = arith.{op} %n : i64 to f64\n%y = arith.truncf %d : f64 to f32",
        gives=[(2**60 + 2**36 + 1, 2**60)],
    )
for op, value in ("index_cast", -2), ("index_castui", 254):
    cases.add(
        "(%n: index) -> index",
        f"%b = arith.{op} %n : index to i8\n%y = arith.{op} %b : i8 to index",
        gives=[(1022, value)],
    )
cases.add(
    "(%n: index) -> index",
    """%y = scf.index_switch %n -> index
    case 0 { scf.yield %c1 : index }
    case 8589934592 { scf.yield %c2 : index }
    case -5 { scf.yield %c4 : index }
    default { scf.yield %c3 : index }""",
    gives=[(0, 1), (2**33, 2), (2**32, 3), (-1, 3), (-5, 4)],
)
cases.check()
