// The extent of a `quant.scast` is not resolved to that of its source.
// Once this fails, delete `foldDimOfStorageCast`.
// RUN: mlir-opt %s --resolve-shaped-type-result-dims --canonicalize | FileCheck %s

// CHECK: %[[CAST:.*]] = quant.scast
// CHECK: tensor.dim %[[CAST]]
func.func @f(%x: tensor<?xi8>) -> index {
  %axis = arith.constant 0 : index
  %y = quant.scast %x : tensor<?xi8> to tensor<?x!quant.uniform<i8:f32, 2.0>>
  %extent = tensor.dim %y, %axis : tensor<?x!quant.uniform<i8:f32, 2.0>>
  return %extent : index
}
