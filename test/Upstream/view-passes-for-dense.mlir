// Where a function's result must have the identity layout, bufferization casts a
// view with gaps instead of copying it, if both have dynamic strides.
// Once this fails, delete `mayPassForDense`.
// RUN: mlir-opt %s \
// RUN:   --one-shot-bufferize="bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" \
// RUN:   | FileCheck %s --implicit-check-not=memref.copy

// CHECK: memref.cast {{.*}} strided<[?, 1]>> to memref<2x?xi32>
func.func @left_columns(%x: tensor<2x?xi32>, %n: index) -> tensor<2x?xi32> {
  %y = tensor.extract_slice %x[0, 0] [2, %n] [1, 1] : tensor<2x?xi32> to tensor<2x?xi32>
  return %y : tensor<2x?xi32>
}
