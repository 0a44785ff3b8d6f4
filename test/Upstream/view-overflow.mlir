// Canonicalization folds a view's constants into its type, where they overflow.
// Once this fails, delete `replaceWildConstants`.
// RUN: mlir-opt %s --canonicalize | FileCheck %s

// CHECK: to memref<0x4xi32, strided<[4, 1], offset: -4>>
func.func @f(%x: memref<?x4xi32>) -> memref<0x4xi32, strided<[4, 1], offset: ?>> {
  %far = arith.constant 0x7fffffffffffffff : index
  %view = memref.subview %x[%far, 0] [0, 4] [1, 1] : memref<?x4xi32> to memref<0x4xi32, strided<[4, 1], offset: ?>>
  return %view : memref<0x4xi32, strided<[4, 1], offset: ?>>
}
