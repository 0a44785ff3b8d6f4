// A slice of a tensor with a scale for each index keeps all the scales, and
// still verifies.
// Once this fails, `checkNotPerAxis` can let upstream refuse such ops.
// RUN: mlir-opt %s | FileCheck %s

!scales = !quant.uniform<i8:f32:0, {1.0, 2.0, 3.0}>

// CHECK: tensor.extract_slice
func.func @f(%x: tensor<3x!scales>) -> tensor<2x!scales> {
  %y = tensor.extract_slice %x[1] [2] [1] : tensor<3x!scales> to tensor<2x!scales>
  return %y : tensor<2x!scales>
}
