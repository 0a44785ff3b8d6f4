// The verifier refuses an empty slice at the end of an axis.
// Once this fails, `createInsertion` and the `decompose` for
// `tensor.insert_slice` can drop their case for empty tensors.
// RUN: not mlir-opt %s 2>&1 | FileCheck %s

// CHECK: error: offset 0 is out-of-bounds
func.func @f(%x: tensor<4xi32>, %nothing: tensor<0xi32>) -> tensor<4xi32> {
  %y = tensor.insert_slice %nothing into %x[4] [0] [1] : tensor<0xi32> into tensor<4xi32>
  return %y : tensor<4xi32>
}
