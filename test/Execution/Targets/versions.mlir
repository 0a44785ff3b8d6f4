// Which versions the default object has, in each of its forms.
// DEFINE: %{compile} = kerf-compile %s --target=x86_64-linux-gnu
// RUN: %{compile} -o %t.o --explain --check-plans 2>&1 | FileCheck %s --implicit-check-not=version{{.}}for
// RUN: llvm-nm -u %t.o | FileCheck %s --check-prefix=NEEDS --implicit-check-not=" U "
// RUN: %{compile} --emit=llvm | FileCheck %s --check-prefix=IR
// RUN: %{compile} --emit=asm | llvm-mc --triple=x86_64-linux-gnu | FileCheck %s --check-prefix=CODE
// RUN: kerf-compile %s --target=x86_64-apple-macos -o - | llvm-objdump -d - | FileCheck %s --check-prefix=CODE
// RUN: kerf-compile %s --target=x86_64-windows-msvc -o - | llvm-objdump -d - | FileCheck %s --check-prefix=CODE
// RUN: %{compile} --cpu=x86-64 --emit=asm | not grep -E 'cpuid|pshufb'

// The pass alone adds versions too, unless it is told not to.
// RUN: kerf-opt %s --kerf-fuse --one-shot-bufferize=bufferize-function-boundaries -o %t.mlir
// RUN: kerf-opt %t.mlir --kerf-lower-copies=target=x86_64-linux-gnu | grep cpuid
// RUN: kerf-opt %t.mlir --kerf-lower-copies="target=x86_64-linux-gnu versions=false" | not grep cpuid

// NEEDS: U memcpy
// IR-DAG: load atomic i32, ptr @cpu.level monotonic
// IR-DAG: "target-cpu"="x86-64"
// IR-DAG: "target-cpu"="x86-64-v3"
// IR-DAG: "target-cpu"="x86-64-v4" "target-features"="+avx512vbmi
// CODE-DAG: cpuid
// CODE-DAG: xgetbv
// CODE-DAG: vpshufb {{.*}}%ymm
// CODE-DAG: {{vperm(t2|i2)?b}}

// CHECK-LABEL: plan of @green for sse2: 1 sweep(s), 4096 bytes moved
// CHECK: version for ssse3:
// CHECK: version for avx2:
// CHECK: version for avx512:
// CHECK: version for avx512vbmi:
func.func @green(%x: tensor<4096x3xi8>) -> tensor<4096xi8> {
  %y = kerf.slice %x[:, 1] : tensor<4096x3xi8> -> tensor<4096xi8>
  return %y : tensor<4096xi8>
}

// Only wider vectors help here.
// CHECK-LABEL: plan of @rows
// CHECK: version for avx2:
// CHECK: version for avx512:
func.func @rows(%x: tensor<16x64xf32>) -> tensor<8x64xf32> {
  %y = kerf.slice %x[::2] : tensor<16x64xf32> -> tensor<8x64xf32>
  return %y : tensor<8x64xf32>
}

// CHECK-LABEL: plan of @long_run
// CHECK: memcpy
func.func @long_run(%x: tensor<400001xi8>) -> tensor<400000xi8> {
  %y = kerf.slice %x[1:] : tensor<400001xi8> -> tensor<400000xi8>
  return %y : tensor<400000xi8>
}

// CHECK-LABEL: plan of @short_run
func.func @short_run(%x: tensor<65xi8>) -> tensor<64xi8> {
  %y = kerf.slice %x[1:] : tensor<65xi8> -> tensor<64xi8>
  return %y : tensor<64xi8>
}
