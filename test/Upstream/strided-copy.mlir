// A strided `memref.copy` becomes a call of MLIR's runtime library.
// Once this fails, delete `expandStridedCopies`.
// RUN: mlir-opt %s --finalize-memref-to-llvm | FileCheck %s

// CHECK: llvm.call @memrefCopy
func.func @f(%from: memref<8xi32, strided<[2]>>, %to: memref<8xi32>) {
  memref.copy %from, %to : memref<8xi32, strided<[2]>> to memref<8xi32>
  return
}
