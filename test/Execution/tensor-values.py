# A tensor keeps its value, whatever is done to a memref that holds it.
# RUN: %python %s --cpu=native
# RUN: %python %s --lowering=linalg
# RUN: %python %s --lowering=affine

import numpy as np
from handwritten import Cases

T, M = "tensor<40xi32>", "memref<40xi32>"
X = np.arange(40)
MARKED = np.where(X == 0, 99, X)
cases = Cases()


def view(name, flags="restrict"):
    return f"{name} = bufferization.to_tensor %m {flags} : {M} to {T}"


def store(name, flags=""):
    op = "bufferization.materialize_in_destination"
    return f"{op} {name} in {flags} writable %m : ({T}, {M}) -> ()"


def flip(result, name):
    return f"{result} = kerf.slice {name}[::-1] : {T} -> {T}"


def add(expected, *lines):
    """`%m` starts out with the elements of `%x`."""
    start = [f"%m = memref.alloc() : {M}", "%mark = arith.constant 99 : i32"]
    body = "\n".join([*start, store("%x"), *lines])
    cases.add(f"(%x: {T}, %n: index) -> {T}", body, gives=[(X, 40, expected)])


MARK = f"memref.store %mark, %m[%c0] : {M}"
add(X[::-1], view("%v"), MARK, flip("%y", "%v"))
add(X[::-1], view("%v"), flip("%y", "%v"), MARK)
add(X, view("%y"), MARK)
add(X, view("%y", "restrict writable"), flip("%f", "%y"), store("%f"))
add(X, view("%v"), flip("%f", "%v"), MARK, flip("%y", "%f"))
add(X[::-1], view("%v"), flip("%f", "%v"), store("%f", "restrict"), view("%y"))

# One view is updated, while another or the memref itself is still to be read.
UPDATE = view("%v", "restrict writable"), f"%u = tensor.insert %mark into %v[%c0] : {T}"
add(X + MARKED, view("%old"), *UPDATE, f"%y = arith.addi %old, %u : {T}")
add(
    np.where(X == 1, 0, MARKED),
    *UPDATE,
    f"%first = memref.load %m[%c0] : {M}",
    f"%y = tensor.insert %first into %u[%c1] : {T}",
)
add(MARKED[::-1], *UPDATE, store("%u"), flip("%y", "%u"))

# Each iteration reads what an earlier one has overwritten.
add(
    X[::-1],
    view("%v"),
    f"""scf.for %i = %c0 to %n step %c1 {{
      %element = tensor.extract %v[%i] : {T}
      %to = affine.apply affine_map<(i) -> (39 - i)>(%i)
      memref.store %element, %m[%to] : {M}
    }}""",
    view("%y"),
)
add(
    X,
    f"""%y, %last = scf.for %i = %c0 to %c2 step %c1 iter_args(%a = %x, %b = %x) -> ({T}, {T}) {{
      %is_second = arith.cmpi eq, %i, %c1 : index
      scf.if %is_second {{ {MARK} }}
      {view("%v")}
      scf.yield %b, %v : {T}, {T}
    }}""",
)

add(
    X + MARKED,
    f"""%v = scf.index_switch %n -> {T}
    case 0 {{ {flip("%f", "%x")} scf.yield %f : {T} }}
    default {{ scf.yield %x : {T} }}""",
    f"%u = tensor.insert %mark into %v[%c0] : {T}",
    f"%y = arith.addi %x, %u : {T}",
)

# A write to the buffer of an input does not reach the input.
add(
    X + MARKED,
    f"%buffer = bufferization.to_buffer %x read_only : {T} to {M}",
    f"memref.store %mark, %buffer[%c0] : {M}",
    f"%v = bufferization.to_tensor %buffer restrict : {M} to {T}",
    f"%y = arith.addi %x, %v : {T}",
)
add(
    X[::-1],
    f"kerf.transfer ins(%m : {M}) outs(%m : {M}) {{",
    "kerf.piece [40] out 0[d0] = in 0[39 - d0] }",
    view("%y"),
)
cases.check()
