// Canonicalization folds a cast into a view, even if the view is then out of
// bounds and does not verify. The code may never be reached.
// Once this fails, delete `replaceStrayView`.
// RUN: not mlir-opt %s --canonicalize 2>&1 | FileCheck %s

// CHECK: error: {{.*}}out-of-bounds
func.func @f(%x: memref<4xi32>) -> memref<2xi32, strided<[1], offset: 8>> {
  %any = memref.cast %x : memref<4xi32> to memref<?xi32>
  %view = memref.subview %any[8] [2] [1] : memref<?xi32> to memref<2xi32, strided<[1], offset: 8>>
  return %view : memref<2xi32, strided<[1], offset: 8>>
}
