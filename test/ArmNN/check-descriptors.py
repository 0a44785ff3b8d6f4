# --kerf-check-armnn flags the descriptors on which the real Arm NN was seen
# to refuse or to differ, and hardly any others.
# RUN: %python %s

import cases
from kerf_ir import Function, random_bits

valid = [case for case in cases.load("descriptors") if "refused" not in case]
sources = []
for case in valid:
    function = Function("f")
    x = function.argument(random_bits(case["shape"], "f32"), "f32")
    y = function.strided_slice(x, case, cases.expected_result(case, x.array))
    sources.append(str(function.returns(y)))

warnings = cases.diagnose(sources, "--kerf-check-armnn", severity="warning")
false_alarms = 0
for case, found in zip(valid, warnings):
    if case["armnn"] != "same":
        assert len(found) == 1, (case, found)
    elif found:
        # An overflow is undefined in Arm NN's C++, even where it did no harm.
        assert "overflows 32 bits" in found[0], (case, found)
        false_alarms += 1
assert false_alarms <= len(valid) // 100
flagged = sum(map(len, warnings))
print(f"{flagged} of {len(valid)} descriptors are flagged, {false_alarms} falsely")
