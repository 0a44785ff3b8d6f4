# A constant is folded up to 65536 elements, and no further.
# RUN: %python %s | kerf-opt --canonicalize --mlir-elide-elementsattrs-if-larger=4 | FileCheck %s

# CHECK-LABEL: @take_65536
# CHECK-NOT: kerf.slice
# CHECK-LABEL: @take_65537
# CHECK: kerf.slice
for count in (65536, 65537):
    print(f"""func.func @take_{count}() -> tensor<{count}xi8> {{
      %c = arith.constant dense<"0x{"0102" * 40000}"> : tensor<80000xi8>
      %y = kerf.slice %c[:{count}] : tensor<80000xi8> -> tensor<{count}xi8>
      return %y : tensor<{count}xi8>
    }}""")
