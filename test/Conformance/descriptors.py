# kerf.strided_slice gives TensorFlow's answer. Each case takes one of the six
# types, which differs between lowerings; KERF_TEST_SCALE=6 gives it all six.
# RUN: %python %s --lowering=vector --cpu=native
# RUN: %python %s --lowering=linalg --cpu=native
# RUN: %python %s --lowering=affine

import cases
import native
from kerf_ir import ARMNN_TYPES, Function, random_bits

_, flags = native.parse_arguments()
listed = [case for case in cases.load("descriptors") if "refused" not in case]
listed += [
    case
    for case in cases.load("real_models")
    if case["type"] in ARMNN_TYPES
    and "begin" in case
    and len(case["begin"]) == len(case["shape"]) <= 4
]

for rotation in range(min(native.SCALE, 6)):
    functions = []
    for i, case in enumerate(listed):
        type_name = ARMNN_TYPES[(i + rotation + sum(flags[0].encode())) % 6]
        function = Function(f"f{i}")
        x = function.argument(random_bits(case["shape"], type_name, i), type_name)
        expected = cases.expected_result(case, x.array)
        functions.append(function.returns(function.strided_slice(x, case, expected)))
    native.check(functions, flags)
