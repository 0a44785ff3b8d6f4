// RUN: kerf-opt %s --kerf-to-llvm="target=x86_64-linux-gnu cpu=haswell" | mlir-translate --mlir-to-llvmir \
// RUN:   | FileCheck %s --check-prefixes=CHECK,VECTOR --implicit-check-not=malloc
// RUN: kerf-opt %s --kerf-to-llvm=lowering=linalg | mlir-translate --mlir-to-llvmir | FileCheck %s --implicit-check-not=malloc
// RUN: kerf-opt %s --kerf-to-llvm=lowering=affine | mlir-translate --mlir-to-llvmir | FileCheck %s --implicit-check-not=malloc
// RUN: not kerf-opt %s --kerf-to-llvm=cpu=z80 2>&1 | FileCheck %s --check-prefix=CPU

// CHECK: define i32 @bgr(ptr noalias %0, ptr noalias %1)
// CHECK: define i32 @batched_shapes(ptr noalias %0, i64 %1, ptr noalias %2)
// CHECK: define i32 @batched(ptr noalias %0, i64 %1, ptr noalias %2)
// VECTOR: define internal void @sweep
// VECTOR: shufflevector <32 x i8>
// VECTOR: define internal void @sweep
// VECTOR: store <{{8 x i32|32 x i8}}>
// CPU: error: unknown CPU 'z80'

!q = !quant.uniform<u8:f32, 0.5:3>
func.func @bgr(%x: tensor<64x64x3x!q>) -> tensor<64x64x3x!q> {
  %y = kerf.slice %x[..., ::-1] : tensor<64x64x3x!q> -> tensor<64x64x3x!q>
  return %y : tensor<64x64x3x!q>
}

func.func @batched(%x: tensor<?x64x64xbf16>) -> tensor<?x32x64xbf16> {
  %y = kerf.slice %x[:, ::2, ::-1] : tensor<?x64x64xbf16> -> tensor<?x32x64xbf16>
  return %y : tensor<?x32x64xbf16>
}
