// `linalg.pack` does not bufferize.
// Once this fails, delete the call of `decomposePack` before bufferization.
// RUN: not mlir-opt %s %bufferize 2>&1 | FileCheck %s

// CHECK: error: op was not bufferized
func.func @f(%x: tensor<8xi32>, %init: tensor<2x4xi32>) -> tensor<2x4xi32> {
  %y = linalg.pack %x inner_dims_pos = [0] inner_tiles = [4] into %init : tensor<8xi32> -> tensor<2x4xi32>
  return %y : tensor<2x4xi32>
}
