// An address is marked `nuw` even if a stride is negative, which makes it
// poison.
// Once this fails, delete `allowNegativeStrides`.
// RUN: mlir-opt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK: llvm.mul {{.*}} overflow<nsw, nuw>
// CHECK: llvm.getelementptr inbounds|nuw
func.func @f(%x: memref<4xi32, strided<[-1], offset: 3>>, %i: index) -> i32 {
  %element = memref.load %x[%i] : memref<4xi32, strided<[-1], offset: 3>>
  return %element : i32
}
