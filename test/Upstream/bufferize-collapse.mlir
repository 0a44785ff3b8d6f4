// A `tensor.collapse_shape` of an extent of 0 and a dynamic one bufferizes to
// an invalid type.
// Once this fails, delete the `decompose` for this op.
// RUN: not mlir-opt %s %bufferize 2>&1 | FileCheck %s

// CHECK: error: 'memref.collapse_shape' op
func.func @f(%x: tensor<0x?xi32>) -> tensor<?xi32> {
  %y = tensor.collapse_shape %x [[0, 1]] : tensor<0x?xi32> into tensor<?xi32>
  return %y : tensor<?xi32>
}
