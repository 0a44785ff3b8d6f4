// `quant.scast` does not bufferize.
// Once this fails, `eraseQuantTypes` can leave these ops.
// RUN: not mlir-opt %s --one-shot-bufferize 2>&1 | FileCheck %s

// CHECK: error: op was not bufferized
func.func @f(%x: tensor<4xi8>) -> tensor<4x!quant.uniform<i8:f32, 2.0>> {
  %y = quant.scast %x : tensor<4xi8> to tensor<4x!quant.uniform<i8:f32, 2.0>>
  return %y : tensor<4x!quant.uniform<i8:f32, 2.0>>
}
