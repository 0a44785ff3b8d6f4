// Bufferization runs the body of a `tensor.pad` for every element of the
// result, and not only for the padding.
// Once this fails, delete `confineBody`.
// RUN: mlir-opt %s %bufferize | FileCheck %s

// CHECK: linalg.map outs(%{{.*}} : memref<5xindex>)
func.func @f(%x: tensor<4xindex>) -> tensor<5xindex> {
  %y = tensor.pad %x low[1] high[0] {
  ^bb0(%i: index):
    tensor.yield %i : index
  } : tensor<4xindex> to tensor<5xindex>
  return %y : tensor<5xindex>
}
