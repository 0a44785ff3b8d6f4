# Each case gets its verdict, in exactly one error.
# RUN: %python %s

import cases
from kerf_ir import Function, random_bits, strided_slice_op, tensor_type


def descriptor_source(case):
    source = tensor_type(case["shape"], case.get("element", "f32"))
    shape = case.get("out_shape", case["shape"])
    result = tensor_type(shape, case.get("out_element", "f32"))
    op = f"{strided_slice_op(case, '%x')} : ({source}) -> {result}"
    return f"func.func @f(%x: {source}) {{ %y = {op} return }}"


for name in ("validate", "descriptors"):
    listed = cases.load(name)
    cases.check_verdicts(listed, [descriptor_source(case) for case in listed])


def slice_source(case):
    function = Function("f")
    x = function.argument(random_bits(case["shape"], "f32"), "f32")
    # Subscripts have no place for an ellipsis bit past the last entry.
    stray = bin(case.get("ellipsis_mask", 0) >> len(case["begin"])).count("1")
    subscripts = cases.to_subscripts(case) + (Ellipsis,) * stray
    text = ", ".join(map(function.spell, subscripts))
    op = f"kerf.slice {x.name}[{text}] : {x.type} -> "
    return str(function.returns(function.add(op, x.array, x.shape, "f32")))


refused = [
    c for c in cases.load("tensorflow") if c.get("refused") in ("S1", "S2", "S3")
]
cases.check_verdicts(refused, [slice_source(case) for case in refused])
