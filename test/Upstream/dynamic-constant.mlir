// `x ^ x` folds to a constant even if its shape is dynamic.
// Once this fails, delete `applyPatternsToTensors` and
// `ElementwiseToLinalgPass`.
// RUN: mlir-opt %s --canonicalize | FileCheck %s
// RUN: mlir-opt %s --convert-elementwise-to-linalg | FileCheck %s

// CHECK: arith.constant dense<0> : tensor<?xi32>
func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
  %y = arith.xori %x, %x : tensor<?xi32>
  return %y : tensor<?xi32>
}
