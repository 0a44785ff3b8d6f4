// `tensor.bitcast` does not bufferize.
// Once this fails, delete the `decompose` for this op.
// RUN: not mlir-opt %s %bufferize 2>&1 | FileCheck %s

// CHECK: error: op was not bufferized
func.func @f(%x: tensor<4xi32>) -> tensor<4xf32> {
  %y = tensor.bitcast %x : tensor<4xi32> to tensor<4xf32>
  return %y : tensor<4xf32>
}
