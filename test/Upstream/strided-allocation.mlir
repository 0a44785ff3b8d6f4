// An allocation with a layout is not lowered.
// Once this fails, delete `checkDense`.
// RUN: mlir-opt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK: memref.alloc
func.func @f() -> memref<4xi32, strided<[2]>> {
  %x = memref.alloc() : memref<4xi32, strided<[2]>>
  return %x : memref<4xi32, strided<[2]>>
}
